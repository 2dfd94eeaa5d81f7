/**
 * All that is kept on disk: runs, as snapshots and an append-only history; the vault; demos; the black box.
 *
 * `confineWrites` fences the process in, `DataRoot` takes the lock, and a `RunStore` keeps one run.
 * `listRuns` and `exportDemo` only read. Every failure is a `Fault`. The formats are in docs/saves.md.
 *
 * @module
 */
export { beginReplay } from "./anchors.ts";
export type { BlackBox } from "./blackbox.ts";
export type { Step } from "./burial.ts";
export { confineWrites, defaultDataRoot, homeDataRoot } from "./confine.ts";
export { decodeDemo, type DemoFile, encodeDemo } from "./demo.ts";
export { readLimited } from "./disk.ts";
export { overWorkLimit } from "./faults.ts";
export { FORMAT_VERSIONS, RELEASE } from "./formats.ts";
export { parseRunId } from "./ids.ts";
export { LIMITS } from "./limits.ts";
export { DataRoot } from "./root.ts";
export { exportDemo, type ListedRun, listRuns, type RunSummary } from "./runs.ts";
export { PlayerFiles, textFile } from "./text_files.ts";
export type { Keeping, RunStore } from "./store.ts";
