/** The list of all that is in sight, each with what the journal says of it. */
import {
  bearing,
  COMPASS,
  type Direction,
  FOOTING,
  has,
  innateTags,
  LAYER,
  type View,
  zOf,
} from "../../core/mod.ts";
import { bestiaryLines, tellFight } from "./bestiary.ts";
import { aboutItem, figuresOf, nameOfThing } from "./items.ts";
import { lawLines, lawsAbout } from "./journal.ts";
import { BLANK, type Entry, heading, type Menu, orElse, page, type Paragraph } from "./menu.ts";
import { featuresInSight, thingsInSight } from "./sights.ts";
import { capital, intentOf, whereIs } from "./words.ts";

/** The draft on the delver's face or feet, such as "towards the north"; null in still air. */
export function draftOn(view: View): string | null {
  const { cell } = view.delver;
  const draft = view.draftAt(cell) || view.draftAt(cell + LAYER);
  if (draft === 0) return null;
  const direction = bearing(cell, cell + draft);
  return direction === null ? draft > 0 ? "upwards" : "downwards" : `towards the ${COMPASS[direction]}`;
}

export function lookMenu(view: View, facing: Direction): Menu {
  const { threats, creatures, content } = view;
  const entryOf = (id: string, label: string, about: string, laws: string[]): Entry => ({
    id,
    label: capital(label),
    detail: [about, ...laws.map((law) => content.law[law].text).filter((text) => !about.includes(text))].join(
      " ",
    ).trim(),
    choice: laws.length === 0 ? null : {
      open: () =>
        page(id, capital(label), [
          ...about ? [{ text: about }, BLANK] : [],
          heading("Laws learnt"),
          ...lawLines(view, laws),
        ]),
    },
  });
  const beings = [...threats, ...creatures.filter((actor) => !threats.includes(actor))].map((actor) => {
    const body = view.bodies[actor.kind];
    const label = `${body.name}, ${whereIs(view, facing, actor.cell)}`;
    if (body.person) return entryOf(`${actor.id}`, label, body.about, []);
    const laws = lawsAbout(view, innateTags(content, body));
    const about = `${body.about} ${actor.hp} of ${body.hp} HP. ${tellFight(view, body, actor)}`;
    const entry = entryOf(`${actor.id}`, `${label}: ${intentOf(view, actor)}`, about, []);
    const lines = (): Paragraph[] => [
      ...bestiaryLines(view, body, actor),
      ...laws.length > 0 ? [BLANK, heading("Laws learnt"), ...lawLines(view, laws)] : [],
    ];
    return { ...entry, choice: { open: () => page(entry.id, entry.label, lines()) } };
  });
  const features = featuresInSight(view).map(({ id, name, about, tags, cell }) => {
    // The ground is where one would stand on it.
    const place = zOf(cell) < zOf(view.delver.cell) && has(view.terrain, cell, FOOTING) ? cell + LAYER : cell;
    return entryOf(id, `${name}, ${whereIs(view, facing, place)}`, about, lawsAbout(view, tags));
  });
  const things = thingsInSight(view).map((thing) => {
    const { id, kind, make, cell } = thing;
    const def = content.item[kind];
    return entryOf(
      `${id}`,
      `${thing.owner ? `${view.bodies[thing.owner].name}'s ` : ""}${nameOfThing(view, thing)}, ${
        whereIs(view, facing, cell)
      }`,
      [aboutItem(view, thing), ...figuresOf(view, thing)].join(" "),
      lawsAbout(view, innateTags(content, def, make)),
    );
  });
  const draft = draftOn(view);
  const airLaws = view.laws.filter((law) => law === "drafts_carry" || law === "rooms_breathe");
  const air = draft
    ? [entryOf("draft", `a draft, ${draft}`, "Smoke and dust will go that way.", airLaws)]
    : [];
  const entries = [...beings, ...features, ...air, ...things];
  return { id: "look", title: "In sight", body: orElse(entries, "Nothing but walls."), entries };
}
