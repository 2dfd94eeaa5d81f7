/** What a thing is worth to the careful pilot, from its data. About ten points make one HP. */
import {
  blowWith,
  type Content,
  type Figure,
  FIGURES,
  floorsBelow,
  heftOf,
  innateTags,
  type Item,
  memo,
  openingsOf,
  type Perk,
  type Sighting,
  type View,
} from "../../core/mod.ts";
import { isPromised } from "./means.ts";

export type Thing = Readonly<Item> | Pick<Sighting, "id" | "kind" | "make">;

/** What a point of each figure is worth to one who only walks and fights. */
const WORTH: Record<Figure, number> = {
  ...{ hp: 10, damage: 30, armour: 45, throwing: 30, healing: 10, carry: 7, shoving: 1 },
  ...{ safe_fall: 2, hearing: 1, echo: 2, lore: 0, breath: 0.1, wick_ticks: 2 },
};
/** A ward or a sure foot works unasked, and a trick has to be played. */
const TAG_WORTH = 5, TRICK_WORTH = 8;
/** For each stone of the first, second and third thing to throw. */
const MISSILE_WORTH = [22, 13, 4];
/** For the first, second and third thing that stops the last keeper, once the Vault is near. */
const BANE = { worth: [90, 70, 40], floors: 4 };
/** For one of each kind that opens a lock. */
const KEY_WORTH = 24;
/** The longest blow that still leaves time to step out of a wind-up. */
const SWIFT_TICKS = 7;

/** Whether a tag brings a law down on whoever has it. */
const isBurden = ({ law }: Content, tag: string): boolean =>
  tag === "sinks" || Object.values(law).some(({ reaction }) => reaction?.subject.includes(tag));

export function perkWorth(content: Content, perk: Perk | undefined): number {
  if (!perk) return 0;
  const added = (figures: Record<Figure, number>): number =>
    FIGURES.reduce((sum, figure) => sum + figures[figure] * WORTH[figure], 0);
  const trained = Object.entries(perk.attributes).flatMap(([id, score]) =>
    content.attribute[id].steps.map(({ points, lends }) => added(lends) * score / points)
  );
  const tags = perk.tags.map((tag) => isBurden(content, tag) ? -2 * TAG_WORTH : TAG_WORTH);
  return [added(perk), ...trained, ...tags, perk.tricks.length * TRICK_WORTH, perk.glow ? -TAG_WORTH : 0]
    .reduce((sum, part) => sum + part);
}

const lentWorth = memo((content: Content) =>
  new Map(Object.values(content.item).map(({ id, lends }) => [id, perkWorth(content, lends)]))
);

export const wearingWorth = ({ content }: View, { kind }: Thing): number => lentWorth(content).get(kind) ?? 0;

export function weaponWorth(view: View, thing: Thing | undefined): number {
  if (thing && !view.content.item[thing.kind].blow) return 0;
  const { damage, pierce, ticks, reach, effects } = blowWith(view, thing && { wear: 0, ...thing });
  if (effects.some(({ op }) => op === "bring")) return 0;
  return (12 * damage + 4 * pierce) * (reach > 1 ? 2.2 : 1) * (ticks > SWIFT_TICKS ? 0.4 : 1) - ticks;
}

const fragileTags = memo(({ law }: Content) =>
  Object.values(law).flatMap(({ reaction }) =>
    reaction?.when === "lands" && reaction.effects.some(({ op }) => op === "shatter")
      ? [reaction.subject]
      : []
  )
);

/** Whether a thing hurts when it is thrown, and can be picked up again. */
export function isMissile({ content }: View, thing: Thing): boolean {
  const def = content.item[thing.kind];
  if (def.fixed || def.light || heftOf(content, thing) < 2) return false;
  const tags = ["item", ...innateTags(content, def, thing.make)];
  return !tags.includes("corpse") &&
    !fragileTags(content).some((subject) => subject.every((tag) => tags.includes(tag)));
}

/** The kinds of item that, by a law, leave the strongest keeper helpless when they strike it. */
const banesOf = memo((content: Content) => {
  const [keeper] = Object.values(content.creature).filter(({ keeper }) => keeper).sort((a, b) => b.hp - a.hp);
  const subjects = (keeper?.uses ?? []).flatMap((law) => {
    const { reaction } = content.law[law];
    return reaction?.when === "strikes" ? [reaction.subject] : [];
  });
  return Object.values(content.item).filter(({ tags }) =>
    subjects.some((subject) => subject.every((tag) => tag === "item" || tags.includes(tag)))
  ).map(({ id }) => id);
});

