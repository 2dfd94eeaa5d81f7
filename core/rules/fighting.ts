/** Blows, answers and wind-ups. There are no dice. */
import { bearing, type Cell, LAYER, zOf } from "../base/space.ts";
import type { Blow } from "../content/blows.ts";
import type { CodedLaw } from "../content/physics.ts";
import { lineBetween } from "../physics/rays.ts";
import { heftOf } from "../world/gear.ts";
import type { Actor, Item } from "../world/state.ts";
import { DEEP } from "../world/matter.ts";
import { lenderOf, tagsOfActor, tagsOfItem } from "../world/tags.ts";
import { BLOCKS, has } from "../world/terrain.ts";
import { inReach, landingOf } from "../world/ways.ts";
import { actorIn, eyeOf, type Situation } from "../world/world.ts";
import type { Verdict } from "./action.ts";
import { areaOf, bodiesIn } from "./areas.ts";
import { blowOf, blunted, followThrough, weaponOf } from "./arms.ts";
import { bind, damageTo, type Deed } from "./deed.ts";
import { isHelpless, isLurking, isUnaware } from "./moods.ts";
import { react, tagsAt } from "./reactions.ts";
import { arrival, foiledBy, wayFor } from "./walking.ts";
import { fray } from "./working.ts";

/** A thrown thing comes down at once if the ground is within this many metres of the end of its flight. */
const LONGEST_TOSS = 3;

/** A blow, the noise of it, and the answer that it gets. */
function blow(
  situation: Situation,
  by: Actor,
  to: Actor,
  { damage, pierce, noise }: Pick<Blow, "damage"> & Partial<Blow>,
  item?: Item,
  law?: CodedLaw,
): Deed[] {
  const { attack } = situation.bodies[to.kind];
  const parties = { cell: to.cell, by, to, item };
  const { amount, deeds: blunting } = blunted(situation, to, damage, pierce);
  const striking = item ? tagsOfItem(situation, item) : tagsOfActor(situation, by);
  const reactions = react(situation, "strikes", striking, tagsOfActor(situation, to), parties);
  const killed = amount + damageTo(reactions, to) >= to.hp;
  const canAnswer = attack !== undefined && inReach(situation.terrain, to.cell, by.cell);
  if (canAnswer && killed) law ??= "killing_blows_go_unanswered";
  if (canAnswer && isUnaware(to)) law ??= "the_unaware_do_not_answer";
  const helpless = isHelpless(situation, to);
  if (canAnswer && helpless) law ??= "the_helpless_do_not_answer";
  const also = helpless
    ? lenderOf(situation.content, to, ["helpless"])?.cause ?? to.impetus
    : isUnaware(to)
    ? to.mind.cause
    : null;
  const deeds: Deed[] = [
    { effect: { op: "hurt", amount }, ...parties, law, also },
    {
      effect: { op: "noise", amount: noise ?? situation.content.balance.blow_noise, sound: "a blow" },
      ...parties,
    },
    ...blunting,
    ...reactions,
  ];
  if (attack && !killed && helpless) deeds.push(...rally(to));
  else if (canAnswer && !killed && !isUnaware(to)) {
    const answer = blunted(situation, by, attack.damage, attack.pierce);
    deeds.push(
      {
        effect: { op: "hurt", amount: answer.amount },
        cell: by.cell,
        by: to,
        to: by,
        law: "blows_are_answered",
        also: to.mind.cause,
      },
      ...answer.deeds,
      { effect: { op: "recover", amount: attack.ticks }, cell: to.cell, to },
    );
  }
  return deeds;
}

/** A blow ends a stagger or a fall, so neither buys more than one free blow. */
function rally(actor: Actor): Deed[] {
  const parties = { cell: actor.cell, to: actor };
  const isStaggered = actor.conditions.some(({ id }) => id === "staggered");
  return [
    ...bind(isStaggered ? [{ op: "cure", condition: "staggered" }] : [], parties),
    ...bind(actor.stance === "prone" ? [{ op: "stance", topic: "stand" }] : [], parties),
  ];
}

/** Pushes a creature a cell back, over an edge if there is one, and staggers it unless it is braced. */
export function judgeShove(situation: Situation, actor: Actor, cell: Cell): Verdict {
  const { bodies, terrain, content: { balance } } = situation;
  if (!inReach(terrain, actor.cell, cell)) return "out-of-reach";
  const target = actorIn(situation, cell, 1, actor);
  const direction = bearing(actor.cell, cell);
  if (!target || direction === null) return "nothing-there";
  if (bodies[target.kind].person) return "peaceful";
  if (isLurking(target)) return foiledBy(situation, actor, target);
  if (bodies[target.kind].mass > bodies[actor.kind].shoving) return "too-heavy";
  if (target.braced) return "braced";
  const ticks = balance.handle_ticks;
  const law: CodedLaw = "shoves_stagger";
  const parties = { cell, by: actor, to: target, law };
  const beyond = wayFor(situation, target, target.cell, direction);
  const deeds = [
    ...bind(
      [{ op: "shove" }, { op: "afflict", condition: "staggered", ticks: balance.stagger_ticks }],
      parties,
    ),
    ...beyond === undefined || beyond >= target.cell + LAYER / 2
      ? []
      : arrival(situation, target, beyond, ticks, actor),
  ];
  return { ticks, deeds };
}

