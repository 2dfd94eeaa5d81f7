/**
 * Effects that spend something and then ask. All that comes before the `ask` is committed, the draw too,
 * and the state keeps one continuation until the delver answers. No time passes meanwhile.
 */
import * as v from "valibot";
import { hashOf } from "../../base/hash.ts";
import { shuffled, streamFor } from "../../base/random.ts";
import { depthOf, distance } from "../../base/space.ts";
import { type Ask, DECLINE, LateEffect } from "../../content/boons.ts";
import type { CodedLaw } from "../../content/laws.ts";
import type { Def } from "../../content/schema.ts";
import { priceOf } from "../../world/gear.ts";
import { type Actor, type Continuation, DELVER, type Item, type State } from "../../world/state.ts";
import type { Situation, World } from "../../world/world.ts";
import type { Action, Verdict } from "../action.ts";
import { bind, type Deed, type Effect } from "../deed.ts";
import { bargainsOf, godFor, roomForOfferings, worthTo } from "../gods/favour.ts";
import { workOn } from "./working.ts";

/** Burns a carried thing on an altar. While the chapel is owed, its own takes the thing's price and gives nothing. */
export function judgeOffer(situation: Situation, actor: Actor, item: Item): Verdict {
  const { state, content } = situation;
  if (item.cell !== null) return "not-carried";
  const offering = state.items.filter(({ cell }) => cell !== null && distance(cell, actor.cell) <= 1)
    .map(({ kind }) => content.item[kind].offering).find(Boolean);
  if (!offering) return "no-service";
  const price = priceOf(content, item);
  if (price === 0) return "no-use";
  const repaid = offering.god ? 0 : Math.min(price, state.ledger.debt);
  const god = offering.god ? content.god[offering.god] : godFor(situation, item);
  const worth = god && repaid === 0 ? worthTo(situation, god, item) : 0;
  if (offering.god && worth === 0) return "too-mean";
  const amount = worth && Math.min(worth, roomForOfferings(content, state.ledger, god!.id));
  const effects: Effect[] = [
    ...amount > 0 ? [{ op: "favour" as const, topic: god!.id, amount }] : [],
    ...repaid > 0 ? [{ op: "debt" as const, amount: -repaid }] : offering.effects,
  ];
  const isAnswered = (effect: Effect): boolean =>
    effect.op !== "ask" || worth > 0 && bargainsOf(content, state.ledger, god!.id).length > 0 ||
    boonsIn(situation, actor, effect.pool).some((boon) => isOnOffer(situation, actor, boon, price));
  const answers = effects.filter(isAnswered);
  if (answers.length === 0) return "no-use";
  const parties = { cell: actor.cell, by: actor, to: actor, item, god: worth > 0 ? god!.id : undefined };
  return { ticks: 1, deeds: bind([{ op: "offer" }, { op: "consume" }, ...answers], parties) };
}

const boonsIn = ({ content }: Situation, { cell }: Actor, pool: string): Def<"boon">[] =>
  Object.values(content.boon).filter(({ pools, from }) => pools.includes(pool) && from <= depthOf(cell));

const isOnOffer = (situation: Situation, actor: Actor, boon: Def<"boon">, price: number): boolean =>
  boon.worth <= price && deedsOfBoon(situation, actor, boon).length > 0;

function deedsOfBoon(situation: Situation, actor: Actor, { id, effects, lends }: Def<"boon">): Deed[] {
  if (situation.state.growth.upgrades.includes(id)) return [];
  const parties = { cell: actor.cell, by: actor, to: actor };
  return [
    ...bind(lends ? [{ op: "upgrade", topic: id }] : [], parties),
    ...workOn(situation, effects, parties),
  ];
}

export function judgeAnswer(
  situation: Situation,
  actor: Actor,
  { sequence, option }: Extract<Action, { verb: "answer" }>,
): Verdict {
  const { continuation, items, tick } = situation.state;
  if (continuation?.sequence !== sequence || continuation.who !== actor.id) return "not-on-offer";
  if (option !== DECLINE && !continuation.options.includes(option)) return "not-on-offer";
  const parties = { cell: actor.cell, by: actor, to: actor };
  // A shrine is not spent on one who takes nothing.
  const isPutOff = option === DECLINE && situation.content.boon[continuation.options[0]]?.lends;
  const rest = (isPutOff ? [] : continuation.rest).flatMap(({ effect, item: id }): Deed[] => {
    const item = items.find((item) => item.id === id);
    return id === null || item ? [{ effect, ...parties, item }] : [];
  });
  const def = situation.content.boon[option];
  const boon = def ? deedsOfBoon(situation, actor, def) : [];
  // A bargain is sealed in phase 2.
  const law: CodedLaw | undefined = situation.content.bargain[option] && "bargains_bind";
  return {
    ticks: Math.max(1, actor.readyAt - tick),
    deeds: [{ effect: { op: "answer", topic: option }, ...parties, law }, ...boon, ...rest],
  };
}

/**
 * Draws the options of an `ask`, and leaves the continuation. Returns how many of the deeds that follow
 * now wait for the answer: none if there is nothing to ask, or nobody.
 */
export function suspend(
  world: World,
  { to, item, law, god }: Deed,
  { pool, count }: v.InferOutput<typeof Ask>,
  following: readonly Deed[],
): number {
  const { state, content } = world;
  if (to?.kind !== DELVER || state.continuation) return 0;
  const price = item ? priceOf(content, item) : 0;
  const depth = depthOf(to.cell);
  const pooled = boonsIn(world, to, pool);
  const fits = (boon: Def<"boon">): boolean => isOnOffer(world, to, boon, price);
  // Upgrades go by the seed and the floor alone, so that asking again draws nothing new.
  const boons = pooled.some(({ lends }) => lends)
    ? shuffled(streamFor(world.identity.seed, `${pool} ${depth}`), pooled).filter(fits)
    : shuffled(state.streams.boons, pooled.filter(fits));
  const bargains = god ? bargainsOf(content, state.ledger, god) : [];
  const options = [...bargains, ...boons.slice(0, count)].map(({ id }) => id);
  if (options.length === 0) return 0;
  const rest: Continuation["rest"] = [];
  for (const deed of following) {
    if (deed.to !== to || deed.law !== law || !v.is(LateEffect, deed.effect)) break;
    rest.push({ effect: { ...deed.effect }, item: deed.item?.id ?? null });
  }
  state.continuation = signed(state, {
    sequence: ++state.asked,
    who: to.id,
    item: item?.kind ?? null,
    options,
    rest,
  });
  return rest.length;
}

/** Ties a continuation to the moment and the draw that made it, so that it fits no other state. */
export function signed(state: State, frame: Omit<Continuation, "signature">): Continuation {
  const { sequence, who, item, options, rest } = frame;
  const { eventCount, asked, streams, actors } = state;
  const moment = [eventCount, asked, streams.boons, actors[0].id];
  return { ...frame, signature: hashOf([moment, sequence, who, item, options, rest]) };
}
