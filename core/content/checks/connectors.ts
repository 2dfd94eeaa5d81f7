/** Whether each of a floor's ways down has its two ends, and parts that suit it. */
import type { WayDown } from "../places.ts";
import { type Below, depthOfFoot, marksIn, roomsWith, tilesOf } from "../rooms.ts";
import type { Content, Def } from "../schema.ts";
import type { KeyPath } from "../toml.ts";
import type { Problems } from "./problems.ts";

export function* waysDown(content: Content, floor: Def<"floor">, byDepth: readonly Def<"floor">[]): Problems {
  const at = ["floor", floor.id, "ways_down"];
  const below = byDepth[floor.depth + 1];
  if (below && floor.ways_down[0]?.way !== "stairwell") {
    yield [at, `must begin with a stairwell to ${below.id}`];
  }
  for (const [index, def] of floor.ways_down.entries()) {
    const { way } = def;
    const lower = byDepth[depthOfFoot(floor, def)];
    if (!lower) yield [[...at, index], "there is no floor for it to reach"];
    if (floor.layout !== "street" && lower !== below) {
      yield [[...at, index, "to"], "only the town's lifts pass floors"];
    }
    yield* fittings(content, def, [...at, index]);
    const wanted = floor.ways_down.slice(0, index + 1).filter((other) => other.way === way).length;
    const isMarked = floor.layout === "street"
      ? marksInTown(content, floor, way) >= wanted
      : roomsWith(content, floor, "head_of", way).length > 0;
    if (!isMarked) yield [[...at, index], `${floor.id} has no room with a tile head_of = "${way}" for it`];
    if (roomsWith(content, lower, "foot_of", way).length === 0) {
      yield [[...at, index], `${lower.id} has no room with a tile foot_of = "${way}"`];
    }
  }
}

/** In town a connector starts in the house that holds the stair, in the square or in the yard. */
function marksInTown(content: Content, floor: Exclude<Def<"floor">, Below>, way: WayDown["way"]): number {
  const [house] = roomsWith(content, floor, "head_of", "stairwell");
  const outdoors = marksIn([...floor.square, ...floor.yard ?? []], floor.tiles, "head_of", way);
  return house ? marksIn(house.plan, tilesOf(floor, house), "head_of", way).length + outdoors.length : 0;
}

const isSolid = ({ shape }: Def<"material">): boolean => shape === "solid";

const isHungBlock = (def: Def<"material">): boolean => isSolid(def) && def.hangs;

/** What each part of a connector has to be. */
const FITTINGS: Record<string, [wanted: string, suits: (def: Def<"material">) => boolean]> = {
  line: ["a rope, a ladder or open", ({ shape }) => ["rope", "ladder", "open"].includes(shape)],
  anchor: ["solid", isSolid],
  cover: ["a material that lets air through", ({ shape }) => shape !== "solid"],
  pipe: ["porous", ({ shape }) => shape === "porous"],
  car: ["solid, and hang", isHungBlock],
  weight: ["solid, and hang", isHungBlock],
};

function* fittings(content: Content, def: WayDown, path: KeyPath): Problems {
  for (const [part, value] of Object.entries(def)) {
    if (!FITTINGS[part]) continue;
    const [wanted, suits] = FITTINGS[part];
    for (const id of [value].flat() as string[]) {
      if (!content.material[id]) yield [[...path, part], `there is no material "${id}"`];
      else if (!suits(content.material[id])) yield [[...path, part], `"${id}" must be ${wanted}`];
    }
  }
  if (def.way === "lift_car" && def.winch) {
    const stray = Object.values(def.winch).find((id) => !content.material[id]);
    if (stray) yield [[...path, "winch"], `there is no material "${stray}"`];
  }
  if (def.way === "well" && !content.liquid[def.substance]) {
    yield [[...path, "substance"], "must be a liquid"];
  }
}
