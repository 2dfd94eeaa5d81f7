/** The schema of a creature. docs/modding/creatures.md explains each field. */
import * as v from "valibot";
import { Blow } from "./blows.ts";
import { SomeEffects } from "./laws.ts";
import { Amount, atLeastOne, Flag, Id, Ids, Letter, Light, Text, Ticks, whole } from "./values.ts";

const MOVES = ["walk", "climb", "swim", "fly", "cling", "squeeze", "open"] as const;
export type Moves = Record<typeof MOVES[number], boolean>;

const movesOf = (listed: (keyof Moves)[]): Moves =>
  Object.fromEntries(MOVES.map((move) => [move, listed.includes(move)])) as Moves;

/** Holds only while the creature has all the tags of `while`, and none of `unless`. */
const Gate = v.strictObject({ while: Ids, unless: Ids });
export type Gate = v.InferOutput<typeof Gate>;

const Metres = whole(0, 40);
const Cooldown = v.optional(whole(0, 6000), 0);
const Tags = atLeastOne(Id, "tag");

const habit = <Name extends string, Entries extends v.ObjectEntries>(name: Name, entries: Entries) =>
  v.strictObject({ do: v.literal(name), urge: v.optional(whole(1, 100)), ...Gate.entries, ...entries });

const Habit = v.variant("do", [
  habit("hunt", {}),
  habit("track", {}),
  habit("forage", { craves: Tags }),
  habit("roam", { range: whole(1, 40) }),
  habit("patrol", { range: whole(2, 40) }),
  habit("guard", { range: whole(1, 40) }),
  habit("ambush", { range: Metres }),
  habit("call", { sound: Text, loudness: whole(1, 30), cooldown: whole(10, 6000) }),
  habit("pack", { size: whole(2, 8) }),
  habit("keep_away", { range: whole(2, 12) }),
  habit("flee", {}),
  habit("shun", { what: Tags }),
  habit("seek", { what: Tags, range: whole(1, 20) }),
  habit("follow", { whom: Tags, range: whole(1, 12) }),
  habit("tend", { law: Id, range: whole(0, 8), ticks: Ticks, cooldown: Cooldown }),
]);
export type Habit = v.InferOutput<typeof Habit>;
export type HabitOf<Name extends Habit["do"]> = Extract<Habit, { do: Name }>;

const Attack = v.strictObject({
  ...Blow.entries,
  ...Gate.entries,
  /** Both a noun and a verb: "rears to bite", "its bite lands". */
  name: Text,
  damage: whole(0, 1000),
  wind_up: Ticks,
  /** The attacker goes with the blow: along the ground, or through the air. */
  rush: v.optional(v.picklist(["charge", "leap"])),
  /** It is not used on anyone nearer. */
  from: v.optional(whole(1, 12), 1),
  cooldown: Cooldown,
  /** What it does to the attacker. */
  user: SomeEffects,
});
export type Attack = v.InferOutput<typeof Attack>;

const Tell = v.strictObject({
  sense: v.picklist(["sound", "smell", "light", "mark"]),
  text: Text,
  range: whole(3, 14),
});
export type Tell = v.InferOutput<typeof Tell>;

const list = <Item extends v.GenericSchema>(item: Item) =>
  v.optional(v.pipe(v.array(item), v.maxLength(12, "expected at most 12")), () => []);

export const BEST_HEARING = 10;

export const Creature = v.strictObject({
  name: Text,
  about: Text,
  letter: Letter,
  art: Id,
  keeper: Flag,
  hp: Amount,
  height: whole(1, 2),
  /** In stones. The heavier cannot be shoved. */
  mass: v.optional(whole(1, 100), 10),
  tags: Ids,
  /** It lends its tags to the creature, which so comes under the same laws as a wall of it. */
  material: v.optional(Id),
  glow: v.optional(Light),
  step_ticks: Ticks,
  moves: v.pipe(v.optional(v.array(v.picklist(MOVES)), () => ["walk" as const]), v.transform(movesOf)),
  sight: Metres,
  /** How far it sees with no light. */
  night_sight: v.optional(Metres, 0),
  hearing: v.optional(whole(-BEST_HEARING, BEST_HEARING), 0),
  habits: list(Habit),
  prey: v.optional(v.array(Id), () => ["delver"]),
  spares: Ids,
  fears: Ids,
  attacks: list(Attack),
  hide: list(v.strictObject({ armour: whole(1, 20), ...Gate.entries })),
  tell: list(Tell),
  /** The laws that it is good for, alive or dead. A test executes each. */
  uses: Ids,
  blood: v.optional(v.strictObject({ substance: Id, amount: Amount })),
  remains: v.optional(Id),
  hoard: Ids,
  /** The item that it passes for while it lies in ambush. */
  disguise: v.optional(Id),
});
export type Creature = v.InferOutput<typeof Creature>;

/** What the delver has of a creature's fields, where nothing else gives them. */
export const NO_CREATURE = {
  keeper: false,
  moves: movesOf(["walk", "climb", "swim", "open"]),
  night_sight: 0,
  habits: [],
  prey: [],
  spares: [],
  fears: [],
  attacks: [],
  hide: [],
  tell: [],
  uses: [],
  hoard: [],
} satisfies Partial<Creature>;

/** The first habit of a kind, whether or not it holds now. */
export function habitOf<Name extends Habit["do"]>(
  { habits }: Pick<Creature, "habits">,
  name: Name,
): HabitOf<Name> | undefined {
  for (let index = 0; index < habits.length; index++) {
    if (habits[index].do === name) return habits[index] as HabitOf<Name>;
  }
}

/** Lines for the grave of a delver who was killed by the law, creature or item with the same id. */
export const Epitaph = v.strictObject({ lines: v.array(Text) });
