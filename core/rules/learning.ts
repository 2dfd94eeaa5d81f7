/** What the delver gains from the facts of a tick: kinds by use, and skill from uses that mattered. */
import { entriesIn } from "../base/memo.ts";
import { depthOf } from "../base/space.ts";
import type { CodedLaw } from "../content/laws.ts";
import { MASTERY } from "../content/perks.ts";
import type { Def } from "../content/schema.ts";
import { delverBody, perksOf } from "../world/delver.ts";
import { chainTo, factsFrom, record } from "../world/facts.ts";
import { isUnknown } from "../world/gear.ts";
import { DELVER, type Fact } from "../world/state.ts";
import { delverOf, type World } from "../world/world.ts";
import { FEATS } from "./cues.ts";

/** Takes in the noticed facts from one id on, and brings the delver's body up to date. */
export function learn(world: World, firstFact: number): void {
  for (const fact of factsFrom(world.state, firstFact)) {
    if (!fact.noticed || fact.kind === "learnt") continue;
    if (fact.kind === "use" || fact.kind === "shatter") learnKind(world, fact);
    for (const skill of fact.law ? entriesIn(world.content.skill) : []) practise(world, skill, fact);
  }
  refit(world);
}

function learnKind(world: World, { id: cause, thing, cell }: Fact): void {
  if (!thing || !isUnknown(world, thing)) return;
  const { kinds } = world.state.knowledge;
  const topic = kinds[thing] = kinds[thing] ? "known" : "tried";
  const law: CodedLaw = "use_teaches";
  record(world.state, { kind: "tried", cell, thing, topic, law, cause, noticed: true });
}

/** A law counts once for each kind of thing that it is turned on, and a few times on each floor. */
function practise(world: World, skill: Def<"skill">, fact: Fact): void {
  const { state, content, bodies } = world;
  const { law, to, cell } = fact;
  const depth = depthOf(delverOf(world).cell);
  const trains = skill.laws.includes(law!) ||
    content.law[law!].reaction?.effects.some(({ op }) => skill.ops.includes(op));
  if (depth === 0 || !trains || state.outcome !== "alive") return;
  const isThreat = to !== null && to !== DELVER && !bodies[to].person && bodies[to].habits.length > 0;
  if (skill.against === "threat" ? !isThreat : to !== null && to !== DELVER) return;
  const { pips, practice } = state.growth;
  const here = `${skill.id} ${depth} `;
  const key = `${here}${law} ${isThreat ? to : fact.kind === "copy" ? fact.topic : ""}`;
  const counted = practice.filter((use) => use.startsWith(here));
  if (counted.includes(key) || counted.length >= content.balance.practice.uses) return;
  if (!chainTo(state.facts, fact.id).some(({ by, kind }) => by === DELVER && FEATS.includes(kind))) return;
  practice.push(key);
  const amount = pips[skill.id] = Math.min(MASTERY, (pips[skill.id] ?? 0) + content.balance.practice.pips);
  const learnt: CodedLaw = "practice_tells";
  record(state, {
    kind: "practised",
    cell,
    topic: skill.id,
    amount,
    law: learnt,
    cause: fact.id,
    noticed: true,
  });
}

/** HP that an upgrade adds are gained at once. Those that gear adds have to be healed. */
export function refit(world: World): void {
  const { content, identity, state, bodies, fit } = world;
  const perks = perksOf(content, state);
  if (perks.length === fit.perks.length && perks.every((perk, index) => perk === fit.perks[index])) return;
  const before = bodies[DELVER].hp;
  const upgrades = state.growth.upgrades.length;
  const { hp } = bodies[DELVER] = delverBody(content, identity, perks, upgrades);
  const delver = delverOf(world);
  const gained = upgrades > fit.upgrades && delver.hp > 0 ? Math.max(0, hp - before) : 0;
  delver.hp = Math.min(hp, delver.hp + gained);
  Object.assign(fit, { perks, upgrades });
  world.revision++;
}
