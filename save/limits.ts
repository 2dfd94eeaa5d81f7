const KIB = 1024;
const MIB = 1024 * KIB;

/** What no honest run reaches. Past any of these, a `Fault` of class "limit" is thrown and nothing is lost. */
export const LIMITS = {
  scriptBytes: 8 * MIB,
  /** Ticks in one script, replay or recovery, unless `--work-limit` raises it. */
  workTicks: 5_000_000,
  /** Events in one run. */
  events: 4_000_000,
  /** The interval hashes that a demo may hold besides. */
  checks: 100_000,
  /** A save or a demo, as it is on disk. */
  packedBytes: 64 * MIB,
  /** A demo's events, once inflated. */
  unpackedBytes: 256 * MIB,
  historyBytes: 512 * MIB,
  vaultBytes: 32 * MIB,
  /** The ids that one vault gives out. */
  runs: 65_536,
  markerBytes: 64 * KIB,
  /** The settings, or the keymap. */
  playerFileBytes: 64 * KIB,
  /** Past this the black box's log is trimmed to its last lines. */
  blackBoxBytes: 256 * KIB,
  /** All of a file that comes before its body. */
  headerBytes: 4 * KIB,
  /** The entries of all the lists and maps in one CBOR value. */
  entries: 4_000_000,
} as const;
