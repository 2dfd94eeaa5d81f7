/** What officers do about a delver whom they see: stop, challenge, and if need be club down. */
import { entriesIn } from "../../base/memo.ts";
import { depthOf, distance, floorsFrom } from "../../base/space.ts";
import type { CodedLaw } from "../../content/laws.ts";
import { dayOf } from "../../world/clock.ts";
import { factOf, record } from "../../world/facts.ts";
import { type Actor, DELVER, type Fact } from "../../world/state.ts";
import { delverOf, packOf, type World } from "../../world/world.ts";
import { enact } from "../effects/enact.ts";
import { provoke } from "../minds/eyes.ts";
import { approach, type Urge } from "../minds/urge.ts";
import { allMet } from "../terms.ts";
import { personOf } from "../town/folk.ts";
import { banOn } from "./bans.ts";
import { crimesKnownTo, deedsOfPlea, HAIL, isOfficer } from "./charges.ts";
import { folkOf, isWatching } from "./witnesses.ts";

/** Stronger than any errand, and weaker than a fight. */
const DUTY = 55;

/** An officer walks up to one who is wanted, and stays by until there is an answer. */
export function dutyOf(world: World, actor: Actor): Urge | null {
  if (!isOfficer(world, actor.kind) || actor.mind.quarry !== null) return null;
  if (crimesKnownTo(world, actor.kind).length === 0 || !isWatching(world, actor)) return null;
  return { strength: DUTY, action: () => approach(world, actor, delverOf(world).cell) ?? { verb: "wait" } };
}

function plead(world: World, officer: Actor, outcome: "cells" | "defiance", cause: number | null): void {
  const plea = Object.values(world.content.plea).find((plea) => plea.outcome === outcome)!;
  enact(world, deedsOfPlea(world, officer, plea), cause);
}

function stop(world: World, officer: Actor): void {
  const { state, content } = world;
  const delver = delverOf(world);
  const { stopped } = state.ledger.repute;
  for (const { id, range, seizes, terms } of entriesIn(content.bylaw)) {
    if (distance(officer.cell, delver.cell) > range || !allMet(world, terms)) continue;
    const goods = seizes ? packOf(world).filter(({ kind }) => banOn(world, kind)) : [];
    if ((seizes ? goods.length === 0 : stopped[id] === dayOf(state.tick)) || !isWatching(world, officer)) {
      continue;
    }
    stopped[id] = dayOf(state.tick);
    const law: CodedLaw = "the_watch_stops";
    const { cell } = delver;
    const fact = record(state, {
      kind: "stopped",
      law,
      cell,
      by: DELVER,
      to: officer.kind,
      topic: id,
      noticed: true,
    });
    enact(
      world,
      goods.map((item) => ({ effect: { op: "seize" }, cell, by: officer, to: delver, item })),
      fact.id,
    );
  }
}

function confront(world: World, officer: Actor): void {
  const { state, content } = world;
  const { repute } = state.ledger;
  const delver = delverOf(world);
  const crimes = crimesKnownTo(world, officer.kind);
  if (crimes.length === 0 || !isWatching(world, officer)) return;
  const hunted = crimes.find(({ rumour }) => content.rumour[rumour].crime!.hunted);
  if (hunted) return provoke(world, officer, delver, hunted.cause!);
  if (repute.challenge || distance(officer.cell, delver.cell) > HAIL) return;
  repute.challenge = { officer: officer.kind, until: state.tick + content.balance.patience_ticks };
  const law: CodedLaw = "the_watch_challenges";
  const { cause } = crimes[0];
  crimes[0].cause = record(state, {
    kind: "challenge",
    law,
    cell: officer.cell,
    by: officer.kind,
    to: DELVER,
    cause,
    noticed: true,
  }).id;
}

/** A delver who comes up into the town is told which things in the pack are banned there. */
export function warnOfBans(world: World, { id: cause, cell }: Fact): void {
  for (const thing of new Set(packOf(world).map(({ kind }) => kind))) {
    const ban = banOn(world, thing);
    const law: CodedLaw = "the_watch_stops";
    if (ban) record(world.state, { kind: "illegal", law, cell, thing, topic: ban.id, cause, noticed: true });
  }
}

export function keepThePeace(world: World): void {
  const { tick, ledger: { repute } } = world.state;
  const delver = delverOf(world);
  const depth = depthOf(delver.cell);
  if (repute.challenge) {
    const officer = personOf(world, repute.challenge.officer);
    const [crime] = officer ? crimesKnownTo(world, officer.kind) : [];
    if (!crime) repute.challenge = null;
    else if (tick >= repute.challenge.until) return plead(world, officer!, "defiance", crime.cause);
  }
  // Below the town, the Watch acts only on what it has been told.
  if (depth > 0 && repute.tales.length === 0) return;
  const floor = floorsFrom(depth, depth);
  for (const officer of world.state.actors) {
    if (!floor.has(officer.cell) || officer.hp <= 0 || !isOfficer(world, officer.kind)) continue;
    if (delver.mind.mood === "asleep" || officer.mind.quarry !== null) continue;
    if (depth === 0) stop(world, officer);
    confront(world, officer);
  }
}

/** A delver whom an officer's blow would have killed wakes in the cells. */
export function spareTheBeaten(world: World): void {
  const delver = delverOf(world);
  const blow = delver.hp > 0 ? undefined : factOf(world.state.facts, delver.lastWound);
  const officer = blow && folkOf(world).find(({ kind }) => kind === blow.by && isOfficer(world, kind));
  if (!officer) return;
  delver.hp = 1;
  world.state.task = null;
  const law: CodedLaw = "the_watch_spares";
  const parties = { cell: delver.cell, by: officer.kind, to: DELVER };
  plead(
    world,
    officer,
    "cells",
    record(world.state, { kind: "spared", law, ...parties, cause: blow.id, noticed: true }).id,
  );
}
