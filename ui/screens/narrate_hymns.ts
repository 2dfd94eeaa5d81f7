/** The facts of the hymns, in sentences. */
import type { Fact, View } from "../../core/mod.ts";

export const HYMN_TELLERS = {
  copy({ topic, amount: isUnderstood }, { content, lore: had }) {
    if (topic === null) return "It is worn past reading.";
    const { name, lore } = content.hymn[topic];
    if (isUnderstood) return `It is ${name}. You knew the words, and now you have the tune.`;
    const means = had >= lore
      ? "You have the Lore to study it."
      : `It needs Lore ${lore}, or the translator.`;
    return `It is ${name}, in the old tongue. ${means}`;
  },
  translate: ({ topic }, { content }) =>
    `You have the words of ${content.hymn[topic!].name}, and can sing it.`,
  sing: ({ topic }, { content }) => `You sing: "${content.hymn[topic!].verse}"`,
} satisfies Partial<Record<Fact["kind"], (fact: Fact, view: View) => string>>;
