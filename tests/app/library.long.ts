/** Mistakes that untyped callers make. The examples in docs/library.md are the tests of its use. */
import assert from "node:assert/strict";
import { Game, verifyDemo } from "../../mod.ts";

Deno.test("the library names what is wrong with an argument", async () => {
  const mistakes = [
    [() => Game.start("42"), /"42" is not a setup/],
    [() => Game.start({ sead: "42" }), /sead.* is not a setup: an object with any of seed/],
    [() => Game.start({ calling: "nope" }), /^the calling "nope" is not one of 1 /],
    [() => Game.start({ content: Promise.resolve() }), /await loadContent/],
    [() => verifyDemo("run.hexdemo"), /is not the bytes of a demo/],
  ];
  for (const [call, message] of mistakes) await assert.rejects(call, { code: "usage", message });
});

Deno.test("a game that has been quit plays no more", async () => {
  const game = await Game.start();
  game.command("quit");
  assert.throws(() => game.input("wait"), /has been quit/);
  assert.equal((await verifyDemo(game.demo())).view.tick, 0);
});
