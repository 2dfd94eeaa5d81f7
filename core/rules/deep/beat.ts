/** The Hexwork's beat, which breaks a delver who has gone down past the upgrades of floor after floor. */
import type { CodedLaw } from "../../content/laws.ts";
import { DELVER } from "../../world/state.ts";
import { delverOf, type World } from "../../world/world.ts";
import { bind, type Deed, type Effect } from "../deed.ts";

const LAW: CodedLaw = "the_beat_finds_the_unready";
const RECKONED_EVERY = 5;

/** The floors above that the delver has set foot on, less the upgrades taken. */
function arrearsOf({ state: { knowledge, chronicle, growth } }: World): number {
  // The chronicle has each floor once.
  const above = chronicle.filter((entry) =>
    entry.kind === "entered" && entry.amount > 0 && entry.amount < knowledge.depth
  );
  return above.length - growth.upgrades.length;
}

/** Brings the delver's condition into line with the arrears: the warning, the harm, or neither. */
export function deedsOfDiving(world: World): Deed[] {
  const delver = delverOf(world);
  if (world.state.tick % RECKONED_EVERY !== 0) return [];
  const { warns, breaks } = world.content.balance.beat;
  const arrears = arrearsOf(world);
  const due = arrears >= breaks ? "beat_broken" : arrears >= warns ? "beat_sick" : null;
  const effects: Effect[] = [];
  for (const condition of ["beat_sick", "beat_broken"]) {
    const isHad = delver.conditions.some(({ id }) => id === condition);
    if (isHad && condition !== due) effects.push({ op: "cure", condition });
    if (!isHad && condition === due) {
      effects.push({ op: "react", topic: DELVER }, { op: "afflict", condition, ticks: 1 });
    }
  }
  return bind(effects, { cell: delver.cell, to: delver, law: LAW });
}
