/** What is said and thought of the delver, in words. */
import { type Reason, reasonsOf, regardOf, type Tale, type View, wordsOf } from "../../core/mod.ts";
import { itemName, signed, who } from "./words.ts";

/** Such as "you stole a loaf from Sib". */
export function wordsOfTale(
  view: View,
  { rumour, thing, victim }: Pick<Tale, "rumour" | "thing" | "victim">,
): string {
  return wordsOf(view, { rumour, victim }).replace(
    "{thing}",
    thing ? `the ${itemName(view, thing)}` : "something",
  );
}

function wordsOfReason(view: View, person: string, reason: Reason): string {
  const amount = signed(reason.amount);
  if ("faction" in reason) {
    return `${amount} Your standing with ${view.content.faction[reason.faction].name}.`;
  }
  const { from } = reason.tale.known.find((one) => one.person === person)!;
  const source = from ? `Heard from ${who(view, from)}` : "Knows at first hand";
  return `${amount} ${source} that ${wordsOfTale(view, reason.tale)}.`;
}

const FEELINGS: [from: number, words: string][] = [
  [40, "thinks the world of you"],
  [15, "likes you"],
  [1, "thinks well of you"],
  [0, "has no opinion of you"],
  [-14, "has doubts about you"],
  [-39, "distrusts you"],
  [-100, "loathes you"],
];

/** What a person thinks of the delver, and then a line for each reason. */
export function wordsOfRegard(view: View, person: string): string[] {
  const regard = regardOf(view, person);
  const [, feeling] = FEELINGS.find(([from]) => regard >= from)!;
  return [
    `${who(view, person)} ${feeling}${regard ? ` (${signed(regard)})` : ""}.`,
    ...reasonsOf(view, person).map((reason) => `  ${wordsOfReason(view, person, reason)}`),
  ];
}
