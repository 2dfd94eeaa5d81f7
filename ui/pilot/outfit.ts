/** What the careful pilot wields, wears and asks of a shrine. It goes by the data, and knows no one item. */
import {
  type Action,
  blowWith,
  type Content,
  depthOf,
  type Figure,
  FIGURES,
  type Item,
  lendsOf,
  type Perk,
  type Sighting,
  type View,
} from "../../core/mod.ts";
import { ifSafe } from "./safety.ts";

/** What a point of each figure is worth to one who only walks and fights. */
const WORTH: Record<Figure, number> = {
  ...{ hp: 10, damage: 40, armour: 40, throwing: 10, healing: 6, carry: 2, shoving: 1 },
  ...{ safe_fall: 2, hearing: 1, echo: 2, lore: 0, breath: 0.1, wick_ticks: 0.5 },
};
/** A ward or a sure foot works unasked. A trick would have to be played. */
const TAG_WORTH = 5;

/** Whether a tag brings a law down on whoever has it. */
const isBurden = ({ law }: Content, tag: string): boolean =>
  tag === "sinks" || Object.values(law).some(({ reaction }) => reaction?.subject.includes(tag));

const hasDrawback = (content: Content, perk: Perk): boolean =>
  !!perk.glow || FIGURES.some((figure) => perk[figure] < 0) ||
  perk.tags.some((tag) => isBurden(content, tag));

function worthOf(content: Content, perk: Perk | undefined): number {
  if (!perk) return 0;
  const added = (figures: Record<Figure, number>): number =>
    FIGURES.reduce((sum, figure) => sum + figures[figure] * WORTH[figure], 0);
  const trained = Object.entries(perk.attributes).flatMap(([id, score]) =>
    content.attribute[id].steps.map(({ points, lends }) => added(lends) * score / points)
  );
  const tags = perk.tags.map((tag) => isBurden(content, tag) ? -TAG_WORTH : TAG_WORTH);
  return [added(perk), ...trained, ...tags, perk.glow ? -TAG_WORTH : 0].reduce((sum, part) => sum + part);
}

/** A thing that may be cursed is never plainly better. */
const isSound = ({ content }: View, { appraised, conditions }: Item): boolean =>
  appraised && !conditions.some(({ id }) => content.condition[id].tags.includes("cursed"));

/** The longest blow that still leaves time to step out of a wind-up. */
const SWIFT_TICKS = 6;

function isBetterWeapon(view: View, item: Item): boolean {
  if (!view.content.item[item.kind].blow) return false;
  const { damage, ticks, effects } = blowWith(view, item);
  return damage > blowWith(view, view.weapon).damage && ticks <= SWIFT_TICKS && effects.length === 0;
}

function isBetterWorn(view: View, item: Item): boolean {
  const { content, pack, threats } = view;
  const { slot, lends } = content.item[item.kind];
  if (!slot || !lends || item.worn || threats.length > 0 || hasDrawback(content, lends)) return false;
  const old = pack.find(({ worn, kind }) => worn && content.item[kind].slot === slot);
  return worthOf(content, lendsOf(content, item)) > worthOf(content, old && lendsOf(content, old));
}

/** Asks a shrine that is in reach, or takes up or puts on the first thing that is plainly better than what it would replace. */
export function outfit(view: View): Action | undefined {
  for (const { id } of view.threats.length > 0 ? [] : prizesOf(view)) {
    const kneel = ifSafe(view, { verb: "invoke", item: id });
    if (kneel) return kneel;
  }
  for (const item of view.pack) {
    const verb = isBetterWeapon(view, item) ? "wield" : isBetterWorn(view, item) && "wear";
    const action = verb && isSound(view, item) && ifSafe(view, { verb, item: item.id });
    if (action) return action;
  }
}

/** The best of the upgrades on offer. Undefined for any other kind of choice. */
export function bestOffer({ content, choice }: View): Action | undefined {
  const worth = (id: string): number => worthOf(content, content.boon[id].lends);
  const [option] = choice!.options.filter((id) => content.boon[id]?.lends).sort((a, b) =>
    worth(b) - worth(a)
  );
  return option ? { verb: "answer", sequence: choice!.sequence, option } : undefined;
}

/** The fixtures on this floor that have something to offer. */
export const prizesOf = (view: View): Sighting[] =>
  view.things.filter(({ kind, cell }) => {
    const { fixed, powers } = view.content.item[kind];
    return fixed && depthOf(cell) === view.depth &&
      powers.some(({ effects }) => effects.some(({ op }) => op === "ask"));
  });
