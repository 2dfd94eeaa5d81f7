/** Phase 2: the gods read the facts since they last looked, write their ledgers and hold the delver to each bargain. */
import { entriesIn } from "../../base/memo.ts";
import { depthOf } from "../../base/space.ts";
import type { CodedLaw } from "../../content/laws.ts";
import type { Def } from "../../content/schema.ts";
import { factsFrom, record } from "../../world/facts.ts";
import { standingBargains } from "../../world/favour.ts";
import { DELVER, type Fact } from "../../world/state.ts";
import { delverOf, type World } from "../../world/world.ts";
import { isCued } from "../cues.ts";
import { enact } from "../effects/enact.ts";
import { credit } from "../effects/favour.ts";
import { workOn } from "../effects/working.ts";
import { refit } from "../learning.ts";
import { endOf } from "./favour.ts";

const [ACCOUNTS, BINDING]: CodedLaw[] = ["gods_keep_accounts", "bargains_bind"];

export function reckon(world: World): void {
  const { state, content } = world;
  if (state.piety.unread === state.nextFact || delverOf(world).hp <= 0) return;
  for (const fact of factsFrom(state, state.piety.unread)) {
    if (fact.kind === "answer" && content.bargain[fact.topic!]) {
      seal(world, content.bargain[fact.topic!], fact);
    }
    if (depthOf(fact.cell) === 0) continue;
    for (const conduct of entriesIn(content.conduct)) mark(world, conduct, fact);
    for (const bargain of standingBargains(content, state.ledger)) hold(world, bargain, fact);
  }
  // What the gods did themselves is not held against the delver.
  state.piety.unread = state.nextFact;
}

function tell(world: World, kind: Fact["kind"], topic: string, law: string, cause: Fact, amount = 0): Fact {
  const { to, thing } = cause;
  const draft = { kind, topic, law, amount, thing, to: to === DELVER ? null : to, cause: cause.id };
  return record(world.state, { ...draft, cell: delverOf(world).cell, noticed: true });
}

/** Each conduct is written down once on each floor, so that repeating it never pays. */
function mark(world: World, { id, cue, favour }: Def<"conduct">, fact: Fact): void {
  if (!isCued(world, cue, fact)) return;
  const { marked } = world.state.ledger;
  const depth = depthOf(delverOf(world).cell);
  if (depth === 0 || marked[id]?.includes(depth) || Object.keys(favour).length === 0) return;
  (marked[id] ??= []).push(depth);
  const line = tell(world, "marked", id, ACCOUNTS, fact);
  for (const god in favour) credit(world, god, favour[god], line);
}

function seal(world: World, bargain: Def<"bargain">, answer: Fact): void {
  const { ledger } = world.state;
  const until = endOf(ledger, bargain);
  ledger.pacts[bargain.id] = { is: "standing", until, done: 0 };
  visit(world, bargain.effects, tell(world, "pledged", bargain.id, BINDING, answer, until));
}

function hold(world: World, bargain: Def<"bargain">, fact: Fact): void {
  const { id, forbids, demands } = bargain;
  const { ledger } = world.state;
  const pact = ledger.pacts[id];
  const shows = (conduct: string): boolean => isCued(world, world.content.conduct[conduct].cue, fact);
  if (forbids && shows(forbids)) return settle(world, bargain, "broken", fact);
  const owed = (demands?.count ?? 0) - pact.done;
  if (owed > 0 && shows(demands!.conduct)) {
    pact.done++;
    tell(world, "owed", id, BINDING, fact, owed - 1);
  }
  if (fact.kind !== "entered") return;
  if (fact.amount >= pact.until) settle(world, bargain, owed > 0 ? "broken" : "kept", fact);
  else if (owed > 0) tell(world, "owed", id, BINDING, fact, owed);
}

function settle(world: World, bargain: Def<"bargain">, how: "kept" | "broken", cause: Fact): void {
  const amount = world.content.balance.favour[how] * (how === "kept" ? 1 : -1);
  world.state.ledger.pacts[bargain.id].is = how;
  const fact = tell(world, how, bargain.id, BINDING, cause, amount);
  credit(world, bargain.god, amount, fact);
  visit(world, how === "kept" ? [] : bargain.forfeit.effects, fact);
}

/** A gift or a forfeit meets the body as the bargain has just left it. */
function visit(world: World, effects: Def<"bargain">["effects"], cause: Fact): void {
  refit(world);
  const delver = delverOf(world);
  enact(world, workOn(world, effects, { cell: delver.cell, to: delver, law: BINDING }), cause.id);
}
