/** The end of the campaign. It knows the fixtures only by what their powers do. */
import { type Action, type Cell, inReach, isRefusal, type Sighting } from "../../core/mod.ts";
import type { Agenda, Errand } from "./agenda.ts";
import { breakerOf } from "./breaking_off.ts";
import { type Chart, isFrontier } from "./chart.ts";
import { Leg } from "./leg.ts";
import { prizesOf } from "./outfit.ts";
import { best, foresee, isClean, meansAgainst, type Option } from "./search.ts";

/** Goes to a fixture that has such an effect, looking for one if need be, and works it until `isDone`. */
function work(chart: Chart, op: string, doing: string, isDone: () => boolean, isSteel: boolean): Errand {
  const { view } = chart;
  const fixtureBy = (cell: Cell): Sighting | undefined =>
    prizesOf(view, op).find((fixture) => inReach(view.terrain, cell, fixture.cell));

  /** A long turn needs whoever would break it off put out of action first. */
  function use({ id }: Sighting): Action {
    const action: Action = { verb: "invoke", item: id };
    const forecast = view.forecast(action);
    const breaker = isRefusal(forecast) ? undefined : breakerOf(view, action, forecast.ticks);
    if (!breaker || isRefusal(forecast)) return action;
    const respite = ({ deeds, sequels }: Option): number =>
      Math.max(
        0,
        ...[...deeds, ...sequels].map(({ effect, to }) =>
          effect.op === "afflict" && to?.id === breaker.id &&
            view.content.condition[effect.condition].tags.includes("stunned")
            ? effect.ticks
            : 0
        ),
      );
    const stops = foresee(view, isSteel ? [] : meansAgainst(view, [breaker]))
      .filter((option) => option.harm === 0 && isClean(view, option) && respite(option) >= forecast.ticks);
    return best(stops, respite)?.action ?? { verb: "wait" };
  }

  return {
    doing,
    check() {
      const fixture = fixtureBy(view.delver.cell);
      return isDone() ? { met: true } : fixture ? use(fixture) : null;
    },
    plan() {
      const fixtures = prizesOf(view, op);
      const isThere = (cell: Cell): boolean =>
        fixtures.some((fixture) => inReach(view.terrain, cell, fixture.cell));
      const route = fixtures.length > 0
        ? chart.routeTo(isThere) ?? chart.routeTowards(fixtures[0].cell)
        : null;
      if (route) return new Leg(view, route);
      const toEdge = chart.routeTo((cell) => isFrontier(view, cell), true);
      return toEdge
        ? new Leg(view, toEdge, () => prizesOf(view, op).length === fixtures.length)
        : { met: false, say: "You know of no way into the Vault." };
    },
  };
}

export function* openVault(chart: Chart, isSteel = false): Agenda {
  const { view } = chart;
  const isOpen = (): boolean => prizesOf(view, "end").length > 0 || view.laws.includes(LAW);
  const stop = yield work(chart, "bring", "open the Vault", isOpen, isSteel);
  return stop.met ? yield work(chart, "end", "make the Vault Choice", () => false, isSteel) : stop;
}
const LAW = "wheels_draw_bolts";
