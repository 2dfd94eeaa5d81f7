/** How a law bears on an item or a creature, worked out from its data. Its use lines are written from this. */
import { memo } from "../base/memo.ts";
import type { Blow } from "./blows.ts";
import { type Attack, type Habit, habitOf } from "./creatures.ts";
import { FORCES, TOOL_FORCES } from "./forces.ts";
import type { Power } from "./gear.ts";
import type { CodedLaw, DataEffect } from "./laws.ts";
import type { Content, Def } from "./schema.ts";
import { isPassing } from "./tags.ts";

type Tags = readonly string[];
type Item = Def<"item">;
type Creature = Def<"creature">;

/** The part of an entry through which a law comes into play. */
export type Bearing =
  | { by: "power"; power: Power }
  | { by: "blow"; blow: Blow }
  | { by: "attack"; attack: Attack }
  | { by: "habit"; habit: Habit }
  | { by: "contents" | "blood"; substance: string }
  | { by: "remains"; item: string }
  | { by: "itself" | "lending" };

/** A part, the law that it carries out itself, and the tags that it brings to others. */
type Part = [bearing: Bearing, law: string | undefined, tags: Tags[]];

const ITSELF: Bearing = { by: "itself" };
const SORTS = ["voxel", "liquid", "gas", "fire", "item", "body", "creature", "delver"];
/** What a lent tag may be borne by. */
const BORNE = ["item", "body"];
/** The forces that come with a tag. */
const BRINGS: Record<string, Tags> = { ...FORCES, ...TOOL_FORCES, live: FORCES.current };

const withForces = (tags: Tags): Tags => [...tags, ...tags.flatMap((tag) => BRINGS[tag] ?? [])];

function tagsOf({ material, make }: Content, def: Item | Creature): Tags {
  const made = "makes" in def ? make[def.makes[0]] : undefined;
  const lent = [def.material, made?.material].flatMap((id) => id ? material[id].tags : []);
  const sort = "makes" in def ? ["item"] : ["body", "creature"];
  return withForces([...def.tags, ...lent, ...made?.tags ?? [], ...sort]);
}

const tagsOfSubstance = ({ liquid, gas }: Content, id: string): Tags =>
  liquid[id] ? [...liquid[id].tags, "liquid"] : [...gas[id].tags, "gas"];

/** The tags of each thing that some effects bring into the world. */
function broughtBy(content: Content, effects: readonly DataEffect[]): Tags[] {
  return effects.flatMap((effect): Tags[] => {
    if (effect.op === "bring") return [withForces([effect.force])];
    if (effect.op === "release") return [tagsOfSubstance(content, effect.substance)];
    if (effect.op === "noise") return [effect.tags ?? []];
    if (effect.op !== "afflict") return [];
    const { id, tags, lends } = content.condition[effect.condition];
    return [[id, ...tags, ...lends?.tags ?? [], ...BORNE]];
  });
}

/** Whether a thing with these tags can be one side of a law. What comes and goes, such as `wet`, may yet come. */
function fits(content: Content, side: Tags, tags: Tags): boolean {
  const mayCome = (tag: string): boolean =>
    !SORTS.includes(tag) && !Object.hasOwn(FORCES, tag) && isPassing(content, tag);
  const isNamed = side.some((tag) =>
    tags.includes(tag) && (!SORTS.includes(tag) || tags.includes("creature"))
  );
  return isNamed && side.every((tag) => tags.includes(tag) || mayCome(tag));
}

function isPartyTo(content: Content, { reaction, ward }: Def<"law">, tags: Tags): boolean {
  return [reaction?.subject, reaction?.meets, ward?.tags].some((side) => side && fits(content, side, tags));
}

/** What comes of a thing with no more help than time's, as a stench does of carrion. */
const sequelsOf = (content: Content, tags: Tags): Tags[] =>
  Object.values(content.law).flatMap(({ reaction }) =>
    reaction && ["time", "current"].includes(reaction.meets.join()) && fits(content, reaction.subject, tags)
      ? broughtBy(content, reaction.effects)
      : []
  );

function partsOfItem(content: Content, def: Item): Part[] {
  const { powers, blow, holds, lends } = def;
  const parts: (Part | undefined)[] = [
    [ITSELF, undefined, [tagsOf(content, def)]],
    ...powers.map((power): Part => [
      { by: "power", power },
      power.law,
      broughtBy(content, [...power.effects, ...power.user, ...power.itself]),
    ]),
    blow && [{ by: "blow", blow }, blow.law ?? "weapons_strike", broughtBy(content, blow.effects)],
    holds && [{ by: "contents", ...holds }, undefined, [tagsOfSubstance(content, holds.substance)]],
    lends && [{ by: "lending" }, "gear_lends", [[...lends.tags, ...BORNE]]],
  ];
  return parts.filter((part) => part !== undefined);
}

/** The coded law that each habit acts under. */
const HABIT_LAWS: Partial<Record<Habit["do"], CodedLaw>> = {
  hunt: "hunters_take_prey",
  track: "scent_leaves_a_trail",
  forage: "food_distracts",
  patrol: "patrols_keep_their_beat",
  guard: "guards_keep_their_post",
  ambush: "ambushers_spring",
  call: "calls_bring_others",
  pack: "packs_wait_for_numbers",
  keep_away: "skirmishers_give_ground",
  flee: "the_beaten_flee",
  shun: "creatures_shun",
  seek: "creatures_seek",
  follow: "servants_follow",
};

