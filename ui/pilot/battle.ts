/** How the careful pilot fights. It knows no item or creature, only forecasts. */
import {
  type Action,
  type Actor,
  blowWith,
  type Cell,
  distance,
  heftOf,
  inReach,
  isUnaware,
  NOWHERE,
  type Sighting,
  stepTo,
  STRIDE,
  type View,
} from "../../core/mod.ts";
import { ifSafe, isHarmless } from "../knowledge/safety.ts";
import { best } from "./best.ts";
import type { Chart } from "./chart.ts";
import { Leg } from "./leg.ts";
import type { Stance } from "./quarrels.ts";
import {
  costOf,
  foresee,
  gainOf,
  healing,
  isClean,
  Means,
  type Option,
  remedies,
  stepsOf,
  strikesAt,
} from "./search.ts";
import { isMissile } from "./worth.ts";

/** Beyond this many metres a foe is left to come or go. */
const NEAR = 7;
const MOST_AIMED_AT = 3;
/** A fight in which no foe has been hurt for so many ticks is given up, for so many more. */
const STALEMATE = { after: 90, for: 150 };
/** How many moves it spends on what it has thrown, after a fight. */
const MOST_FETCHING = 40;
/** What one of the delver's HP is worth, in those of a foe. */
const BLOOD = 5;

export class Battle {
  readonly #view: View;
  readonly #means: Means;
  /** What has been thrown and is worth fetching. */
  readonly #thrown = new Set<number>();
  #fetching = 0;
  /** For each foe: its HP, and the tick at which that last fell. */
  readonly #wounds = new Map<number, { hp: number; tick: number }>();
  readonly #truces = new Map<number, number>();

  /** One who `isSteel` only strikes. */
  constructor(
    private readonly chart: Chart,
    private readonly stance: (creature: Actor) => Stance,
    private readonly isSteel: boolean,
  ) {
    this.#view = chart.view;
    this.#means = new Means(chart.view);
  }

  /** The move that a fight calls for; undefined if the mission may go on. */
  next(): Action | undefined {
    const view = this.#view;
    const foes = this.#foes();
    if (foes.length === 0) {
      return this.#thrown.size > 0 && view.strikersAt().length === 0 ? this.#retrieve() : undefined;
    }
    const move = this.#cure() ?? this.#rise() ?? this.#attack(foes) ?? this.#manoeuvre(foes);
    if (move?.verb === "throw") this.#thrown.add(move.item);
    this.#fetching = 0;
    return move;
  }

