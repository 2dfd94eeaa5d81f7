/** Proves a plan by walking it under the rules that the delver walks by. */
import { type Cell, depthOf, LAYER, NOWHERE, SIDE, STRIDE, xOf, yOf, zOf } from "../base/space.ts";
import type { Content } from "../content/schema.ts";
import { DELVER_HEIGHT } from "../world/body.ts";
import { type Connector, DELVER } from "../world/state.ts";
import { BLOCKS, FOOTING, has } from "../world/terrain.ts";
import { findRoute, fits, inReach, landingOf, stepTo } from "../world/ways.ts";
import { type Plan, Unbuildable } from "./plan.ts";

const NEARBY = [0, ...STRIDE].flatMap((stride) => [stride, stride - LAYER, stride + LAYER]);

const place = (cell: Cell): string => `${xOf(cell)},${yOf(cell)},${zOf(cell)}`;

/** Throws `Unbuildable` unless all that matters can be walked to and back from, and no drop is a trap. */
export function prove(plan: Plan, content: Content, stair: Connector): void {
  const standing = [{ kind: DELVER, cell: plan.start }, ...plan.actors];
  for (const { kind, cell } of standing) {
    const height = content.creature[content.townsperson[kind]?.body ?? kind]?.height ?? DELVER_HEIGHT;
    if (fits(plan, cell, height, BLOCKS) && has(plan, cell - LAYER, FOOTING)) continue;
    throw new Unbuildable(`${kind} at ${place(cell)} has no room to stand`);
  }
  const walked = new Set<Cell>();
  findRoute(plan, { height: DELVER_HEIGHT, opensDoors: true }, plan.start, (cell) => {
    if (xOf(cell) % (SIDE - 1) === 0 || yOf(cell) % (SIDE - 1) === 0) {
      throw new Unbuildable("it is not walled in");
    }
    walked.add(cell);
    return false;
  });
  if (!walked.has(stair.top) || !walked.has(stair.foot)) throw new Unbuildable("its stair cannot be walked");
  const wanted = plan.items.filter(({ kind }) => !content.item[kind].fixed || content.item[kind].landmark);
  for (const { kind, cell } of [...wanted, ...plan.actors]) {
    const isReached = NEARBY.some((offset) =>
      walked.has(cell + offset) && inReach(plan, cell + offset, cell)
    );
    if (!isReached) throw new Unbuildable(`${kind} at ${place(cell)} cannot be reached`);
  }
  for (const cell of walked) {
    for (let direction = 0; direction < STRIDE.length; direction++) {
      const to = stepTo(plan, cell, direction, DELVER_HEIGHT);
      if (to === NOWHERE || to === cell + STRIDE[direction] && landingOf(plan, to) === to) continue;
      if (depthOf(to) === plan.floor.depth && !walked.has(landingOf(plan, to))) {
        throw new Unbuildable(`the drop at ${place(to)} has no way out`);
      }
    }
  }
}
