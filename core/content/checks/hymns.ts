/** Whether each hymn can be found, and costs something. */
import type { Content } from "../schema.ts";
import type { Problems } from "./problems.ts";

export function* checkHymns({ condition, item, balance: { hymns } }: Content): Problems {
  if (!condition.hoarse) yield [["condition", "hoarse"], "is missing"];
  for (const key of ["fresh", "copied"] as const) {
    if (!item[hymns[key].item].fixed) yield [["balance", "hymns", key], "must be a fixed item"];
  }
}

export function* hymnsAreSound({ hymn, floor, balance }: Content): Problems {
  const inscribed = Object.values(floor).filter(({ depth }) => balance.hymns.stones[depth] > 0);
  for (const { id, depths: [from, to], effects, oil, takes, user } of Object.values(hymn)) {
    if (!inscribed.some(({ depth }) => from <= depth && depth <= to)) {
      yield [
        ["hymn", id, "depths"],
        `no floor from ${from} to ${to} has an inscription, so it is never placed`,
      ];
    }
    if (effects.length === 0) yield [["hymn", id], "does nothing"];
    if (!oil && !takes && user.length === 0) yield [["hymn", id], "has no price: give it oil, takes or user"];
  }
}
