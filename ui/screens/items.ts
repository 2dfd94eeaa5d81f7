/** One item in words. Every figure is read from the data that the rules run. */
import {
  blowWith,
  type Def,
  heftOf,
  isFrayed,
  type Item,
  lastsOf,
  lendsOf,
  makeOf,
  type Perk,
  priceOf,
  type View,
} from "../../core/mod.ts";
import { tellUse } from "./uses.ts";
import { a, capital } from "./words.ts";
import { tellBlowOf, tellPerk, tellTrick, tellWorking } from "./workings.ts";

type Thing = Pick<Item, "kind" | "make">;

/** Such as "bronze billhook". The usual make goes without saying. */
export function nameOfThing({ content }: View, { kind, make }: Thing): string {
  return `${make ? `${content.make[make].name} ` : ""}${content.item[kind].name}`;
}

/** An item as the pack lists it. */
export function labelItem(view: View, item: Item): string {
  const { content } = view;
  const { fuel, charges, slot } = content.item[item.kind];
  const notes = [
    item.id === view.weapon?.id && "in hand",
    item.worn && (slot === "charm" ? "worn" : `on ${slot}`),
    ...item.conditions.map(({ id }) => content.condition[id].name),
    isFrayed(content, item) && "failing",
    item.owner && "stolen",
    view.banOn(item.kind) && "banned in town",
    view.triedGuises.includes(item.kind) && "tried",
    fuel && `${item.lit ? "lit" : "unlit"}, ${item.fuel} of ${fuel} drops`,
    charges && `${item.charges} of ${charges} charges`,
  ].filter(Boolean);
  return nameOfThing(view, item) + (notes.length > 0 ? ` (${notes.join(", ")})` : "");
}

/** What goes into more than this many things is not told of in full. */
const RECIPES_TOLD = 2;

function tellCombining({ content }: View, kind: string): string {
  const recipes = Object.values(content.recipe).filter(({ parts }) => parts.includes(kind));
  if (recipes.length > RECIPES_TOLD) return `Goes into ${recipes.length} recipes.`;
  const one = (id: string): string => {
    const { name } = content.item[id];
    const isPlural = /[^s]s$/.test(name) && !name.includes(" of ");
    return isPlural ? name : a(name);
  };
  return recipes.map(({ parts: [first, second], keeps, product }) =>
    `With ${one(first === kind ? second : first)}, it makes ${one(product)}${
      keeps === kind ? ", and is kept" : ""
    }.`
  ).join(" ");
}

const tellThrowing = (view: View, thing: Thing): string =>
  `Thrown, hurts for ${heftOf(view.content, thing) + view.body.throwing}.`;

const tellWielding = (view: View, thing: Thing): string =>
  `Wielded, it ${tellBlowOf(view.content, blowWith(view, { wear: 0, ...thing }))}.`;

const perkOf = ({ content }: View, thing: Thing | Item): Perk | undefined =>
  "wear" in thing ? lendsOf(content, thing) : content.item[thing.kind].lends;

function tellLending(view: View, thing: Thing): string {
  const { slot } = view.content.item[thing.kind];
  return `${slot ? `Worn (${slot})` : "In hand"}: ${tellPerk(view.content, perkOf(view, thing)!)}.`;
}

/** The uses that depend on this one's make and wear, or on who holds it. */
const RECKONED: Record<string, (view: View, thing: Thing) => string> = {
  things_combine: (view, { kind }) => tellCombining(view, kind),
  thrown_things_hurt: tellThrowing,
  weapons_strike: tellWielding,
  gear_lends: tellLending,
  armour_blunts_blows: tellLending,
};

/** A warning, if each power under the law asks for what this delver was not born with. */
function tellBar({ content, body }: View, { powers }: Def<"item">, law: string): string | false {
  const isInborn = (tag: string): boolean =>
    Object.values(content.ancestry).some(({ tags }) => tags.includes(tag));
  const lacking = powers.filter((power) => power.law === law)
    .map(({ needs }) => needs.find((tag) => isInborn(tag) && !body.tags.includes(tag)));
  return lacking.length > 0 && lacking.every(Boolean) && ", but not for a body like yours";
}

/** A line for each of its uses. */
export function usesOf(view: View, thing: Thing): string[] {
  const def = view.content.item[thing.kind];
  return def.uses.map((law) =>
    def.blow?.law === law && def.blow.effects.length === 0
      ? tellWielding(view, thing)
      : RECKONED[law]?.(view, thing) ?? tellUse(view.content, def, law, () => tellBar(view, def, law))
  );
}

/** What a thing is, and is good for. */
export function aboutItem(view: View, thing: Thing): string {
  return [view.content.item[thing.kind].about, ...usesOf(view, thing)].join(" ");
}

/** A line for each figure that its uses leave out. Of a thing seen from afar, the wear cannot be told. */
export function figuresOf(view: View, thing: Thing | Item): string[] {
  const { content } = view;
  const { blow, powers, fixed, uses } = content.item[thing.kind];
  const item = "wear" in thing ? thing : undefined;
  const lends = perkOf(view, thing);
  const [heft, lasts, make] = [heftOf(content, thing), lastsOf(content, thing), makeOf(content, thing)];
  const lines = [
    blow && tellWielding(view, thing),
    lends && tellLending(view, thing),
    ...lends?.tricks.map((id) => tellTrick(content, id)) ?? [],
    ...powers.filter(({ effects, itself }) => effects.length > 0 || itself.some(({ op }) => op !== "consume"))
      .map((power) => `${capital(power.called ?? power.verb)}, ${tellWorking(content, power)}`),
    ...item?.conditions.map(({ id }) => content.condition[id])
      .map(({ name, lends }) => lends && `${capital(name)}, in use: ${tellPerk(content, lends)}.`) ?? [],
    !fixed && [
      make && `Made of ${make.name}.`,
      heft > 0 && `Weighs ${heft}.`,
      heft > 0 && !uses.includes("thrown_things_hurt") && tellThrowing(view, thing),
      item && lasts > 0 && `Used up: ${item.wear} of ${lasts}.`,
      item && `Worth ${priceOf(content, item)}.`,
    ].filter(Boolean).join(" "),
  ];
  const told = usesOf(view, thing);
  return lines.flatMap((line) => line && !told.includes(line) ? line : []);
}

export function tellRecipe({ content }: Pick<View, "content">, id: string): string {
  const { parts, keeps, product } = content.recipe[id];
  const [first, second] = parts.map((part) => content.item[part].name + (part === keeps ? " (kept)" : ""));
  return `${first} and ${second} make ${a(content.item[product].name)}`;
}