function partsOfCreature(content: Content, def: Creature): Part[] {
  const { habits, attacks, blood, remains } = def;
  const parts: (Part | undefined)[] = [
    ...habits.map((habit): Part => [
      { by: "habit", habit },
      habit.do === "tend" ? habit.law : HABIT_LAWS[habit.do],
      [],
    ]),
    ...attacks.map((attack): Part => [
      { by: "attack", attack },
      attack.law ?? (attack.rush === "charge" ? "charges_run_on" : undefined),
      broughtBy(content, attack.effects),
    ]),
    [ITSELF, undefined, [tagsOf(content, def)]],
    blood && [{ by: "blood", ...blood }, "the_dead_bleed", [tagsOfSubstance(content, blood.substance)]],
    remains
      ? [{ by: "remains", item: remains }, undefined, [tagsOf(content, content.item[remains])]]
      : undefined,
  ];
  return parts.filter((part) => part !== undefined);
}

type Coded<Entry> = Partial<Record<CodedLaw, (def: Entry, content: Content) => unknown>>;

/** The creatures that stop to eat an item. */
export const cravers = (content: Content, def: Item): Creature[] =>
  Object.values(content.creature).filter((creature) =>
    habitOf(creature, "forage")?.craves.some((tag) => tagsOf(content, def).includes(tag))
  );

const noisesOf = ({ powers }: Item): (DataEffect & { op: "noise" })[] =>
  powers.flatMap(({ effects }) => effects.filter((effect) => effect.op === "noise"));

/** The creatures that run from an item's sound. */
export const fearers = ({ creature }: Content, def: Item): Creature[] =>
  Object.values(creature).filter(({ fears }) =>
    noisesOf(def).some(({ tags }) => tags?.some((tag) => fears.includes(tag)))
  );

/** What code asks of an item before it lets a law act. */
const OF_ITEMS: Coded<Item> = {
  thrown_things_hurt: ({ heft }) => heft,
  armour_blunts_blows: ({ lends }) => lends?.armour,
  lamps_give_light: ({ light }) => light,
  shutters_hide_a_flame: ({ shuttered }) => shuttered,
  rest_burns_oil: ({ fuel }) => fuel,
  ropes_hold: ({ rope }) => rope,
  things_combine: ({ id }, { recipe }) => Object.values(recipe).some(({ parts }) => parts.includes(id)),
  vessels_fill: ({ id }, { item }) => Object.values(item).some(({ holds }) => holds?.empties_to === id),
  food_distracts: (def, content) => cravers(content, def).length,
  fear_routs: (def, content) => fearers(content, def).length,
  noise_draws_hunters: (def) => noisesOf(def).length,
  jams_hold: (def, content) => tagsOf(content, def).includes("wedge"),
  metal_conducts: (def, content) => tagsOf(content, def).includes("conductive"),
  water_conducts: ({ holds }, { liquid }) => holds && liquid[holds.substance]?.tags.includes("conductive"),
};

const OF_CREATURES: Coded<Creature> = {
  hoards_spill: ({ hoard }) => hoard.length,
  fear_routs: (def, content) =>
    def.fears.length ||
    Object.values(content.creature).some(({ fears }) => fears.some((tag) => def.tags.includes(tag))),
  the_blind_strike_at_sounds: ({ sight, attacks }) => sight === 0 && attacks.length,
  the_helpless_drop: ({ moves }) => moves.fly || moves.cling,
  the_thin_squeeze_through: ({ moves }) => moves.squeeze,
  the_struck_turn: ({ attacks }) => attacks.length,
  falls_hurt: ({ moves }) => moves.walk || moves.fly || moves.cling,
  overload_breaks: ({ mass }, { balance }) => mass > balance.mass,
};

/** Each part, with what comes of what it brings. */
const partsOf = memo((content: Content, def: Item | Creature) =>
  ("makes" in def ? partsOfItem(content, def) : partsOfCreature(content, def))
    .map((part) => [...part, part[2].flatMap((tags) => sequelsOf(content, tags))] as const)
);

/** Whether an item is what a law acts on when something touches it. */
export const isOwnSubject = (content: Content, def: Item, { reaction }: Def<"law">): boolean =>
  reaction?.when === "touches" && fits(content, reaction.subject, tagsOf(content, def));

/** Undefined if nothing in the entry brings the law into play. */
export function bearingOf(content: Content, def: Item | Creature, id: string): Bearing | undefined {
  const isItem = "makes" in def;
  const parts = partsOf(content, def);
  const coded = isItem
    ? OF_ITEMS[id as CodedLaw]?.(def, content)
    : OF_CREATURES[id as CodedLaw]?.(def, content);
  const isParty = (tags: Tags): boolean => isPartyTo(content, content.law[id], tags);
  const part = parts.find(([, law]) => law === id) ?? parts.find(([, , brought]) => brought.some(isParty)) ??
    parts.find(([, , , sequels]) => sequels.some(isParty));
  return part?.[0] ?? (coded ? ITSELF : undefined);
}
