import { type Actor, bearing, COMPASS, distance, type Fact, type View } from "../../core/mod.ts";
import type { Trace } from "../knowledge/last_seen.ts";
import { shrinesOf } from "../knowledge/places.ts";
import { isHarmless, isPenned } from "../knowledge/safety.ts";
import { keeperWatch } from "./keepers.ts";
import { isNeeded, lootOf } from "./loot.ts";
import type { Manner } from "./missions.ts";
import type { Mission, Stop } from "./orders.ts";

/** The facts at which a player wants the controls back. The log has told of each already. */
const NEWS: readonly Fact["kind"][] = [
  "sighted",
  "woke",
  "mood",
  "hurt",
  "wind_up",
  "burnt_low",
  "burnt_out",
  "reveal",
  "filch",
  "told",
];

/** A creature that comes back into sight within so many metres of where it was is taken for the same. */
const STRAYED = 4;

/** Watches, on a player's behalf, for anything new. */
export class Lookout {
  readonly #news: readonly Fact["kind"][];
  readonly #keeperHeard: (facts: readonly Fact[]) => Stop | undefined;
  readonly #knownThings: Set<number>;
  #lastFact: number;
  #wasLit: boolean;
  /** The creatures that the player knew of before the last move. */
  #known: readonly Trace[];
  /** New loot is no reason to stop if it will be picked up anyway. */
  readonly #stopsForLoot: boolean;
  /** Nobody rests with a hunter in sight, however often asked. */
  readonly #braved?: Set<number>;

  constructor(private readonly view: View, goal: string, private readonly manner: Manner) {
    this.#known = this.#whereabouts();
    this.#news = goal === "rest" ? [...NEWS, "heard"] : NEWS;
    this.#lastFact = view.factsAfter(0).at(-1)?.id ?? 0;
    this.#keeperHeard = keeperWatch(view);
    this.#wasLit = view.isLit;
    this.#knownThings = new Set(view.things.map(({ id }) => id));
    this.#braved = goal === "rest" ? undefined : manner.braved;
    this.#stopsForLoot = goal !== "explore";
  }

  stop({ defiesHunters }: Mission): Stop | undefined {
    const { view } = this;
    const towards = (cell: number): number | undefined => bearing(view.delver.cell, cell) ?? undefined;
    const shrine = shrinesOf(view).find(({ id }) => !this.#knownThings.has(id));
    if (shrine) {
      const face = towards(shrine.cell);
      return { met: false, say: `You see a shrine to the ${COMPASS[face ?? 0]}, with a gift to give.`, face };
    }
    const facts = view.factsAfter(this.#lastFact);
    this.#lastFact = facts.at(-1)?.id ?? this.#lastFact;
    const keeper = this.#keeperHeard(facts);
    if (keeper) return keeper;
    const news = facts.find((fact) =>
      this.#news.includes(fact.kind) && !this.#isStale(fact) && !this.#isScenery(fact, facts)
    );
    this.#known = this.#whereabouts();
    if (news?.kind === "wind_up") {
      for (const { id, windUp } of view.threats) if (windUp) this.#braved?.add(id);
    }
    if (news) return { met: false, face: towards(news.cell), news };
    const hunters = view.threats.filter(({ kind, mind }) =>
      mind.mood === "hunting" && mind.quarry === view.delver.id && !this.#isMild(kind)
    );
    const hunter = hunters.find((hunter) => !this.#isBraved(hunter));
    if (hunter && !defiesHunters) {
      for (const { id } of hunters) this.#braved?.add(id);
      const again = hunters.every((hunter) => this.#isBraved(hunter))
        ? " Ask again to go on all the same."
        : this.#braved
        ? " It is beside you: fight it, or step away."
        : "";
      return {
        met: false,
        say: `Not with the ${view.bodies[hunter.kind].name} after you.${again}`,
        face: towards(hunter.cell),
      };
    }
    if (this.#wasLit && !view.isLit) return { met: false, say: "You stop at the edge of the light." };
    this.#wasLit = view.isLit;
    const found = this.#stopsForLoot &&
      lootOf(view, this.manner.leaves).find((thing) =>
        !this.#knownThings.has(thing.id) && isNeeded(view, thing)
      );
    if (found) {
      return {
        met: false,
        say: `Something to take: ${view.content.item[found.kind].name}.`,
        face: towards(found.cell),
      };
    }
  }

  #whereabouts(): Trace[] {
    return [...this.manner.traces?.() ?? [], ...this.view.creatures].map(({ kind, cell }) => ({
      kind,
      cell,
    }));
  }

  /** One that has come up to the delver is never walked away from unasked. */
  #isBraved({ id, cell }: Actor): boolean {
    return !!this.#braved?.has(id) && distance(cell, this.view.delver.cell) > 1;
  }

  /** Whether a kind of creature can be walked away from, even while it hunts. */
  #isMild(kind: string): boolean {
    const { view } = this;
    return isHarmless(view, kind) || isPenned(view, kind) && view.delver.stance !== "swim";
  }

  /** One who is making for somewhere does not stop to admire a landmark. */
  #isScenery({ kind, cell }: Fact, facts: readonly Fact[]): boolean {
    return this.#stopsForLoot && kind === "told" &&
      facts.some((fact) => fact.kind === "found" && fact.cell === cell);
  }

  /** Whether a wind-up is at one spot, by a creature that has been braved, so that walking on is to dodge it. */
  #isOutwalked({ kind, windUp, id }: Actor): boolean {
    const { keeper, attacks } = this.view.bodies[kind];
    return !keeper && attacks[windUp!.slot].shape === "single" && !!this.#braved?.has(id);
  }

  /** A second sight is no news, of a creature that has stayed near where it was, is mild or is braved; nor is the mood of those two. */
  #isStale({ kind, by, cell }: Fact): boolean {
    const kin = this.view.threats.filter((threat) => threat.kind === by);
    const isOfBraved = kin.length > 0 && kin.every((threat) => this.#isBraved(threat));
    if (isOfBraved && (kind === "mood" || kind === "sighted")) return true;
    if (kind === "wind_up") {
      const rearing = kin.filter(({ windUp }) => windUp);
      return rearing.length > 0 && rearing.every((threat) => this.#isOutwalked(threat));
    }
    const isAtPeace = kin.length === 0 && this.view.creatures.some((creature) => creature.kind === by);
    if (kind === "mood") {
      return isAtPeace || this.#known.some((trace) => trace.kind === by && this.#isMild(by));
    }
    if (kind !== "sighted") return false;
    const isMild = kin.length === 0 || this.#isMild(by!);
    const known = this.#known.filter((trace) => trace.kind === by);
    const strayed = known.length >= kin.length ? STRAYED : 1;
    return known.some((trace) => isMild || distance(trace.cell, cell) <= strayed);
  }
}
