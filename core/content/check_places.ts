/** Whether floors, rooms and the contracts that point at them hold together, before any is built. */
import { bandOf, levelOf } from "../base/space.ts";
import type { Problems } from "./check.ts";
import { PLAIN_TILES, ROOM_SIDE, type Tile } from "./places.ts";
import type { Content, Def } from "./schema.ts";
import type { KeyPath } from "./toml.ts";

/** The one stair goes no deeper. */
const DEEPEST = 1;

/** The shapes that the generator counts on in what it builds with. */
const SHAPES = { air: "open", door: "door", rock: "solid", wall: "solid", ground: "solid", stair: "solid" };
type Part = keyof typeof SHAPES;

/** How high a floor may build: one layer more, for the ceiling, and the next floor begins. */
const headroomAt = (depth: number): number => bandOf(depth).high - levelOf(depth);

export function* checkPlaces(content: Content): Problems {
  yield* floors(content);
  for (const room of Object.values(content.room)) yield* roomPlan(content, room);
  for (const contract of Object.values(content.contract)) yield* quarry(content, contract);
}

function* parts(content: Content, build: Partial<Record<Part, string>>, path: KeyPath): Problems {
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

function* stacks(tiles: Record<string, Tile>, depth: number, path: KeyPath): Problems {
  for (const [letter, { rise, stack }] of Object.entries(tiles)) {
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
    if (depth > DEEPEST) yield [[...at, "depth"], `no stair goes below depth ${DEEPEST}`];
    yield* parts(content, floor, at);
    yield* stacks(floor.tiles, depth, at);
    if ((floor.layout === "street") !== (depth === 0)) {
      yield [[...at, "layout"], 'depth 0, and no other, has the layout "street"'];
    }
    const rooms = Object.values(content.room).filter((room) => room.floor === floor.id);
    if (!rooms.some((room) => room.arrival)) yield [at, "has no room with arrival = true"];
    if (floor.layout === "street") yield* drawnTiles(floor.square, floor.tiles, [...at, "square"]);
    else if (rooms.filter((room) => !room.arrival).length < floor.rooms - 1) {
      yield [[...at, "rooms"], "asks for more rooms than are drawn for this floor"];
    }
  }
}

function* drawnTiles(rows: readonly string[], tiles: Record<string, Tile>, path: KeyPath): Problems {
  const stray = [...rows.join("")].find((letter) => !PLAIN_TILES.includes(letter) && !tiles[letter]);
  if (stray) yield [path, `no tile is defined for "${stray}"`];
}

function* roomPlan(content: Content, room: Def<"room">): Problems {
  const { id, plan, height, tiles } = room;
  const floor = content.floor[room.floor];
  yield* parts(content, room, ["room", id]);
  yield* stacks(tiles, floor.depth, ["room", id]);
  yield* drawnTiles(plan, { ...floor.tiles, ...tiles }, ["room", id, "plan"]);
  if (Math.max(plan.length, plan[0].length) > ROOM_SIDE) {
    yield [["room", id, "plan"], `is larger than ${ROOM_SIDE} by ${ROOM_SIDE}`];
  }
  if (floor.layout === "street") return;
  const headroom = headroomAt(floor.depth);
  if (height > headroom) yield [["room", id, "height"], `at most ${headroom} below ground`];
  const sides = [plan[0], plan.at(-1)!, ...[0, -1].map((x) => plan.map((row) => row.at(x)).join(""))];
  if (!sides.every((side) => /^[^+]+\+\+[^+]+$/.test(side))) {
    yield [["room", id, "plan"], 'each of its four sides needs one way out, drawn "++"'];
  }
}

function* quarry(content: Content, { id, hunt }: Def<"contract">): Problems {
  const floor = Object.values(content.floor).find(({ depth }) => depth === hunt.depth);
  const placed = floor?.layout === "cellars" ? floor.creatures.filter((c) => c.kind === hunt.creature) : [];
  if (placed.length < hunt.count) {
    yield [["contract", id, "hunt"], `floor ${hunt.depth} holds only ${placed.length} of "${hunt.creature}"`];
  }
}
