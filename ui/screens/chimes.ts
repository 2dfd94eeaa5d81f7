/** The few events that are worth a sound, each with the caption that stands for it. */
import { DELVER, type Direction, type Fact, type View } from "../../core/mod.ts";
import { whereIs, who } from "./words.ts";

export interface Chime {
  caption: string;
  /** Semitones above C5, from 0 to 24. */
  notes: readonly number[];
  /** Whether the bell, which has one sound for everything, rings for it. */
  rings: boolean;
}

/** The most urgent first. */
const CHIMES: [
  matches: (fact: Fact, view: View) => boolean,
  what: (fact: Fact, view: View) => string,
  number[],
][] = [
  [({ kind, to }) => kind === "died" && to === DELVER, () => "a knell", [7, 3, 0]],
  [({ kind, to }) => kind === "hurt" && to === DELVER, () => "a blow", [1, 0]],
  [({ kind }) => kind === "wind_up", ({ by }, view) => `${who(view, by!)} rears`, [12, 18]],
  [({ kind }) => kind === "sighted", ({ by }, view) => `${who(view, by!)} stirs`, [6, 12]],
  [({ kind }) => kind === "heard", ({ topic }) => topic!, [5]],
  [({ kind }) => kind === "learnt", () => "a law is learnt", [12, 16, 19]],
];
const RINGING = 4;

/** The one chime for all that came of an action, if any of it is worth one. */
export function chimeFor(view: View, facing: Direction, facts: readonly Fact[]): Chime | undefined {
  for (const [rank, [matches, what, notes]] of CHIMES.entries()) {
    const fact = facts.findLast((fact) => matches(fact, view));
    if (!fact) continue;
    const source = view.creatures.find(({ kind }) => kind === fact.by)?.cell ?? fact.cell;
    const where = source === view.delver.cell ? "here" : whereIs(view, facing, source).replace(/^\d+ m /, "");
    return { caption: `(${what(fact, view)}, ${where})`, notes, rings: rank < RINGING };
  }
}
