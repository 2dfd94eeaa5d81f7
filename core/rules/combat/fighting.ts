/** Blows, shoves and throws. There are no dice. */
import { bearing, type Cell, LAYER, zOf } from "../../base/space.ts";
import type { Blow } from "../../content/blows.ts";
import type { CodedLaw } from "../../content/laws.ts";
import { lineBetween } from "../../physics/rays.ts";
import { heftOf } from "../../world/gear.ts";
import { DEEP } from "../../world/matter.ts";
import { type Actor, DELVER, type Item } from "../../world/state.ts";
import { lenderOf, tagsOfActor, tagsOfItem } from "../../world/tags.ts";
import { BLOCKS, has } from "../../world/terrain.ts";
import { inReach, landingOf } from "../../world/ways.ts";
import { actorIn, eyeOf, type Situation } from "../../world/world.ts";
import type { Verdict } from "../action.ts";
import { bind, damageTo, type Deed } from "../deed.ts";
import { fray } from "../effects/working.ts";
import { isHelpless, isLurking, isUnawareOf } from "../minds/moods.ts";
import { react, tagsAt } from "../reactions.ts";
import { areaOf, bodiesIn } from "../verbs/areas.ts";
import { arrival, foiledBy, wayFor } from "../verbs/walking.ts";
import { answer, answerOf, contact, holderOf, letGo, recoil } from "./answers.ts";
import { blowOf, blunted, followThrough, weaponOf } from "./arms.ts";

/** A thrown thing comes down at once if the ground is within this many metres of the end of its flight. */
const LONGEST_TOSS = 3;

const [REACHING, DUCKING]: CodedLaw[] = ["keepers_answer_at_length", "the_pelted_duck"];

/** A blow, the noise of it, and the answer that it gets. `from` is where the striker ends up. */
export function blow(
  situation: Situation,
  by: Actor,
  to: Actor,
  { damage, pierce, noise, name }: Pick<Blow, "damage"> & Partial<Blow> & { name?: string },
  item?: Item,
  law?: CodedLaw,
  from = by.cell,
): Deed[] {
  const parties = { cell: to.cell, by, to, item };
  const isNear = inReach(situation.terrain, to.cell, from);
  const { amount, deeds: blunting } = blunted(situation, to, damage, pierce);
  const striking = item ? tagsOfItem(situation, item) : tagsOfActor(situation, by);
  const reactions = [
    ...react(situation, "strikes", striking, tagsOfActor(situation, to), parties),
    ...recoil(situation, by, to, striking, isNear, item),
    ...isNear ? contact(situation, by, to, item) : [],
  ];
  const killed = amount + damageTo(reactions, to) >= to.hp;
  const [unaware, helpless] = [isUnawareOf(situation, to, by), isHelpless(situation, to)];
  const isReached = !isNear && situation.bodies[to.kind].keeper && !!item && law !== "thrown_things_hurt";
  const attack = isNear || isReached ? answerOf(situation, to) : undefined;
  if (attack && unaware) law ??= "the_unaware_do_not_answer";
  if (attack && killed) law ??= "killing_blows_go_unanswered";
  if (attack && helpless) law ??= "the_helpless_do_not_answer";
  const also = helpless
    ? lenderOf(situation.content, to, ["helpless"])?.cause ?? to.impetus
    : unaware
    ? lenderOf(situation.content, by, ["unseen"])?.cause ?? to.mind.cause
    : null;
  const loudness = noise ?? situation.content.balance.blow_noise;
  const answers = attack && !killed && !helpless && !unaware;
  return [
    { effect: { op: "hurt", amount, topic: name }, ...parties, law, also },
    { effect: { op: "noise", amount: loudness, sound: "a blow" }, ...parties },
    ...blunting,
    ...reactions,
    ...holderOf(situation, by) === to ? letGo(by) : [],
    ...helpless && !killed && !situation.bodies[to.kind].person ? rally(to) : [],
    ...bind(answers && isReached ? [{ op: "react", topic: to.kind }] : [], {
      cell: to.cell,
      to,
      law: REACHING,
    }),
    ...answers ? answer(situation, to, by, attack, "blows_are_answered") : [],
  ];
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
  if (isLurking(target)) return foiledBy(situation, actor, target);
  const isRooted = !Object.values(bodies[target.kind].moves).includes(true);
  if (isRooted || bodies[target.kind].mass > bodies[actor.kind].shoving) return "too-heavy";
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
    ...holderOf(situation, actor) === target ? letGo(actor) : [],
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

/** The delver's blow lands at once. */
export function judgeStrike(situation: Situation, actor: Actor, cell: Cell): Verdict {
  const own = blowOf(situation);
  if (!areaOf(situation, actor.cell, cell, own)) return "out-of-reach";
  const target = actorIn(situation, cell, 1, actor);
  const area = target && areaOf(situation, actor.cell, target.cell, own);
  if (!target || !area) return "nothing-there";
  const weapon = weaponOf(situation);
  // A wide blow spares the townsfolk whom it was not meant for.
  const others = bodiesIn(situation, area, actor).filter(({ kind }) => !situation.bodies[kind].person);
  const victims = [...new Set([target, ...others])];
  const deeds = victims.flatMap((to) => [
    ...blow(situation, actor, to, own, weapon),
    ...followThrough(situation, own, actor, to, weapon),
  ]);
  const wear = weapon ? fray(situation, 1, { cell: actor.cell, item: weapon }) : [];
  return { ticks: own.ticks, deeds: [...deeds, ...wear] };
}

/** What a thrown thing does to whom it hits. It works in full only once on a creature that can see it coming. */
function pelt(situation: Situation, by: Actor, to: Actor, item: Item): Deed[] {
  const { content, bodies } = situation;
  const heft = heftOf(content, item);
  if (heft === 0) return [];
  const wariness = to.conditions.find(({ id }) => id === "wary");
  const ducks = wariness && !isHelpless(situation, to) && !isUnawareOf(situation, to, by);
  const force = heft + bodies[by.kind].throwing;
  const deeds = blow(
    situation,
    by,
    to,
    { damage: ducks ? force + 1 >> 1 : force },
    item,
    "thrown_things_hurt",
  );
  const learns = !wariness && damageTo(deeds, to) < to.hp && to.kind !== DELVER;
  const parties = { cell: to.cell, to };
  return [
    ...deeds,
    ...bind(ducks && force > 1 ? [{ op: "react", topic: to.kind }] : [], {
      ...parties,
      law: DUCKING,
      cause: wariness?.cause,
    }),
    ...bind(learns ? [{ op: "afflict", condition: "wary", ticks: content.balance.wary_ticks }] : [], {
      ...parties,
      law: "thrown_things_hurt",
    }),
  ];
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
  const landing = landingOf(situation.terrain, reached);
  // Thrown out over a drop, it falls like anything else, on whoever is there by then.
  const falls = !victim && Math.min(zOf(reached), zOf(start)) - zOf(landing) > LONGEST_TOSS;
  const parties = { cell: falls ? reached : landing, by: actor, item };
  const deeds: Deed[] = [
    { effect: { op: "throw" }, ...parties },
    ...victim ? pelt(situation, actor, victim, item) : [],
    ...falls ? [] : thud(situation, item, landing, actor),
  ];
  return { ticks: balance.handle_ticks, deeds };
}
