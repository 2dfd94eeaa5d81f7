/** The page on which a run ends: a death's causes, or what came of the Vault Choice. */
import type { View } from "../../core/mod.ts";
import { onDate } from "./clock.ts";
import { deathPage } from "./death.ts";
import { BLANK, heading, type Menu, page } from "./menu.ts";
import { TONES } from "./theme.ts";
import { capital } from "./words.ts";

export function lastPage(view: View): Menu {
  const { ending, body: { name, about } } = view;
  if (!ending) return deathPage(view);
  return page("ending", ending.name, [
    { text: `${capital(name)}, ${about}, ${ending.deed} ${onDate(view.tick)}.` },
    BLANK,
    heading("The Vault Choice"),
    { text: ending.text, style: TONES.speech },
    BLANK,
    heading("Afterwards"),
    ...view.epilogue.flatMap((text, index) => index > 0 ? [BLANK, { text }] : { text }),
  ]);
}
