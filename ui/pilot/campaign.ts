/** The whole game as an agenda: each floor is searched and left by a way down, and the last by the Vault. */
import { type Action, floorAt, inReach, type Sighting } from "../../core/mod.ts";
import { type Agenda, chore, type Errand } from "./agenda.ts";
import { BOLDNESS, type Chart, isFrontier } from "./chart.ts";
import { forage, Porter } from "./forage.ts";
import { Leg } from "./leg.ts";
import { changeFloor } from "./missions.ts";
import type { Stop } from "./orders.ts";
import { oilOf } from "./tactics.ts";
import { openVault } from "./vault.ts";

/** No floor is searched for longer than this many ticks, nor with less oil than this once a way down is known. */
const SEARCH = { ticks: 5000, oil: 15 };

/** Until the delver is so many floors down or, with no `goal`, has made the Vault Choice. */
export function* campaign(chart: Chart, goal = Infinity): Agenda {
  const { view } = chart;
  const porter = new Porter(view);
  const searched = new Set([0]);
  while (view.depth < goal) {
    const { depth, tick } = view;
    const isLast = !floorAt(view.content, depth + 1);
    if (!searched.has(depth)) {
      searched.add(depth);
      chart.boldness = BOLDNESS.wary;
      yield forage(chart, porter, () => view.tick > tick + SEARCH.ticks);
      continue;
    }
    const stop = yield* everBolder(chart, () => isLast ? openVault(chart) : descend(chart, porter));
    if (!stop.met || isLast) return stop;
  }
  return { met: true };
}

function* descend(chart: Chart, porter: Porter): Agenda {
  const down = changeFloor(chart, "down", true);
  return yield { ...down, doing: "go down", check: () => down.check() ?? porter.next() ?? null };
}

/** Tries something, and takes greater risks each time that it finds no way. */
function* everBolder(chart: Chart, attempt: () => Agenda): Agenda {
  let stop: Stop = { met: false };
  for (const boldness of Object.values(BOLDNESS)) {
    chart.boldness = boldness;
    stop = yield* attempt();
    if (stop.met) break;
  }
  return stop;
}
