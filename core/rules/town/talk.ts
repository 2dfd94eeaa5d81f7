/** What a person says next. It follows from what they know, and from what they have said already. */
import { type Cell, distance } from "../../base/space.ts";
import type { Line } from "../../content/repute.ts";
import type { Actor } from "../../world/state.ts";
import { inReach } from "../../world/ways.ts";
import { actorIn, type Situation } from "../../world/world.ts";
import type { Verdict } from "../action.ts";
import { bind, type Deed } from "../deed.ts";
import { HAIL } from "../repute/charges.ts";
import { regardOf, weightOf } from "../repute/regard.ts";
import { wordsOf } from "../repute/tales.ts";
import { allMet, deedsOfDealings } from "../terms.ts";

/** At this regard a person has nothing more to tell. */
const SILENT = -30;

/** The first that is new, or else the one that was said longest ago. A gift is not spoken of twice. */
function nextLine(situation: Situation, person: string, lines: readonly Line[]): number | undefined {
  const said = situation.state.ledger.repute.said[person] ?? [];
  const holds = (index: number): boolean => index < lines.length && allMet(situation, lines[index].terms);
  return [...lines.keys()].find((index) => !said.includes(index) && holds(index)) ??
    said.find((index) => holds(index) && lines[index].dealings.length === 0);
}

function speechOf(situation: Situation, by: Actor, to: Actor): Deed[] {
  const { content, state: { ledger: { repute: { tales } } } } = situation;
  const voice = content.voice[to.kind];
  const parties = { cell: to.cell, by, to };
  const boast = tales.findIndex(({ known }) => known.length === 0);
  const tale = boast >= 0
    ? boast
    : tales.findIndex(({ known }) => known.some(({ person, remarked }) => person === to.kind && !remarked));
  if (tale >= 0) {
    const remark = weightOf(content, tales[tale], to.kind) < 0 ? voice.scolds : voice.praises;
    const words = wordsOf(situation, tales[tale], to.kind);
    const shouts = !/[a-z]/.test(remark.replace("{tale}", ""));
    const topic = remark.replace("{tale}", shouts ? words.toUpperCase() : words);
    return bind([{ op: "say", topic, tale, about: tales[tale].thing }], parties);
  }
  const line = regardOf(situation, to.kind) > SILENT ? nextLine(situation, to.kind, voice.lines) : undefined;
  if (line === undefined) return bind([{ op: "say", topic: voice.greets.cold }], parties);
  const { text, dealings } = voice.lines[line];
  return [...bind([{ op: "say", topic: text, line }], parties), ...deedsOfDealings(situation, dealings)];
}

export function judgeTalk(situation: Situation, actor: Actor, cell: Cell): Verdict {
  const { inSight } = situation.state.knowledge;
  // Talk carries over a counter.
  const isNear = ({ cell, id }: Pick<Actor, "cell"> & Partial<Actor>): boolean =>
    inReach(situation.terrain, actor.cell, cell) ||
    distance(actor.cell, cell) <= HAIL && inSight.includes(id!);
  const other = actorIn(situation, cell, 1, actor);
  if (!other || !isNear(other)) return isNear({ cell }) ? "nothing-there" : "out-of-reach";
  if (!situation.content.voice[other.kind]) return "nothing-there";
  if (["asleep", "fleeing", "hunting"].includes(other.mind.mood)) return "unheeding";
  const { handle_ticks: ticks, patience_ticks: amount } = situation.content.balance;
  return {
    ticks,
    deeds: [...speechOf(situation, actor, other), { effect: { op: "recover", amount }, cell, to: other }],
  };
}
