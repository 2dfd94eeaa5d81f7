/** What is on offer at a counter, in words. */
import type { Deal, Item, Stall, View } from "../../core/mod.ts";
import { aboutItem, figuresOf, labelItem, nameOfThing, tellRecipe, usesOf } from "./items.ts";
import { capital } from "./words.ts";
import { tellPerk } from "./workings.ts";

export type Offer = Stall["offers"][number];

/** Such as "Buy flask of oil". */
export function nameOffer(view: View, { sort, topic, item }: Offer): string {
  const { content } = view;
  const thing = item ? labelItem(view, item) : "";
  switch (sort) {
    case "buy":
      return `Buy ${nameOfThing(view, item!)}`;
    case "sell":
      return `Sell ${thing}`;
    case "buy_back":
    case "lot":
      return `Buy back ${thing}`;
    case "service":
      return content.service[topic].name + (thing && `: ${thing}`);
    case "train":
      return `Take a lesson in ${content.skill[topic].name}`;
    case "learn":
      return `Learn to make ${content.item[content.recipe[topic].product].name}`;
    case "translate":
      return `Translate ${content.hymn[topic].name}`;
    case "repay":
      return "Pay towards your debt";
    case "wait":
      return `Doze here until ${topic}`;
  }
}

export function nameDeal(view: View, { shop, offer, goods }: Deal): string {
  const named = view.stallOf(shop).offers.find(({ action }) =>
    action.offer === offer && action.goods === goods
  );
  return named ? nameOffer(view, named) : "Do business";
}

/** What a script calls it: `buy_lamp_oil`, `sell_rope_coil`, `mend_billhook`. */
export const idOf = ({ id, goods, item }: Offer): string => goods === undefined ? id : `${id}_${item!.kind}`;

/** There is room for three lines, and of gear the figures say more than the description. */
function aboutWare(view: View, item: Item): string {
  const { blow, lends } = view.content.item[item.kind];
  return blow || lends ? [...usesOf(view, item), ...figuresOf(view, item)].join(" ") : aboutItem(view, item);
}

export function aboutOffer(view: View, { sort, topic, item, deeds }: Offer): string {
  const { content, growth, ledger } = view;
  switch (sort) {
    case "buy":
    case "buy_back":
      return aboutWare(view, item!);
    case "lot":
      return `Carried by ${topic}. ${aboutWare(view, item!)}`;
    case "sell": {
      const tithe = deeds.find(({ effect }) => effect.op === "debt")?.effect;
      return (tithe?.op === "debt" ? `The chapel takes ${-tithe.amount} of it. ` : "") +
        aboutWare(view, item!);
    }
    case "service":
      return content.service[topic].about;
    case "train": {
      const [{ name, ranks }, had] = [content.skill[topic], growth.pips[topic] ?? 0];
      const { pips, up_to } = content.balance.market.lesson;
      const rank = ranks.find(({ at }) => at > had);
      const ahead = rank ? ` At ${rank.at}: ${tellPerk(content, rank.lends, false)}.` : "";
      return `${name} from ${had} to ${
        Math.min(up_to, had + pips)
      }.${ahead} One lesson for each floor reached.`;
    }
    case "learn": {
      const product = { kind: content.recipe[topic].product, make: null };
      return `${capital(tellRecipe(view, topic))}. ${aboutItem(view, product)}`;
    }
    case "translate":
      return `A hymn of ${content.god[content.hymn[topic].god].name}. Your heirs will have it too.`;
    case "repay":
      return `You owe ${ledger.debt}.`;
    case "wait":
      return "It heals nothing, and the Deep does not wait.";
  }
}
