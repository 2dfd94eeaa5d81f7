/** Combining two things. A forecast knows only the recipes that the delver does. */
import type { CodedLaw } from "../../content/laws.ts";
import type { Content } from "../../content/schema.ts";
import { isUnknown } from "../../world/gear.ts";
import type { Actor, Item } from "../../world/state.ts";
import type { Situation } from "../../world/world.ts";
import type { Verdict } from "../action.ts";
import { bind, type Deed } from "../deed.ts";
import { refusalToPart } from "./handling.ts";

const isPair = (pair: readonly string[], a: string, b: string): boolean =>
  pair[0] === a && pair[1] === b || pair[0] === b && pair[1] === a;

/** Whether a kind goes into any recipe. Anyone can tell that much by handling it. */
export const isPart = ({ recipe }: Content, kind: string): boolean =>
  Object.values(recipe).some(({ parts }) => parts.includes(kind));

/** A try that fails costs time and quiet, and is remembered, so that nobody need keep a list. */
export function judgeCombine(situation: Situation, actor: Actor, item: Item, other: Item): Verdict {
  const { content, state: { knowledge } } = situation;
  const both = [item, other];
  if (both.some(({ cell }) => cell !== null)) return "not-carried";
  if (item === other || both.some(({ kind }) => !isPart(content, kind) || isUnknown(situation, kind))) {
    return "no-use";
  }
  const recipe = situation.recipes.find(({ parts }) => isPair(parts, item.kind, other.kind));
  const isHopeless = knowledge.misfits.some((pair) => isPair(pair, item.kind, other.kind)) ||
    situation.bodies[actor.kind].tags.includes("handy");
  if (!recipe && isHopeless) return "no-use";
  const refusal = both.map((part) => part.kind === recipe?.keeps ? undefined : refusalToPart(situation, part))
    .find(Boolean);
  if (refusal) return refusal;
  const law: CodedLaw = "things_combine";
  const parties = { cell: actor.cell, by: actor };
  const ticks = content.balance.combine_ticks;
  const deeds: Deed[] = [{ effect: { op: "combine", topic: other.kind }, ...parties, item, law }];
  if (!recipe) {
    const clatter = { op: "noise", amount: content.balance.blow_noise, sound: "a clatter" } as const;
    return {
      ticks,
      deeds: [...deeds, ...bind([{ op: "misfit", topic: other.kind }, clatter], { ...parties, item })],
    };
  }
  const kept = both.find(({ kind }) => kind === recipe.keeps);
  deeds.push(
    ...both.flatMap((part) =>
      bind(part === kept ? [] : [{ op: "consume" }], { ...parties, item: part, law })
    ),
    { effect: { op: "make", topic: recipe.product }, ...parties },
    ...bind(knowledge.recipes.includes(recipe.id) ? [] : [{ op: "recipe", topic: recipe.id }], parties),
  );
  return { ticks, deeds };
}
