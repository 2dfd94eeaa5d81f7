/** What state a creature is in, and what it makes of others, as far as the other rules need to know. */
import { type Cell, isWithin, LAYER } from "../../base/space.ts";
import { LED } from "../../content/contracts.ts";
import { type Gate, type Habit, type HabitOf, habitOf } from "../../content/creatures.ts";
import { type Actor, DELVER, type Mood } from "../../world/state.ts";
import { suffers, tagsOfActor } from "../../world/tags.ts";
import { delverOf, heightOf, type Situation, type World } from "../../world/world.ts";

/** Kin within this many metres are company. */
const COMPANY = 6;

export const isHunter = ({ bodies }: Pick<Situation, "bodies">, actor: Actor): boolean =>
  habitOf(bodies[actor.kind], "hunt") !== undefined;

export const isUnaware = ({ mind }: Actor): boolean => mind.mood === "asleep" || mind.mood === "eating";

/** Staggered, choking, blind or down: in no state to answer a blow. */
export const isHelpless = (situation: Pick<Situation, "content">, actor: Actor): boolean =>
  actor.stance === "prone" || actor.fall !== null || suffers(situation, actor, "helpless");

/** Whoever follows the delver is hunted as the delver is. */
export const isLed = ({ conditions }: Actor): boolean => conditions.some(({ id }) => id === LED);

export const isLurking = ({ mind }: Actor): boolean => mind.mood === "lurking";

/** What is unseen by nature shows while anything clings to it or ails it. */
export const isUnseen = (situation: Pick<Situation, "content" | "bodies">, actor: Actor): boolean =>
  actor.conditions.length > 0
    ? suffers(situation, actor, "unseen")
    : situation.bodies[actor.kind].tags.includes("unseen");

/** Whether a blow from another would come as a surprise. */
export function isUnawareOf(
  situation: Pick<Situation, "content" | "bodies">,
  actor: Actor,
  by: Actor,
): boolean {
  const { mood, provoked } = actor.mind;
  if (isUnaware(actor)) return true;
  if (provoked || mood !== "idle" && mood !== "searching") return false;
  const { sight, person } = situation.bodies[actor.kind];
  return !person && (isUnseen(situation, by) || sight === 0 && mood === "idle");
}

/** The others of its kind near a creature. */
export const kinOf = ({ state }: Situation, actor: Actor): Actor[] =>
  state.actors.filter((other) =>
    other.kind === actor.kind && other !== actor && isWithin(other.cell, actor.cell, COMPANY)
  );

export function passes(situation: Situation, actor: Actor, gate: Gate): boolean {
  if (gate.while.length + gate.unless.length === 0) return true;
  const tags = tagsOfActor(situation, actor);
  const holds = (tag: string): boolean =>
    tag === "alone" ? kinOf(situation, actor).length === 0 : tags.includes(tag);
  return gate.while.every(holds) && !gate.unless.some(holds);
}

/** The first habit of a kind that holds now. */
export function habitNow<Name extends Habit["do"]>(
  situation: Situation,
  actor: Actor,
  name: Name,
): HabitOf<Name> | undefined {
  const { habits } = situation.bodies[actor.kind];
  for (let index = 0; index < habits.length; index++) {
    const habit = habits[index];
    if (habit.do === name && passes(situation, actor, habit)) return habit as HabitOf<Name>;
  }
}

export const bears = (situation: Situation, actor: Actor, tags: readonly string[]): boolean =>
  tags.length > 0 && tagsOfActor(situation, actor).some((tag) => tags.includes(tag));

/** Its own kind, its brood, its dam and whom it follows. */
export function isFriend(situation: Situation, actor: Actor, other: Actor): boolean {
  return actor.kind === other.kind || actor.mind.dam === other.id || other.mind.dam === actor.id ||
    bears(situation, other, habitNow(situation, actor, "follow")?.whom ?? []);
}

export function preysOn(situation: Situation, actor: Actor, other: Actor): boolean {
  const { prey, spares } = situation.bodies[actor.kind];
  const isPrey = prey.includes(DELVER) && (other.kind === DELVER || isLed(other)) ||
    bears(situation, other, prey);
  return isPrey && habitNow(situation, actor, "hunt") !== undefined && !bears(situation, other, spares) &&
    !isFriend(situation, actor, other);
}

/** Whether a creature's wind-up has marked any part of a body, where that is or would be. */
export function isMarked(
  situation: Pick<Situation, "bodies">,
  { windUp }: Actor,
  body: Actor,
  feet = body.cell,
): boolean {
  return windUp !== null &&
    (windUp.cells.includes(feet) || heightOf(situation, body) > 1 && windUp.cells.includes(feet + LAYER));
}

/** Whether a creature is after the delver, or would be if it noticed. */
export function isThreat(situation: Situation, actor: Actor): boolean {
  const delver = delverOf(situation);
  return actor.mind.quarry === delver.id || isMarked(situation, actor, delver) ||
    preysOn(situation, actor, delver);
}

export const quarryOf = ({ state }: Situation, { mind }: Actor): Actor | undefined =>
  mind.quarry === null ? undefined : state.actors.find(({ id, hp }) => id === mind.quarry && hp > 0);

export function setMood(
  world: World,
  { mind }: Actor,
  mood: Mood,
  goal: Cell | null,
  ticks: number,
  cause: number | null,
): void {
  // What it passes for comes or goes.
  if (mind.mood === "lurking" || mood === "lurking") world.revision++;
  mind.mood = mood;
  mind.goal = goal;
  mind.cause = cause;
  mind.until = world.state.tick + ticks;
  if (mood === "hunting" || mood === "searching" || mood === "skulking") return;
  mind.quarry = null;
  mind.provoked = false;
}
