/** A creature's attacks: which can hit from where, what each marks, and what it does when it lands. */
import { bearing, type Cell, distance, LAYER, NOWHERE, squaredDistance, STRIDE } from "../../base/space.ts";
import type { Attack } from "../../content/creatures.ts";
import type { CodedLaw, DataEffect } from "../../content/laws.ts";
import { holdAt } from "../../physics/motion.ts";
import { lineBetween } from "../../physics/rays.ts";
import type { Actor } from "../../world/state.ts";
import { BLOCKS, has, materialAt } from "../../world/terrain.ts";
import { fits, inReach } from "../../world/ways.ts";
import { actorIn, heightOf, type Situation } from "../../world/world.ts";
import type { Verdict } from "../action.ts";
import { bind, damageTo, type Deed } from "../deed.ts";
import { workOn } from "../effects/working.ts";
import { passes } from "../minds/moods.ts";
import { areaOf, bodiesIn, isWithin } from "../verbs/areas.ts";
import { gaitOf, stepOf } from "../verbs/gaits.ts";
import { arrival } from "../verbs/walking.ts";
import { blow } from "./fighting.ts";

/** A charge runs this many metres past the farthest that it would be aimed. */
const OVERRUN = 2;
const RUSH_TICKS = 2;
/** A crash stuns for this many staggers: time to come up and strike. */
const CRASH = 5;
/** What acts on each marked place, and what on the aim alone, whether or not anyone is there. */
const ON_GROUND: readonly DataEffect["op"][] = ["release", "shed", "build"];
const ON_AIM: readonly DataEffect["op"][] = ["noise", "summon"];
const LAW: CodedLaw = "wind_ups_mark_a_place";

export const readyAttacks = (situation: Situation, actor: Actor): Attack[] =>
  situation.bodies[actor.kind].attacks.filter((attack, slot) =>
    situation.state.tick >= actor.mind.waits[slot] && passes(situation, actor, attack)
  );

/** The cells of a charge: on to a wall, to the air beyond an edge, or to the end of its run. */
function runOf(situation: Situation, actor: Actor, from: Cell, aim: Cell, metres: number): Cell[] {
  const gait = { ...gaitOf(situation, actor), squeezes: false };
  const direction = bearing(from, aim);
  const cells: Cell[] = [];
  for (let cell = from; direction !== null && cells.length < metres;) {
    cell = stepOf(gait, cell, direction);
    if (cell === NOWHERE) break;
    cells.push(cell);
    if (!holdAt(situation, actor, cell)) break;
  }
  return cells;
}

export function canHit(situation: Situation, actor: Actor, attack: Attack, from: Cell, aim: Cell): boolean {
  const away = distance(from, aim);
  if (away < attack.from || away > attack.reach) return false;
  if (attack.rush !== "charge") return isWithin(situation.terrain, from, aim, attack.reach);
  return runOf(situation, actor, from, aim, attack.reach).some((cell) =>
    cell === aim || cell === aim + LAYER && !!actorIn(situation, cell)
  );
}

/** Winds up the first of its attacks that is ready and can hit a cell. */
export function judgeAttack(situation: Situation, actor: Actor, aim: Cell): Verdict {
  const attack = readyAttacks(situation, actor).find((attack) =>
    canHit(situation, actor, attack, actor.cell, aim)
  );
  if (!attack) return "out-of-reach";
  const cells = attack.rush === "charge"
    ? runOf(situation, actor, actor.cell, aim, attack.reach + OVERRUN)
    : areaOf(situation, actor.cell, aim, attack)!;
  const slot = situation.bodies[actor.kind].attacks.indexOf(attack);
  const effect = { op: "wind_up", amount: attack.wind_up, topic: attack.name, slot, cells } as const;
  return {
    ticks: attack.wind_up,
    deeds: [{ effect, cell: aim, by: actor, to: actorIn(situation, aim, 1, actor), law: LAW }],
  };
}

/**
 * What a wind-up does when its time has come. It hits whoever is in the marked cells, but not one who
 * is falling past and so has had no chance to step aside, and not through a door that was shut in time.
 */
export function landWindUp(situation: Situation, actor: Actor): Deed[] {
  const { slot, cell: aim, cells: marked } = actor.windUp!;
  const attack = situation.bodies[actor.kind].attacks[slot];
  const isShut = (cell: Cell): boolean => materialAt(situation.terrain, cell)?.shape === "door";
  const middle = attack.shape === "burst" && !lineBetween(actor.cell, aim).some(isShut) ? aim : actor.cell;
  const open = marked.filter((cell) => !lineBetween(middle, cell).slice(0, -1).some(isShut));
  const bodies = bodiesIn(situation, open, actor).filter(({ fall }) => !fall);
  const victims = attack.rush === "charge" ? bodies.slice(0, 1) : bodies;
  const rush = attack.rush === "charge"
    ? charge(situation, actor, open, victims[0])
    : attack.rush
    ? leap(situation, actor, open.includes(aim) ? aim : actor.cell)
    : [];
  const moved = { ...actor, cell: rush.find(({ effect }) => effect.op === "move")?.cell ?? actor.cell };
  const blows = victims.flatMap((to) =>
    attack.damage > 0 ? blow(situation, actor, to, attack, undefined, LAW, moved.cell) : []
  );
  const effects = effectsOf(
    situation,
    actor,
    attack,
    open,
    victims,
    victims.some((to) => damageTo(blows, to) > 0),
  );
  const isMiss = victims.length === 0 && attack.effects.every(({ op }) => !ON_AIM.includes(op)) &&
    attack.user.length === 0;
  return [
    ...bind(isMiss ? [{ op: "miss", topic: attack.name }] : [], { cell: aim, by: actor, law: LAW }),
    ...blows,
    ...rush,
    { effect: { op: "recover", amount: attack.ticks }, cell: actor.cell, to: actor },
    ...effects,
  ];
}

