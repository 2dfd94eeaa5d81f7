/** The arena as a real process: with keys in a terminal of 80x24, and by a script on standard input. */
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { PROJECT, Sandbox, scriptOf } from "../executable.ts";
import { converse } from "../process/conversation.ts";
import { Pty } from "./pty.ts";

/** A copy of the built-in content as `mod`, and a way to edit its scenes. */
function modIn(box: Sandbox) {
  cpSync(join(PROJECT, "assets/data"), box.at("mod"), { recursive: true });
  const text = Deno.readTextFileSync(box.at("mod/arena.toml"));
  return {
    edit: (from: string, to: string) => box.write("mod/arena.toml", text.replace(from, to)),
    lineOf: (words: string) => text.slice(0, text.indexOf(words)).split("\n").length,
  };
}

Deno.test("the arena is played with keys in live time, and leaves nothing on disk", async () => {
  await using box = new Sandbox();
  const pty = new Pty(box, ["--arena", "--seed", "1"]);
  await pty.sees("throws a sack of flour");
  await pty.press("p");
  await pty.sees("ARENA LIVE");
  await pty.press("f");
  await pty.sees("Throw sack of flour");
  await pty.press("enter");
  await pty.sees("has the next scene");
  await pty.press("R");
  await pty.sees(/Cable-rat 6\/6.*asleep[^]*throws a sack of flour/);

  await pty.press("escape");
  await pty.sees("All scenes");
  await pty.press("b", ...Array(6).fill("down"), "enter");
  await pty.sees("A dais");
  await pty.press("X", "up");
  await pty.sees(/4 m ahead, 1 below: on flagstones/);
  await pty.press("P", "d", "enter");
  await pty.sees(/You died, and the scene is set again[^]*hits you for/);
  await pty.press("Q");
  assert.equal(await pty.ended(), 0);
  assert.deepEqual(box.contents(), {});
});

Deno.test("the title offers the arena, and gets the screen back with no run begun", async () => {
  await using box = new Sandbox();
  const pty = new Pty(box, ["--data-dir", "data"]);
  await pty.sees("Arena");
  const before = Object.keys(box.contents());
  await pty.press("up", "up", "up", "enter");
  await pty.sees("ARENA STEP");
  await pty.press("escape");
  await pty.sees("Leave the arena");
  await pty.press("up", "enter");
  await pty.sees("New delver");
  assert.doesNotMatch(pty.text, /Continue/);
  await pty.press("up", "up", "up", "enter");
  await pty.sees("ARENA STEP");
  await pty.press("Q");
  assert.equal(await pty.ended(), 0);
  assert.deepEqual(Object.keys(box.contents()), before);
});

Deno.test("an edited file is reloaded with no key pressed, and a bad one leaves the old content", async () => {
  await using box = new Sandbox();
  const mod = modIn(box);
  const pty = new Pty(box, ["--arena", "--content-root", "mod"]);
  await pty.sees("Three rats asleep");
  mod.edit("Three rats asleep", "Some rats dozing");
  await pty.sees(/Some rats dozing[^]*The content is reloaded/);

  mod.edit('"flour_sack"', '"flower_sack"');
  await pty.sees(
    new RegExp(`old content is kept[^]*^ arena.toml:${mod.lineOf('"flour_sack"')}: .*flower_sack`, "m"),
  );
  await pty.press("R");
  await pty.until(() => !pty.text.includes("old content"), "a fresh log");
  assert.match(pty.text, /Some rats dozing[^]*flower_sack/);

  mod.edit("Three rats asleep", "Rats abed");
  await pty.sees(/Rats abed[^]*throws a sack of flour/);
  await pty.press("Q");
  assert.equal(await pty.ended(), 0);
});

Deno.test("a script on standard input hears of each reload, and of a root that has gone", async () => {
  await using box = new Sandbox();
  const mod = modIn(box);
  const game = await converse(box, "--arena", "--content-root", "mod");
  const heard = async () => (await game.ask("input wait")).data.messages.join(" ");
  assert.doesNotMatch(await heard(), /kept|reloaded/);
  mod.edit("height = 5", "height = ");
  assert.match(await heard(), new RegExp(`kept.*mod/arena.toml:${mod.lineOf("height = 5")}:`));
  assert.doesNotMatch(await heard(), /kept|reloaded/);
  mod.edit("Three rats", "No rats");
  assert.match(await heard(), /No rats.*reloaded/);
  Deno.removeSync(box.at("mod"), { recursive: true });
  assert.match(await heard(), /kept.*not a folder/);
  await game.ask("quit");
  assert.deepEqual(await game.ended(), { code: 0, stderr: "" });
});

Deno.test("an arena script stores nothing, even with a data root in the environment", async () => {
  await using box = new Sandbox();
  const stdin = scriptOf(
    "input palette",
    "choose liquid",
    "choose water",
    "advance 700",
    "save",
    "expect tick = 1",
  );
  const { code, records, stderr } = await box.run(["--arena", "--headless-script", "-"], {
    stdin,
    env: { HEXWORK_DATA_DIR: box.at("data") },
  });
  assert.deepEqual([records[0].data.mode, records[0].data.storage], ["arena", "memory"]);
  assert.deepEqual([code, records.at(-2).code, box.contents()], [1, "not-stored", {}]);
  assert.match(stderr, /To repeat it: hexwork .* --arena\n$/);
});
