/** The opening and closing of the record of a contract in hand. */
import { dayOf } from "../../world/clock.ts";
import type { World } from "../../world/world.ts";

export function openJob({ state, content }: World, id: string): void {
  const { days, goals } = content.contract[id];
  const due = days ? dayOf(state.tick) + days - 1 : null;
  state.ledger.contracts[id] = "accepted";
  state.ledger.jobs[id] = {
    due,
    stage: 0,
    progress: 0,
    until: null,
    sites: goals.map(() => null),
    companion: null,
  };
}

export function closeJob(world: World, id: string, status: "paid" | "failed"): void {
  const { contracts, jobs } = world.state.ledger;
  dismiss(world, id);
  contracts[id] = status;
  delete jobs[id];
}

/** A companion who is no longer in the delver's charge goes off alone. */
export function dismiss(world: World, id: string): void {
  const { state } = world;
  const job = state.ledger.jobs[id];
  const gone = job.companion?.id;
  if (gone === undefined) return;
  state.actors = state.actors.filter((actor) => actor.id !== gone);
  state.knowledge.inSight = state.knowledge.inSight.filter((seen) => seen !== gone);
  job.companion = null;
  world.revision++;
}
