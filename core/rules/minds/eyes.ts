/** What a creature makes of those whom it sees. */
import { type Cell, distance, isWithin } from "../../base/space.ts";
import type { CodedLaw } from "../../content/laws.ts";
import { seesActor } from "../../physics/light.ts";
import { lineBetween, lineIsClear } from "../../physics/rays.ts";
import { attest, witness } from "../../physics/witness.ts";
import { factOf } from "../../world/facts.ts";
import { causeOf, isMurky } from "../../world/matter.ts";
import { type Actor, DELVER, type Mood } from "../../world/state.ts";
import { suffers } from "../../world/tags.ts";
import { delverOf, eyeOf, type World } from "../../world/world.ts";
import {
  bears,
  habitNow,
  isLed,
  isLurking,
  isUnaware,
  isUnseen,
  preysOn,
  quarryOf,
  setMood,
} from "./moods.ts";

export const FLIGHT_TICKS = 30;
/** What is feared is feared from this near. */
const DREAD = 5;

/** Records that a creature acts by a law, and returns the fact. */
export const abide = (world: World, { cell, kind, mind }: Actor, law: CodedLaw, cause = mind.cause): number =>
  attest(world, { law, cell, to: kind, topic: kind, cause });

export function rouse(
  world: World,
  actor: Actor,
  mood: Mood,
  goal: Cell,
  law?: CodedLaw,
  cause?: number | null,
): void {
  const { mind, cell, kind: by } = actor;
  // It set out from where the delver could not see it, so the law is seen at work only when it arrives.
  const hasFollowed = mood === "hunting" &&
    factOf(world.state.facts, mind.cause)?.law === "hunters_follow_on";
  if (hasFollowed) abide(world, actor, "hunters_follow_on");
  const kind = mind.mood === "asleep" ? "woke" : "mood";
  const isNews = mind.mood !== mood && mind.mood !== "skulking";
  const fact = isNews ? witness(world, { kind, cell, by, topic: mood, law, cause }).id : mind.cause;
  setMood(world, actor, mood, goal, world.content.balance.patience_ticks, fact);
}

const isInRange = ({ bodies }: World, actor: Actor, other: Actor): boolean =>
  isWithin(actor.cell, other.cell, Math.max(1, bodies[actor.kind].sight));

/** Whether a creature makes out another: by light, by night sight, or from the next cell. */
export function notices(world: World, actor: Actor, other: Actor): boolean {
  if (!isInRange(world, actor, other) || isLurking(other)) return false;
  const { night_sight } = world.bodies[actor.kind];
  const away = distance(actor.cell, other.cell);
  if (away <= 1 && habitNow(world, actor, "track")) return true;
  const seesInTheDark = away <= night_sight && !suffers(world, actor, "blind") &&
    lineIsClear(world, eyeOf(world, actor), other.cell);
  if (seesInTheDark) return true;
  const isAtGrips = away <= 1 && actor.mind.mood === "hunting";
  return (isAtGrips || !isUnseen(world, other)) && seesActor(world, actor, other);
}

/** A guard cares for nothing beyond its range, unless it has been struck. */
export function cares(world: World, actor: Actor, cell: Cell): boolean {
  const guard = actor.mind.provoked ? undefined : habitNow(world, actor, "guard");
  return !guard || distance(cell, actor.mind.home) <= guard.range;
}

/** Each tick: lets a mood wear off, and keeps an eye on the quarry, or out for the delver. */
export function lookOut(world: World, actor: Actor): void {
  const { mind } = actor;
  if (world.state.tick >= mind.until && mind.mood !== "idle") wearOff(world, actor);
  if (isUnaware(actor) || isLurking(actor) || mind.mood === "fleeing") return;
  const delver = delverOf(world);
  const quarry = quarryOf(world, actor);
  if (quarry && quarry !== delver && notices(world, actor, quarry)) return watch(world, actor, quarry);
  const isWanted = isInRange(world, actor, delver) &&
    (quarry === delver && mind.provoked || preysOn(world, actor, delver)) && notices(world, actor, delver);
  if (isWanted) watch(world, actor, delver);
  else if (mind.mood === "hunting") loseSight(world, actor, quarry);
}

function wearOff(world: World, actor: Actor): void {
  const { mood } = actor.mind;
  if (mood === "asleep" || mood === "hunting" || mood === "lurking" && habitNow(world, actor, "ambush")) {
    return;
  }
  setMood(world, actor, "idle", null, 0, null);
}

const letPass = (world: World, actor: Actor): void =>
  setMood(world, actor, "idle", null, 0, abide(world, actor, "guards_keep_their_post"));

