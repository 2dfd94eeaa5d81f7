import assert from "node:assert/strict";
import { type Action, damageTo, DELVER, type Fact, type Forecast } from "../../core/mod.ts";
import { actorIn, heightOf } from "../../core/world/world.ts";
import { type Scene } from "./scene.ts";

const total = (wounds: Fact[]): number => wounds.reduce((sum, { amount }) => sum + amount, 0);

/** Plays an action and holds it to its forecast. Returns the parts of the forecast that had something in. */
export function playAsForecast(cellar: Scene, action: Action): string[] {
  const { view, world } = cellar;
  const { hit, fall, incoming, harm, ticks, deeds, ensuing } = view.forecast(action) as Forecast;
  const [firstFact, start, hp] = [world.state.nextFact, view.tick, view.delver.hp];
  const [targetHp, targetKind] = [hit?.target.hp ?? 0, hit?.target.kind];
  // What is thrown into the dark, or dropped into it, may meet something that the delver knows nothing of.
  const isBlind = action.verb === "throw"
    ? !view.isLit || view.knowledgeOf(action.cell) !== "seen"
    : fall?.blind || incoming.some(({ fall }) => fall?.blind);
  const unseen = world.state.actors.length - 1 - view.creatures.length;
  // A slide may be stopped by a body in the dark.
  const isBarred = deeds.some(({ effect, to, cell }) => {
    const body = effect.op === "move" && to === view.delver && actorIn(world, cell, heightOf(world, to), to);
    return body && !view.creatures.includes(body);
  });
  const refusal = cellar.attempt(action);
  if (isBlind || action.verb === "throw" && unseen > 0) return [];
  // So may the far leaf of a wide door, or a step onto what lies in wait.
  if (action.verb === "close" && refusal === "occupied") return [];
  if (isBarred) return [];
  assert.equal(refusal, null);
  const since = world.state.facts.filter(({ id }) => id >= firstFact);
  if (since.some(({ law }) => law === "mimics_lurk")) return [];

  const wounds = since.filter(({ kind }) => kind === "hurt");
  const dealt = wounds.filter(({ by, to }) => by === DELVER && to !== DELVER).slice(0, 1);
  assert.equal(total(dealt), hit ? damageTo(deeds.slice(0, 2), hit.target) : 0, "damage dealt");
  if (hit) {
    assert.ok(
      targetHp - hit.damage >= hit.target.hp || hit.target.kind !== targetKind || since.some(isMending),
      "HP left",
    );
    assert.ok(!hit.kills || hit.target.hp <= 0, "the kill");
  }
  // What a fire or a fluid takes depends on the stay, and is held to the forecast in its own test.
  const foretold = [...deeds, ...ensuing, ...incoming.flatMap(({ deeds }) => deeds)]
    .filter(({ effect, to }) => effect.op === "hurt" && to === view.delver).map(({ law }) => law);
  const isOfMatter = ({ law }: Fact): boolean =>
    !!law && view.content.law[law].reaction?.when === "touches" && !foretold.includes(law);
  // One who is felled or driven back stays so for longer than the action would have lasted.
  // One who is stunned, as forecast, cannot break off for a wind-up that begins meanwhile.
  const isStunned = incoming.flatMap(({ deeds }) => deeds).some(({ effect, to }) =>
    effect.op === "afflict" && to === view.delver &&
    view.content.condition[effect.condition].tags.includes("stunned")
  );
  const isOfNewWindUp = ({ cause }: Fact): boolean =>
    since.some(({ id, kind }) => id === cause && kind === "wind_up");
  const isInTime = (wound: Fact): boolean =>
    (wound.tick < start + ticks || wound.law === "falls_hurt") && !(isStunned && isOfNewWindUp(wound));
  const taken = wounds.filter((wound) => wound.to === DELVER && !isOfMatter(wound) && isInTime(wound));
  const under = (law: string): number => total(taken.filter((wound) => wound.law === law));
  assert.equal(under("blows_are_answered"), hit?.answer ?? 0, "the answer");
  if (view.outcome === "died") {
    assert.ok(
      harm >= hp || wounds.some((wound) => isOfMatter(wound) || !isInTime(wound)),
      "a death was not forecast",
    );
    return ["death"];
  }
  // A wind-up that begins meanwhile stops a long action, perhaps before an older one has landed. And a
  // creature drops its own if it takes fright, falls, or is set upon by another.
  const isUpset = incoming.some(({ by }) => by.hp <= 0 || by.fall || by.mind.mood === "fleeing") ||
    wounds.some(({ to, by }) => to !== DELVER && by !== DELVER);
  if (isUpset || view.tick < start + ticks) {
    assert.ok(total(taken) <= harm, "HP lost in an action that was cut short");
  } else assert.equal(total(taken), harm, "HP lost");
  if (incoming.length === 0) assert.equal(under("falls_hurt"), fall?.damage ?? 0, "the fall");
  const parts = { kill: hit?.kills, answer: hit?.answer, fall: fall?.damage, bite: incoming.length };
  return Object.entries(parts).filter(([, value]) => value).map(([part]) => part);
}

const isMending = ({ kind }: Fact): boolean => kind === "heal";
