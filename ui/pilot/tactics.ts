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
import type { Chart } from "./chart.ts";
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
  const cures = options.filter((option) => "item" in option.action && healing(option) > option.harm);
  return best(cures, (option) => option.harm - healing(option))?.action;
}

/** Throws at whatever can be hit. The weapon and the lantern stay in hand unless all else is `fatal`. */
function throws(view: View, fatal: boolean): Option[] {
  const spare = view.pack.filter((item) => fatal || item !== view.weapon && item !== view.lantern);
  const actions = view.threats.flatMap(({ cell }) =>
    spare.map(({ id }): Action => ({ verb: "throw", item: id, cell }))
  );
  const breaks = ({ deeds }: Option): boolean => deeds.some(({ effect }) => effect.op === "shatter");
  return foresee(view, actions).filter((option) =>
    option.hit && !option.blaze?.reaches && (fatal || !breaks(option))
  );
}

/** The safe step that ends farthest from the threats, on no marked cell. */
function dodge(view: View, threats: readonly Actor[]): Action | undefined {
  const steps = foresee(view, COMPASS.map((_, direction) => ({ verb: "step", direction })));
  const endOf = (step: Option): number => step.deeds[0].cell;
  const safe = steps.filter((step) =>
    !step.fall && !step.peril && !step.blaze && !step.deeds.some(({ effect }) => effect.op === "slip") &&
    !threats.some(({ windUp }) => windUp?.cell === endOf(step))
  );
  return best(safe, (step) => threats.reduce((sum, { cell }) => sum + 1 / distance(cell, endOf(step)), 0))
    ?.action;
}

/** Whether trading such blows to the end would kill the delver first. */
const losesTrade = (view: View, { hit }: Option): boolean =>
  (Math.ceil(hit!.target.hp / hit!.damage) - 1) * hit!.answer >= view.delver.hp;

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
export function fight(view: View): Action | undefined {
  const { threats, delver } = view;
  if (threats.length === 0) return;
  const options = foresee(view, view.options());
  const worstBlow = Math.max(...threats.map(({ kind }) => view.bodies[kind].attack!.damage));
  const remedy = cure(view, options, worstBlow);
  if (remedy) return remedy;
  if (delver.stance === "prone" && options.some(({ action }) => action.verb === "stand")) {
    return { verb: "stand" };
  }

  const shove = options.find(({ shove, harm }) => shove?.fall?.damage && harm === 0);
  if (shove) return shove.action;
  const attacks = [...options.filter(({ hit }) => hit), ...throws(view, delver.hp <= worstBlow)]
    .filter((option) => option.harm < delver.hp && !losesTrade(view, option));
  const attack = best(
    attacks,
    ({ harm, hit, action }) =>
      harm * 100 - Math.min(hit!.damage, hit!.target.hp) * 2 + Number(action.verb === "throw"),
  );
  if (attack && attack.incoming.length === 0) return attack.action;
  const isMarked = threats.some(({ windUp }) => windUp?.cell === delver.cell);
  const isPressed = threats.some((threat) => !isUnaware(threat) && distance(threat.cell, delver.cell) <= 1);
  const canStrike = options.some(({ hit }) => hit);
  if (isMarked || isPressed && canStrike) return dodge(view, threats) ?? attack?.action ?? { verb: "wait" };
}

/** Keeps the lantern filled, lit in the dark and out in the sun, and the best gear on. */
export function upkeep(view: View): Action | undefined {
  const { lantern, content } = view;
  const better = outfit(view);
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
