/** `deno task compile`: builds dist/hexwork, the bundle joined to Deno's base runtime. */
import { join } from "node:path";
import { bundleTo, deno, DIST, fail, replaceFile, runtimeFlags } from "./build.ts";

const NO_RUNTIME = `The standalone binary was not built: Deno could not download its base runtime (denort).
Run this task where Deno's download host can be reached, or use "deno task bundle" or "deno task install",
which need no such download and make the same game.`;

const ONLY_CHECKED = `DENORT_BIN is set, so this was only a check: the game packs, and nothing was kept.
A binary on a substitute runtime is not a working game. Unset DENORT_BIN to build one.`;

const scratch = Deno.makeTempDirSync({ prefix: "hexwork-compile-" });
addEventListener("unload", () => Deno.removeSync(scratch, { recursive: true }));

const name = Deno.build.os === "windows" ? "hexwork.exe" : "hexwork";
const [bundle, binary] = [join(scratch, "hexwork.js"), join(scratch, name)];
// From the bundle and without deno.json, or every package in the lock file would be packed, test tools too.
bundleTo(bundle);
const { success, errors } = deno("compile", "--no-config", ...runtimeFlags(), "--output", binary, bundle);
if (!success) fail(`${errors}\n\n${/denort/.test(errors) ? NO_RUNTIME : "The binary could not be built."}`);

if (Deno.env.get("DENORT_BIN")) console.log(ONLY_CHECKED);
else {
  replaceFile(join(DIST, name), (draft) => Deno.copyFileSync(binary, draft));
  console.log(`Built ${join(DIST, name)}.`);
}
