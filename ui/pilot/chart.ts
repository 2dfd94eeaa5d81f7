/** The pilot's map: routes over what the delver knows, by the game's own movement rules. */
import {
  BARS,
  type Cell,
  DEEP,
  depthOf,
  findRoute,
  has,
  LAYER,
  materialAt,
  squaredDistance,
  STRIDE,
  UNKNOWN,
  type View,
  type Walker,
} from "../../core/mod.ts";
import { type Drop, dropsFrom } from "../knowledge/drops.ts";
import type { Trace } from "../knowledge/last_seen.ts";
import { isGrave, isOnCar, liftPartUnder, mayBite } from "../knowledge/safety.ts";
import { trespassIn } from "./keepers.ts";
import { ridesOf } from "./ride.ts";
import { fuelAt } from "./tinder.ts";

export type CellTest = (cell: Cell) => boolean;

export const AXES = [0, 2, 4, 6].map((direction) => STRIDE[direction]);

/** How much a route may risk. Each grade allows what the one before it forbids. */
export const BOLDNESS = {
  wary: 0,
  pastKeepers: 1,
  overPlates: 2,
  underWater: 3,
  throughHarm: 4,
  roundAbout: 5,
  /** Over any drop that it would live through, and through any harm. */
  desperate: 6,
} as const;

/** How many steps a route goes out of its way to miss a cell. */
const TOLLS = {
  /** A rope's end, which would be taken hold of only to step off it again. */
  wellMouth: 3,
  /** Water that is waded, and ground that is crossed in a crouch: on a journey, and in going over a floor. */
  heavyGoing: { journey: 4, search: 200 },
  fuel: 200,
  /** Where there is or was some harm, however slow, such as rust. */
  irksome: 200,
  /** A plate, a doubtful sack, or where a creature was last seen. What comes of it cannot be told by looking. */
  doubtful: 200,
  /** For each drop, and again for each HP that it takes. */
  drop: 30,
};

/** What it allows for each step through harm. */
const HP_A_PERIL = 2;
const REFUSAL_TICKS = 30;
/** No drop costs less than nothing. */
const NO_DROPS = -1;
/** How many cells are looked at for a refuge. */
const NEAR_CELLS = 60;

export class Chart {
  boldness: number = BOLDNESS.pastKeepers;
  /** Where harm was last seen, so that a way round it is not given up on losing sight of it. */
  readonly #perils = new Set<Cell>();
  /** Where there has been any harm at all. */
  readonly #irksome = new Set<Cell>();
  readonly #refused = new Map<Cell, number>();
  #isBarred?: CellTest;
  #overlooks = false;
  /** While routes may take any drop, the most HP that one may cost. */
  #dropsUpTo?: number;
  /** The drop that the player has agreed to. */
  dared?: Drop;
  /** Whether a spill that can burn is gone round, however sure the feet. */
  shunsFuel = false;

  constructor(readonly view: View, readonly traces: () => readonly Trace[] = () => []) {}

  get knowsPeril(): boolean {
    return this.#perils.size > 0;
  }

  /** Keeps routes off a cell for a while. */
  refuse(cell: Cell): void {
    this.#refused.set(cell, this.view.tick + REFUSAL_TICKS);
  }

  get daresHarm(): boolean {
    return this.boldness >= BOLDNESS.throughHarm;
  }

  get isDesperate(): boolean {
    return this.boldness === BOLDNESS.desperate;
  }

  /** Harm that is out of sight may have gone, and the only way to know is to look. */
  forgetPerils(): void {
    this.#perils.clear();
  }

