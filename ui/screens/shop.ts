/** The menu of a counter. It stays open from one deal to the next, and follows each. */
import type { Actor, Stall, Swing, View } from "../../core/mod.ts";
import { tellLapsing } from "./contracts.ts";
import { REFUSALS } from "./describe.ts";
import { actionEntry, following, opener } from "./entries.ts";
import type { Entry, Menu, Paragraph } from "./menu.ts";
import { aboutOffer, idOf, nameOffer, type Offer } from "./offers.ts";
import { wordsOfRegard } from "./regard.ts";
import { speechOf, talkEntries } from "./talking.ts";
import { STYLE } from "./theme.ts";
import { signed } from "./words.ts";

/** Why an offer is closed, in a word or two. The rest is under the list. */
const BARS: Partial<Record<NonNullable<Offer["refusal"]>, string>> = {
  "sold-out": "none left",
  "in-debt": "not to debtors",
  "lent": "only lent",
  "unlawful": "unlawful",
  "not-wanted": "not wanted",
  "till-empty": "till too low",
  "cursed": "cursed",
  "worn": "worn",
};

/** The keeper's regard is told once, above the list. */
function tellSwing({ cause, percent, why }: Swing): string | [] {
  if (cause === "regard") return [];
  return `${why ?? (cause === "glut" ? "There are some on the shelf already" : "Stock is low")}: ${
    signed(percent)
  }%.`;
}

function entryOf(view: View, offer: Offer, alike: number, cols: number): Entry {
  const { price, left, refusal, action, swings, sort } = offer;
  const count = sort === "lot" || left === undefined ? alike > 1 && `${alike} of them` : `${left} left`;
  const cost = sort === "wait" ? "" : `${`${price}`.padStart(3)} copper`;
  const isEarly = refusal === "sold-out" && sort === "train";
  const note = isEarly ? "go deeper first" : refusal && BARS[refusal] || count || "";
  return {
    id: idOf(offer),
    label: `${nameOffer(view, offer).padEnd(cols)} ${cost}  ${note}`.trimEnd(),
    detail: [refusal && !isEarly ? REFUSALS[refusal] : [], swings.flatMap(tellSwing), aboutOffer(view, offer)]
      .flat()
      .join(" "),
    choice: refusal ? null : { deal: action },
  };
}

/** Things that read alike share a line. Those that only share a kind are numbered: `sell_cudgel_2`. */
function entriesOf(view: View, offers: readonly Offer[]): Entry[] {
  const keyOf = (offer: Offer): string =>
    `${nameOffer(view, offer)} ${offer.price} ${offer.refusal} ${offer.item?.wear}`;
  const cols = Math.max(...offers.map((offer) => nameOffer(view, offer).length)) + 1;
  const seen: Record<string, number> = {};
  return [...Map.groupBy(offers, keyOf).values()].map((alike) => {
    const entry = entryOf(view, alike[0], alike.length, cols);
    const nth = seen[entry.id] = (seen[entry.id] ?? 0) + 1;
    return nth > 1 ? { ...entry, id: `${entry.id}_${nth}` } : entry;
  });
}

function headOf(view: View, { shop, keeper, refusal, till, hours, offers }: Stall): Paragraph[] {
  const { copper, debt } = view.ledger;
  const lots = offers.find(({ sort }) => sort === "lot")?.left;
  const purse = [
    `You have ${copper} copper${debt > 0 ? `, and owe ${debt}` : ""}.`,
    keeper && shop.pays > 0 && `The till holds ${till}.`,
    lots !== undefined && `You may buy back ${lots || "no"} more.`,
  ].filter(Boolean).join(" ");
  if (!keeper) return [{ text: `Nobody is serving. It is ${hours}.` }];
  const regard = wordsOfRegard(view, keeper);
  return [
    ...speechOf(view, keeper, shop.greeting),
    ...refusal ? [{ text: refusal === "shut" ? shop.shut!.why : REFUSALS[refusal], style: STYLE.alarm }] : [],
    ...regard.length > 1 ? regard.slice(0, 2).map((text) => ({ text, style: STYLE.dim })) : [],
    { text: purse, style: STYLE.key },
  ];
}

/** Why a shop's own trade is not on its list. */
function lacksOf({ shop, keeper, refusal, offers }: Stall): Paragraph[] {
  if (!keeper || refusal) return [];
  return [
    ...shop.auctions && !offers.some(({ sort }) => sort === "lot")
      ? [{ text: "No forebear of yours has left a lot.", style: STYLE.dim }]
      : [],
    ...shop.translates && !offers.some(({ sort }) => sort === "translate")
      ? [{ text: "You have copied no hymn that needs translating.", style: STYLE.dim }]
      : [],
  ];
}

/** What is done to one of the delver's things, and so has a list of its own. */
const isOfThePack = ({ sort, goods }: Offer): boolean =>
  sort === "sell" || sort === "service" && goods !== undefined;

function packMenu(view: View, shop: string, id: string, title: string, about: string): Menu {
  return following(view, id, title, () => {
    const stall = view.stallOf(shop);
    const offers = stall.offers.filter((offer) => offer.id === id);
    const entries = entriesOf(view, offers.toSorted((a, b) => Number(!!a.refusal) - Number(!!b.refusal)));
    return { body: [...headOf(view, stall), ...entries.length > 0 ? [] : [{ text: about }]], entries };
  });
}

export function shopMenu(view: View, id: string): Menu {
  const { content } = view;
  const shop = content.shop[id];
  const hasBeds = Object.values(content.item).some(({ landmark, service }) =>
    landmark === id && service === "bed"
  );
  const jobs = shop.services.map((id) => content.service[id]).filter(({ at }) => at === "item");
  return following(view, id, shop.name, () => {
    const stall = view.stallOf(id);
    const lists = [
      ...shop.pays > 0
        ? [{
          id: "sell",
          name: "Sell",
          about: `It buys ${shop.wants}.`,
          none: "You carry nothing that it buys.",
        }]
        : [],
      ...jobs.map((job) => ({ ...job, none: "You carry nothing that needs it." })),
    ].map(({ id: list, name, about, none }): Entry => ({
      ...opener(list, name, () => packMenu(view, id, list, name, none)),
      detail: about,
    }));
    const bed = hasBeds
      ? [{ ...actionEntry(view, { verb: "sleep" }), detail: "You get up whole at 8:00." }]
      : [];
    const listed = entriesOf(view, stall.offers.filter((offer) => !isOfThePack(offer)));
    const lapsing = hasBeds ? tellLapsing(view) : "";
    const first = listed.filter(({ id }) => id === "repay");
    return {
      body: [
        ...headOf(view, stall),
        ...lacksOf(stall),
        ...lapsing ? [{ text: lapsing, style: STYLE.alarm }] : [],
      ],
      entries: [
        ...bed,
        ...first,
        ...stall.refusal ? [] : lists,
        ...listed.slice(first.length),
        ...talkEntries(view, stall.keeper),
      ],
    };
  });
}

/** The shop that someone is serving in now, for the conversation with them. */
export function shopEntries(view: View, person: Readonly<Actor>): Entry[] {
  return Object.values(view.content.shop).filter(({ id }) => view.stallOf(id).keeper === person.kind)
    .map(({ id }) => opener("trade", "Do business", () => shopMenu(view, id)));
}
