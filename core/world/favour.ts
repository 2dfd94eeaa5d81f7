/** How the delver stands with each god, and what that and the standing bargains add to the body. */
import { entriesIn } from "../base/memo.ts";
import type { Perk } from "../content/perks.ts";
import type { Content, Def } from "../content/schema.ts";
import type { Ledger } from "./state.ts";

export type Temper = "grace" | "wrath";

export const temperAt = ({ grace, wrath }: Def<"god">, favour = 0): Temper | null =>
  favour >= grace.at ? "grace" : favour <= wrath.at ? "wrath" : null;

export const standingBargains = (content: Content, { pacts }: Pick<Ledger, "pacts">): Def<"bargain">[] =>
  Object.keys(pacts).filter((id) => pacts[id].is === "standing").sort().map((id) => content.bargain[id]);

export function perksOfGods(content: Content, ledger: Ledger): (Perk | undefined)[] {
  const perks: (Perk | undefined)[] = [];
  for (const { lends, takes } of standingBargains(content, ledger)) perks.push(lends, takes);
  for (const god of entriesIn(content.god)) {
    const temper = temperAt(god, ledger.favour[god.id]);
    if (temper) perks.push(god[temper].lends);
  }
  return perks;
}
