/** Travel goes round a keeper. To pass one is for the player to decide, and to do on foot. */
import { bearing, type Cell, distance, type Fact, type Ground, type View } from "../../core/mod.ts";
import { isOwed } from "./goods.ts";
import type { Stop } from "./orders.ts";

const TELLS: readonly Fact["kind"][] = ["heard", "smelt", "glimpsed", "spoor"];

/** Finds the ground that a step to a cell would trespass on. One who is on it already may come no nearer. */
export function trespassIn({ grounds, delver }: View): (cell: Cell) => Ground | undefined {
  const berths = grounds.map(({ holds, post }) =>
    holds(delver.cell) ? distance(delver.cell, post) : Infinity
  );
  return (cell) =>
    grounds.find(({ holds, post }, index) => distance(cell, post) < berths[index] && holds(cell));
}

/** Notes the keepers that are known of, and then gives the stop for one that has given itself away since. */
export function keeperWatch(view: View): (facts: readonly Fact[]) => Stop | undefined {
  const known = view.grounds.length > 0 ? view.depth : undefined;
  return (facts) =>
    view.depth !== known && view.grounds.some(({ kind }) => !kind) &&
      facts.some(({ kind }) => TELLS.includes(kind))
      ? { met: false, say: "The keeper of this floor has given itself away, and it is near." }
      : undefined;
}

export function stopShortOf(view: View, { kind, post }: Ground, isExploring: boolean): Stop {
  const keeper = kind ? `the ${view.bodies[kind].name}` : "the keeper";
  const otherwise = isOwed(view) ? "go and be paid" : "leave it be";
  return {
    met: false,
    say: isExploring
      ? `All that is left to explore lies past ${keeper}. Walk it yourself, or ${otherwise}.`
      : `The way on lies past ${keeper}. Walk it yourself.`,
    face: bearing(view.delver.cell, post) ?? undefined,
  };
}
