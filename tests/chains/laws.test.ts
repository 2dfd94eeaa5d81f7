/** Plays every story and trial, once. A law or a use that is added to the content without one fails here. */
import assert from "node:assert/strict";
import { bestiaryOf } from "../../core/content/checks/bestiary.ts";
import { CONTENT } from "./scene.ts";
import { STOCK } from "./stock.ts";
import { creatureStock } from "./stock_creatures.ts";
import { STORIES } from "./stories/mod.ts";
import { testUses } from "./uses.ts";
import { ZOO } from "./zoo.ts";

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

testUses(Object.values(CONTENT.item).filter(({ fixed }) => !fixed), STOCK);
testUses(bestiaryOf(CONTENT), creatureStock(CONTENT));

Deno.test("each stock trial proves its law of a creature that has the habit", () => {
  const examples: Record<string, string> = {
    ...{ hoards_spill: "gleaner", the_dead_bleed: "stoker", ambushers_spring: "zoo_trapdoor" },
    ...{
      calls_bring_others: "zoo_crier",
      packs_wait_for_numbers: "zoo_wolf",
      skirmishers_give_ground: "stoker",
    },
    ...{ the_thin_squeeze_through: "zoo_slink", the_blind_strike_at_sounds: "smut_spider" },
    ...{ patrols_keep_their_beat: "stoker", creatures_seek: "meal_moth", hunters_take_prey: "mill_cat" },
    ...{ fear_routs: "cable_rat", servants_follow: "zoo_page", food_distracts: "cable_rat" },
  };
  for (const [law, stock] of Object.entries(creatureStock(ZOO))) {
    assert.ok(stock(examples[law], law).play().proves(examples[law], law), law);
  }
});
