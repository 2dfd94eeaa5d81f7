/** What the dead have left. It is read from the title screen, and from an heir's journal. */
import { type Content, currentId, floorAt, type Lineage } from "../../core/mod.ts";
import { tellRecipe } from "./items.ts";
import { BLANK, heading, type Menu, page, type Paragraph } from "./menu.ts";
import { capital } from "./words.ts";

/** Lines that read alike are given once, with their number. */
const counted = (lines: string[]): string[] =>
  [...Map.groupBy(lines, (line) => line)].map(([line, { length }]) =>
    length > 1 ? `${line} (x${length})` : line
  );

export function lineagePage(content: Content, { generations, lore, forebears, ghosts, lots }: Lineage): Menu {
  // A lineage outlives the content that it was made under.
  const floorName = (depth: number): string => floorAt(content, depth)?.name ?? `floor ${depth}`;
  const itemName = (id: string): string => content.item[currentId(content, id, ["item"]) ?? ""]?.name ?? id;
  const section = (title: string, lines: string[]): Paragraph[] =>
    lines.length > 0
      ? [BLANK, heading(title), ...counted(lines).map((text) => ({ text: `  ${capital(text)}` }))]
      : [];
  const depths = lore.regions.map((region) => Number(/^deep:(\d+)$/.exec(region)?.[1] ?? 0));
  return page("lineage", `Lineage: ${generations} gone before`, [
    { text: "An heir gets what was known, and nothing that was owned." },
    ...section(
      "Forebears, newest first",
      forebears.toReversed().map(({ name, ending, depth, day }) =>
        `${name} ${
          ending ? content.ending[ending]?.deed ?? "won" : `died in ${floorName(depth)}`
        } on day ${day}.`
      ),
    ),
    ...section(
      "Mapped: you know their landmarks, and the ways up and down",
      depths.sort((a, b) => a - b).map(floorName),
    ),
    ...section("Kinds known", lore.kinds.map(itemName)),
    ...section(
      "Recipes",
      lore.recipes.flatMap((id) => currentId(content, id, ["recipe"]) ?? []).map((id) =>
        tellRecipe({ content }, id)
      ),
    ),
    ...section(
      "Hymns translated: find the stone, and you can sing it",
      lore.hymns.flatMap((id) => currentId(content, id, ["hymn"]) ?? []).map((id) => content.hymn[id].name),
    ),
    ...section(
      `Ghosts: ${ghosts.length}`,
      ghosts.toReversed().map(({ name, depth, item, warning }) =>
        `${name}, in ${floorName(depth)}, remembers the ${itemName(item)}. "${warning}"`
      ),
    ),
    ...section(
      `Lots at the auction house: ${lots.length}`,
      lots.toReversed().map(({ name, kind, price }) => {
        const family = lore.kinds.includes(kind) ? undefined : content.item[kind]?.family;
        return family
          ? `an unknown ${family}, from ${name}`
          : `${itemName(kind)}, from ${name}, worth ${price}`;
      }),
    ),
  ]);
}
