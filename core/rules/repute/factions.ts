/** The factions take account of what their heads have heard, and their clocks run. */
import { entriesIn } from "../../base/memo.ts";
import type { CodedLaw } from "../../content/laws.ts";
import type { Def } from "../../content/schema.ts";
import { DAY_TICKS, dayOf } from "../../world/clock.ts";
import { record } from "../../world/facts.ts";
import type { Fact } from "../../world/state.ts";
import { delverOf, type World } from "../../world/world.ts";
import { isCued } from "../cues.ts";
import { byDelver, type Effect } from "../deed.ts";
import { enact } from "../effects/enact.ts";
import { allMet, deedsOfDealings } from "../terms.ts";
import { knows } from "./regard.ts";

const LAW: CodedLaw = "factions_keep_count";

const runningClocks = (world: World): Def<"clock">[] =>
  Object.values(world.content.clock).filter(({ id, terms }) =>
    !world.state.ledger.repute.struck.includes(id) && allMet(world, terms)
  );

function enactOnDelver(world: World, effects: Effect[], cause: number | null): void {
  enact(world, byDelver(world, effects, { law: LAW }), cause);
}

export function moveClocks(world: World, facts: readonly Fact[]): void {
  for (const clock of facts.length > 0 ? entriesIn(world.content.clock) : []) {
    for (const { cue, amount } of clock.moves) {
      for (const fact of facts) {
        if (!cue || !isCued(world, cue, fact) || !runningClocks(world).includes(clock)) continue;
        enactOnDelver(world, [{ op: "clock", topic: clock.id, amount }], fact.id);
      }
    }
  }
}

/** Each tale counts once with each faction. */
export function weighTales(world: World): void {
  const { content, state } = world;
  for (const { id: faction, heads } of Object.values(content.faction)) {
    const head = heads.find((head) => state.actors.some(({ kind }) => kind === head));
    for (const tale of state.ledger.repute.tales) {
      if (!head || tale.weighed.includes(faction) || !knows(tale, head)) continue;
      tale.weighed.push(faction);
      const amount = content.rumour[tale.rumour].sways[faction];
      const effects: Effect[] = amount ? [{ op: "standing", topic: faction, amount }] : [];
      for (const { id, moves } of runningClocks(world).filter((clock) => clock.faction === faction)) {
        const move = moves.find(({ rumour }) => rumour === tale.rumour);
        if (move) effects.push({ op: "clock", topic: id, amount: move.amount });
      }
      if (effects.length === 0) continue;
      const about = { topic: tale.rumour, thing: tale.thing, to: tale.victim, cause: tale.cause };
      const { cell } = delverOf(world);
      enactOnDelver(
        world,
        effects,
        record(state, { kind: "weighed", cell, by: head, ...about, noticed: true }).id,
      );
    }
  }
}

/** Each morning old tales are forgotten, and each clock gains one, and strikes if its time has come. */
export function reckonMorning(world: World): void {
  const { content, state: { tick, ledger: { repute } } } = world;
  if (repute.day >= dayOf(tick)) return;
  repute.day = dayOf(tick);
  repute.tales = repute.tales.filter((tale) =>
    tick < tale.tick + content.rumour[tale.rumour].days * DAY_TICKS
  );
  for (const { id, length, strikes } of runningClocks(world)) {
    repute.clocks[id] = (repute.clocks[id] ?? 0) + 1;
    if (repute.clocks[id] < length) continue;
    repute.struck.push(id);
    enact(world, deedsOfDealings(world, strikes).map((deed) => ({ ...deed, law: LAW })), null);
  }
}
