/** Getting at something that is shut away. It knows no lock or key, only the laws and the forecast. */
import {
  type Action,
  BARS,
  type Cell,
  type Deed,
  distance,
  has,
  inReach,
  isWithinMeans,
  materialAt,
  meansIn,
  openingsOf,
  opens,
  type Sighting,
  squaredDistance,
  STRIDE,
  UNKNOWN,
  type View,
} from "../../core/mod.ts";
import { ifSafe, isGrave } from "../knowledge/safety.ts";
import type { Agenda, Errand } from "./agenda.ts";
import { Attempts } from "./attempts.ts";
import { best } from "./best.ts";
import { AXES, type CellTest, type Chart, isFrontier } from "./chart.ts";
import { Leg } from "./leg.ts";
import { isFreeToTake } from "./loot.ts";
import { costOf, foresee, meansAgainst, nameOf, type Option } from "./search.ts";

/** It tries what can be done from the places within this many metres, and from no more than so many. */
const AROUND = { metres: 5, places: 14 };
/** How long a fire or an acid is given to do its work, and from how far off that is watched. */
const WORKING = { ticks: 260, metres: 3 };
/** How many tools are fetched for one breach, and how many ticks the walk to each may take. */
const FETCHING = { tools: 2, ticks: 500 };
/** In the measure of `costOf`: one of the delver's HP, a fire, and a spill that may run back. */
const PRICE = { blood: 2, blaze: 3, backwash: 4 };

const isMaterialChange = ({ effect: { op }, to, item, layer }: Deed): boolean =>
  ["crumble", "become", "swing", "ignite"].includes(op) && !to && (layer === "material" || !item);

/** Whether a voxel bars the way, and some law would open it. */
function canBeOpened({ content, terrain }: View, cell: Cell): boolean {
  const material = has(terrain, cell, BARS) ? materialAt(terrain, cell) : undefined;
  return !!material && openingsOf(content, material).length > 0;
}

/** The voxels beside a place that could be opened, and lie towards the target. A crawl needs only the lowest. */
const barsBy = (view: View, place: Cell, target: Cell): Cell[] =>
  AXES.map((stride) => place + stride).filter((cell) =>
    squaredDistance(cell, target) < squaredDistance(place, target) && canBeOpened(view, cell)
  );

/** Whether a move would open a voxel, at once or by a law that then takes its course. */
function wouldOpen({ content, terrain }: View, { deeds, sequels }: Option, bar: Cell): boolean {
  const yieldsTo = (tags: readonly string[]): boolean =>
    openingsOf(content, materialAt(terrain, bar)!).some((opening) =>
      opening.meets.length > 0 && isWithinMeans(opening, [tags])
    );
  return [...deeds, ...sequels].some((deed) => {
    const { effect, cell } = deed;
    return effect.op === "release"
      ? distance(cell, bar) <= 1 && yieldsTo(["liquid", ...content.liquid[effect.substance]?.tags ?? []])
      : cell === bar && isMaterialChange(deed);
  });
}

/** The ways to open a voxel from here that would do the delver no great harm. */
function waysThrough(view: View, cell: Cell): Option[] {
  const actions: Action[] = [
    ...(["light", "dig", "cut"] as const).map((verb) => ({ verb, cell })),
    ...view.pack.flatMap(({ id: item }) =>
      (["apply", "pour"] as const).map((verb) => ({ verb, item, cell }))
    ),
    ...meansAgainst(view, { cell }).filter(({ verb }) => verb !== "throw"),
  ];
  return foresee(view, actions).filter((option) =>
    option.harm < view.delver.hp / 3 && !option.fall && !isGrave(view, option.peril) &&
    wouldOpen(view, option, cell)
  );
}

