import * as v from "valibot";
import { Fault } from "../base/fault.ts";
import { hashOf, stir } from "../base/hash.ts";
import type { Content } from "../content/schema.ts";
import { relight } from "../physics/light.ts";
import { Action, isRefusal, type Refusal } from "../rules/action.ts";
import { judge } from "../rules/judge.ts";
import type { Intent } from "../rules/verbs/tasks.ts";
import { editionOf, type Identity } from "../world/identity.ts";
import { newLineage } from "../world/lineage.ts";
import { delverOf, type World } from "../world/world.ts";
import { raise } from "./chapel.ts";
import { writeChronicle } from "./chronicle.ts";
import { dailyOf } from "./daily.ts";
import { CHECK_DIGITS, CHECK_TICKS, type Entry, type Resurrection, type RunEvent } from "./events.ts";
import { newWorld } from "./genesis.ts";
import { assertPlayable, canonicalHash, restore, Snapshot, snapshotOf } from "./snapshot.ts";
import { perceive, tick } from "./tick.ts";
import { View } from "./view.ts";

/** All that it takes to go on with a run: its world, and in Story the world that a death goes back to. */
export const RunSnapshot = v.strictObject({ ...Snapshot.entries, checkpoint: v.nullable(Snapshot) });
export type RunSnapshot = v.InferOutput<typeof RunSnapshot>;

/** What a player chooses of a run's identity. Ancestry and calling are ids. */
export type Delver = Pick<Identity, "seed" | "name" | "ancestry" | "calling">;

export function identityOf(
  content: Content,
  { seed, name, ancestry, calling }: Delver,
  mode: Exclude<Identity["mode"], "daily"> = "classic",
  lineage = newLineage(),
): Identity {
  return {
    seed: `${BigInt(seed)}`,
    mode,
    date: null,
    name,
    ancestry,
    calling,
    ...editionOf(content),
    lineage,
  };
}

/** The Ironcartographer of one day, who inherits nothing. */
export function dailyIdentityOf(content: Content, date: string, name: string): Identity {
  return { ...identityOf(content, { ...dailyOf(content, date), name }), mode: "daily", date };
}

const corrupt = (problem: string): Fault => new Fault("invalid", "corrupt", problem);

/** One delver's game. It alone changes the state, and only by `dispatch`, `tick` and `resurrect`. */
export class Run {
  /** Hears of all that the run's history must hold, as it happens. */
  onEntry?: (entry: Entry) => void;
  /** The last canonical hash that was taken, for the report of a crash. */
  lastHash: { tick: number; hash: string } | null = null;
  #world: World;
  #view: View;
  #checkpoint: Snapshot | null;
  #isMidTick = false;

  /** Takes over a world that is between ticks. Outside core, use `start` or `resume`. */
  constructor(world: World, checkpoint: Snapshot | null = null) {
    this.#world = world;
    this.#view = new View(world);
    relight(world);
    this.#checkpoint = checkpoint ?? (world.identity.mode === "story" ? snapshotOf(world) : null);
  }

  static start(content: Content, identity: Identity): Run {
    assertPlayable(content, identity, identity);
    const { mode, date, name } = identity;
    const isAsClaimed = date === null
      ? mode !== "daily"
      : hashOf(identity) === hashOf(dailyIdentityOf(content, date, name));
    if (!isAsClaimed) throw corrupt("it is not the daily run that it claims to be");
    const world = newWorld(content, identity);
    perceive(world);
    return new Run(world);
  }

  /**
   * Takes the snapshot over, so one snapshot resumes one run. Throws a `Fault` if it does not hold
   * together, or is of other rules or content.
   */
  static resume(content: Content, { checkpoint, ...snapshot }: RunSnapshot): Run {
    const world = restore(content, snapshot);
    const { identity, state } = world;
    if ((checkpoint !== null) !== (identity.mode === "story")) throw corrupt("only Story has a checkpoint");
    if (checkpoint) {
      const { state: then } = restore(content, checkpoint);
      const isOwn = hashOf(checkpoint.identity) === hashOf(identity) && then.outcome === "alive" &&
        then.eventCount <= state.eventCount && then.raisings <= state.raisings;
      if (!isOwn) throw corrupt("its checkpoint is not from its own past");
    }
    return Object.assign(new Run(world, checkpoint), { lastHash: { tick: state.tick, hash: snapshot.hash } });
  }

