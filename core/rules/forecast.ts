/** What the delver can expect of an action. */
import { distance, LAYER, zOf } from "../base/space.ts";
import { holdAt, restOf } from "../physics/motion.ts";
import type { Actor } from "../world/state.ts";
import { tagsOfActor } from "../world/tags.ts";
import { materialAt } from "../world/terrain.ts";
import { delverOf, FOR_EVER, heightOf, type Situation } from "../world/world.ts";
import { type Action, isRefusal, type Outcome, type Refusal } from "./action.ts";
import { impact } from "./death.ts";
import { damageTo, type Deed } from "./deed.ts";
import { biteOf } from "./fighting.ts";
import { judge } from "./judge.ts";
import { isHarm, meetingsAt } from "./parties.ts";
import { react } from "./reactions.ts";
import { aftermathOf, type Blaze, blazeOf, sequelsOf } from "./sequels.ts";

/** `blind` if its bottom has not been seen. */
export interface Fall {
  metres: number;
  damage: number;
  blind: boolean;
}

export interface Forecast extends Outcome {
  /** Whom the delver hits, for how much, and what comes of it. */
  hit: { target: Actor; damage: number; kills: boolean; answer: number } | null;
  /** Whom the delver shoves, and over what. */
  shove: { target: Actor; moves: boolean; fall: Fall | null } | null;
  /** The drop that follows a step. */
  fall: Fall | null;
  /** The reactions that follow, of whatever was moved, lit or spilt with what it meets. */
  sequels: Deed[];
  blaze: Blaze | null;
  /** The law by which the delver would come to a harm that is new, or the ground would give way. */
  peril: string | null;
  /** Creatures whose wind-ups land on the delver before the next chance to act. */
  incoming: Actor[];
  /** The HP that the delver loses by blows, falls and din. What a peril takes depends on the stay. */
  harm: number;
  /** How far its loudest noise carries. */
  noise: number;
}

export function forecast(situation: Situation, action: Action): Forecast | Refusal {
  const delver = delverOf(situation);
  const verdict = judge(situation, delver, action);
  if (isRefusal(verdict)) return verdict;
  const { deeds, ticks } = verdict;
  const target = deeds.find(({ effect, to }) => effect.op === "hurt" && to !== delver)?.to;
  const wounds = damageTo(deeds, delver);
  const damage = target ? damageTo(deeds, target) : 0;
  const hit = target ? { target, damage, kills: damage >= target.hp, answer: wounds } : null;
  const shoved = deeds.find(({ effect }) => effect.op === "shove")?.to;
  const fall = fallOf(situation, delver, deeds);
  const feet = moveOf(delver, deeds)?.cell ?? delver.cell;
  const after = aftermathOf(situation, deeds);
  const head = feet + (heightOf(after, delverOf(after)) - 1) * LAYER;
  const incoming = situation.state.actors.filter((actor) =>
    actor.windUp && (actor.windUp.cell === feet || actor.windUp.cell === head) &&
    actor.windUp.landsAt < situation.state.tick + ticks && actor !== shoved &&
    !(actor === target && (hit!.kills || wounds > 0))
  );
  const bites = incoming.flatMap((actor) => biteOf(situation, actor, delver));
  const sequels = sequelsOf(situation, after, deeds);
  return {
    ticks,
    deeds,
    hit,
    shove: shoved
      ? { target: shoved, moves: !!moveOf(shoved, deeds), fall: fallOf(situation, shoved, deeds) }
      : null,
    fall,
    sequels,
    blaze: blazeOf(after, deeds, sequels),
    peril: perilOf(situation, after, deeds, sequels),
    incoming,
    harm: wounds + damageTo(bites, delver) + (fall?.damage ?? 0) + dinOf(situation, [...deeds, ...sequels]),
    noise: Math.max(0, ...deeds.map(({ effect }) => effect.op === "noise" ? effect.amount : 0)),
  };
}

const moveOf = (actor: Actor, deeds: readonly Deed[]): Deed | undefined =>
  deeds.findLast(({ effect, to }) => effect.op === "move" && to === actor);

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
  return harms.find((harm) => !suffered.some(({ law }) => law === harm.law))?.law ?? null;
}

function fallOf(situation: Situation, actor: Actor, deeds: readonly Deed[]): Fall | null {
  const from = moveOf(actor, deeds)?.cell;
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