  /**
   * The best known way to a cell that passes the test: round all harm and anything that would fight, and round
   * awkward ground as far as its toll is worth. With a `limit` it looks no further than so many cells.
   */
  routeTo(isGoal: CellTest, staysOnFloor = false, limit?: number): Cell[] | null {
    const { view } = this;
    return view.steadily(() => {
      const habits = this.#habits(staysOnFloor, limit !== undefined);
      const links = this.#links(!staysOnFloor && !limit);
      // A short search may be spent on easy ground before any toll is paid.
      const avoids = (cell: Cell): boolean => habits.toll(cell) === Infinity;
      const route = this.#search({ ...habits, links }, isGoal, undefined, limit) ??
        (limit ? this.#search({ avoids, swims: habits.swims }, isGoal, undefined, limit) : null);
      const harm = HP_A_PERIL * (route?.filter((cell) => this.#perils.has(cell)).length ?? 0);
      return harm < view.delver.hp || this.isDesperate ? route : null;
    });
  }

  /** What each cell costs as things stand, and where the delver would swim. */
  #habits(staysOnFloor: boolean, isNear: boolean): Pick<Walker, "swims"> & Required<Pick<Walker, "toll">> {
    const { view, view: { terrain, depth, perils }, boldness, daresHarm, shunsFuel } = this;
    const [truth, inSight] = [view.matter.depth, view.matterInSight().depth];
    const isDeep = (cell: Cell): boolean => truth[cell] >= DEEP && inSight[cell] > 0;
    const isAfloat = isDeep(view.delver.cell) || boldness >= BOLDNESS.underWater;
    const isBarred = this.#isBarred;
    const isGuarded = boldness === BOLDNESS.wary && !isNear ? trespassIn(view) : undefined;
    const plateToll = staysOnFloor && boldness < BOLDNESS.overPlates ? Infinity : TOLLS.doubtful;
    const goingToll = TOLLS.heavyGoing[staysOnFloor || isNear ? "search" : "journey"];
    const spots = this.#spots(staysOnFloor);
    const toll = (cell: Cell): number => {
      if (staysOnFloor && depthOf(cell) !== depth || isBarred?.(cell) || isGuarded?.(cell)) return Infinity;
      // A hand on a car's own rope hauls it, and does not climb.
      if (isOnCar(view, cell - LAYER) || staysOnFloor && liftPartUnder(view, cell)) return Infinity;
      if (this.#isPerilous(cell, perils) && !daresHarm) return Infinity;
      const [footing, ground] = [view.footingAt(cell), materialAt(terrain, cell - LAYER)];
      if (footing === "weak" || !isAfloat && isDeep(cell + LAYER)) return Infinity;
      if (footing === "sharp") this.#perils.add(cell);
      if (footing === "sharp" && !daresHarm) return Infinity;
      return Math.max(
        spots.get(cell) ?? 0,
        ground?.swings_to ? plateToll : 0,
        this.#irksome.has(cell) || footing === "sharp" ? TOLLS.irksome : 0,
        shunsFuel && fuelAt(view, cell) ? TOLLS.fuel : 0,
        footing === "slippery" || isDeep(cell) ? goingToll : 0,
        ground?.shape === "rope" && materialAt(terrain, cell)?.shape === "open" ? TOLLS.wellMouth : 0,
      );
    };
    return { toll, swims: isAfloat ? isDeep : undefined };
  }

  /** The rides and drops that a route may take. A companion would be left behind by either. */
  #links(mayRide: boolean): Walker["links"] {
    const { view, dared } = this;
    if (this.#isLeading) return;
    const most = this.#dropsUpTo ?? (this.isDesperate ? view.delver.hp - 1 : NO_DROPS);
    const fixed = [...mayRide ? ridesOf(view) : [], ...dared ? [{ ...dared, toll: 0 }] : []];
    if (fixed.length === 0 && most === NO_DROPS) return;
    return (cell) => [
      ...fixed.filter(({ from }) => from === cell),
      ...most === NO_DROPS ? [] : dropsFrom(view, cell).filter(({ damage }) => damage <= most)
        .map(({ to, damage }) => ({ to, toll: TOLLS.drop * (1 + damage) })),
    ];
  }

  get #isLeading(): boolean {
    return this.view.objectives.some(({ companion }) => companion);
  }

  /** The tolls for what stands or lies about. */
  #spots(shunsSacks: boolean): Map<Cell, number> {
    const { view } = this;
    const spots = new Map<Cell, number>();
    // Or a sleeper would close a way only while it is in sight, and two ways would take turns.
    for (const { cell } of this.traces()) spots.set(cell, TOLLS.doubtful);
    for (const { kind, cell } of view.things) {
      if (mayBite(view, kind)) spots.set(cell, shunsSacks ? Infinity : TOLLS.doubtful);
    }
    for (const { kind, cell } of this.#overlooks ? [] : view.creatures) {
      if (!view.bodies[kind].person) spots.set(cell, Infinity).set(cell - LAYER, Infinity);
    }
    for (const cell of view.marks) spots.set(cell, Infinity);
    for (const [cell, until] of this.#refused) {
      if (view.tick < until) spots.set(cell, Infinity);
      else this.#refused.delete(cell);
    }
    return spots;
  }

  /** Runs a search whose routes keep off some cells. */
  keepingOff<Found>(isBarred: CellTest, find: () => Found): Found {
    const wasBarred = this.#isBarred;
    this.#isBarred = (cell) => isBarred(cell) || !!wasBarred?.(cell);
    const found = find();
    this.#isBarred = wasBarred;
    return found;
  }

  /** Runs a search whose routes go through creatures. */
  overlooking<T>(find: () => T): T {
    this.#overlooks = true;
    const found = find();
    this.#overlooks = false;
    return found;
  }

  /** Runs a search whose routes may take one-way drops that cost no more than so many HP. */
  dropping<Found>(most: number | undefined, find: () => Found): Found {
    const was = this.#dropsUpTo;
    this.#dropsUpTo = most;
    const found = find();
    this.#dropsUpTo = was;
    return found;
  }

  /** The way to whichever known cell costs least; of equals, the nearest. Infinity rules a cell out. */
  routeToBest(cost: (cell: Cell) => number, staysOnFloor = false): Cell[] | null {
    let best = { cell: this.view.delver.cell, cost: Infinity };
    const weigh = (cell: Cell): boolean => {
      const price = cost(cell);
      if (price < best.cost) best = { cell, cost: price };
      return false;
    };
    // Nobody takes a drop only to be nearer.
    this.dropping(NO_DROPS, () => this.routeTo(weigh, staysOnFloor));
    return best.cost === Infinity ? null : this.routeTo((cell) => cell === best.cell, staysOnFloor);
  }

  /** The way to the edge of the map that lies nearest to a cell beyond it. */
  routeTowards(target: Cell, staysOnFloor = false): Cell[] | null {
    return this.routeToBest(
      (cell) => isFrontier(this.view, cell) ? squaredDistance(cell, target) : Infinity,
      staysOnFloor,
    );
  }

  /** The shortest way out of the harm that the delver is in; from a fire, to ground that will not burn if that is as safe. */
  routeOut(): Cell[] | null {
    const { view } = this;
    const avoids = (cell: Cell): boolean =>
      view.footingAt(cell) === "weak" || view.creatures.some((creature) => creature.cell === cell);
    const isClear = (cell: Cell): boolean => !this.#isPerilous(cell);
    const nearest = this.#search({ avoids }, isClear);
    if (!nearest || view.matterInSight().fires.size === 0) return nearest;
    const mayBurn = (cell: Cell): boolean =>
      !!(fuelAt(view, cell) ?? materialAt(view.terrain, cell - LAYER)?.burns);
    const lasting = this.#search(
      { avoids },
      (cell) => isClear(cell) && !mayBurn(cell),
      undefined,
      NEAR_CELLS,
    );
    const harmOn = (route: Cell[]): number => route.filter((cell) => !isClear(cell)).length;
    return lasting && harmOn(lasting) <= harmOn(nearest) ? lasting : nearest;
  }

