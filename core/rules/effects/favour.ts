/** The one way in which favour changes, so that each change is a line of a ledger. */
import type { CodedLaw } from "../../content/laws.ts";
import { record } from "../../world/facts.ts";
import { temperAt } from "../../world/favour.ts";
import type { Fact } from "../../world/state.ts";
import { delverOf, type World } from "../../world/world.ts";

const LINES_KEPT = 20;

export function credit(world: World, god: string, amount: number, fact: Fact): void {
  const { state, content } = world;
  const { ledger: { favour, offered }, piety: { lines } } = state;
  const before = temperAt(content.god[god], favour[god]);
  favour[god] = (favour[god] ?? 0) + amount;
  if (fact.kind === "offer") offered[god] = (offered[god] ?? 0) + amount;
  lines.push({ god, amount, fact: { ...fact, cause: null, also: null } });
  const own = lines.filter((line) => line.god === god);
  if (own.length > LINES_KEPT) lines.splice(lines.indexOf(own[0]), 1);
  const after = temperAt(content.god[god], favour[god]);
  if (after === before) return;
  const law: CodedLaw = "favour_and_wrath_tell";
  const { cell } = delverOf(world);
  record(state, { kind: after ?? "unmoved", cell, topic: god, law, cause: fact.id, noticed: true });
}
