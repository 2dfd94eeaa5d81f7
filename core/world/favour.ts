/** How the delver stands with each god, and what that and the standing bargains add to the body. */
import type { Perk } from "../content/perks.ts";
import type { Content, Def } from "../content/schema.ts";
import type { Ledger } from "./state.ts";

export type Temper = "grace" | "wrath";

export const temperAt = ({ grace, wrath }: Def<"god">, favour = 0): Temper | null =>
  favour >= grace.at ? "grace" : favour <= wrath.at ? "wrath" : null;

export const standingBargains = (content: Content, { pacts }: Pick<Ledger, "pacts">): Def<"bargain">[] =>
  Object.keys(pacts).filter((id) => pacts[id].is === "standing").sort().map((id) => content.bargain[id]);

export function perksOfGods(content: Content, ledger: Ledger): (Perk | undefined)[] {
  const perks = standingBargains(content, ledger).flatMap(({ lends, takes }) => [lends, takes]);
  for (const id in content.god) {
    const temper = temperAt(content.god[id], ledger.favour[id]);
    if (temper) perks.push(content.god[id][temper].lends);
  }
  return perks;
}
