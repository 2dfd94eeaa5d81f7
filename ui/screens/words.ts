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
  xOf,
  yOf,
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

export const STANCE_WORDS: Record<Actor["stance"], string> = {
  stand: "standing",
  crouch: "crouching",
  prone: "prone",
  climb: "climbing",
  swim: "swimming",
  rope: "on a rope",
};

export const capital = (text: string): string => text.replace(/^./, (first) => first.toUpperCase());

export const a = (name: string): string => `${/^[aeiou]/i.test(name) ? "an" : "a"} ${name}`;

/** "you", "Odda Quern" or "the cable-rat". */
export function who(view: View, kind: string): string {
  const { name, person } = view.bodies[kind];
  return kind === DELVER ? "you" : person ? name : `the ${name}`;
}

export const itemName = (view: View, kind: string): string => view.content.item[kind].name;

/** The name of a liquid, gas or material; of anything else, such as "fire", the word itself. */
export function matterName({ content }: View, id: string): string {
  return (content.liquid[id] ?? content.gas[id] ?? content.material[id])?.name ?? id;
}

/** A third-person verb as it goes with "you" or a plural: "catches" to "catch". */
const plainForm = (verb: string): string =>
  ({ is: "are", has: "have" })[verb] ?? verb.replace(/(?<=ch|sh|ss|zz|o)es$|(?<!s)s$/, "");

export const isPlural = (name: string): boolean => /^the (?!.* of ).*[^s]s$/.test(name);

/** Fills in a sentence such as "{it} {catch|catches} fire." for a subject such as "you" or "the boards". */
export function withSubject(sentence: string, subject: string): string {
  const isPlain = subject === "you" || subject === "they" || isPlural(subject);
  return sentence.replace(/^\{it\} (\w+)/, (whole, verb) => isPlain ? `{it} ${plainForm(verb)}` : whole)
    .replace(/\{(\w+)\|(\w+)\}/g, isPlain ? "$1" : "$2").replaceAll("{it}", () => subject);
}

/** Such as "you catch fire" for "You catch fire." */
export const clause = (sentence: string): string =>
  sentence.replace(/^./, (first) => first.toLowerCase()).replace(/\.$/, "");

export const signed = (amount: number): string => amount > 0 ? `+${amount}` : `${amount}`;

export const seconds = (ticks: number): string => `${(ticks / 10).toFixed(1)} s`;

export function compassTo(from: Cell, to: Cell): string {
  const direction = bearing(from, to);
  return direction === null ? "here" : COMPASS[direction];
}

/** How far apart two cells are on the map, whatever their heights. */
export const stridesTo = (from: Cell, to: Cell): number =>
  Math.max(Math.abs(xOf(to) - xOf(from)), Math.abs(yOf(to) - yOf(from)));

/** Such as "3 m ahead left, 1 below". */
export function whereIs(view: View, facing: Direction, cell: Cell): string {
  const from = view.delver.cell;
  const direction = bearing(from, cell);
  const rise = zOf(cell) - zOf(from);
  const height = rise === 0 ? "" : `, ${Math.abs(rise)} ${rise > 0 ? "above" : "below"}`;
  if (direction === null) return rise > 0 ? "overhead" : rise < -1 ? `${-rise} m below` : "underfoot";
  return `${distance(from, cell)} m ${SIDES[turned(direction, -facing)]}${height}`;
}

/** The stance, unless it is upright, and the conditions that make a difference to a body. */
export function plightOf({ content }: View, { stance, conditions, fall }: Actor): string[] {
  const shown = conditions.map(({ id }) => content.condition[id]).filter(({ id, tags, lends, lasting }) =>
    tags.length > 0 || lends || lasting || Object.values(content.trick).some(({ unless }) =>
      unless.includes(id)
    ) || Object.values(content.law).some(({ reaction }) => reaction?.subject.includes(id))
  );
  const posture = fall ? ["falling"] : stance === "stand" ? [] : [STANCE_WORDS[stance]];
  return [...posture, ...shown.map(({ name }) => name)];
}

/** What a creature is about, as far as can be told by looking. */
export function intentOf(view: View, actor: Actor): string {
  return [...plightOf(view, actor), aimOf(view, actor)].join(", ");
}

function aimOf(view: View, { kind, mind, windUp }: Actor): string {
  if (!windUp) return mind.mood === "idle" ? "has not seen you" : mind.mood;
  const attack = view.bodies[kind].attack!.name;
  if (windUp.cell !== view.delver.cell) return `its ${attack} will miss`;
  return `${attack} lands in ${seconds(windUp.landsAt - view.tick + 1)}`;
}
