/** What the arena has to say round the picture. */
import { type Cell, gasAt, LAYER, liquidAt, materialAt, type Setting, type View } from "../../core/mod.ts";
import type { App } from "../app/app.ts";
import { type Input, INPUTS } from "../input/inputs.ts";
import type { Keymap } from "../input/keymap.ts";
import type { Hud } from "../screens/hud.ts";
import { capital, itemName, whereIs } from "../screens/words.ts";

export interface Prompted {
  app: App;
  setting: Setting;
  /** The cursor's cell, if it is out. */
  aim?: Cell;
  /** The name of what was last placed. */
  last?: string;
  /** What is wrong with the content files as they now are. */
  problem?: string;
}

/** Turns each "{throw}" into the label of that input's key. */
export const withKeys = (text: string, keymap: Keymap): string =>
  text.replace(
    /\{([a-z-]+)\}/g,
    (whole, name) => INPUTS.includes(name) ? keymap.label(name as Input) : whole,
  );

export function promptsOf(prompted: Prompted): Partial<Hud> {
  const { app: { view, keymap, facing, live }, aim, last } = prompted;
  const tip = tipOf(prompted);
  return {
    pace: `ARENA ${live ? "LIVE" : "STEP"}`,
    reminder: withKeys("{actions} act  {palette} place  {escape} scenes", keymap),
    ...tip && { tip: withKeys(tip, keymap) },
    ...aim !== undefined && {
      aim,
      ribbon: `${capital(whereIs(view, facing, aim))}: ${contentsOf(view, aim)}.`,
      reminder: withKeys(`{palette} pick${last ? `  {confirm} ${last}` : ""}  {escape} done`, keymap),
    },
  };
}

/** Undefined where the game's own tip is more urgent. */
function tipOf({ app: { view, live }, setting, aim, last, problem }: Prompted): string | undefined {
  if (problem) return problem;
  const { cell, stance, conditions } = view.delver;
  const isInTrouble = stance === "prone" || view.perilAt(cell) ||
    conditions.some(({ id }) => id === "burning");
  if (isInTrouble && aim === undefined) return;
  const tries = "tries" in setting ? setting.tries : [];
  // A later law can be seen without an earlier one, and then there is no call to go back.
  const next = tries[tries.findLastIndex(({ until }) => view.laws.includes(until)) + 1];
  if (next) return live ? next.say : `{pause-step} starts time. ${next.say}`;
  if (aim !== undefined) {
    return `Arrows aim  {ascend}{descend} height  {erase} erase  {pause-step} time  {escape} done`;
  }
  if (tries.length > 0) {
    return "{escape} has the next scene. Or stay: {palette} places anything, and {reset} resets.";
  }
  const more = last ? `  {again} more ${last}` : "";
  return `{palette} place  {cursor} cursor  {erase} erase  {pause-step} time  {reset} reset${more}`;
}

/** Such as "cable-rat, water, on flagstones". */
function contentsOf(view: View, cell: Cell): string {
  const { terrain, matter, content } = view;
  const nameAt = (at: Cell): string | undefined => {
    const material = materialAt(terrain, at);
    return material?.id === content.balance.air ? undefined : material?.name;
  };
  const knowledge = view.knowledgeOf(cell);
  if (knowledge === "unknown") return "unseen";
  const fluids = [matter.fires.has(cell) && "fire", liquidAt(matter, cell)?.name, gasAt(matter, cell)?.name];
  const ground = nameAt(cell) ? undefined : nameAt(cell - LAYER);
  const names = [
    ...view.creatures.filter((actor) => actor.cell === cell).map(({ kind }) => view.bodies[kind].name),
    ...view.things.filter((thing) => thing.cell === cell).map(({ kind }) => itemName(view, kind)),
    ...knowledge === "seen" ? fluids : [],
    nameAt(cell),
    ground && `on ${ground}`,
  ];
  return [...new Set(names.filter(Boolean))].join(", ") || "air";
}
