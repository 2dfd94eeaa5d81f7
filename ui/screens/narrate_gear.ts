/** The facts of gear and growth, in sentences. */
import type { Fact } from "../../core/mod.ts";
import { tellRecipe } from "./items.ts";
import { type Teller, thing, untold } from "./teller.ts";
import { a, itemName } from "./words.ts";
import { tellPerk } from "./workings.ts";

export const GEAR_TELLERS = {
  don: (fact, view) => `You put on ${thing(fact, view)}.`,
  doff: (fact, view) =>
    `You ${view.content.item[fact.thing!].slot ? "take off" : "put away"} ${thing(fact, view)}.`,
  shutter: (fact, view) => `You ${fact.topic} the shutter of ${thing(fact, view)}.`,
  appraise(fact, view) {
    const { condition } = view.content;
    const marks = view.pack.filter(({ kind, appraised }) => kind === fact.thing && appraised)
      .flatMap(({ conditions }) => conditions.map(({ id }) => condition[id])).filter(({ seems }) => seems);
    return marks.length > 0
      ? `${thing(fact, view)} is ${marks.at(-1)!.name}.`
      : `It is ${a(itemName(view, fact.thing!))}.`;
  },
  frayed: (fact, view) => `${thing(fact, view)} is failing.`,
  broke: (fact, view) => `${thing(fact, view)} is worn to pieces.`,
  trick: ({ topic }, view) => view.content.trick[topic!].told,
  combine: (fact, view) => `You put ${thing(fact, view)} to the ${itemName(view, fact.topic!)}.`,
  misfit: () => "Nothing comes of it.",
  make: ({ topic }, view) => `You have made ${a(itemName(view, topic!))}.`,
  recipe: ({ topic }, view) => `Recipe: ${tellRecipe(view, topic!)}.`,
  tried: (fact, view) =>
    fact.topic === "known"
      ? `Now you know it: ${a(itemName(view, fact.thing!))}.`
      : `One more ${itemName(view, fact.thing!)}, and you will know it.`,
  practised({ topic, amount }, { content }) {
    const { name, ranks } = content.skill[topic!];
    const rank = ranks.find(({ at }) => at <= amount && at > amount - content.balance.practice.pips);
    return `Your ${name} skill rises to ${amount}.${
      rank ? ` You gain ${tellPerk(content, rank.lends, false)}.` : ""
    }`;
  },
  upgrade: ({ topic }, { content }) => `For good: ${tellPerk(content, content.boon[topic!].lends!, false)}.`,
  recharge: untold,
  fray: untold,
  chart: untold,
  lull: untold,
  spare: untold,
} satisfies Partial<Record<Fact["kind"], Teller>>;
