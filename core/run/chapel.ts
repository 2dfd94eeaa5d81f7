/** Death in Story: the world goes back to the checkpoint, and the delver wakes in the chapel, in debt. */
import { type Cell, LAYER, SIDE, squaredDistance } from "../base/space.ts";
import { enact } from "../rules/effects.ts";
import { refit } from "../rules/learning.ts";
import { perilAt } from "../rules/parties.ts";
import { record } from "../world/facts.ts";
import { DELVER } from "../world/state.ts";
import { BLOCKS, FOOTING, has } from "../world/terrain.ts";
import { fits } from "../world/ways.ts";
import { actorIn, addActor, delverOf, packOf, type World } from "../world/world.ts";
import { writeChronicle } from "./chronicle.ts";
import { restore, type Snapshot } from "./snapshot.ts";
import { perceive } from "./tick.ts";

/** How far from the altar the delver may be laid, if all that is nearer is blocked or burning. */
const NAVE = 6;

export function raise(dead: World, checkpoint: Snapshot): World {
  const world = restore(dead.content, { ...checkpoint, state: structuredClone(checkpoint.state) });
  const { state } = world;
  const { hp, fee } = world.content.balance.chapel;
  const firstFact = state.nextFact;
  // Copper that paid off a debt since the checkpoint is back in the purse, so that debt is back too.
  state.ledger.debt += fee * (dead.state.raisings - state.raisings);
  // What was learnt is kept, so what was paid for it is owed.
  state.ledger.debt += dead.state.ledger.market.tuition - state.ledger.market.tuition;
  state.ledger.market.tuition = dead.state.ledger.market.tuition;
  state.raisings = dead.state.raisings + 1;
  state.eventCount = dead.state.eventCount + 1;
  state.asked = dead.state.asked;
  state.knowledge.laws = [...dead.state.knowledge.laws];
  for (const lore of ["kinds", "recipes", "misfits", "met"] as const) {
    Object.assign(state.knowledge, { [lore]: structuredClone(dead.state.knowledge[lore]) });
  }
  state.chronicle = structuredClone(dead.state.chronicle);
  state.continuation = null;
  for (const item of packOf(world)) {
    item.conditions = item.conditions.filter(({ id }) => world.content.condition[id].lasting);
  }

  const { id, cell: left } = delverOf(world);
  const cell = bierIn(world);
  addActor(world, DELVER, cell);
  const delver = state.actors[0] = { ...state.actors.pop()!, id, hp: Math.min(hp, world.bodies[DELVER].hp) };
  refit(world);
  world.queues.contacts.add(left - LAYER);
  const woken = record(state, { kind: "raised", cell, to: DELVER, amount: state.raisings, noticed: true });
  enact(world, [{ effect: { op: "debt", amount: fee }, cell, by: delver }], woken.id);
  perceive(world);
  writeChronicle(state, firstFact);
  return world;
}

/** The safe standing place nearest to the altar. Without any, the checkpoint's. */
function bierIn(world: World): Cell {
  const { terrain, content, state, bodies: { [DELVER]: { height } } } = world;
  const delver = delverOf(world);
  const altar = state.items.find(({ kind }) => content.item[kind].landmark === "chapel")?.cell ?? delver.cell;
  const steps = Array.from({ length: 2 * NAVE + 1 }, (_, index) => NAVE - index);
  return steps.flatMap((dy) => steps.map((dx) => altar + dy * SIDE + dx))
    .sort((a, b) => squaredDistance(a, altar) - squaredDistance(b, altar))
    .find((cell) =>
      fits(terrain, cell, height, BLOCKS) && has(terrain, cell - LAYER, FOOTING) &&
      !actorIn(world, cell, height, delver) && perilAt(world, delver, cell) === null
    ) ?? delver.cell;
}
