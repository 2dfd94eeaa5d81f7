/** The screen of standing, clocks and what is said of the delver. */
import { type Def, regardOf, type Tale, type View } from "../../core/mod.ts";
import { BLANK, type Entry, heading, type Menu, orElse, page, type Paragraph } from "./menu.ts";
import { wordsOfRegard, wordsOfTale } from "./regard.ts";
import { STYLE } from "./theme.ts";
import { capital, signed, who } from "./words.ts";

const plain = (text: string): Paragraph => ({ text });
const dim = (text: string): Paragraph => ({ text, style: STYLE.dim });

const clocksOf = (view: View, faction: string): Def<"clock">[] =>
  Object.values(view.content.clock).filter((clock) => clock.faction === faction);

/** Such as "[####....] 4 days". */
function dial(view: View, { id, length, terms }: Def<"clock">): string {
  const { clocks, struck } = view.ledger.repute;
  if (struck.includes(id)) return "has come";
  const count = Math.min(clocks[id] ?? 0, length - 1);
  const left = length - count === 1 ? "tomorrow" : `in ${length - count} days`;
  return `[${"#".repeat(Math.max(0, count)).padEnd(length, ".")}] ${view.meets(terms) ? left : "stopped"}`;
}

function factionPage(view: View, { id, name, about, heads }: Def<"faction">): Menu {
  const standing = view.ledger.standing[id] ?? 0;
  const head = heads.find((head) => !(head in view.ledger.fallen));
  return page(id, `${capital(name)}: ${signed(standing)}`, [
    plain(about),
    plain(
      `${
        head ? `${who(view, head)} speaks for them. ` : ""
      }Each adds your standing to what they think of you.`,
    ),
    BLANK,
    heading("What standing brings"),
    ...view.privilegesOf(id).map(({ from, text }) =>
      (standing >= from ? plain : dim)(`${standing >= from ? "*" : " "} ${signed(from).padStart(3)}  ${text}`)
    ),
    ...clocksOf(view, id).flatMap((
      clock,
    ) => [BLANK, {
      ...heading(`${clock.name} ${dial(view, clock)}`),
      spoken: `${clock.name} ${dial(view, clock).replace(/\[.*\] /, "")}`,
    }, plain(clock.about)]),
  ]);
}

function taleEntry(view: View, tale: Tale, index: number): Entry {
  const { crime } = view.content.rumour[tale.rumour];
  const { known, answered } = tale;
  const count = known.length === 0 ? "untold" : `known to ${known.length}`;
  const state = crime ? answered ? ", answered" : view.wantedFor.includes(tale) ? ", WANTED" : "" : "";
  const label = `${capital(wordsOfTale(view, tale))} (${count}${state})`;
  const lines = known.map(({ person, from }) =>
    plain(`${who(view, person)}, ${from ? `from ${who(view, from)}` : "at first hand"}`)
  );
  const body = [...orElse(lines, "Nobody knows yet. Talk to someone."), ...lines];
  return { id: `tale_${index + 1}`, label, choice: { open: () => page("tale", label, body) } };
}

function peoplePage(view: View): Menu {
  const lines = Object.keys(view.content.townsperson)
    .filter((id) => regardOf(view, id) !== 0 && !(id in view.ledger.fallen))
    .sort((a, b) => regardOf(view, a) - regardOf(view, b))
    .flatMap((id) => wordsOfRegard(view, id).map((text, line) => line === 0 ? plain(text) : dim(text)));
  return page("people", "What each thinks", [
    ...orElse(lines, "Nobody has an opinion of you yet."),
    ...lines,
  ]);
}

function bansPage(view: View): Menu {
  const { ban, item } = view.content;
  return page(
    "bans",
    "Banned goods",
    Object.values(ban).filter(({ terms }) => view.meets(terms)).flatMap(({ name, banned, why }) => [
      heading(name),
      plain(`${capital(banned.map((kind) => item[kind].name).join(", "))}. ${why}`),
      BLANK,
    ]).concat(plain("An officer beside you will take them. Only the fence will buy them.")),
  );
}

function newsPage(view: View): Menu {
  const lines = Object.entries(view.ledger.news).sort(([, a], [, b]) => b - a)
    .map(([id]) => plain(view.content.news[id].text));
  return page("news", "News", [...orElse(lines, "Nothing has changed yet."), ...lines]);
}

export function reputeMenu(view: View): Menu {
  const { standing, repute } = view.ledger;
  const factions = Object.values(view.content.faction).map((faction): Entry => {
    const left = ({ id, length }: Def<"clock">): number => length - (repute.clocks[id] ?? 0);
    const [next] = clocksOf(view, faction.id).filter(({ id, terms }) =>
      !repute.struck.includes(id) && view.meets(terms)
    )
      .sort((a, b) => left(a) - left(b));
    return {
      id: faction.id,
      label: `${capital(faction.name).padEnd(16)}${signed(standing[faction.id] ?? 0).padStart(4)}  ${
        next ? `${next.name.padEnd(24)}${dial(view, next)}` : ""
      }`.trimEnd(),
      choice: { open: () => factionPage(view, faction) },
    };
  });
  const crimes = new Set(view.wantedFor.map(({ rumour }) => view.content.rumour[rumour].crime!.name));
  return {
    id: "repute",
    title: "The word in town",
    body: crimes.size > 0
      ? [{ text: `Wanted for ${[...crimes].join(", ")}. Answer to any officer.`, style: STYLE.alarm }]
      : [plain("The Watch has nothing against you.")],
    entries: [
      ...factions,
      { id: "people", label: "What each thinks of you...", choice: { open: () => peoplePage(view) } },
      { id: "news", label: "News...", choice: { open: () => newsPage(view) } },
      { id: "bans", label: "Banned goods...", choice: { open: () => bansPage(view) } },
      ...repute.tales.map((tale, index) => taleEntry(view, tale, index)).reverse(),
    ],
  };
}