/** The kinds of item that open some lock, by being put to it or poured on it. */
const keysOf = memo((content: Content) => {
  const openings = Object.values(content.material).flatMap((def) =>
    def.tags.includes("lock") ? openingsOf(content, def) : []
  );
  return Object.values(content.item).filter(({ tags, holds }) => {
    const means = [["applied", ...tags], ["liquid", ...content.liquid[holds?.substance ?? ""]?.tags ?? []]];
    return means.some((tags) => openings.some(({ meets }) => meets.every((tag) => tags.includes(tag))));
  }).map(({ id }) => id);
});

export const isBane = ({ content }: View, { kind }: Thing): boolean => banesOf(content).includes(kind);

/** What one of a thing's powers would give this delver of an effect. */
export function yieldOf({ content, body }: View, { kind }: Thing, op: "heal" | "refuel"): number {
  const amounts = content.item[kind].powers.flatMap(({ needs, effects }) =>
    needs.every((tag) => body.tags.includes(tag))
      ? effects.map((effect) => effect.op === op ? effect.amount : 0)
      : []
  );
  return Math.max(0, ...amounts);
}

/** What a thing adds to those that are kept already. */
function addedWorth(view: View, thing: Thing, kept: readonly Thing[]): number {
  const { content, lantern, depth } = view;
  const { slot, powers, holds, tags } = content.item[thing.kind];
  if (thing.id === lantern?.id || "worn" in thing && thing.worn && isCursed(view, thing)) return 1000;
  if (isPromised(view, thing.kind)) return 200;
  if (tags.includes("rotten")) return 0;
  const count = (test: (view: View, other: Thing) => unknown): number =>
    kept.filter((other) => test(view, other)).length;
  const over = (worth: (view: View, thing: Thing) => number, rivals: readonly Thing[]): number =>
    Math.max(0, worth(view, thing) - Math.max(0, ...rivals.map((rival) => worth(view, rival))));
  const isNear = depth >= floorsBelow(content).length - BANE.floors;
  const oils = count((view, other) => yieldOf(view, other, "refuel"));
  const isNovel = (powers.length > 0 || holds || tags.includes("key")) &&
    count((_, { kind }) => kind === thing.kind) === 0;
  return Math.max(
    yieldOf(view, thing, "refuel") * Math.max(0.5, 1.6 - 0.3 * oils),
    9 * yieldOf(view, thing, "heal"),
  ) +
    (mayBind(thing) ? 0 : over(weaponWorth, kept.filter((other) => !mayBind(other)))) +
    (slot && !mayBind(thing)
      ? over(wearingWorth, kept.filter(({ kind }) => content.item[kind].slot === slot))
      : 0) +
    (isMissile(view, thing) && !slot ? heftOf(content, thing) * (MISSILE_WORTH[count(isMissile)] ?? 0) : 0) +
    (isNear && isBane(view, thing) ? BANE.worth[count(isBane)] ?? 0 : 0) +
    (isNovel ? keysOf(content).includes(thing.kind) ? KEY_WORTH : 2 : 0);

  function mayBind(thing: Thing): boolean {
    return "appraised" in thing && (!thing.appraised || isCursed(view, thing));
  }
}

export const isCursed = ({ content }: View, { conditions }: Readonly<Item>): boolean =>
  conditions.some(({ id }) => content.condition[id].tags.includes("cursed"));

/** What would be lost with a thing that is in the pack. */
export const keepingWorth = (view: View, item: Readonly<Item>): number =>
  addedWorth(view, item, view.pack.filter(({ id }) => id !== item.id));

/** What a thing would add to the pack, if it is among the best that can be carried. */
export const gainFrom = (view: View, thing: Thing): number =>
  bestLoad(view, [...view.pack, thing]).includes(thing) ? addedWorth(view, thing, view.pack) : 0;

/** The best load that can be made of some things: those worth most for their weight, for as long as there is room. */
export function bestLoad(view: View, things: readonly Thing[]): Thing[] {
  const left = [...things];
  const kept: Thing[] = [];
  let room = view.body.carry;
  for (;;) {
    let top: { thing: Thing; rate: number } | undefined;
    for (const thing of left) {
      const heft = heftOf(view.content, thing);
      // What is in the pack already has the benefit of any doubt.
      const rate = heft > room
        ? 0
        : addedWorth(view, thing, kept) * ("worn" in thing ? 1.25 : 1) / (heft + 0.3);
      if (rate > (top?.rate ?? 0)) top = { thing, rate };
    }
    if (!top) return kept;
    kept.push(...left.splice(left.indexOf(top.thing), 1));
    room -= heftOf(view.content, top.thing);
  }
}
