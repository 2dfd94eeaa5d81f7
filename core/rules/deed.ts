import type { Cell } from "../base/space.ts";
import type { DataEffect, Reaction } from "../content/schema.ts";
import type { Actor, Item } from "../world/state.ts";
import { materialAt } from "../world/terrain.ts";
import type { Situation } from "../world/world.ts";

/** One operation on a cell, an actor or an item. Every change that an action makes is a list of these. */
export type Effect =
  | DataEffect
  | { op: "move" | "recover" | "wind_up" | "feed" | "copper" | "sleep"; amount: number }
  | { op: "miss" | "take" | "place" | "throw" | "wield" | "light" | "snuff" | "open" | "close" | "say" }
  | { op: "accept" | "turn_in"; topic: string }
  | { op: "standing"; topic: string; amount: number };

/** An effect bound to its place and its parties, and to the law under which it happens. */
export interface Deed {
  effect: Effect;
  cell: Cell;
  by?: Actor;
  to?: Actor;
  item?: Item;
  law?: string;
}

export type Parties = Omit<Deed, "effect">;

export const bind = (effects: readonly Effect[], parties: Parties): Deed[] =>
  effects.map((effect) => ({ effect, ...parties }));

/** The HP that deeds take from an actor. */
export const damageTo = (deeds: readonly Deed[], actor: Actor): number =>
  deeds.reduce((sum, { effect, to }) => sum + (effect.op === "hurt" && to === actor ? effect.amount : 0), 0);

/** Whether there is anything for an effect to act on. A thing that lands has no HP, and a fist cannot shatter. */
function hasObject({ op }: DataEffect, { to, item }: Parties): boolean {
  return op === "noise" || (op === "hurt" || op === "heal" ? to : item) !== undefined;
}

/** The deeds of every reaction whose tags match what meets what. */
export function react(
  situation: Situation,
  when: Reaction["when"],
  subject: readonly string[],
  meets: readonly string[],
  parties: Parties,
): Deed[] {
  const deeds: Deed[] = [];
  for (const { id, reaction } of Object.values(situation.content.law)) {
    if (reaction?.when !== when) continue;
    const matches = reaction.subject.every((tag) => subject.includes(tag)) &&
      reaction.meets.every((tag) => meets.includes(tag)) &&
      !reaction.unless.some((tag) => subject.includes(tag) || meets.includes(tag));
    if (!matches) continue;
    const effects = reaction.effects.filter((effect) => hasObject(effect, parties));
    deeds.push(...bind(effects, { ...parties, law: id }));
  }
  return deeds;
}

export const tagsAt = (situation: Situation, cell: Cell): readonly string[] =>
  materialAt(situation.terrain, cell)?.tags ?? [];
