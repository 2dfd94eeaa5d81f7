/** The moves that a fight allows, each with what the forecast says of it and what that is worth. */
import {
  type Action,
  type Actor,
  COMPASS,
  type Deed,
  distance,
  type Forecast,
  isRefusal,
  type View,
} from "../../core/mod.ts";
import { breakerOf } from "./breaking_off.ts";
import { isPromised } from "./means.ts";
import { isGrave } from "./safety.ts";
import { keepingWorth } from "./load.ts";

export interface Option extends Forecast {
  action: Action;
}

export function foresee(view: View, actions: readonly Action[]): Option[] {
  return actions.flatMap((action) => {
    const forecast = view.forecast(action);
    return isRefusal(forecast) ? [] : [{ ...forecast, action }];
  });
}

export function best<T>(options: readonly T[], worth: (option: T) => number): T | undefined {
  let top: { option: T; worth: number } | undefined;
  for (const option of options) {
    const own = worth(option);
    if (!top || own > top.worth) top = { option, worth: own };
  }
  return top?.option;
}

export const stepsOf = (view: View): Option[] =>
  foresee(view, COMPASS.map((_, direction) => ({ verb: "step", direction })));

/** Whether nothing comes of a move but what it is meant for. */
export const isClean = (view: View, { fall, peril, blaze, deeds }: Option): boolean =>
  !fall?.damage && !fall?.blind && !isGrave(view, peril) && !blaze?.reaches &&
  !deeds.some(({ effect }) => effect.op === "slip");

export const strikesAt = (foes: readonly Actor[]): Action[] =>
  foes.map(({ cell }) => ({ verb: "strike", cell }));

/** Shoves, throws, powers, tricks and hymns. Of several things of one kind, one is tried. */
export function meansAgainst(view: View, foes: readonly Actor[]): Action[] {
  const { content, body, delver, lantern } = view;
  const pack = [...new Map(view.pack.map((item) => [item.kind, item])).values()]
    .filter(({ id, kind, worn }) => id !== lantern?.id && !worn && !isPromised(view, kind));
  const workings = [
    ...body.tricks.map((trick) => ({ working: content.trick[trick], action: { verb: "trick", trick } })),
    ...view.hymnal.translated.map((hymn) => ({
      working: content.hymn[hymn],
      action: { verb: "sing", hymn },
    })),
    ...pack.flatMap(({ id, kind }) =>
      content.item[kind].powers.map((working) => ({ working, action: { verb: working.verb, item: id } }))
    ),
  ];
  return foes.flatMap(({ id: whom, cell }): Action[] => {
    const away = distance(cell, delver.cell);
    return [
      ...away === 1 ? [{ verb: "shove", cell } as const] : [],
      ...pack.filter(({ kind }) => content.item[kind].heft > 0 || content.item[kind].holds).map((
        { id },
      ) => ({ verb: "throw", item: id, cell } as const)),
      ...workings.flatMap(({ working: { at, reach }, action }) =>
        reach < away || at === "item"
          ? []
          : (at === "cell" ? { ...action, cell, ...action.verb === "sing" && { whom } } : action) as Action
      ),
    ];
  });
}

/** In HP of a foe: a kill, a foe put out of action for a second, and a hide that has failed for as long. */
const WORTH = { kill: 4, helpless: 0.7, bared: 1.2, longest: 5 };
/** How many points of an item's worth make one HP of a foe. */
const ITEM_POINTS = 7;

function worthOfDeed({ content, bodies }: View, foe: Actor, { effect }: Deed): number {
  if (effect.op !== "afflict" || foe.conditions.some(({ id }) => id === effect.condition)) return 0;
  const { tags, harmful } = content.condition[effect.condition];
  const seconds = Math.min(WORTH.longest, effect.ticks / 10);
  const bares = bodies[foe.kind].hide.some(({ unless }) => unless.includes(effect.condition));
  return seconds *
    (Number(tags.includes("helpless") || harmful) * WORTH.helpless + Number(bares) * WORTH.bared);
}

/** What a move does to some foes, in their HP. A blow on one who was at peace counts against it. */
export function gainOf(view: View, option: Option, foes: readonly Actor[]): number {
  const all = [...option.deeds, ...option.sequels];
  return view.creatures.reduce((sum, creature) => {
    const deeds = all.filter(({ to }) => to?.id === creature.id);
    if (deeds.length === 0) return sum;
    const fall = option.shove?.target.id === creature.id ? option.shove.fall?.damage ?? 0 : 0;
    const hurt = deeds.reduce((sum, { effect }) => sum + (effect.op === "hurt" ? effect.amount : 0), fall);
    const gain = hurt >= creature.hp
      ? creature.hp + WORTH.kill
      : deeds.reduce((sum, deed) => sum + worthOfDeed(view, creature, deed), hurt);
    return sum + (foes.includes(creature) ? gain : view.threats.includes(creature) ? 0 : -2 * gain);
  }, 0);
}

/** What a move uses up, in the same measure. A thing that is thrown and stays whole can be fetched. */
export function costOf(view: View, { deeds, sequels, action }: Option): number {
  const item = "item" in action ? view.pack.find(({ id }) => id === action.item) : undefined;
  const isLost = [...deeds, ...sequels].some(({ effect: { op }, item: acted }) =>
    acted?.id === item?.id && ["shatter", "consume", "become", "place"].includes(op)
  );
  const oil = deeds.reduce(
    (sum, { effect }) => sum + (effect.op === "refuel" ? Math.max(0, -effect.amount) : 0),
    0,
  );
  const spent = item && isLost ? 4 + keepingWorth(view, item) : item && action.verb !== "throw" ? 4 : 0;
  return (spent + oil * 2) / ITEM_POINTS;
}

export const healing = ({ deeds }: Option): number =>
  deeds.reduce((sum, { effect }) => sum + (effect.op === "heal" ? effect.amount : 0), 0);

/** The remedies in the pack that nothing would break off. */
export function remedies(view: View): Option[] {
  const actions = view.pack.flatMap(({ id, kind }) =>
    view.content.item[kind].powers.flatMap(({ verb, effects }) =>
      effects.some(({ op }) => op === "heal") ? [{ verb, item: id } as Action] : []
    )
  );
  return foresee(view, actions).filter((option) =>
    healing(option) > option.harm && !breakerOf(view, option.action, option.ticks)
  );
}
