/** Going to find one of the townsfolk, who may be on the move. */
import { bearing, type Cell, inReach, type View } from "../../core/mod.ts";
import type { Chart } from "./chart.ts";
import { Leg } from "./leg.ts";
import type { Mission } from "./orders.ts";

const seenAt = (view: View, id: string): Cell | undefined =>
  view.creatures.find(({ kind }) => kind === id)?.cell;

export function callOn(chart: Chart, id: string): Mission {
  const { view } = chart;
  const { name } = view.content.townsperson[id];
  let lastSeen: Cell | undefined;
  // One who has gone round a corner is followed that far, and then looked for where they are due.
  const mark = (): Cell | undefined => lastSeen ?? view.folk.find((person) => person.id === id)?.cell;
  return {
    check() {
      const [here, seen] = [view.delver.cell, seenAt(view, id)];
      if (seen !== undefined && inReach(view.terrain, here, seen)) {
        return { met: true, face: bearing(here, seen) ?? undefined };
      }
      lastSeen = seen ??
        (lastSeen !== undefined && !inReach(view.terrain, here, lastSeen) ? lastSeen : undefined);
      return null;
    },
    plan() {
      const goal = mark();
      if (goal === undefined) return { met: false, say: `You know of no way to ${name} from here.` };
      const route = chart.routeTo((cell) => inReach(view.terrain, cell, goal));
      if (!route?.length) {
        return {
          met: false,
          say: route ? `${name} is due here, but has not come.` : `You know of no way to ${name}.`,
        };
      }
      return new Leg(view, route, () => mark() === goal);
    },
  };
}
