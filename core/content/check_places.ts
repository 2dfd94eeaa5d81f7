/** Whether floors hold together before any is built. */
import type { Problems } from "./check.ts";
import { drawing, parts, tells } from "./check_drawings.ts";
import { checkFolk } from "./check_folk.ts";
import { checkRooms } from "./check_rooms.ts";
import { effectsOfItem } from "./effects_in.ts";
import { openingsOf } from "./openings.ts";
import { ROLES, SKETCH_SIDE, type WayDown } from "./places.ts";
import { type Below, depthOfFoot, endsOn, floorsOf, marksIn, roomsAs, roomsWith, tilesOf } from "./rooms.ts";
import type { Content, Def } from "./schema.ts";
import type { KeyPath } from "./toml.ts";

const FEWEST_WAYS = 3;
const WIDEST_SECTION = 14;
const SKETCH_LETTERS = ` =:~ADr${Object.values(ROLES).join("")}`;

const does = (op: string) => (def: Def<"item">): boolean =>
  effectsOfItem(def).some((effect) => effect.op === op);

/** What every floor's supplies must include. */
const RATIONS = { oil: does("refuel"), rope: ({ rope }: Def<"item">) => !!rope, healing: does("heal") };

export function* checkPlaces(content: Content): Problems {
  yield* floors(content);
  yield* checkRooms(content);
  yield* checkFolk(content);
  yield* locks(content);
  const stages = Object.values(content.stage);
  const twin = stages.find(({ day }, index) => stages.findIndex((other) => other.day === day) < index);
  if (twin) yield [["stage", twin.id, "day"], "another stage has this day"];
}

function* floors(content: Content): Problems {
  const byDepth = floorsOf(content);
  if (byDepth.length < 2) yield [["floor"], "is missing for depth 0 or 1"];
  for (const [depth, floor] of byDepth.entries()) {
    const at = ["floor", floor.id];
    if (floor.depth !== depth) yield [[...at, "depth"], "depths must run from 0 with no gap or repeat"];
    yield* parts(content, floor, at);
    yield* tables(content, floor);
    if ((floor.layout === "street") !== (depth === 0)) {
      yield [[...at, "layout"], 'depth 0, and no other, has the layout "street"'];
    }
    yield* waysDown(content, floor, byDepth);
    if (endsOn(content, floor).length < FEWEST_WAYS) {
      yield [at, `needs at least ${FEWEST_WAYS} connectors, counting those from above`];
    }
    if (floor.layout === "rooms") yield* below(content, floor);
    else {
      yield* drawing(content, floor, { plan: floor.square, tiles: floor.tiles }, at, "square");
      yield* drawing(content, floor, { plan: floor.yard ?? [], tiles: {} }, at, "yard");
    }
  }
}

function* tables(content: Content, floor: Def<"floor">): Problems {
  for (const table of ["item", "creature"] as const) {
    for (const [name, ids] of Object.entries(floor[`${table}_tables`])) {
      const index = ids.findIndex((id) => !content[table][id]);
      if (index >= 0) {
        yield [["floor", floor.id, `${table}_tables`, name, index], `there is no ${table} "${ids[index]}"`];
      }
    }
  }
}

function* below(content: Content, floor: Below): Problems {
  const at = ["floor", floor.id];
  const rooms = roomsAs(content, floor, undefined);
  if (rooms.length < floor.rooms) {
    yield [[...at, "rooms"], "asks for more rooms than are drawn for this floor"];
  }
  if (rooms.filter((room) => room.always).length > floor.rooms) {
    yield [[...at, "rooms"], "is fewer than the rooms with always = true"];
  }
  const supplies = floor.supplies.map((kind) => content.item[kind]);
  for (const [ration, serves] of Object.entries(RATIONS)) {
    // Oil heals some delvers, but not all.
    const others = ration === "healing" ? supplies.filter((def) => !RATIONS.oil(def)) : supplies;
    if (!others.some(serves)) {
      yield [[...at, "supplies"], `has no ${ration}, which every floor must guarantee`];
    }
  }
  for (const [index, sketch] of floor.sketches.entries()) {
    const problem = faultInSketch(floor, sketch);
    if (problem) yield [[...at, "sketches", index], problem];
  }
  for (const key of ["passage", "main_way", "hall"] as const) {
    const style = floor[key];
    if (!style) continue;
    const [name, plan] = "field" in style ? ["field", style.field] : ["section", style.section];
    yield* parts(content, style, [...at, key]);
    yield* drawing(content, floor, { plan, tiles: {} }, [...at, key], name);
    yield* tells(content, floor, { plan, tiles: {} }, [...at, key, name]);
    const problem = /[ +]/.test(plan.join(""))
      ? 'it has no gaps or ways out: use "#" for rock'
      : name === "section" && faultInSection(plan);
    if (problem) yield [[...at, key, name], problem];
  }
}

function faultInSketch({ hall }: Below, sketch: readonly string[]): string | undefined {
  const letters = sketch.join("");
  const stray = [...letters].find((letter) => !SKETCH_LETTERS.includes(letter));
  if (stray) return `"${stray}" means nothing in a sketch`;
  if (Math.max(sketch.length, sketch[0].length) > SKETCH_SIDE) {
    return `is larger than ${SKETCH_SIDE} by ${SKETCH_SIDE}`;
  }
  if (letters.split("A").length !== 2) return 'needs one "A", for the arrival';
  if (/[:~]/.test(letters) && !hall) return "it has a hall, so the floor needs a [hall]";
}

function faultInSection(section: readonly string[]): string | undefined {
  const half = section[0].length / 2;
  if (half % 1 !== 0 || 2 * half > WIDEST_SECTION) {
    return `its width is an even number, at most ${WIDEST_SECTION}`;
  }
  if (section.some((row) => row.slice(half - 1, half + 1).includes("#"))) return "its walk cannot be rock";
}

function* waysDown(content: Content, floor: Def<"floor">, byDepth: readonly Def<"floor">[]): Problems {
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

/** A lock has more than one key, and what is broken can be mended. */
function* locks(content: Content): Problems {
  for (const def of Object.values(content.material)) {
    const fewest = def.tags.includes("lock") ? 2 : Number(def.tags.includes("broken"));
    if (fewest === 0 || new Set(openingsOf(content, def).map(({ by }) => by)).size >= fewest) continue;
    yield [
      ["material", def.id, "tags"],
      fewest > 1 ? "a lock needs two laws that open it" : "no law mends it",
    ];
  }
}
