/** The mission that ends in a death: it dives, attacks all it meets and never heals. */
import {
  type Action,
  BARS,
  type Cell,
  COMPASS,
  floorAt,
  isRefusal,
  landingOf,
  NOWHERE,
  stepTo,
  STRIDE,
  type View,
  zOf,
} from "../../core/mod.ts";
import { BOLDNESS, type Chart, isFrontier } from "./chart.ts";
import { Lead } from "./lead.ts";
import { Leg } from "./leg.ts";
import type { Mission, Stop } from "./orders.ts";

/** After so long with no new ground trodden, it gives up looking for a fight. */
const BOREDOM_TICKS = 1500;

/** `descent` gives the mission that takes the delver one floor down. */
export function reckless(chart: Chart, descent: () => Mission): Mission {
  const { view } = chart;
  const lead = new Lead(chart);
  let deepest = view.depth;
  const chased = new Set<number>();
  /** With nothing left to fight, any drop will do. */
  let jumps = false;
  const trodden = new Set<Cell>();
  let boredAt = Infinity;
  /** Where the lantern was last lit. Bad air puts it out again at once. */
  let litAt: Cell | null = null;

  function light(): Action | undefined {
    const { lantern, delver: { cell }, depth } = view;
    const action: Action | undefined = lantern && { verb: "light", item: lantern.id };
    if (!action || depth === 0 || cell === litAt || isRefusal(view.forecast(action))) return;
    litAt = cell;
    return action;
  }

  function dive(): Leg | null {
    deepest = Math.max(deepest, view.depth);
    const plan = floorAt(view.content, deepest + 1) && descent().plan();
    return plan instanceof Leg ? plan : null;
  }

  /** With no drop to be had either, it goes on by any way, however bad. */
  function desperate(): Leg | null {
    chart.boldness = BOLDNESS.desperate;
    return chart.overlooking(() => dive() ?? walkTo((cell) => isFrontier(view, cell)));
  }

  function walkTo(isGoal: (cell: Cell) => boolean): Leg | null {
    const route = chart.routeTo(isGoal, view.depth > 0);
    return route && route.length > 0 ? new Leg(view, route, isGoal) : null;
  }

  return {
    courtsDeath: true,
    check() {
      const quarry = view.threats.find(({ id }) => !chased.has(id));
      if (quarry && lead.cell === null) {
        lead.cell = quarry.cell;
        chased.add(quarry.id);
      }
      if (trodden.size < trodden.add(view.delver.cell).size) boredAt = view.tick + BOREDOM_TICKS;
      jumps ||= view.tick > boredAt;
      return blow(view) ?? light() ?? (jumps ? worstStep(view) : null);
    },
    plan(): Leg | Stop {
      const leg = lead.follow() ?? (jumps ? null : dive() ?? walkTo((cell) => isFrontier(view, cell)));
      jumps ||= !leg;
      const toEdge = leg ?? walkTo((cell) => isAtDrop(view, cell)) ?? desperate();
      return toEdge ?? { met: false, say: "Nothing that you can reach will kill you." };
    },
  };
}

function blow(view: View): Action | undefined {
  const beasts = view.creatures.filter(({ kind }) => !view.bodies[kind].person);
  return [...view.threats, ...beasts].map(({ cell }): Action => ({ verb: "strike", cell })).find((action) =>
    !isRefusal(view.forecast(action))
  );
}

function worstStep(view: View): Action | null {
  const steps = COMPASS.map((_, direction): Action => ({ verb: "step", direction }));
  return [...steps, { verb: "descend" } as const].find((step) => {
    const forecast = view.forecast(step);
    return !isRefusal(forecast) && forecast.harm > 0;
  }) ?? null;
}

function isAtDrop({ terrain, body }: View, cell: Cell): boolean {
  return STRIDE.some((_, direction) => {
    const to = stepTo(terrain, cell, direction, body.height, BARS);
    return to !== NOWHERE && zOf(to) - zOf(landingOf(terrain, to)) > body.safe_fall;
  });
}
