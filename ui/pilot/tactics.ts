/** What the careful pilot does about danger and upkeep. It knows no item or creature, only forecasts. */
import {
  type Action,
  type Actor,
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
  const cures = options.filter((option) => option.action.verb !== "sleep" && healing(option) > option.harm);
  return best(cures, (option) => option.harm - healing(option))?.action;
}

/** Throws at whatever can be hit. The weapon and the lantern stay in hand unless all else is `fatal`. */
function throws(view: View, fatal: boolean): Option[] {
  const spare = view.pack.filter((item) => fatal || item !== view.weapon && item !== view.lantern);
  const actions = view.threats.flatMap(({ cell }) =>
    spare.map(({ id }): Action => ({ verb: "throw", item: id, cell }))
  );
  const breaks = ({ deeds }: Option): boolean => deeds.some(({ effect }) => effect.op === "shatter");
  return foresee(view, actions).filter((option) => option.hit && (fatal || !breaks(option)));
}

/** The safe step that ends farthest from the threats, on no marked cell. */
function dodge(view: View, threats: readonly Actor[]): Action | undefined {
  const steps = foresee(view, COMPASS.map((_, direction) => ({ verb: "step", direction })));
  const endOf = (step: Option): number => step.deeds[0].cell;
  const safe = steps.filter((step) =>
    !step.fall && !threats.some(({ windUp }) => windUp?.cell === endOf(step))
  );
  return best(safe, (step) => threats.reduce((sum, { cell }) => sum + 1 / distance(cell, endOf(step)), 0))
    ?.action;
}

/** The move that a fight calls for; undefined if the mission may go on. */
export function fight(view: View): Action | undefined {
  const { threats, delver } = view;
  if (threats.length === 0) return;
  const options = foresee(view, view.options());
  const worstBlow = Math.max(...threats.map(({ kind }) => view.bodies[kind].attack!.damage));
  const remedy = cure(view, options, worstBlow);
  if (remedy) return remedy;

  const attacks = [...options.filter(({ hit }) => hit), ...throws(view, delver.hp <= worstBlow)]
    .filter(({ harm }) => harm < delver.hp);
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

/** Keeps the lantern filled, lit in the dark and out in the sun, and the best weapon in hand. */
export function upkeep(view: View): Action | undefined {
  const { lantern, content } = view;
  const damageOf = (kind?: string): number =>
    kind && content.item[kind].blow?.damage || content.balance.bare_blow.damage;
  const better = view.pack.find(({ kind }) => damageOf(kind) > damageOf(view.weapon?.kind));
  if (better) return { verb: "wield", item: better.id };
  if (!lantern) return;
  const isLow = lantern.fuel <= (content.item[lantern.kind].fuel ?? 0) * LOW_OIL;
  const fill = isLow ? view.options().find(({ verb }) => verb === "fill") : undefined;
  if (fill) return fill;
  const inSun = daylightAt(view.tick, zOf(view.delver.cell)) === FULL_SUN;
  const action: Action = { verb: inSun ? "snuff" : "light", item: lantern.id };
  return lantern.lit === inSun && !isRefusal(view.forecast(action)) ? action : undefined;
}
