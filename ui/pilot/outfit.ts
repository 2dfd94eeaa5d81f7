/** What the careful pilot wields, wears and asks of a shrine. It goes by the data, and knows no one item. */
import { type Action, inReach, type Item, type Sighting, type View } from "../../core/mod.ts";
import { ifSafe } from "../knowledge/safety.ts";
import { best } from "./best.ts";
import { isCursed, perkWorth, weaponWorth, wearingWorth } from "./worth.ts";

function isBetterWorn(view: View, item: Item): boolean {
  const { content, pack, threats } = view;
  const { slot } = content.item[item.kind];
  if (!slot || item.worn || threats.length > 0) return false;
  const old = pack.find(({ worn, kind }) => worn && content.item[kind].slot === slot);
  return wearingWorth(view, item) > (old ? wearingWorth(view, old) : 0);
}

/** Asks a shrine that is in reach, or takes up or puts on the first thing that is plainly better than what it would replace. */
export function outfit(view: View): Action | undefined {
  for (const { id, cell } of prizesOf(view)) {
    const kneel = inReach(view.terrain, view.delver.cell, cell) && ifSafe(view, { verb: "invoke", item: id });
    if (kneel) return kneel;
  }
  const inHand = weaponWorth(view, view.weapon);
  for (const item of view.pack) {
    const verb = weaponWorth(view, item) > inHand ? "wield" : isBetterWorn(view, item) && "wear";
    // A thing that may be cursed is never plainly better.
    const action = verb && item.appraised && !isCursed(view, item) && ifSafe(view, { verb, item: item.id });
    if (action) return action;
  }
}

/** The best of the upgrades on offer. Undefined for any other kind of choice. */
export function bestOffer({ content, choice }: View): Action | undefined {
  const upgrades = choice!.options.filter((id) => content.boon[id]?.lends);
  const option = best(upgrades, (id) => perkWorth(content, content.boon[id].lends));
  return option ? { verb: "answer", sequence: choice!.sequence, option } : undefined;
}

/** The fixtures on this floor that have an effect to offer. */
export const prizesOf = (view: View, op = "ask"): Sighting[] =>
  view.thingsHere.filter(({ kind }) => {
    const { fixed, powers } = view.content.item[kind];
    return fixed &&
      powers.some(({ effects }) => effects.some((effect) => effect.op === op));
  });