function forceWay(chart: Chart, target: Cell, doing: string): Errand {
  const { view } = chart;
  const visited = new Set<Cell>();
  const tried = new Set<string>();
  const looks = new Attempts(view);
  let place: Cell | undefined;
  let working = { at: target, until: 0 };
  const isBeside = (cell: Cell): boolean => inReach(view.terrain, cell, target);
  const isNear = (cell: Cell): boolean => distance(cell, target) <= AROUND.metres;

  /** The cheapest thing that has not been tried and may open the way from here. Failing that, it feels for a vent. */
  function attempt(): Action {
    const { cell: here } = view.delver;
    const keyOf = ({ action }: Option): string =>
      `${action.verb} ${nameOf(action)} ${"cell" in action && action.cell}`;
    const options = [
      ...barsBy(view, here, target).flatMap((bar) => waysThrough(view, bar)),
      ...foresee(view, view.options(({ verb }) => verb === "pull")).filter(({ harm }) => harm === 0),
    ];
    const top = best(
      options.filter((option) => !tried.has(keyOf(option))),
      (option) =>
        -costOf(view, option) - PRICE.blood * option.harm - (option.blaze ? PRICE.blaze : 0) -
        (option.backwash ? PRICE.backwash : 0),
    );
    if (!top) {
      visited.add(here);
      return { verb: "search" };
    }
    tried.add(keyOf(top));
    const isSlow = top.blaze || top.deeds.some(({ effect }) => effect.op === "release");
    if (isSlow) working = { at: here, until: view.tick + WORKING.ticks };
    return top.action;
  }

  const legTo = (isGoal: CellTest): Leg | undefined => {
    const route = chart.routeTo(isGoal, true);
    return route?.length ? new Leg(view, route) : undefined;
  };

  function nextPlace(): Leg | undefined {
    const cost = (cell: Cell): number =>
      !isNear(cell) || visited.has(cell) || cell === view.delver.cell ||
        !STRIDE.some((stride) => has(view.terrain, cell + stride, BARS))
        ? Infinity
        : squaredDistance(cell, target) - (barsBy(view, cell, target).length > 0 ? 100 : 0);
    const route = visited.size < AROUND.places ? chart.routeToBest(cost, true) : null;
    place = route?.at(-1);
    return route ? new Leg(view, route) : undefined;
  }

  return {
    doing,
    get patience() {
      return view.tick < working.until ? WORKING.ticks : 0;
    },
    check() {
      const { cell } = view.delver;
      if (isBeside(cell)) return { met: true };
      const isDue = cell === place && !visited.has(cell) && view.tick >= working.until;
      return isDue && !chart.routeTo(isBeside, true) ? attempt() : null;
    },
    plan() {
      const way = legTo(isBeside);
      if (way) return way;
      const isClear = (cell: Cell): boolean => distance(cell, working.at) >= WORKING.metres;
      if (view.tick < working.until) return !isClear(view.delver.cell) && legTo(isClear) || { met: false };
      const look = legTo((cell) => isNear(cell) && isFrontier(view, cell) && !looks.isSpent(cell));
      if (look) looks.count(look.cells);
      return look ?? nextPlace() ?? { met: false };
    },
  };
}

/** The things on this floor that would open a voxel near a target. */
function toolsFor(view: View, target: Cell, chart: Chart): Sighting[] {
  const { content, terrain } = view;
  const bars: Cell[] = [];
  chart.routeTo((cell) => {
    if (distance(cell, target) <= AROUND.metres) bars.push(...barsBy(view, cell, target));
    return false;
  }, true);
  const materials = [...new Set(bars.map((bar) => materialAt(terrain, bar)))];
  return view.thingsHere.filter((thing) =>
    isFreeToTake(view, thing) &&
    materials.some((material) => opens(content, material, meansIn(content, content.item[thing.kind])))
  );
}

function fetchOneOf(chart: Chart, tools: readonly Sighting[], fetched: Set<number>): Errand {
  const { view } = chart;
  const until = view.tick + FETCHING.ticks;
  const toolAt = (cell: Cell): Sighting | undefined =>
    tools.find((tool) => inReach(view.terrain, cell, tool.cell));
  return {
    doing: "fetch a tool",
    check() {
      if (view.pack.some(({ id }) => tools.some((tool) => tool.id === id))) return { met: true };
      const tool = toolAt(view.delver.cell);
      if (tool) fetched.add(tool.id);
      if (tool) return ifSafe(view, { verb: "take", item: tool.id }) ?? { met: false };
      return view.tick > until ? { met: false } : null;
    },
    plan() {
      const route = chart.routeTo((cell) => !!toolAt(cell), true);
      return route ? new Leg(view, route) : { met: false };
    },
  };
}

/** Gets within reach of a cell, by what is carried or by what can be fetched from this floor. */
export function* breach(chart: Chart, target: Cell, doing: string): Agenda {
  const fetched = new Set<number>();
  for (let round = 0;; round++) {
    const stop = yield forceWay(chart, target, doing);
    if (stop.met || round === FETCHING.tools) return stop;
    const tools = toolsFor(chart.view, target, chart).filter(({ id }) => !fetched.has(id));
    if (tools.length === 0 || !(yield fetchOneOf(chart, tools, fetched)).met) return stop;
  }
}

/** The nearest place on this floor that lies just behind something that a law would open, and cannot be walked to. */
export function wayOut(chart: Chart, tried: readonly Cell[], tag?: string): Cell | undefined {
  const { view, view: { terrain } } = chart;
  const reached = new Set<Cell>();
  chart.routeTo((cell) => !reached.add(cell), true);
  const isBar = (cell: Cell): boolean =>
    canBeOpened(view, cell) && (!tag || materialAt(terrain, cell)!.tags.includes(tag));
  const isWorthReaching = (cell: Cell): boolean =>
    !reached.has(cell) && (!has(terrain, cell, BARS) || !!tag && terrain.cells[cell] === UNKNOWN) &&
    tried.every((other) => distance(other, cell) > 2);
  for (const cell of reached) {
    const stride = AXES.find((stride) => isBar(cell + stride) && isWorthReaching(cell + 2 * stride));
    if (stride) return cell + 2 * stride;
  }
}
