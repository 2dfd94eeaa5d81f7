/** Plays every story and trial. A law added to the content without one fails here. */
import assert from "node:assert/strict";
import { CONTENT } from "./scene.ts";
import { STORIES } from "./stories/mod.ts";

const LAWS = Object.keys(CONTENT.law);

for (const story of STORIES) Deno.test(story.title, () => void story.play());

Deno.test("every law is in a story or a trial", () => {
  assert.deepEqual(LAWS.filter((law) => !STORIES.some(({ laws }) => laws.includes(law))), []);
});

Deno.test("no law is silent: in some story the journal gains it, and never twice", () => {
  const journals = STORIES.map((story) => story.play().journal);
  assert.ok(journals.every((journal) => new Set(journal).size === journal.length));
  assert.deepEqual(LAWS.filter((law) => !journals.some((journal) => journal.includes(law))), []);
});