  /** The move itself if it leaves time to get off the marked ground, and otherwise the way off. */
  vet(move: Action): Action {
    const view = this.#view;
    if (!view.creatures.some(({ windUp }) => windUp)) return move;
    const [option] = foresee(view, [move]);
    if (option && option.incoming.length === 0 && this.#leavesTime(option)) return move;
    return this.#dodge(() => 0) ?? { verb: "wait" };
  }

  /** Once the fight is over, picks up what was thrown in it, if that lies near and can be carried. */
  #retrieve(): Action | undefined {
    const view = this.#view;
    const thing = view.thingsHere.find(({ id }) => this.#thrown.has(id));
    const isWanted = thing && ++this.#fetching < MOST_FETCHING &&
      !view.threats.some(({ mind }) => mind.mood === "hunting") &&
      heftOf(view.content, thing) <= view.body.carry - view.burden;
    const route = isWanted &&
      this.chart.routeTo((cell) => inReach(view.terrain, cell, thing.cell), false, 300);
    const move = route &&
      (route.length > 0 ? new Leg(view, route).next() : ifSafe(view, { verb: "take", item: thing.id }));
    if (move) return this.vet(move);
    if (thing) this.#thrown.delete(thing.id);
    else this.#thrown.clear();
    return this.#thrown.size > 0 ? this.#retrieve() : undefined;
  }

  #foes(): Actor[] {
    const view = this.#view;
    const { delver, tick, bodies } = view;
    return view.creatures.filter((foe) => {
      const stance = this.stance(foe);
      const away = distance(foe.cell, delver.cell);
      if (stance === "spare" || away > NEAR || bodies[foe.kind].person) return false;
      const isAfterUs = foe.mind.quarry === delver.id && foe.mind.mood === "hunting";
      const isPest = isAfterUs && !bodies[foe.kind].keeper && (!isHarmless(view, foe.kind) || away <= 2);
      const isAtBay = view.strikersAt().includes(foe) && !this.chart.routeOffMarks();
      if (!isAtBay && (stance !== "fight" && !isPest || tick < (this.#truces.get(foe.id) ?? 0))) return false;
      const last = this.#wounds.get(foe.id);
      if (!last || foe.hp < last.hp || tick > last.tick + STALEMATE.after + STALEMATE.for) {
        this.#wounds.set(foe.id, { hp: foe.hp, tick });
      } else if (tick > last.tick + STALEMATE.after) this.#truces.set(foe.id, tick + STALEMATE.for);
      return true;
    });
  }

  /** Heals, if one blow from the worst thing in sight would be the end. */
  #cure(): Action | undefined {
    const view = this.#view;
    const { delver, threats, bodies } = view;
    const blows = threats.flatMap(({ kind }) =>
      bodies[kind].attacks.map((blow) => view.blunted(delver, blow))
    );
    if (delver.hp > Math.max(...blows) || delver.hp === view.body.hp) return;
    return best(remedies(view).filter((option) => this.#leavesTime(option)), healing)?.action;
  }

  #rise(): Action | undefined {
    const view = this.#view;
    const [rise] = view.delver.stance === "prone" ? foresee(view, [{ verb: "stand" }]) : [];
    return rise?.action;
  }

  #attack(foes: readonly Actor[]): Action | undefined {
    const view = this.#view;
    const { hp } = view.delver;
    const isCornered = view.strikersAt().length > 0 && !this.chart.routeOffMarks();
    const isStale = foes.some(({ id }) => view.tick > this.#wounds.get(id)!.tick + STALEMATE.after / 2);
    const isForced = this.chart.daresHarm && isStale && foes.some((foe) => this.stance(foe) === "fight");
    const blood = isCornered || isForced ? 0.2 : isStale ? BLOOD * (1.1 - hp / view.body.hp) : BLOOD;
    const worthOf = (option: Option): number => {
      const { action, harm, shove, ticks } = option;
      const isFatal = harm >= hp && !(isForced && this.chart.isDesperate);
      if (isFatal || !isClean(view, option) || !isCornered && !this.#leavesTime(option)) return -Infinity;
      const disarms = action.verb === "throw" && action.item === view.weapon?.id;
      const gain = gainOf(view, option, foes) - (shove ? this.#idleness(option) : 0);
      return (gain - costOf(view, option) - blood * Math.min(harm, isForced ? gain : harm) -
        (disarms ? 1.5 : action.verb === "throw" ? 0.5 : 0)) /
        (ticks + 6);
    };
    const aimed = this.isSteel ? [] : foes.slice(0, MOST_AIMED_AT);
    const options = [
      ...foresee(view, strikesAt(foes)),
      ...aimed.flatMap((foe) => this.#means.against(foe, foes)),
    ];
    const top = best(options, worthOf);
    return top && worthOf(top) > 0 ? top.action : undefined;
  }

  /** A stagger is worth nothing unless a free blow can follow. */
  #idleness({ shove }: Option): number {
    return shove!.moves && !this.#missiles().length && blowWith(this.#view, this.#view.weapon).reach < 2
      ? 1
      : 0;
  }

  #missiles(): number[] {
    const view = this.#view;
    return view.pack.filter((item) => !this.isSteel && !item.worn && isMissile(view, item)).map(({ id }) =>
      id
    );
  }

  /** Whether the delver, once a move is over, can still get off all marked ground before anything lands. */
  #leavesTime({ action, deeds, ticks, hit }: Option): boolean {
    const view = this.#view;
    const cell = action.verb === "step" ? deeds[0].cell : view.delver.cell;
    const isSpent = (striker: Actor): boolean => hit?.target === striker && (hit.kills || hit.answer > 0);
    const strikers = view.strikersAt(cell).filter((striker) => !isSpent(striker));
    if (strikers.length === 0) return ticks <= view.body.step_ticks || this.#canAfford(ticks, hit);
    const steps = this.chart.routeOffMarks(cell)?.length ?? Infinity;
    const due = view.tick + ticks + (steps - 1) * (view.body.step_ticks + 1) + 1;
    return strikers.every(({ windUp }) => windUp!.landsAt > due);
  }

  /** Whether a wind-up that began in the next tick would still be there to dodge after so many. */
  #canAfford(ticks: number, hit: Option["hit"]): boolean {
    const view = this.#view;
    return view.threats.every((foe) => {
      if (hit?.target === foe && (hit.kills || hit.answer > 0) || isUnaware(foe) && hit?.target !== foe) {
        return true;
      }
      const { attacks, step_ticks } = view.bodies[foe.kind];
      const away = distance(foe.cell, view.delver.cell);
      const busy = Math.max(0, foe.readyAt - view.tick);
      return attacks.every(({ reach, wind_up, shape, damage }) =>
        damage === 0 ||
        busy + Math.max(0, away - reach) * step_ticks + wind_up >
          ticks + (shape === "single" ? 0 : view.body.step_ticks)
      );
    });
  }

  /** With no attack worth making: fetches what was thrown, keeps its distance, or lets the foe come. */
  #manoeuvre(foes: readonly Actor[]): Action | undefined {
    const view = this.#view;
    const { delver, terrain, bodies, tick } = view;
    const foe = best(foes, ({ cell }) => -distance(cell, delver.cell))!;
    const away = distance(foe.cell, delver.cell);
    const reach = this.#missiles().length > 0 ? 4 : blowWith(view, view.weapon).reach;
    const spares = this.isSteel || reach > 1 ? [] : this.#spares();
    const atHand = spares.filter(({ cell }) => inReach(terrain, delver.cell, cell));
    const [take] = foresee(view, atHand.map(({ id }) => ({ verb: "take", item: id })))
      .filter((option) => option.harm === 0 && this.#leavesTime(option));
    if (take) return take.action;
    const gap = (cell: Cell): number => Math.min(...foes.map((foe) => distance(foe.cell, cell)));
    const appeal = (cell: Cell): number =>
      spares.length > 0
        ? -3 * Math.min(...spares.map((thing) => Math.max(1, distance(thing.cell, cell))))
        : reach > 1
        ? gap(cell) < 2 ? -4 : -Math.max(0, gap(cell) - reach)
        : -gap(cell);
    if (view.strikersAt().length > 0) return this.#dodge(appeal) ?? { verb: "wait" };
    const isBusy = foe.windUp !== null || foe.readyAt > tick + 3 || bodies[foe.kind].step_ticks > 5;
    const isComing = foe.mind.mood === "hunting" && !foe.windUp && tick < this.#wounds.get(foe.id)!.tick + 30;
    const isThere = spares.length > 0
      ? (cell: Cell): boolean => spares.some((thing) => inReach(terrain, cell, thing.cell))
      : (cell: Cell): boolean => inReach(terrain, cell, foe.cell);
    if (away === 1 && reach > 1 && isBusy) return this.#dodge(appeal, 2) ?? { verb: "wait" };
    if (spares.length === 0 && (away === 1 || isComing)) return { verb: "wait" };
    const [next] = this.chart.routeTo(isThere, false, 150) ?? [];
    const step = stepsOf(view).find(({ deeds }) => deeds[0].cell === next);
    return step && step.harm === 0 && isClean(view, step) && this.#leavesTime(step)
      ? step.action
      : { verb: "wait" };
  }

  /** The things on the ground that would do to throw, heaviest first. */
  #spares(): Sighting[] {
    const view = this.#view;
    const room = view.body.carry - view.burden;
    return view.thingsHere.filter((thing) =>
      distance(thing.cell, view.delver.cell) <= (this.#thrown.has(thing.id) ? NEAR : 2) &&
      isMissile(view, thing) && heftOf(view.content, thing) <= room
    ).sort((a, b) => heftOf(view.content, b) - heftOf(view.content, a));
  }

  /** The best step off the marked ground, or the first of the way off it. It ends at least `gap` from all threats. */
  #dodge(appeal: (cell: Cell) => number, gap = 0): Action | undefined {
    const view = this.#view;
    const { threats, terrain, body } = view;
    const worthOf = (step: Option): number => {
      const { cell } = step.deeds[0];
      const left = view.strikersAt(cell).length === 0 ? 0 : this.chart.routeOffMarks(cell)?.length ?? 5;
      const ways =
        STRIDE.filter((_, direction) => stepTo(terrain, cell, direction, body.height) !== NOWHERE).length;
      const crowd = threats.reduce((sum, foe) => sum + 1 / Math.max(1, distance(foe.cell, cell)), 0);
      return appeal(cell) + 0.4 * ways - crowd - 20 * left - 15 * step.harm - (isClean(view, step) ? 0 : 70) -
        3 * Math.max(0, step.ticks - body.step_ticks) - (step.fall ? 8 : 0);
    };
    const steps = stepsOf(view).filter(({ deeds, harm, fall }) =>
      harm < view.delver.hp && !fall?.blind &&
      threats.every(({ cell }) => distance(cell, deeds[0].cell) >= gap)
    );
    const top = best(gap > 0 ? steps.filter((step) => worthOf(step) > -15) : steps, worthOf);
    return top?.action;
  }
}
