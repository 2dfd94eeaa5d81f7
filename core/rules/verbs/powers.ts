/** An item's powers and the delver's tricks: what they take, what they cover, and what they do there. */
import { type Cell, distance, zOf } from "../../base/space.ts";
import type { Power, Working } from "../../content/gear.ts";
import type { DataEffect } from "../../content/laws.ts";
import { isBound, isUnknown } from "../../world/gear.ts";
import type { Actor, Item } from "../../world/state.ts";
import { itemIs, type Tags, tagsOfActor, tagsOfItem } from "../../world/tags.ts";
import { packOf, type Situation } from "../../world/world.ts";
import { isRefusal, type Refusal, type Verdict } from "../action.ts";
import type { Deed } from "../deed.ts";
import { workOn, workUnder } from "../effects/working.ts";
import { canRead } from "../gods/hymnal.ts";
import { areaOf, bodiesIn } from "./areas.ts";

/** What an action is aimed at: a cell, another item, or with neither, its user. */
export interface Aim {
  cell?: Cell;
  other?: Item;
}

export const kindOfAim = ({ cell, other }: Aim): Working["at"] =>
  other ? "item" : cell === undefined ? "self" : "cell";

/** In an area, these act on places, and the rest on the bodies and loose things there. */
const ON_PLACES: readonly DataEffect["op"][] = ["bring", "build", "release", "shed"];
/** These act once, where it is aimed. */
const AT_THE_AIM: readonly DataEffect["op"][] = ["noise", "leap", "chart", "teach", "refuel"];
const ON_LOOSE_THINGS: readonly DataEffect["op"][] = ["push", "pull"];
/** These lose the item that they act on. */
const LOSES: readonly DataEffect["op"][] = ["consume", "shatter", "become", "place"];

const loses = (effects: readonly DataEffect[]): boolean => effects.some(({ op }) => LOSES.includes(op));

export const fitsTags = (tags: Tags, all: Tags, none: Tags): boolean =>
  all.every((tag) => tags.includes(tag)) && !none.some((tag) => tags.includes(tag));

/** A power from the item's data. It is refused when it would be spent for nothing, unless the kind is unknown. */
export function judgePower(situation: Situation, actor: Actor, verb: string, item: Item, aim: Aim): Verdict {
  const { content } = situation;
  const { powers, fixed } = content.item[item.kind];
  const fitting = powers.filter((power) => power.verb === verb && power.at === kindOfAim(aim));
  if (fitting.length === 0 || aim.other === item) return "no-use";
  if (!fixed && item.cell !== null) return "not-carried";
  if (verb === "read" && !canRead(situation, actor)) return "too-dark";
  const tags = [...tagsOfActor(situation, actor), ...tagsOfItem(situation, item)];
  const suited = fitting.find(({ needs, unless }) => fitsTags(tags, needs, unless));
  const isGamble = isUnknown(situation, item.kind);
  const power = suited ?? fitting[0];
  if (!suited && !isGamble) return "no-use";
  if (power.spends > item.charges) return "spent";
  if (isBound(situation, item) && loses(power.itself)) return "cursed";
  const done = suited ? deedsOfWorking(situation, actor, power, aim) : [];
  if (isRefusal(done)) return done;
  const own = onItself(situation, actor, power, item, aim);
  // A thing that is set down or lit does its work later.
  const worksLater = power.effects.length === 0 && own.length > 0;
  if (done.length === 0 && !isGamble && !worksLater) return "no-use";
  const use: Deed = {
    effect: { op: "use", topic: power.called ?? verb },
    cell: actor.cell,
    by: actor,
    item,
    law: suited?.law,
  };
  const paid = done.length === 0 && worksLater ? costOf(situation, actor, power) : [];
  return { ticks: power.ticks, deeds: [use, ...done, ...paid, ...own] };
}

function onItself(situation: Situation, actor: Actor, power: Power, item: Item, aim: Aim): Deed[] {
  const { law, spends, itself, effects } = power;
  const cell = aim.cell ?? item.cell ?? actor.cell;
  const spent: DataEffect[] = spends > 0 ? [{ op: "recharge", amount: -spends }] : [];
  // What follows an `ask` waits for the answer only if it is bound as the `ask` is.
  const to = effects.some(({ op }) => op === "ask") ? actor : undefined;
  const parties = { cell, by: actor, to, item, law };
  const deeds = [...spent.map((effect) => ({ effect, ...parties })), ...workOn(situation, itself, parties)];
  const isStuck = itself.some(({ op }) => op === "place") &&
    !deeds.some(({ effect }) => effect.op === "place");
  return isStuck ? [] : deeds;
}

