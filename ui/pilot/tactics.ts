/** What the careful pilot does about danger and upkeep. It knows no item or creature, only forecasts. */
import {
  type Action,
  type Actor,
  bearing,
  COMPASS,
  daylightAt,
  distance,
  type Forecast,
  FULL_SUN,
  isRefusal,
  isUnaware,
  LOW_OIL,
  type View,
  zOf,
} from "../../core/mod.ts";
import { breakerOf } from "./breaking_off.ts";
import type { Chart } from "./chart.ts";
import { isPromised } from "./means.ts";
import { outfit } from "./outfit.ts";
import { ifSafe, isGrave } from "./safety.ts";

interface Option extends Forecast {
  action: Action;
}

function foresee(view: View, actions: readonly Action[]): Option[] {
  return actions.flatMap((action) => {
    const forecast = view.forecast(action);
    return isRefusal(forecast) ? [] : [{ ...forecast, action }];
  });
}

function best<T>(options: readonly T[], cost: (option: T) => number): T | undefined {
  return options.reduce<T | undefined>(
    (best, option) => best === undefined || cost(option) < cost(best) ? option : best,
    undefined,
  );
}

const healing = ({ deeds }: Option): number =>
  deeds.reduce((sum, { effect }) => sum + (effect.op === "heal" ? effect.amount : 0), 0);

/** Heals, if one blow from the worst thing in sight would be close to the end. */
function cure(view: View, options: Option[], worstBlow: number): Action | undefined {
  const { hp } = view.delver;
  if (hp > worstBlow) return;
  const cures = options.filter((option) =>
    "item" in option.action && healing(option) > option.harm && !breakerOf(view, option.action, option.ticks)
  );
  return best(cures, (option) => option.harm - healing(option))?.action;
}

/** Throws at whatever can be hit. The weapon, the lantern and what is promised stay in hand unless all else is `fatal`. */
function throws(view: View, foes: readonly Actor[], fatal: boolean): Option[] {
  const spare = view.pack.filter((item) =>
    fatal || item !== view.weapon && item !== view.lantern && !isPromised(view, item.kind)
  );
  const actions = foes.flatMap(({ cell }) =>
    spare.map(({ id }): Action => ({ verb: "throw", item: id, cell }))
  );
  const breaks = ({ deeds }: Option): boolean => deeds.some(({ effect }) => effect.op === "shatter");
  return foresee(view, actions).filter((option) =>
    option.hit && !option.blaze?.reaches && (fatal || !breaks(option))
  );
}

/** The safe step off the marked ground that ends farthest from the threats, or else the first of the way off it. */
function dodge(chart: Chart, threats: readonly Actor[]): Action | undefined {
  const { view } = chart;
  const endOf = (step: Option): number => step.deeds[0].cell;
  const steps = foresee(view, COMPASS.map((_, direction) => ({ verb: "step", direction }))).filter((step) =>
    !step.fall && !step.peril && !step.blaze && !step.deeds.some(({ effect }) => effect.op === "slip")
  );
  const clear = steps.filter((step) =>
    view.strikersAt(endOf(step)).length === 0 && step.harm < view.delver.hp
  );
  const nearness = (step: Option): number =>
    threats.reduce((sum, { cell }) => sum + 1 / distance(cell, endOf(step)), 0);
  const [next] = clear.length === 0 && chart.routeOffMarks() || [];
  return (best(clear, (step) => step.harm * 100 + nearness(step)) ??
    steps.find((step) => endOf(step) === next))?.action;
}

/** The HP that it would cost to trade such blows to the end. */
const priceOf = ({ hit }: Option): number => (Math.ceil(hit!.target.hp / hit!.damage) - 1) * hit!.answer;

/** Unless a contract asks, it neither picks a quarrel nor stays for a slow one that would cost it dear. */
function isWorthFighting(view: View, foe: Actor, price = 0): boolean {
  const { objectives } = view;
  if (objectives.some(({ goal }) => goal.do === "slay" && goal.creature === foe.kind)) return true;
  const isSpared = objectives.some(({ goal, contract }) =>
    goal.do === "witness" && goal.cue.by?.includes(foe.kind) ||
    contract.breaches.some(({ cue }) => cue.to?.includes(foe.kind))
  );
  if (isSpared) return false;
  if (objectives.some(({ companion }) => companion) && foe.mind.mood === "hunting") return true;
  const isSlow = view.bodies[foe.kind].step_ticks > view.body.step_ticks + 1;
  const isCheap = price * 4 <= view.delver.hp;
  return foe.mind.quarry === view.delver.id ? !isSlow || isCheap : isUnaware(foe) && isCheap;
}

