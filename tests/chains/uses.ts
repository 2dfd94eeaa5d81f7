/** The two-uses law is executed, not counted: each declared use is staged, and its law is seen to act. */
import assert from "node:assert/strict";
import { STORIES } from "./stories/mod.ts";
import type { Story } from "./story.ts";

interface Entry {
  id: string;
  uses: readonly { text: string; law: string }[];
}

/** For a law that many entries share, a trial that stages whichever entry it is given. */
export type Stock = Record<string, (id: string) => Story>;

/** A use is proved by a written story or trial that has its law in its chain, or else by the stock trial. */
export function testUses(entries: readonly Entry[], stock: Stock = {}): void {
  for (const { id, uses } of entries) {
    Deno.test(`each use of the ${id} is real`, () => {
      for (const { text, law } of uses) {
        const proves = (story: Story): boolean => story.laws.includes(law) && story.play().proves(id, law);
        assert.ok(
          STORIES.some(proves) || law in stock && proves(stock[law](id)),
          `"${text}": in no story or trial of ${law} does it act on the ${id}, or because of it`,
        );
      }
    });
  }
}
