/** Getting at something that is shut away. It knows no lock or key, only the laws and the forecast. */
import {
  type Action,
  BARS,
  type Cell,
  type Deed,
  distance,
  has,
  inReach,
  LAYER,
  materialAt,
  openingsOf,
  squaredDistance,
  STRIDE,
  type View,
} from "../../core/mod.ts";
import { best } from "./best.ts";
import type { Errand } from "./agenda.ts";
import { AXES, type Chart } from "./chart.ts";
import { Leg } from "./leg.ts";
import { isGrave } from "./safety.ts";
import { costOf, foresee, type Option } from "./search.ts";

/** It tries what can be done from the places within this many metres, and from no more than so many. */
const AROUND = { metres: 5, places: 14 };
/** How long a fire or an acid is given to do its work. */
const WORKING_TICKS = 260;

const isMaterialChange = ({ effect: { op }, to, item, layer }: Deed): boolean =>
  ["crumble", "become", "swing", "ignite"].includes(op) && !to && (layer === "material" || !item);

/** Whether a voxel bars the way, and some law would open it. */
function canBeOpened({ content, terrain }: View, cell: Cell): boolean {
  const material = has(terrain, cell, BARS) ? materialAt(terrain, cell) : undefined;
  return !!material && openingsOf(content, material).length > 0;
}

/** Whether a move would open a voxel, at once or by a law that then takes its course. */
function opens({ content, terrain }: View, { deeds, sequels }: Option, bar: Cell): boolean {
  const openings = openingsOf(content, materialAt(terrain, bar)!);
  const yieldsTo = (tags: readonly string[]): boolean =>
    openings.some(({ meets }) => meets.length > 0 && meets.every((tag) => tags.includes(tag)));
  return [...deeds, ...sequels].some((deed) => {
    const { effect, cell } = deed;
    if (effect.op === "release") {
      return distance(cell, bar) <= 1 &&
        yieldsTo(["liquid", ...content.liquid[effect.substance]?.tags ?? []]);
    }
    return cell === bar && (effect.op === "bring" ? yieldsTo([effect.force]) : isMaterialChange(deed));
  });
}

export function breach(chart: Chart, target: Cell, doing: string): Errand {
  const { view } = chart;
  const visited = new Set<Cell>();
  const tried = new Set<string>();
  let workingUntil = 0;
  const isBeside = (cell: Cell): boolean => inReach(view.terrain, cell, target);

  /** The cheapest thing that has not been tried and may open the way from here. */
  function attempt(): Action | undefined {
    const { cell: here } = view.delver;
    const bars = STRIDE.flatMap((stride) => [here + stride, here + stride + LAYER]).filter((cell) =>
      distance(cell, target) <= distance(here, target) && canBeOpened(view, cell)
    );
    const aimed = bars.flatMap((
      cell,
    ): Action[] => [{ verb: "light", cell }, { verb: "dig", cell }, { verb: "cut", cell }]);
    const isNear = (action: Action): boolean =>
      "cell" in action && bars.some((bar) => distance(bar, action.cell) <= 1) && action.cell !== here;
    const all = bars.length > 0 ? [...aimed, ...view.options(), ...view.handiwork()] : view.options();
    const nameOf = (action: Action): string =>
      action.verb === "pull" || action.verb === "dig"
        ? `${action.verb} ${action.cell}`
        : `${action.verb} ${"item" in action ? action.item : ""}`;
    const options = foresee(
      view,
      all.filter((action) => !tried.has(nameOf(action)) && (action.verb === "pull" || isNear(action))),
    )
      .filter((option) =>
        option.harm === 0 && !option.fall && !isGrave(view, option.peril) &&
        (option.action.verb === "pull" || bars.some((bar) => opens(view, option, bar)))
      );
    const top = best(options, (option) => -costOf(view, option) - (option.blaze ? 3 : 0));
    if (top) {
      tried.add(nameOf(top.action));
      if (top.blaze || top.action.verb === "pour") workingUntil = view.tick + WORKING_TICKS;
      return top.action;
    }
    visited.add(here);
    return { verb: "search" };
  }

  let place: Cell | undefined;
  return {
    doing,
    get patience() {
      return view.tick < workingUntil ? WORKING_TICKS : 0;
    },
    check() {
      const { cell } = view.delver;
      if (isBeside(cell)) return { met: true };
      return cell === place && !visited.has(cell) && view.tick >= workingUntil &&
          !chart.routeTo(isBeside, true) &&
          attempt() || null;
    },
    plan() {
      const way = chart.routeTo(isBeside, true);
      if (way) return new Leg(view, way);
      if (view.tick < workingUntil || visited.size >= AROUND.places) return { met: false };
      const isByWall = (cell: Cell): boolean =>
        STRIDE.some((stride) => has(view.terrain, cell + stride, BARS));
      const isCovered = (cell: Cell): boolean => visited.has(cell) || cell === view.delver.cell;
      const route = chart.routeToBest(
        (cell) =>
          distance(cell, target) > AROUND.metres || isCovered(cell) || !isByWall(cell)
            ? Infinity
            : squaredDistance(cell, target),
        true,
      );
      place = route?.at(-1);
      return route ? new Leg(view, route) : { met: false };
    },
  };
}

/** The nearest place on this floor that lies just behind something that a law would open, and cannot be walked to. */
export function wayOut(chart: Chart, tried: readonly Cell[]): Cell | undefined {
  const { view, view: { terrain } } = chart;
  const reached = new Set<Cell>();
  chart.routeTo((cell) => !reached.add(cell), true);
  for (const cell of reached) {
    const behind = AXES.filter((stride) => canBeOpened(view, cell + stride)).map((stride) =>
      cell + 2 * stride
    ).find((
      behind,
    ) =>
      !reached.has(behind) && !has(terrain, behind, BARS) &&
      tried.every((other) => distance(other, behind) > 2)
    );
    if (behind !== undefined) return behind;
  }
}
