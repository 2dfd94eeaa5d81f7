/** Builds a world from a drawing. Nothing else in the tests puts state into a run. */
import { CONTENT_FILES } from "../../assets/mod.ts";
import { emptyStage } from "../../core/arena/stage.ts";
import { type Cell, cellAt, LAYER, levelOf } from "../../core/base/space.ts";
import { loadContent, loadTrusted } from "../../core/content/load.ts";
import type { Content } from "../../core/content/schema.ts";
import { release } from "../../core/physics/release.ts";
import { raiseGhosts } from "../../core/rules/deep/ghosts.ts";
import { refit } from "../../core/rules/learning.ts";
import { identityOf } from "../../core/run/run.ts";
import { perceive } from "../../core/run/tick.ts";
import { type Ghost, newLineage } from "../../core/world/lineage.ts";
import type { Mood } from "../../core/world/state.ts";
import { addActor, addItem, delverOf, hangUp, packOf, type World } from "../../core/world/world.ts";
import { floorAt } from "../../core/worldgen/generate.ts";
import { type Roll, vary } from "../../core/worldgen/loot.ts";

export const CONTENT = await loadTrusted(CONTENT_FILES);

/** The built-in content with one more file. */
export const modded = (text: string): Promise<Content> =>
  loadContent([...CONTENT_FILES, { name: "mod.toml", text }]);

/** What one character of a drawing stands for. */
export interface Mark {
  rise?: number;
  ground?: string;
  /** Materials from the ground up. */
  stack?: string[];
  /** What fills the column above the stack: air if unsaid. */
  fill?: string;
  item?: string;
  owner?: string;
  /** The hymn on an inscription. */
  hymn?: string;
  actor?: string;
  mood?: Mood;
  hp?: number;
  /** A liquid or gas, and how many measures of it: 240 fill a metre. */
  fluid?: [substance: string, amount: number];
  /** Without this, an actor stands where it is drawn until something draws it away. */
  roams?: boolean;
}

export interface Staging {
  content?: Content;
  seed?: string;
  ancestry?: string;
  calling?: string;
  /** Adds to the usual marks, or replaces them. `"@": { rise: 4 }` starts the delver on a ledge. */
  legend?: Record<string, Mark>;
  /** The characters whose columns hold a lift's car and its weight. The car runs down to the ground. */
  lift?: { car: string; weight: string };
  /** A forebear who fell, by a law and a creature, where a character is drawn. */
  ghost?: Pick<Ghost, "item" | "law" | "killer"> & { at: string };
  /** Carried besides the kit. */
  pack?: string[];
  /** Whether what is in `pack` starts worn or in hand. */
  donned?: boolean;
  /** What sets the things of a kind apart, carried or lying, as if generation had rolled it. */
  rolls?: Record<string, Partial<Roll>>;
  favour?: Record<string, number>;
  /** Hymns that have been copied and translated. */
  hymns?: string[];
  /** Upgrades that have been taken. */
  upgrades?: string[];
  /** Kinds that are known, of those that have guises: all of them if unsaid. */
  known?: string[];
  /** Whether the lantern is lit already. */
  lit?: boolean;
  oil?: number;
  hp?: number;
  copper?: number;
  standing?: Record<string, number>;
  /** The news that has broken. */
  news?: string[];
  tick?: number;
  /** 1, the dark cellars, unless 0 is asked for: the daylit town. */
  depth?: 0 | 1;
}

/** Besides these, `#` and a space are wall, and a digit is ground that many metres up. */
const LEGEND: Record<string, Mark> = {
  ".": {},
  "@": {},
  "+": { stack: ["door", "door"], fill: "brick" },
  "'": { stack: ["doorway", "doorway"], fill: "brick" },
  ":": { ground: "grain" },
  '"': { ground: "straw" },
  r: { actor: "cable_rat" },
  R: { actor: "cable_rat", roams: true },
  z: { actor: "cable_rat", mood: "asleep" },
  p: { actor: Object.keys(CONTENT.townsperson)[0] },
  t: { item: "torch" },
  "%": { item: "loaf" },
  "!": { item: "lamp_oil" },
  o: { fluid: ["oil", 12] },
  "~": { fluid: ["water", 12] },
  W: { rise: -2, fluid: ["water", 480] },
  "|": { fill: "grate" },
  "=": { ground: "iron_plating" },
  "-": { stack: ["wire"] },
  L: { stack: ["lever"] },
  Z: { item: "dynamo" },
  F: { item: "flue" },
  $: { item: "flour_sack" },
  m: { actor: "mimic" },
  f: { actor: "soot_ferret" },
  x: {},
  B: { item: "barrel", stack: ["furniture"] },
  "?": { item: "notice_board", stack: ["furniture"] },
  "&": { item: "inn_counter", stack: ["furniture"] },
};

/** Well away from the stair, whose ends would otherwise show up in the View. */
const CORNER = { x: 8, y: 56 };
const HEADROOM = 3;
const FOUNDATION = 3;
const NEVER = 2 ** 30;

export interface Column {
  letter: string;
  x: number;
  y: number;
  /** The cell that stands on its ground. */
  foot: Cell;
  /** Undefined for a wall. */
  mark: Mark | undefined;
}

