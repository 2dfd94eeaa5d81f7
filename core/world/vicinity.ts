/** The delver's floor and the two beside it. Beyond them nothing thinks, shines or is seen, and little is done. */
import { depthOf, type Floors, floorsFrom } from "../base/space.ts";
import { delverOf, type Situation } from "./world.ts";

/** What lies still beyond the vicinity is seen to this many times less often. */
export const SELDOM = 10;

export function vicinityOf(situation: Situation): Floors {
  const depth = depthOf(delverOf(situation).cell);
  return floorsFrom(Math.max(0, depth - 1), depth + 1);
}

/** Things that are seen to only now and then take turns, by their ids. */
export const hasTurn = (id: number, tick: number): boolean => tick % SELDOM === id % SELDOM;
