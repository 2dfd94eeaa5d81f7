/** The moves that a fight allows, each with what the forecast says of it and what that is worth. */
import {
  type Action,
  type Actor,
  breakerOf,
  type Cell,
  COMPASS,
  type Deed,
  distance,
  type Forecast,
  isRefusal,
  LAYER,
  SECOND,
  type View,
  type Working,
} from "../../core/mod.ts";
import { isGrave } from "../knowledge/safety.ts";
import { isPromised } from "./goods.ts";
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

export const stepsOf = (view: View): Option[] =>
  foresee(view, COMPASS.map((_, direction) => ({ verb: "step", direction })));

/** Whether nothing comes of a move but what it is meant for. */
export const isClean = (view: View, { fall, peril, blaze, deeds }: Option): boolean =>
  !fall?.damage && !fall?.blind && !isGrave(view, peril) && !blaze?.reaches &&
  !deeds.some(({ effect }) => effect.op === "slip");

export const strikesAt = (foes: readonly Actor[]): Action[] =>
  foes.map(({ cell }) => ({ verb: "strike", cell }));

/** Shoves, throws, powers, tricks and hymns. Of several things of one kind, one is tried. */
export function meansAgainst(view: View, { id: whom, cell }: { id?: number; cell: Cell }): Action[] {
  const { content, body, delver, lantern } = view;
  const away = distance(cell, delver.cell);
  const pack = [...new Map(view.pack.map((item) => [item.kind, item])).values()]
    .filter(({ id, kind, worn }) => id !== lantern?.id && !worn && !isPromised(view, kind));
  const actions: Action[] = away === 1 ? [{ verb: "shove", cell }] : [];
  const aim = ({ at, reach }: Working, action: object): void => {
    if (reach >= away && at !== "item") {
      actions.push((at === "cell" ? { ...action, cell } : action) as Action);
    }
  };
  for (const { id: item, kind } of pack) {
    if (content.item[kind].heft > 0 || content.item[kind].holds) actions.push({ verb: "throw", item, cell });
  }
  for (const trick of body.tricks) aim(content.trick[trick], { verb: "trick", trick });
  for (const hymn of view.hymnal.translated) {
    aim(content.hymn[hymn], { verb: "sing", hymn, ...content.hymn[hymn].at === "cell" && whom && { whom } });
  }
  for (const { id: item, kind } of pack) {
    for (const power of content.item[kind].powers) aim(power, { verb: power.verb, item });
  }
  return actions;
}

/** A means that was not worth its price against a foe is left untried for up to so long, unless the foe's state changes. */
const FRUITLESS_TICKS = 60;

/** Bounds the search: most of what the delver can do is no use against a given foe, and is soon known to be. */
export class Means {
  readonly #fruitless = new Set<string>();
  #forgetsAt = 0;

  constructor(private readonly view: View) {}

  /** The means that would do some of `foes` more harm than they cost, when aimed at one of them. */
  against(foe: Actor, foes: readonly Actor[]): Option[] {
    const { view } = this;
    if (view.tick >= this.#forgetsAt) {
      this.#fruitless.clear();
      this.#forgetsAt = view.tick + FRUITLESS_TICKS;
    }
    const state = `${foe.id} ${foe.conditions.map(({ id }) => id)}`;
    let isInLine = true;
    return meansAgainst(view, foe).flatMap((action) => {
      const name = `${action.verb} ${nameOf(action)} ${state}`;
      if (this.#fruitless.has(name) || action.verb === "throw" && !isInLine) return [];
      const forecast = view.forecast(action);
      if (forecast === "out-of-reach") return [];
      if (action.verb === "throw" && forecast !== "cursed") {
        isInLine = !isRefusal(forecast) && forecast.deeds[0].cell % LAYER === foe.cell % LAYER;
        if (!isInLine) return [];
      }
      const option = isRefusal(forecast) ? undefined : { ...forecast, action };
      if (option && gainOf(view, option, foes) > costOf(view, option)) return option;
      this.#fruitless.add(name);
      return [];
    });
  }
}

export const nameOf = (action: Action): string | number =>
  "item" in action ? action.item : "hymn" in action ? action.hymn : "trick" in action ? action.trick : "";

/** In HP of a foe: a kill, a foe put out of action for a second, and a hide that has failed for as long. */
const WORTH = { kill: 4, helpless: 0.7, bared: 1.2, longest: 5 };
/** How many points of an item's worth make one HP of a foe. */
const ITEM_POINTS = 7;

function worthOfDeed({ content, bodies }: View, foe: Actor, { effect }: Deed): number {
  if (effect.op !== "afflict" || foe.conditions.some(({ id }) => id === effect.condition)) return 0;
  const { tags, harmful } = content.condition[effect.condition];
  const seconds = Math.min(WORTH.longest, effect.ticks / SECOND);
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
