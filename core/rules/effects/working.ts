/** Turns the compound effects of the data into the plain deeds that they come to. It changes nothing. */
import { bearing, type Cell, FACES, LAYER, STRIDE, turned } from "../../base/space.ts";
import { FORCES } from "../../content/forces.ts";
import type { CodedLaw, DataEffect } from "../../content/laws.ts";
import { liquidConducts } from "../../physics/current.ts";
import { holdAt } from "../../physics/motion.ts";
import { equipmentOf, lastsOf } from "../../world/gear.ts";
import { flameAt } from "../../world/matter.ts";
import { type Actor, DELVER, type Item } from "../../world/state.ts";
import { BLOCKS, CONDUCTS, has, materialAt } from "../../world/terrain.ts";
import { fits, inReach } from "../../world/ways.ts";
import { actorIn, heightOf, packOf, type Situation } from "../../world/world.ts";
import { bind, type Deed, type Effect, type Parties } from "../deed.ts";
import { actorParty, fireParty, foreseeTouch, itemParty, matterIn, type Party } from "../parties.ts";
import { hasObject } from "../reactions.ts";
import { bodiesIn, cellsRound } from "../verbs/areas.ts";
import { arrival, wayFor } from "../verbs/walking.ts";
import { unfoldForCreature } from "./brood.ts";

const COMPOUND: readonly Effect["op"][] = [
  ...["push", "pull", "leap", "bring", "build", "wear", "mend", "cleanse", "teach"] as const,
  ...["grab", "steal", "bleed"] as const,
];
/** A force may bring about another, and that another, this many times over. */
export const DEEPEST = 4;
export const isCompound = ({ effect }: Deed): boolean => COMPOUND.includes(effect.op);

const FLIGHT_TICKS = 3;
/** How many cells of metal or water a single jolt runs through. */
const JOLT_CELLS = 40;

/** Binds effects to one body, item or cell. Those with nothing to act on are left out. */
export function workOn(situation: Situation, effects: readonly DataEffect[], parties: Parties): Deed[] {
  return effects.flatMap((effect): Deed[] => {
    if (effect.op === "heal") return healing(situation, effect.amount, parties);
    if (effect.op === "refuel") {
      const room = (lamp: Item): number => (situation.content.item[lamp.kind].fuel ?? 0) - lamp.fuel;
      const lamp = packOf(situation).find((lamp) => room(lamp) >= effect.amount);
      return lamp ? [{ ...parties, effect, item: lamp }] : [];
    }
    return hasObject(situation, effect, parties) ? unfold(situation, { effect, ...parties }) : [];
  });
}

/** Like `workOn`, with the opening that says under which law it all happens. Empty if nothing does. */
export function workUnder(
  situation: Situation,
  law: string,
  effects: readonly DataEffect[],
  parties: Parties,
): Deed[] {
  const deeds = workOn(situation, effects, { ...parties, law });
  const topic = parties.to?.kind ?? parties.item?.kind ?? materialAt(situation.terrain, parties.cell)?.id;
  return deeds.length > 0
    ? [{ effect: { op: "react", topic: topic ?? "air" }, ...parties, law }, ...deeds]
    : [];
}

function healing({ bodies }: Situation, base: number, parties: Parties): Deed[] {
  const { to } = parties;
  const amount = to ? Math.min(base + bodies[to.kind].healing, bodies[to.kind].hp - to.hp) : 0;
  return amount > 0 ? [{ ...parties, effect: { op: "heal", amount } }] : [];
}

/** What a force brings about may hold compound deeds in its turn. They wait, so that a chain has an end. */
export function unfold(situation: Situation, deed: Deed): Deed[] {
  const { effect, ...parties } = deed;
  const { cell, by, to, item, law } = parties;
  switch (effect.op) {
    case "push":
    case "pull": {
      const away = bearing(parties.source?.cell ?? by?.cell ?? cell, cell);
      if (away === null) return [];
      const direction = effect.op === "push" ? away : turned(away, 4);
      if (!to) return item ? slide(situation, item, direction, effect.amount, parties) : [];
      return situation.bodies[to.kind].mass > effect.mass
        ? []
        : drive(situation, to, direction, effect.amount, parties);
    }
    case "leap":
      return by && canLand(situation, by, cell) ? arrival(situation, by, cell, FLIGHT_TICKS, by, law) : [];
    case "bring":
      return bring(situation, effect.force, effect.radius, deed);
    case "build":
      return freeColumn(situation, cell, effect.height).map((cell) => (
        { effect: { op: "become", into: effect.material }, cell, by, law, layer: "material" }
      ));
    case "wear":
    case "mend":
      return gearOf(situation, parties).flatMap((item) =>
        fray(situation, effect.op === "wear" ? effect.amount : -effect.amount, { cell, by, item, law })
      );
    case "cleanse":
      return [to, ...gearOf(situation, parties)].flatMap((bearer) =>
        (bearer?.conditions ?? []).flatMap(({ id }): Deed[] => {
          if (id !== effect.tag && !situation.content.condition[id].tags.includes(effect.tag)) return [];
          const whose = bearer === to ? { to } : { item: bearer as Item };
          return [{ effect: { op: "cure", condition: id }, cell, by, law, ...whose }];
        })
      );
    case "teach": {
      const topic = effect.recipes.find((id) => !situation.state.knowledge.recipes.includes(id));
      return topic ? [{ effect: { op: "recipe", topic }, cell, by, law }] : [];
    }
    default:
      return unfoldForCreature(situation, deed);
  }
}

