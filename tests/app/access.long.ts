/** The game for those who have only part of it: its words, or a few of its keys. */
import assert from "node:assert/strict";
import { startRun } from "../playthrough.ts";
import { scene } from "../chains/scene.ts";
import narration from "./narration.txt" with { type: "text" };
import { doFirstContract, Listener, Looker } from "./newcomers.ts";

const WAYS = {
  "from the screen reader's sentences alone": Listener,
  "with only arrows, Enter and Escape, from the screen alone": Looker,
};

for (const [way, Newcomer] of Object.entries(WAYS)) {
  Deno.test(`the first contract is done ${way}`, () => {
    const run = startRun();
    doFirstContract(new Newcomer(run));
    assert.deepEqual(run.view.ledger.standing, { millers: 5 });
  });
}

Deno.test("a newcomer whose lantern runs low with the rats dead is led to be paid, and not to the keeper", () => {
  const player = new Listener(startRun({ seed: "1" }));
  doFirstContract(player);
  const heard = player.transcript.flatMap(({ lines }) => lines).join("\n");
  assert.match(heard, /The lantern is low\..*Then go and be paid/);
  assert.doesNotMatch(heard, /Walk it yourself/);
});

Deno.test("the narration of a fight, the menus and a death is as recorded", () => {
  const cellar = scene(
    `
    #.r.#
    #...#
    !.@.+
    #.%.#`,
    { hp: 5 },
  );
  const listener = new Listener(cellar.run);
  const keys = "l / right left down g i 2 escape f9 enter . . . 2 enter";
  for (const key of keys.split(" ")) listener.press(key);
  const heard = listener.transcript.flatMap(({ key, lines }) => [`> ${key}`.trim(), ...lines])
    .filter((line) => !line.startsWith("Law: "));
  assert.deepEqual(heard, narration.trimEnd().split("\n"));
});
