/** Whether each room and feature can be built on the floors that have it, and can play its part there. */
import { does } from "../effect_lists.ts";
import { type Role, ROOM_SIDE } from "../places.ts";
import {
  type Below,
  endsOn,
  floorsBelow,
  holdsAnEnd,
  possibleRooms,
  roomsOf,
  roomsWith,
  tilesIn,
  tilesOf,
} from "../rooms.ts";
import type { Content, Def } from "../schema.ts";
import { drawing, fitsSquare, headroomAt, parts, tells } from "./drawings.ts";
import type { Problems } from "./problems.ts";
import { namesIn } from "./references.ts";

/** The roles that every floor below ground must fill. */
const CAST: readonly Role[] = ["landmark", "teaching", "keeper", "shrine", "secret"];
const FEATURE_SIDE = 7;

export function* checkRooms(content: Content): Problems {
  for (const room of Object.values(content.room)) yield* outline(content, room);
  for (const feature of Object.values(content.feature)) yield* stencil(feature);
  for (const floor of Object.values(content.floor)) {
    for (const room of new Set([...roomsOf(content, floor), ...possibleRooms(content, floor)])) {
      yield* roomOn(content, floor, room);
    }
  }
  for (const floor of floorsBelow(content)) {
    yield* cast(content, floor);
    for (const id of Object.keys(floor.features)) yield* featureOn(content, floor, id);
  }
}

function* outline(content: Content, room: Def<"room">): Problems {
  const { id, plan } = room;
  yield* parts(content, room, ["room", id]);
  yield* fitsSquare(plan, ROOM_SIDE, ["room", id, "plan"]);
  if (room.floor && content.floor[room.floor].layout === "street") {
    if (!room.lot === holdsAnEnd(content.floor[room.floor], room)) return;
    return yield [["room", id], "every house has a `lot`, but for the one over the stair"];
  }
  if (room.lot || room.door) yield [["room", id, room.lot ? "lot" : "door"], "is only for a house in town"];
  const sides = [plan[0], plan.at(-1)!, ...[0, -1].map((x) => plan.map((row) => row.at(x)).join(""))];
  const open = sides.filter((side) => side.includes("+"));
  const isSound = open.every((side) => /^[^+]+\+\+[^+]+$/.test(side)) &&
    plan.join("").split("+").length - 1 === 2 * open.length;
  if (open.length === 0 || !isSound) {
    yield [["room", id, "plan"], 'it needs a way out, drawn "++" in its edge, and at most one to a side'];
  }
}

function* roomOn(content: Content, floor: Def<"floor">, room: Def<"room">): Problems {
  const at = ["room", room.id];
  yield* drawing(content, floor, room, at);
  if (floor.layout === "street") return;
  yield* tells(content, floor, room, [...at, "plan"]);
  const headroom = headroomAt(floor.depth) - room.level;
  if (room.height > headroom) yield [[...at, "height"], `at most ${headroom} at this level below ground`];
  if (room.level !== 0 && holdsAnEnd(floor, room)) {
    yield [[...at, "level"], "must be 0 where a connector ends"];
  }
  const problem = unfitness(content, floor, room);
  if (problem) yield [[...at, room.role ? "role" : "lesson"], problem];
}

function unfitness(content: Content, floor: Def<"floor">, room: Def<"room">): string | undefined {
  const { role, about, lesson } = room;
  const tiles = tilesIn(room.plan, tilesOf(floor, room));
  const prizes = tiles.filter(({ spot, item, item_from }) => spot === "prize" && (item || item_from));
  const keepers = tiles.filter(({ spot }) => spot === "post")
    .flatMap(({ creature, creature_from }) => creature ?? floor.creature_tables[creature_from!] ?? []);
  const holdsUpgrade = (value: unknown): boolean =>
    [...namesIn(content, value)].some(([table, id]) => table === "item" && does(content.item[id], "ask"));
  if (!!lesson !== (role === "teaching")) return "a teaching room, and no other, has a lesson";
  if (lesson && !tiles.some(({ item }) => item === lesson.item)) return `no tile supplies its ${lesson.item}`;
  if (["landmark", "camp", "vault"].includes(role!) && !about) {
    return "it is announced, so it needs an `about`";
  }
  if (role === "secret" && prizes.length === 0) return 'it needs a tile with spot = "prize" and an item';
  if (role === "secret" && !tiles.some(({ tell }) => tell)) return "a secret needs a tell";
  if (role === "shrine" && !holdsUpgrade(prizes)) return 'it needs a tile with spot = "prize" and a shrine';
  if (role !== "keeper") return;
  if (keepers.length === 0) return 'it needs a tile with spot = "post" and its keeper';
  if (keepers.every((id) => holdsUpgrade(content.creature[id]) !== holdsUpgrade(prizes))) return;
  return 'it needs one upgrade: on its keeper, or on a tile with spot = "prize"';
}

function* cast(content: Content, floor: Below): Problems {
  const at = ["floor", floor.id];
  const stray = floor.borrows.findIndex((id) => content.room[id].floor);
  if (stray >= 0) yield [[...at, "borrows", stray], "is not shared: it has a floor of its own"];
  const ends = endsOn(content, floor).map(([end, { way }]) => roomsWith(content, floor, end, way));
  const rooms = possibleRooms(content, floor);
  for (const role of CAST) {
    if (!rooms.some((room) => room.role === role)) yield [at, `has no room with role = "${role}"`];
  }
  for (const { id, role } of ends.flat()) {
    if (role && ends.filter((rooms) => rooms.some((room) => room.role === role)).length > 1) {
      yield [["room", id, "role"], "is played by the rooms of two connectors"];
    }
  }
}

function* stencil({ id, plan, dug }: Def<"feature">): Problems {
  const at = ["feature", id, "plan"];
  const letters = plan.join("");
  yield* fitsSquare(plan, FEATURE_SIDE, at);
  if (letters.includes("+")) yield [at, "a feature has no way out"];
  if (!/[^ #.]/.test(letters)) yield [at, "has no tile to build"];
  if (dug && !letters.includes(".")) yield [at, 'a dug feature needs a "." for the ground that it opens on'];
}

function* featureOn(content: Content, floor: Below, id: string): Problems {
  const feature = content.feature[id];
  if (!feature) return yield [["floor", floor.id, "features", id], `there is no feature "${id}"`];
  const at = ["feature", id];
  yield* drawing(content, floor, feature, at);
  yield* tells(content, floor, feature, [...at, "plan"]);
  const tiles = tilesIn(feature.plan, tilesOf(floor, feature));
  if (tiles.some((tile) => tile.head_of ?? tile.foot_of)) {
    yield [[...at, "plan"], "no connector can end in a feature"];
  }
  if (feature.trap && !tiles.some(({ tell }) => tell)) {
    yield [[...at, "trap"], "a trap needs a tile with a tell"];
  }
}