/** The cells from one up, as far as the first that holds anything. */
function freeColumn(situation: Situation, foot: Cell, height: number): Cell[] {
  const isFree = (cell: Cell): boolean =>
    materialAt(situation.terrain, cell)?.id === situation.content.balance.air &&
    !actorIn(situation, cell) && !situation.state.items.some((item) => item.cell === cell);
  const cells: Cell[] = [];
  for (let cell = foot; cells.length < height && isFree(cell); cell += LAYER) cells.push(cell);
  return cells;
}

/** The item that a deed names, or else the piece that its law is about, or else all that its body has on. */
function gearOf(situation: Situation, { item, gear, to }: Parties): Item[] {
  const one = item ?? gear;
  return one ? [one] : to?.kind === DELVER ? equipmentOf(situation) : [];
}

/** Adds to a thing's wear or, with a negative amount, takes from it. */
export function fray({ content }: Situation, amount: number, parties: Parties & { item: Item }): Deed[] {
  const { item } = parties;
  if (lastsOf(content, item) === 0 || amount < 0 && item.wear === 0) return [];
  const blessing = item.conditions.find(({ id }) => id === "blessed");
  if (amount < 0 || !blessing) {
    return bind([{ op: "fray", amount: Math.max(amount, -item.wear) }], parties);
  }
  const law: CodedLaw = "blessed_things_last";
  return bind([{ op: "react", topic: item.kind }], {
    ...parties,
    law,
    source: { cell: parties.cell },
    cause: blessing.cause ?? item.impetus,
  });
}

/** Drives a body along the ground, as far as a wall, a step up, another body or the air beyond an edge. */
function drive(situation: Situation, to: Actor, direction: number, metres: number, parties: Parties): Deed[] {
  let cell = to.cell;
  for (let left = metres; left > 0 && (cell === to.cell || holdAt(situation, to, cell)); left--) {
    const next = wayFor(situation, to, cell, direction);
    if (next === undefined || next >= cell + LAYER / 2) break;
    cell = next;
  }
  if (cell === to.cell) return [];
  return [
    ...bind(to.windUp ? [{ op: "recover", amount: FLIGHT_TICKS }] : [], { cell, to }),
    ...arrival(situation, to, cell, FLIGHT_TICKS, parties.by, parties.law),
  ];
}

function slide(
  situation: Situation,
  item: Item,
  direction: number,
  metres: number,
  parties: Parties,
): Deed[] {
  const { terrain, content } = situation;
  if (item.cell === null || content.item[item.kind].fixed) return [];
  let cell = item.cell;
  for (let left = metres; left > 0; left--) {
    const next = cell + STRIDE[direction];
    if (has(terrain, next, BLOCKS) || !inReach(terrain, cell, next)) break;
    cell = next;
    if (actorIn(situation, cell)) break;
  }
  return cell === item.cell
    ? []
    : [{ effect: { op: "place" }, cell, by: parties.by, item, law: parties.law }];
}

function canLand(situation: Situation, actor: Actor, cell: Cell): boolean {
  const height = heightOf(situation, actor);
  return cell !== actor.cell && fits(situation.terrain, cell, height, BLOCKS) &&
    holdAt(situation, actor, cell) !== null && !actorIn(situation, cell, height, actor);
}

/** The tags of a force. One that the rules do not bring by themselves is just its name. */
const OTHER_FORCES = new Map<string, string[]>();
function tagsOfForce(id: string): readonly string[] {
  if (Object.hasOwn(FORCES, id)) return FORCES[id as keyof typeof FORCES];
  if (!OTHER_FORCES.has(id)) OTHER_FORCES.set(id, [id]);
  return OTHER_FORCES.get(id)!;
}

function bring(situation: Situation, id: string, radius: number, { cell, by, source }: Deed): Deed[] {
  const { terrain, matter, state } = situation;
  const near = cellsRound(terrain, cell, radius);
  const cells = new Set(id === "current" ? joltFrom(situation, near) : near);
  const subjects: Party[] = [
    // Whoever brings a force all round is at its still centre.
    ...bodiesIn(situation, [...cells], radius > 0 && by?.cell === cell ? by : undefined)
      .map((actor) => actorParty(situation, actor)),
    ...state.items.filter(({ cell }) => cell !== null && cells.has(cell))
      .map((item) => itemParty(situation, item, item.cell!)),
    ...[...cells].flatMap((at) => {
      const fire = flameAt(matter, at);
      return [...matterIn(situation, at), ...fire?.cell === at ? [fireParty(fire)] : []];
    }),
  ];
  const from = radius > 0 ? cell : by?.cell ?? source?.cell ?? cell;
  return foreseeTouch(situation, subjects, [{ id, tags: tagsOfForce(id), cell: from, cause: null }]);
}

/** Some cells, the metal and water that run on from them, and what stands on that. */
function joltFrom(situation: Situation, start: readonly Cell[]): Cell[] {
  const conducts = (cell: Cell): boolean =>
    has(situation.terrain, cell, CONDUCTS) || liquidConducts(situation, cell);
  const live = new Set(start.flatMap((cell) => [cell, cell - LAYER]).filter(conducts));
  for (const cell of live) {
    for (const face of FACES) if (live.size < JOLT_CELLS && conducts(cell + face)) live.add(cell + face);
  }
  return [...start, ...live, ...[...live].map((cell) => cell + LAYER)];
}
