import { type Action, Fault, isRefusal, type Refusal, type Run, type View } from "../../core/mod.ts";
import type { RunStore } from "../../save/mod.ts";

const SNAPSHOT_TICKS = 600;

/** A run and its storage: every event is recorded, and snapshots are taken at the canonical points. */
export class Session {
  readonly view: View;
  /** Hears of each snapshot once it is durable. */
  onSaved?: () => void;
  /** Hears of a write that failed. Without it, the `Fault` is thrown. */
  onUnsaved?: (fault: Fault) => void;
  readonly #lastTick: number;
  /** What the last snapshot was taken at. Another is due when this changes. */
  #savedAt: string;
  /** How many writes have failed. */
  saveRefusals = 0;
  /** What `onUnsaved` last heard, until a snapshot makes up for it. Play must wait meanwhile. */
  unsaved: Fault | null = null;

  /** Without a store the run lives in memory. After `workLimit` ticks the session stops with a `Fault`. */
  constructor(readonly run: Run, private readonly store?: RunStore, private readonly workLimit = Infinity) {
    this.view = run.view;
    this.#lastTick = run.view.tick + workLimit;
    this.#savedAt = this.#milestone();
  }

  /** Null for a run in memory. */
  get id(): string | null {
    return this.store?.id ?? null;
  }

  /** The paths of the run's files. */
  files(): string[] {
    return this.store?.files() ?? [];
  }

  /** Begins an action, or says why it cannot be done. */
  act(action: Action): Refusal | null {
    this.#charge();
    const event = this.run.dispatch(action);
    if (isRefusal(event)) return event;
    this.#write((store) => store.record(event));
    return null;
  }

  tick(): void {
    this.#charge();
    this.run.tick();
  }

  /** Lets ticks pass until the delver can act again, or never will. */
  settle(): void {
    while (!this.view.ready && this.view.outcome === "alive") this.tick();
  }

  /** Stores the time that has passed. Call it before showing a result. */
  commit(): void {
    if (this.#milestone() === this.#savedAt) this.#write((store) => store.markTick());
    else this.save();
  }

  /** Takes a snapshot. Returns false if there is nowhere to keep one, or that failed. */
  save(): boolean {
    const saved = this.#write((store) => store.save());
    if (saved) {
      this.unsaved = null;
      this.#savedAt = this.#milestone();
      this.onSaved?.();
    }
    return saved;
  }

  #milestone(): string {
    const { depth, tick, outcome, delver } = this.view;
    // Sleep counts as one moment, however many ticks it crosses.
    const era = delver.mind.mood === "asleep" ? "asleep" : Math.floor(tick / SNAPSHOT_TICKS);
    return `${depth} ${era} ${outcome}`;
  }

  #write(write: (store: RunStore) => void): boolean {
    const { store, onUnsaved } = this;
    if (!store) return false;
    try {
      write(store);
      return true;
    } catch (error) {
      this.saveRefusals++;
      if (!onUnsaved || !(error instanceof Fault)) throw error;
      this.unsaved = error;
      onUnsaved(error);
      return false;
    }
  }

  #charge(): void {
    if (this.view.tick >= this.#lastTick) throw overWorkLimit(this.workLimit);
  }
}

export function overWorkLimit(limit: number): Fault {
  return new Fault(
    "limit",
    "work-limit",
    `this takes more than ${limit} ticks; raise the limit with --work-limit`,
  );
}
