/** One item in words. Every figure is read from the data that the rules run. */
import {
  blowWith,
  heftOf,
  isFrayed,
  type Item,
  lastsOf,
  lendsOf,
  makeOf,
  priceOf,
  type View,
} from "../../core/mod.ts";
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
    view.triedGuises.includes(item.kind) && "tried",
    fuel && `${item.lit ? "lit" : "unlit"}, ${item.fuel} of ${fuel} drops`,
    charges && `${item.charges} of ${charges} charges`,
  ].filter(Boolean);
  return nameOfThing(view, item) + (notes.length > 0 ? ` (${notes.join(", ")})` : "");
}

/** What a thing is, and is good for. */
export function aboutItem({ content }: View, { kind }: Pick<Item, "kind">): string {
  const { about, uses } = content.item[kind];
  return [about, ...uses.map(({ text }) => text)].join(" ");
}

/** A line for each thing that can be done with it. Of a thing seen from afar, the wear cannot be told. */
export function figuresOf(view: View, thing: Thing | Item): string[] {
  const { content } = view;
  const { blow, slot, lends: own, powers, fixed } = content.item[thing.kind];
  const item = "wear" in thing ? thing : undefined;
  const lends = item ? lendsOf(content, item) : own;
  const [heft, lasts, make] = [heftOf(content, thing), lastsOf(content, thing), makeOf(content, thing)];
  const lines = [
    blow && `Wielded, it ${tellBlowOf(content, blowWith(view, { wear: 0, ...thing }))}.`,
    lends && `${slot ? `Worn (${slot})` : "In hand"}: ${tellPerk(content, lends)}.`,
    ...lends?.tricks.map((id) => tellTrick(content, id)) ?? [],
    ...powers.filter(({ effects, itself }) => effects.length > 0 || itself.some(({ op }) => op !== "consume"))
      .map((power) => `${capital(power.called ?? power.verb)}, ${tellWorking(content, power)}`),
    ...item?.conditions.map(({ id }) => content.condition[id])
      .map(({ name, lends }) => lends && `${capital(name)}, in use: ${tellPerk(content, lends)}.`) ?? [],
    !fixed && [
      make && `Made of ${make.name}.`,
      heft > 0 && `Weighs ${heft}. Thrown, hurts for ${heft + view.body.throwing}.`,
      item && lasts > 0 && `Wear ${item.wear} of ${lasts}.`,
      item && `Worth ${priceOf(content, item)}.`,
    ].filter(Boolean).join(" "),
  ];
  return lines.flatMap((line) => line || []);
}

export function tellRecipe({ content }: Pick<View, "content">, id: string): string {
  const { parts, keeps, product } = content.recipe[id];
  const [first, second] = parts.map((part) => content.item[part].name + (part === keeps ? " (kept)" : ""));
  return `${first} and ${second} make ${a(content.item[product].name)}`;
}