export function judgeTrick(situation: Situation, actor: Actor, id: string, aim: Aim): Verdict {
  if (!situation.bodies[actor.kind].tricks.includes(id)) return "not-on-offer";
  const trick = situation.content.trick[id];
  if (trick.at !== kindOfAim(aim)) return "no-use";
  if (!fitsTags(tagsOfActor(situation, actor), trick.needs, trick.unless)) return "not-ready";
  const done = deedsOfWorking(situation, actor, trick, aim);
  if (isRefusal(done)) return done;
  const opening: Deed = { effect: { op: "trick", topic: id }, cell: actor.cell, by: actor, law: trick.law };
  return done.length > 0 ? { ticks: trick.ticks, deeds: [opening, ...done] } : "no-use";
}

export const lampFor = (situation: Situation, { oil }: Working): Item | undefined =>
  packOf(situation).find(({ lit, fuel }) => lit && fuel >= oil);

/** All that a working does, with what it costs. Empty if it would achieve nothing. */
export function deedsOfWorking(
  situation: Situation,
  actor: Actor,
  working: Working,
  aim: Aim,
): Deed[] | Refusal {
  const { tool, oil, effects, law, suits, spares } = working;
  const { other } = aim;
  if (tool && !packOf(situation).some((item) => itemIs(situation, item, tool))) return "no-tool";
  if (oil > 0 && !lampFor(situation, working)) return "no-oil";
  if (other && other.cell !== null) return "not-carried";
  if (other && isBound(situation, other) && loses(effects)) return "cursed";
  const deeds = !other
    ? overArea(situation, actor, working, aim.cell ?? actor.cell)
    : fitsTags(tagsOfItem(situation, other), suits, spares)
    ? workUnder(situation, law, effects, { cell: actor.cell, by: actor, item: other })
    : [];
  return isRefusal(deeds) || deeds.length === 0 ? deeds : [...deeds, ...costOf(situation, actor, working)];
}

function costOf(situation: Situation, actor: Actor, working: Working): Deed[] {
  const { oil, user, law } = working;
  const parties = { cell: actor.cell, by: actor, law };
  const item = lampFor(situation, working);
  const burnt: Deed[] = oil > 0 ? [{ effect: { op: "refuel", amount: -oil }, ...parties, item }] : [];
  return [...burnt, ...workOn(situation, user, { ...parties, to: actor })];
}

function overArea(situation: Situation, by: Actor, working: Working, aim: Cell): Deed[] | Refusal {
  const { law, effects, suits, spares, shape, at } = working;
  if (at === "self" && shape === "single") {
    return workUnder(situation, law, effects, { cell: aim, by, to: by });
  }
  const cells = areaOf(situation, by.cell, aim, working);
  if (!cells) return "out-of-reach";
  const among = (ops: readonly string[]): DataEffect[] => effects.filter(({ op }) => ops.includes(op));
  const onBodies = effects.filter(({ op }) => !ON_PLACES.includes(op) && !AT_THE_AIM.includes(op));
  // The farthest go first, to make room for those that are driven after them.
  const bodies = bodiesIn(situation, cells, by)
    .filter((to) => !situation.bodies[to.kind].person && fitsTags(tagsOfActor(situation, to), suits, spares))
    .sort((a, b) => distance(b.cell, by.cell) - distance(a.cell, by.cell));
  const things = situation.state.items.filter((item) =>
    item.cell !== null && cells.includes(item.cell) && fitsTags(tagsOfItem(situation, item), suits, spares)
  );
  const places = shape === "ring" || shape === "burst"
    ? cells.filter((cell) => zOf(cell) === zOf(aim))
    : cells;
  const work = (effects: DataEffect[], parties: { cell: Cell; to?: Actor; item?: Item }): Deed[] =>
    workUnder(situation, law, effects, { ...parties, by });
  return [
    ...bodies.flatMap((to) => work(onBodies, { cell: to.cell, to })),
    ...things.flatMap((item) => work(among(ON_LOOSE_THINGS), { cell: item.cell!, item })),
    ...places.flatMap((cell) => work(among(ON_PLACES), { cell })),
    ...work(among(AT_THE_AIM), { cell: aim }),
  ];
}
