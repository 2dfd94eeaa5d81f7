/** What can be done with an item, short of throwing it. */
import type { DataEffect } from "../content/physics.ts";
import { type Actor, DELVER, type Item } from "../world/state.ts";
import { inReach } from "../world/ways.ts";
import { packOf, type Situation } from "../world/world.ts";
import type { ITEM_VERBS, Verdict } from "./action.ts";
import type { Deed, Effect } from "./deed.ts";
import { judgeDip } from "./tools.ts";

type ItemVerb = typeof ITEM_VERBS[number];

export function judgeHandling(situation: Situation, actor: Actor, verb: ItemVerb, item: Item): Verdict {
  const { balance, item: kinds } = situation.content;
  const def = kinds[item.kind];
  if (def.fixed) return "no-use";
  if (item.cell !== null && !inReach(situation.terrain, actor.cell, item.cell)) return "out-of-reach";
  const parties = { cell: actor.cell, by: actor, item };
  const simply = (effect: Effect, cell = actor.cell): Verdict => ({
    ticks: balance.handle_ticks,
    deeds: [{ effect, ...parties, cell }],
  });
  if (actor.kind !== DELVER) return verb === "eat" ? judgeMeal(situation, actor, item) : "no-use";
  if (verb === "take") return item.cell === null ? "nothing-there" : simply({ op: "take" });
  if (verb === "light" || verb === "snuff") {
    if (!def.light || item.lit === (verb === "light")) return "no-use";
    return verb === "light" && def.fuel && item.fuel === 0 ? "no-oil" : simply({ op: verb });
  }
  if (item.cell !== null) return "not-carried";
  if (verb === "drop") return simply({ op: "place" }, actor.cell);
  if (verb === "wield") {
    return def.blow && situation.state.ledger.wielded !== item.id ? simply({ op: "wield" }) : "no-use";
  }
  return judgeUse(situation, actor, verb, item);
}

/** A use from the item's data. It is refused when it would be spent for nothing. */
function judgeUse(situation: Situation, actor: Actor, verb: ItemVerb, item: Item): Verdict {
  const { tags } = situation.bodies[actor.kind];
  const use = situation.content.item[item.kind].uses
    .find((use) => use.verb === verb && use.needs.every((tag) => tags.includes(tag)));
  if (!use) return verb === "fill" ? judgeDip(situation, actor, item) : "no-use";
  const deeds = use.effects.flatMap((effect) => aim(situation, actor, item, effect) ?? []);
  const achieves = deeds.some(({ effect }) => effect.op !== "consume" && effect.op !== "become");
  return achieves ? { ticks: use.ticks, deeds } : "no-use";
}

/** Binds an effect of a use to what it acts on, trimmed to what that can take. */
export function aim(
  situation: Situation,
  actor: Actor,
  item: Item | undefined,
  effect: DataEffect,
): Deed | undefined {
  const parties = { cell: actor.cell, by: actor, to: actor, item };
  if (effect.op === "heal") {
    const { hp, healing } = situation.bodies[actor.kind];
    const amount = Math.min(effect.amount + healing, hp - actor.hp);
    return amount > 0 ? { ...parties, effect: { op: "heal", amount } } : undefined;
  }
  if (effect.op === "refuel") {
    const room = (lamp: Item): number => (situation.content.item[lamp.kind].fuel ?? 0) - lamp.fuel;
    const lamp = packOf(situation).find((lamp) => room(lamp) >= effect.amount);
    return lamp && { ...parties, item: lamp, effect };
  }
  return { ...parties, effect };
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
