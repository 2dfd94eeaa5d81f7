/** The tables that the content files may hold. docs/modding.md explains each field. */
import type * as v from "valibot";
import { Scene } from "../arena/schema.ts";
import { Balance } from "./balance.ts";
import { Boon } from "./boons.ts";
import { Companion, Contract } from "./contracts.ts";
import { Creature, Epitaph } from "./creatures.ts";
import { Ending, Epilogue } from "./endings.ts";
import { Townsperson } from "./folk.ts";
import { Guise, Make, Recipe, Trick } from "./gear.ts";
import { Bargain, Conduct, God } from "./gods.ts";
import { Hymn } from "./hymns.ts";
import { Item, Lesson } from "./items.ts";
import { Law } from "./laws.ts";
import { Art } from "./looks.ts";
import { Condition, Gas, Liquid, Material } from "./matter.ts";
import { Attribute, Gift, Skill } from "./perks.ts";
import { Feature, Floor, Room, Stage } from "./places.ts";
import { Ban, Bylaw, Clock, Faction, Plea, Rumour, Voice } from "./repute.ts";
import { Retired } from "./retired.ts";
import { Service, Shop } from "./shops.ts";
import { News } from "./terms.ts";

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
