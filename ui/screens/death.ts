/** Why the delver died: the chain of causes that ends in the last wound, and the wounds before it. */
import {
  DELVER,
  depthOf,
  epitaphKeyOf,
  type Fact,
  fitsTags,
  floorAt,
  hashOf,
  innateTags,
  SECOND,
  type View,
} from "../../core/mod.ts";
import { floorInProse } from "../knowledge/places.ts";
import { onDate } from "./clock.ts";
import { BLANK, heading, type Menu, page, type Paragraph } from "./menu.ts";
import { narrate, narrateCause } from "./narrate.ts";
import { STYLE, TONES } from "./theme.ts";
import { capital, itemName } from "./words.ts";

const LAST_WOUNDS = 3;

export function deathPage(view: View): Menu {
  const causes = view.causesOfDeath;
  const last = causes.at(-1)!;
  const wounds = view.factsAfter(0).filter((fact) =>
    fact.kind === "hurt" && fact.to === DELVER && fact.id < last.id && !causes.includes(fact)
  );
  const { name, about } = view.body;
  const epitaph = epitaphLine(view);
  return page("death", "You are dead", [
    { text: `${capital(name)}, ${about}, died in ${floorInProse(view, view.depth)} ${onDate(view.tick)}.` },
    ...epitaph ? [BLANK, { text: `"${epitaph}"`, style: TONES.speech }] : [],
    BLANK,
    heading("How it came about"),
    ...storyOf(view, causes),
    ...last.law ? [{ text: view.content.law[last.law].text, style: TONES.law }] : [],
    ...wounds.length > 0 ? [BLANK, heading("Earlier wounds")] : [],
    ...wounds.slice(-LAST_WOUNDS).map((fact) => ({ text: before(fact, last) + narrate(view, fact)!.text })),
    ...unusedCures(view),
    ...view.identity.mode === "story" ? whatComesNext() : [],
  ]);
}

function unusedCures(view: View): Paragraph[] {
  const tags = innateTags(view.content, view.body);
  const cures = view.pack.filter(({ kind }) =>
    view.content.item[kind].powers.some(({ needs, unless, effects }) =>
      fitsTags(tags, needs, unless) && effects.some(({ op }) => op === "heal")
    )
  );
  const names = [...Map.groupBy(cures, ({ kind }) => itemName(view, kind))]
    .map(([name, { length }]) => length > 1 ? `${name} x${length}` : name);
  return names.length > 0
    ? [BLANK, heading("Cures left in your pack"), { text: `${capital(names.join(", "))}.` }]
    : [];
}

const whatComesNext = (): Paragraph[] => [
  BLANK,
  heading("In Story"),
  { text: "Time goes back to when you last came into town. Your journal is kept." },
];

/** The line for the grave. The seed picks it from those of the way in which the delver died. */
export function epitaphLine(view: View): string | undefined {
  const last = view.causesOfDeath.at(-1);
  const key = last && epitaphKeyOf(view.content, last);
  if (!key) return;
  const { lines } = view.content.epitaph[key];
  return lines[parseInt(hashOf([view.identity.seed, key]).slice(0, 8), 16) % lines.length];
}

const before = (fact: Fact, last: Fact): string =>
  `${
    (fact.tick === last.tick ? "at the end" : `${((last.tick - fact.tick) / SECOND).toFixed(1)} s before`)
      .padStart(15)
  }  `;

/** Each cause is told once, a repeated blow where it last fell, and the floor is named whenever the story moves to another. */
function storyOf(view: View, causes: readonly Fact[]): Paragraph[] {
  const last = causes.at(-1)!;
  const told = new Set<string>();
  const story: Paragraph[] = [];
  let depth = view.depth;
  for (const fact of causes) {
    const text = narrateCause(view, fact);
    const at = depthOf(fact.cell);
    const isRepeated = fact.kind === "hurt"
      ? causes.some((later) => later.id > fact.id && narrateCause(view, later) === text)
      : told.has(`${at} ${text}`);
    if (!text || isRepeated) continue;
    told.add(`${at} ${text}`);
    const floor = at !== depth && floorAt(view.content, at);
    if (floor) {
      story.push({ text: `In ${floorInProse(view, at)}${at > 0 ? `, floor ${at}` : ""}:`, style: STYLE.key });
    }
    depth = at;
    story.push({ text: before(fact, last) + text, style: fact === last ? STYLE.alarm : STYLE.text });
  }
  return story;
}
