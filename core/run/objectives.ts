/** The contracts as the View shows them, and where each in hand would have the delver go. */
import { type Cell, depthOf, distance } from "../base/space.ts";
import { type Goal, sizeOf } from "../content/contracts.ts";
import type { Def } from "../content/schema.ts";
import { type ContractStatus, giversOf, offersFrom, statusOf } from "../rules/contracts/offers.ts";
import { isLed } from "../rules/minds/moods.ts";
import { SECOND } from "../world/clock.ts";
import { delverOf, type World } from "../world/world.ts";

export interface ContractView {
  def: Def<"contract">;
  status: ContractStatus;
  /** Of one in hand: how many goals are behind it, how much of the next is done, and its last day. */
  stage: number;
  progress: number;
  due: number | null;
}

/** The next thing to do for a contract in hand. */
export interface Objective {
  contract: Def<"contract">;
  goal: Goal;
  /** Null until the delver has been to the goal's floor, and for what may be anywhere on it. */
  cell: Cell | null;
  progress: number;
  of: number;
  secondsLeft: number | null;
  /** Whoever is following the delver for it. A companion calls out, and so is never lost. */
  companion: { kind: string; cell: Cell } | null;
}

export function contractsOf(world: World): ContractView[] {
  const { content, state: { ledger } } = world;
  const taken = Object.keys(ledger.contracts).sort().map((id): ContractView => {
    const [def, { stage = 0, progress = 0, due = null } = {}] = [content.contract[id], ledger.jobs[id]];
    return { def, status: statusOf(world, def), stage, progress, due };
  });
  const offered = giversOf(content).flatMap((giver) => offersFrom(world, giver))
    .map((def): ContractView => ({ def, status: "offered", stage: 0, progress: 0, due: null }));
  return [...taken, ...offered];
}

/** The most pressing first: what is on the clock, then whoever is being led, then the nearest. */
export function objectivesOf(world: World): Objective[] {
  const { content, state: { ledger, tick, actors } } = world;
  const here = delverOf(world).cell;
  const rankOf = ({ goal, cell, secondsLeft, companion }: Objective): number =>
    secondsLeft !== null
      ? -2
      : companion
      ? -1
      : Math.abs(goal.depth - depthOf(here)) * 200 + (cell === null ? 100 : distance(cell, here));
  return Object.keys(ledger.jobs).sort().flatMap((id): Objective[] => {
    const [contract, { stage, sites, progress, until, companion }] = [content.contract[id], ledger.jobs[id]];
    if (statusOf(world, contract) !== "accepted") return [];
    const goal = contract.goals[stage];
    const led = companion && actors.find((actor) => actor.id === companion.id && isLed(actor));
    return [{
      ...{ contract, goal, progress, of: sizeOf(goal), cell: sites[stage]?.cell ?? null },
      secondsLeft: until === null ? null : Math.ceil((until - tick) / SECOND),
      companion: led ? { kind: led.kind, cell: led.cell } : null,
    }];
  }).sort((a, b) => rankOf(a) - rankOf(b));
}