  /** The shortest way off all marked ground. */
  routeOffMarks(from?: Cell, isShunned?: CellTest): Cell[] | null {
    const { view } = this;
    const avoids = (cell: Cell): boolean =>
      !!isShunned?.(cell) || view.footingAt(cell) !== "sound" || this.#isPerilous(cell) ||
      view.creatures.some((creature) => creature.cell === cell || creature.cell === cell + LAYER);
    return this.#search({ avoids }, (cell) => view.strikersAt(cell).length === 0, from, NEAR_CELLS);
  }

  #search(
    habits: Pick<Walker, "avoids" | "toll" | "swims" | "links">,
    isGoal: CellTest,
    from = this.view.delver.cell,
    limit?: number,
  ): Cell[] | null {
    const { terrain, body: { height } } = this.view;
    const walker = { height, opensDoors: true, ...habits };
    // A companion does not crawl, and may not trust a rope.
    return this.#isLeading && findRoute(terrain, walker, from, isGoal, limit) ||
      findRoute(terrain, { ...walker, climbs: true, crawls: true }, from, isGoal, limit);
  }

  #isPerilous(cell: Cell, perils = this.view.perils): boolean {
    const peril = perils.at(cell);
    if (peril) this.#irksome.add(cell);
    if (isGrave(this.view, peril)) return !!this.#perils.add(cell);
    if (!this.#perils.has(cell)) return false;
    if (this.view.knowledgeOf(cell) === "seen") this.#perils.delete(cell);
    return this.#perils.has(cell);
  }
}

/** Whether a step from a cell could lead somewhere that is not known yet. Standing there settles it. */
export function isFrontier({ terrain }: View, cell: Cell): boolean {
  for (const stride of AXES) {
    const next = cell + stride;
    if (terrain.cells[next + LAYER] === UNKNOWN) return true;
    for (let down = 0; down <= 2; down++) {
      if (terrain.cells[next - down * LAYER] === UNKNOWN) return true;
      if (has(terrain, next - down * LAYER, BARS)) break;
    }
  }
  return false;
}
