/** A folder for all that the benchmarks write, and the bundle that they launch. */
import { join } from "node:path";
import { bundleTo } from "../../tools/build.ts";

const scratch = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "hexwork-bench-" }));
addEventListener("unload", () => Deno.removeSync(scratch, { recursive: true }));

export const newFolder = (): string => Deno.makeTempDirSync({ dir: scratch });

/** The programs' home. Their caches fill during a first launch, which is not counted. */
export const HOME = newFolder();

export const BUNDLE = join(scratch, "hexwork.js");
bundleTo(BUNDLE);
