/** The menus that are only read. */
import { dayOf, DELVER, type Direction, distance, type Sighting, type View } from "../../core/mod.ts";
import type { Input } from "../input/inputs.ts";
import type { Keymap } from "../input/keymap.ts";
import { aboutItem } from "./describe.ts";
import type { Entry, Menu, Paragraph } from "./menu.ts";
import { type Message, narrate, narrateCause } from "./narrate.ts";
import { STYLE, TONES } from "./theme.ts";
import { capital, intentOf, signed, whereIs } from "./words.ts";

const BLANK: Paragraph = { text: "" };
const heading = (text: string): Paragraph => ({ text, style: STYLE.title });
const page = (id: string, title: string, body: Paragraph[]): Menu => ({ id, title, body, entries: [] });

/** The items and fixtures that are in sight now, nearest first. */
export function thingsInSight(view: View): Sighting[] {
  const { cell } = view.delver;
  return view.things.filter((thing) => view.knowledgeOf(thing.cell) === "seen")
    .sort((a, b) => distance(a.cell, cell) - distance(b.cell, cell));
}

export function lookMenu(view: View, facing: Direction): Menu {
  const { threats, creatures, content } = view;
  const beings = [...threats, ...creatures.filter((actor) => !threats.includes(actor))].map(
    (actor): Entry => {
      const { name, about, attack, hp } = view.bodies[actor.kind];
      const fight = attack && ` ${actor.hp} of ${hp} HP. Its ${attack.name} hurts for ${attack.damage}.`;
      const label = `${capital(name)}, ${whereIs(view, facing, actor.cell)}`;
      const intent = attack ? `: ${intentOf(view, actor)}` : "";
      return { id: `${actor.id}`, label: label + intent, detail: about + (fight ?? ""), choice: null };
    },
  );
  const things = thingsInSight(view).map(({ id, kind, cell }): Entry => ({
    id: `${id}`,
    label: `${capital(content.item[kind].name)}, ${whereIs(view, facing, cell)}`,
    detail: aboutItem(view, content.item[kind]),
    choice: null,
  }));
  const entries = [...beings, ...things];
  return {
    id: "look",
    title: "In sight",
    body: entries.length > 0 ? [] : [{ text: "Nothing but walls." }],
    entries,
  };
}

export function accountsPage(view: View): Menu {
  const { ledger, identity, content } = view;
  const gifts = [content.ancestry[identity.ancestry], content.calling[identity.calling]];
  return page("chapel", identity.name, [
    ...gifts.map(({ name, about }) => ({ text: `${name}. ${about}` })),
    BLANK,
    heading("Accounts"),
    { text: `Copper: ${ledger.copper}` },
    ...Object.values(content.faction).map(({ id, name }) => ({
      text: `Standing with ${name}: ${signed(ledger.standing[id] ?? 0)}`,
    })),
    BLANK,
    { text: `Seed ${identity.seed}`, style: STYLE.dim },
  ]);
}

export function journalMenu(view: View, log: readonly Message[]): Menu {
  const laws = view.laws.map((id) => ({ text: `- ${view.content.law[id].text}` }));
  const messages = log.toReversed().map(({ text, tone }) => ({ text, style: TONES[tone] }));
  const pages = [
    page("laws", `Laws: ${laws.length} of ${Object.keys(view.content.law).length} learnt`, laws),
    page("messages", "Messages, newest first", messages),
  ];
  const entries = pages.map((menu) => ({ id: menu.id, label: menu.title, choice: { open: () => menu } }));
  return { id: "journal", title: "Journal", body: [], entries };
}

const HELP: [Input[], string][] = [
  [["forward", "back"], "step forward, back"],
  [["turn-left", "turn-right"], "turn"],
  [["left", "right"], "step sideways"],
  [["forward-left", "forward-right", "back-left", "back-right"], "step slantwise"],
  [["confirm"], "do what the ribbon says"],
  [["actions"], "all that can be done"],
  [["hold", "wait"], "wait a second, a tick"],
  [["lantern"], "light or snuff"],
  [["take"], "take"],
  [["throw"], "throw"],
  [["explore"], "explore"],
  [["travel"], "travel"],
  [["inventory"], "pack"],
  [["look"], "look"],
  [["map"], "map"],
  [["camera"], "play from above"],
  [["contracts"], "contracts"],
  [["chapel"], "accounts"],
  [["journal"], "journal"],
  [["pause-step"], "step or live time"],
  [["escape"], "menu"],
  [["quit"], "save and quit"],
];

export function helpPage(keymap: Keymap): Menu {
  const cells = HELP.map(([inputs, meaning]) =>
    `${inputs.map((input) => keymap.labels(input)[0]).join(" ").padEnd(11)}${meaning}`
  );
  const half = Math.ceil(cells.length / 2);
  return page("help", "Help", [
    ...cells.slice(0, half).map((cell, row) => ({ text: cell.padEnd(38) + (cells[half + row] ?? "") })),
    BLANK,
    {
      text:
        "Time passes only while you act; turning and menus are free. Walk into a creature to strike it, and into a door to open it. Every key is saved.",
    },
  ]);
}

const LAST_WOUNDS = 5;

/** Why the delver died: the chain of causes that ends in the last wound, and the wounds before it. */
export function deathPage(view: View): Menu {
  const causes = view.causesOfDeath;
  const last = causes.at(-1)!;
  const wounds = view.factsAfter(0).filter((fact) =>
    fact.kind === "hurt" && fact.to === DELVER && fact.id < last.id
  );
  const ago = (tick: number): string => `${((last.tick - tick) / 10).toFixed(1).padStart(6)} s before  `;
  const { name, about } = view.body;
  return page("death", "You are dead", [
    { text: `${capital(name)}, ${about}, died in ${view.floor.name} on day ${dayOf(view.tick)}.` },
    BLANK,
    heading("How it came about"),
    ...causes.slice(-6).flatMap((fact) => {
      const text = narrateCause(view, fact);
      return text ? [{ text: ago(fact.tick) + text, style: fact === last ? STYLE.alarm : STYLE.text }] : [];
    }),
    ...last.law ? [{ text: view.content.law[last.law].text, style: TONES.law }] : [],
    ...wounds.length > 0 ? [BLANK, heading("Earlier wounds")] : [],
    ...wounds.slice(-LAST_WOUNDS).map((fact) => ({ text: ago(fact.tick) + narrate(view, fact)!.text })),
  ]);
}
