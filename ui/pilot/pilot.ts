import { type Action, type Actor, bearing, type Cell, type Fact, type View } from "../../core/mod.ts";
import { type Errand, Errands, only } from "./agenda.ts";
import { Battle } from "./battle.ts";
import { campaign } from "./campaign.ts";
import { Chart } from "./chart.ts";
import { Leg } from "./leg.ts";
import { lootOf } from "./loot.ts";
import { type Manner, missionFor, type ShortGoal } from "./missions.ts";
import type { Stop } from "./orders.ts";
import { bestOffer } from "./outfit.ts";
import { isHarmless } from "./safety.ts";
import { escape, upkeep } from "./tactics.ts";

export type Goal = ShortGoal | { kind: "win" } | { kind: "depth"; depth: number };
export type { Stop };

/** The stall monitor gives up after this many ticks with nothing new mapped and no contract advanced. */
const STALL_TICKS = 6000;
/** How long a careful pilot waits for a blocked way to clear. */
const PATIENCE_TICKS = { creature: 100, peril: 1200 };
/** After so long, whatever blocks the way is fought. */
const BLOCKED_TICKS = 15;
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
  /** The first route whose first move the forecast refused. */
  refusedLeg: readonly Cell[] | null = null;
  readonly #chart: Chart;
  readonly #battle: Battle;
  readonly #errands: Errands;
  #errand?: Errand;
  readonly #news: readonly Fact["kind"][];
  #leg: Leg | null = null;
  #progress = { mark: "", tick: 0 };
  #blockedSince: number | null = null;
  #lastFact: number;
  #wasLit: boolean;
  /** Null if new things are no reason to stop, since they will be picked up anyway. */
  readonly #knownLoot: Set<number> | null;

  constructor(private readonly view: View, goal: Goal, private readonly manner: Manner) {
    this.#chart = new Chart(view);
    this.#battle = new Battle(this.#chart, (creature) => this.#stanceTo(creature), manner.isSteel ?? false);
    this.#errands = new Errands(
      goal.kind === "win" || goal.kind === "depth"
        ? campaign(this.#chart, goal.kind === "depth" ? goal.depth : Infinity)
        : only(Object.assign(missionFor(this.#chart, goal, manner), { doing: goal.kind })),
    );
    this.#news = goal.kind === "rest" ? [...NEWS, "heard"] : NEWS;
    this.#lastFact = view.factsAfter(0).at(-1)?.id ?? 0;
    this.#wasLit = view.isLit;
    this.#knownLoot = goal.kind === "explore" ? null : new Set(view.things.map(({ id }) => id));
  }

  /** What it is trying to do. */
  get doing(): string {
    return this.#errand?.doing ?? "think";
  }

  /** The next action, or why there is none. Call it only when the delver can act or is dead. */
  next(): Action | Stop {
    const { view } = this;
    if (view.outcome !== "alive") {
      return this.#errand?.courtsDeath || view.outcome === "won"
        ? { met: true }
        : { met: false, say: "You died on the way." };
    }
    if (view.choice) {
      return this.manner.careful && bestOffer(view) || { met: false, say: "A choice waits for your answer." };
    }
    for (;;) {
      const errand = this.#errands.current;
      if ("met" in errand) return errand;
      if (errand !== this.#errand) [this.#errand, this.#leg, this.#blockedSince] = [errand, null, null];
      const move = this.#decide(errand);
      if ("verb" in move) {
        this.#errands.moved();
        return move;
      }
      this.#errands.finish(move);
    }
  }

  #decide(errand: Errand): Action | Stop {
    const { view, manner: { careful } } = this;
    const isFighter = careful && !errand.courtsDeath;
    const retreat = isFighter ? escape(this.#chart) : undefined;
    if (retreat) return retreat;
    if (isFighter) this.#chart.watch();
    const onTheSpot = errand.check();
    if (onTheSpot && "met" in onTheSpot) return onTheSpot;
    if (this.#hasStalled()) return { met: false, say: `Nothing has come of the last ${STALL_TICKS} ticks.` };
    if (!careful) return this.#interruption(errand) ?? escape(this.#chart) ?? onTheSpot ?? this.#walk(errand);
    if (!isFighter) return onTheSpot ?? this.#walk(errand);
    const blow = this.#battle.next();
    if (blow) return blow;
    const move = (errand.keepsDark ? undefined : upkeep(view)) ?? onTheSpot ?? this.#walk(errand);
    if ("verb" in move) return this.#battle.vet(move);
    return view.strikersAt().length > 0 ? this.#battle.vet({ verb: "wait" }) : move;
  }

  #walk(errand: Errand): Action | Stop {
    const kept = this.#leg?.next();
    if (kept) return kept;
    const plan = errand.plan();
    this.#leg = plan instanceof Leg ? plan : null;
    const action = this.#leg?.next();
    if (action) {
      this.#blockedSince = null;
      return action;
    }
    if (plan instanceof Leg) this.refusedLeg ??= plan.cells;
    const stop = plan instanceof Leg ? { met: false, say: "The way is not safe." } : plan;
    const { tick, creatures } = this.view;
    const patience = this.#chart.knowsPeril
      ? PATIENCE_TICKS.peril
      : creatures.length > 0 && PATIENCE_TICKS.creature;
    return this.manner.careful && !stop.met && patience && tick < (this.#blockedSince ??= tick) + patience
      ? { verb: "wait" }
      : stop;
  }

  /** What the contracts in hand, and a way that is blocked, make of a creature. */
  #stanceTo(creature: Actor): "fight" | "spare" | undefined {
    const { objectives, tick, threats } = this.view;
    const { kind } = creature;
    if (objectives.some(({ goal }) => goal.do === "slay" && goal.creature === kind)) return "fight";
    const isSpared = objectives.some(({ goal, contract }) =>
      goal.do === "witness" && goal.cue.by?.includes(kind) ||
      contract.breaches.some(({ cue }) => cue.to?.includes(kind))
    );
    if (isSpared) return "spare";
    const isInTheWay = this.#blockedSince !== null && tick > this.#blockedSince + BLOCKED_TICKS;
    const guards = creature.mind.mood === "hunting" && objectives.some(({ companion }) => companion);
    return guards ||
        isInTheWay && (threats.includes(creature) || tick > this.#blockedSince! + 3 * BLOCKED_TICKS)
      ? "fight"
      : undefined;
  }

  #hasStalled(): boolean {
    const { mapRevision, objectives, tick } = this.view;
    const mark = `${mapRevision} ${objectives.map(({ goal, progress }) => goal.text + progress)}`;
    if (mark !== this.#progress.mark) this.#progress = { mark, tick };
    return tick - this.#progress.tick > STALL_TICKS;
  }

  #interruption({ defiesHunters }: Errand): Stop | undefined {
    const { view } = this;
    const towards = (cell: number): number | undefined => bearing(view.delver.cell, cell) ?? undefined;
    const facts = view.factsAfter(this.#lastFact);
    this.#lastFact = facts.at(-1)?.id ?? this.#lastFact;
    const news = facts.find(({ kind }) => this.#news.includes(kind));
    if (news) return { met: false, face: towards(news.cell) };
    const hunter = view.threats.find(({ kind, mind }) =>
      mind.mood === "hunting" && mind.quarry === view.delver.id && !isHarmless(view, kind)
    );
    if (hunter && !defiesHunters) {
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
