import assert from "node:assert/strict";
import { join } from "node:path";
import { PROJECT, Sandbox } from "../executable.ts";

Deno.test("a theft is fined, and moves the chandler's price only once he has heard of it", async () => {
  await using box = new Sandbox();
  const { records, stdout } = await box.succeed([
    "--headless-script",
    join(PROJECT, "tests/scripts/theft.hex"),
  ]);
  const [before, unheard, charge, heard] = records.filter(({ data }) => data.kind === "menu").map((
    { data },
  ) => data);
  const lantern = ({ entries }: typeof before) =>
    Number(entries.find(({ id }: { id: string }) => id === "buy_lantern").label.match(/(\d+) copper/)[1]);
  assert.equal(lantern(unheard), lantern(before));
  assert.ok(lantern(heard) > lantern(before), `${lantern(heard)} against ${lantern(before)}`);
  assert.match(heard.text.join(" "), /Heard from .* that you stole the loaf from Sib Arkle/);
  assert.match(charge.text.join(" "), /Theft: .* The fine is 10 copper/);
  assert.match(stdout, /You pay 10 copper\..*seizes the loaf/);
});
