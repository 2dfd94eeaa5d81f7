/** Death in Story: the world goes back to the checkpoint, and the delver wakes in the chapel, in debt. */
import { LAYER } from "../base/space.ts";
import { bind } from "../rules/deed.ts";
import { enact } from "../rules/effects/enact.ts";
import { refit } from "../rules/learning.ts";
import { billFor } from "../rules/market/debt.ts";
import { standingPlaceBy } from "../rules/town/landmarks.ts";
import { record } from "../world/facts.ts";
import { DELVER } from "../world/state.ts";
import { addActor, delverOf, packOf, type World } from "../world/world.ts";
import { writeChronicle } from "./chronicle.ts";
import { restore, type Snapshot } from "./snapshot.ts";
import { perceive } from "./tick.ts";

export function raise(dead: World, checkpoint: Snapshot): World {
  const world = restore(dead.content, { ...checkpoint, state: structuredClone(checkpoint.state) });
  const { state } = world;
  const { hp, fee } = world.content.balance.chapel;
  const firstFact = state.nextFact;
  // Copper that paid off a debt since the checkpoint is back in the purse, so that debt is back too.
  state.ledger.debt += fee * (dead.state.raisings - state.raisings);
  const tuition = dead.state.ledger.market.tuition - state.ledger.market.tuition;
  state.ledger.market.tuition += tuition;
  state.raisings = dead.state.raisings + 1;
  state.eventCount = dead.state.eventCount + 1;
  state.asked = dead.state.asked;
  state.knowledge.laws = [...dead.state.knowledge.laws];
  for (const lore of ["kinds", "recipes", "misfits", "met"] as const) {
    Object.assign(state.knowledge, { [lore]: structuredClone(dead.state.knowledge[lore]) });
  }
  // The words of a hymn are kept, as an heir keeps them. Its tune is on a stone, which is as it was.
  state.knowledge.hymnal.translated = [...dead.state.knowledge.hymnal.translated];
  state.chronicle = structuredClone(dead.state.chronicle);
  state.continuation = null;
  for (const item of packOf(world)) {
    item.conditions = item.conditions.filter(({ id }) => world.content.condition[id].lasting);
  }

  const { id, cell: left } = delverOf(world);
  const cell = standingPlaceBy(world, "chapel");
  addActor(world, DELVER, cell);
  const delver = state.actors[0] = { ...state.actors.pop()!, id, hp: Math.min(hp, world.bodies[DELVER].hp) };
  refit(world);
  world.queues.contacts.add(left - LAYER);
  const woken = record(state, { kind: "raised", cell, to: DELVER, amount: state.raisings, noticed: true });
  enact(
    world,
    bind([{ op: "debt", amount: fee }, ...billFor(world, tuition)], { cell, by: delver }),
    woken.id,
  );
  perceive(world);
  writeChronicle(state, firstFact);
  return world;
}
