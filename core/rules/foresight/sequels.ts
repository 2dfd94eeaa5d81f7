/** What the laws will make of an action in the ticks that follow it. It changes nothing. */
import { type Cell, FACES, LAYER, WARMED, xOf, yOf, zOf } from "../../base/space.ts";
import { FORCES } from "../../content/forces.ts";
import { restOf } from "../../physics/motion.ts";
import { flameAt } from "../../world/matter.ts";
import type { Actor, Item } from "../../world/state.ts";
import { withTag } from "../../world/tags.ts";
import { AIRTIGHT, has } from "../../world/terrain.ts";
import { landingOf } from "../../world/ways.ts";
import { actorIn, delverOf, eyeOf, packOf, type Situation } from "../../world/world.ts";
import { bind, type Deed } from "../deed.ts";
import {
  actorParty,
  fireParty,
  force,
  foreseeTouch,
  isHarm,
  itemParty,
  matterIn,
  meetingsAt,
  type Party,
  surroundings,
} from "../parties.ts";
import { rulesFor } from "../reactions.ts";
import { runOf } from "./runoff.ts";

/** A fire or an explosion that an action sets off. */
export interface Blaze {
  /** The liquid, gas or material that goes up first. */
  fuel: string;
  /** The kind of lamp that a cloud or a spill has yet to reach, or "fire". Null if it goes up at once. */
  at: string | null;
  /** Whether it spreads to where the delver will be. */
  reaches: boolean;
}

/** A spill that comes back to wound the delver. */
export interface Backwash {
  liquid: string;
  law: string;
  /** Whether it is the current in it that wounds. */
  isLive: boolean;
}

/** A loosed gas is taken to fill a cell for each so many measures, before it is too thin to burn. */
const MEASURES_A_CELL = 11;
/** How many metres a cloud goes on spreading while the flame runs back through it. */
const OVERRUN = 3;
const LARGEST_BLAZE = 400;
/** How many metres a burning puddle is taken to run at most. */
const LONGEST_RUN = 5;

/** The situation once bodies have moved and changed stance, and things have been lit, taken or put down. */
export function aftermathOf(situation: Situation, deeds: readonly Deed[]): Situation {
  const actorAfter = (actor: Actor): Actor =>
    deeds.reduce((after, { effect, to, cell }): Actor => {
      if (to !== actor) return after;
      if (effect.op === "move") return { ...after, cell: restOf(situation, after, cell) };
      if (effect.op === "slip") return { ...after, stance: "prone" };
      return effect.op === "stance" ? { ...after, stance: effect.topic } : after;
    }, actor);
  const itemAfter = (item: Item): Item =>
    deeds.reduce((after, { effect: { op }, cell, item: acted }): Item => {
      if (acted !== item) return after;
      if (op === "light" || op === "snuff") return { ...after, lit: op === "light" };
      if (op === "take") return { ...after, cell: null };
      return op === "place" || op === "throw" ? { ...after, cell } : after;
    }, item);
  const { state } = situation;
  const actors = state.actors.map(actorAfter);
  const handled = deeds.flatMap(({ item }) => item ?? []);
  const items = handled.length === 0
    ? state.items
    : state.items.map((item) => handled.includes(item) ? itemAfter(item) : item);
  return { ...situation, state: { ...state, actors, items } };
}

interface Spill extends Party {
  amount: number;
  /** Whether a law lets it out, as with blood, and not the delver's own hand. */
  isIncidental: boolean;
}

/** The liquids and gases that deeds pour out, draw from a body, or let out of a broken vessel. */
export function spillsOf({ content, terrain }: Situation, deeds: readonly Deed[]): Spill[] {
  const spills = deeds.flatMap(({ effect, cell, item, law }): Spill[] => {
    const isReleased = effect.op === "release";
    const held = isReleased ? effect : effect.op === "shatter" && item && content.item[item.kind].holds;
    if (!held) return [];
    const { substance: id, amount } = held;
    const layer = id in content.liquid ? "liquid" : "gas";
    const tags = withTag(content[layer][id].tags, layer);
    return [{
      id,
      tags,
      layer,
      amount,
      cell: layer === "gas" ? cell : landingOf(terrain, cell),
      cause: null,
      isIncidental: isReleased && !!law,
    }];
  });
  // A blade's wound and the death that it deals both bleed, and make one spill.
  return [...Map.groupBy(spills, ({ id, cell }) => `${id} ${cell}`).values()]
    .map((same) => ({ ...same[0], amount: same.reduce((sum, { amount }) => sum + amount, 0) }));
}

