/** What the delver can expect of an action, and which actions there are to choose from. */
import {
  type Cell,
  cellAt,
  type Direction,
  DX,
  DY,
  LAYER,
  SIDE,
  STRIDE,
  xOf,
  yOf,
  zOf,
} from "../base/space.ts";
import { holdAt, restOf } from "../physics/motion.ts";
import type { Actor } from "../world/state.ts";
import { materialAt } from "../world/terrain.ts";
import { delverOf, packOf, type Situation } from "../world/world.ts";
import {
  type Action,
  AIMED_VERBS,
  CELL_VERBS,
  isRefusal,
  ITEM_VERBS,
  type Outcome,
  PLAIN_VERBS,
  type Refusal,
} from "./action.ts";
import { impact } from "./death.ts";
import { damageTo, type Deed } from "./deed.ts";
import { biteOf } from "./fighting.ts";
import { judge } from "./judge.ts";
import { perilAt } from "./parties.ts";
import { neighbourOf } from "./walking.ts";

export interface Forecast extends Outcome {
  /** Whom the delver hits, for how much, and what comes of it. */
  hit: { target: Actor; damage: number; kills: boolean; answer: number } | null;
  /** The drop that follows a step. `blind` if its bottom has not been seen. */
  fall: { metres: number; damage: number; blind: boolean } | null;
  /** The law by which the place that the delver moves to would do harm, or give way. */
  peril: string | null;
  /** Creatures whose wind-ups land on the delver before the next chance to act. */
  incoming: Actor[];
  /** All the HP that the delver loses by it. */
  harm: number;
  /** How far its loudest noise carries. */
  noise: number;
}

export function forecast(situation: Situation, action: Action): Forecast | Refusal {
  const delver = delverOf(situation);
  const verdict = judge(situation, delver, action);
  if (isRefusal(verdict)) return verdict;
  const { deeds, ticks } = verdict;
  const target = deeds.find(({ effect, to }) => effect.op === "hurt" && to !== delver)?.to;
  const wounds = damageTo(deeds, delver);
  const damage = target ? damageTo(deeds, target) : 0;
  const hit = target ? { target, damage, kills: damage >= target.hp, answer: wounds } : null;
  const step = deeds.findLast(({ effect, to }) => effect.op === "move" && to === delver);
  const fall = step ? dropUnder(situation, step.cell) : null;
  const feet = step?.cell ?? delver.cell;
  const incoming = situation.state.actors.filter((actor) =>
    actor.windUp && (actor.windUp.cell === feet || actor.windUp.cell === feet + LAYER) &&
    actor.windUp.landsAt < situation.state.tick + ticks && !(actor === target && (hit!.kills || wounds > 0))
  );
  const bites = incoming.flatMap((actor) => biteOf(situation, actor, delver));
  const harm = wounds + damageTo(bites, delver) + (fall?.damage ?? 0);
  const noise = Math.max(0, ...deeds.map(({ effect }) => effect.op === "noise" ? effect.amount : 0));
  return {
    ticks,
    deeds,
    hit,
    fall,
    peril: step ? perilOf(situation, deeds, step.cell) : null,
    incoming,
    harm,
    noise,
  };
}

function perilOf(situation: Situation, deeds: readonly Deed[], cell: Cell): string | null {
  const delver = delverOf(situation);
  return deeds.find(({ effect }) => effect.op === "crumble")?.law ??
    perilAt(situation, delver, restOf(situation, delver, cell));
}

function dropUnder(situation: Situation, cell: Cell): Forecast["fall"] {
  const delver = delverOf(situation);
  const landing = restOf(situation, delver, cell);
  const metres = zOf(cell) - zOf(landing);
  const blind = holdAt(situation, delver, landing) === "stand" &&
    !materialAt(situation.terrain, landing - LAYER);
  if (metres === 0 && !blind) return null;
  return { metres, damage: damageTo(impact(situation, delver, landing, metres), delver), blind };
}

/** The cell to throw at in order to throw as far as possible in a direction. */
export function farCell(situation: Situation, direction: Direction): Cell {
  const { cell } = delverOf(situation);
  const out = (from: number, step: number): number =>
    Math.max(0, Math.min(SIDE - 1, from + step * situation.content.balance.throw_range));
  return cellAt(out(xOf(cell), DX[direction]), out(yOf(cell), DY[direction]), zOf(cell));
}

/** Everything legal here and now, apart from steps and throws, which go in any direction. */
export function optionsOf(situation: Situation): Action[] {
  const delver = delverOf(situation);
  const around = STRIDE.map((stride, direction) =>
    neighbourOf(situation, delver, direction)?.cell ?? delver.cell + stride
  );
  const items = [...situation.state.items.filter((item) => item.cell !== null), ...packOf(situation)];
  const candidates: Action[] = [
    ...CELL_VERBS.flatMap((verb) => around.map((cell) => ({ verb, cell }))),
    ...items.flatMap(({ id }) => ITEM_VERBS.map((verb) => ({ verb, item: id }))),
    ...packOf(situation).flatMap(({ id }) =>
      AIMED_VERBS.flatMap((verb) => verb === "throw" ? [] : around.map((cell) => ({ verb, item: id, cell })))
    ),
    ...Object.keys(situation.content.contract)
      .flatMap((contract): Action[] => [{ verb: "accept", contract }, { verb: "turn_in", contract }]),
    ...PLAIN_VERBS.map((verb) => ({ verb })),
  ];
  return candidates.filter((action) => !isRefusal(judge(situation, delver, action)));
}
