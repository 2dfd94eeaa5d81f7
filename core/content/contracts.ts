/** The schema of a contract, and of whoever it puts in the delver's charge. docs/modding/contracts.md explains it. */
import * as v from "valibot";
import { Creature } from "./creatures.ts";
import { Cue, Dealings, Terms } from "./terms.ts";
import { Amount, atLeastOne, Flag, Id, Ids, listOf, Text, whole } from "./values.ts";

/** Each type of contract, and the goals of which it must have one. */
export const CONTRACT_TYPES = {
  hunt: ["slay"],
  fetch: ["bring"],
  rescue: ["lead"],
  escort: ["lead"],
  repair: ["mend"],
  sabotage: ["wreck"],
  survey: ["see", "witness"],
  deliver: ["leave", "fill"],
} as const;
export type ContractType = keyof typeof CONTRACT_TYPES;

/** The places that are neither a room nor a landmark: where the stair comes in, and a lift's winch. */
export const STAIR = "stair", LIFT = "lift";

const Count = v.optional(whole(1, 12), 1);

const Put = v.union([
  v.strictObject({ item: Id, count: Count }),
  v.strictObject({ creature: Id, count: Count, asleep: Flag }),
  v.strictObject({ substance: Id, amount: Amount }),
], "expected a table with an item, a creature or a substance");
export type Put = v.InferOutput<typeof Put>;

const goal = <Name extends string, Entries extends v.ObjectEntries>(name: Name, entries: Entries) =>
  v.strictObject({
    do: v.literal(name),
    /** What to do, as an order with no full stop. */
    text: Text,
    depth: whole(0, 12),
    at: Id,
    /** What is set out there when the delver comes to the floor. */
    put: listOf(Put),
    /** The seconds allowed from the end of the goal before, or else from coming to the floor. */
    within: v.optional(whole(5, 800)),
    /** For the log, when it is met. */
    done: v.optional(Text),
    ...entries,
  });

/** The tags that the goods must have, and must not. */
const goods = { item: Id, count: Count, needs: Ids, unless: Ids };

const Goal = v.variant("do", [
  goal("slay", { at: v.optional(Id), creature: Id, count: Count }),
  goal("bring", { at: v.optional(Id), ...goods }),
  goal("leave", goods),
  goal("fill", { substance: Id }),
  goal("lead", {}),
  goal("mend", { material: Id }),
  goal("wreck", { material: Id }),
  goal("see", { seconds: v.optional(whole(1, 120)), dark: Flag, terms: Terms }),
  goal("witness", { cue: Cue }),
]);
export type Goal = v.InferOutput<typeof Goal>;
export type GoalOf<Name extends Goal["do"]> = Extract<Goal, { do: Name }>;

export const Contract = v.strictObject({
  name: Text,
  text: Text,
  type: v.picklist(Object.keys(CONTRACT_TYPES) as ContractType[]),
  /** The landmark of a board, or a townsperson. */
  from: v.optional(Id, "notice_board"),
  terms: Terms,
  /** It is posted ahead of all others. */
  urgent: Flag,
  /** Taking it withdraws these, and taking one of them withdraws it. */
  rivals: Ids,
  /** It fails on the morning after so many days, the day of taking counted. */
  days: v.optional(whole(1, 30)),
  companion: v.optional(Id),
  goals: atLeastOne(Goal, "goal"),
  /** What fails it: the `rule` as it is posted, and what the log `says`. */
  breaches: listOf(v.strictObject({ cue: Cue, rule: Text, says: Text })),
  faction: Id,
  copper: whole(0, 100_000),
  /** Gained when it is paid, and lost when it fails. */
  standing: whole(0, 100),
  advance: Dealings,
  /** What comes of the work itself, as soon as it is done. */
  aftermath: Dealings,
  reward: Dealings,
  forfeit: Dealings,
});

export const Companion = v.omit(Creature, ["keeper", "tell", "uses", "hoard", "disguise"]);

/** The condition of a companion who goes with the delver. */
export const LED = "led";

/** How much of a goal there is to do. */
export const sizeOf = (goal: Goal): number =>
  "count" in goal ? goal.count : goal.do === "see" && goal.seconds || 1;

/** How many of an item or a creature a goal sets out. */
export const putOf = ({ put }: Goal, id: string): number =>
  put.reduce(
    (sum, one) => sum + ("count" in one && ("item" in one ? one.item : one.creature) === id ? one.count : 0),
    0,
  );