const lampsAt = (after: Situation, cell: Cell): Party[] =>
  after.state.items.filter((item) => item.cell !== null && isLampAt(item.cell, cell) && isAlight(item))
    .map((item) => itemParty(after, item, cell));

const isAlight = ({ lit, conditions }: Item): boolean => lit || conditions.some(({ id }) => id === "burning");

const isLampAt = (lamp: Cell, cell: Cell): boolean => cell === lamp || Math.abs(cell - lamp) === LAYER;

/** What would be done to a spill at a cell. It is not in the world yet, so only tags can tell. */
function doneTo(after: Situation, spill: Spill, cell: Cell): Deed[] {
  const body = actorIn(after, cell);
  const agents = [
    ...surroundings(after, cell, cell),
    ...lampsAt(after, cell),
    ...body ? [actorParty(after, body)] : [],
  ];
  return agents.flatMap((agent) =>
    rulesFor(after.content, spill.tags, agent.tags).flatMap(({ when, law, effects }) => {
      const parties = { cell, law, layer: spill.layer, item: agent.item, by: agent.actor };
      return when === "touches" ? bind([{ op: "react", topic: spill.id }, ...effects], parties) : [];
    })
  );
}

function doneBy(after: Situation, spill: Spill): Deed[] {
  const { cell } = spill;
  const [fire, body] = [flameAt(after.matter, cell), actorIn(after, cell)];
  const subjects = [
    ...[cell, cell - LAYER].flatMap((at) => matterIn(after, at)),
    ...fire ? [fireParty(fire)] : [],
    ...body ? [actorParty(after, body)] : [],
  ];
  return foreseeTouch(after, subjects, [spill]);
}

/** The reactions of whatever the deeds have moved, lit or spilt with what it meets there. */
export function sequelsOf(before: Situation, after: Situation, deeds: readonly Deed[]): Deed[] {
  const wasLit = (situation: Situation): boolean => packOf(situation).some(({ lit }) => lit);
  const bodies = after.state.actors.filter((actor, index) =>
    actor !== before.state.actors[index] || index === 0 && wasLit(after) && !wasLit(before)
  );
  const breaks = (id: number): boolean =>
    deeds.some(({ effect, item }) => effect.op === "shatter" && item?.id === id);
  const things = after.state.items.filter((item, index) =>
    item !== before.state.items[index] && !breaks(item.id)
  );
  return [
    ...bodies.flatMap((actor) => meetingsAt(after, actor, actor.cell)),
    ...things.flatMap((item) => item.cell === null ? [] : meetingsOfThing(after, item, item.cell)),
    ...spillsOf(before, deeds).flatMap((spill) => {
      const done = doneBy(after, spill);
      // A fire that is put out does nothing to what put it out.
      const all = done.some(({ effect }) => effect.op === "quench")
        ? done
        : [...doneTo(after, spill, spill.cell), ...done];
      // Every cut bleeds, so that is foretold only where it is a danger.
      const isDanger = (deed: Deed): boolean =>
        ignites(deed) || deed.to?.id === delverOf(after).id && isHarm(after, deed);
      return spill.isIncidental && !all.some(isDanger) ? [] : all;
    }),
  ];
}

function meetingsOfThing(after: Situation, item: Item, cell: Cell): Deed[] {
  const thing = itemParty(after, item, cell);
  const touched = item.lit ? [cell, cell + LAYER, cell - LAYER] : [cell, cell - LAYER];
  return [
    ...foreseeTouch(after, [thing], surroundings(after, cell, cell)),
    ...foreseeTouch(after, touched.flatMap((at) => matterIn(after, at)), [thing]),
  ];
}

const ignites = ({ effect }: Deed): boolean => effect.op === "ignite";

/** The worst fire that comes of some deeds and their sequels. */
export function blazeOf(after: Situation, deeds: readonly Deed[], sequels: readonly Deed[]): Blaze | null {
  const all = [...deeds, ...sequels];
  const lit = all.filter(ignites);
  const opening = all.find(({ effect, law }) => effect.op === "react" && law === lit[0]?.law)?.effect;
  const later = spillsOf(after, deeds).flatMap((spill) =>
    (spill.layer === "gas" ? cloudOf(after, spill) : slickOf(after, spill)) ?? []
  );
  const worst = later.find(({ reaches }) => reaches);
  if (opening?.op !== "react") return worst ?? later[0] ?? null;
  const reaches = !!worst || spreadsToDelver(after, lit.map(({ cell }) => cell));
  return { fuel: opening.topic, at: null, reaches };
}

