import { Creature, NO_CREATURE } from "../content/creatures.ts";
import { FIGURES, type Figures } from "../content/perks.ts";
import type { Content, Def } from "../content/schema.ts";
import type { Light } from "../content/values.ts";
import { innateTags, type Tags } from "./nature.ts";
import { DELVER } from "./state.ts";

/** What an actor of one kind is and can do. Delver, creatures and townsfolk all have one. */
export interface Body extends Def<"creature">, Readonly<Figures> {
  /** Named, where a creature is "the cable-rat". */
  readonly person: boolean;
  readonly attributes: Readonly<Record<string, number>>;
  readonly tricks: readonly string[];
  readonly glow: Light | undefined;
  /** Its own tags, and those of its material. */
  readonly nature: Tags;
}

export type Bodies = Readonly<Record<string, Body>>;

export const DELVER_HEIGHT = 2;

const FIELDS = [
  ...Object.keys(Creature.entries),
  ...FIGURES,
  "id",
  "person",
  "attributes",
  "tricks",
  "nature",
];

/** Every body has every field, in one order, so that V8 reads them all alike. */
export function bodyOf(content: Content, parts: Omit<Body, "nature">): Body {
  const body: Record<string, unknown> = { ...parts, nature: innateTags(content, parts) };
  return Object.fromEntries(FIELDS.map((field) => [field, body[field]])) as unknown as Body;
}

export function bodiesOf(content: Content, delver: Body): Record<string, Body> {
  const { safe_fall, wick_ticks, breath } = content.balance;
  const plain = {
    breath,
    echo: 0,
    safe_fall,
    wick_ticks,
    throwing: 0,
    healing: 0,
    lore: 0,
    glow: undefined,
    ...{ damage: 0, armour: 0, carry: 0, attributes: {}, tricks: [] },
  };
  const bodies: Record<string, Body> = Object.create(null);
  for (const creature of Object.values(content.creature)) {
    bodies[creature.id] = bodyOf(content, { ...plain, ...creature, shoving: creature.mass, person: false });
  }
  for (const { id, name, about, art, body } of Object.values(content.townsperson)) {
    bodies[id] = bodyOf(content, { ...bodies[body], id, name, about, art, person: true });
  }
  for (const companion of Object.values(content.companion)) {
    const parts = { ...plain, ...NO_CREATURE, ...companion };
    bodies[companion.id] = bodyOf(content, { ...parts, shoving: companion.mass, person: true });
  }
  bodies[DELVER] = delver;
  return bodies;
}
