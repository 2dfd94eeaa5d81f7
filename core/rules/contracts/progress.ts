/** Judges the contracts in hand by what has happened and how things lie, so any means that the laws allow will do. */
import { type Cell, depthOf, isWithin, LAYER, STRIDE } from "../../base/space.ts";
import { type Goal, LED, sizeOf } from "../../content/contracts.ts";
import type { Def } from "../../content/schema.ts";
import { carriedLight } from "../../physics/light.ts";
import { lineIsClear } from "../../physics/rays.ts";
import { dayOf, SECOND } from "../../world/clock.ts";
import { factsFrom, record } from "../../world/facts.ts";
import { SLOT_BITS } from "../../world/matter.ts";
import type { Actor, Fact, Job } from "../../world/state.ts";
import { BLOCKS, has, materialAt } from "../../world/terrain.ts";
import { delverOf, eyeOf, FOR_EVER, type World } from "../../world/world.ts";
import { isCued } from "../cues.ts";
import type { Deed } from "../deed.ts";
import { enact } from "../effects/enact.ts";
import { isLed } from "../minds/moods.ts";
import { allMet, deedsOfDealings } from "../terms.ts";
import { deedsOfFailure } from "./dealing.ts";
import { AT_SITE, goodsFor } from "./goods.ts";
import { dismiss } from "./jobs.ts";
import { statusOf } from "./offers.ts";
import { callUp, setOut, slainOf } from "./siting.ts";

type Contract = Def<"contract">;

/** A companion who is this near to a place has been brought there. */
const ARRIVED = 4;

export function pursueContracts(world: World, firstFact: number): void {
  const { state, content } = world;
  const ids = Object.keys(state.ledger.jobs).sort();
  if (ids.length === 0 || state.outcome !== "alive") return;
  const facts = factsFrom(state, firstFact);
  for (const id of ids) {
    const [contract, job] = [content.contract[id], state.ledger.jobs[id]];
    if (job.stage >= contract.goals.length) continue;
    prepare(world, contract, job);
    const lapse = lapseOf(world, contract, job, facts);
    if (lapse) enact(world, deedsOfFailure(world, contract), tell(world, lapse));
    else advance(world, contract, job, facts);
  }
}

const tell = (world: World, topic: string): number =>
  record(world.state, { kind: "told", cell: delverOf(world).cell, topic, noticed: true }).id;

const companionOf = ({ state }: World, job: Job): Actor | undefined =>
  state.actors.find(({ id }) => id === job.companion?.id);

/** Sets out the goals of the delver's floor, starts the clock, and keeps the companion in hand. */
function prepare(world: World, contract: Contract, job: Job): void {
  const { goals } = contract;
  const { state } = world;
  const here = delverOf(world).cell;
  // A run may go on under content in which the contract has more goals.
  job.sites = goals.map((_, index) => job.sites[index] ?? null);
  goals.forEach((goal, index) => {
    if (job.sites[index] || goal.at && goal.depth !== depthOf(here)) return;
    const { cell } = job.sites[index] = setOut(world, goal);
    if (index === 0 && contract.type === "rescue") job.companion = callUp(world, contract, cell ?? here);
  });
  const { within } = goals[job.stage];
  if (within && (job.stage > 0 || job.sites[0])) job.until ??= state.tick + within * SECOND;
  if (!contract.companion || job.stage > goals.findLastIndex((goal) => goal.do === "lead")) return;
  const joins = job.stage > 0 || contract.type !== "rescue" && depthOf(here) >= goals[0].depth - 1;
  if (joins) job.companion ??= callUp(world, contract, here);
  const companion = companionOf(world, job);
  if (!companion) return;
  job.companion!.cell = companion.cell;
  if (job.stage < goals.findIndex((goal) => goal.do === "lead") || isLed(companion)) return;
  companion.conditions.push({ id: LED, since: state.tick, until: FOR_EVER, cause: null });
}

