import { type Action, type Cell, DEEP, type Ground, LAYER, type View } from "../../core/mod.ts";
import { type Agenda, type Errand, Errands, only } from "./agenda.ts";
import { Attempts } from "./attempts.ts";
import { Battle } from "./battle.ts";
import { campaign } from "./campaign.ts";
import { BOLDNESS, type CellTest, Chart } from "./chart.ts";
import { Heel } from "./heel.ts";
import { stopShortOf, trespassIn } from "./keepers.ts";
import { Leg } from "./leg.ts";
import { Lookout } from "./lookout.ts";
import { type Manner, missionFor, type ShortGoal } from "./missions.ts";
import type { Stop } from "./orders.ts";
import { bestOffer } from "./outfit.ts";
import { Progress } from "./progress.ts";
import { plea, stanceTo } from "./quarrels.ts";
import { thenThroughHarm } from "./resorts.ts";
import { escape, upkeep } from "./tactics.ts";
import { fuelAt, tinderIn } from "./tinder.ts";
import { vetoOf } from "./vetoes.ts";

export type Goal = ShortGoal | { kind: "win" } | { kind: "depth"; depth: number };
export type { Stop };

/** After so many ticks with no progress an errand is given up, and the whole goal, whatever errands take turns. */
const STALL_TICKS = { errand: 3000, whole: 30_000 };
/** How long a careful pilot waits for a blocked way to clear. */
const PATIENCE_TICKS = { creature: 100, peril: 1200, desperate: 600 };
/** How long it waits before it fights what is in the way. */
const PUSHING_TICKS = 15;
/** It goes on through harm only while it has this share of its HP. */
const DARING = 0.6;
const MOST_CHORES = 8;
/** While it waits, it looks for a way again after so many ticks, and such a share of those that it has waited. */
const RETRY = { ticks: 5, share: 1 / 3 };

function agendaFor(chart: Chart, goal: Goal, manner: Manner): Agenda {
  if (goal.kind === "win" || goal.kind === "depth") {
    return campaign(chart, goal.kind === "depth" ? goal.depth : Infinity, manner.isSteel ?? false);
  }
  const errand = Object.assign(missionFor(chart, goal, manner), { doing: goal.kind });
  return goal.kind === "objective" && manner.careful ? thenThroughHarm(chart, errand) : only(errand);
}

/**
 * Walks for the player and plays for scripts. It reads only the View and sends only ordinary actions. It is
 * the one authority: what `next` returns has been checked by forecast, and nothing overrides it.
 */
export class Pilot {
  /** The first route whose first move the forecast refused. */
  refusedLeg: readonly Cell[] | null = null;
  readonly #chart: Chart;
  readonly #battle: Battle;
  readonly #lookout: Lookout;
  readonly #heel: Heel;
  readonly #errands: Errands;
  readonly #progress: { whole: Progress; errand: Progress };
  /** The places that the errand in hand has set out for. */
  #attempts: Attempts;
  /** The creatures that stand in the only way. */
  readonly #blockers = new Set<number>();
  #errand?: Errand;
  #chores = { cell: 0, count: 0 };
  #sent = { tick: -1, moves: new Set<string>() };
  #leg: Leg | null = null;
  #blocked: { since: number; tried: number } | null = null;

