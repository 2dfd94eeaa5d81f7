/**
 * All that is kept on disk: runs, as snapshots and an append-only history, and demos.
 *
 * `confineWrites` fences the process in, `DataRoot` takes the lock, and a `RunStore` keeps one run.
 * `listRuns` and `exportDemo` only read. Every failure is a `Fault`. The formats are in docs/saves.md.
 *
 * @module
 */
export { confineWrites, defaultDataRoot } from "./confine.ts";
export { decodeDemo, encodeDemo } from "./demo.ts";
export { readLimited } from "./disk.ts";
export { FORMAT_VERSIONS, LIMITS } from "./limits.ts";
export { DataRoot } from "./root.ts";
export {
  type DamagedRun,
  exportDemo,
  type ListedRun,
  listRuns,
  parseRunId,
  type RunSummary,
} from "./runs.ts";
export type { RunStore } from "./store.ts";
