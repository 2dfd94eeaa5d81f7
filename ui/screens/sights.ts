/** What is in sight apart from creatures: things, liquids, gases, fire, current and mechanisms. */
import {
  type Cell,
  cellAt,
  CLIMBABLE,
  DEEP,
  type Def,
  distance,
  FULL,
  gasAt,
  has,
  LAYER,
  materialAt,
  type Matter,
  SIDE,
  type Sighting,
  SLOT_BITS,
  squaredDistance,
  THICK,
  type View,
  xOf,
  yOf,
  zOf,
} from "../../core/mod.ts";
import { fixtureAt } from "./words.ts";

/** The nearest of one kind of matter or mechanism. */
export interface Feature {
  id: string;
  name: string;
  about: string;
  /** What the laws know it by. */
  tags: readonly string[];
  cell: Cell;
}

const RISE = 4;
const UNDOINGS_TOLD = 3;
/** The tags that nearly every wall and floor has, and that make none of them worth a mention. */
const COMMON = ["hard", "wood", "lime"];

/** The items and fixtures that are in sight now, nearest first. */
export function thingsInSight(view: View): Sighting[] {
  const { cell } = view.delver;
  return view.things.filter((thing) => view.knowledgeOf(thing.cell) === "seen")
    .sort((a, b) => distance(a.cell, cell) - distance(b.cell, cell));
}

/** The nearest of each kind within so many metres, nearest first. */
export function featuresInSight(view: View, radius = 12): Feature[] {
  const { cell: here } = view.delver;
  const matter = view.matterInSight();
  const span = (middle: number): number[] =>
    Array.from({ length: 2 * radius + 1 }, (_, at) => middle - radius + at).filter((at) =>
      at >= 0 && at < SIDE
    );
  const columns = span(yOf(here)).flatMap((y) => span(xOf(here)).map((x) => cellAt(x, y, zOf(here))));
  const nearest = new Map<string, Feature>();
  const range = (cell: Cell): number => squaredDistance(cell, here);
  const rise = Math.min(RISE, radius);
  for (const column of columns) {
    for (let cell = column - rise * LAYER; cell <= column + rise * LAYER; cell += LAYER) {
      for (const feature of featuresAt(view, matter, cell)) {
        const rival = nearest.get(feature.id);
        if ((!rival || range(cell) < range(rival.cell)) && view.knowledgeOf(cell) === "seen") {
          nearest.set(feature.id, feature);
        }
      }
    }
  }
  return [...nearest.values()].sort((a, b) => range(a.cell) - range(b.cell));
}

function featuresAt(view: View, matter: Matter, cell: Cell): Feature[] {
  const found: Feature[] = [];
  const material = materialAt(view.terrain, cell);
  // A fixture is listed among the things.
  const isFixture = (): boolean => fixtureAt(view, cell) !== undefined;
  if (material && isNotable(view, material, cell) && !isFixture()) {
    found.push({ ...material, about: aboutMaterial(view, material), cell });
  }
  if (matter.fires.has(cell)) {
    found.push({
      id: "fire",
      name: "fire",
      about: "It spreads to whatever burns, and smokes.",
      tags: ["fire", "flame", "heat", "blast"],
      cell,
    });
  }
  if (matter.charged.has(cell) && !isFixture()) {
    const name = `live ${matter.liquids[matter.liquid[cell] >> SLOT_BITS]?.name ?? material?.name}`;
    found.push({ id: "current", name, about: "There is current in it.", tags: ["current"], cell });
  }
  // Reading what is in sight is the slower, and most cells are empty.
  if ((view.matter.depth[cell] | view.matter.density[cell]) === 0) return found;
  for (const layer of ["liquid", "film"] as const) {
    const liquid = matter.liquids[matter[layer][cell] >> SLOT_BITS];
    if (liquid) {
      found.push({
        ...liquid,
        name: layer === "film" ? `a film of ${liquid.name}` : depthWords(liquid.name, matter.depth[cell]),
        cell,
      });
    }
  }
  const gas = gasAt(matter, cell);
  if (gas) {
    found.push({ ...gas, name: `${matter.density[cell] >= THICK ? "thick" : "thin"} ${gas.name}`, cell });
  }
  return found;
}

const depthWords = (name: string, depth: number): string =>
  depth >= DEEP ? `deep ${name}` : depth >= FULL / 4 ? `knee-deep ${name}` : `spilt ${name}`;

function isNotable(
  { terrain }: View,
  { tags, swings_to, bears, hangs }: Def<"material">,
  cell: Cell,
): boolean {
  return !!(swings_to || bears || hangs) || has(terrain, cell, CLIMBABLE) ||
    tags.some((tag) => !COMMON.includes(tag));
}

/** The first few laws by which a touch does away with a material. */
function undoingOf({ content }: View, tags: readonly string[]): string {
  return Object.values(content.law).filter(({ reaction }) =>
    reaction?.when === "touches" && reaction.subject.some((tag) => tags.includes(tag)) &&
    reaction.subject.every((tag) => tag === "voxel" || tags.includes(tag)) &&
    reaction.effects.some(({ op }) => op === "crumble")
  ).slice(0, UNDOINGS_TOLD).map(({ text }) => text).join(" ");
}

/** What a material does, from the data that the rules run. */
function aboutMaterial(view: View, { shape, tags, burns, bears, hangs, swings_to }: Def<"material">): string {
  return [
    (shape === "ladder" || shape === "rope") && "It can be climbed.",
    (shape === "grate" || shape === "porous") && "Air and liquids pass through it.",
    tags.includes("lock")
      ? "It is locked, and there is more than one way to open it."
      : tags.includes("broken")
      ? "It can be mended."
      : tags.includes("handle")
      ? "It can be pulled or jammed."
      : swings_to && "It moves, unless it is jammed.",
    hangs && "It hangs from what is above it.",
    tags.includes("conductive") && "It carries current.",
    burns && "It burns.",
    bears && `It bears ${bears} stones, and you weigh ${view.body.mass + view.burden}.`,
    !burns && !swings_to && undoingOf(view, tags),
  ].filter(Boolean).join(" ");
}
