import {
  type Action,
  CHECK_TICKS,
  Fault,
  isRefusal,
  type Refusal,
  type Run,
  type View,
} from "../../core/mod.ts";
import { overWorkLimit, type RunStore } from "../../save/mod.ts";

/** A run and its storage: every event is recorded, and snapshots are taken at the canonical points. */
export class Session {
  /** Hears of a write that failed. Without it, the `Fault` is thrown. */
  onUnsaved?: (fault: Fault) => void;
  /** How many writes have failed or been refused. */
  saveRefusals = 0;
  /** What `onUnsaved` last heard, until a snapshot makes up for it. Play must wait meanwhile. */
  unsaved: Fault | null = null;
  /** What the last snapshot was taken at. Another is due when this changes. */
  #savedAt: string;
  #ticksPlayed = 0;

  /** Without a store the run lives in memory. After `workLimit` ticks the session stops with a `Fault`. */
  constructor(readonly run: Run, private readonly store?: RunStore, private readonly workLimit = Infinity) {
    this.#savedAt = this.#milestone();
  }

  get view(): View {
    return this.run.view;
  }

  /** Null for a run in memory. */
  get id(): string | null {
    return this.store?.id ?? null;
  }

  /** Where the run stands, for the black box. */
  get status(): string {
    const { run, saveRefusals } = this;
    return `tick ${run.view.tick} events ${run.eventCount} hash ${run.diagnosticHash()} refusals ${saveRefusals}`;
  }

  /** What the store has to tell the player. Whoever tells them takes them out. */
  get notices(): string[] {
    return this.store?.notices ?? [];
  }

  /** The paths of the run's files. */
  files(): string[] {
    return this.store?.files() ?? [];
  }

  /** Begins an action, or says why it cannot be done. */
  act(action: Action): Refusal | null {
    this.#checkBudget();
    const event = this.run.dispatch(action);
    if (isRefusal(event)) return event;
    this.#ticksPlayed++;
    this.#write((store) => store.flush());
    return null;
  }

  tick(): void {
    if (!this.run.isRunning) return;
    this.#checkBudget();
    this.#ticksPlayed++;
    this.run.tick();
  }

  /** Lets ticks pass until the delver can act again, or never will. */
  settle(): void {
    while (!this.view.ready && this.run.isRunning) this.tick();
  }

  /** Stores the time that has passed. Call it before showing a result. A run that is over is buried by it. */
  commit(): void {
    if (this.#milestone() === this.#savedAt) this.#write((store) => store.flush());
    else this.save();
  }

  /** Takes a snapshot. Returns false if there is nowhere to keep one, or that failed. */
  save(): boolean {
    const saved = this.#write((store) => store.save());
    if (saved) {
      this.unsaved = null;
      this.#savedAt = this.#milestone();
    }
    return saved;
  }

  /** Raises a delver who has died in Story, yielding the share that is done of proving the checkpoint. */
  *revive(): Generator<number> {
    if (this.store) yield* this.store.proveCheckpoint();
    this.run.resurrect();
    this.save();
  }

  #milestone(): string {
    const { depth, tick, outcome, delver } = this.view;
    // Sleep counts as one moment, however many ticks it crosses.
    const era = delver.mind.mood === "asleep" ? "asleep" : Math.floor(tick / CHECK_TICKS);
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

  #checkBudget(): void {
    if (this.#ticksPlayed >= this.workLimit) throw overWorkLimit(this.workLimit);
  }
}
