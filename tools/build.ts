/** What the build tasks share: the bundle, the flags it runs with, and failing in one sentence. */
import { dirname, join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { CONTENT_FILES } from "../assets/mod.ts";
import { contentFromJson, loadTrusted } from "../core/mod.ts";

export const CHECKOUT: string = dirname(import.meta.dirname!);
export const DIST: string = join(CHECKOUT, "dist");

const ENTRY = join(CHECKOUT, "main.ts");

export function fail(message: string): never {
  console.error(message);
  Deno.exit(1);
}

/** Runs the Deno that runs this task, which need not be on the PATH. */
export function deno(...args: string[]): { success: boolean; errors: string } {
  const { success, stderr } = new Deno.Command(Deno.execPath(), { args, cwd: CHECKOUT }).outputSync();
  return { success, errors: new TextDecoder().decode(stderr).trim() };
}

/** The game's permissions and how its heap grows. The first line of main.ts is their one source. */
export function runtimeFlags(): string[] {
  const [shebang] = Deno.readTextFileSync(ENTRY).split("\n");
  return shebang.trim().split(" ").filter((flag) => /^--(allow-|no-prompt$|v8-flags=)/.test(flag));
}

/** Makes a file beside its place and then moves it there, so that nobody ever runs half of one. */
export function replaceFile(path: string, make: (draft: string) => void): void {
  Deno.mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${Deno.pid}.tmp`;
  make(draft);
  Deno.renameSync(draft, path);
}

const content = await loadTrusted(CONTENT_FILES);

/** The bundle's code with the content in it ready loaded, which spares every launch the reading of it. */
function withContent(code: string): string {
  const [json, blank] = [JSON.stringify(content), "var CONTENT_JSON = null;"];
  if (!isDeepStrictEqual(contentFromJson(json), content)) {
    fail("The content has a value that JSON cannot hold.");
  }
  if (!code.includes(blank)) fail("The bundle has no place for the content.");
  return code.replace(blank, () => `var CONTENT_JSON = ${JSON.stringify(json)};`);
}

/**
 * The bundle's code with each of Node's modules that is imported whole left unloaded until it is used.
 * Commander imports several to run subcommands, which the game has none of, and they cost a launch 20 ms.
 */
const withLateModules = (code: string): string =>
  code.replace(
    /^import (\w+) from ("node:\w+");$/gm,
    "var $1 = new Proxy({}, { get: (_, name) => globalThis.process.getBuiltinModule($2)[name] });",
  );

/** Writes the whole game, assets inside, as one executable file. */
export function bundleTo(path: string): void {
  replaceFile(resolve(path), (draft) => {
    const { success, errors } = deno("bundle", "--quiet", "--output", draft, ENTRY);
    if (!success) fail(`${errors}\nThe bundle could not be built.`);
    // Installed, the file has no extension, and Deno would take it for TypeScript.
    const code = Deno.readTextFileSync(draft).replace("deno run", "deno run --ext=js");
    Deno.writeTextFileSync(draft, withContent(withLateModules(code)), { mode: 0o755 });
  });
}
