/** Which facts a cue of the data picks out, and whose doing a fact is. */
import { depthOf } from "../base/space.ts";
import type { Cue } from "../content/terms.ts";
import { chainTo } from "../world/facts.ts";
import { DELVER, type Fact } from "../world/state.ts";
import { innateTags } from "../world/tags.ts";
import type { World } from "../world/world.ts";

/** The deliberate deeds that take some skill. */
export const FEATS: readonly Fact["kind"][] = [
  "use",
  "trick",
  "sing",
  "throw",
  "shove",
  "place",
  "release",
  "hurt",
  "tie",
  "combine",
  "swing",
  "haul",
];

/** What somebody does on purpose. Being seen, heard or reacted to sets things going too, but is nobody's deed. */
const DELIBERATE: readonly Fact["kind"][] = [
  ...FEATS,
  ...["take", "light", "snuff", "open", "close", "offer", "wind_up", "filch", "feed"] as const,
];

/** The kind of whoever last acted on purpose in the chain that led to a fact; null if it came about by itself. */
const doerOf = (facts: readonly Fact[], fact: Fact): string | null =>
  chainTo(facts, fact.id).findLast(({ by, kind }) => by !== null && DELIBERATE.includes(kind))?.by ?? null;

type Hindsight = Pick<World, "content" | "bodies"> & { state: Pick<World["state"], "facts"> };

export function isCued({ content, bodies, state }: Hindsight, cue: Cue, fact: Fact): boolean {
  const { facts, laws, topic, depths } = cue;
  if (facts && !facts.includes(fact.kind) || laws && !laws.includes(fact.law!)) return false;
  if (topic && !topic.includes(fact.topic!)) return false;
  if (depths && (depthOf(fact.cell) < depths[0] || depthOf(fact.cell) > depths[1])) return false;
  const isBody = (kind: string | null) => (name: string): boolean =>
    kind !== null &&
    (name === kind || (name === "person" || name === "keeper") && kind !== DELVER && !!bodies[kind][name] ||
      name === "creature" && !bodies[kind].person || innateTags(content, bodies[kind]).includes(name));
  const isThing = (name: string): boolean =>
    fact.thing !== null &&
    (name === fact.thing || innateTags(content, content.item[fact.thing]).includes(name));
  return (cue.by?.some(isBody(fact.by)) ?? true) && (cue.to?.some(isBody(fact.to)) ?? true) &&
    (cue.thing?.some(isThing) ?? true) &&
    (!cue.through || chainTo(state.facts, fact.id).some(({ law }) => cue.through!.includes(law!))) &&
    (!cue.own || (doerOf(state.facts, fact) ?? fact.by) === DELVER);
}
