/** `deno task install`: puts the bundle in Deno's bin folder. Unlike `deno install`, it outlives the checkout. */
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, join, resolve } from "node:path";
import { bundleTo, fail } from "./build.ts";

const { DENO_INSTALL_ROOT, INIT_CWD = ".", PATH = "" } = Deno.env.toObject();

if (Deno.build.os === "windows") fail("Windows cannot run a file by its first line. Install under WSL.");

const root = resolve(INIT_CWD, DENO_INSTALL_ROOT || join(homedir(), ".deno"));
// Deno itself reads a root that ends in "bin" as the bin folder.
const bin = basename(root) === "bin" ? root : join(root, "bin");
const path = join(bin, "hexwork");
try {
  bundleTo(path);
} catch (error) {
  fail(`Cannot install in ${bin}: ${(error as Error).message}\nSet DENO_INSTALL_ROOT to a folder of yours.`);
}
console.log(`Installed ${path}.`);

// npx lends its own folders to the PATH only for as long as the task runs.
const folders = PATH.split(delimiter).filter((folder) => folder && !folder.includes("node_modules"));
if (!folders.some((folder) => resolve(folder) === bin)) console.log(`Add ${bin} to your PATH.`);
if (!folders.some((folder) => existsSync(join(folder, "deno")))) {
  console.log(`It needs deno on your PATH: npm install --global deno@${Deno.version.deno}`);
}
