/** What the content files may say. docs/modding.md explains each field. */
import * as v from "valibot";
import { Scene } from "../arena/schema.ts";
import { Blow } from "./blows.ts";
import { Boon, Price, Retired } from "./boons.ts";
import { Companion, Contract } from "./contracts.ts";
import { Creature, Epitaph } from "./creatures.ts";
import { Ending, Epilogue } from "./endings.ts";
import { Townsperson } from "./folk.ts";
import { GEAR, GEAR_BALANCE, Guise, Make, Recipe, Trick } from "./gear.ts";
import { Bargain, Conduct, God, GODS_BALANCE } from "./gods.ts";
import { Hymn, HymnBalance } from "./hymns.ts";
import { Art } from "./looks.ts";
import { Attribute, Perk, Skill } from "./perks.ts";
import { Amount, Condition, Effects, Gas, Law, Liquid, Material } from "./physics.ts";
import { MarketBalance, Service, Shop } from "./shops.ts";
import { Feature, Floor, Room, Stage } from "./places.ts";
import { Ban, Bylaw, Clock, Faction, Plea, Rumour, Voice } from "./repute.ts";
import { News } from "./terms.ts";
import { Flag, Id, Ids, Letter, Light, Text, Ticks, whole } from "./values.ts";

/** A material lends its tags to what is made of it, which so comes under the same laws as a wall of it. */
const MadeOf = v.optional(Id);

const Item = v.strictObject({
  name: Text,
  about: Text,
  letter: Letter,
  art: Id,
  tags: Ids,
  material: MadeOf,
  /** In copper. It decides what an offering brings, and what a lot costs. */
  price: v.optional(Price, 0),
  heft: v.optional(whole(0, 100), 0),
  ...GEAR,
  light: v.optional(Light),
  fuel: v.optional(Amount),
  /** The liquid or gas in it, and the item that is left when that is poured out. */
  holds: v.optional(v.strictObject({ substance: Id, amount: Amount, empties_to: v.optional(Id) })),
  /** What it makes when it is tied over a drop. */
  rope: v.optional(v.strictObject({ length: whole(1, 30), knot: Id, line: Id })),
  /** How many metres off it draws the air, as a flue does. */
  draws: v.optional(whole(1, 60)),
  fixed: Flag,
  landmark: v.optional(Id),
  /** What follows when a thing is burnt on it. With no god it is the chapel's, and serves all. */
  offering: v.optional(v.strictObject({ god: v.optional(Id), effects: Effects })),
  service: v.optional(v.picklist(["contracts", "bed"])),
});

/** What an ancestry or a calling adds to the plain delver of `[balance]`. */
const Gift = v.strictObject({
  number: whole(1, 9),
  name: Text,
  about: Text,
  ...Perk.entries,
  step_ticks: v.optional(whole(0, 10), 0),
  kit: Ids,
  /** The hymns that it can sing from the start. */
  hymns: Ids,
});

/** A line on a tool or a hazard, given the first time that it is at hand to one who lacks its law. */
const Lesson = v.strictObject({
  /** The id or tag of an item, a liquid, a gas or a material; or `ledge`, for a threat at an edge. */
  cue: Id,
  law: Id,
  /** The more pressing come first. */
  urgency: v.optional(whole(0, 9), 0),
  /** An input in braces stands for its key. */
  text: Text,
});

export const Balance = v.strictObject({
  ...GEAR_BALANCE,
  ...GODS_BALANCE,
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

/** The kinds of entry, by the name of their TOML table: `[creature.cable_rat]`. */
export const TABLES = {
  material: Material,
  liquid: Liquid,
  gas: Gas,
  condition: Condition,
  law: Law,
  creature: Creature,
  epitaph: Epitaph,
  item: Item,
  make: Make,
  guise: Guise,
  recipe: Recipe,
  trick: Trick,
  hymn: Hymn,
  attribute: Attribute,
  skill: Skill,
  lesson: Lesson,
  ancestry: Gift,
  calling: Gift,
  townsperson: Townsperson,
  voice: Voice,
  faction: Faction,
  rumour: Rumour,
  ban: Ban,
  bylaw: Bylaw,
  plea: Plea,
  clock: Clock,
  news: News,
  contract: Contract,
  companion: Companion,
  shop: Shop,
  service: Service,
  boon: Boon,
  god: God,
  conduct: Conduct,
  bargain: Bargain,
  retired: Retired,
  ending: Ending,
  epilogue: Epilogue,
  floor: Floor,
  room: Room,
  feature: Feature,
  stage: Stage,
  scene: Scene,
  art: Art,
};
export type Table = keyof typeof TABLES;

export type Def<T extends Table> = Readonly<v.InferOutput<typeof TABLES[T]> & { id: string }>;

/** All definitions, frozen. Each table is in the order of its ids, whatever the order of the files. */
export type Content =
  & { readonly [T in Table]: Readonly<Record<string, Def<T>>> }
  & { readonly balance: Balance; readonly hash: string };

export const TABLE_NAMES = Object.keys(TABLES) as Table[];
