import type { Cell } from "../base/space.ts";
import type { DataEffect } from "../content/laws.ts";
import type { Actor, Item, Stance } from "../world/state.ts";
import { delverOf, type Situation } from "../world/world.ts";

/** The sorts of business that are done at a counter. */
export type Sort =
  | "buy"
  | "buy_back"
  | "lot"
  | "sell"
  | "service"
  | "train"
  | "learn"
  | "translate"
  | "repay"
  | "wait";

/** One operation on a cell, an actor or an item. Every change that a rule makes is a list of these. */
export type Effect =
  | DataEffect
  | { op: "move" | "recover" | "feed" | "copper" | "sleep" | "haul" | "debt"; amount: number }
  | { op: "place" | "throw" | "wield" | "light" | "open" | "close" | "shove" | "seize" }
  /** The topic is the owner. */
  | { op: "take"; topic?: string }
  /** The topic is the words: one of a voice's lines, or a remark on one of the tales, `about` a thing. */
  | { op: "say"; topic: string; line?: number; tale?: number; about?: string | null }
  | { op: "plead"; topic: string }
  | { op: "jail"; amount: number }
  | { op: "jostle" }
  /** Of an attack, which `topic` names. */
  | { op: "wind_up"; amount: number; topic: string; slot: number; cells: Cell[] }
  | { op: "hurt"; amount: number; topic?: string }
  | { op: "miss"; topic: string }
  | { op: "crash" | "filch" }
  | { op: "hand_over" }
  | { op: "fail"; topic: string }
  | { op: "copy" }
  | { op: "translate" | "sing"; topic: string }
  | { op: "offer" | "don" | "doff" }
  /** Adds to a thing's wear, or takes from it. */
  | { op: "fray"; amount: number }
  | { op: "shutter" | "trick" | "combine" | "misfit" | "make" | "recipe" | "upgrade"; topic: string }
  | { op: "accept" | "turn_in" | "answer" | "news"; topic: string }
  /** Puts a new item of a kind in the pack. */
  | { op: "give"; topic: string }
  | { op: "standing" | "clock"; topic: string; amount: number }
  | { op: "rumour"; topic: string; person: string }
  | { op: "favour"; topic: string; amount: number }
  /** An entry in a shop's books, of the copper that it takes. What is bought is a copy of the deed's item. */
  | {
    op: "buy" | "sell" | "hire" | "fee";
    shop: string;
    sort: Sort;
    topic: string;
    goods?: number;
    amount: number;
  }
  | { op: "train"; topic: string; amount: number }
  | { op: "dun"; topic: "interest" | "tuition" | "verger" }
  | { op: "stance"; topic: Stance }
  /** Opens a reaction, or the use of a tool, and is the cause of the deeds that follow under its law. */
  | { op: "react" | "use"; topic: string }
  /** Hangs a rope of so many metres. */
  | { op: "tie"; amount: number };

/** What there is in a cell, apart from bodies and items. */
export type Layer = "material" | "liquid" | "film" | "gas" | "fire";

/** An effect bound to its place and its parties, and to the law under which it happens. */
export interface Deed {
  effect: Effect;
  cell: Cell;
  by?: Actor;
  to?: Actor;
  item?: Item;
  /** The worn or wielded thing by which its law comes into play. */
  gear?: Item;
  /** The part of the cell that it acts on. */
  layer?: Layer;
  /** Where the other side of a reaction is. */
  source?: { cell: Cell; layer?: Layer; item?: Item; tags?: readonly string[] };
  law?: string;
  /** The god whose bargains an `ask` reveals. */
  god?: string;
  /** The facts behind the two sides of a reaction, where they differ from those behind the action. */
  cause?: number | null;
  also?: number | null;
}

export type Parties = Omit<Deed, "effect">;

/** Each field is spelt out, since a spread of parties of many shapes is slow. */
export function bind(effects: readonly Effect[], parties: Parties): Deed[] {
  const { cell, by, to, item, gear, layer, source, law, god, cause, also } = parties;
  return effects.map((effect) =>
    ({ effect, cell, by, to, item, gear, layer, source, law, god, cause, also }) satisfies Record<
      keyof Deed,
      unknown
    >
  );
}

/** Effects that the delver brings about, on the spot. */
export function byDelver(situation: Situation, effects: readonly Effect[], more?: Partial<Parties>): Deed[] {
  const delver = delverOf(situation);
  return bind(effects, { cell: delver.cell, by: delver, ...more });
}

/** The HP that deeds take from an actor. */
export const damageTo = (deeds: readonly Deed[], actor: Actor): number =>
  deeds.reduce((sum, { effect, to }) => sum + (effect.op === "hurt" && to === actor ? effect.amount : 0), 0);