export function columnsOf(drawing: string, { legend = {}, depth = 1 }: Staging): Column[] {
  const rows = drawing.split("\n").filter((row) => row.trim() !== "");
  const indent = Math.min(...rows.map((row) => row.search(/\S/)));
  return rows.flatMap((row, y) =>
    [...row.slice(indent)].map((letter, x) => {
      const mark = legend[letter] ?? LEGEND[letter] ?? (/\d/.test(letter) ? { rise: +letter } : undefined);
      if (!mark && !"# ".includes(letter)) throw new Error(`the legend has no "${letter}"`);
      const foot = cellAt(CORNER.x + x, CORNER.y + y, levelOf(depth) + (mark?.rise ?? 0));
      return { letter, x, y, foot, mark };
    })
  );
}

export function stage(columns: readonly Column[], staging: Staging): World {
  const { content = CONTENT, seed = "1", ancestry = "mudborn", calling = "lampbearer" } = staging;
  const ghosts = (staging.ghost ? [staging.ghost] : []).map(({ at, ...ghost }) => {
    const cell = columns.find(({ letter }) => letter === at)!.foot;
    return { ...ghost, name: "Ada", depth: 1, cell, warning: "Mind the rats." };
  });
  const lineage = { ...newLineage(), ghosts };
  const identity = identityOf(content, { seed, name: "the delver", ancestry, calling }, "classic", lineage);
  const world = emptyStage(content, identity, columns.find(({ letter }) => letter === "@")!.foot);
  build(world, columns, levelOf(staging.depth ?? 1));
  for (const { foot, mark = {} } of columns) {
    if (mark.item) addItem(world, mark.item, foot).owner = mark.owner ?? null;
    if (mark.hymn) world.state.sites.push({ kind: "inscription", cell: foot, hymn: mark.hymn });
    if (mark.fluid) release(world, foot, ...mark.fluid, null);
    if (!mark.actor) continue;
    const actor = addActor(world, mark.actor, foot, mark.mood);
    hangUp(world, actor);
    actor.hp = mark.hp ?? actor.hp;
    if (!mark.roams) actor.mind.until = NEVER;
  }
  if (staging.lift) hang(world, columns, staging.lift);
  raiseGhosts(world, 1, () => ghosts.map(({ cell }) => cell));
  equip(world, staging);
  endow(world, staging);
  Object.assign(world.state.ledger.standing, staging.standing);
  for (const id of staging.news ?? []) world.state.ledger.news[id] = 0;
  perceive(world);
  return world;
}

/** Hollows the drawing out of a block that is a wall thicker all round, so it needs no border. */
function build(world: World, columns: readonly Column[], level: number): void {
  const { air, wall, ground } = floorAt(world.content, 1)!;
  const set = (cell: Cell, id: string): void => world.fields.material.set(cell, world.terrain.valueOf[id]);
  const ceiling = Math.max(...columns.map(({ mark }) => mark?.rise ?? 0)) + HEADROOM;
  const east = Math.max(...columns.map(({ x }) => x)) + 1;
  for (let y = -1; y <= columns.at(-1)!.y + 1; y++) {
    for (let x = -1; x <= east; x++) {
      for (let up = -FOUNDATION; up <= ceiling; up++) {
        set(cellAt(CORNER.x + x, CORNER.y + y, level + up), wall);
      }
    }
  }
  for (const { foot, mark } of columns) {
    if (!mark) continue;
    set(foot - LAYER, mark.ground ?? ground);
    const fill = mark.fill ?? air;
    for (let up = 0; up < ceiling - (mark.rise ?? 0); up++) set(foot + up * LAYER, mark.stack?.[up] ?? fill);
  }
}

function hang(world: World, columns: readonly Column[], letters: { car: string; weight: string }): void {
  const [car, weight] = [letters.car, letters.weight].map((letter) => {
    const { foot, mark } = columns.find((column) => column.letter === letter)!;
    return { foot, cell: foot + (mark!.stack!.length - 1) * LAYER };
  });
  world.state.lifts.push({
    car: car.cell,
    weight: weight.cell,
    top: car.cell,
    foot: car.foot,
    load: 30,
    heading: 0,
    cause: null,
  });
}

function equip(world: World, { pack = [], donned, lit = false, oil, copper = 0, tick = 0 }: Staging): void {
  for (const kind of pack) {
    const item = addItem(world, kind, null);
    const { slot, blow } = world.content.item[kind];
    if (donned && slot) item.worn = true;
    if (donned && blow) world.state.ledger.wielded = item.id;
  }
  const lantern = packOf(world).find(({ kind }) => kind === "lantern")!;
  lantern.lit = lit;
  lantern.fuel = oil ?? lantern.fuel;
  world.state.ledger.copper = copper;
  world.state.tick = tick;
}

function endow(world: World, { rolls = {}, upgrades = [], hymns = [], favour, known, hp }: Staging): void {
  const { state, content } = world;
  for (const item of state.items) {
    const { make, wear, fuel, charges } = item;
    if (rolls[item.kind]) vary(content, item, { make, wear, fuel, charges, marks: [], ...rolls[item.kind] });
  }
  for (const kind of known ?? Object.keys(content.item)) {
    if (content.item[kind].family) state.knowledge.kinds[kind] = "known";
  }
  for (const list of Object.values(state.knowledge.hymnal)) list.push(...hymns);
  Object.assign(state.ledger.favour, favour);
  state.growth.upgrades.push(...upgrades);
  refit(world);
  delverOf(world).hp = hp ?? delverOf(world).hp;
}
