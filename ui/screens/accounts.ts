/** The page of copper, debt and standing. */
import type { View } from "../../core/mod.ts";
import { BLANK, type Menu, page, type Paragraph } from "./menu.ts";
import { STYLE } from "./theme.ts";
import { signed } from "./words.ts";

function termsOfDebt({ ledger, content }: View): Paragraph[] {
  const { tithe, interest, most_interest, distrains_at } = content.balance.chapel;
  return [
    { text: `Owed to the chapel: ${ledger.debt}. Pay it off at the vestry.`, style: STYLE.alarm },
    { text: `  It takes ${tithe}% of each wage and lawful sale, and all burnt on its altar.` },
    { text: `  It grows by ${interest}% each morning, and by at most ${most_interest}.` },
    { text: "  It will not bless, lift a curse, teach, translate or sell a lot." },
    { text: `  From ${distrains_at}, the verger collects on each morning in town.` },
  ];
}

export function accountsPage(view: View): Menu {
  const { ledger, identity, content } = view;
  return page("chapel", "Accounts", [
    { text: `Copper: ${ledger.copper}` },
    ...ledger.debt > 0 ? termsOfDebt(view) : [{ text: "You owe the chapel nothing." }],
    BLANK,
    ...Object.values(content.faction).map(({ id, name }) => ({
      text: `Standing with ${name}: ${signed(ledger.standing[id] ?? 0)}`,
    })),
    BLANK,
    { text: `Seed ${identity.seed}`, style: STYLE.dim },
  ]);
}
