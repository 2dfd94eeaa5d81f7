/** Whether each shop can be reached, and whether any round of the counters would pay for itself. */
import { effectsOfItem } from "../effect_lists.ts";
import type { Content, Def } from "../schema.ts";
import type { Ware } from "../shops.ts";
import { tagsIn } from "../tags.ts";
import type { Problems } from "./problems.ts";

export function* checkShops(content: Content): Problems {
  for (const shop of Object.values(content.shop)) {
    yield* counter(content, shop);
    for (const [index, ware] of shop.wares.entries()) {
      const problem = faultOfWare(content, shop, ware);
      if (problem) yield [["shop", shop.id, "wares", index], problem];
    }
  }
  for (const service of Object.values(content.service)) {
    const problem = faultOfService(content, service);
    if (problem) yield [["service", service.id], problem];
  }
  yield* profits(content);
}

function* counter(content: Content, { id, buys, pays, till }: Def<"shop">): Problems {
  if (!Object.values(content.item).some(({ landmark }) => landmark === id)) {
    yield [["shop", id], `has no counter: no item has landmark = "${id}"`];
  }
  const tags = ["item", "gear", ...tagsIn(content)];
  const stray = buys.find((tag) => !tags.includes(tag));
  if (stray) yield [["shop", id, "buys"], `nothing has the tag "${stray}"`];
  const { most_paid } = content.balance.market;
  if (pays > most_paid) yield [["shop", id, "pays"], `no shop may pay over ${most_paid}%`];
  if ((pays > 0 || buys.length > 0) && pays * (till[0] + till[1]) === 0) {
    yield [["shop", id], "needs both pays and a till, if it is to buy"];
  }
}

const worthOf = ({ item, make }: Content, kind: string, made = item[kind].makes[0]): number =>
  Math.ceil(item[kind].price * (make[made]?.price ?? 100) / 100);

function faultOfWare(content: Content, { wares }: Def<"shop">, ware: Ware): string | undefined {
  const def = content.item[ware.item];
  if (def.fixed) return "is fixed, and cannot be carried";
  if (ware.make && !def.makes.slice(1).includes(ware.make)) {
    return `"${ware.make}" is not one of its other makes`;
  }
  if (wares.find(({ item }) => item === ware.item) !== ware) return "is listed twice";
  const worth = Math.max(1, worthOf(content, ware.item, ware.make));
  if ((ware.price ?? worthOf(content, ware.item, ware.make)) < worth) {
    return `needs a price of at least ${worth}`;
  }
  const isFuel = def.fuel || effectsOfItem(def).some((effect) => effect.op === "refuel" && effect.amount > 0);
  if (ware.daily && isFuel) return "is fuel, which comes by reaching new depths and may not be daily";
}

/** What it hands over, less what it takes, must not come to more than its price. */
function faultOfService(content: Content, service: Def<"service">): string | undefined {
  const { id, price, effects, dealings, limit } = service;
  if (!Object.values(content.shop).some(({ services }) => services.includes(id))) return "no shop offers it";
  if (effects.length + dealings.length === 0) return "does nothing";
  const gains = [...effects, ...dealings].map((part): number => {
    if (part.op === "copper" || part.op === "debt") return part.op === "copper" ? part.amount : -part.amount;
    if (part.op === "give" || part.op === "shed") return worthOf(content, part.item);
    if (part.op === "become") return content.item[part.into]?.price ?? 0;
    return part.op === "afflict" ? content.condition[part.condition].worth : 0;
  });
  const gain = gains.reduce((sum, one) => sum + one, 0);
  if (gain > price) return `hands over ${gain} copper's worth for ${price}`;
  const endless = [...effects, ...dealings].find(({ op }) => NEED_A_LIMIT.includes(op));
  if (endless && !limit) return `needs a limit, or its "${endless.op}" could be had over and over`;
}

const NEED_A_LIMIT = [
  "give",
  "shed",
  "refuel",
  "recharge",
  "ask",
  "debt",
  "standing",
  "favour",
  "rumour",
  "clock",
];

/** The least that each kind can be had for, by buying, combining and using up, is held against the best bid. */
function* profits(content: Content): Problems {
  const cost = new Map<string, number>();
  let hasFallen = true;
  const lower = (kind: string, copper: number): void => {
    if (copper >= (cost.get(kind) ?? Infinity)) return;
    cost.set(kind, copper);
    hasFallen = true;
  };
  const bid = (kind: string): number =>
    Math.floor(worthOf(content, kind) * content.balance.market.most_paid / 100);
  for (const { item, make, price } of Object.values(content.shop).flatMap(({ wares }) => wares)) {
    lower(item, price ?? worthOf(content, item, make));
  }
  while (hasFallen) {
    hasFallen = false;
    for (const { id, parts, keeps, product } of Object.values(content.recipe)) {
      if (!parts.every((part) => cost.has(part))) continue;
      const spent = parts.reduce((sum, part) => sum + cost.get(part)!, keeps ? -cost.get(keeps)! : 0);
      if (bid(product) > spent) {
        yield [
          ["recipe", id],
          `makes for ${spent} copper what sells for ${bid(product)}; raise the price of a part`,
        ];
      }
      lower(product, spent);
    }
    for (const [kind, copper] of cost) {
      const def = content.item[kind];
      const becomes = effectsOfItem(def).flatMap((effect) => effect.op === "become" ? effect.into : []);
      for (const left of [def.debris, def.holds?.empties_to, ...becomes]) {
        if (!left || !content.item[left]) continue;
        if (bid(left) > copper) {
          yield [["item", kind], `is had for ${copper} copper, and leaves what sells for ${bid(left)}`];
        }
        lower(left, copper);
      }
    }
  }
}
