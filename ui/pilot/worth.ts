/** What a thing is worth to the careful pilot, from its data. About ten points make one HP. */
import {
  blowWith,
  type Content,
  type Figure,
  FIGURES,
  heftOf,
  innateTags,
  isWithinMeans,
  type Item,
  memo,
  openingsOf,
  type Perk,
  type Sighting,
  type View,
} from "../../core/mod.ts";

export type Thing = Readonly<Item> | Pick<Sighting, "id" | "kind" | "make">;

/** What a point of each figure is worth to one who only walks and fights. */
const WORTH: Record<Figure, number> = {
  ...{ hp: 10, damage: 30, armour: 45, throwing: 30, healing: 10, carry: 7, shoving: 1 },
  ...{ safe_fall: 2, hearing: 1, echo: 2, lore: 0, breath: 0.1, wick_ticks: 2 },
};
/** A ward or a sure foot works unasked, and a trick has to be played. */
const TAG_WORTH = 5, TRICK_WORTH = 8;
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
    return openings.some((opening) => isWithinMeans(opening, means));
  }).map(({ id }) => id);
});

export const isKey = ({ content }: View, { kind }: Thing): boolean => keysOf(content).includes(kind);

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

export const isCursed = ({ content }: View, { conditions }: Readonly<Item>): boolean =>
  conditions.some(({ id }) => content.condition[id].tags.includes("cursed"));
