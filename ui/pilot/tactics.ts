/** What the careful pilot does about harm underfoot, wounds and the lantern. */
import {
  type Action,
  bearing,
  breakerOf,
  daylightAt,
  DEEP,
  distance,
  FULL_SUN,
  isUnaware,
  type View,
  zOf,
} from "../../core/mod.ts";
import { ifSafe, isGrave } from "../knowledge/safety.ts";
import { best } from "./best.ts";
import type { Chart } from "./chart.ts";
import { outfit } from "./outfit.ts";
import { foresee, healing, remedies } from "./search.ts";
import { yieldOf } from "./worth.ts";

/** It rests only while it has more oil than this, in the lantern and the pack; when half dead, than half of it. */
const OIL_RESERVE = 130;

/** The next move out of fire, foul air or live water, and then out of burning clothes. */
export function escape(chart: Chart): Action | undefined {
  const { view } = chart;
  const { cell, stance, conditions } = view.delver;
  if (!isGrave(view, view.perilAt(cell))) {
    if (!conditions.some(({ id }) => id === "burning")) return;
    return stance === "prone"
      ? { verb: "wait" }
      : foresee(view, [{ verb: "lie" }]).find(({ harm }) => harm === 0)?.action;
  }
  const [to] = chart.routeOut() ?? [];
  if (to === undefined) return;
  const direction = bearing(cell, to);
  const move: Action = direction === null ? { verb: to > cell ? "ascend" : "descend" } : view.bump(direction);
  return foresee(view, [move, { verb: "crouch" }]).find(({ fall }) => !fall?.damage && !fall?.blind)?.action;
}

export const oilOf = (view: View): number =>
  view.pack.reduce((sum, item) => sum + yieldOf(view, item, "refuel"), view.lantern?.fuel ?? 0);

/** A remedy is slow, and a fight breaks it off. So wounds are seen to while nothing is near. */
function recover(view: View): Action | undefined {
  const { delver, body, threats } = view;
  const lost = body.hp - delver.hp;
  if (lost === 0 || threats.some((foe) => !isUnaware(foe) && distance(foe.cell, delver.cell) < 6)) return;
  const isHalfDead = lost >= body.hp / 2;
  const remedy = best(
    remedies(view).filter(({ action }) => {
      const item = view.pack.find(({ id }) => "item" in action && id === action.item)!;
      return isHalfDead || yieldOf(view, item, "heal") <= lost && yieldOf(view, item, "refuel") === 0;
    }),
    healing,
  );
  const rests = view.depth > 0 && (isHalfDead || !view.perilAt(delver.cell)) &&
    oilOf(view) > OIL_RESERVE / (isHalfDead ? 2 : 1) && threats.length === 0;
  return remedy?.action ?? (rests ? ifSafe(view, { verb: "rest" }) : undefined);
}

/** Translates what its Lore allows, while nothing is in sight. */
function study(view: View): Action | undefined {
  const { copied, translated } = view.hymnal;
  const hymn = copied.find((id) => !translated.includes(id) && view.content.hymn[id].lore <= view.lore);
  return hymn && view.creatures.length === 0 ? ifSafe(view, { verb: "study", hymn }) : undefined;
}

/** Pours in whatever will go in whole. */
function refill(view: View): Action | undefined {
  const { lantern, content } = view;
  const room = (content.item[lantern!.kind].fuel ?? 0) - lantern!.fuel;
  const isRoomy = (amount: number): boolean => amount > 0 && (amount <= room || lantern!.fuel < 5);
  const fills = view.pack.filter((item) => isRoomy(yieldOf(view, item, "refuel")))
    .map(({ id }): Action => ({ verb: "fill", item: id }));
  return foresee(view, fills).find(({ action, ticks, harm }) => harm === 0 && !breakerOf(view, action, ticks))
    ?.action;
}

/** Keeps the lantern filled, lit in the dark and out in the sun, and the best gear on. */
export function upkeep(view: View): Action | undefined {
  const { lantern } = view;
  const chore = outfit(view) ?? (lantern && refill(view));
  const isUnderWater = view.matter.depth[view.delver.cell] >= DEEP;
  if (chore || !lantern || isUnderWater) return chore ?? recover(view);
  const inSun = daylightAt(view.tick, zOf(view.delver.cell)) === FULL_SUN;
  const action: Action = { verb: inSun ? "snuff" : "light", item: lantern.id };
  const [tending] = lantern.lit === inSun ? foresee(view, [action]) : [];
  return tending && !tending.blaze && !tending.sequels.some(({ effect }) => effect.op === "snuff") &&
      !isGrave(view, view.perilAt(view.delver.cell))
    ? action
    : recover(view) ?? study(view);
}
