/**
 * Has the pilot try a contract in a generated world, by ordinary actions. This shows that the work can be done,
 * not that it is easy: the delver is very hardy, knows the map, and is put down on the floor with the contract in hand.
 * Unless the floor `isPeopled`, nothing lives on it but the quarry and what the contract sets out.
 */
import { footOf } from "../../core/base/fixed.ts";
import {
  type Content,
  type Def,
  depthOf,
  floorAt,
  identityOf,
  isRefusal,
  planFloor,
  Run,
} from "../../core/mod.ts";
import { openJob } from "../../core/rules/contracts/jobs.ts";
import { enact } from "../../core/rules/effects/enact.ts";
import { sightingOf } from "../../core/rules/sightings.ts";
import { deedsOfDealings } from "../../core/rules/terms.ts";
import { newWorld } from "../../core/run/genesis.ts";
import { perceive } from "../../core/run/tick.ts";
import { DAY_TICKS } from "../../core/world/clock.ts";
import { addItem, delverOf } from "../../core/world/world.ts";
import { applyPlan } from "../../core/worldgen/apply.ts";
import { spanOf } from "../../core/worldgen/plan.ts";
import { Pilot } from "../../ui/pilot/pilot.ts";
import { CONTENT } from "../chains/scene.ts";

const TOOLS = ["cog", "rope_coil", "spade"];
const HARDY: Content = { ...CONTENT, balance: { ...CONTENT.balance, hp: 400 } };
const MOST_TICKS = 6000;

/** Returns why the work was not done, or null if it was. */
export function attempt(contract: Def<"contract">, seed: string, isPeopled = false): string | null {
  const delver = { seed, name: "the delver", ancestry: "mudborn", calling: "lampbearer" };
  const world = newWorld(HARDY, identityOf(CONTENT, delver));
  const depths = contract.goals.map(({ depth }) => depth);
  for (let depth = Math.max(1, Math.min(...depths)); depth <= Math.max(...depths); depth++) {
    const plan = planFloor(CONTENT, seed, floorAt(CONTENT, depth)!, world.state);
    applyPlan(world, plan);
    const tools = world.state.items.filter(({ kind, cell }) =>
      TOOLS.includes(kind) && cell !== null && depthOf(cell) === depth
    );
    if (contract.goals.some((goal) => "material" in goal)) {
      world.state.knowledge.things.push(...tools.map(sightingOf));
    }
    const [first, end] = spanOf(depth);
    world.fields.memory.paste(first, plan.cells.subarray(first, end));
    if (depth === depths[0]) Object.assign(delverOf(world), { cell: plan.start, at: footOf(plan.start) });
  }
  const [hour] = contract.goals.flatMap((goal) =>
    goal.do === "see" ? goal.terms.filter(({ of }) => of === "hour") : []
  );
  if (hour) world.state.tick = (hour.from! - 8) * DAY_TICKS / 24;
  const quarry = contract.goals.flatMap((goal) =>
    goal.do === "slay" && goal.put.length === 0 ? goal.creature : []
  );
  world.state.actors = world.state.actors.filter(({ kind }) =>
    isPeopled || world.bodies[kind].person || quarry.includes(kind)
  );
  for (const kind of ["lamp_oil", "lamp_oil"]) addItem(world, kind, null);
  openJob(world, contract.id);
  enact(world, deedsOfDealings(world, contract.advance), null);
  perceive(world);

  const run = new Run(world);
  const { view } = run;
  const pilot = new Pilot(view, { kind: "objective" }, { careful: true, leaves: new Set() });
  for (const until = view.tick + MOST_TICKS; view.tick < until;) {
    const next = pilot.next();
    if ("met" in next) {
      const told = view.factsAfter(0).findLast(({ kind }) => kind === "told")?.topic;
      return next.met ? null : `${next.say} (${view.objectives[0]?.goal.text ?? told})`;
    }
    const verdict = run.dispatch(next);
    if (isRefusal(verdict)) return `${next.verb} was refused: ${verdict}`;
    while (!view.ready && view.outcome === "alive") run.tick();
  }
  return `still at it: ${view.objectives[0].goal.text}`;
}
