/** What a schema cannot see: whether the entries fit each other. */
import { PLAIN_TILES, ROOM_SIDE, type Tile } from "./places.ts";
import { CODED_LAWS, type Content, type Def, type Table } from "./schema.ts";
import type { KeyPath } from "./toml.ts";

export type Problem = [path: KeyPath, problem: string];
export type Problems = Iterable<Problem>;
export type Check = (content: Content) => Problems;

/** Keys whose value, wherever it stands, is the id of an entry in another table. */
const REFERENCES: Record<string, Table> = {
  ...Object.fromEntries(
    "air rock wall ground ceiling roof stair door paving turf trunk leaves stack fill swings_to".split(" ")
      .map((key) => [key, "material"]),
  ),
  ...Object.fromEntries(["item", "kit", "supplies", "remains"].map((key) => [key, "item"])),
  ...Object.fromEntries(["creature", "kind", "body"].map((key) => [key, "creature"])),
  art: "art",
  floor: "floor",
  faction: "faction",
  indoors: "room",
};

const MAX_MATERIALS = 255;
/** A floor below ground has this many layers above its level, its ceilings included. */
const MAX_CELLAR_HEIGHT = 6;

export function* crossCheck(content: Content): Problems {
  const { hash: _hash, balance: _balance, art: _art, ...tables } = content;
  for (const [table, defs] of Object.entries(tables)) {
    for (const [id, def] of Object.entries(defs)) yield* references(content, def, [table, id]);
  }
  yield* laws(content);
  yield* materials(content);
  yield* bodies(content);
  yield* floors(content);
  for (const room of Object.values(content.room)) yield* roomPlan(content, room);
  for (const contract of Object.values(content.contract)) yield* quarry(content, contract);
}

function* references(content: Content, value: unknown, path: KeyPath): Problems {
  if (typeof value === "object" && value !== null) {
    for (const [key, inner] of Object.entries(value)) {
      yield* references(content, inner, [...path, Array.isArray(value) ? Number(key) : key]);
    }
  } else if (typeof value === "string") {
    const table = REFERENCES[path.findLast((key) => typeof key === "string")!];
    if (table && !content[table][value]) yield [path, `there is no ${table} "${value}"`];
  }
}

function* laws(content: Content): Problems {
  for (const id of CODED_LAWS) if (!content.law[id]) yield [["law", id], "is missing"];
  const { material, creature, item, ancestry, calling } = content;
  const tagged = [material, creature, item, ancestry, calling].flatMap((table) => Object.values(table));
  const tags = new Set(tagged.flatMap((def) => def.tags));
  for (const { id, reaction } of Object.values(content.law)) {
    if (!reaction) {
      if (!CODED_LAWS.some((coded) => coded === id)) yield [["law", id], "needs a reaction"];
      continue;
    }
    for (const side of ["subject", "meets", "unless"] as const) {
      const stray = reaction[side].find((tag) => !tags.has(tag));
      if (stray) yield [["law", id, "reaction", side], `nothing has the tag "${stray}"`];
    }
  }
}

function* materials(content: Content): Problems {
  for (const [index, { id, shape, swings_to }] of Object.values(content.material).entries()) {
    if (index === MAX_MATERIALS) yield [["material", id], `is one more than ${MAX_MATERIALS} materials`];
    if (shape === "door" && !(swings_to && content.material[swings_to].shape === "open")) {
      yield [["material", id, "swings_to"], "a door must swing to an open material"];
    }
  }
}

function* bodies(content: Content): Problems {
  let slowestStep = content.balance.step_ticks;
  let lowestHp = content.balance.hp;
  for (const table of ["ancestry", "calling"] as const) {
    const gifts = Object.values(content[table]).sort((a, b) => a.number - b.number);
    if (gifts.length === 0) yield [[table], "is missing"];
    const stray = gifts.find((gift, index) => gift.number !== index + 1);
    if (stray) yield [[table, stray.id, "number"], "numbers must run from 1 with no gap or repeat"];
    slowestStep += Math.max(...gifts.map((gift) => gift.step_ticks));
    lowestHp += Math.min(...gifts.map((gift) => gift.hp));
  }
  if (lowestHp < 1) yield [["balance", "hp"], "leaves some ancestry and calling with no HP"];
  for (const { id, attack, habits } of Object.values(content.creature)) {
    if (id === "delver" || content.townsperson[id]) yield [["creature", id], "this id is taken"];
    if (habits.includes("hunt") && !attack) yield [["creature", id, "habits"], "a hunter needs an attack"];
    if (attack && attack.wind_up <= slowestStep) {
      yield [["creature", id, "attack", "wind_up"], `must outlast the slowest step, ${slowestStep} ticks`];
    }
  }
  if (content.townsperson.delver) yield [["townsperson", "delver"], "this id is taken"];
}

function* floors(content: Content): Problems {
  const byDepth = Object.values(content.floor).sort((a, b) => a.depth - b.depth);
  if (byDepth.length < 2) yield [["floor"], "is missing for depth 0 or 1"];
  for (const [depth, floor] of byDepth.entries()) {
    const at = ["floor", floor.id];
    if (floor.depth !== depth) yield [[...at, "depth"], "depths must run from 0 with no gap or repeat"];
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

function* roomPlan(content: Content, { id, plan, floor: floorId, height, tiles }: Def<"room">): Problems {
  const floor = content.floor[floorId];
  yield* drawnTiles(plan, { ...floor.tiles, ...tiles }, ["room", id, "plan"]);
  if (Math.max(plan.length, plan[0].length) > ROOM_SIDE) {
    yield [["room", id, "plan"], `is larger than ${ROOM_SIDE} by ${ROOM_SIDE}`];
  }
  if (floor.layout === "street") return;
  if (height > MAX_CELLAR_HEIGHT) yield [["room", id, "height"], `at most ${MAX_CELLAR_HEIGHT} below ground`];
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