  constructor(private readonly view: View, goal: Goal, private readonly manner: Manner) {
    const chart = this.#chart = new Chart(view, manner.traces);
    chart.shunsFuel = !manner.careful;
    this.#battle = new Battle(
      chart,
      (creature) => this.#blockers.has(creature.id) ? "fight" : stanceTo(view, creature, this.#errand!),
      manner.isSteel ?? false,
    );
    this.#heel = new Heel(view);
    this.#attempts = new Attempts(view);
    this.#progress = {
      whole: new Progress(view, STALL_TICKS.whole),
      errand: new Progress(view, STALL_TICKS.errand),
    };
    this.#lookout = new Lookout(view, goal.kind, manner);
    this.#errands = new Errands(agendaFor(chart, goal, manner));
  }

  /** What it is trying to do. */
  get doing(): string {
    return this.#errand?.doing ?? "think";
  }

  /** The next action, or why there is none. Call it only when the delver can act or is dead. */
  next(): Action | Stop {
    const { view } = this;
    if (view.outcome !== "alive") {
      const isMet = this.#errand?.courtsDeath || view.outcome === "won";
      return isMet ? { met: true } : { met: false, say: "You died on the way." };
    }
    if (view.charge && this.manner.careful) return plea(view);
    if (view.choice) {
      return this.manner.careful && bestOffer(view) || { met: false, say: "A choice waits for your answer." };
    }
    const stall = view.steadily(() => this.#progress.whole.stall());
    if (stall) return stall;
    for (;;) {
      const errand = this.#errands.current;
      if ("met" in errand) return this.#explained(errand);
      if (errand !== this.#errand) this.#takeUp(errand);
      const move = view.steadily(() => this.#decide(errand));
      if ("verb" in move) {
        if (this.#wasRefused(move)) return { verb: "wait" };
        const veto = vetoOf(view, move, this.manner.careful);
        if (!veto) errand.sent?.(move);
        return veto ?? move;
      }
      this.#errands.finish(move);
    }
  }

  /** Whether a move has been sent already in this tick. A refusal takes no time, so it would be sent for ever. */
  #wasRefused(action: Action): boolean {
    const { tick } = this.view;
    if (this.#sent.tick !== tick) {
      this.#sent = { tick, moves: new Set() };
      this.#errands.moved();
    }
    const { moves } = this.#sent;
    if (moves.size < moves.add(JSON.stringify(action)).size) return false;
    if (this.#leg) this.#chart.refuse(this.#leg.ahead);
    this.#leg = null;
    return true;
  }

  #explained(stop: Stop): Stop {
    const { view } = this;
    return stop.say && view.connectors.length > 0 && view.isShutIn
      ? { ...stop, say: `${stop.say} You are shut in: the action menu will claw a way out.` }
      : stop;
  }

  #takeUp(errand: Errand): void {
    this.#errand = errand;
    this.#leg = this.#blocked = null;
    this.#blockers.clear();
    this.#attempts = new Attempts(this.view);
    this.#progress.errand = new Progress(this.view, STALL_TICKS.errand);
  }

  #decide(errand: Errand): Action | Stop {
    const { view, manner: { careful } } = this;
    const isFighter = careful && !errand.courtsDeath;
    // One who has chosen to go through harm gets out of it by going on.
    const retreat = isFighter ? escape(this.#chart) : undefined;
    const goesOn = this.#chart.isDesperate || this.#chart.daresHarm && view.delver.hp > DARING * view.body.hp;
    if (retreat) return goesOn && this.#leg?.next(true) || retreat;
    const onTheSpot = errand.check();
    if (onTheSpot && "met" in onTheSpot) return onTheSpot;
    const stall = this.#progress.errand.stall();
    if (stall) return stall;
    if (!careful) return this.#lookout.stop(errand) ?? escape(this.#chart) ?? onTheSpot ?? this.#walk(errand);
    if (!isFighter) return onTheSpot ?? this.#walk(errand);
    const blow = this.#battle.next();
    if (blow) return blow;
    // What has been taken off to be put down must not be put on again.
    const move = (errand.keepsDark || onTheSpot?.verb === "drop" ? undefined : this.#upkeep()) ?? onTheSpot ??
      this.#walk(errand);
    if ("verb" in move) return this.#battle.vet(move);
    return view.strikersAt().length > 0 ? this.#battle.vet({ verb: "wait" }) : move;
  }

  /** A chore that is undone as fast as it is done, as a lamp is lit in foul air, is left until another place. */
  #upkeep(): Action | undefined {
    const { cell } = this.view.delver;
    const chore = upkeep(this.view);
    if (!chore || chore.verb === "rest") return chore;
    this.#chores = { cell, count: cell === this.#chores.cell ? this.#chores.count + 1 : 1 };
    return this.#chores.count <= MOST_CHORES ? chore : undefined;
  }

  #walk(errand: Errand): Action | Stop {
    const { view, manner: { careful } } = this;
    const trespass = (): Ground | undefined => careful ? undefined : trespassIn(view)(this.#leg!.ahead);
    if (this.#heel.waits()) return { verb: "wait" };
    const pause = !careful && !errand.defiesHunters && this.#sitOutMarks();
    if (pause) return pause;
    const kept = this.#leg?.next(this.#chart.daresHarm);
    const isTinder = tinderIn(view, this.#chart.traces());
    if (kept && !trespass() && (careful || !isTinder(this.#leg!.ahead))) return kept;
    if (this.#isBiding()) return { verb: "wait" };
    const plan = careful ? this.#pushThrough(errand) : this.#planClearOf(isTinder, errand);
    this.#leg = plan instanceof Leg ? plan : null;
    const action = this.#leg?.next(this.#chart.daresHarm);
    if (action) {
      this.#blocked = null;
      const ground = trespass();
      return ground ? stopShortOf(view, ground, errand.doing === "explore") : action;
    }
    if (plan instanceof Leg) this.#noteRefusal(plan);
    const stop = plan instanceof Leg ? { met: false, say: "The way is not safe." } : plan;
    if (!careful || stop.met) return stop;
    this.#blocked = { since: this.#blocked?.since ?? view.tick, tried: view.tick };
    return view.tick < this.#blocked.since + this.#patienceFor(errand) ? { verb: "wait" } : stop;
  }

  #patienceFor({ patience }: Errand): number {
    if (this.#chart.isDesperate) return PATIENCE_TICKS.desperate;
    if (patience !== undefined) return patience;
    if (this.#chart.knowsPeril) return PATIENCE_TICKS.peril;
    return this.view.creatures.length > 0 ? PATIENCE_TICKS.creature : 0;
  }

  #isBiding(): boolean {
    if (!this.#blocked) return false;
    const { since, tried } = this.#blocked;
    return this.view.tick < tried + RETRY.ticks + RETRY.share * (tried - since);
  }

  /** Marked ground soon clears. To go round it instead is to meet the same blow from the other side. */
  #sitOutMarks(): Action | null {
    const { view } = this;
    if (view.marks.length === 0) return null;
    this.#leg = null;
    if (view.strikersAt().length === 0) return { verb: "wait" };
    const { depth } = view.matterInSight();
    const route = this.#chart.routeOffMarks(view.delver.cell, (cell) => depth[cell] >= DEEP);
    return route && new Leg(view, route).next();
  }

  /** The route allowed a move that the forecast does not. The next goes round, and whoever hovers in the way is fought. */
  #noteRefusal({ cells }: Leg): void {
    const { creatures, tick } = this.view;
    this.refusedLeg ??= cells;
    this.#chart.refuse(cells[0]);
    if (tick < (this.#blocked?.since ?? Infinity) + PUSHING_TICKS) return;
    for (const { id, cell } of creatures) if (cell % LAYER === cells[0] % LAYER) this.#blockers.add(id);
  }

  /** A player is not led into a spill that has a flame near it, even if there is no other way. */
  #planClearOf(isTinder: CellTest, errand: Errand): Leg | Stop {
    let hasMet = false;
    const isBarred = (cell: Cell): boolean => isTinder(cell) && (hasMet = true);
    const clear = this.#chart.keepingOff(isBarred, () => this.#plan(errand));
    const through = clear instanceof Leg || !hasMet ? clear : this.#plan(errand);
    const spill = through instanceof Leg ? through.cells.find(isTinder) : undefined;
    return spill === undefined ? clear : {
      met: false,
      say: `The way on lies through ${fuelAt(this.view, spill)}, and there is a flame near it.`,
    };
  }

  /** For a player it goes round the keepers if it can. If not, the leg is good as far as the edge of their ground. */
  #plan(errand: Errand): Leg | Stop {
    const chart = this.#chart;
    if (this.view.grounds.length === 0) return errand.plan();
    chart.boldness = BOLDNESS.wary;
    const roundabout = errand.plan();
    chart.boldness = BOLDNESS.pastKeepers;
    return roundabout instanceof Leg ? roundabout : errand.plan();
  }

  /** If a way has been blocked for a while, it is taken all the same, and whoever stands in it is fought. */
  #pushThrough(errand: Errand): Leg | Stop {
    const { view } = this;
    const plan = errand.plan();
    // Two ways that are each found blocked only from close by would take turns.
    const isBalked = plan instanceof Leg
      ? this.#attempts.isSpent(this.#attempts.count(plan.cells).at(-1) ?? view.delver.cell)
      : !plan.met && view.tick >= (this.#blocked?.since ?? Infinity) + PUSHING_TICKS;
    if (!isBalked) return plan;
    const through = view.creatures.length > 0 && this.#chart.overlooking(() => errand.plan());
    if (!(through instanceof Leg)) return plan;
    for (const { id, cell } of view.creatures) {
      if (through.cells.some((step) => step === cell || step === cell - LAYER)) this.#blockers.add(id);
    }
    return through;
  }
}
