/** Which items answer to what a contract asks for. Where they came from is no matter. */
import { type Cell, isWithin } from "../../base/space.ts";
import type { GoalOf } from "../../content/contracts.ts";
import type { Item } from "../../world/state.ts";
import { tagsOfItem } from "../../world/tags.ts";
import { delverOf, type Situation } from "../../world/world.ts";
import { refusalToPart } from "../verbs/handling.ts";

/** Whatever is this near to the site of a goal is there. */
export const AT_SITE = 2;

/** As many as are wanted of the goods in the pack or, with a site, of those that have got there. */
export function goodsFor(situation: Situation, goal: GoalOf<"bring" | "leave">, site?: Cell): Item[] {
  const isThere = ({ cell }: Item): boolean =>
    site === undefined ? cell === null : isWithin(cell ?? delverOf(situation).cell, site, AT_SITE);
  return situation.state.items.filter((item) => {
    if (item.kind !== goal.item || !isThere(item)) return false;
    const tags = tagsOfItem(situation, item);
    return goal.needs.every((tag) => tags.includes(tag)) && !goal.unless.some((tag) => tags.includes(tag)) &&
      !(item.cell === null && refusalToPart(situation, item));
  }).slice(0, goal.count);
}
