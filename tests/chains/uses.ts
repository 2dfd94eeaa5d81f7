/** The two-uses law is executed, not counted: each declared use is staged, and its law is seen to act. */
import assert from "node:assert/strict";
import { STORIES } from "./stories/mod.ts";
import type { Story } from "./story.ts";

interface Entry {
  id: string;
  uses: readonly string[];
}

/** For a law that many entries share, a trial that stages whichever entry it is given. */
export type Stock = Record<string, (id: string, law: string) => Story>;

/** A stock trial does not suit every entry. Its failure is told only if no written story takes its place. */
function passes(stock: Story, proves: (story: Story) => boolean): boolean {
  try {
    return proves(stock);
  } catch (error) {
    if (STORIES.some(proves)) return true;
    throw error;
  }
}

/** A use is proved by the stock trial of its law, or by a written story or trial that has the law in its chain. */
export function testUses(entries: readonly Entry[], stock: Stock = {}): void {
  for (const { id, uses } of entries) {
    Deno.test(`each use of the ${id} is real`, () => {
      for (const law of uses) {
        const proves = (story: Story): boolean => story.laws.includes(law) && story.play().proves(id, law);
        assert.ok(
          law in stock && passes(stock[law](id, law), proves) || STORIES.some(proves),
          `in no story or trial of ${law} does it act on the ${id}, or because of it`,
        );
      }
    });
  }
}
