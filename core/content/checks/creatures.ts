/** Whether a creature's parts fit each other, so that the rules can run it and each part does something. */
import { CREATURE_CONDITIONS } from "../creature_ops.ts";
import { type Attack, type Gate, type Habit, habitOf } from "../creatures.ts";
import type { Content, Def } from "../schema.ts";
import { isPassing, tagsOfCreature } from "../tags.ts";
import type { KeyPath } from "../toml.ts";
import type { Problem, Problems } from "./problems.ts";

type Creature = Def<"creature">;

export function* checkCreatures(content: Content): Problems {
  for (const id of CREATURE_CONDITIONS) if (!content.condition[id]) yield [["condition", id], "is missing"];
  for (const creature of Object.values(content.creature)) {
    const problems = [
      ...ofBody(content, creature),
      ...ofHabits(content, creature),
      ...ofAttacks(content, creature),
    ];
    yield* problems.map(([path, problem]): Problem => [["creature", creature.id, ...path], problem]);
  }
}

const canGo = ({ moves }: Creature): boolean => moves.walk || moves.swim || moves.fly || moves.cling;

function* ofBody(content: Content, def: Creature): Problems {
  const { id, moves, hide } = def;
  if (id === "delver" || content.townsperson[id]) yield [[], "this id is taken"];
  if (!canGo(def) && (moves.squeeze || moves.open)) yield [["moves"], "needs a way to get about"];
  if (moves.climb && !moves.walk) yield [["moves"], "only a walker climbs"];
  if (moves.fly && moves.cling) yield [["moves"], "a flier has no need to cling"];
  if (def.night_sight > def.sight) yield [["night_sight"], "cannot be more than `sight`"];
  if (def.disguise && !habitOf(def, "ambush")) yield [["disguise"], "needs the habit `ambush`"];
  if (!habitOf(def, "hunt") && (def.prey.join() !== "delver" || def.spares.length > 0)) {
    yield [[def.spares.length > 0 ? "spares" : "prey"], "changes nothing without the habit `hunt`"];
  }
  if (def.fears.length > 0 && !canGo(def)) yield [["fears"], "changes nothing in what cannot run"];
  for (const [index, layer] of hide.entries()) yield* ofGate(content, def, layer, ["hide", index]);
}

function* ofGate(content: Content, def: Creature, gate: Gate, path: KeyPath): Problems {
  for (const key of ["while", "unless"] as const) {
    const index = gate[key].findIndex((tag) => !isPassing(content, tag));
    if (index < 0) continue;
    const has = tagsOfCreature(content, def).includes(gate[key][index]) ? "always" : "never";
    yield [[...path, key, index], `changes nothing: the creature ${has} has the tag "${gate[key][index]}"`];
  }
  if (gate.while.some((tag) => gate.unless.includes(tag))) {
    yield [[...path, "unless"], "rules out its own `while`"];
  }
}

const NEED_HUNT: readonly Habit["do"][] = ["track", "guard", "pack"];
/** These are about a quarry, and only a creature with an attack ever has one. */
const NEED_ATTACK: readonly Habit["do"][] = ["hunt", "call", "keep_away", "flee"];
const STAY_PUT: readonly Habit["do"][] = ["hunt", "guard", "ambush", "call", "tend", "forage"];

function* ofHabits(content: Content, def: Creature): Problems {
  const shapeOf = (habit: Habit): string =>
    JSON.stringify(habit, (_, value) => typeof value === "number" ? 0 : value);
  for (const [index, habit] of def.habits.entries()) {
    const path = ["habits", index];
    const needsHunt = NEED_HUNT.includes(habit.do) || habit.do === "ambush" && habit.range > 0;
    if (NEED_ATTACK.includes(habit.do) && def.attacks.length === 0) {
      yield [path, "changes nothing without an attack"];
    }
    if (needsHunt && !habitOf(def, "hunt")) yield [path, "changes nothing without the habit `hunt`"];
    if (!STAY_PUT.includes(habit.do) && !canGo(def)) yield [path, "changes nothing in what cannot move"];
    if (habit.do === "hunt" && habit.urge) {
      yield [[...path, "urge"], "changes nothing; give the other habits theirs"];
    }
    if (def.habits.slice(0, index).map(shapeOf).includes(shapeOf(habit))) {
      yield [path, "repeats an earlier habit"];
    }
    yield* ofGate(content, def, habit, path);
    if (habit.do !== "tend") continue;
    const { when, meets = [] } = content.law[habit.law].reaction ?? {};
    const lacking = meets.find((tag) =>
      !tagsOfCreature(content, def).includes(tag) && !isPassing(content, tag)
    );
    if (when !== "tends") yield [[...path, "law"], 'must be a reaction with `when = "tends"`'];
    else if (lacking) {
      yield [[...path, "law"], `changes nothing: the creature never has the tag "${lacking}"`];
    }
  }
}

/** The most steps that it can take to leave what an attack marks, on open ground. */
const stepsOutOf = ({ shape, reach, radius }: Attack): number =>
  shape === "ring" ? reach : shape === "burst" ? radius + 1 : 1;

function slowestStepOf({ balance, ancestry, calling }: Content): number {
  const slowest = (gifts: Content["calling"]): number =>
    Math.max(...Object.values(gifts).map((gift) => gift.step_ticks));
  return balance.step_ticks + slowest(ancestry) + slowest(calling);
}

function* ofAttacks(content: Content, def: Creature): Problems {
  for (const [index, attack] of def.attacks.entries()) {
    const path = ["attacks", index];
    const { damage, effects, user, law, rush, shape, from, reach } = attack;
    const steps = stepsOutOf(attack);
    const ticks = steps * slowestStepOf(content);
    const hasEffects = effects.length + user.length > 0;
    if (attack.wind_up <= ticks) {
      yield [
        [...path, "wind_up"],
        `must outlast the slowest ${steps > 1 ? `${steps} steps out of it` : "step"}, ${ticks} ticks`,
      ];
    }
    if (damage === 0 && !hasEffects) yield [path, "does nothing"];
    if (hasEffects && !law) yield [path, "needs a `law` for its effects to act under"];
    if (from > reach) yield [[...path, "from"], "cannot be more than `reach`"];
    if (rush && !canGo(def)) yield [[...path, "rush"], "needs a way to get about"];
    if (rush === "charge" && shape !== "single") {
      yield [[...path, "shape"], "a charge has a shape of its own"];
    }
    const hides = (other: Attack): boolean =>
      other.cooldown + other.while.length + other.unless.length === 0 && other.rush !== "charge" &&
      other.from <= from && other.reach >= reach;
    if (def.attacks.slice(0, index).some(hides)) {
      yield [path, "is never used: an earlier attack always comes first"];
    }
    yield* ofGate(content, def, attack, path);
  }
}
