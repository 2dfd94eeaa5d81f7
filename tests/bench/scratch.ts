/** A folder for all that the benchmarks write, and the bundle that they launch. */
import { delimiter, dirname, join } from "node:path";
import { lazily } from "../../core/mod.ts";
import { type Disk, realDisk } from "../../save/disk.ts";
import { bundleTo } from "../../tools/build.ts";

const scratch = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "hexwork-bench-" }));
addEventListener("unload", () => Deno.removeSync(scratch, { recursive: true }));

export const newFolder = (): string => Deno.makeTempDirSync({ dir: scratch });

/** The programs' home. Their caches fill during a first launch, which is not counted. */
export const HOME = newFolder();

/** All of their environment. */
export const ENV = {
  HOME,
  PATH: [dirname(Deno.execPath()), "/usr/bin", "/bin"].join(delimiter),
  SHELL: "/bin/sh",
  LANG: "C.UTF-8",
  TERM: "xterm-256color",
  COLORTERM: "truecolor",
};

export const bundle = lazily(() => {
  const path = join(scratch, "hexwork.js");
  bundleTo(path);
  return path;
});

/** A sync takes what the device takes, so it is left out. */
export const unsyncedDisk: Disk = {
  ...realDisk,
  open: (path, options) => Object.assign(realDisk.open(path, options), { syncSync() {} }),
};
