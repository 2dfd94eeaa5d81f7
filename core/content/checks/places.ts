/** Whether floors hold together before any is built. */
import { does } from "../effect_lists.ts";
import { openingsOf } from "../openings.ts";
import { ROLES, SKETCH_SIDE } from "../places.ts";
import { type Below, endsOn, floorsOf, roomsAs } from "../rooms.ts";
import type { Content, Def } from "../schema.ts";
import { waysDown } from "./connectors.ts";
import { drawing, fitsSquare, parts, tells } from "./drawings.ts";
import { checkFolk } from "./folk.ts";
import type { Problems } from "./problems.ts";
import { checkRooms } from "./rooms.ts";

const FEWEST_WAYS = 3;
const WIDEST_SECTION = 14;
const SKETCH_LETTERS = ` =:~ADr${Object.values(ROLES).join("")}`;

/** What every floor's supplies must include. */
const RATIONS = {
  oil: (def) => does(def, "refuel"),
  rope: ({ rope }) => !!rope,
  healing: (def) => does(def, "heal"),
} satisfies Record<string, (def: Def<"item">) => boolean>;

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
    yield* fitsSquare(sketch, SKETCH_SIDE, [...at, "sketches", index]);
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
