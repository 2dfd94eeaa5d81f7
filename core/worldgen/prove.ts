/** Proves a plan by walking it under the rules that the delver walks by. */
import { type Cell, depthOf, LAYER, NOWHERE, SIDES, STRIDE } from "../base/space.ts";
import { isWithin, openingsOf } from "../content/openings.ts";
import { DELVER_HEIGHT } from "../world/body.ts";
import { DELVER } from "../world/state.ts";
import type { Tags } from "../world/tags.ts";
import { BLOCKS, FOOTING, has, materialAt } from "../world/terrain.ts";
import { fits, landingOf, stepTo } from "../world/ways.ts";
import { proveAtRest } from "./fluids.ts";
import { force } from "./forcing.ts";
import { proveHaunts } from "./haunts.ts";
import { coordinatesOf, type Plan, Unbuildable } from "./plan.ts";
import { proveDense, proveRoles } from "./prove_roles.ts";
import { creep, CROUCHED, reaches, type Risks, risksOf, type Walk, walkSafely } from "./walks.ts";
import { connectorsOf, sharedCellsOf } from "./works.ts";

/** Throws `Unbuildable` unless a plan keeps every promise of docs/modding/floors.md. Returns the safe walk. */
export function prove(plan: Plan, maySprawl = false): Walk {
  proveStanding(plan);
  proveAtRest(plan);
  const risks = risksOf(plan);
  const { safe, forced } = proveRoutes(plan, risks);
  proveHaunts(plan, safe);
  const loose = plan.items.filter(({ kind }) => !plan.content.item[kind].fixed);
  proveReached(plan, [...loose, ...plan.actors.filter(({ cell }) => !plan.fluids.has(cell))], forced);
  proveReached(plan, plan.sites.filter(({ kind }) => kind === "place"), safe);
  if (plan.floor.layout === "rooms") proveRoles(plan, safe, forced);
  if (plan.floor.layout === "rooms" && !maySprawl) proveDense(plan, safe, risks);
  return safe;
}

/** The connectors and objectives can be walked to and back from clear of the risks, and no drop is a trap. */
export function proveRoutes(plan: Plan, risks?: Risks): { safe: Walk; forced: Walk } {
  const safe = walkSafely(plan, risks);
  const crept = creep(plan, plan.start);
  const { forced, means } = force(plan, crept);
  proveWays(plan, safe, crept, forced);
  proveWinches(plan, means);
  const landmarks = plan.items.filter(({ kind }) => plan.content.item[kind].landmark);
  proveReached(plan, [...plan.objectives, ...landmarks], safe);
  proveDrops(plan, crept, crept);
  proveDrops(plan, [...forced].filter((cell) => !crept.has(cell) && !has(plan, cell, BLOCKS)), forced);
  return { safe, forced };
}

function proveStanding(plan: Plan): void {
  const { content } = plan;
  const taken = new Set<Cell>();
  for (const { kind, cell } of [{ kind: DELVER, cell: plan.start }, ...plan.actors]) {
    const height = content.creature[kind]?.height ?? DELVER_HEIGHT;
    if (!fits(plan, cell, height, BLOCKS) || !has(plan, cell - LAYER, FOOTING) || taken.has(cell)) {
      throw new Unbuildable(`${kind} at ${coordinatesOf(cell)} has no room to stand`);
    }
    taken.add(cell);
  }
}

function proveWays(plan: Plan, safe: Walk, crept: Walk, forced: Walk): void {
  const isHere = (cell: Cell): boolean => depthOf(cell) === plan.floor.depth;
  for (const way of plan.ways.filter(({ top, foot }) => isHere(top) || isHere(foot))) {
    for (const { kind, top, foot, heading } of connectorsOf(way)) {
      const isOpen = kind === "stairwell"
        ? safe.has(top) && safe.has(foot)
        : kind === "vent"
        ? forced.has(foot - STRIDE[heading]) && forced.has(top + STRIDE[heading])
        : !isHere(top) || stepTo(plan, top, heading, DELVER_HEIGHT) === top + STRIDE[heading];
      if (isOpen && safe.has(isHere(top) ? top : foot)) continue;
      throw new Unbuildable(`its ${kind} at ${coordinatesOf(top)} cannot be used`);
    }
    if (isHere(way.top)) continue;
    for (const cell of sharedCellsOf(way, plan.floor)) {
      if (isHere(cell) && !has(plan, cell, BLOCKS)) proveLanding(plan, cell, crept);
    }
  }
}

/** What mends a lift can be found on the floor where it is broken. */
function proveWinches({ ways, content, floor }: Plan, means: readonly Tags[]): void {
  for (const { fittings, foot } of ways) {
    if (fittings.way !== "lift_car" || depthOf(foot) !== floor.depth) continue;
    for (const id of Object.values(fittings.winch ?? {})) {
      const def = content.material[id];
      if (!def.tags.includes("broken") || openingsOf(content, def).some((way) => isWithin(way, means))) {
        continue;
      }
      throw new Unbuildable(`nothing that can be reached mends its ${id}`);
    }
  }
}

function proveReached(plan: Plan, things: { kind: string; cell: Cell }[], walked: Walk): void {
  for (const { kind, cell } of things) {
    if (!reaches(plan, walked, cell)) {
      throw new Unbuildable(`${kind} at ${coordinatesOf(cell)} cannot be reached`);
    }
  }
}

/** Every fall ends where one can walk away from: over an edge, or through ground that gives or burns. */
function proveDrops(plan: Plan, cells: Iterable<Cell>, walked: Walk): void {
  for (const cell of cells) {
    for (let direction = 0; direction < STRIDE.length; direction++) {
      const next = cell + STRIDE[direction];
      if (has(plan, next, BLOCKS) || has(plan, next - LAYER, BLOCKS)) continue;
      const to = stepTo(plan, cell, direction, CROUCHED);
      if (to !== NOWHERE) proveLanding(plan, to, walked);
    }
    const ground = materialAt(plan, cell - LAYER);
    const mayGo = ground?.bears !== undefined || ground?.span !== undefined;
    if (!mayGo || has(plan, cell - 2 * LAYER, BLOCKS)) continue;
    // With the ground gone, there is headroom for a step up out of a shallow pit.
    const isShallow = has(plan, cell - 3 * LAYER, BLOCKS) &&
      SIDES.some((side) => walked.has(cell - LAYER + side));
    if (!isShallow) proveLanding(plan, cell - 2 * LAYER, walked);
  }
}

/** A fall that ends on the floor below is for that floor's proof. */
function proveLanding(plan: Plan, from: Cell, walked: Walk): void {
  const landing = landingOf(plan, from);
  if (depthOf(landing) !== plan.floor.depth || walked.has(landing)) return;
  // No walk leads onto a barrel, but one who has fallen there can step off it.
  const steps = STRIDE.map((_, direction) => stepTo(plan, landing, direction, CROUCHED));
  if (steps.some((to) => to !== NOWHERE && walked.has(landingOf(plan, to)))) return;
  throw new Unbuildable(`the drop at ${coordinatesOf(from)} has no way out`);
}
