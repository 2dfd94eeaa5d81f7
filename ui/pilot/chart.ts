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
  zOf,
} from "../../core/mod.ts";
import { trespassIn } from "./keepers.ts";
import type { Trace } from "./last_seen.ts";
import { isGrave, isOnCar, mayBite } from "./safety.ts";
import { fuelAt } from "./tinder.ts";

export type CellTest = (cell: Cell) => boolean;

export const AXES = [0, 2, 4, 6].map((direction) => STRIDE[direction]);

/** The steps that it is worth to go round the mouth of a well. */
const DETOUR = 3;

/** Whether a route takes hold of a rope's end only to step off it again. */
const crossesRope = ({ terrain }: View, cell: Cell, next?: Cell): boolean =>
  next !== undefined && zOf(next) === zOf(cell) && materialAt(terrain, cell - LAYER)?.shape === "rope" &&
  materialAt(terrain, cell)?.shape === "open";

/** How much a route may risk. Each grade allows what the one before it forbids. */
export const BOLDNESS = {
  wary: 0,
  pastKeepers: 1,
  overPlates: 2,
  underWater: 3,
  throughHarm: 4,
  roundAbout: 5,
} as const;

/** What it allows for each step through harm. */
const HP_A_PERIL = 2;
const REFUSAL_TICKS = 30;

export class Chart {
  boldness: number = BOLDNESS.pastKeepers;
  /** Where harm was last seen, so that a way round it is not given up on losing sight of it. */
  readonly #perils = new Set<Cell>();
  /** Where there has been any harm at all, such as rust, which is walked through only for want of another way. */
  readonly #irksome = new Set<Cell>();
  readonly #refused = new Map<Cell, number>();
  #isBarred?: CellTest;
  #overlooks = false;
  /** Whether a spill that can burn is crossed only for want of another way, however sure the feet. */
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

  /** Harm that is out of sight may have gone, and the only way to know is to look. */
  forgetPerils(): void {
    this.#perils.clear();
  }

