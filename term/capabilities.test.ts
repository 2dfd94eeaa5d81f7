import assert from "node:assert/strict";
import { type ColourDepth, colourDepth, type Environment } from "./capabilities.ts";

const CASES: [Environment, ColourDepth][] = [
  [{ TERM: "xterm-256color", COLORTERM: "truecolor" }, "true"],
  [{ TERM: "xterm-kitty" }, "true"],
  [{ TERM: "xterm-256color", TERM_PROGRAM: "WezTerm" }, "true"],
  [{ TERM: "screen-256color", TERM_PROGRAM: "tmux", COLORTERM: "24bit" }, "true"],
  [{ TERM: "screen-256color", COLORTERM: "truecolor" }, "256"],
  [{ TERM: "xterm", TERM_PROGRAM: "Apple_Terminal" }, "256"],
  [{ TERM: "tmux-256color", NO_COLOR: "" }, "256"],
  [{ TERM: "linux" }, "16"],
  [{}, "16"],
  [{ TERM: "vt100" }, "none"],
  [{ TERM: "dumb" }, "none"],
  [{ TERM: "xterm-kitty", COLORTERM: "truecolor", NO_COLOR: "1" }, "none"],
];

Deno.test("the colour depth follows the environment", () => {
  for (const [env, depth] of CASES) assert.equal(colourDepth(env), depth, JSON.stringify(env));
});
