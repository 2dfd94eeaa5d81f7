/** The hymns screen: what can be sung, at what price, and what waits to be translated. */
import { type Def, type Direction, type Refusal, SECOND, type View } from "../../core/mod.ts";
import { REFUSALS } from "./describe.ts";
import { actionEntry, opener } from "./entries.ts";
import { aimsMenu } from "./handiwork.ts";
import { BLANK, type Entry, heading, type Menu, page, type Paragraph } from "./menu.ts";
import { lawsOfHymn, tellHymn, tellPrice } from "./tell_hymn.ts";
import { STYLE } from "./theme.ts";
import { capital } from "./words.ts";
import { span } from "./workings.ts";

type Hymn = Def<"hymn">;

const godOf = ({ content }: View, { god }: Hymn): string => content.god[god].name;

function tellBar(view: View, hymn: Hymn, refusal: Refusal): string {
  if (refusal === "unheard") return `${capital(godOf(view, hymn))} will not hear you.`;
  if (refusal === "no-oil") return `It needs ${hymn.oil} drops in a lit lamp.`;
  if (refusal === "no-tool") return `You have nothing to give for it (${hymn.takes}).`;
  return REFUSALS[refusal];
}

function songEntry(view: View, facing: Direction, hymn: Hymn, label: string): Entry {
  const { id, name } = hymn;
  const refusal = view.refusalToSing(hymn) ??
    (hymn.at === "self" && typeof view.forecast({ verb: "sing", hymn: id }) === "string"
      ? "no-use"
      : undefined);
  const open = (): Menu => {
    const menu = aimsMenu(view, facing, id, name, view.songsOf(hymn));
    const price = `Price: ${tellPrice(view, hymn)}.`;
    return {
      ...menu,
      body: [{ text: menu.entries.length > 0 ? price : "There is nothing here for it to work on." }],
    };
  };
  return {
    id,
    label: `${label}price: ${tellPrice(view, hymn, false)}`,
    detail: `${refusal ? `${tellBar(view, hymn, refusal)} ` : ""}${tellHymn(view, hymn)}`,
    choice: refusal ? null : { open },
  };
}

function studyEntry(view: View, hymn: Hymn, label: string): Entry {
  const entry = actionEntry(view, { verb: "study", hymn: hymn.id }, hymn.id);
  return view.lore >= hymn.lore
    ? {
      ...entry,
      label: `${label}untranslated: study it`,
      detail: `A hymn to ${godOf(view, hymn)}, whose words will say what it does. ${entry.label}`,
    }
    : {
      ...entry,
      label: `${label}untranslated: needs Lore ${hymn.lore}`,
      detail:
        "Each stone that is copied below ground adds to Lore. The translator in Milthollow reads anything, for a fee.",
    };
}

/** All that is known of each hymn whose words are known. */
function hymnalPage(view: View): Menu {
  const { content, hymnal: { copied, translated } } = view;
  const aside = (text: string): Paragraph => ({ text, style: STYLE.dim });
  const lines = byGod(view, translated).flatMap((hymn) => [
    heading(`${hymn.name}, to ${godOf(view, hymn)}`),
    aside(`"${hymn.verse}"`),
    { text: tellHymn(view, hymn) },
    { text: `Price: ${tellPrice(view, hymn)}.` },
    ...lawsOfHymn(content, hymn).map((law) => aside(`- ${content.law[law].text}`)),
    ...copied.includes(hymn.id) ? [] : [{ text: `The words came down to you. ${tellWhere(hymn)}` }],
    BLANK,
  ]);
  return page("hymnal", "Hymnal", lines.slice(0, -1));
}

function tellWhere({ depths: [from, to] }: Hymn): string {
  const floors = `${from === 0 ? "the town" : `floor ${from}`}${to > from ? ` to floor ${to}` : ""}`;
  return `Seek its tune ${to > from ? "from" : from === 0 ? "in" : "on"} ${floors}.`;
}

const byGod = ({ content }: View, ids: readonly string[]): Hymn[] =>
  Object.keys(content.god).flatMap((god) =>
    ids.map((id) => content.hymn[id]).filter((hymn) => hymn.god === god)
  );

function tellVoice({ delver, tick, body, content }: View): string {
  const hoarse = delver.conditions.find(({ id }) => id === "hoarse");
  if (!hoarse) return "Your voice is clear.";
  const strain = body.tags.includes("trained_voice")
    ? `: to sing costs ${content.balance.hymns.strain} HP`
    : "";
  return `You are hoarse for ${span(Math.ceil((hoarse.until - tick) / SECOND) * SECOND)} more${strain}.`;
}

export function hymnsMenu(view: View, facing: Direction): Menu {
  const { copied, translated } = view.hymnal;
  // In the order of their finding, so that each keeps its key.
  const hymns = copied.map((id) => view.content.hymn[id]);
  const width = Math.max(0, ...hymns.map(({ name }) => name.length)) + 2;
  const labelOf = (hymn: Hymn): string => hymn.name.padEnd(width) + capital(hymn.god).padEnd(10);
  const entries = hymns.map((hymn) =>
    translated.includes(hymn.id)
      ? songEntry(view, facing, hymn, labelOf(hymn))
      : studyEntry(view, hymn, labelOf(hymn))
  );
  if (translated.length > 0) {
    const detail =
      `The words, the laws and the whole price of each of the ${translated.length} that you know.`;
    entries.push({ ...opener("hymnal", "Read the hymnal", () => hymnalPage(view)), detail });
  }
  const text = copied.length > 0
    ? `Lore ${view.lore}. ${tellVoice(view)}`
    : "You have no tunes yet. Hymns are cut in standing stones, and one stands in Milthollow.";
  return { id: "hymns", title: "Hymns", body: [{ text }], entries };
}

/** For the action menu. */
export const hymnsOnOffer = (view: View, facing: Direction): Entry[] =>
  view.hymnal.copied.length > 0 ? [opener("sing", "Sing", () => hymnsMenu(view, facing))] : [];