/** It stops short of whoever it hits. With nobody to stop it, it goes over the edge or into the wall. */
function charge(situation: Situation, actor: Actor, run: readonly Cell[], victim?: Actor): Deed[] {
  const { terrain, content: { balance } } = situation;
  const height = heightOf(situation, actor);
  const stop = run.findIndex((cell) =>
    !fits(terrain, cell, height, BLOCKS) || actorIn(situation, cell, height, actor)
  );
  const end = (stop < 0 ? run : run.slice(0, stop)).at(-1) ?? actor.cell;
  const law: CodedLaw = "charges_run_on";
  const moves = end === actor.cell ? [] : arrival(situation, actor, end, RUSH_TICKS, actor, law);
  if (victim) return moves;
  const direction = bearing(actor.cell, actor.windUp!.cell)!;
  const crashes = holdAt(situation, actor, end) &&
    stepOf({ ...gaitOf(situation, actor), squeezes: false }, end, direction) === NOWHERE;
  const parties = { cell: end, by: actor, to: actor, law };
  const stun = { op: "afflict", condition: "staggered", ticks: CRASH * balance.stagger_ticks } as const;
  return [
    ...bind([{ op: "react", topic: actor.kind }], parties),
    ...moves,
    ...bind(
      crashes
        ? [{ op: "crash" }, { op: "topple" }, stun, {
          op: "noise",
          amount: balance.blow_noise,
          sound: "a crash",
        }]
        : [],
      parties,
    ),
  ];
}

/** It comes down on its mark or, if that is taken, beside it. */
function leap(situation: Situation, actor: Actor, aim: Cell): Deed[] {
  const { terrain } = situation;
  const height = heightOf(situation, actor);
  const isFree = (cell: Cell): boolean =>
    fits(terrain, cell, height, BLOCKS) && !actorIn(situation, cell, height, actor);
  const [end] = isFree(aim) ? [aim] : STRIDE.map((stride) => aim + stride)
    .filter((cell) => isFree(cell) && inReach(terrain, aim, cell) && holdAt(situation, actor, cell))
    .sort((a, b) => squaredDistance(a, actor.cell) - squaredDistance(b, actor.cell));
  return end === undefined || end === actor.cell
    ? []
    : arrival(situation, actor, end, RUSH_TICKS, actor, LAW);
}

/** All that an attack does besides wounding, under its own law. A mending of the attacker needs blood drawn. */
function effectsOf(
  situation: Situation,
  by: Actor,
  attack: Attack,
  cells: readonly Cell[],
  victims: readonly Actor[],
  hasDrawnBlood: boolean,
): Deed[] {
  const { law, effects, user } = attack;
  if (!law) return [];
  const { terrain } = situation;
  const aim = by.windUp!.cell;
  const those = (ops: readonly string[]): DataEffect[] => effects.filter(({ op }) => ops.includes(op));
  const onBodies = effects.filter(({ op }) => ![...ON_GROUND, ...ON_AIM, "bring"].includes(op));
  const ground = cells.filter((cell) =>
    !has(terrain, cell, BLOCKS) && (cell === aim || has(terrain, cell - LAYER, BLOCKS))
  );
  // A force meets each body once, and the ground under each place.
  const forced = new Set([
    ...cells.filter((cell) =>
      !victims.some((to) =>
        to.cell === cell - LAYER && heightOf(situation, to) > 1 && cells.includes(to.cell)
      )
    ),
    ...ground.map((cell) => cell - LAYER).filter((cell) => has(terrain, cell, BLOCKS)),
  ]);
  const others = [
    ...ground.flatMap((cell) => workOn(situation, those(ON_GROUND), { cell, by, law })),
    ...cells.includes(aim) ? workOn(situation, those(ON_AIM), { cell: aim, by, law }) : [],
    ...[...forced].flatMap((cell) => bind(those(["bring"]), { cell, by, law })),
    ...workOn(situation, user.filter(({ op }) => op !== "heal" || hasDrawnBlood), {
      cell: by.cell,
      by,
      to: by,
      law,
    }),
  ];
  const opening = (subject: Actor, to?: Actor): Deed => ({
    effect: { op: "react", topic: subject.kind },
    cell: (to ?? by).cell,
    by,
    to,
    law,
  });
  const isOfAttacker = user.length > 0 || onBodies.length < effects.length;
  return [
    ...isOfAttacker && (others.length > 0 || victims.length > 0) ? [opening(by, victims[0])] : [],
    ...victims.flatMap((to) => {
      const deeds = workOn(situation, onBodies, { cell: to.cell, by, to, law });
      return isOfAttacker || deeds.length === 0 && onBodies.length > 0 ? deeds : [opening(to, to), ...deeds];
    }),
    ...others,
  ];
}
