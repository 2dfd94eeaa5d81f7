/** The signs of the map for the delver, creatures, things and the ends of stairs. */
import { type Actor, type Cell, type Direction, LAYER, STRIDE, turned, type View } from "../../core/mod.ts";
import { BLACK, WHITE } from "../colour.ts";
import { artOf } from "../dress.ts";
import { Role, type Style } from "../grid.ts";
import { contentsOf, inkFor } from "../guise.ts";
import { CURSOR } from "../scene/cursor.ts";
import { ALARM } from "../scene/danger.ts";
import { type Sign, Urgency } from "./signs.ts";
import type { Survey } from "./survey.ts";

const ARROWS = "^/>\\v/<\\";
const MOODS: Readonly<Record<string, string>> = { asleep: "z", eating: "%" };

const DELVER: Style = { ink: BLACK, ground: 0xffe070, role: Role.Highlight };
const DELVER_ELSEWHERE: Style = { ink: 0xffe070, role: Role.Bold };
const THREATENED: Style = { ink: ALARM.ink, ground: ALARM.backing, role: Role.Highlight };
const STAIR_END: Style = { ink: WHITE, ground: 0x285878, role: Role.Bold };

const OBJECTIVE: Style = { ink: BLACK, ground: 0x70e0a0, role: Role.Highlight };
const RECALLED: Style = { ink: 0xb890a0 };

export type Traces = readonly { readonly kind: string; readonly cell: Cell }[];

/** The topmost sign of each square that has any, by the square's index in a layer. */
export function occupantsOf(
  view: View,
  survey: Survey,
  facing: Direction,
  slice: number,
  traces: Traces,
): Map<number, Sign> {
  const signs = new Map<number, Sign>();
  const mark = (cell: Cell, symbol: string, meaning: string, style: Style, urgency: number): void => {
    if (survey.holds(cell)) signs.set(cell % LAYER, { symbol, meaning, style, urgency });
  };
  for (const { kind, top, foot, heading } of view.connectors) {
    for (const lane of kind === "stairwell" ? [0, STRIDE[turned(heading, 2)]] : []) {
      mark(top + lane, ">>", "stair down", STAIR_END, Urgency.Thing);
      mark(foot + lane, "<<", "stair up", STAIR_END, Urgency.Thing);
    }
  }
  for (const { known, cell, name } of view.places) {
    if (!known) mark(cell, "()", name, STAIR_END, Urgency.Thing);
  }
  for (const { kind, cell } of view.things) {
    if (!survey.holds(cell)) continue;
    const item = view.content.item[kind];
    const held = contentsOf(view.content, item);
    const ink = item.light?.colour ?? (held ? inkFor(held.colour) : view.content.art[item.art].ink);
    const role = item.fixed && !item.landmark ? Role.Text : Role.Bold;
    mark(cell, `${item.letter} `, item.name, { ink, role }, Urgency.Thing);
  }
  for (const { goal, cell, companion } of view.objectives) {
    if (cell !== null) mark(cell, "!!", goal.text, OBJECTIVE, Urgency.Creature);
    if (companion) {
      mark(companion.cell, "p?", `${view.bodies[companion.kind].name}, calling`, OBJECTIVE, Urgency.Creature);
    }
  }
  for (const { kind, cell } of traces) {
    const { letter, name } = view.bodies[kind];
    mark(cell, `${letter}?`, `${name}, last seen`, RECALLED, Urgency.Creature);
  }
  for (const cell of view.marks) mark(cell, "xx", "about to be hit", THREATENED, Urgency.Creature);
  for (const creature of view.creatures) {
    const { letter, name } = view.bodies[creature.kind];
    const { ink, backing } = artOf(view, creature);
    const [badge, state] = badgeOf(creature);
    const style = { ink, ground: backing, role: Role.Bold };
    mark(creature.cell, letter + badge, state ? `${name}, ${state}` : name, style, Urgency.Creature);
  }
  const { cell } = view.delver;
  const isThreatened = view.strikersAt().length > 0;
  signs.set(cell % LAYER, {
    symbol: (isThreatened ? "!" : "@") + ARROWS[facing],
    narrow: ARROWS[facing],
    meaning: slice === 0 ? "you" : `you, ${Math.abs(slice)} m ${slice > 0 ? "below" : "above"}`,
    style: isThreatened ? THREATENED : slice === 0 ? DELVER : DELVER_ELSEWHERE,
    urgency: Urgency.Delver,
  });
  return signs;
}

/** The cursor, which keeps the glyphs of whoever stands under it. */
export function cursorOn(occupant: Sign | undefined): Sign {
  const style = { ink: BLACK, ground: CURSOR, role: Role.Highlight };
  const meaning = occupant ? `cursor on ${occupant.meaning}` : "cursor";
  return { symbol: "[]", ...occupant, meaning, style, urgency: Urgency.Delver };
}

function badgeOf({ windUp, conditions, stance, mind: { mood } }: Readonly<Actor>): [string, string] {
  if (windUp) return ["!", "striking"];
  if (conditions.some(({ id }) => id === "burning")) return ["^", "burning"];
  if (stance === "prone") return ["_", "prone"];
  if (conditions.some(({ id }) => id === "staggered")) return ["*", "staggered"];
  return mood in MOODS ? [MOODS[mood], mood] : [" ", ""];
}
