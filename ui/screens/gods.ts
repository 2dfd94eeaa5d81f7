/** The gods screen: how the delver stands with each, what each likes and hates, and each one's ledger. */
import {
  bargainsOf,
  dayOf,
  type Def,
  depthOf,
  type Fact,
  roomForOfferings,
  standingBargains,
  temperAt,
  type View,
} from "../../core/mod.ts";
import { summaryOf, termsOf } from "./bargains.ts";
import { BLANK, type Entry, heading, type Menu, page, type Paragraph } from "./menu.ts";
import { narrate } from "./narrate.ts";
import { STYLE, TONES } from "./theme.ts";
import { a, capital, itemName, signed } from "./words.ts";
import { tellPerk } from "./workings.ts";

type God = Def<"god">;

const TEMPERS = { grace: "well pleased", wrath: "angry" };

/** Such as `[.....|===.......]`, from wrath to grace. */
function gaugeOf({ grace, wrath }: God, favour: number): string {
  const side = (reach: number, width: number): string =>
    "=".repeat(Math.max(0, Math.min(width, Math.floor(width * favour / reach)))).padEnd(width, ".");
  return `[${[...side(wrath.at, 5)].reverse().join("")}|${side(grace.at, 10)}]`;
}

export function godsMenu(view: View): Menu {
  const { content, ledger } = view;
  const gods = Object.values(content.god).map((god): Entry => {
    const favour = ledger.favour[god.id] ?? 0;
    const temper = temperAt(god, favour);
    const name = `${capital(god.name)}, ${god.domain}`;
    return {
      id: god.id,
      label: `${name.padEnd(22)}${gaugeOf(god, favour)} ${signed(favour).padStart(3)}  ${
        temper ? TEMPERS[temper] : ""
      }`,
      spoken: `${name}: ${signed(favour)} ${temper ? TEMPERS[temper] : ""}`,
      detail: `${god.about}${temper ? ` Now: ${tellPerk(content, god[temper].lends, false)}.` : ""}`,
      choice: { open: () => ledgerPage(view, god) },
    };
  });
  const bargains = standingBargains(content, ledger).map((bargain): Entry => {
    const { id, name, demands } = bargain;
    const { done, until } = ledger.pacts[id];
    return {
      id,
      label: `${name.padEnd(22)}bargain, ends on floor ${until}${
        demands ? `, ${done} of ${demands.count}` : ""
      }`,
      detail: summaryOf(content, bargain),
      choice: { open: () => page(id, name, termsOf(view, bargain)) },
    };
  });
  const text = "They keep accounts of what you do in the Deep, and an offering reveals their bargains. " +
    "Angry, a god will not hear its hymns. Well pleased, it leaves its singer hoarse half as long.";
  return { id: "gods", title: "The gods", body: [{ text }], entries: [...gods, ...bargains] };
}

function ledgerPage(view: View, god: God): Menu {
  const { content, ledger } = view;
  const favour = ledger.favour[god.id] ?? 0;
  const temperLine = (temper: "grace" | "wrath", style: Paragraph["style"]): Paragraph => ({
    text: `${capital(TEMPERS[temper])} at ${signed(god[temper].at)}: ${
      tellPerk(content, god[temper].lends)
    }.`,
    style: temperAt(god, favour) === temper ? style : STYLE.text,
  });
  const lines = view.reckonings.filter((line) => line.god === god.id).reverse().map(({ amount, fact }) => ({
    text: `${signed(amount).padStart(3)}  ${capital(causeOf(view, fact))}, ${whenOf(fact)}`,
    style: amount > 0 ? TONES.good : TONES.notice,
  }));
  return page(god.id, `${capital(god.name)}: ${signed(favour)}`, [
    { text: god.about, style: { ...STYLE.text, ink: god.colour } },
    temperLine("grace", TONES.good),
    temperLine("wrath", STYLE.alarm),
    BLANK,
    heading("Likes and hates, each once a floor"),
    ...opinionsOf(view, god),
    BLANK,
    { text: offeringsOf(view, god) },
    BLANK,
    heading("Ledger"),
    ...lines.length > 0 ? lines : [{ text: "Nothing is written yet.", style: STYLE.dim }],
  ]);
}

function opinionsOf({ content, ledger, depth }: View, { id: god }: God): Paragraph[] {
  return Object.values(content.conduct).filter(({ favour }) => favour[god])
    .sort((a, b) => b.favour[god] - a.favour[god]).map(({ id, text, favour }) => {
      const isMarked = ledger.marked[id]?.includes(depth);
      return {
        text: `${signed(favour[god]).padStart(3)}  ${capital(text)}${
          isMarked ? " (written on this floor)" : ""
        }`,
        style: isMarked ? STYLE.dim : STYLE.text,
      };
    });
}

function offeringsOf({ content, ledger }: View, { id, relishes, altar }: God): string {
  const relished = relishes.map((name) => content.item[name]?.name ?? name).join(", ");
  const room = roomForOfferings(content, ledger, id);
  const waiting = bargainsOf(content, ledger, id).length;
  const deeper = Object.values(content.bargain).filter(({ god, from }) => god === id && from > ledger.deepest)
    .map(({ from }) => from);
  return [
    `Offerings, at the chapel or on floor ${altar.depths.join(" or ")}:`,
    `+1 for each ${content.balance.favour.copper} copper of worth, doubled for ${relished}.`,
    room > 0 ? `They can add ${room} more until you go deeper.` : "They add no more until you go deeper.",
    `Bargains on offer: ${waiting || "none"}${
      deeper.length > 0 ? `; another from floor ${Math.min(...deeper)}` : ""
    }.`,
  ].join(" ");
}

function causeOf(view: View, fact: Fact): string {
  const { content, bodies } = view;
  const { kind, topic, to, thing } = fact;
  if (kind === "marked") return content.conduct[topic!].text + (to ? ` (${bodies[to].name})` : "");
  if (kind === "offer") return `offering ${a(itemName(view, thing!))}`;
  if (kind === "kept" || kind === "broken") {
    return `${kind === "kept" ? "keeping" : "breaking"} ${content.bargain[topic!].name}`;
  }
  return narrate(view, fact)?.text.replace(/\.$/, "") ?? "a deed of yours";
}

const whenOf = ({ tick, cell }: Fact): string =>
  `${depthOf(cell) > 0 ? `floor ${depthOf(cell)}` : "in town"}, day ${dayOf(tick)}`;
