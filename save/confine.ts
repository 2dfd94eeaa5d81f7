/** Where the data root is, and having the runtime refuse every write outside it. */
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { Fault } from "../core/mod.ts";
import { attempt } from "./faults.ts";

/** The game's folder in the platform's user data folder. It never depends on the working directory. */
export function homeDataRoot(env: Record<string, string | undefined>): string | undefined {
  const under = (base: string | undefined, ...rest: string[]): string | undefined =>
    base && isAbsolute(base) ? join(base, ...rest, "hexwork") : undefined;
  return Deno.build.os === "windows"
    ? under(env.LOCALAPPDATA)
    : Deno.build.os === "darwin"
    ? under(env.HOME, "Library", "Application Support")
    : under(env.XDG_DATA_HOME) ?? under(env.HOME, ".local", "share");
}

/** The same, for a command that cannot do without one. */
export function defaultDataRoot(env: Record<string, string | undefined>): string {
  const root = homeDataRoot(env);
  if (root) return root;
  throw new Fault(
    "usage",
    "no-data-dir",
    "there is no home folder to keep runs in; give --data-dir or set HEXWORK_DATA_DIR",
  );
}

/**
 * Gives up all writing but inside `path`; with null, all writing. It creates nothing, and it can be called
 * again with null. Returns the root's real path: grants compare text, so no other spelling will do.
 *
 * Deno can narrow `--allow-write=/` to a folder, but it can only keep or wholly revoke the grant of `-A` or
 * a bare `--allow-write`. Under those flags the store's own checks are the only fence.
 */
export function confineWrites(path: string): string;
export function confineWrites(path: string | null): string | null;
export function confineWrites(path: string | null): string | null {
  const root = path === null ? null : rootAt(path);
  // Nothing is ever stored on Windows, where "/" is only one drive.
  if (root === null || Deno.build.os === "windows") {
    Deno.permissions.revokeSync({ name: "write" });
  } else {
    Deno.permissions.requestSync({ name: "write", path: root });
    Deno.permissions.revokeSync({ name: "write", path: "/" });
  }
  return root;
}

function rootAt(path: string): string {
  if (path === "") throw badRoot("an empty path");
  // Checked as spelled too, since the runtime will not even resolve /dev/shm.
  return attempt("read", path, () => unshared(realPathOf(unshared(resolve(path)))));
}

function unshared(path: string): string {
  if (path === "/" || `${path}/`.startsWith("/dev/shm/")) throw badRoot(path);
  return path;
}

function badRoot(what: string): Fault {
  return new Fault(
    "usage",
    "bad-data-dir",
    `${what} cannot be the data root; give the game its own folder on a disk`,
  );
}

/** The real path that a folder has, or will have once it is made. */
function realPathOf(path: string): string {
  try {
    return Deno.realPathSync(path);
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound) || dirname(path) === path) throw error;
    return join(realPathOf(dirname(path)), basename(path));
  }
}
