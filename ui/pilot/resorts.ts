/** What the careful pilot tries when it finds no way, from the least risk to the greatest. */
import type { Cell } from "../../core/mod.ts";
import { type Agenda, chore, type Errand } from "./agenda.ts";
import { breach, wayOut } from "./breach.ts";
import { BOLDNESS, type Chart } from "./chart.ts";
import { clawOut } from "./clawing.ts";
import type { Stop } from "./orders.ts";

const MOST_BREACHES = 8;
/** A later round finds what an earlier one opened, and what has burnt out or moved off since. */
const ROUNDS = 3;
const BIDING_TICKS = 400;

/** Some harm never clears, as spilt acid does not. If that may be why an errand failed, it is tried again through it. */
export function* thenThroughHarm(chart: Chart, errand: Errand): Agenda {
  const stop = yield errand;
  if (stop.met || !chart.knowsPeril) return stop;
  chart.boldness = BOLDNESS.throughHarm;
  // As another errand, so that it has its own patience, but with all that the first has learnt.
  return yield Object.create(errand);
}

/** Tries something, takes greater risks each time that it finds no way, and at last breaks through what it can. */
export function* everBolder(chart: Chart, least: number, attempt: () => Agenda): Agenda {
  const tried: Cell[] = [];
  let stop: Stop = { met: false };
  for (let round = 0; round < ROUNDS; round++) {
    const most = round === 0 ? BOLDNESS.roundAbout : BOLDNESS.desperate;
    for (let boldness = least; boldness <= most; boldness++) {
      chart.boldness = boldness;
      chart.forgetPerils();
      stop = yield* attempt();
      if (stop.met) return stop;
      if (chart.view.isShutIn) yield clawOut(chart);
    }
    for (let breaches = 0; breaches < MOST_BREACHES; breaches++) {
      const behind = wayOut(chart, tried);
      if (behind === undefined) break;
      tried.push(behind);
      if ((yield* breach(chart, behind, "break a way out")).met) stop = yield* attempt();
      if (stop.met) return stop;
    }
    const until = chart.view.tick + BIDING_TICKS;
    yield chore("wait for a way to clear", () => chart.view.tick < until ? { verb: "wait" } : undefined);
  }
  return stop;
}
