/** What the delver strikes with, and what armour makes of a blow. */
import type { Blow } from "../../content/blows.ts";
import type { CodedLaw } from "../../content/laws.ts";
import type { Content } from "../../content/schema.ts";
import { equipmentOf, isFrayed, type Worn } from "../../world/gear.ts";
import { type Actor, DELVER, type Item } from "../../world/state.ts";
import type { Situation } from "../../world/world.ts";
import type { Deed } from "../deed.ts";
import { fray, workUnder } from "../effects/working.ts";
import { passes } from "../minds/moods.ts";

export const weaponOf = ({ state }: Situation): Item | undefined =>
  state.items.find((item) => item.id === state.ledger.wielded);

/** The delver's blow with a weapon, or with none. */
export function blowWith({ content, bodies }: Pick<Situation, "content" | "bodies">, weapon?: Worn): Blow {
  const blow = weapon ? content.item[weapon.kind].blow! : content.balance.bare_blow;
  return { ...blow, damage: Math.max(1, blow.damage + bodies[DELVER].damage - dulled(content, weapon)) };
}

const dulled = (content: Content, weapon?: Worn): number => Number(!!weapon && isFrayed(content, weapon));

export const blowOf = (situation: Situation): Blow => blowWith(situation, weaponOf(situation));

/** A creature has as much of its hide as holds now. */
export function armourOf(situation: Situation, actor: Actor): number {
  const { armour, hide } = situation.bodies[actor.kind];
  return hide.reduce((sum, layer) => passes(situation, actor, layer) ? sum + layer.armour : sum, armour);
}

/** What is left of a blow that meets armour, which is never nothing. */
export const through = (armour: number, damage: number, pierce: number): number =>
  Math.max(1, damage - Math.max(0, armour - pierce));

/** What a blow comes to against a body as it is now, and what that does to the armour. */
export function blunted(
  situation: Situation,
  to: Actor,
  damage: number,
  pierce = 0,
): { amount: number; deeds: Deed[] } {
  const amount = through(armourOf(situation, to), damage, pierce);
  const pieces = to.kind === DELVER
    ? equipmentOf(situation).filter(({ kind }) => situation.content.item[kind].lends?.armour)
    : [];
  const law: CodedLaw = "armour_blunts_blows";
  const parties = { cell: to.cell, law };
  const told: Deed[] = amount < damage
    ? [{ effect: { op: "react", topic: to.kind }, ...parties, to, gear: pieces[0] }]
    : [];
  return {
    amount,
    deeds: [...told, ...pieces.flatMap((item) => fray(situation, 1, { cell: to.cell, item }))],
  };
}

/** What a blow does to one body besides wounding it. */
export function followThrough(situation: Situation, blow: Blow, by: Actor, to: Actor, item?: Item): Deed[] {
  const law = blow.law ?? (item && "weapons_strike" satisfies CodedLaw);
  if (!law) return [];
  const parties = { cell: to.cell, by, to };
  const [, ...deeds] = workUnder(situation, law, blow.effects, parties);
  return deeds.length === 0 && blow.effects.length > 0
    ? []
    : [{ effect: { op: "react", topic: to.kind }, ...parties, gear: item, law }, ...deeds];
}
