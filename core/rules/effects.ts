/** The only code that carries out deeds. It stamps a fact for each, so no rule can act in silence. */
import { type Cell, FACES } from "../base/space.ts";
import { witness } from "../physics/witness.ts";
import { type FactDraft, tally } from "../world/facts.ts";
import { type Actor, DELVER, type Fact } from "../world/state.ts";
import { materialAt } from "../world/terrain.ts";
import { delverOf, setVoxel, type Situation, type World } from "../world/world.ts";
import type { Deed } from "./deed.ts";
import { isHunter } from "./senses.ts";

/** Carries out deeds in order. The first fact among them is the cause of the rest. */
export function enact(world: World, deeds: readonly Deed[], cause: number | null): void {
  let first: Fact | undefined;
  for (const deed of deeds) {
    const { effect, by, to } = deed;
    if (effect.op === "move") {
      to!.cell = deed.cell;
      to!.arrivesAt = to!.readyAt = world.state.tick + effect.amount;
    } else if (effect.op === "recover") {
      to!.windUp = null;
      to!.readyAt = world.state.tick + effect.amount;
    } else if (effect.op === "noise") {
      const draft = draftOf(deed, effect.op, first?.id ?? cause);
      world.noises.push({ source: by!, draft: { ...draft, amount: effect.amount, topic: effect.sound } });
    } else {
      const fact = witness(world, draftOf(deed, effect.op, first?.id ?? cause));
      apply(world, deed, fact);
      first ??= fact;
    }
  }
}

function draftOf(
  { effect, cell, by, to, item, law }: Deed,
  kind: Fact["kind"],
  cause: number | null,
): FactDraft {
  const amount = "amount" in effect ? effect.amount : 0;
  const topic = "topic" in effect ? effect.topic : null;
  return { kind, cell, law, cause, by: by?.kind, to: to?.kind, thing: item?.kind, amount, topic };
}

function apply(world: World, deed: Deed, fact: Fact): void {
  if (deed.to) applyToActor(world, deed, deed.to, fact);
  if (deed.item) applyToItem(world, deed);
  const { effect } = deed;
  const { ledger } = world.state;
  switch (effect.op) {
    case "open":
    case "close":
      return swing(world, deed.cell);
    case "copper":
      ledger.copper += effect.amount;
      return;
    case "standing":
      ledger.standing[effect.topic] = (ledger.standing[effect.topic] ?? 0) + effect.amount;
      return;
    case "accept":
    case "turn_in":
      ledger.contracts[effect.topic] = effect.op === "accept" ? "accepted" : "paid";
  }
}

function applyToActor(world: World, { effect, cell, by }: Deed, actor: Actor, fact: Fact): void {
  const { tick } = world.state;
  const { patience_ticks } = world.content.balance;
  const { mind } = actor;
  switch (effect.op) {
    case "hurt":
      actor.hp -= effect.amount;
      actor.lastWound = fact.id;
      if (by?.kind !== DELVER || actor === by) return;
      actor.mind = isHunter(world, actor)
        ? { ...mind, mood: "hunting", goal: by.cell, cause: fact.id, until: tick + patience_ticks }
        : { ...mind, mood: "idle", until: tick };
      return;
    case "heal":
      fact.amount = Math.min(effect.amount, world.bodies[actor.kind].hp - actor.hp);
      actor.hp += fact.amount;
      return;
    case "wind_up": {
      by!.windUp = { cell, landsAt: tick + effect.amount, fact: fact.id };
      // A longer action stops short, so that there is always time for one step out of the way.
      const delver = delverOf(world);
      if (actor === delver) delver.readyAt = Math.min(delver.readyAt, tick + world.bodies[DELVER].step_ticks);
      return;
    }
    case "feed":
    case "sleep":
      actor.mind = { ...mind, mood: effect.op === "feed" ? "eating" : "asleep", goal: null, cause: fact.id };
      actor.mind.until = tick + effect.amount;
      return;
    case "say":
      fact.amount = tally(world.state, fact, actor.kind) % world.bodies[actor.kind].says.length;
  }
}

function applyToItem(world: World, { effect, cell, item: given }: Deed): void {
  const item = given!;
  const { state } = world;
  switch (effect.op) {
    case "take":
      item.cell = null;
      break;
    case "place":
    case "throw":
      item.cell = cell;
      break;
    case "consume":
    case "shatter":
      state.items = state.items.filter((other) => other !== item);
      break;
    case "light":
    case "snuff":
      item.lit = effect.op === "light";
      break;
    case "refuel":
      item.fuel = Math.min(item.fuel + effect.amount, world.content.item[item.kind].fuel!);
      return;
    case "wield":
      state.ledger.wielded = item.id;
      return;
    default:
      return;
  }
  const carried = item.cell === null && state.items.includes(item);
  if (!carried && state.ledger.wielded === item.id) state.ledger.wielded = null;
  world.revision++;
}

/** The voxels of one door, double doors included. */
export function leavesOf({ terrain }: Situation, cell: Cell): Cell[] {
  const leaves = new Set([cell]);
  for (const leaf of leaves) {
    for (const face of FACES) if (terrain.cells[leaf + face] === terrain.cells[cell]) leaves.add(leaf + face);
  }
  return [...leaves];
}

function swing(world: World, cell: Cell): void {
  const { swings_to } = materialAt(world.terrain, cell)!;
  for (const leaf of leavesOf(world, cell)) setVoxel(world, leaf, swings_to!);
}
