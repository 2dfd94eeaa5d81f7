/** The verbs by which the delver works the room: pour, fill, light, cut, dig, tie, jam, search, listen, rest. */
import { type Cell, LAYER, SIDES, STRIDE } from "../../base/space.ts";
import { isHung, isJammed } from "../../physics/lifts.ts";
import { filledWith, isUnknown } from "../../world/gear.ts";
import { liquidAt } from "../../world/matter.ts";
import type { Actor, Item } from "../../world/state.ts";
import { itemIs } from "../../world/tags.ts";
import { BLOCKS, CLIMBABLE, has, materialAt, WATERTIGHT } from "../../world/terrain.ts";
import { inReach } from "../../world/ways.ts";
import { actorIn, packOf, type Situation } from "../../world/world.ts";
import type { Verdict } from "../action.ts";
import { bind, type Deed, type Effect } from "../deed.ts";
import { fray } from "../effects/working.ts";
import { isLurking } from "../minds/moods.ts";
import { force, foreseeTouch, itemParty, matterIn, type Party } from "../parties.ts";
import { tagsAt } from "../reactions.ts";
import { foiledBy } from "./walking.ts";

/** The force that each verb brings, the tag of the tool that it takes, and how many handlings it lasts. */
const TOOLS = {
  light: { brings: "flame", needs: "lit", handlings: 1 },
  cut: { brings: "edge", needs: "bladed", handlings: 2 },
  dig: { brings: "spade", needs: "digging", handlings: 6 },
} as const;

const SEARCH_HANDLINGS = 4;
export const LISTEN_TICKS = 10;

/** A flame or a blade is for the room. For a creature there is a blow, with its answer. */
function everythingIn(situation: Situation, cell: Cell): Party[] {
  const things = situation.state.items.filter((item) => item.cell === cell);
  return [...matterIn(situation, cell), ...things.map((item) => itemParty(situation, item, cell))];
}

/** Brings a flame, an edge or a spade to a cell, or failing that to the ground under it. The laws do the rest. */
export function judgeTool(situation: Situation, actor: Actor, verb: keyof typeof TOOLS, cell: Cell): Verdict {
  const { brings, needs, handlings } = TOOLS[verb];
  const { terrain, content } = situation;
  if (!inReach(terrain, actor.cell, cell)) return "out-of-reach";
  const item = packOf(situation).find((item) => needs === "lit" ? item.lit : itemIs(situation, item, needs));
  if (!item) return "no-tool";
  const lurker = actorIn(situation, cell);
  if (lurker && isLurking(lurker)) return foiledBy(situation, actor, lurker);
  for (const at of has(terrain, cell, BLOCKS) ? [cell] : [cell, cell + LAYER, cell - LAYER]) {
    const deeds = foreseeTouch(situation, everythingIn(situation, at), [force(brings, cell)]);
    if (deeds.length === 0) continue;
    const use: Deed = { effect: { op: "use", topic: verb }, cell: at, by: actor, item };
    const wear = verb === "light" ? [] : fray(situation, 1, { cell: actor.cell, item });
    return { ticks: handlings * content.balance.handle_ticks, deeds: [use, ...deeds, ...wear] };
  }
  return "no-use";
}

export function judgePour(situation: Situation, actor: Actor, item: Item, cell: Cell): Verdict {
  const { terrain, content } = situation;
  const { holds } = content.item[item.kind];
  if (!holds || isUnknown(situation, item.kind)) return "no-use";
  if (!inReach(terrain, actor.cell, cell)) return "out-of-reach";
  if (has(terrain, cell, WATERTIGHT) || tagsAt(situation, cell).includes("hidden")) return "blocked";
  const { substance, amount, empties_to: into } = holds;
  const effects: Effect[] = [
    { op: "release", substance, amount },
    into ? { op: "become", into } : { op: "consume" },
  ];
  return { ticks: content.balance.handle_ticks, deeds: bind(effects, { cell, by: actor, item }) };
}

const DIPPED = [0, ...STRIDE].flatMap((stride) => [stride, stride - LAYER]);

