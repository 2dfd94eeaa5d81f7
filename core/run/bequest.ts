/** What a run that has ended leaves to its lineage. It is derived from the last state alone. */
import { attributesOf } from "../rules/market/lots.ts";
import { dayOf } from "../world/clock.ts";
import { priceOf } from "../world/gear.ts";
import { type Bequest, type Ghost, type Lore, regionAt, WARNING_BYTES } from "../world/lineage.ts";
import { depthsReached } from "./chronicle.ts";
import type { View } from "./view.ts";

/** Where each kind of lore comes from. */
const loreOf = (view: View): Lore => ({
  regions: depthsReached(view.chronicle).map(regionAt),
  kinds: view.knownKinds.toSorted(),
  recipes: view.recipes.toSorted(),
  hymns: view.hymnal.translated.toSorted(),
});

export function bequestOf(view: View): Bequest {
  const { identity: { name }, content, outcome, depth, delver: { cell } } = view;
  const pack = view.pack.toSorted((a, b) => a.id - b.id);
  const haunts = outcome === "died" && pack.length > 0;
  return {
    forebear: { name, ending: view.ending?.id ?? null, depth, day: dayOf(view.tick) },
    lore: loreOf(view),
    ghost: haunts ? { name, depth, cell, item: pack[0].kind, ...warningOf(view) } : null,
    lots: pack.filter(({ kind }) => !content.item[kind].tags.includes("corpse")).map((item) => ({
      name,
      kind: item.kind,
      price: priceOf(content, item),
      attributes: attributesOf(item),
    })),
    bought: view.ledger.market.lots.map((index) => view.identity.lineage.lots[index]),
  };
}

function warningOf({ causesOfDeath, content }: View): Pick<Ghost, "warning" | "law" | "killer"> {
  const { by = null, law = null } = causesOfDeath.at(-1) ?? {};
  const killer = by !== null && by in content.creature ? by : null;
  const warnings = [killer && `Mind the ${content.creature[killer].name}.`, law && content.law[law].text];
  return { warning: clipped(warnings.filter(Boolean).join(" ") || "Mind your own hands."), law, killer };
}

function clipped(text: string): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(WARNING_BYTES));
  return text.slice(0, read);
}
