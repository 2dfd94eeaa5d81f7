/**
 * HEXWORK as a library: start a run, send it inputs, read the View, verify a demo. It needs no permissions.
 * docs/library.md has more.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { Game, verifyDemo } from "hexwork";
 *
 * const game = await Game.start({ seed: "7", name: "Ada" });
 * game.input("lantern");
 * assert.ok(game.view.lantern?.lit);
 * game.command("travel down");
 * assert.equal(game.view.depth, 1);
 *
 * const { hash, view } = await verifyDemo(game.demo());
 * assert.deepEqual([hash, view.identity.name], [game.hash(), "Ada"]);
 * ```
 *
 * @module
 */
export { CONTENT_FILES } from "./assets/mod.ts";
export { type Action, type Content, Fault, loadContent, type View } from "./core/mod.ts";
export type { Input } from "./ui/input/inputs.ts";
export { type Answer, Game, type Setup, type Verdict, verifyDemo } from "./ui/library.ts";
