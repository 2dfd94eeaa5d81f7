const KIB = 1024;
const MIB = 1024 * KIB;

/** What no honest run reaches. Past any of these, a `Fault` of class "limit" is thrown and nothing is lost. */
export const LIMITS = {
  scriptBytes: 8 * MIB,
  /** Ticks in one script, replay or recovery, unless `--work-limit` raises it. */
  workTicks: 5_000_000,
  /** Events in one run. */
  events: 4_000_000,
  /** A save or a demo, as it is on disk. */
  packedBytes: 64 * MIB,
  /** A demo's events, once inflated. */
  unpackedBytes: 256 * MIB,
  historyBytes: 512 * MIB,
  /** All of a file that comes before its body. */
  headerBytes: 4 * KIB,
  /** The entries of all the lists and maps in one CBOR value. */
  entries: 4_000_000,
} as const;

/** The version that this release writes of each format. A file with a higher one is refused by name. */
export const FORMAT_VERSIONS = { save: 1, history: 1, demo: 1 } as const;
export type Format = keyof typeof FORMAT_VERSIONS;
