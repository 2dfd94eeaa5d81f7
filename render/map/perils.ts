/** Remembers the view's answers about harm, which are too dear to ask for again in each frame of a turn. */
import { type Cell, LAYER, type View } from "../../core/mod.ts";

interface Answers {
  readonly moment: string;
  /** By cell: what lay there when it was asked about, and whether that would harm. */
  readonly cells: Map<Cell, { readonly matter: number; readonly harms: boolean }>;
}

const answersByView = new WeakMap<View, Answers>();

/** Gives whether each cell is seen to be harmful, until the run next changes. */
export function perilMeter(view: View): (cell: Cell) => boolean {
  const { depth, density, fires, charged } = view.matter;
  const moment = `${view.tick} ${view.mapRevision} ${view.delver.cell} ${fires.size} ${charged.length}`;
  if (answersByView.get(view)?.moment !== moment) answersByView.set(view, { moment, cells: new Map() });
  const { cells } = answersByView.get(view)!;
  return (cell) => {
    // The arena pours without a tick passing.
    const matter = depth[cell] | density[cell] << 8 | density[cell + LAYER] << 16;
    if (cells.get(cell)?.matter !== matter) cells.set(cell, { matter, harms: view.perilAt(cell) !== null });
    return cells.get(cell)!.harms;
  };
}
