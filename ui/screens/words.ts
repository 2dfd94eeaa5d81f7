/** Names, bearings and other small pieces of a sentence. */
import {
  type Actor,
  bearing,
  type Cell,
  COMPASS,
  DELVER,
  type Direction,
  distance,
  turned,
  type View,
  zOf,
} from "../../core/mod.ts";

const SIDES = [
  "ahead",
  "ahead right",
  "right",
  "behind right",
  "behind",
  "behind left",
  "left",
  "ahead left",
];

export const capital = (text: string): string => text.replace(/^./, (first) => first.toUpperCase());

export const a = (name: string): string => `${/^[aeiou]/i.test(name) ? "an" : "a"} ${name}`;

/** "you", "Odda Quern" or "the cable-rat". */
export function who(view: View, kind: string): string {
  const { name, person } = view.bodies[kind];
  return kind === DELVER ? "you" : person ? name : `the ${name}`;
}

export const itemName = (view: View, kind: string): string => view.content.item[kind].name;

export const signed = (amount: number): string => amount > 0 ? `+${amount}` : `${amount}`;

export const seconds = (ticks: number): string => `${(ticks / 10).toFixed(1)} s`;

export function compassTo(from: Cell, to: Cell): string {
  const direction = bearing(from, to);
  return direction === null ? "here" : COMPASS[direction];
}

/** Such as "3 m ahead left, 1 below". */
export function whereIs(view: View, facing: Direction, cell: Cell): string {
  const from = view.delver.cell;
  const direction = bearing(from, cell);
  const rise = zOf(cell) - zOf(from);
  const height = rise === 0 ? "" : `, ${Math.abs(rise)} ${rise > 0 ? "above" : "below"}`;
  if (direction === null) return `underfoot${height}`;
  return `${distance(from, cell)} m ${SIDES[turned(direction, -facing)]}${height}`;
}

/** What a creature is about, as far as can be told by looking. */
export function intentOf(view: View, { kind, mind, windUp }: Actor): string {
  if (!windUp) return mind.mood === "idle" ? "has not seen you" : mind.mood;
  const attack = view.bodies[kind].attack!.name;
  if (windUp.cell !== view.delver.cell) return `its ${attack} will miss`;
  return `${attack} lands in ${seconds(windUp.landsAt - view.tick + 1)}`;
}
