/** The three ways in which a plan is walked: with no risk taken, by any gap, and through whatever can be opened. */
import { memo } from "../base/memo.ts";
import { type Cell, FACES, LAYER, SIDE, STRIDE, xOf, yOf } from "../base/space.ts";
import { habitOf } from "../content/creatures.ts";
import { effectsOfItem } from "../content/effects_in.ts";
import { openingsOf, opens } from "../content/openings.ts";
import type { Content, Def } from "../content/schema.ts";
import { REACH } from "../physics/current.ts";
import { FORCES } from "../rules/parties.ts";
import { DELVER_HEIGHT } from "../world/body.ts";
import { FULL } from "../world/matter.ts";
import { innateTags, type Tags } from "../world/tags.ts";
import { BARS, BLOCKS, CONDUCTS, has, materialAt, type Terrain } from "../world/terrain.ts";
import { findRoute, inReach, type Walker } from "../world/ways.ts";
import { type Plan, spanOf, Unbuildable } from "./plan.ts";
import { sharedCellsOf } from "./works.ts";

export type Walk = ReadonlySet<Cell>;
export type Risks = (cell: Cell) => boolean;

export const CROUCHED = 1;
const NEARBY = [0, ...STRIDE].flatMap((stride) => [stride, stride - LAYER, stride + LAYER]);
/** Up to this depth, a liquid that does no harm is walked through. */
const PUDDLE = FULL / 4;
const PLAIN_WALKER = ["body", "delver", "flesh", "breathes", "stand", "lit"];

function walk(terrain: Terrain, start: Cell, walker: Walker): Walk {
  const walked = new Set<Cell>();
  findRoute(terrain, walker, start, (cell) => {
    if (xOf(cell) % (SIDE - 1) === 0 || yOf(cell) % (SIDE - 1) === 0) {
      throw new Unbuildable("it is not walled in");
    }
    walked.add(cell);
    return false;
  });
  return walked;
}

export const upright = (avoids?: Risks): Walker => ({
  height: DELVER_HEIGHT,
  opensDoors: true,
  climbs: true,
  avoids,
});

export const walkSafely = (plan: Plan, avoids?: Risks): Walk => walk(plan, plan.start, upright(avoids));

export const creep = (terrain: Terrain, start: Cell): Walk =>
  walk(terrain, start, { height: CROUCHED, opensDoors: true, climbs: true });

export const reaches = (plan: Plan, walked: Walk, cell: Cell): boolean =>
  NEARBY.some((offset) => walked.has(cell + offset) && inReach(plan, cell + offset, cell));

/** Gas, current, deep or harmful liquid, ground that gives or moves, and the reach of keepers and lurkers. */
export function risksOf(plan: Plan): Risks {
  const { content, fluids, materials, cells } = plan;
  const risky = new Set<Cell>();
  const harmless = harmlessLiquids(content);
  for (const [cell, { substance, amount }] of fluids) {
    if (amount > PUDDLE || !harmless.includes(substance)) risky.add(cell).add(cell - LAYER);
  }
  for (const cell of circuitOf(plan, () => false)) risky.add(cell).add(cell + LAYER);
  const lurkers = plan.actors.filter(({ kind }) =>
    content.creature[kind] && habitOf(content.creature[kind], "ambush")
  ).map(({ cell }) => cell);
  for (const cell of [...lurkers, ...plan.rooms.flatMap(({ spots }) => spots.post)]) {
    for (const offset of NEARBY) if (inReach(plan, cell, cell + offset)) risky.add(cell + offset);
  }
  const gives = materials.map((def) =>
    def?.swings_to !== undefined || (def?.bears ?? Infinity) < content.balance.mass
  );
  return (cell) => gives[cells[cell - LAYER]] || risky.has(cell);
}

const harmlessLiquids = memo((content: Content) =>
  Object.keys(content.liquid).filter((id) => isHarmless(content, id))
);

function isHarmless(content: Content, liquid: string): boolean {
  const tags = [...content.liquid[liquid].tags, "liquid", "shallow"];
  return !Object.values(content.law).some(({ reaction }) =>
    reaction && reaction.meets.length > 0 && reaction.meets.every((tag) => tags.includes(tag)) &&
    reaction.subject.every((tag) => PLAIN_WALKER.includes(tag)) &&
    reaction.effects.some((effect) =>
      effect.op !== "noise" && !(effect.op === "afflict" && effect.condition === "wet")
    )
  );
}

