/** Plays every story. A law added to the content without one fails here. */
import assert from "node:assert/strict";
import { CONTENT } from "./scene.ts";
import { AIR } from "./stories/air.ts";
import { BODIES } from "./stories/bodies.ts";
import { CURRENT } from "./stories/current.ts";
import { FIRE } from "./stories/fire.ts";
import { HEAT } from "./stories/heat.ts";
import { HUNT } from "./stories/hunt.ts";
import { LIQUIDS } from "./stories/liquids.ts";
import { WORKS } from "./stories/works.ts";

const STORIES = [...HUNT, ...BODIES, ...LIQUIDS, ...AIR, ...FIRE, ...HEAT, ...CURRENT, ...WORKS];
const LAWS = Object.keys(CONTENT.law);

for (const story of STORIES) Deno.test(story.title, () => void story.play());

Deno.test("every law is in a story of two or more", () => {
  assert.deepEqual(STORIES.filter(({ laws }) => new Set(laws).size < 2), []);
  assert.deepEqual(LAWS.filter((law) => !STORIES.some(({ laws }) => laws.includes(law))), []);
});

Deno.test("no law is silent: in some story the journal gains it, and never twice", () => {
  const journals = STORIES.map((story) => story.play());
  assert.ok(journals.every((journal) => new Set(journal).size === journal.length));
  assert.deepEqual(LAWS.filter((law) => !journals.some((journal) => journal.includes(law))), []);
});
