import { seesCell } from "../../physics/light.ts";
import { relocate } from "../../physics/motion.ts";
import { witness } from "../../physics/witness.ts";
import { chainTo } from "../../world/facts.ts";
import { type Actor, DELVER, type Fact } from "../../world/state.ts";
import { suffers } from "../../world/tags.ts";
import { landingOf } from "../../world/ways.ts";
import { delverOf, packOf, vacate, type World } from "../../world/world.ts";
import type { Deed } from "../deed.ts";
import { FLIGHT_TICKS, provoke } from "../minds/eyes.ts";
import { isHunter, isLurking, isMarked, isUnaware, setMood } from "../minds/moods.ts";
import { leavePrint } from "../minds/scent.ts";

export function moveActor(
  world: World,
  { cell, to, by, law }: Deed,
  ticks: number,
  cause: number | null,
): void {
  const { state } = world;
  const actor = to!;
  relocate(world, actor, cell);
  actor.arrivesAt = actor.readyAt = state.tick + ticks;
  actor.impetus = law !== undefined || by !== undefined && by !== actor ? cause : null;
  leavePrint(world, actor);
}

/** Marks the cells of an attack. A longer action of the delver's stops short, so that there is time to leave them. */
export function windUp(world: World, { effect, cell, by }: Deed, fact: number): void {
  if (effect.op !== "wind_up") return;
  const { slot, cells, amount } = effect;
  const { tick } = world.state;
  const delver = delverOf(world);
  by!.windUp = { slot, cell, cells, landsAt: tick + amount, fact };
  by!.mind.waits[slot] = tick + amount + world.bodies[by!.kind].attacks[slot].cooldown;
  if (!isMarked(world, by!, delver)) return;
  delver.readyAt = Math.min(delver.readyAt, tick + world.bodies[DELVER].step_ticks);
  breakOff(world, fact);
}

export function applyToActor(
  world: World,
  deed: Deed,
  actor: Actor,
  cause: number,
  fact: Fact | undefined,
): void {
  const { effect, cell, by, source } = deed;
  const { tick, facts } = world.state;
  const { patience_ticks } = world.content.balance;
  switch (effect.op) {
    case "hurt":
      return wound(world, deed, actor, effect.amount, cause);
    case "heal":
      fact!.amount = Math.min(effect.amount, world.bodies[actor.kind].hp - actor.hp);
      actor.hp += fact!.amount;
      return;
    case "feed":
    case "sleep":
      return setMood(world, actor, effect.op === "feed" ? "eating" : "asleep", null, effect.amount, cause);
    case "lull":
      return setMood(world, actor, "asleep", null, 0, cause);
    case "afflict":
      if (suffers(world, actor, "keen")) world.state.knowledge.quietUntil = 0;
      if (suffers(world, actor, "stunned")) actor.windUp = null;
      return;
    case "shove":
      actor.braced = true;
      return provoke(world, actor, by!, cause);
    case "slip":
    case "topple":
      Object.assign(actor, { stance: "prone", windUp: null, braced: true, impetus: cause });
      actor.readyAt = Math.max(actor.readyAt, tick + world.content.balance.stagger_ticks);
      return;
    case "stance":
      vacate(world, actor);
      actor.stance = effect.topic;
      world.revision++;
      return;
    case "gasp":
      actor.lastGasp = cause;
      // One is given back each tick, so breath returns as fast as it went.
      actor.airless = Math.min(actor.airless + 2, world.bodies[actor.kind].breath + 1);
      return;
    case "snuff":
      if (!deed.item) packOf(world).forEach((item) => item.lit = false);
      return;
    case "lure": {
      // It follows the scent, or the sound, to where that began.
      const origin = chainTo(facts, deed.cause ?? null).findLast(({ law }) =>
        !law || world.content.law[law].reaction
      );
      return setMood(
        world,
        actor,
        "searching",
        landingOf(world.terrain, origin?.cell ?? cell),
        patience_ticks,
        cause,
      );
    }
    case "scare":
      actor.windUp = null;
      return setMood(world, actor, "fleeing", source?.cell ?? cell, FLIGHT_TICKS, cause);
    case "reveal":
      return setMood(world, actor, "searching", actor.cell, patience_ticks, cause);
  }
}

/** Ends the delver's long action, if there is one, with nothing done. */
function breakOff(world: World, cause: number): void {
  const { state } = world;
  const delver = delverOf(world);
  if (!state.task) return;
  state.task = null;
  delver.readyAt = state.tick + 1;
  witness(world, { kind: "broke_off", cell: delver.cell, by: DELVER, cause });
}

function wound(
  world: World,
  { by, law, cell, source }: Deed,
  actor: Actor,
  amount: number,
  fact: number,
): void {
  actor.hp -= amount;
  actor.lastWound = fact;
  // The dead hold nothing down, and carry no current.
  if (actor.hp <= 0) relocate(world, actor, actor.cell);
  if (source && law) warnOnlookers(world, actor, law, fact);
  if (actor.kind === DELVER) return by ? undefined : breakOff(world, fact);
  if (by && by !== actor) return provoke(world, actor, by, fact);
  // A keeper only steps out of harm, and not even that while it has someone to kill.
  const { keeper, step_ticks } = world.bodies[actor.kind];
  if (by ? isUnaware(actor) || isLurking(actor) : !keeper || actor.mind.quarry === null) {
    setMood(world, actor, "fleeing", cell, keeper ? step_ticks + 1 : FLIGHT_TICKS, fact);
  }
}

/** Creatures keep clear of what they have seen hurt another. */
function warnOnlookers(world: World, victim: Actor, law: string, cause: number): void {
  for (const other of world.state.actors) {
    const { mind } = other;
    if (other === victim || mind.wary.includes(law) || !isHunter(world, other) || mind.mood === "asleep") {
      continue;
    }
    if (!seesCell(world, other, victim.cell)) continue;
    mind.wary.push(law);
    witness(world, {
      kind: "react",
      law: "creatures_learn",
      cell: other.cell,
      to: other.kind,
      topic: other.kind,
      cause,
    });
  }
}
