/** What the town can come to know of a delver, what the Watch does about it, and the factions that keep count. */
import * as v from "valibot";
import { Cue, Dealings, Terms } from "./terms.ts";
import { atLeastOne, Flag, Id, listOf, Text, whole } from "./values.ts";

export const REPUTE_LAWS = [
  "taking_is_theft",
  "deeds_are_witnessed",
  "owners_know_their_own",
  "amends_are_made",
  "gossip_travels",
  "the_watch_stops",
  "the_watch_challenges",
  "the_watch_spares",
  "factions_keep_count",
] as const;

const Points = whole(-100, 100);
const ByFaction = v.optional(v.record(Id, Points), () => ({}));

export const Faction = v.strictObject({
  name: Text,
  /** What it wants. */
  about: Text,
  /** What the first of these who is alive has heard, the faction has heard. */
  heads: atLeastOne(Id),
  /** From this standing, its people pass on no tale of a crime but one that was done to them. */
  loyal_from: v.optional(Points),
});

export const Rumour = v.strictObject({
  /** It follows "you", and may name the {thing} and the {victim}. */
  text: Text,
  /** What it makes a hearer think of the delver, and what it makes those of some factions think instead. */
  regard: Points,
  among: ByFaction,
  /** What it does to the standing with each faction whose head it reaches. */
  sways: ByFaction,
  /** For how many days it is remembered. */
  days: whole(1, 1000),
  /** What starts it, if somebody sees the delver at that while the terms hold. */
  cue: v.optional(Cue),
  terms: Terms,
  /** Whether it can be told of afterwards, though nobody saw. */
  boast: Flag,
  /** How far the deed is heard, unless the delver is crouching. */
  loudness: v.optional(whole(1, 30)),
  /** What the first witness calls out, and how far that tells others. */
  cry: v.optional(v.strictObject({ text: Text, loudness: whole(1, 30) })),
  /** What the Watch calls it and asks for it. One who is `hunted` is set upon without a word. */
  crime: v.optional(
    v.strictObject({ name: Text, fine: whole(1, 10_000), nights: whole(1, 30), hunted: Flag }),
  ),
});

/** Goods that may not be carried in town, for as long as the terms hold. */
export const Ban = v.strictObject({
  name: Text,
  banned: atLeastOne(Id),
  why: Text,
  terms: Terms,
});

/** A reason for an officer to stop a delver who is within range: for banned goods if it `seizes`, and else once a day. */
export const Bylaw = v.strictObject({
  name: Text,
  text: Text,
  range: whole(1, 20),
  seizes: Flag,
  terms: Terms,
});

const Percent = v.optional(whole(0, 1000), 0);

/** An answer to a charge. */
export const Plea = v.strictObject({
  name: Text,
  /** What the log says of it. */
  text: Text,
  order: whole(0, 100),
  terms: Terms,
  /** The greatest fine for which it will do. */
  most: v.optional(whole(1, 100_000)),
  /** How much of the fine is paid down, and how much goes on the chapel's books. */
  pays: Percent,
  owes: Percent,
  /** What becomes of the charge, and of stolen and banned goods. */
  outcome: v.picklist(["seizure", "cells", "blind_eye", "defiance"]),
  dealings: Dealings,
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
  moves: listOf(v.strictObject({ cue: v.optional(Cue), rumour: v.optional(Id), amount: Points })),
  strikes: Dealings,
});

const Line = v.strictObject({ text: Text, terms: Terms, dealings: Dealings });
export type Line = v.InferOutput<typeof Line>;

/** How the townsperson of the same id talks. */
export const Voice = v.strictObject({
  /** By what they think of the delver. */
  greets: v.strictObject({ cold: Text, plain: Text, warm: Text }),
  /** On a {tale} that they think ill of, and one that they think well of. */
  scolds: Text,
  praises: Text,
  /** The first that is new and whose terms hold is said next, and its dealings follow that once. */
  lines: atLeastOne(Line, "line"),
});
