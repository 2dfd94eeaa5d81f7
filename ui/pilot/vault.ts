/** The end of the campaign. It knows the fixtures only by what their powers do. */
import {
  type Action,
  breakerOf,
  type Cell,
  inReach,
  isRefusal,
  pick,
  type Sighting,
  streamFor,
} from "../../core/mod.ts";
import type { Agenda, Errand } from "./agenda.ts";
import { best } from "./best.ts";
import { type Chart, isFrontier } from "./chart.ts";
import type { Porter } from "./forage.ts";
import { Leg } from "./leg.ts";
import { missed, type Stop } from "./orders.ts";
import { prizesOf } from "./outfit.ts";
import { foresee, isClean, meansAgainst, type Option } from "./search.ts";
import { isBane } from "./worth.ts";

/** How long it waits for a way to clear or a chance to work, how often it looks for one, when it gives up, and how often at last it tries all the same. */
const WAITING = { ticks: 150, every: 3, most: 450, chances: 3 };

/** Goes to a fixture, looking for one if need be, and works it until nothing has broken that off. */
function work(
  chart: Chart,
  porter: Porter,
  doing: string,
  find: () => Sighting | undefined,
  isSteel: boolean,
): Errand {
  const { view } = chart;
  /** The last fact before the work was begun. */
  let begunAfter: number | undefined;
  let waited = 0;
  let tries = 0;

  /** A long turn needs whoever would break it off put out of action first. */
  function use({ id }: Sighting): Action | Stop {
    const action: Action = { verb: "invoke", item: id };
    const forecast = view.forecast(action);
    const breaker = !isRefusal(forecast) && breakerOf(view, action, forecast.ticks);
    if (!breaker) return action;
    // One that could break in may never choose to, and the only way to know is to try.
    if (chart.isDesperate && tries < WAITING.chances) return action;
    if (waited > WAITING.most) return missed(`The ${view.bodies[breaker.kind].name} will not leave you be.`);
    if (waited++ % WAITING.every !== 0) return { verb: "wait" };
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
    const stops = foresee(view, isSteel ? [] : meansAgainst(view, breaker))
      .filter((option) => option.harm === 0 && isClean(view, option) && respite(option) >= forecast.ticks);
    return best(stops, respite)?.action ?? { verb: "wait" };
  }

  return {
    doing,
    patience: WAITING.ticks,
    quarry: ({ kind }) =>
      view.bodies[kind].keeper &&
      (isSteel || waited > WAITING.ticks || !view.pack.some((item) => isBane(view, item))),
    sent(action) {
      begunAfter = action.verb === "invoke" && action.item === find()?.id
        ? view.factsAfter(0).at(-1)!.id
        : undefined;
      if (begunAfter !== undefined) tries++;
    },
    check() {
      if (begunAfter !== undefined && !view.factsAfter(begunAfter).some(({ kind }) => kind === "broke_off")) {
        return { met: true };
      }
      const fixture = find();
      return fixture && inReach(view.terrain, view.delver.cell, fixture.cell)
        ? use(fixture)
        : porter.next() ?? null;
    },
    plan() {
      const fixture = find();
      const isThere = (cell: Cell): boolean => inReach(view.terrain, cell, fixture!.cell);
      const route = fixture ? chart.routeTo(isThere, true) : null;
      if (route) return new Leg(view, route);
      const [ground] = view.grounds;
      const near = fixture?.cell ?? ground?.post ?? view.delver.cell;
      const toEdge = chart.routeTowards(near, true);
      return toEdge
        ? new Leg(view, toEdge, (end) => isFrontier(view, end))
        : { met: false, say: "You know of no way into the Vault." };
    },
  };
}

export function* openVault(chart: Chart, porter: Porter, isSteel: boolean): Agenda {
  const { view } = chart;
  const ending = pick(streamFor(view.identity.seed, "pilot"), Object.keys(view.content.ending));
  const choice = (): Sighting | undefined =>
    best(
      prizesOf(view, "end"),
      ({ kind }) =>
        Number(view.content.item[kind].powers[0].effects.some((effect) =>
          effect.op === "end" && effect.ending === ending
        )),
    );
  const isOpen = choice() !== undefined;
  const stop = isOpen
    ? { met: true }
    : yield work(chart, porter, "open the Vault", () => prizesOf(view, "bring")[0], isSteel);
  return stop.met ? yield work(chart, porter, "make the Vault Choice", choice, isSteel) : stop;
}
