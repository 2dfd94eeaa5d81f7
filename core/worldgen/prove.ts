/** Proves a plan by walking it under the rules that the delver walks by. */
import { type Cell, depthOf, LAYER, NOWHERE, SIDE, STRIDE, xOf, yOf } from "../base/space.ts";
import type { Content, Def } from "../content/schema.ts";
import { DELVER_HEIGHT } from "../world/body.ts";
import { DELVER } from "../world/state.ts";
import { BARS, BLOCKS, FOOTING, has, materialAt, type Terrain } from "../world/terrain.ts";
import { findRoute, fits, inReach, landingOf, stepTo, type Walker } from "../world/ways.ts";
import { proveAtRest } from "./fluids.ts";
import { placeOf, type Plan, Unbuildable } from "./plan.ts";
import { connectorsOf, sharedCellsOf } from "./works.ts";

type Walk = ReadonlySet<Cell>;

const NEARBY = [0, ...STRIDE].flatMap((stride) => [stride, stride - LAYER, stride + LAYER]);
const CROUCHED = 1;

/**
 * Throws `Unbuildable` unless the connectors and objectives can be walked to and back from with no risk
 * taken, all else can be got at somehow, no drop is a trap, and the fluids are at rest.
 */
export function prove(plan: Plan): void {
  const { content } = plan;
  proveStanding(plan);
  proveAtRest(plan);
  const safe = walk(plan, plan.start, { height: DELVER_HEIGHT, opensDoors: true, avoids: risksOf(plan) });
  const crept = walk(plan, plan.start, { height: CROUCHED, opensDoors: true });
  const forced = walk(withBreaches(plan), plan.start, { height: CROUCHED, opensDoors: true });
  proveWays(plan, safe, crept, forced);
  proveReached(
    plan,
    [...plan.objectives, ...plan.items.filter(({ kind }) => content.item[kind].landmark)],
    safe,
  );
  const loose = plan.items.filter(({ kind }) => !content.item[kind].fixed);
  proveReached(plan, [...loose, ...plan.actors], crept, forced);
  proveDrops(plan, crept);
}

function proveStanding(plan: Plan): void {
  const { content } = plan;
  for (const { kind, cell } of [{ kind: DELVER, cell: plan.start }, ...plan.actors]) {
    const height = content.creature[content.townsperson[kind]?.body ?? kind]?.height ?? DELVER_HEIGHT;
    if (fits(plan, cell, height, BLOCKS) && has(plan, cell - LAYER, FOOTING)) continue;
    throw new Unbuildable(`${kind} at ${placeOf(cell)} has no room to stand`);
  }
}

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

/** Any fluid, ground that gives or moves under a plain delver, and the reach of whatever lies in wait. */
function risksOf(plan: Plan): (cell: Cell) => boolean {
  const { content, fluids } = plan;
  const lurkers = plan.actors.filter(({ kind }) => content.creature[kind]?.disguise);
  return (cell) => {
    const ground = materialAt(plan, cell - LAYER);
    return fluids.has(cell) || fluids.has(cell + LAYER) || ground?.swings_to !== undefined ||
      (ground?.bears ?? Infinity) < content.balance.mass ||
      lurkers.some((lurker) => inReach(plan, lurker.cell, cell));
  };
}

/** Whether some law lets a material be burnt, broken or turned into another. */
function yields(content: Content, { burns, tags }: Def<"material">): boolean {
  const isOwn = (tag: string): boolean => tag === "voxel" || tags.includes(tag);
  return burns !== undefined ||
    Object.values(content.law).some(({ reaction }) =>
      reaction?.when === "touches" && reaction.subject.every(isOwn) &&
      reaction.effects.some(({ op }) => op === "crumble" || op === "become")
    );
}

const breachTraits = new WeakMap<Content, Uint8Array>();

/** The plan as it is to one who gets through whatever yields, as if it were a door. */
function withBreaches({ content, materials, traits, valueOf, cells }: Plan): Terrain {
  const breached = breachTraits.get(content) ??
    traits.map((trait, value) =>
      materials[value] && yields(content, materials[value]) ? trait & ~BARS : trait
    );
  breachTraits.set(content, breached);
  return { materials, valueOf, cells, traits: breached };
}

function proveWays(plan: Plan, safe: Walk, crept: Walk, forced: Walk): void {
  const isHere = (cell: Cell): boolean => depthOf(cell) === plan.floor.depth;
  for (const way of plan.ways) {
    for (const { kind, top, foot, heading } of connectorsOf(way)) {
      const isOpen = kind === "stairwell"
        ? safe.has(top) && safe.has(foot)
        : kind === "vent"
        ? forced.has(foot - STRIDE[heading]) && forced.has(top + STRIDE[heading])
        : !isHere(top) || stepTo(plan, top, heading, DELVER_HEIGHT) === top + STRIDE[heading];
      if (isOpen && safe.has(isHere(top) ? top : foot)) continue;
      throw new Unbuildable(`its ${kind} at ${placeOf(top)} cannot be used`);
    }
    if (isHere(way.top)) continue;
    for (const cell of sharedCellsOf(way, plan.floor)) {
      if (!has(plan, cell, BLOCKS)) proveLanding(plan, cell, crept);
    }
  }
}

function proveReached(plan: Plan, things: { kind: string; cell: Cell }[], ...walks: Walk[]): void {
  for (const { kind, cell } of things) {
    const isReached = NEARBY.some((offset) =>
      walks.some((walked) => walked.has(cell + offset)) && inReach(plan, cell + offset, cell)
    );
    if (!isReached) throw new Unbuildable(`${kind} at ${placeOf(cell)} cannot be reached`);
  }
}

/** Every fall ends where one can walk away from: over an edge, or through ground that gives or burns. */
function proveDrops(plan: Plan, crept: Walk): void {
  for (const cell of crept) {
    for (let direction = 0; direction < STRIDE.length; direction++) {
      if (crept.has(cell + STRIDE[direction])) continue;
      const to = stepTo(plan, cell, direction, CROUCHED);
      if (to !== NOWHERE) proveLanding(plan, to, crept);
    }
    const ground = materialAt(plan, cell - LAYER);
    const mayGo = ground?.bears !== undefined || ground?.span !== undefined;
    if (mayGo && !has(plan, cell - 2 * LAYER, BLOCKS)) proveLanding(plan, cell - 2 * LAYER, crept);
  }
}

/** A fall that ends on the floor below is for that floor's proof. */
function proveLanding(plan: Plan, from: Cell, crept: Walk): void {
  const landing = landingOf(plan, from);
  if (depthOf(landing) !== plan.floor.depth || crept.has(landing)) return;
  throw new Unbuildable(`the drop at ${placeOf(from)} has no way out`);
}
