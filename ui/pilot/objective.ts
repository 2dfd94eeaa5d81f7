/** The missions that serve contracts: going to where one is to be done, and doing it. */
import {
  type Action,
  AT_SITE,
  BARS,
  bearing,
  type Cell,
  depthOf,
  distance,
  fits,
  inReach,
  type Objective,
  type View,
  xOf,
  yOf,
} from "../../core/mod.ts";
import { ifSafe } from "../knowledge/safety.ts";
import { type CellTest, Chart } from "./chart.ts";
import { isLacking, meansFor, thingsWanted } from "./goods.ts";
import { Heel } from "./heel.ts";
import { Lead } from "./lead.ts";
import { Leg } from "./leg.ts";
import { missed, type Mission, type Stop } from "./orders.ts";

/** The way to the next floor, looked for if need be. */
type Stairs = (way: "up" | "down") => Leg | Stop;

/** Banned goods are carried no nearer than this to anybody. */
const BERTH = 2;
/** Patrols go from one square of this side to another. */
const BEAT = 4;
const beatOf = (cell: Cell): string => `${Math.floor(xOf(cell) / BEAT)} ${Math.floor(yOf(cell) / BEAT)}`;

function isAtSite({ terrain }: View, { goal, cell: site }: Objective): CellTest {
  const isHandsOn = goal.do !== "leave" && goal.do !== "lead";
  return (cell) =>
    site !== null && (isHandsOn ? inReach(terrain, cell, site) : distance(cell, site) <= AT_SITE);
}

/** Keeps a companion at heel, and finds the way to a cell or a floor. */
class Guide {
  readonly #heel: Heel;

  constructor(private readonly chart: Chart, private readonly stairs: Stairs) {
    this.#heel = new Heel(chart.view);
  }

  /** A wait, while a companion is catching up, or has still to come up to the place where it is wanted. */
  dawdle(objective: Objective): Action | null {
    const { view } = this.chart;
    const isAwaited = (): boolean =>
      objective.goal.do === "lead" && !this.hasStraggler && isAtSite(view, objective)(view.delver.cell);
    return this.#heel.waits() || isAwaited() ? { verb: "wait" } : null;
  }

  get hasStraggler(): boolean {
    return this.#heel.straggler !== null;
  }

  /** A leg towards a cell of a floor, which is kept to while `holds`. */
  toward(depth: number, target: Cell | null, isThere: CellTest, holds: () => boolean): Leg | Stop {
    const { chart, chart: { view } } = this;
    const isSmuggling = view.pack.some(({ kind }) => view.banOn(kind));
    const isWatched = (cell: Cell, metres = BERTH): boolean =>
      isSmuggling &&
      view.creatures.some((one) =>
        one.kind in view.content.townsperson && distance(one.cell, cell) <= metres
      );
    const led = view.objectives.find(({ companion }) => companion)?.companion;
    // A companion does not crawl, so a low way is taken only back towards it.
    const isTooLow = (cell: Cell): boolean =>
      !!led && distance(cell, led.cell) > distance(view.delver.cell, led.cell) &&
      !fits(view.terrain, cell, view.bodies[led.kind].height, BARS);
    /** With fewer ways open, harm that was once seen on one of them is worth a second look. */
    const retrace = (): Cell[] | null => {
      const afresh = new Chart(view);
      return led && chart.knowsPeril ? afresh.keepingOff(isTooLow, () => afresh.routeTo(isThere)) : null;
    };
    const find = (): Cell[] | null =>
      (isSmuggling && chart.keepingOff(isWatched, () => chart.routeTo(isThere)) || chart.routeTo(isThere)) ??
        retrace() ??
        (view.depth === depth
          ? chart.keepingOff((cell) => depthOf(cell) !== depth, () => chart.routeTowards(target!))
          : null);
    const route = target === null ? null : chart.keepingOff(isTooLow, find);
    const from = view.delver.cell;
    // People move, so a way round them is good for one step.
    if (route) {
      return new Leg(
        view,
        route,
        () => holds() && (view.delver.cell === from || !isWatched(view.delver.cell, 3 * BERTH)),
      );
    }
    return view.depth === depth
      ? missed("You know of no way there.")
      : this.stairs(view.depth < depth ? "down" : "up");
  }

  /** A leg to an objective's site, or back to a companion who has been left behind. */
  legTo(objective: Objective, holds: () => boolean): Leg | Stop {
    const straggler = this.#heel.straggler;
    const stillHolds = (): boolean => holds() && this.hasStraggler === (straggler !== null);
    return straggler === null
      ? this.toward(objective.goal.depth, objective.cell, isAtSite(this.chart.view, objective), stillHolds)
      : this.toward(
        depthOf(straggler),
        straggler,
        (near) => distance(near, straggler) <= AT_SITE,
        stillHolds,
      );
  }
}