/** The next move out of fire, foul air or live water, and then out of burning clothes. */
export function escape(chart: Chart): Action | undefined {
  const { view } = chart;
  const { cell, stance, conditions } = view.delver;
  if (!isGrave(view, view.perilAt(cell))) {
    if (!conditions.some(({ id }) => id === "burning")) return;
    return stance === "prone" ? { verb: "wait" } : ifSafe(view, { verb: "lie" });
  }
  const [to] = chart.routeOut() ?? [];
  if (to === undefined) return;
  const direction = bearing(cell, to);
  const move: Action = direction === null ? { verb: to > cell ? "ascend" : "descend" } : view.bump(direction);
  return foresee(view, [move, { verb: "crouch" }]).find(({ fall }) => !fall?.damage && !fall?.blind)?.action;
}

/** The move that a fight calls for; undefined if the mission may go on. */
export function fight(chart: Chart): Action | undefined {
  const { view } = chart;
  const { threats, delver } = view;
  if (threats.length === 0) return;
  const options = foresee(view, view.options());
  const worstBlow = Math.max(
    ...threats.flatMap(({ kind }) => view.bodies[kind].attacks.map((attack) => view.blunted(delver, attack))),
  );
  const remedy = cure(view, options, worstBlow);
  if (remedy) return remedy;
  if (delver.stance === "prone" && options.some(({ action }) => action.verb === "stand")) {
    return { verb: "stand" };
  }

  const shove = options.find(({ shove, harm }) =>
    shove?.fall?.damage && harm === 0 && threats.includes(shove.target)
  );
  if (shove) return shove.action;
  const blows = options.filter(({ hit }) => hit && threats.includes(hit.target));
  const attacks = [...blows, ...throws(view, threats, delver.hp <= worstBlow)].filter((option) =>
    option.harm < delver.hp && priceOf(option) < delver.hp && !option.peril &&
    threats.includes(option.hit!.target) &&
    isWorthFighting(view, option.hit!.target, priceOf(option))
  );
  const attack = best(
    attacks,
    ({ harm, hit, action }) =>
      harm * 100 - Math.min(hit!.damage, hit!.target.hp) * 2 + Number(action.verb === "throw"),
  );
  const strikers = view.strikersAt();
  // A wide mark takes more than one step to leave, so there is no time to spare for a blow that does not end it.
  const isSpent = (striker: Actor): boolean =>
    attack?.hit?.target === striker && (attack.hit.kills || attack.hit.answer > 0);
  const hasTime = strikers.every((striker) => striker.windUp!.cells.length === 1 || isSpent(striker));
  if (attack && attack.incoming.length === 0 && hasTime) return attack.action;
  const isPressed = blows.some(({ hit }) =>
    !isUnaware(hit!.target) && isWorthFighting(view, hit!.target, Infinity)
  );
  if (strikers.length > 0 || isPressed) return dodge(chart, threats) ?? attack?.action ?? { verb: "wait" };
}

/** A remedy is slow, and a fight breaks it off. So one who is half dead takes it while nothing threatens. */
function recover(view: View): Action | undefined {
  const half = view.body.hp / 2;
  if (view.threats.length > 0 || view.delver.hp > half) return;
  return cure(view, foresee(view, view.options()), half);
}

/** Keeps the lantern filled, lit in the dark and out in the sun, and the best gear on. */
export function upkeep(view: View): Action | undefined {
  const { lantern, content } = view;
  const better = recover(view) ?? outfit(view);
  if (better) return better;
  if (!lantern) return;
  const isLow = lantern.fuel <= (content.item[lantern.kind].fuel ?? 0) * LOW_OIL;
  const fill = isLow ? view.options().find(({ verb }) => verb === "fill") : undefined;
  if (fill) return fill;
  const inSun = daylightAt(view.tick, zOf(view.delver.cell)) === FULL_SUN;
  const action: Action = { verb: inSun ? "snuff" : "light", item: lantern.id };
  const [tending] = lantern.lit === inSun ? foresee(view, [action]) : [];
  return tending && !tending.blaze && !isGrave(view, view.perilAt(view.delver.cell)) ? action : undefined;
}
