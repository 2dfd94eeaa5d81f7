/** The facts of the hymns, in sentences. */
import type { Fact, View } from "../../core/mod.ts";

export const HYMN_TELLERS = {
  copy({ topic, amount: isUnderstood }, { content }) {
    if (topic === null) return "It is worn past reading.";
    const { name, lore } = content.hymn[topic];
    return isUnderstood
      ? `It is ${name}. You knew the words, and now you have the tune.`
      : `It is ${name}, in the old tongue. Lore ${lore} would read it, or the translator.`;
  },
  translate: ({ topic }, { content }) =>
    `You have the words of ${content.hymn[topic!].name}, and can sing it.`,
  sing: ({ topic }, { content }) => `You sing: "${content.hymn[topic!].verse}"`,
} satisfies Partial<Record<Fact["kind"], (fact: Fact, view: View) => string>>;
