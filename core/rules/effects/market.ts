/** The effects that are written in a shop's books. */
import type { Item } from "../../world/state.ts";
import { newBooks } from "../../world/state/market.ts";
import { addItem, FOR_EVER, type World } from "../../world/world.ts";
import type { Deed } from "../deed.ts";

/** A thing as it changes hands: its own qualities, and nothing of where it was or whose. */
function unattached(item: Item): Item {
  const conditions = item.conditions.filter(({ until }) => until === FOR_EVER)
    .map((mark) => ({ ...mark, cause: null }));
  return { ...item, conditions, lit: false, worn: false, owner: null, impetus: null };
}

export function applyToMarket(world: World, { effect, item }: Deed, cause: number): void {
  const { content, state: { ledger, growth, knowledge, tick } } = world;
  const { market, deepest } = ledger;
  if (effect.op === "train") {
    market.lessons[effect.topic] = (market.lessons[effect.topic] ?? 0) + 1;
    growth.pips[effect.topic] = (growth.pips[effect.topic] ?? 0) + effect.amount;
  }
  if (!("shop" in effect)) return;
  const { sort, topic, goods, amount } = effect;
  const books = market.books[effect.shop] ??= newBooks();
  books.takings += amount;
  books.shelf = books.shelf.filter((one) =>
    one.deepest === deepest && !(sort === "buy_back" && one.item.id === goods)
  );
  if (sort === "sell") books.shelf.push({ item: unattached(item!), deepest });
  if (sort === "buy") books.sold[topic] = (books.sold[topic] ?? 0) + 1;
  if (sort === "service") books.served[topic] = (books.served[topic] ?? 0) + 1;
  if (sort === "lot") market.lots.push(goods!);
  if (sort === "learn" || sort === "translate") market.tuition += amount;
  if (effect.op !== "buy") return;
  const bought = addItem(world, item!.kind, null);
  const madeAt = sort === "buy_back" ? item!.madeAt : tick;
  Object.assign(bought, unattached(item!), { id: bought.id, madeAt, impetus: cause });
  if (sort === "buy" && content.item[bought.kind].family) knowledge.kinds[bought.kind] = "known";
}

/** Each morning, what is made daily is all there again. */
export function restock({ content, state }: World): void {
  for (const [shop, { sold }] of Object.entries(state.ledger.market.books)) {
    for (const { item, daily } of content.shop[shop].wares) if (daily) delete sold[item];
  }
}
