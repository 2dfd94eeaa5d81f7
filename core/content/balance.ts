/** The schema of `[balance]`: the plain delver, and the numbers that the rules share. */
import * as v from "valibot";
import { Blow } from "./blows.ts";
import { HymnBalance } from "./hymns.ts";
import { MarketBalance } from "./shops.ts";
import { Amount, Id, Ticks, whole } from "./values.ts";

export const Balance = v.strictObject({
  combine_ticks: Ticks,
  /** The percentage of its `lasts` from which a thing's figures are lower. */
  frays_at: whole(1, 100),
  /** Of found things: the percentages that are of another make than the usual, and that are part worn. */
  odd_make: whole(0, 100),
  used: whole(0, 100),
  /** Things of an unknown kind that each floor holds besides its loot: in so many places, so many in each. */
  caches: v.strictObject({ places: whole(0, 5), each: whole(1, 5) }),
  /** The HP that each upgrade adds besides what it lends. */
  upgrade_hp: whole(0, 10),
  /** By how many the floors left behind outnumber the upgrades when the Hexwork's beat is felt, and when it hurts. */
  beat: v.strictObject({ warns: whole(0, 99), breaks: whole(0, 99) }),
  /** What a use that mattered adds to a skill, and how many uses count on one floor. */
  practice: v.strictObject({ pips: whole(1, 100), uses: whole(1, 100) }),
  favour: v.strictObject({
    /** The copper that an offering must be worth for each point, and the points that count for each new depth. */
    copper: whole(1, 1000),
    offerings: whole(0, 100),
    /** What a bargain that is kept adds, and what one that is broken takes away. */
    kept: whole(0, 100),
    broken: whole(0, 100),
  }),
  hymns: HymnBalance,
  hp: Amount,
  step_ticks: Ticks,
  handle_ticks: Ticks,
  bare_blow: Blow,
  safe_fall: whole(1, 20),
  fall_damage: Amount,
  throw_range: whole(1, 20),
  wary_ticks: Ticks,
  clawing: v.strictObject({ ticks: Ticks, noise: Amount }),
  wick_ticks: Ticks,
  blow_noise: whole(1, 30),
  door_noise: whole(1, 30),
  door_muffle: whole(1, 30),
  sleep_deafness: whole(0, 30),
  meal_ticks: Ticks,
  patience_ticks: Ticks,
  /** What is left where a voxel is gone. */
  air: Id,
  mass: whole(1, 100),
  /** A pack heavier than this is a burden. */
  burden: whole(1, 100),
  breath: Ticks,
  stagger_ticks: Ticks,
  rest: v.strictObject({ ticks: Ticks, oil: Amount, hp: Amount }),
  /** What becomes of a body or an item under a law that would break, melt or light a wall. */
  things: v.strictObject({
    /** The HP that a body loses where a wall would be gone. */
    wear: Amount,
    /** The wear that a thing takes there, if it has a `lasts`. Any other is gone. */
    fray: Amount,
    /** A wall gives off this many times as much liquid. */
    in_a_wall: Amount,
    alight: v.strictObject({ condition: Id, ticks: Ticks }),
  }),
  /** The figure of a ghost, and how many of them haunt one floor. */
  ghosts: v.strictObject({ item: Id, most: whole(1, 16) }),
  bed_price: whole(0, 1000),
  /** What a delver is raised with, what that costs, and the percentage of each wage that goes to the debt. */
  chapel: v.strictObject({
    hp: Amount,
    fee: Amount,
    tithe: whole(0, 100),
    /** The percentage by which a debt grows each morning, and the most copper that this comes to. */
    interest: whole(0, 100),
    most_interest: whole(0, 1000),
    /** The debt from which the verger comes to collect. */
    distrains_at: Amount,
  }),
  market: MarketBalance,
});
export type Balance = v.InferOutput<typeof Balance>;