function watch(world: World, actor: Actor, quarry: Actor): void {
  const { mind } = actor;
  if (!cares(world, actor, quarry.cell)) {
    if (mind.mood === "hunting") letPass(world, actor);
    return;
  }
  if (mind.mood === "skulking" && mind.goal === quarry.cell) return;
  if (mind.quarry !== quarry.id) mind.provoked = false;
  if (quarry.kind === DELVER) {
    const isByLight = distance(actor.cell, quarry.cell) > Math.max(1, world.bodies[actor.kind].night_sight);
    const cause = mind.mood === "searching" ? mind.cause : undefined;
    rouse(world, actor, "hunting", quarry.cell, isByLight ? "light_betrays" : undefined, cause);
  } else setMood(world, actor, "hunting", quarry.cell, world.content.balance.patience_ticks, mind.cause);
  mind.quarry = quarry.id;
}

function loseSight(world: World, actor: Actor, quarry: Actor | undefined): void {
  const { matter, state } = world;
  const { mind, cell, kind } = actor;
  if (!quarry || notices(world, actor, quarry)) return setMood(world, actor, "idle", null, 0, null);
  if (!cares(world, actor, quarry.cell)) return letPass(world, actor);
  mind.mood = "searching";
  if (quarry.kind !== DELVER) return;
  const smoke = lineBetween(eyeOf(world, actor), quarry.cell).find((cell) => isMurky(matter, cell));
  if (smoke === undefined) return;
  const cause = causeOf(state, "gas", matter.gas[smoke]);
  mind.cause = attest(world, { law: "smoke_hides", cell, to: DELVER, by: kind, topic: kind, cause });
}

/** The nearest other within so many metres that passes a test. */
export function nearest(
  world: World,
  actor: Actor,
  metres: number,
  suits: (other: Actor) => boolean,
): Actor | undefined {
  let found: Actor | undefined;
  for (const other of world.state.actors) {
    if (!isWithin(other.cell, actor.cell, metres) || other === actor || other.hp <= 0 || !suits(other)) {
      continue;
    }
    found = other;
    metres = distance(other.cell, actor.cell) - 1;
  }
  return found;
}

/** Before each action: looks round for what it fears, and for prey that is nearer than its quarry. */
export function lookAbout(world: World, actor: Actor): void {
  const { mind } = actor;
  const { fears, prey, sight } = world.bodies[actor.kind];
  const dread = fears.length > 0 &&
    nearest(
      world,
      actor,
      DREAD,
      (other) => bears(world, other, fears) && !isUnaware(other) && notices(world, actor, other),
    );
  if (dread) {
    const draft = { law: "fear_routs", cell: actor.cell, by: dread.kind, to: actor.kind, topic: actor.kind };
    return setMood(world, actor, "fleeing", dread.cell, FLIGHT_TICKS, attest(world, draft));
  }
  if (mind.mood === "fleeing" || mind.mood === "skulking" || mind.provoked) return;
  if (prey.length === 1 && prey[0] === DELVER && !nearest(world, actor, Math.max(1, sight), isLed)) return;
  const metres = mind.mood === "hunting" ? distance(actor.cell, mind.goal!) - 1 : Math.max(1, sight);
  const isGame = (other: Actor): boolean =>
    other.kind !== DELVER && preysOn(world, actor, other) && cares(world, actor, other.cell) &&
    notices(world, actor, other);
  const game = nearest(world, actor, metres, isGame);
  if (game) setOn(world, actor, game, "hunters_take_prey");
}

/** Sets a creature on another, by a law that names them both. */
export function setOn(world: World, actor: Actor, quarry: Actor, law: CodedLaw, cause?: number | null): void {
  const draft = { law, cell: actor.cell, by: quarry.kind, to: actor.kind, topic: actor.kind, cause };
  setMood(world, actor, "hunting", quarry.cell, world.content.balance.patience_ticks, attest(world, draft));
  actor.mind.quarry = quarry.id;
}

/** A creature that is struck or shoved turns on whoever did it, or runs if it has nothing to turn with. */
export function provoke(world: World, actor: Actor, by: Actor, cause: number): void {
  const { mind } = actor;
  if (world.bodies[actor.kind].attacks.length === 0) {
    return setMood(world, actor, "fleeing", by.cell, FLIGHT_TICKS, cause);
  }
  if (mind.dam === by.id || by.mind.dam === actor.id) return;
  if (by.kind === DELVER || mind.quarry === by.id || actor.hp <= 0) {
    setMood(world, actor, "hunting", by.cell, world.content.balance.patience_ticks, cause);
  } else setOn(world, actor, by, "the_struck_turn", cause);
  mind.quarry = by.id;
  mind.provoked = true;
}
