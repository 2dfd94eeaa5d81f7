/** Whether floors, rooms and the contracts that point at them hold together, before any is built. */
import { bandOf, levelOf } from "../base/space.ts";
import type { Problems } from "./check.ts";
import { type End, PLAIN_TILES, ROOM_SIDE, type Tile, type WayDown } from "./places.ts";
import { holdsAnEnd, markIn, roomsOf, roomsWith, tilesOf } from "./rooms.ts";
import type { Content, Def } from "./schema.ts";
import type { KeyPath } from "./toml.ts";

const FEWEST_WAYS = 3;

/** The shapes that the generator counts on in what it builds with. */
const SHAPES = { air: "open", door: "door", rock: "solid", wall: "solid", ground: "solid", stair: "solid" };
type Part = keyof typeof SHAPES;

/** How high a floor may build: one layer more, for the ceiling, and the next floor begins. */
export const headroomAt = (depth: number): number => bandOf(depth).high - levelOf(depth);

export function* checkPlaces(content: Content): Problems {
  yield* floors(content);
  for (const room of Object.values(content.room)) yield* roomPlan(content, room);
  for (const contract of Object.values(content.contract)) yield* quarry(content, contract);
}

export function* parts(content: Content, build: Partial<Record<Part, string>>, path: KeyPath): Problems {
  for (const [part, wanted] of Object.entries(SHAPES)) {
    const id = build[part as Part];
    if (!id) continue;
    const { shape, swings_to } = content.material[id];
    if (shape === wanted && (wanted === "door" || !swings_to)) continue;
    yield [
      [...path, part],
      `"${id}" must be ${wanted === "door" ? "a door" : `${wanted}, and no part of a door`}`,
    ];
  }
}

export function* stacks(
  content: Content,
  tiles: Record<string, Tile>,
  depth: number,
  path: KeyPath,
): Problems {
  for (const [letter, { rise, stack, fluid }] of Object.entries(tiles)) {
    if (fluid && content.gas[fluid.substance]?.lingers) {
      yield [[...path, "tiles", letter], `"${fluid.substance}" fades, so it cannot lie at rest`];
    }
    if (rise + stack.length <= headroomAt(depth)) continue;
    yield [
      [...path, "tiles", letter],
      `its rise and stack come to at most ${headroomAt(depth)} on this floor`,
    ];
  }
}

function* floors(content: Content): Problems {
  const byDepth = Object.values(content.floor).sort((a, b) => a.depth - b.depth);
  if (byDepth.length < 2) yield [["floor"], "is missing for depth 0 or 1"];
  for (const [depth, floor] of byDepth.entries()) {
    const at = ["floor", floor.id];
    if (floor.depth !== depth) yield [[...at, "depth"], "depths must run from 0 with no gap or repeat"];
    yield* parts(content, floor, at);
    yield* stacks(content, floor.tiles, depth, at);
    if ((floor.layout === "street") !== (depth === 0)) {
      yield [[...at, "layout"], 'depth 0, and no other, has the layout "street"'];
    }
    yield* waysDown(content, floor, byDepth[depth + 1]);
    if (floor.ways_down.length + (byDepth[depth - 1]?.ways_down.length ?? 0) < FEWEST_WAYS) {
      yield [at, `needs at least ${FEWEST_WAYS} connectors, counting those from above`];
    }
    const rooms = roomsOf(content, floor).filter((room) => !holdsAnEnd(content, room));
    if (floor.layout === "street") yield* drawnTiles(floor.square, floor.tiles, [...at, "square"]);
    else if (rooms.length < floor.rooms) {
      yield [[...at, "rooms"], "asks for more rooms than are drawn for this floor"];
    } else if (rooms.filter((room) => room.always).length > floor.rooms) {
      yield [[...at, "rooms"], "is fewer than the rooms with always = true"];
    }
  }
}

function* waysDown(content: Content, floor: Def<"floor">, below: Def<"floor"> | undefined): Problems {
  const at = ["floor", floor.id, "ways_down"];
  if (!below) {
    if (floor.ways_down.length > 0) yield [at, "there is no floor below"];
    return;
  }
  if (floor.ways_down[0]?.way !== "stairwell") yield [at, `must begin with a stairwell to ${below.id}`];
  for (const [index, def] of floor.ways_down.entries()) {
    yield* fittings(content, def, [...at, index]);
    if (floor.layout === "street" && floor.ways_down.findIndex(({ way }) => way === def.way) < index) {
      yield [[...at, index], "the town has at most one of each kind"];
    }
    for (const [end, where] of [["head_of", floor], ["foot_of", below]] as const) {
      if (isMarked(content, where, end, def.way)) continue;
      yield [[...at, index], `${where.id} has no room with a tile ${end} = "${def.way}"`];
    }
  }
}

/** In town a connector starts in the square, or in the house that holds the stair. */
function isMarked(content: Content, floor: Def<"floor">, end: End, way: WayDown["way"]): boolean {
  if (floor.layout !== "street") return roomsWith(content, floor, end, way).length > 0;
  const [house] = roomsWith(content, floor, end, "stairwell");
  return !!house &&
    !!(markIn(house.plan, tilesOf(content, house), end, way) ?? markIn(floor.square, floor.tiles, end, way));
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
    for (const id of [value].flat()) {
      if (!content.material[id]) yield [[...path, part], `there is no material "${id}"`];
      else if (!suits(content.material[id])) yield [[...path, part], `"${id}" must be ${wanted}`];
    }
  }
  if (def.way === "well" && !content.liquid[def.substance]) {
    yield [[...path, "substance"], "must be a liquid"];
  }
}

export function* drawnTiles(rows: readonly string[], tiles: Record<string, Tile>, path: KeyPath): Problems {
  const stray = [...rows.join("")].find((letter) => !PLAIN_TILES.includes(letter) && !tiles[letter]);
  if (stray) yield [path, `no tile is defined for "${stray}"`];
}

function* roomPlan(content: Content, room: Def<"room">): Problems {
  const { id, plan, height, tiles } = room;
  const floor = content.floor[room.floor];
  yield* parts(content, room, ["room", id]);
  yield* stacks(content, tiles, floor.depth, ["room", id]);
  yield* drawnTiles(plan, { ...floor.tiles, ...tiles }, ["room", id, "plan"]);
  if (Math.max(plan.length, plan[0].length) > ROOM_SIDE) {
    yield [["room", id, "plan"], `is larger than ${ROOM_SIDE} by ${ROOM_SIDE}`];
  }
  if (floor.layout === "street") return;
  const headroom = headroomAt(floor.depth);
  if (height > headroom) yield [["room", id, "height"], `at most ${headroom} below ground`];
  const sides = [plan[0], plan.at(-1)!, ...[0, -1].map((x) => plan.map((row) => row.at(x)).join(""))];
  const open = sides.filter((side) => side.includes("+"));
  const isSound = open.every((side) => /^[^+]+\+\+[^+]+$/.test(side)) &&
    plan.join("").split("+").length - 1 === 2 * open.length;
  if (open.length === 0 || !isSound) {
    yield [["room", id, "plan"], 'it needs a way out, drawn "++" in its edge, and at most one to a side'];
  }
}

function* quarry(content: Content, { id, hunt }: Def<"contract">): Problems {
  const floor = Object.values(content.floor).find(({ depth }) => depth === hunt.depth);
  const placed = floor?.layout === "cellars" ? floor.creatures.filter((c) => c.kind === hunt.creature) : [];
  if (placed.length < hunt.count) {
    yield [["contract", id, "hunt"], `floor ${hunt.depth} holds only ${placed.length} of "${hunt.creature}"`];
  }
}
