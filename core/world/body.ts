import type { Content, Def } from "../content/schema.ts";
import type { Light } from "../content/values.ts";
import type { Identity } from "./identity.ts";
import { DELVER } from "./state.ts";

/** What an actor of one kind is and can do. Delver, creatures and townsfolk all have one. */
export interface Body extends Def<"creature"> {
  /** Named, where a creature is "the cable-rat". */
  readonly person: boolean;
  readonly says: readonly string[];
  readonly breath: number;
  readonly echo: number;
  readonly safe_fall: number;
  readonly wick_ticks: number;
  readonly throwing: number;
  readonly healing: number;
  readonly glow: Light | undefined;
}

export type Bodies = Readonly<Record<string, Body>>;

export const DELVER_HEIGHT = 2;
/** Farther than any line in the world. */
const AS_FAR_AS_THE_EYE_GOES = 200;

export function bodiesOf(content: Content, identity: Identity): Bodies {
  const { safe_fall, wick_ticks, breath } = content.balance;
  const plain = {
    says: [],
    breath,
    echo: 0,
    safe_fall,
    wick_ticks,
    throwing: 0,
    healing: 0,
    glow: undefined,
  };
  const bodies: Record<string, Body> = Object.create(null);
  for (const creature of Object.values(content.creature)) {
    bodies[creature.id] = { ...plain, ...creature, person: false };
  }
  for (const { id, name, about, art, says, body } of Object.values(content.townsperson)) {
    bodies[id] = { ...bodies[body], id, name, about, art, says, person: true };
  }
  bodies[DELVER] = delverBody(content, identity);
  return bodies;
}

function delverBody(content: Content, identity: Identity): Body {
  const { balance } = content;
  const ancestry = content.ancestry[identity.ancestry];
  const calling = content.calling[identity.calling];
  return {
    id: DELVER,
    name: identity.name,
    about: `${ancestry.name} ${calling.name}`,
    letter: "@",
    art: DELVER,
    person: true,
    height: DELVER_HEIGHT,
    sight: AS_FAR_AS_THE_EYE_GOES,
    mass: balance.mass,
    breath: balance.breath + ancestry.breath + calling.breath,
    range: 0,
    habits: [],
    craves: [],
    says: [],
    tags: [...ancestry.tags, ...calling.tags],
    glow: ancestry.glow ?? calling.glow,
    hp: balance.hp + ancestry.hp + calling.hp,
    step_ticks: balance.step_ticks + ancestry.step_ticks + calling.step_ticks,
    safe_fall: balance.safe_fall + ancestry.safe_fall + calling.safe_fall,
    wick_ticks: balance.wick_ticks + ancestry.wick_ticks + calling.wick_ticks,
    hearing: ancestry.hearing + calling.hearing,
    echo: ancestry.echo + calling.echo,
    throwing: ancestry.throwing + calling.throwing,
    healing: ancestry.healing + calling.healing,
  };
}
