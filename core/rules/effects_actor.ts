import { type Cell } from "../base/space.ts";
import { seesCell } from "../physics/light.ts";
import { relocate } from "../physics/motion.ts";
import { witness } from "../physics/witness.ts";
import { chainTo, tally } from "../world/facts.ts";
import { type Actor, DELVER, type Fact, type Mood } from "../world/state.ts";
import { suffers } from "../world/tags.ts";
import { landingOf } from "../world/ways.ts";
import { delverOf, packOf, vacate, type World } from "../world/world.ts";
import type { Deed } from "./deed.ts";
import { isHunter } from "./moods.ts";

const TRAIL_LENGTH = 120;
const FLIGHT_TICKS = 30;

export function moveActor(
  world: World,
  { cell, to, by, law }: Deed,
  ticks: number,
  cause: number | null,
): void {
  const { state, matter } = world;
  const actor = to!;
  relocate(world, actor, cell);
  actor.arrivesAt = actor.readyAt = state.tick + ticks;
  actor.impetus = law !== undefined || by !== undefined && by !== actor ? cause : null;
  if (actor.kind !== DELVER) return;
  if (state.trail.push({ cell, tick: state.tick, wet: matter.depth[cell] > 0 }) > TRAIL_LENGTH) {
    state.trail.shift();
  }
}

function setMood(
  world: World,
  actor: Actor,
  mood: Mood,
  goal: Cell | null,
  ticks: number,
  cause: number,
): void {
  if (actor.mind.mood === "lurking") world.revision++;
  actor.mind = { ...actor.mind, mood, goal, cause, until: world.state.tick + ticks };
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
  const delver = delverOf(world);
  switch (effect.op) {
    case "hurt":
      return wound(world, deed, actor, effect.amount, cause);
    case "heal":
      fact!.amount = Math.min(effect.amount, world.bodies[actor.kind].hp - actor.hp);
      actor.hp += fact!.amount;
      return;
    case "wind_up":
      by!.windUp = { cell, landsAt: tick + effect.amount, fact: cause };
      if (actor !== delver) return;
      // A longer action stops short, so that there is always time for one step out of the way.
      delver.readyAt = Math.min(delver.readyAt, tick + world.bodies[DELVER].step_ticks);
      breakOff(world, cause);
      return;
    case "feed":
    case "sleep":
      return setMood(world, actor, effect.op === "feed" ? "eating" : "asleep", null, effect.amount, cause);
    case "lull":
      return setMood(world, actor, "asleep", null, 0, cause);
    case "say":
      fact!.amount = tally(world.state, fact!, actor.kind) % world.bodies[actor.kind].says.length;
      return;
    case "afflict":
      if (suffers(world, actor, "keen")) world.state.knowledge.quietUntil = 0;
      if (suffers(world, actor, "stunned")) actor.windUp = null;
      return;
    case "shove":
      actor.braced = true;
      return setMood(
        world,
        actor,
        isHunter(world, actor) ? "hunting" : "idle",
        by!.cell,
        patience_ticks,
        cause,
      );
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
  if (by?.kind === DELVER) {
    setMood(
      world,
      actor,
      isHunter(world, actor) ? "hunting" : "idle",
      by.cell,
      world.content.balance.patience_ticks,
      fact,
    );
  } else if (!by) setMood(world, actor, "fleeing", cell, FLIGHT_TICKS, fact);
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