/** Why a contract can no longer be done, if it cannot. */
function lapseOf(world: World, contract: Contract, job: Job, facts: readonly Fact[]): string | undefined {
  const { state: { tick }, terrain, bodies } = world;
  const breach = contract.breaches.find(({ cue }) => facts.some((fact) => isCued(world, cue, fact)));
  if (breach) return breach.says;
  if (job.companion && !companionOf(world, job)) return `${bodies[contract.companion!].name} is dead.`;
  const cell = job.sites[job.stage]?.cell ?? null;
  if (contract.goals[job.stage].do === "mend" && cell !== null && !has(terrain, cell, BLOCKS)) {
    return "There is nothing left to mend.";
  }
  const isLate = job.due !== null && dayOf(tick) > job.due || job.until !== null && tick >= job.until;
  if (isLate && statusOf(world, contract) === "accepted") return "The time has run out.";
}

function advance(world: World, contract: Contract, job: Job, facts: readonly Fact[]): void {
  const { state } = world;
  const goal = contract.goals[job.stage];
  const before = job.progress;
  job.progress = Math.min(sizeOf(goal), measure(world, goal, job, facts));
  if (job.progress <= before) return;
  const delver = delverOf(world);
  const draft = { cell: delver.cell, topic: contract.id, noticed: true };
  if ("count" in goal && goal.count > 1) record(state, { ...draft, kind: "progress", amount: job.progress });
  if (job.progress < sizeOf(goal)) return;
  const goods = goal.do === "leave" ? goodsFor(world, goal, job.sites[job.stage]!.cell!) : [];
  enact(
    world,
    goods.map((item): Deed => ({ effect: { op: "hand_over" }, cell: delver.cell, by: delver, item })),
    null,
  );
  if (goal.done) tell(world, goal.done);
  const isLast = job.stage === contract.goals.length - 1;
  record(state, { ...draft, kind: isLast ? "fulfilled" : "next_goal", amount: job.stage + 1 });
  // What is to be brought back can still be lost on the way.
  if (goal.do === "bring") return;
  if (isLast) enact(world, deedsOfDealings(world, contract.aftermath), null);
  Object.assign(job, { stage: job.stage + 1, progress: 0, until: null });
  if (!contract.goals.slice(job.stage).some((next) => next.do === "lead")) dismiss(world, contract.id);
}

/** How much of a goal is done. */
function measure(world: World, goal: Goal, job: Job, facts: readonly Fact[]): number {
  const { terrain, state } = world;
  const site = job.sites[job.stage];
  if (goal.do === "bring") return goodsFor(world, goal).length;
  if (goal.do === "slay") return site ? slainOf(world, goal.creature, goal.depth) - site.slain : 0;
  if (goal.do === "witness") {
    return Number(facts.some((fact) => fact.noticed && isCued(world, goal.cue, fact)));
  }
  const cell = site?.cell ?? null;
  if (cell === null) return 0;
  switch (goal.do) {
    case "leave":
      return goodsFor(world, goal, cell).length;
    case "fill":
      return Number(isWetWith(world, cell, goal.substance));
    case "lead":
      return Number(job.companion !== null && isWithin(job.companion.cell, cell, ARRIVED));
    case "mend":
      return Number(!materialAt(terrain, cell)!.tags.includes("broken"));
    case "wreck":
      return Number(materialAt(terrain, cell)!.id !== goal.material);
    case "see": {
      const delver = delverOf(world);
      const isKept = isWithin(delver.cell, cell, AT_SITE) &&
        (isWithin(delver.cell, cell, 1) || lineIsClear(world, eyeOf(world, delver), cell)) &&
        allMet(world, goal.terms) &&
        !(goal.dark && carriedLight(world));
      return job.progress + Number(isKept && (!goal.seconds || state.tick % SECOND === 0));
    }
  }
}

function isWetWith({ matter }: World, site: Cell, liquid: string): boolean {
  return [0, ...STRIDE].flatMap((stride) => [site + stride, site + stride - LAYER]).some((cell) =>
    [matter.liquid[cell], matter.film[cell]].some((byte) => matter.liquids[byte >> SLOT_BITS]?.id === liquid)
  );
}
