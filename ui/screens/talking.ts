/** Talk, as it is offered and shown both in a conversation and over a counter. */
import { isRefusal, regardOf, type View } from "../../core/mod.ts";
import type { Entry, Paragraph } from "./menu.ts";
import { narrate } from "./narrate.ts";
import { TONES } from "./theme.ts";
import { who } from "./words.ts";

/** Regard that is this far from nothing is heard in a greeting. */
const FELT = 10;

export function talkEntries(view: View, person: string | null): Entry[] {
  const cell = view.creatures.find(({ kind }) => kind === person)?.cell;
  if (cell === undefined || isRefusal(view.forecast({ verb: "talk", cell }))) return [];
  const hasNews = view.ledger.repute.tales.some(({ known }) => known.length === 0);
  return [{
    id: "talk",
    label: hasNews ? "Tell your news" : "Talk",
    choice: { deal: { verb: "talk", cell } },
  }];
}

/** What a person has just said and given, or else their greeting. */
export function speechOf(
  view: View,
  person: string,
  usual = view.content.voice[person].greets.plain,
): Paragraph[] {
  const facts = view.factsAfter(0).filter(({ tick }) =>
    tick >= view.tick - view.content.balance.handle_ticks
  );
  const said = facts.findLast(({ kind, to }) => kind === "say" && to === person);
  const told = facts.filter((fact) => fact === said || fact.cause === said?.id && fact.kind !== "learnt")
    .flatMap((fact) => narrate(view, fact) ?? []);
  if (said) return told.map(({ text, tone }) => ({ text, style: TONES[tone] }));
  const [{ cold, warm }, regard] = [view.content.voice[person].greets, regardOf(view, person)];
  const greeting = regard <= -FELT ? cold : regard >= FELT ? warm : usual;
  return [{ text: `${who(view, person)}: "${greeting}"`, style: TONES.speech }];
}
