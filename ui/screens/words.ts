/** Names, bearings and other small pieces of a sentence. */
import {
  type Actor,
  bearing,
  type Cell,
  COMPASS,
  type Content,
  type Def,
  DELVER,
  type Direction,
  distance,
  materialAt,
  memo,
  SECOND,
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
  fly: "flying",
  cling: "on the roof",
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
export function matterName({ content }: Pick<View, "content">, id: string): string {
  return (content.liquid[id] ?? content.gas[id] ?? content.material[id])?.name ?? id;
}

/** The fixture that a cell's material is only the bulk of, such as a bar or a dynamo. */
export function fixtureAt(view: View, cell: Cell): string | undefined {
  if (materialAt(view.terrain, cell)?.pattern !== "none") return;
  const thing = view.things.find((thing) => thing.cell === cell && view.content.item[thing.kind].fixed);
  return thing && itemName(view, thing.kind);
}

/** As `matterName`, but the bulk of a fixture goes by the fixture's name. */
export const matterNameAt = (view: View, id: string, cell: Cell): string =>
  materialAt(view.terrain, cell)?.id === id && fixtureAt(view, cell) || matterName(view, id);

/** A third-person verb as it goes with "you" or a plural: "catches" to "catch". */
const plainForm = (verb: string): string =>
  ({ is: "are", has: "have" })[verb] ?? verb.replace(/(?<=ch|sh|ss|zz|o)es$|(?<!s)s$/, "");

export const isPlural = (name: string): boolean => /^the (?!.* of ).*[^s]s$/.test(name);

/** Fills in a sentence such as "{it} {catch|catches} fire." for a subject such as "you" or "the boards". `{other}` is who else has a part. */
export function withSubject(sentence: string, subject: string, other = "something"): string {
  const isPlain = subject === "you" || subject === "they" || isPlural(subject);
  return sentence.replace(/^\{it\} (\w+)/, (whole, verb) => isPlain ? `{it} ${plainForm(verb)}` : whole)
    .replace(/\{(\w+)\|(\w+)\}/g, isPlain ? "$1" : "$2").replace(
      /\{it\}|\{other\}/g,
      (word) => word === "{it}" ? subject : other,
    );
}

/** Such as "you catch fire" for "You catch fire." */
export const clause = (sentence: string): string =>
  sentence.replace(/^./, (first) => first.toLowerCase()).replace(/\.$/, "");

export const signed = (amount: number): string => amount > 0 ? `+${amount}` : `${amount}`;

export const seconds = (ticks: number): string =>
  `${ticks < 10 * SECOND ? (ticks / SECOND).toFixed(1) : Math.round(ticks / SECOND)} s`;

/** In whole seconds. */
export const breathLeft = ({ body, delver }: View): number =>
  Math.ceil(Math.max(0, body.breath - delver.airless) / SECOND);

/** The parts that there are, in a row. */
export const listed = (parts: readonly (string | false | 0 | null | undefined)[], joint = ", "): string =>
  parts.filter(Boolean).join(joint);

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

/** Whether a condition makes a difference to a body, and is not just a pause between two acts of a law. */
export const isFelt = memo(({ law, creature }: Content, { id, tags, lends }: Def<"condition">): boolean =>
  tags.length > 0 || !!lends || id === "held" || id === "hoarse" ||
  Object.values(law).some(({ reaction, ward }) => (reaction?.subject ?? ward?.tags)?.includes(id)) ||
  Object.values(creature).some(({ habits, attacks, hide }) =>
    [...habits, ...attacks, ...hide].some((gate) => gate.while.includes(id) || gate.unless.includes(id))
  )
);

/** The stance, unless it is upright, and the conditions that make a difference to a body. */
export function plightOf({ content }: View, { stance, conditions, fall }: Actor): string[] {
  const shown = conditions.map(({ id }) => content.condition[id]).filter((def) => isFelt(content, def));
  const posture = fall ? ["falling"] : stance === "stand" ? [] : [STANCE_WORDS[stance]];
  return [...posture, ...shown.map(({ name }) => name)];
}

/** What a creature is about, as far as can be told by looking. */
export function intentOf(view: View, actor: Actor): string {
  const armour = view.armourOf(actor);
  return [...armour > 0 ? [`armour ${armour}`] : [], ...plightOf(view, actor), aimOf(view, actor)].join(", ");
}

function aimOf(view: View, actor: Actor): string {
  const { kind, mind: { mood, quarry }, windUp } = actor;
  if (!windUp) {
    const other = view.creatures.find(({ id }) => id === quarry);
    if (mood === "hunting" && quarry !== view.delver.id) {
      return `after ${other ? who(view, other.kind) : "something else"}`;
    }
    const { sight } = view.bodies[kind];
    return mood !== "idle"
      ? mood
      : view.threats.includes(actor)
      ? `has not ${sight ? "seen" : "heard"} you`
      : "means you no harm";
  }
  const attack = view.bodies[kind].attacks[windUp.slot];
  if (!view.strikersAt().includes(actor)) return `its ${attack.name} will miss`;
  const damage = view.blunted(view.delver, attack);
  return `${attack.name} lands in ${seconds(windUp.landsAt - view.tick + 1)}${
    damage ? `, for ${damage}` : ""
  }`;
}