/** Dips an empty vessel into a liquid in reach of which there is enough. */
export function judgeDip(situation: Situation, actor: Actor, item: Item): Verdict {
  const { terrain, matter, content } = situation;
  for (const offset of DIPPED) {
    const cell = actor.cell + offset;
    const liquid = liquidAt(matter, cell);
    if (!liquid || !inReach(terrain, actor.cell, cell)) continue;
    const full = filledWith(content, item.kind, liquid.id);
    if (!full || (matter.filmDepth[cell] || matter.depth[cell]) < full.holds!.amount) continue;
    const deeds: Deed[] = [
      { effect: { op: "become", into: full.id }, cell, by: actor, item, law: "vessels_fill" },
      {
        effect: { op: "drain", amount: full.holds!.amount },
        cell,
        by: actor,
        layer: matter.film[cell] ? "film" : "liquid",
      },
    ];
    return { ticks: content.balance.handle_ticks, deeds };
  }
  return "no-use";
}

/** Ties a rope to the lip of a drop. `cell` is the air beyond the edge. */
export function judgeTie(situation: Situation, actor: Actor, item: Item, cell: Cell): Verdict {
  const { terrain, content } = situation;
  const { rope } = content.item[item.kind];
  if (!rope) return "no-use";
  if (!SIDES.includes(cell - actor.cell)) return "out-of-reach";
  const isOpen = (at: Cell): boolean => !has(terrain, at, BLOCKS | CLIMBABLE);
  if (!isOpen(cell) || !isOpen(cell - LAYER) || !has(terrain, actor.cell - LAYER, BLOCKS)) {
    return "nothing-there";
  }
  let amount = 1;
  while (amount < rope.length && isOpen(cell - (amount + 1) * LAYER)) amount++;
  const deeds: Deed[] = [{ effect: { op: "tie", amount }, cell: cell - LAYER, by: actor, item }];
  return { ticks: 3 * content.balance.handle_ticks, deeds };
}

/** Wedges an item into a door, a gate, a lever or a lift. Taking it back frees them. */
export function judgeJam(situation: Situation, actor: Actor, item: Item, cell: Cell): Verdict {
  const { terrain, content, state } = situation;
  if (!content.item[item.kind].tags.includes("wedge")) return "no-use";
  if (!inReach(terrain, actor.cell, cell)) return "out-of-reach";
  const moves = (at: Cell): boolean =>
    materialAt(terrain, at)?.swings_to !== undefined ||
    isHung(situation, at) && state.lifts.some(({ car, weight }) => at === car || at === weight);
  const target = [cell, cell - LAYER].find(moves);
  if (target === undefined) return "nothing-there";
  if (isJammed(situation, target)) return "jammed";
  const deeds: Deed[] = [{ effect: { op: "place" }, cell: target, by: actor, item, law: "jams_hold" }];
  return { ticks: content.balance.handle_ticks, deeds };
}

/** Feels over everything in reach. A forecast knows nothing of what it finds. */
export function judgeSearch(situation: Situation, actor: Actor): Verdict {
  const cells = STRIDE.flatMap((stride) => [-LAYER, 0, LAYER].map((rise) => actor.cell + stride + rise));
  const lurkers = cells.flatMap((cell) => actorIn(situation, cell) ?? []).filter(isLurking);
  const deeds: Deed[] = [
    { effect: { op: "use", topic: "search" }, cell: actor.cell, by: actor },
    ...foreseeTouch(situation, cells.flatMap((cell) => matterIn(situation, cell)), [
      force("search", actor.cell),
    ]),
    ...[...new Set(lurkers)].flatMap((lurker) => foiledBy(situation, actor, lurker).deeds),
  ];
  return { ticks: SEARCH_HANDLINGS * situation.content.balance.handle_ticks, deeds };
}

export function judgeListen(actor: Actor): Verdict {
  const parties = { cell: actor.cell, by: actor, to: actor };
  return {
    ticks: LISTEN_TICKS,
    deeds: bind([{ op: "afflict", condition: "listening", ticks: LISTEN_TICKS }], parties),
  };
}

/** Heals by a lit lantern, which pays for it in oil. */
export function judgeRest(situation: Situation, actor: Actor): Verdict {
  const { ticks, oil, hp } = situation.content.balance.rest;
  if (actor.hp >= situation.bodies[actor.kind].hp) return "no-use";
  const item = packOf(situation).find(({ lit, fuel }) => lit && fuel >= oil);
  if (!item) return "no-oil";
  const parties = { cell: actor.cell, by: actor, law: "rest_burns_oil" };
  const deeds: Deed[] = [
    { effect: { op: "react", topic: actor.kind }, ...parties, to: actor },
    { effect: { op: "refuel", amount: -oil }, ...parties, item },
    { effect: { op: "heal", amount: hp }, ...parties, to: actor },
  ];
  return { ticks, deeds };
}
