/** The laws that the delver has learnt, and the messages of the sitting. */
import { type Def, memo, type View } from "../../core/mod.ts";
import { bestiaryMenu } from "./bestiary.ts";
import { historyPage } from "./history.ts";
import { tellRecipe } from "./items.ts";
import { lineagePage } from "./lineage.ts";
import { type Menu, page, type Paragraph } from "./menu.ts";
import type { Message } from "./narrate.ts";
import { capital } from "./words.ts";

/** A law is filed under every heading that a word of its id or a tag of its reaction belongs to. */
const HEADINGS: Record<string, string> = {
  "Fighting and creatures":
    "blow blows answer wind thrown shoves creatures creature food mimics hunters tells crouched blind helpless thin hands balked struck fear beaten guards patrols ambushers calls packs skirmishers servants charges grips thieves hoards",
  "Fire, heat and cold": "fire flame heat blast burning burn cold molten ice explosive",
  "Liquids": "liquid liquids water deep float spill",
  "Air, smoke and smells": "gas gases thick smoke breathe drafts scent choking vents steam rotten corpse",
  "Current and works": "current conducts plate pressed gate raised lifts jams wire applied worsens",
  "Light and sound": "lit lamps betrays noise muffle sound",
  "Hymns": "hymn hymns lore voices",
  "Gear and growth": "gear combine weapons armour curses blessed uncanny use practice durable worn",
  "Weight, falls and tools": "falls falling burdens overload ropes edge spade slip brittle",
};
const REST = "Other laws";
/** Tags that say nothing of any one thing. */
const COMMON = ["hard", "flesh", "breathes"];

const headingsOf = memo(({ id, reaction, ward }: Def<"law">): string[] => {
  const words = [
    ...id.split("_"),
    ...ward ? ["gear"] : [],
    ...["tends", "struck", "hurt", "dies"].includes(reaction?.when ?? "") ? ["creature"] : [],
    ...reaction ? [...reaction.subject, ...reaction.meets, reaction.effects[0].op] : [],
  ];
  const headings = Object.keys(HEADINGS).filter((name) =>
    HEADINGS[name].split(" ").some((word) => words.includes(word))
  );
  return headings.length > 0 ? headings : [REST];
});

/** The laws learnt that name one of these tags. */
export function lawsAbout(view: View, tags: readonly string[]): string[] {
  const names = (tag: string): boolean => tags.includes(tag) && !COMMON.includes(tag);
  return view.laws.filter((id) => {
    const { reaction } = view.content.law[id];
    return reaction?.subject.some(names) || reaction?.meets.some(names);
  });
}

export const lawLines = (view: View, laws: readonly string[]): Paragraph[] =>
  laws.map((id) => ({ text: `- ${view.content.law[id].text}` }));

const lorePage = (id: string, title: string, lines: string[]): Menu[] =>
  lines.length > 0 ? [page(id, `${title}: ${lines.length}`, lines.map((text) => ({ text })))] : [];

export function journalMenu(view: View, log: readonly Message[]): Menu {
  const all = Object.values(view.content.law);
  const chapters = [...Object.keys(HEADINGS), REST].flatMap((name) => {
    const filed = all.filter((law) => headingsOf(law).includes(name)).map(({ id }) => id);
    const learnt = view.laws.filter((id) => filed.includes(id));
    const id = name.toLowerCase().match(/\w+/)![0];
    return learnt.length > 0
      ? [page(id, `${name}: ${learnt.length} of ${filed.length}`, lawLines(view, learnt))]
      : [];
  });
  const pages = [
    page(
      "laws",
      `Laws, newest first: ${view.laws.length} of ${all.length} learnt`,
      lawLines(view, view.laws.toReversed()),
    ),
    historyPage(log),
    ...chapters,
    ...view.bestiary.length > 0 ? [bestiaryMenu(view)] : [],
    ...lorePage("recipes", "Recipes", view.recipes.map((id) => `${capital(tellRecipe(view, id))}.`)),
    ...lorePage("kinds", "Kinds known", view.knownKinds.map((id) => capital(view.content.item[id].name))),
    ...view.identity.lineage.generations > 0 ? [lineagePage(view.content, view.identity.lineage)] : [],
  ];
  const entries = pages.map((menu) => ({ id: menu.id, label: menu.title, choice: { open: () => menu } }));
  return { id: "journal", title: "Journal", body: [], entries };
}