/** Follows a spill that can burn as far as it may run, to the first thing that would light it. */
function slickOf(after: Situation, spill: Spill): Blaze | null {
  const burns = rulesFor(after.content, spill.tags, FORCES.heat)
    .some(({ effects }) => effects.some(({ op }) => op === "ignite"));
  const run = burns ? [...runOf(after, spill.cell, spill.amount)] : [];
  for (const cell of run) {
    const spark = doneTo(after, spill, cell).find(ignites);
    if (!spark) continue;
    const isBeside = run.some((cell) => WARMED.includes(delverOf(after).cell - cell));
    return {
      fuel: spill.id,
      at: spark.item?.kind ?? "fire",
      reaches: isBeside || spreadsToDelver(after, run),
    };
  }
  return null;
}

/** The liquid that may run to the delver's feet and wound, by itself or by the current that it meets, and the law. */
export function backwashOf(after: Situation, deeds: readonly Deed[]): Backwash | null {
  const delver = delverOf(after);
  for (const spill of spillsOf(after, deeds)) {
    if (spill.layer !== "liquid" || spill.isIncidental) continue;
    const woundBy = (agent: Party): Deed | undefined =>
      foreseeTouch(after, [actorParty(after, delver)], [agent]).find(({ effect }) => effect.op === "hurt");
    const { charged } = after.matter;
    const burn = woundBy(spill);
    const shock = charged.length > 0 && spill.tags.includes("conductive") &&
      woundBy(force("current", delver.cell));
    if (!burn && !shock) continue;
    const run = runOf(after, spill.cell, spill.amount);
    const isLive = (cell: Cell): boolean => [0, ...FACES].some((face) => charged.has(cell + face));
    const wound = shock && [...run].some(isLive) ? shock : burn;
    if (wound && run.has(delver.cell)) return { liquid: spill.id, law: wound.law!, isLive: wound === shock };
  }
  return null;
}

/** A puddle is at rest when it falls off by a measure a metre, so a deeper one has yet to run that far. */
function runsTo({ matter }: Situation, from: Cell, to: Cell): boolean {
  const metres = Math.abs(xOf(from) - xOf(to)) + Math.abs(yOf(from) - yOf(to));
  return zOf(from) >= zOf(to) && metres < Math.min(matter.depth[from], LONGEST_RUN);
}

function spreadsToDelver(after: Situation, lit: readonly Cell[]): boolean {
  const delver = delverOf(after);
  const burning = new Set(lit);
  const tried = new Set(burning);
  const fuelAt = (cell: Cell): Deed | undefined =>
    foreseeTouch(after, matterIn(after, cell), [force("heat", cell)]).find(ignites);
  for (const cell of burning) {
    if (cell === delver.cell || cell === eyeOf(after, delver) || cell === delver.cell - LAYER) return true;
    if (runsTo(after, cell, delver.cell)) return true;
    for (const way of burning.size < LARGEST_BLAZE ? WARMED : []) {
      if (!tried.has(cell + way) && fuelAt(cell + way)) burning.add(cell + way);
      tried.add(cell + way);
    }
  }
  return false;
}

/** Follows a loosed gas outwards, a metre at a time, to the first thing that would set it off. */
function cloudOf(after: Situation, spill: Spill): Blaze | null {
  const delver = delverOf(after);
  const metres = new Map([[spill.cell, 0]]);
  let spark: { deed: Deed; metres: number } | undefined;
  let [filled, edge] = [0, Infinity];
  for (const [cell, out] of metres) {
    if (out > edge) break;
    if (++filled * MEASURES_A_CELL > spill.amount) edge = Math.min(edge, out);
    const deed = spark ? undefined : doneTo(after, spill, cell).find(ignites);
    if (deed) spark = { deed, metres: out };
    for (const face of FACES) {
      if (!has(after.terrain, cell + face, AIRTIGHT) && !metres.has(cell + face)) {
        metres.set(cell + face, out + 1);
      }
    }
  }
  if (!spark) return null;
  const { item, by } = spark.deed;
  const lamp = by ? packOf(after).find(({ lit }) => lit) : item;
  const reaches = (metres.get(delver.cell) ?? Infinity) <= spark.metres + OVERRUN;
  return { fuel: spill.id, at: lamp?.kind ?? "fire", reaches };
}
