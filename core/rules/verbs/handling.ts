/** What can be done with an item by hand: taking, dropping, lighting, wielding and wearing. */
import type { CodedLaw } from "../../content/laws.ts";
import { equipmentOf, isBound, isEquipped, isMarked } from "../../world/gear.ts";
import { type Actor, DELVER, type Item } from "../../world/state.ts";
import { inReach } from "../../world/ways.ts";
import type { Situation } from "../../world/world.ts";
import type { ITEM_VERBS, Verdict } from "../action.ts";
import { weaponOf } from "../combat/arms.ts";
import { bind, type Deed, type Effect } from "../deed.ts";
import { judgeCopy } from "../gods/hymnal.ts";
import { judgePower } from "./powers.ts";
import { judgeDip } from "./tools.ts";

type ItemVerb = typeof ITEM_VERBS[number];

/** Putting a thing on, or taking it off, lasts this many handlings: too long for the middle of a fight. */
const DRESSING = 5;

export function judgeHandling(situation: Situation, actor: Actor, verb: ItemVerb, item: Item): Verdict {
  const { content } = situation;
  const def = content.item[item.kind];
  const isCopying = verb === "read" && item.kind === content.balance.hymns.fresh.item;
  if (def.fixed && verb !== "invoke" && !isCopying) return "no-use";
  if (item.cell !== null && !inReach(situation.terrain, actor.cell, item.cell)) return "out-of-reach";
  if (actor.kind !== DELVER) return verb === "eat" ? judgeMeal(situation, actor, item) : "no-use";
  if (isCopying) return judgeCopy(situation, actor, item);
  const parties = { cell: actor.cell, by: actor, item };
  const simply = (effect: Effect, law?: CodedLaw, handlings = 1): Verdict => ({
    ticks: handlings * content.balance.handle_ticks,
    deeds: [{ effect, ...parties, law }],
  });
  switch (verb) {
    case "take":
      if (item.cell === null) return "nothing-there";
      if (item.owner) return simply({ op: "take", topic: item.owner }, "taking_is_theft");
      return simply({ op: "take" }, item.appraised ? undefined : "the_uncanny_hums");
    case "light":
    case "snuff":
      if (!def.light || item.lit === (verb === "light")) return "no-use";
      if (verb === "light" && def.fuel && item.fuel === 0) return "no-oil";
      return simply({ op: verb }, verb === "light" ? "lamps_give_light" : undefined);
    case "invoke":
      return judgePower(situation, actor, verb, item, {});
  }
  if (item.cell !== null) return "not-carried";
  switch (verb) {
    case "drop":
      return refusalToPart(situation, item) ?? simply({ op: "place" });
    case "shutter": {
      if (!def.shuttered) return "no-use";
      const isShut = isMarked(content, item, "shuttered");
      const effect: Effect = { op: "shutter", topic: isShut ? "open" : "shut" };
      return { ticks: 1, deeds: [{ effect, ...parties, law: "shutters_hide_a_flame" }] };
    }
    case "wield":
    case "wear":
      return judgeEquip(situation, actor, verb, item);
    case "remove":
      if (!isEquipped(situation, item)) return "no-use";
      return isBound(situation, item)
        ? "cursed"
        : simply({ op: "doff" }, undefined, item.worn ? DRESSING : 1);
  }
  const isVessel = verb === "fill" && !def.powers.some((power) => power.verb === verb);
  return isVessel ? judgeDip(situation, actor, item) : judgePower(situation, actor, verb, item, {});
}

/** Why a carried thing cannot be dropped, thrown or given up, if it cannot. */
export const refusalToPart = (situation: Situation, item: Item): "cursed" | "worn" | undefined =>
  isBound(situation, item) ? "cursed" : item.worn ? "worn" : undefined;

/** Whatever was in the hand or the slot makes way. A blessing or a curse shows itself now. */
function judgeEquip(situation: Situation, actor: Actor, verb: "wield" | "wear", item: Item): Verdict {
  const { content } = situation;
  const { blow, slot, lends } = content.item[item.kind];
  if (!(verb === "wield" ? blow : slot) || isEquipped(situation, item)) return "no-use";
  const old = verb === "wield"
    ? weaponOf(situation)
    : equipmentOf(situation).find((other) => other.worn && content.item[other.kind].slot === slot);
  if (old && isBound(situation, old)) return "cursed";
  const parties = { cell: actor.cell, by: actor, item };
  const [lending, binding]: CodedLaw[] = ["gear_lends", "curses_bind"];
  const deeds: Deed[] = [
    ...bind(old?.worn ? [{ op: "doff" }] : [], { ...parties, item: old }),
    { effect: { op: verb === "wield" ? "wield" : "don" }, ...parties, law: lends && lending },
    ...bind(item.appraised ? [] : [{ op: "appraise" }], parties),
    ...bind(isMarked(content, item, "cursed") ? [{ op: "react", topic: item.kind }] : [], {
      ...parties,
      law: binding,
    }),
  ];
  return { ticks: (verb === "wear" ? DRESSING : 1) * content.balance.handle_ticks, deeds };
}

function judgeMeal(situation: Situation, actor: Actor, item: Item): Verdict {
  const ticks = situation.content.balance.meal_ticks;
  const parties = { cell: actor.cell, by: actor, to: actor, item };
  const deeds: Deed[] = [
    { effect: { op: "feed", amount: ticks }, ...parties, law: "food_distracts" },
    { effect: { op: "consume" }, ...parties },
  ];
  return { ticks: 1, deeds };
}