/** The cells that carry current once the switches that `isThrown` accepts are closed. */
function circuitOf(plan: Plan, isThrown: (cell: Cell) => boolean): Iterable<Cell> {
  const { content, fluids } = plan;
  const conducts = (cell: Cell): boolean => {
    const other = materialAt(plan, cell)?.swings_to;
    return has(plan, cell, CONDUCTS) ||
      !!content.liquid[fluids.get(cell)?.substance ?? ""]?.tags.includes("conductive") ||
      !!other && content.material[other].tags.includes("conductive") && isThrown(cell);
  };
  const sources = plan.items.filter(({ kind }) => content.item[kind].tags.includes("live"));
  const left = new Map(sources.map(({ cell }) => [cell, REACH]));
  for (const [cell, metres] of left) {
    for (const face of metres > 1 ? FACES : []) {
      if (!left.has(cell + face) && conducts(cell + face)) left.set(cell + face, metres - 1);
    }
  }
  return left.keys();
}

/** What an item lets its bearer bring to bear on a voxel. */
const meansIn = memo((content: Content, def: Def<"item">): Tags[] => {
  const [tags, { holds }] = [innateTags(content, def, null), def];
  const [liquid, gas] = [content.liquid, content.gas].map((table) => holds && table[holds.substance]);
  return [
    [...tags, "item", "applied"],
    tags.includes("bladed") ? FORCES.edge : [],
    tags.includes("digging") ? FORCES.spade : [],
    liquid ? [...liquid.tags, "liquid", "shallow"] : [],
    gas ? [...gas.tags, "gas", "thick"] : [],
    gas?.tags.includes("explosive") ? FORCES.blast : [],
    // Current is left to the circuits, since a gate drops again once a power's has gone.
    ...effectsOfItem(def).flatMap((effect) =>
      effect.op === "bring" && effect.force !== "current" ? [[effect.force]] : []
    ),
  ];
});

/**
 * All that is reached by one who has only a flame and hands, and opens whatever yields to those, to a lever
 * in reach, or to the things found on the way. `means` is what that delver has in the end.
 */
export function force(plan: Plan, crept: Walk): { forced: Walk; means: Tags[] } {
  const { content, materials, valueOf } = plan;
  const kinds = new Set<string>();
  let [forced, cells, opened] = [crept, plan.cells, ""];
  const present = materialsIn(plan).filter((value) => plan.traits[value] & BARS);
  for (;;) {
    for (const { kind, cell } of plan.items) {
      if (!kinds.has(kind) && !content.item[kind].fixed && reaches(plan, forced, cell)) kinds.add(kind);
    }
    const means = [
      FORCES.flame,
      FORCES.search,
      ...[...kinds].flatMap((kind) => meansIn(content, content.item[kind])),
    ];
    const yielding = present.filter((value) => opens(content, materials[value]!, means));
    const isThrown = (cell: Cell): boolean =>
      materialAt(plan, cell)!.tags.includes("handle")
        ? reaches(plan, forced, cell)
        : forced.has(cell + LAYER) && means.some((tags) => tags.includes("weighty"));
    const lifted = [...circuitOf(plan, isThrown)].filter((cell) =>
      has(plan, cell, BLOCKS) &&
      openingsOf(content, materialAt(plan, cell)!).some(({ meets }) => meets.includes("current"))
    );
    if (opened === (opened = `${yielding} ${lifted.length}`)) return { forced, means };
    if (lifted.length > 0 && cells === plan.cells) cells = cells.slice();
    for (const cell of lifted) cells[cell] = valueOf[plan.floor.air];
    const traits = plan.traits.map((trait, value) => yielding.includes(value) ? trait & ~BARS : trait);
    forced = new Set([...forced, ...creep({ materials, valueOf, cells, traits }, plan.start)]);
  }
}

/** The voxel values that occur on a plan's floor and in its connectors. */
function materialsIn({ cells, floor, ways }: Plan): number[] {
  const occurs = new Uint8Array(256);
  const [first, end] = spanOf(floor.depth);
  for (let cell = first; cell < end; cell++) occurs[cells[cell]] = 1;
  for (const cell of ways.flatMap((way) => sharedCellsOf(way, floor))) occurs[cells[cell]] = 1;
  return [...occurs.keys()].filter((value) => occurs[value]);
}
