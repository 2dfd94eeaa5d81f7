/** What the town can come to know of a delver, and the factions that keep count. */
import * as v from "valibot";
import { Cue, Dealings, Terms } from "./terms.ts";
import { Id, Text, whole } from "./values.ts";

const Regard = whole(-100, 100);

export const Rumour = v.strictObject({
  /** It follows "you", and may name the {thing} and the {victim}. */
  text: Text,
  /** What it makes a hearer think of the delver, and what it makes those of some factions think instead. */
  regard: Regard,
  among: v.optional(v.record(Id, Regard), () => ({})),
  /** For how many days it is remembered. */
  days: whole(1, 1000),
  /** What starts it, if somebody sees that happen. */
  cue: v.optional(Cue),
  /** What the Watch calls it and asks for it: so much copper, or so many nights in the cells. */
  crime: v.optional(v.strictObject({ name: Text, fine: whole(1, 10_000), nights: whole(1, 30) })),
});

/** Goods that may not be carried in town, for as long as the terms hold. */
export const Ban = v.strictObject({
  banned: v.pipe(v.array(Id), v.nonEmpty("expected at least one")),
  why: Text,
  terms: Terms,
});

export const Clock = v.strictObject({
  name: Text,
  faction: Id,
  /** What it is working towards, and what would hasten or hinder that. */
  about: Text,
  /** It runs only while these hold. */
  terms: Terms,
  /** It gains one each morning, and strikes at this. */
  length: whole(1, 100),
  /** What else moves it: a fact, or a rumour's reaching the head of its faction. */
  moves: v.optional(
    v.array(v.union([
      v.strictObject({ cue: Cue, amount: whole(-100, 100) }),
      v.strictObject({ rumour: Id, amount: whole(-100, 100) }),
    ])),
    () => [],
  ),
  strikes: Dealings,
});
