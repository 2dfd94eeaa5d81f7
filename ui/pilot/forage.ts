/** Going over a floor for what it holds: its map, its shrine, and whatever is better than what is carried. */
import { type Action, type Cell, heftOf, inReach, type Sighting, type View } from "../../core/mod.ts";
import { ifSafe } from "../knowledge/safety.ts";
import { stonesOf } from "../knowledge/stones.ts";
import type { Errand } from "./agenda.ts";
import { Attempts } from "./attempts.ts";
import { type Chart, isFrontier } from "./chart.ts";
import { Leg } from "./leg.ts";
import { bestLoad, usualCarry } from "./load.ts";
import { isFreeToTake } from "./loot.ts";
import { prizesOf } from "./outfit.ts";
import type { Thing } from "./worth.ts";

/** Just long enough to find out whether a creature is all that is in the way. */
const PATIENCE_TICKS = 18;

/** Decides what is to be picked up and put down, afresh whenever the pack or what is known to lie about changes. */
export class Porter {
  /** What was put down, or could not be had. */
  readonly #spurned = new Set<number>();
  #key = "";
  #load: Thing[] = [];

  constructor(private readonly view: View) {}

  get wanted(): Sighting[] {
    const { view } = this;
    const { pack } = view;
    const loose = view.thingsHere.filter((thing) =>
      !this.#spurned.has(thing.id) && isFreeToTake(view, thing)
    );
    const key = `${pack.map(({ id }) => id)} ${loose.map(({ id }) => id)} ${usualCarry(view)}`;
    if (key !== this.#key) [this.#key, this.#load] = [key, bestLoad(view, [...pack, ...loose])];
    return loose.filter((thing) => this.#load.some(({ id }) => id === thing.id));
  }

  spurn({ id }: Thing): void {
    this.#spurned.add(id);
  }

  /** Takes what is wanted and in reach, having made room for it. */
  next(): Action | undefined {
    const { view } = this;
    const thing = this.wanted.find(({ cell }) => inReach(view.terrain, view.delver.cell, cell));
    const excess = view.burden + (thing ? heftOf(view.content, thing) : 0) - usualCarry(view);
    const spare = excess > 0 &&
      view.pack.find((item) =>
        heftOf(view.content, item) > 0 && !this.#load.some(({ id }) => id === item.id) &&
        ifSafe(view, { verb: item.worn ? "remove" : "drop", item: item.id })
      );
    if (spare && !spare.worn) this.spurn(spare);
    if (spare) return { verb: spare.worn ? "remove" : "drop", item: spare.id };
    const take = thing && excess <= 0 ? ifSafe(view, { verb: "take", item: thing.id }) : undefined;
    if (thing && !take && view.threats.length === 0) this.spurn(thing);
    return take;
  }
}

/** `isEnough` cuts it short. */
export function forage(chart: Chart, porter: Porter, isEnough: () => boolean): Errand {
  const { view } = chart;
  const { depth } = view;
  const tried = new Set<number>();
  const attempts = new Attempts(view);
  const stones = (): Sighting[] => stonesOf(view).filter(({ id }) => !tried.has(id));
  const wanted =
    (): Sighting[] => [...porter.wanted, ...prizesOf(view).filter(({ id }) => !tried.has(id)), ...stones()];
  const isBy = (things: readonly Sighting[]) => (cell: Cell): boolean =>
    things.some((thing) => inReach(view.terrain, cell, thing.cell));
  return {
    doing: `search ${view.floor.name}`,
    patience: PATIENCE_TICKS,
    check() {
      if (view.depth > depth || isEnough()) return { met: true };
      const stone = stones().find((stone) => isBy([stone])(view.delver.cell));
      if (stone) tried.add(stone.id);
      return stone && ifSafe(view, { verb: "read", item: stone.id }) || porter.next() || null;
    },
    plan() {
      for (const thing of wanted()) {
        if (!isBy([thing])(view.delver.cell) || view.threats.length > 0) continue;
        tried.add(thing.id);
        porter.spurn(thing);
      }
      const isLoot = isBy(wanted());
      const isEdge = (cell: Cell): boolean => isFrontier(view, cell);
      const isFresh = (cell: Cell): boolean => cell !== view.delver.cell && !attempts.isSpent(cell);
      const route = chart.routeTo((cell) => (isLoot(cell) || isEdge(cell)) && isFresh(cell), true);
      if (!route) return { met: false };
      return new Leg(view, attempts.count(route), (end) => isEdge(end) || isBy(wanted())(end));
    },
  };
}