/** All that comes of an item's striking the ground at a cell. Deep water takes it softly. */
export function thud(situation: Situation, item: Item, cell: Cell, by?: Actor): Deed[] {
  if (situation.matter.depth[cell] >= DEEP) return [];
  return react(situation, "lands", tagsOfItem(situation, item), tagsAt(situation, cell - LAYER), {
    cell,
    by,
    item,
  });
}

/** The delver's blow lands at once. A creature's is only wound up, and marks the cell that it will hit. */
export function judgeStrike(situation: Situation, actor: Actor, cell: Cell): Verdict {
  const { attack } = situation.bodies[actor.kind];
  const own = attack ?? blowOf(situation);
  if (!areaOf(situation, actor.cell, cell, own)) return "out-of-reach";
  const target = actorIn(situation, cell, 1, actor);
  const area = target && areaOf(situation, actor.cell, target.cell, own);
  if (!target || !area) return "nothing-there";
  if (attack) {
    const effect = { op: "wind_up", amount: attack.wind_up } as const;
    const law: CodedLaw = "wind_ups_mark_a_place";
    return { ticks: attack.wind_up, deeds: [{ effect, cell: target.cell, by: actor, to: target, law }] };
  }
  if (situation.bodies[target.kind].person) return "peaceful";
  const weapon = weaponOf(situation);
  const victims = [...new Set([target, ...bodiesIn(situation, area, actor)])]
    .filter(({ kind }) => !situation.bodies[kind].person);
  const deeds = victims.flatMap((to) => [
    ...blow(situation, actor, to, own, weapon),
    ...followThrough(situation, own, actor, to, weapon),
  ]);
  const wear = weapon ? fray(situation, 1, { cell: actor.cell, item: weapon }) : [];
  return { ticks: own.ticks, deeds: [...deeds, ...wear] };
}

/** The blow in which a creature's wind-up ends. */
export function biteOf(situation: Situation, actor: Actor, victim: Actor): Deed[] {
  return blow(
    situation,
    actor,
    victim,
    situation.bodies[actor.kind].attack!,
    undefined,
    "wind_ups_mark_a_place",
  );
}

/**
 * What a wind-up does when its time has come: it hits whoever is in the marked cell. It misses one who
 * is falling past, and so has had no chance to step aside.
 */
export function landWindUp(situation: Situation, actor: Actor, cell: Cell): Deed[] {
  const { ticks } = situation.bodies[actor.kind].attack!;
  const victim = actorIn(situation, cell, 1, actor);
  const law: CodedLaw = "wind_ups_mark_a_place";
  const result: Deed[] = victim && !victim.fall
    ? biteOf(situation, actor, victim)
    : [{ effect: { op: "miss" }, cell, by: actor, law }];
  return [...result, { effect: { op: "recover", amount: ticks }, cell: actor.cell, to: actor }];
}

export function judgeThrow(situation: Situation, actor: Actor, item: Item, target: Cell): Verdict {
  const { balance } = situation.content;
  const start = eyeOf(situation, actor);
  let reached = start;
  let victim: Actor | undefined;
  for (const cell of lineBetween(start, target).slice(0, balance.throw_range)) {
    if (has(situation.terrain, cell, BLOCKS) || !inReach(situation.terrain, reached, cell)) break;
    reached = cell;
    victim = actorIn(situation, cell, 1, actor);
    if (victim) break;
  }
  if (reached === start) return "blocked";
  if (victim && situation.bodies[victim.kind].person) return "peaceful";
  const heft = heftOf(situation.content, item);
  const damage = heft && heft + situation.bodies[actor.kind].throwing;
  const landing = landingOf(situation.terrain, reached);
  // Thrown out over a drop, it falls like anything else, on whoever is there by then.
  const falls = !victim && Math.min(zOf(reached), zOf(start)) - zOf(landing) > LONGEST_TOSS;
  const parties = { cell: falls ? reached : landing, by: actor, item };
  const deeds: Deed[] = [
    { effect: { op: "throw" }, ...parties },
    ...(victim && damage ? blow(situation, actor, victim, { damage }, item, "thrown_things_hurt") : []),
    ...falls ? [] : thud(situation, item, landing, actor),
  ];
  return { ticks: balance.handle_ticks, deeds };
}
