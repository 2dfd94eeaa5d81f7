import { type Action, bearing, type Fact, type Ground, type View } from "../../core/mod.ts";
import { Chart } from "./chart.ts";
import { Heel } from "./heel.ts";
import { keeperWatch, stopShortOf, trespassIn } from "./keepers.ts";
import { Leg } from "./leg.ts";
import { lootOf } from "./loot.ts";
import { type Goal, type Manner, missionFor } from "./missions.ts";
import type { Mission, Stop } from "./orders.ts";
import { bestOffer } from "./outfit.ts";
import { isHarmless } from "./safety.ts";
import { escape, fight, upkeep } from "./tactics.ts";

export type { Goal, Stop };

/** The stall monitor gives up after this many ticks with nothing new mapped and no contract advanced. */
const STALL_TICKS = 6000;
/** How long a careful pilot waits for a blocked way to clear. */
const PATIENCE_TICKS = { creature: 100, peril: 1200 };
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

/** Walks for the player and plays for scripts. It reads only the View and sends only ordinary actions. */
export class Pilot {
  readonly #chart: Chart;
  readonly #heel: Heel;
  readonly #mission: Mission;
  readonly #news: readonly Fact["kind"][];
  readonly #keeperHeard: () => Stop | undefined;
  #leg: Leg | null = null;
  #progress = { mark: "", tick: 0 };
  #blockedSince: number | null = null;
  #lastFact: number;
  #wasLit: boolean;
  /** Null if new things are no reason to stop, since they will be picked up anyway. */
  readonly #knownLoot: Set<number> | null;

  constructor(private readonly view: View, goal: Goal, private readonly manner: Manner) {
    this.#chart = new Chart(view);
    this.#heel = new Heel(view);
    this.#mission = missionFor(this.#chart, goal, manner);
    this.#news = goal.kind === "rest" ? [...NEWS, "heard"] : NEWS;
    this.#lastFact = view.factsAfter(0).at(-1)?.id ?? 0;
    this.#keeperHeard = keeperWatch(view);
    this.#wasLit = view.isLit;
    this.#knownLoot = goal.kind === "explore" ? null : new Set(view.things.map(({ id }) => id));
  }

  /** The next action, or why there is none. Call it only when the delver can act or is dead. */
  next(): Action | Stop {
    const { view } = this;
    const { courtsDeath } = this.#mission;
    if (view.outcome !== "alive") {
      return courtsDeath ? { met: true } : { met: false, say: "You died on the way." };
    }
    if (view.choice) {
      return this.manner.careful && bestOffer(view) || { met: false, say: "A choice waits for your answer." };
    }
    const retreat = this.manner.careful && !courtsDeath ? escape(this.#chart) : undefined;
    if (retreat) return retreat;
    const onTheSpot = this.#mission.check();
    if (onTheSpot && "met" in onTheSpot) return onTheSpot;
    if (this.#hasStalled()) return { met: false, say: `Nothing has come of the last ${STALL_TICKS} ticks.` };
    if (courtsDeath) return onTheSpot ?? this.#walk();
    const first = this.manner.careful
      ? fight(this.#chart) ?? (this.#mission.keepsDark ? undefined : upkeep(view))
      : this.#interruption() ?? escape(this.#chart);
    return first ?? onTheSpot ?? this.#walk();
  }

  #walk(): Action | Stop {
    if (this.#heel.waits()) return { verb: "wait" };
    const kept = this.#leg?.next();
    if (kept && !this.#trespass()) return kept;
    const plan = this.#plan();
    this.#leg = plan instanceof Leg ? plan : null;
    const action = this.#leg?.next();
    if (action) {
      this.#blockedSince = null;
      const ground = this.#trespass();
      return ground ? stopShortOf(this.view, ground) : action;
    }
    const stop = plan instanceof Leg ? { met: false, say: "The way is not safe." } : plan;
    const { tick, creatures } = this.view;
    const patience = this.#chart.knowsPeril
      ? PATIENCE_TICKS.peril
      : creatures.length > 0 && PATIENCE_TICKS.creature;
    return this.manner.careful && !stop.met && patience && tick < (this.#blockedSince ??= tick) + patience
      ? { verb: "wait" }
      : stop;
  }

  /** Goes round the keepers if it can. If not, the leg is good as far as the edge of their ground. */
  #plan(): Leg | Stop {
    const plan = (): Leg | Stop => this.#mission.plan();
    if (this.manner.careful || this.view.grounds.length === 0) return plan();
    const trespass = trespassIn(this.view);
    const roundabout = this.#chart.keepingOff((cell) => !!trespass(cell), plan);
    return roundabout instanceof Leg ? roundabout : plan();
  }

  #trespass(): Ground | undefined {
    return this.manner.careful ? undefined : trespassIn(this.view)(this.#leg!.ahead);
  }

  #hasStalled(): boolean {
    const { mapRevision, objectives, tick } = this.view;
    const mark = `${mapRevision} ${objectives.map(({ goal, progress }) => goal.text + progress)}`;
    if (mark !== this.#progress.mark) this.#progress = { mark, tick };
    return tick - this.#progress.tick > STALL_TICKS;
  }

  #interruption(): Stop | undefined {
    const { view } = this;
    const towards = (cell: number): number | undefined => bearing(view.delver.cell, cell) ?? undefined;
    const facts = view.factsAfter(this.#lastFact);
    this.#lastFact = facts.at(-1)?.id ?? this.#lastFact;
    const keeper = this.#keeperHeard();
    if (keeper) return keeper;
    const news = facts.find(({ kind }) => this.#news.includes(kind));
    if (news) return { met: false, face: towards(news.cell) };
    const hunter = view.threats.find(({ kind, mind }) =>
      mind.mood === "hunting" && mind.quarry === view.delver.id && !isHarmless(view, kind)
    );
    if (hunter && !this.#mission.defiesHunters) {
      return {
        met: false,
        say: `Not with the ${view.bodies[hunter.kind].name} after you.`,
        face: towards(hunter.cell),
      };
    }
    if (this.#wasLit && !view.isLit) return { met: false, say: "You stop at the edge of the light." };
    this.#wasLit = view.isLit;
    const known = this.#knownLoot;
    const found = known && lootOf(view, this.manner.leaves).find(({ id }) => !known.has(id));
    if (found) {
      return {
        met: false,
        say: `Something to take: ${view.content.item[found.kind].name}.`,
        face: towards(found.cell),
      };
    }
  }
}