/** Goes to the site of one objective or, if it has none, to its floor. */
export function goToObjective(chart: Chart, { contract, goal }: Objective, stairs: Stairs): Mission {
  const { view } = chart;
  const guide = new Guide(chart, stairs);
  const current = (): Objective | undefined => view.objectives.find((objective) => objective.goal === goal);
  return {
    check() {
      const objective = current();
      if (!objective) return { met: view.ledger.contracts[contract.id] !== "failed" };
      const { cell } = view.delver;
      const isThere = objective.cell === null
        ? view.depth === goal.depth && !goal.at
        : isAtSite(view, objective)(cell) && goal.do !== "lead";
      return isThere
        ? { met: true, face: bearing(cell, objective.cell ?? cell) ?? undefined }
        : guide.dawdle(objective);
    },
    plan: () => guide.legTo(current()!, () => true),
  };
}

/** Does the contracts in hand, one goal after another. Fighting is for the tactics. */
export function fulfil(chart: Chart, searching: Mission, stairs: Stairs): Mission {
  const { view } = chart;
  const guide = new Guide(chart, stairs);
  const taken = view.objectives.map(({ contract }) => contract);
  const lastWalked = new Map<string, number>();
  let objective: Objective | undefined;
  const lead = new Lead(chart);
  let hasBeenThere = false;

  function takeStock(): void {
    const { objectives } = view;
    const next = objectives.find(({ goal }) => goal === objective?.goal) ?? objectives[0];
    if (next?.goal !== objective?.goal) [lead.cell, hasBeenThere] = [null, false];
    objective = next;
  }

  function sightQuarry({ goal }: Objective): Action | undefined {
    const kinds = goal.do === "slay" ? [goal.creature] : goal.do === "witness" ? goal.cue.by ?? [] : [];
    const { cell } = view.delver;
    const [seen] = view.creatures.filter(({ kind }) => kinds.includes(kind))
      .sort((a, b) => distance(a.cell, cell) - distance(b.cell, cell));
    if (!seen) return;
    if (lead.cell === null ? view.depth === goal.depth : distance(lead.cell, seen.cell) > 1) {
      lead.cell = seen.cell;
    }
    if (!inReach(view.terrain, cell, seen.cell)) return;
    return goal.do === "slay"
      ? ifSafe(view, { verb: "strike", cell: seen.cell }) ??
        (view.threats.includes(seen) ? undefined : { verb: "strike", cell: seen.cell })
      : { verb: "wait" };
  }

  function search(why: string, patrols: boolean): Leg | Stop {
    const { depth } = objective!.goal;
    if (view.depth !== depth) return stairs(view.depth < depth ? "down" : "up");
    const leg = searching.plan();
    if (leg instanceof Leg) return leg;
    const patrol = patrols && chart.routeToBest((cell) => lastWalked.get(beatOf(cell)) ?? -1, true);
    return patrol ? new Leg(view, patrol) : missed(why);
  }

  return {
    get keepsDark(): boolean {
      return objective?.goal.do === "see" && objective.goal.dark &&
        isAtSite(view, objective)(view.delver.cell);
    },
    check() {
      const lost = taken.find(({ id }) => view.ledger.contracts[id] === "failed");
      if (lost) return missed(`${lost.name} has failed.`);
      takeStock();
      if (!objective) {
        return Object.keys(view.ledger.jobs).length > 0
          ? { met: true }
          : missed("You have taken no contract.");
      }
      const { cell } = view.delver;
      lastWalked.set(beatOf(cell), view.tick);
      const isThere = isAtSite(view, objective)(cell);
      hasBeenThere ||= isThere;
      const goods = thingsWanted(view, objective).find((thing) => inReach(view.terrain, cell, thing.cell));
      return goods && ifSafe(view, { verb: "take", item: goods.id }) || guide.dawdle(objective) ||
        sightQuarry(objective) ||
        isThere && meansFor(view, objective) || searching.check();
    },
    plan() {
      const { goal } = objective!;
      const holds = (): boolean => objective?.goal === goal;
      const goods = thingsWanted(view, objective!);
      const toGoods = goods.length > 0 &&
        chart.routeTo((near) => goods.some((thing) => inReach(view.terrain, near, thing.cell)));
      if (toGoods && toGoods.length > 0) return new Leg(view, toGoods, holds);
      const isSought = goal.do === "slay" || goal.do === "witness" || goal.do === "bring";
      if (isSought && !guide.hasStraggler) {
        const isThere = hasBeenThere || !goal.at;
        const leg = lead.follow() ??
          (isThere ? null : guide.legTo(objective!, () => holds() && lead.cell === null));
        return leg instanceof Leg ? leg : search("There is nowhere left to look.", goal.do !== "bring");
      }
      const isStuck = isAtSite(view, objective!)(view.delver.cell) ||
        view.depth === goal.depth && (hasBeenThere || goal.put.length === 0) && isLacking(view, objective!);
      if (isStuck && !guide.hasStraggler) {
        return search(`${goal.text}: you have nothing that will do it.`, false);
      }
      return guide.legTo(objective!, holds);
    },
  };
}
