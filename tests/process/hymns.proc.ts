/** A hymn is found, translated, sung and handed down, by ordinary inputs in real processes. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { PROJECT, Sandbox, scriptOf } from "../executable.ts";
import { seedWith } from "./seeds.ts";

const FIRST_HYMN = Deno.readTextFileSync(join(PROJECT, "tests/scripts/first_hymn.hex"));
const PLAY = [...seedWith("wellspring"), "--headless-script", "-"];
const STORED = [...PLAY, "--data-dir", "data"];

Deno.test("a hymn is copied, translated for a fee and sung, and the heir sings it with no Lore and no copper", async () => {
  await using box = new Sandbox();
  const end = await box.endOf(STORED, { stdin: `${FIRST_HYMN}pilot reckless\n` });
  assert.equal(end.outcome, "died");
  await box.succeed(STORED, {
    stdin: scriptOf(
      ...["expect hymn.wellspring = inherited", "expect copper = 0", "expect skill.lore = 0"],
      ...["travel inscription", "input confirm", "expect hymn.wellspring = learnt"],
      ...["act sing wellspring north", "expect law.springs_can_be_sung = 1"],
    ),
  });
});

Deno.test("a Cantor translates the town's hymn by Lore, and strains to sing a second", async () => {
  await using box = new Sandbox();
  await box.succeed([...PLAY, "--calling", "cantor"], {
    stdin: scriptOf(
      ...["travel inscription", "input confirm", "input hymns", "choose wellspring"],
      ...["expect hymn.wellspring = learnt", "act sing wellspring north", "expect hp = 10"],
      ...["act sing great_bell north", "expect hp = 8"],
    ),
  });
});
