/** `vault.json`: the lineage, the run ids that have been given out, and a receipt for each burial. */
import * as v from "valibot";
import {
  bequeath,
  type Bequest,
  CalendarDay,
  Fault,
  Hash,
  Lineage,
  newLineage,
  unsold,
} from "../core/mod.ts";
import { Size } from "./cbor.ts";
import { tooLarge } from "./faults.ts";
import type { Folder } from "./folder.ts";
import { FORMATS } from "./formats.ts";
import { idAfter, RunId, RUNS } from "./ids.ts";
import { JsonFile } from "./json.ts";
import { LIMITS } from "./limits.ts";
import { LineageId } from "./snapshots.ts";

const Contents = v.strictObject({
  lineageId: LineageId,
  /** How many ids have been given out, and the last of them. */
  runCount: Size,
  lastRun: v.nullable(RunId),
  lineage: Lineage,
  dailies: v.record(CalendarDay, RunId),
  /** The digest of each buried run's marker. */
  receipts: v.record(RunId, Hash),
});
type Contents = v.InferOutput<typeof Contents>;

const REMEDY = `restore it from a copy, or move it and the folder ${RUNS} away to begin a new lineage`;

const VAULT = new JsonFile("vault.json", FORMATS.vault, Contents, LIMITS.vaultBytes, REMEDY);

/** The vault as it stands on disk. Each change is one atomic replacement, and counts only once it is durable. */
export class Vault {
  #contents: Contents;

  /** Reads the vault of a data root. Only a root with no runs may lack one. */
  constructor(private readonly root: Folder, hasRuns: boolean) {
    const stored = VAULT.read(root);
    if (!stored && hasRuns) {
      throw new Fault("invalid", "corrupt", `${this.path} is missing, though there are runs; ${REMEDY}`);
    }
    if (stored && stored.runCount > LIMITS.runs) throw tooLarge(this.path, LIMITS.runs, "runs");
    this.#contents = stored ?? {
      lineageId: crypto.randomUUID().replaceAll("-", ""),
      runCount: 0,
      lastRun: null,
      lineage: newLineage(),
      dailies: {},
      receipts: {},
    };
  }

  get path(): string {
    return this.root.pathOf(VAULT.name);
  }

  get lineageId(): string {
    return this.#contents.lineageId;
  }

  get lineage(): Lineage {
    return this.#contents.lineage;
  }

  receiptOf(id: string): string | undefined {
    return this.#contents.receipts[id];
  }

  dailyOf(date: string): string | undefined {
    return this.#contents.dailies[date];
  }

  /** Gives out the next id. It follows `highest` too, which a vault restored from a copy may not know of. */
  reserve(highest: string | undefined, date: string | null): string {
    const { runCount, lastRun, dailies } = this.#contents;
    if (runCount >= LIMITS.runs) {
      throw new Fault(
        "limit",
        "too-large",
        `${this.path} has reached the limit of ${LIMITS.runs} runs; give another --data-dir`,
      );
    }
    const id = idAfter([lastRun ?? "", highest ?? ""].sort()[1]);
    this.#replace({
      runCount: runCount + 1,
      lastRun: id,
      dailies: date ? { ...dailies, [date]: id } : dailies,
    });
    return id;
  }

  /** Takes in what a run has left, unless there is a receipt for it. Returns what the player must be told. */
  merge(id: string, receipt: string, bequest: Bequest): string[] {
    const { lineage: before, receipts } = this.#contents;
    if (receipts[id]) {
      // The process that put it there may have died before it could sync.
      this.root.sync();
      return [];
    }
    const lineage = bequeath(before, bequest);
    this.#replace({
      lineage,
      receipts: { ...receipts, [id]: receipt },
    });
    const sold = unsold(before.lots, bequest.bought).length + bequest.lots.length - lineage.lots.length;
    const isLaid = bequest.ghost && before.ghosts.length === lineage.ghosts.length;
    return [
      ...sold > 0
        ? [`The auction house is full, and sells off its oldest ${sold > 1 ? `${sold} lots` : "lot"}.`]
        : [],
      ...isLaid ? [`The ghost of ${before.ghosts[0].name} is laid to rest.`] : [],
    ];
  }

  #replace(changes: Partial<Contents>): void {
    const contents = { ...this.#contents, ...changes };
    VAULT.write(this.root, contents);
    this.#contents = contents;
  }
}
