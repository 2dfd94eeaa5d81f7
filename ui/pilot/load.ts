/** What the careful pilot carries: each thing is weighed against those that are kept already. */
import { floorsBelow, heftOf, type View } from "../../core/mod.ts";
import { best } from "./best.ts";
import { isPromised } from "./goods.ts";
import {
  isBane,
  isCursed,
  isKey,
  isMissile,
  type Thing,
  weaponWorth,
  wearingWorth,
  yieldOf,
} from "./worth.ts";

/** For each stone of the first, second and third thing to throw. */
const MISSILE_WORTH = [22, 13, 4];
/** For the first, second and third thing that stops the last keeper, once the Vault is near. */
const BANE = { worth: [90, 70, 40], floors: 4 };
/** For one of each kind that opens a lock. */
const KEY_WORTH = 24;
/** For what cannot or must not be put down. */
const NEEDED = 1000;
/** A lamp that holds this much oil is a lantern, and not a candle. */
const LANTERN_OIL = 50;
/** What is in the pack already has the benefit of any doubt. */
const LOYALTY = 1.25;

/** All that a thing is good for. */
interface Merits {
  thing: Thing;
  heft: number;
  /** What it is worth whatever else is carried, and what the first of its kind is worth besides. */
  always: number;
  first: number;
  oil: number;
  weapon: number;
  slot: string | undefined;
  wearing: number;
  isMissile: boolean;
  isBane: boolean;
}

function meritsOf(view: View, thing: Thing): Merits {
  const { content, depth } = view;
  const { slot, powers, holds, tags, light, fuel = 0 } = content.item[thing.kind];
  const mayBind = "appraised" in thing && (!thing.appraised || isCursed(view, thing));
  const isNeeded = mayBind && (thing.worn || thing.id === view.weapon?.id) || isPromised(view, thing.kind);
  return {
    thing,
    heft: heftOf(content, thing),
    always: isNeeded ? NEEDED : tags.includes("rotten") ? 0 : 9 * yieldOf(view, thing, "heal"),
    first: light && fuel >= LANTERN_OIL
      ? NEEDED
      : isKey(view, thing)
      ? KEY_WORTH
      : powers.length > 0 || holds
      ? 2
      : 0,
    oil: yieldOf(view, thing, "refuel"),
    weapon: mayBind ? 0 : weaponWorth(view, thing),
    slot,
    wearing: mayBind ? 0 : wearingWorth(view, thing),
    isMissile: !slot && isMissile(view, thing),
    isBane: isBane(view, thing) && depth >= floorsBelow(content).length - BANE.floors,
  };
}

class Load {
  readonly #kinds = new Set<string>();
  readonly #slots: Record<string, number> = {};
  #weapon = 0;
  #oils = 0;
  #missiles = 0;
  #banes = 0;

  gainFrom({ thing, heft, always, first, oil, weapon, slot, wearing, isMissile, isBane }: Merits): number {
    return Math.max(always, oil * Math.max(0.5, 1.6 - 0.3 * this.#oils)) +
      (this.#kinds.has(thing.kind) ? 0 : first) +
      Math.max(0, weapon - this.#weapon) + (slot ? Math.max(0, wearing - (this.#slots[slot] ?? 0)) : 0) +
      (isMissile ? heft * (MISSILE_WORTH[this.#missiles] ?? 0) : 0) +
      (isBane ? BANE.worth[this.#banes] ?? 0 : 0);
  }

  add({ thing, oil, weapon, slot, wearing, isMissile, isBane }: Merits): this {
    this.#kinds.add(thing.kind);
    if (slot) this.#slots[slot] = Math.max(wearing, this.#slots[slot] ?? 0);
    this.#weapon = Math.max(weapon, this.#weapon);
    this.#oils += Number(oil > 0);
    this.#missiles += Number(isMissile);
    this.#banes += Number(isBane);
    return this;
  }
}

/** What a thing adds to the rest of the pack, whether or not it is in it. */
export const keepingWorth = (view: View, thing: Thing): number =>
  view.pack.filter(({ id }) => id !== thing.id)
    .reduce((load, item) => load.add(meritsOf(view, item)), new Load()).gainFrom(meritsOf(view, thing));

/** The same for a thing that is not, or nothing if there would be no room for it. */
export const gainFrom = (view: View, thing: Thing): number =>
  bestLoad(view, [...view.pack, thing]).includes(thing) ? keepingWorth(view, thing) : 0;

/** What the delver can carry once its passing weaknesses are over. Nothing is put down on their account. */
export const usualCarry = ({ body, delver, content }: View): number =>
  delver.conditions.reduce((carry, { id }) => carry - (content.condition[id].lends?.carry ?? 0), body.carry);

/** The best load that can be made of some things: those worth most for their weight, for as long as there is room. */
export function bestLoad(view: View, things: readonly Thing[]): Thing[] {
  const [left, load, kept] = [things.map((thing) => meritsOf(view, thing)), new Load(), [] as Thing[]];
  for (let room = usualCarry(view);;) {
    const rateOf = (merits: Merits): number =>
      merits.heft > room
        ? 0
        : load.gainFrom(merits) * ("worn" in merits.thing ? LOYALTY : 1) / (merits.heft + 0.3);
    const top = best(left, rateOf);
    if (!top || rateOf(top) <= 0) return kept;
    left.splice(left.indexOf(top), 1);
    load.add(top);
    kept.push(top.thing);
    room -= top.heft;
  }
}