  /** A resurrection brings a new one. The old one goes on showing the world in which the delver died. */
  get view(): View {
    return this.#view;
  }

  /** How many events there have been since the run began. It never goes back. */
  get eventCount(): number {
    return this.#world.state.eventCount;
  }

  /** The world that a death goes back to; null outside Story. */
  get checkpoint(): Readonly<Snapshot> | null {
    return this.#checkpoint;
  }

  /** Whether time can pass. It stands still after a death, and while a choice waits. */
  get isRunning(): boolean {
    const { outcome, continuation } = this.#world.state;
    return outcome === "alive" && continuation === null;
  }

  /** Whether the delver has died in Story, so that `resurrect` comes next. */
  get awaitsChapel(): boolean {
    return this.#checkpoint !== null && this.#view.outcome === "died";
  }

  /** Whether the run has ended for good. */
  get isOver(): boolean {
    return this.#view.outcome !== "alive" && !this.awaitsChapel;
  }

  /** True inside a tick, and for ever after one that threw. Such a state must never be stored. */
  get isMidTick(): boolean {
    return this.#isMidTick;
  }

  /** Begins an action and runs its first tick. A refused action changes nothing. */
  dispatch(action: Action): RunEvent | Refusal {
    const world = this.#world;
    if (!this.#view.ready) return world.state.outcome === "alive" ? "busy" : "dead";
    // A target off the edge of the world, say: a demo that recorded it could not be read back.
    if (!v.is(Action, action)) return "out-of-reach";
    const verdict = judge(world, delverOf(world), action);
    if (isRefusal(verdict)) return verdict;
    const event = { tick: world.state.tick, action };
    world.state.eventCount++;
    this.onEntry?.(event);
    this.#step({ action, outcome: verdict });
    return event;
  }

  /** Runs one tick with no input, if time can pass. */
  tick(): void {
    if (this.isRunning) this.#step();
  }

  /** Goes back to the checkpoint after a death in Story. Call it only when the run `awaitsChapel`. */
  resurrect(): Resurrection {
    const checkpoint = this.#checkpoint!;
    const [diedAt, dead] = [this.#view.tick, this.hash()];
    this.#world = raise(this.#world, checkpoint);
    this.#view = new View(this.#world);
    const place = { tick: checkpoint.state.tick, eventCount: checkpoint.state.eventCount };
    const resurrection = { place, checkpoint: checkpoint.hash, dead, restored: this.hash() };
    this.onEntry?.({ tick: diedAt, resurrection });
    return { tick: diedAt, resurrection };
  }

  /** The canonical hash: SHA-256 over all of the state. */
  hash(): string {
    this.lastHash = { tick: this.#view.tick, hash: canonicalHash(this.#world) };
    return this.lastHash.hash;
  }

  /** A 32-bit hash of the moving parts, cheap enough to take after every command. */
  diagnosticHash(): string {
    const { tick, nextFact, streams, actors, items } = this.#world.state;
    let hash = [tick, nextFact, ...streams.minds].reduce(stir, 0);
    for (const { cell, hp } of actors) hash = stir(stir(hash, cell), hp);
    for (const { cell, fuel } of items) hash = stir(stir(hash, cell ?? -1), fuel);
    return hash.toString(16).padStart(8, "0");
  }

  snapshot(): RunSnapshot {
    const snapshot = snapshotOf(this.#world);
    this.lastHash = { tick: snapshot.state.tick, hash: snapshot.hash };
    return { ...snapshot, checkpoint: this.#checkpoint };
  }

  #step(intent?: Intent): void {
    const world = this.#world;
    const { state } = world;
    const { nextFact, knowledge: { depth } } = state;
    this.#isMidTick = true;
    tick(world, intent);
    writeChronicle(state, nextFact);
    if (state.outcome !== "alive") state.continuation = null;
    else if (this.#checkpoint && depth > 0 && state.knowledge.depth === 0) {
      this.#checkpoint = snapshotOf(world);
    }
    this.#isMidTick = false;
    if (this.onEntry && state.tick % CHECK_TICKS === 0 && delverOf(world).mind.mood !== "asleep") {
      this.onEntry({ tick: state.tick, check: this.hash().slice(0, CHECK_DIGITS) });
    }
  }
}
