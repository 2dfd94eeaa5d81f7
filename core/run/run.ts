import * as v from "valibot";
import { stir } from "../base/hash.ts";
import type { Content } from "../content/schema.ts";
import { relight } from "../physics/light.ts";
import { Action, isRefusal, type Refusal } from "../rules/action.ts";
import { judge } from "../rules/judge.ts";
import { type Identity, RULES_VERSION } from "../world/identity.ts";
import { Count } from "../world/state.ts";
import { delverOf, type World } from "../world/world.ts";
import { newWorld } from "./genesis.ts";
import { assertPlayable, canonicalHash, restore, type Snapshot, snapshotOf } from "./snapshot.ts";
import { perceive, tick } from "./tick.ts";
import { View } from "./view.ts";

/** An action that the delver began, and when. Ticks between events pass with no input. */
export const RunEvent = v.strictObject({ tick: Count, action: Action });
export type RunEvent = v.InferOutput<typeof RunEvent>;

/** What a player chooses of a run's identity. Ancestry and calling are ids. */
export type Delver = Pick<Identity, "seed" | "name" | "ancestry" | "calling">;

export function identityOf(content: Content, { seed, name, ancestry, calling }: Delver): Identity {
  return {
    seed: `${BigInt(seed)}`,
    mode: "classic",
    name,
    ancestry,
    calling,
    contentHash: content.hash,
    rulesVersion: RULES_VERSION,
  };
}

/** One delver's game. It alone changes the state, and only by `dispatch` and `tick`. */
export class Run {
  readonly view: View;
  readonly #world: World;

  /** Takes over a world that is between ticks. Outside core, use `start` or `resume`. */
  constructor(world: World) {
    this.#world = world;
    this.view = new View(world);
    relight(world);
  }

  static start(content: Content, identity: Identity): Run {
    assertPlayable(content, identity);
    const world = newWorld(content, identity);
    perceive(world);
    return new Run(world);
  }

  /**
   * Takes the snapshot over, so one snapshot resumes one run. Throws a `Fault` if it does not hold
   * together, or is of other rules or content.
   */
  static resume(content: Content, snapshot: Snapshot): Run {
    return new Run(restore(content, snapshot));
  }

  /** How many actions have been dispatched since the run began. */
  get eventCount(): number {
    return this.#world.state.eventCount;
  }

  /** Begins an action and runs its first tick. A refused action changes nothing. */
  dispatch(action: Action): RunEvent | Refusal {
    const world = this.#world;
    if (!this.view.ready) return world.state.outcome === "alive" ? "busy" : "dead";
    // A target off the edge of the world, say: a demo that recorded it could not be read back.
    if (!v.is(Action, action)) return "out-of-reach";
    const verdict = judge(world, delverOf(world), action);
    if (isRefusal(verdict)) return verdict;
    const event = { tick: world.state.tick, action };
    world.state.eventCount++;
    tick(world, verdict);
    return event;
  }

  /** Runs one tick with no input. After a death, time stands still. */
  tick(): void {
    if (this.#world.state.outcome === "alive") tick(this.#world);
  }

  /** The canonical hash: SHA-256 over all of the state. */
  hash(): string {
    return canonicalHash(this.#world);
  }

  /** A 32-bit hash of the moving parts, cheap enough to take after every command. */
  diagnosticHash(): string {
    const { tick, nextFact, streams, actors, items } = this.#world.state;
    let hash = [tick, nextFact, ...streams.minds].reduce(stir);
    for (const { cell, hp } of actors) hash = stir(stir(hash, cell), hp);
    for (const { cell, fuel } of items) hash = stir(stir(hash, cell ?? -1), fuel);
    return hash.toString(16).padStart(8, "0");
  }

  snapshot(): Snapshot {
    return snapshotOf(this.#world);
  }
}
