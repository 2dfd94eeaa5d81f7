/** The two ways in which a plan is walked as it stands: with no risk taken, and by any gap. */
import { memo } from "../base/memo.ts";
import { type Cell, depthOf, FACES, LAYER, SIDE, STRIDE, xOf, yOf } from "../base/space.ts";
import { habitOf } from "../content/creatures.ts";
import type { Content } from "../content/schema.ts";
import { REACH } from "../physics/current.ts";
import { DELVER_HEIGHT } from "../world/body.ts";
import { FULL } from "../world/matter.ts";
import { CONDUCTS, has, materialAt, type Terrain } from "../world/terrain.ts";
import { findRoute, inReach, type Walker } from "../world/ways.ts";
import { type Plan, Unbuildable } from "./plan.ts";

export type Walk = ReadonlySet<Cell>;
export type Risks = (cell: Cell) => boolean;

export const CROUCHED = 1;
export const CRAWLER: Walker = { height: CROUCHED, opensDoors: true, climbs: true };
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

export const creep = (terrain: Terrain, start: Cell, avoids?: Risks): Walk =>
  walk(terrain, start, { ...CRAWLER, avoids });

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
export function circuitOf(plan: Plan, isThrown: (cell: Cell) => boolean): Iterable<Cell> {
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

export const walkableIn = (plan: Plan, safe: Walk): Cell[] =>
  [...safe].filter((cell) => depthOf(cell) === plan.floor.depth);
