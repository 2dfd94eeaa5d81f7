/** The actions that there are to choose from. */
import {
  type Cell,
  cellAt,
  type Direction,
  distance,
  DX,
  DY,
  isWithin,
  LAYER,
  SIDE,
  STRIDE,
  xOf,
  yOf,
  zOf,
} from "../base/space.ts";
import { DECLINE } from "../content/boons.ts";
import { delverOf, packOf, type Situation } from "../world/world.ts";
import { type Action, AIMED_VERBS, CELL_VERBS, isRefusal, ITEM_VERBS, PLAIN_VERBS } from "./action.ts";
import { clawingsOf } from "./clawing.ts";
import { contractOptions } from "./contracts/dealing.ts";
import { untranslated } from "./gods/hymnal.ts";
import { judge } from "./judge.ts";
import { fittingsOf } from "./verbs/applying.ts";
import { neighbourOf } from "./verbs/walking.ts";

/** The cell to throw at in order to throw so many metres in a direction, or as far as possible. */
export function farCell(
  situation: Situation,
  direction: Direction,
  metres = situation.content.balance.throw_range,
): Cell {
  const { cell } = delverOf(situation);
  const out = (from: number, step: number): number => Math.max(0, Math.min(SIDE - 1, from + step * metres));
  return cellAt(out(xOf(cell), DX[direction]), out(yOf(cell), DY[direction]), zOf(cell));
}

/** Everything legal here and now, apart from steps and throws, which go in any direction. Only what is `wanted` is judged. */
export function optionsOf(situation: Situation, wanted: (action: Action) => boolean = () => true): Action[] {
  const { continuation } = situation.state;
  if (continuation) {
    const { sequence, options } = continuation;
    return [...options, DECLINE].map((option): Action => ({ verb: "answer", sequence, option })).filter(
      wanted,
    );
  }
  const delver = delverOf(situation);
  const isLegal = (action: Action): boolean => wanted(action) && !isRefusal(judge(situation, delver, action));
  const around = STRIDE.map((stride, direction) =>
    neighbourOf(situation, delver, direction)?.cell ?? delver.cell + stride
  );
  const near = situation.state.items.filter(({ cell }) => cell !== null && isWithin(cell, delver.cell, 1));
  const pack = packOf(situation);
  // A lever may be at head height, or a step down.
  const heightsOf = (verb: string): number[] => verb === "pull" ? [0, LAYER, -LAYER] : [0];
  const atCells = CELL_VERBS.flatMap((verb) =>
    around.flatMap((cell) =>
      heightsOf(verb).map((rise): Action => ({ verb, cell: cell + rise })).find(isLegal) ?? []
    )
  );
  const afar = situation.state.actors.filter(({ cell }) => distance(cell, delver.cell) > 1);
  const others: Action[] = [
    ...afar.map(({ cell }): Action => ({ verb: "strike", cell })),
    ...situation.bodies[delver.kind].tricks.map((trick): Action => ({ verb: "trick", trick })),
    ...[...near, ...pack].flatMap(({ id }) => ITEM_VERBS.map((verb) => ({ verb, item: id }))),
    ...AIMED_VERBS.filter((verb) => verb !== "throw").flatMap((verb) =>
      pack.flatMap(({ id }) =>
        (verb === "pour" ? [...around, delver.cell] : around).map((cell) => ({ verb, item: id, cell }))
      )
    ),
    ...untranslated(situation).map(({ id }): Action => ({ verb: "study", hymn: id })),
    ...fittingsOf(situation, delver, around),
    ...contractOptions(situation),
    ...Object.keys(situation.content.plea).map((plea): Action => ({ verb: "plead", plea })),
    ...PLAIN_VERBS.map((verb) => ({ verb })),
  ];
  return [...atCells, ...others.filter(isLegal), ...clawingsOf(situation, delver, wanted)];
}
