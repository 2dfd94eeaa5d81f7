/** The inn. */
import type { Def } from "../../content/schema.ts";
import { nextMorning } from "../../world/clock.ts";
import { itemsWithin } from "../../world/items.ts";
import type { Actor } from "../../world/state.ts";
import { packOf, type Situation } from "../../world/world.ts";
import type { Verdict } from "../action.ts";
import { bind, type Deed } from "../deed.ts";

export type Service = NonNullable<Def<"item">["service"]>;

const isAt = (situation: Situation, actor: Actor, service: Service): boolean =>
  itemsWithin(situation, actor.cell, 1).some(({ kind }) => situation.content.item[kind].service === service);

export function judgeSleep(situation: Situation, actor: Actor): Verdict {
  const { tick, ledger } = situation.state;
  const price = situation.content.balance.bed_price;
  if (!isAt(situation, actor, "bed")) return "no-service";
  if (ledger.copper < price) return "too-poor";
  const ticks = nextMorning(tick) - tick;
  const wounds = situation.bodies[actor.kind].hp - actor.hp;
  const parties = { cell: actor.cell, by: actor, to: actor };
  const lamps = packOf(situation).filter((item) => item.lit);
  const deeds: Deed[] = [
    { effect: { op: "copper", amount: -price }, ...parties },
    ...lamps.map((item): Deed => ({ effect: { op: "snuff" }, ...parties, item })),
    { effect: { op: "sleep", amount: ticks }, ...parties },
    ...bind(wounds > 0 ? [{ op: "heal", amount: wounds }] : [], parties),
  ];
  return { ticks, deeds };
}
