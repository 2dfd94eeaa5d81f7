/** How a hymn is come by: copied from its stone, and translated by Lore or for a fee. */
import { zOf } from "../../base/space.ts";
import type { CodedLaw } from "../../content/laws.ts";
import type { Def } from "../../content/schema.ts";
import { carriedLight, daylightAt } from "../../physics/light.ts";
import { type Actor, DELVER, type Fact, type Item } from "../../world/state.ts";
import { delverOf, type Situation, type World } from "../../world/world.ts";
import type { Verdict } from "../action.ts";
import { bind, type Deed } from "../deed.ts";

export const canRead = (situation: Situation, { cell }: Actor): boolean =>
  !!carriedLight(situation) || !!daylightAt(situation.state.tick, zOf(cell));

export const loreOf = ({ state, bodies }: Situation): number =>
  (state.growth.pips.lore ?? 0) + bodies[DELVER].lore;

function copiedHymns({ content, state }: Situation, areTranslated: boolean): Def<"hymn">[] {
  const { copied, translated } = state.knowledge.hymnal;
  return copied.filter((id) => translated.includes(id) === areTranslated).map((id) => content.hymn[id]);
}

/** The hymns that have been copied and cannot be read yet, oldest first. */
export const untranslated = (situation: Situation): Def<"hymn">[] => copiedHymns(situation, false);

/** The hymns that can be sung, oldest first. */
export const repertoire = (situation: Situation): Def<"hymn">[] => copiedHymns(situation, true);

/** Whoever does the translating. Empty unless the hymn is among the `untranslated`. */
export function deedsOfTranslation(situation: Situation, hymn: string, law?: CodedLaw): Deed[] {
  const by = delverOf(situation);
  return untranslated(situation).some(({ id }) => id === hymn)
    ? [{ effect: { op: "translate", topic: hymn }, cell: by.cell, by, law }]
    : [];
}

/** Which hymn a stone holds is not known until it is done. */
export function judgeCopy(situation: Situation, actor: Actor, item: Item): Verdict {
  if (!canRead(situation, actor)) return "too-dark";
  const { copy_ticks, copied } = situation.content.balance.hymns;
  const law: CodedLaw = "stones_keep_hymns";
  const parties = { cell: item.cell!, by: actor, item };
  const deeds = bind([{ op: "use", topic: "copy" }, { op: "become", into: copied.item }], parties);
  return { ticks: copy_ticks, deeds: [...deeds, { effect: { op: "copy" }, ...parties, law }] };
}

export function judgeStudy(situation: Situation, actor: Actor, hymn: string): Verdict {
  const deeds = deedsOfTranslation(situation, hymn, "lore_translates");
  if (deeds.length === 0) return "not-on-offer";
  if (loreOf(situation) < situation.content.hymn[hymn].lore) return "unlearned";
  return canRead(situation, actor)
    ? { ticks: situation.content.balance.hymns.study_ticks, deeds }
    : "too-dark";
}

export function applyToHymnal({ state }: World, { effect, cell }: Deed, fact: Fact | undefined): void {
  const { copied, translated } = state.knowledge.hymnal;
  if (effect.op === "translate") translated.push(effect.topic);
  if (effect.op !== "copy") return;
  // A stone that the arena sets down has nothing on it.
  const hymn = state.sites.filter((site) => site.kind === "inscription").find((site) => site.cell === cell)
    ?.hymn;
  if (hymn === undefined) return;
  fact!.topic = hymn;
  fact!.amount = Number(translated.includes(hymn));
  if (!copied.includes(hymn)) copied.push(hymn);
}