  /**
   * The shortest known way to a cell that passes the test, round all harm and anything that would fight.
   * It crosses slippery ground, a pool or a doubtful sack only if there is no other way.
   */
  routeTo(isGoal: CellTest, staysOnFloor = false, limit?: number): Cell[] | null {
    const { view } = this;
    const { depth } = view;
    const matter = view.matterInSight();
    const isDeep = (cell: Cell): boolean => view.matter.depth[cell] >= DEEP && matter.depth[cell] > 0;
    const isAfloat = isDeep(view.delver.cell) || this.boldness >= BOLDNESS.underWater;
    const taken = [
      ...view.creatures.flatMap(({ kind, cell }) =>
        view.bodies[kind].person || this.#overlooks ? [] : [cell, cell - LAYER]
      ),
      ...view.marks,
      ...[...this.#refused].flatMap(([cell, until]) => view.tick < until ? cell : []),
    ];
    const sacks = view.things.filter(({ kind }) => mayBite(view, kind)).map(({ cell }) => cell);
    const isGuarded = this.boldness === BOLDNESS.wary && !limit ? trespassIn(view) : undefined;
    // Or a sleeper would close a way only while it is in sight, and two ways would take turns.
    const haunted = this.traces().map(({ cell }) => cell);
    let hasShunned = false;
    const search = (isChoosy: boolean): Cell[] | null => {
      const avoids = (cell: Cell): boolean => {
        if (this.#isBarred?.(cell) || isGuarded?.(cell)) return true;
        if (taken.includes(cell) || isOnCar(view, cell)) return true;
        const isPerilous = this.#isPerilous(cell);
        if (isPerilous && !this.daresHarm) return true;
        if (staysOnFloor && (depthOf(cell) !== depth || sacks.includes(cell))) return true;
        // What a plate sets off cannot be told by looking at it.
        const isPlate = materialAt(view.terrain, cell - LAYER)?.swings_to !== undefined;
        if (staysOnFloor && isPlate && this.boldness < BOLDNESS.overPlates) return true;
        const footing = view.footingAt(cell);
        if (footing === "weak" || !isAfloat && isDeep(cell + LAYER)) return true;
        const isAwkward = isChoosy &&
          (haunted.includes(cell) || this.#irksome.has(cell) || isPlate || footing === "slippery" ||
            this.shunsFuel && !!fuelAt(view, cell) || isDeep(cell) ||
            sacks.includes(cell));
        hasShunned ||= isAwkward;
        return isAwkward;
      };
      return this.#search({ avoids, swims: isAfloat ? isDeep : undefined }, isGoal, undefined, limit);
    };
    const route = search(true) ?? (hasShunned ? search(false) : null);
    if (route && route.filter((cell) => this.#perils.has(cell)).length * HP_A_PERIL >= view.delver.hp) {
      return null;
    }
    const mouth = route?.find((cell, index) => crossesRope(view, cell, route[index + 1]));
    if (mouth === undefined) return route;
    const round = this.keepingOff((cell) => cell === mouth, () => this.routeTo(isGoal, staysOnFloor, limit));
    return round && round.length <= route!.length + DETOUR ? round : route;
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

  /** The way to whichever known cell costs least; of equals, the nearest. Infinity rules a cell out. */
  routeToBest(cost: (cell: Cell) => number, staysOnFloor = false): Cell[] | null {
    let best = { cell: this.view.delver.cell, cost: Infinity };
    this.routeTo((cell) => {
      if (cost(cell) < best.cost) best = { cell, cost: cost(cell) };
      return false;
    }, staysOnFloor);
    return best.cost === Infinity ? null : this.routeTo((cell) => cell === best.cell, staysOnFloor);
  }

  /** The way to the edge of the map that lies nearest to a cell beyond it. */
  routeTowards(target: Cell, staysOnFloor = false): Cell[] | null {
    return this.routeToBest(
      (cell) => isFrontier(this.view, cell) ? squaredDistance(cell, target) : Infinity,
      staysOnFloor,
    );
  }

  /** The shortest way out of the harm that the delver is in. */
  routeOut(): Cell[] | null {
    const { view } = this;
    const avoids = (cell: Cell): boolean =>
      view.footingAt(cell) === "weak" || view.creatures.some((creature) => creature.cell === cell);
    return this.#search({ avoids }, (cell) => !this.#isPerilous(cell));
  }

  /** The shortest way off all marked ground. */
  routeOffMarks(from?: Cell, isShunned?: CellTest): Cell[] | null {
    const { view } = this;
    const avoids = (cell: Cell): boolean =>
      !!isShunned?.(cell) || view.footingAt(cell) !== "sound" || this.#isPerilous(cell) ||
      view.creatures.some((creature) => creature.cell === cell || creature.cell === cell + LAYER);
    return this.#search({ avoids }, (cell) => view.strikersAt(cell).length === 0, from, 60);
  }

  #search(
    habits: Pick<Walker, "avoids" | "swims">,
    isGoal: CellTest,
    from = this.view.delver.cell,
    limit?: number,
  ): Cell[] | null {
    const { terrain, body: { height } } = this.view;
    const walker = { height, opensDoors: true, ...habits };
    // A companion does not crawl, and may not trust a rope.
    const isLeading = this.view.objectives.some(({ companion }) => companion);
    return isLeading && findRoute(terrain, walker, from, isGoal, limit) ||
      findRoute(terrain, { ...walker, climbs: true, crawls: true }, from, isGoal, limit);
  }

  #isPerilous(cell: Cell): boolean {
    const { view } = this;
    const peril = view.perilAt(cell);
    if (peril) this.#irksome.add(cell);
    if (isGrave(view, peril)) this.#perils.add(cell);
    else if (this.#perils.has(cell) && view.knowledgeOf(cell) === "seen") this.#perils.delete(cell);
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
