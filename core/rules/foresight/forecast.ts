/** What the delver can expect of an action. */
import { type Cell, distance, LAYER, zOf } from "../../base/space.ts";
import { holdAt, restOf } from "../../physics/motion.ts";
import type { Actor } from "../../world/state.ts";
import { tagsOfActor } from "../../world/tags.ts";
import { materialAt } from "../../world/terrain.ts";
import { delverOf, FOR_EVER, type Situation } from "../../world/world.ts";
import { type Action, isRefusal, type Outcome, type Refusal } from "../action.ts";
import { impact } from "../combat/death.ts";
import { damageTo, type Deed } from "../deed.ts";
import { judge } from "../judge.ts";
import { gravestOf, isHarm, meetingsAt } from "../parties.ts";
import { react } from "../reactions.ts";
import { Ahead } from "./ahead.ts";
import { type Corrosion, corrosionOf } from "./corrosion.ts";
import { aftermathOf, type Backwash, backwashOf, type Blaze, blazeOf, sequelsOf } from "./sequels.ts";
import { bargainsBrokenBy } from "./vows.ts";

/** `blind` if its bottom has not been seen. */
export interface Fall {
  metres: number;
  damage: number;
  blind: boolean;
}

export interface Forecast extends Outcome {
  /** Whom the delver hits, for how much, and what comes of it. */
  hit: { target: Actor; damage: number; kills: boolean; answer: number } | null;
  /** What the deeds set off at once: a burst, a splitting, a change of shape. They are among the `sequels` too. */
  ensuing: Deed[];
  /** Whom the delver shoves, and over what. */
  shove: { target: Actor; moves: boolean; fall: Fall | null } | null;
  /** The drop that follows a step. */
  fall: Fall | null;
  /** The reactions that follow, of whatever was moved, lit or spilt with what it meets. */
  sequels: Deed[];
  blaze: Blaze | null;
  backwash: Backwash | null;
  corrosion: Corrosion | null;
  /** The law by which the delver would come to a harm that is new, or the ground would give way. */
  peril: string | null;
  /** The wind-ups that land on the delver before the next chance to act, and the drop that they end in. */
  incoming: { by: Actor; deeds: Deed[]; fall: Fall | null }[];
  /** The HP that its noises take from a delver whom they hurt. */
  din: number;
  /** The HP that the delver loses by blows, falls and din. What a peril takes depends on the stay. */
  harm: number;
  /** The bargains that it breaks. */
  breaks: string[];
  /** How far its loudest noise carries. */
  noise: number;
}

export function forecast(situation: Situation, action: Action): Forecast | Refusal {
  const delver = delverOf(situation);
  const verdict = judge(situation, delver, action);
  if (isRefusal(verdict)) return verdict;
  const { deeds, ticks } = verdict;
  const ahead = new Ahead(situation);
  const done = ahead.play(deeds);
  const ensuing = done.filter((deed) => !deeds.includes(deed));
  const shoved = deeds.find(({ effect }) => effect.op === "shove")?.to;
  const shove = shoved && {
    target: shoved,
    moves: !!moveOf(shoved, deeds),
    fall: fallOf(situation, ahead.copyOf(shoved), deeds, shoved.cell),
  };
  const hit = hitOf(delver, done, ahead);
  const fall = fallOf(situation, delver, done);
  const after = aftermathOf(situation, deeds);
  const incoming = ahead.land(situation.state.tick + ticks)
    .filter(({ deeds }) => deeds.some(({ to }) => to === delver))
    .map((landing) => ({ ...landing, fall: fallOf(situation, delver, landing.deeds) }));
  const sequels = [...ensuing, ...sequelsOf(situation, after, done)];
  const landed = incoming.flatMap(({ deeds }) => deeds);
  const drop = (incoming.findLast(({ fall }) => fall)?.fall ?? fall)?.damage ?? 0;
  const din = dinOf(situation, [...deeds, ...sequels, ...landed]);
  return {
    ticks,
    deeds,
    hit,
    ensuing,
    shove: shove ?? null,
    fall,
    sequels,
    blaze: blazeOf(after, done, sequels),
    backwash: backwashOf(after, done),
    corrosion: corrosionOf(after, done),
    peril: perilOf(situation, after, deeds, sequels),
    incoming,
    din,
    harm: damageTo([...done, ...landed], delver) + drop + din,
    breaks: bargainsBrokenBy(situation, [...done, ...sequels]),
    noise: Math.max(0, ...deeds.map(({ effect }) => effect.op === "noise" ? effect.amount : 0)),
  };
}

function hitOf(delver: Actor, done: readonly Deed[], ahead: Ahead): Forecast["hit"] {
  const target = done.find(({ effect, to }) => effect.op === "hurt" && to !== delver)?.to;
  if (!target) return null;
  const answer = damageTo(done.filter(({ law }) => law === "blows_are_answered"), delver);
  return { target, damage: damageTo(done, target), kills: ahead.copyOf(target).hp <= 0, answer };
}

const moveOf = (actor: Actor, deeds: readonly Deed[]): Deed | undefined =>
  deeds.findLast(({ effect, to }) => effect.op === "move" && to?.id === actor.id);

/** An actor without its passing conditions. Being wet or numbed puts a harm off, but not for long. */
export const unshielded = (actor: Actor): Actor => ({
  ...actor,
  conditions: actor.conditions.filter(({ until }) => until === FOR_EVER),
});

function perilOf(
  before: Situation,
  after: Situation,
  deeds: readonly Deed[],
  sequels: readonly Deed[],
): string | null {
  const [delver, moved] = [delverOf(before), delverOf(after)];
  const collapse = moveOf(delver, deeds) && deeds.find(({ effect }) => effect.op === "crumble");
  if (collapse) return collapse.law!;
  const inTheEnd = moved === delver || moved.conditions.length === 0
    ? []
    : meetingsAt(after, unshielded(moved), moved.cell);
  const harms = [...sequels, ...inTheEnd].filter((deed) => deed.to?.id === delver.id && isHarm(before, deed));
  if (harms.length === 0) return null;
  const suffered = [delver, unshielded(delver)].flatMap((body) => meetingsAt(before, body, body.cell));
  return gravestOf(
    before,
    harms.map(({ law }) => law).filter((law) => !suffered.some((old) => old.law === law)),
  );
}

export function fallOf(
  situation: Situation,
  actor: Actor,
  deeds: readonly Deed[],
  unmoved?: Cell,
): Fall | null {
  const from = moveOf(actor, deeds)?.cell ?? unmoved;
  if (from === undefined) return null;
  const givesWay = deeds.some(({ effect, cell }) => effect.op === "crumble" && cell === from - LAYER);
  const landing = restOf(situation, actor, givesWay ? from - LAYER : from);
  const metres = zOf(from) - zOf(landing);
  const blind = holdAt(situation, actor, landing) === "stand" &&
    !materialAt(situation.terrain, landing - LAYER);
  if (metres === 0 && !blind) return null;
  return { metres, damage: damageTo(impact(situation, actor, landing, metres), actor), blind };
}

/** What the noises among some deeds do to the delver's ears. The first deafens, so only it counts. */
function dinOf(situation: Situation, deeds: readonly Deed[]): number {
  const delver = delverOf(situation);
  const hurts = deeds.map(({ effect, cell }) => {
    if (effect.op !== "noise" || !effect.tags || distance(cell, delver.cell) >= effect.amount) return 0;
    const parties = { cell: delver.cell, to: delver };
    return damageTo(react(situation, "hears", tagsOfActor(situation, delver), effect.tags, parties), delver);
  });
  return Math.max(0, ...hurts);
}
