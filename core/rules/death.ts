/** Phase 12, and the falls that can lead to it. Each death leaves one corpse and a chain of causes. */
import { depthOf, LAYER } from "../base/space.ts";
import { fallDamage } from "../physics/motion.ts";
import { witness } from "../physics/witness.ts";
import { record, tally, tallyKey } from "../world/facts.ts";
import { type Actor, DELVER, type Fact } from "../world/state.ts";
import { landingOf } from "../world/ways.ts";
import { addItem, type World } from "../world/world.ts";
import { type Deed, react, tagsAt } from "./deed.ts";
import { enact } from "./effects.ts";

export function land(world: World, actor: Actor, metres: number): void {
  const parties = { cell: actor.cell, by: actor, to: actor };
  const ground = tagsAt(world, actor.cell - LAYER);
  const amount = fallDamage(world, actor, metres);
  const hurt: Deed[] = amount ? [{ effect: { op: "hurt", amount }, ...parties, law: "falls_hurt" }] : [];
  enact(world, [...hurt, ...react(world, "lands", world.bodies[actor.kind].tags, ground, parties)], null);
}

export function buryDead(world: World): void {
  const { state } = world;
  for (const actor of state.actors) {
    if (actor.hp > 0) continue;
    const fact = witness(world, { kind: "died", cell: actor.cell, to: actor.kind, cause: actor.lastWound });
    if (actor.kind === DELVER) {
      actor.hp = 0;
      state.outcome = "died";
      continue;
    }
    state.actors = state.actors.filter((other) => other !== actor);
    const { remains } = world.bodies[actor.kind];
    if (remains) addItem(world, remains, landingOf(world.terrain, actor.cell));
    creditContracts(world, fact, tally(state, fact, actor.kind) + 1);
  }
}

function creditContracts({ state, content }: World, death: Fact, amount: number): void {
  const key = tallyKey("died", death.to!, depthOf(death.cell));
  for (const { id, hunt } of Object.values(content.contract)) {
    const counts = tallyKey("died", hunt.creature, hunt.depth) === key && amount <= hunt.count;
    if (!counts || state.ledger.contracts[id] !== "accepted") continue;
    record(state, { kind: "progress", cell: death.cell, topic: id, amount, cause: death.id, noticed: true });
  }
}
