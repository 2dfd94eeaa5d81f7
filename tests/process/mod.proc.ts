/** A mod as a player makes one: a copy of the data, a file added, and no code. */
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { PROJECT, Sandbox, scriptOf } from "../executable.ts";

const MOD = `
[creature.tin_hound]
name = "tin hound"
about = "It runs on its rivets."
letter = "h"
art = "rat"
hp = 9
height = 1
step_ticks = 4
sight = 10
habits = [{ do = "hunt" }]
tags = ["metal", "tinned"]
attacks = [{ name = "snap", damage = 1, wind_up = 6, ticks = 6 }]
tell = [{ sense = "smell", text = "solder", range = 7 }]
remains = "tin_cup"
uses = ["openers_open_tin", "metal_rings_on_metal"]

[epitaph.tin_hound]
lines = ["Was not a postman.", "Had no opener."]

[item.tin_opener]
name = "tin opener"
about = "A cook's."
letter = ")"
art = "billhook"
tags = ["opener"]
heft = 1
blow = { damage = 3, ticks = 4 }
uses = ["weapons_strike", "openers_open_tin"]

[law.openers_open_tin]
text = "A tin opener opens whatever is made of tin."
tell = "{it} {come|comes} open."
[law.openers_open_tin.reaction]
when = "strikes"
subject = ["opener"]
meets = ["tinned"]
effects = [{ op = "hurt", amount = 9 }]

[epitaph.openers_open_tin]
lines = ["Was opened.", "Was tinned, and then was not."]

[calling.scullion]
number = 7
name = "Scullion"
about = "Comes from the kitchens."
kit = ["lantern", "tin_opener"]
`;

Deno.test("a mod that adds a creature, an item and a law needs TOML only", async () => {
  await using box = new Sandbox();
  cpSync(join(PROJECT, "assets/data"), box.at("mod"), { recursive: true });
  box.write("mod/tin.toml", MOD);
  const cellars = "mod/floors/01_granary_cellars/floor.toml";
  const floor = Deno.readTextFileSync(box.at(cellars));
  box.write(cellars, floor.replace(/^creatures = \[/m, `$&{ kind = "tin_hound", group = [2, 2] },`));

  const { stdout } = await box.succeed(["--headless-script", "-", "--calling", "scullion"], {
    env: { HEXWORK_CONTENT_ROOT: "mod" },
    stdin: scriptOf("pilot depth 1", "pilot explore", "expect law.openers_open_tin = true"),
  });
  assert.match(stdout, /A tin opener opens whatever is made of tin\./);
});

Deno.test("explore keeps off the manual's broken glass, and a run that is loaded without the mod says so", async () => {
  await using box = new Sandbox();
  cpSync(join(PROJECT, "assets/data"), box.at("mod"), { recursive: true });
  const manual = Deno.readTextFileSync(join(PROJECT, "docs/modding.md"));
  box.write("mod/glass.toml", /\[material\.glass\][^`]*/.exec(manual)![0]);
  const rooms = "mod/floors/01_granary_cellars/floor.toml";
  box.write(
    rooms,
    Deno.readTextFileSync(box.at(rooms)).replace("[room.millstone_room]\n", `$&ground = "glass"\n`),
  );
  const play = (flags: string[], ...lines: string[]) =>
    box.run(["--headless-script", "-", ...flags], { stdin: scriptOf(...lines) });
  for (const seed of ["1", "3"]) {
    const { code, stdout } = await play(
      ["--content-root", "mod", "--seed", seed],
      "travel down",
      "pilot explore",
    );
    assert.equal(code, 0, stdout);
    assert.doesNotMatch(stdout, /The glass cuts you/);
  }

  await play(["--content-root", "mod", "--data-dir", "data"]);
  const [loaded, fresh] = [await play(["--data-dir", "data", "--load", "1"]), await play([])];
  assert.match(loaded.stderr, /with another --content-root/);
  assert.equal(loaded.records[0].data.content_hash, fresh.records[0].data.content_hash);
});

Deno.test("--check-content counts the built-in content", async () => {
  await using box = new Sandbox();
  const [{ data: { counts } }, ...more] = (await box.succeed(["--check-content"])).records;
  assert.deepEqual(more, []);
  assert.partialDeepStrictEqual(counts, { floors: 12, gods: 6, bargains: 18, hymns: 36 });
  const others =
    "laws materials liquids gases creatures items anchor_rooms recipes contracts townsfolk epitaphs";
  for (const name of others.split(" ")) assert.ok(counts[name] > 0, name);
});
