/** What the pilot is for. Each mission says when it is over, and which leg to walk next. */
import { type Cell, depthOf, inReach } from "../../core/mod.ts";
import type { Drop } from "../knowledge/drops.ts";
import { type Trace } from "../knowledge/last_seen.ts";
import { nearestBoard, type Place, placesOf } from "../knowledge/places.ts";
import { callOn } from "./calling.ts";
import { type Chart } from "./chart.ts";
import { explore, stalk } from "./explore.ts";
import { askingBeforeDrops, takeLift, tellingOfSnags } from "./journey.ts";
import { Leg } from "./leg.ts";
import { fulfil, goToObjective } from "./objective.ts";
import { missed, type Mission, type Stop } from "./orders.ts";
import { reckless } from "./reckless.ts";
import { type Climb, climb, rest } from "./routines.ts";
import { approach, changeFloor, visit } from "./travel.ts";

export type ShortGoal =
  | { kind: "travel"; place: string }
  /** To within reach of something that has no name to travel by. */
  | { kind: "visit"; place: Place }
  | { kind: "explore" | "objective" | "rest" | "reckless" }
  | { kind: "climb"; verb: Climb };

export interface Manner {
  /** A careful pilot fights, heals and tends the lantern. Otherwise it stops at anything new. */
  careful: boolean;
  /** Items that are to be left where they lie. */
  leaves: ReadonlySet<number>;
  /** The hunters that the player has been stopped for, and so means to walk on from. The pilot adds to it. */
  braved?: Set<number>;
  /** Whether it fights only with plain blows. */
  isSteel?: boolean;
  /** Where creatures that are out of sight were last seen. */
  traces?(): readonly Trace[];
  /** Whether there is anyone to ask before a one-way drop, and the drop that has been agreed to. */
  asks?: boolean;
  dared?: Drop;
}

export function missionFor(chart: Chart, goal: ShortGoal, manner: Manner): Mission {
  const { careful, asks, dared } = manner;
  if (dared) chart.dared = dared;
  const mission = plainMission(chart, goal, manner);
  const isJourney = goal.kind === "travel" || goal.kind === "visit" || goal.kind === "explore" && !careful;
  if (!asks || !isJourney) return mission;
  const asking = askingBeforeDrops(chart, mission);
  return careful ? asking : tellingOfSnags(chart, asking);
}

function plainMission(chart: Chart, goal: ShortGoal, { careful, leaves }: Manner): Mission {
  const { view } = chart;
  const stairs = (way: "up" | "down"): Leg | Stop => changeFloor(chart, way, true).plan();
  switch (goal.kind) {
    case "explore":
      return !careful && stalk(chart) || explore(chart, leaves, careful ? "careful" : "player");
    case "objective":
      return fulfil(chart, explore(chart, leaves, "work"), stairs);
    case "reckless":
      return reckless(chart, () => changeFloor(chart, "down", true));
    case "visit": {
      const { sign, isStoodOn } = goal.place;
      const isOn = (cell: Cell): boolean => cell === sign;
      const isBeside = (cell: Cell): boolean => inReach(view.terrain, cell, sign);
      const isThere = isStoodOn && chart.routeTo(isOn) ? isOn : isBeside;
      const mission = visit(chart, goal.place, isThere);
      const isShutOff = (): boolean => !careful && depthOf(sign) === view.depth && !chart.routeTo(isThere);
      return { ...mission, plan: () => isShutOff() ? approach(chart, goal.place) : mission.plan() };
    }
    case "rest":
      return rest(view);
    case "climb":
      return climb(view, goal.verb);
  }
  if (goal.place === "up" || goal.place === "down") return changeFloor(chart, goal.place, careful);
  if (goal.place in view.content.townsperson) return callOn(chart, goal.place);
  const objective = view.objectives.find(({ contract }) =>
    goal.place === "objective" || goal.place === contract.id
  );
  if (objective) return goToObjective(chart, objective, stairs);
  const isToBePaid = Object.keys(view.ledger.jobs).some((id) =>
    goal.place === "objective" || goal.place === id
  );
  const wanted = isToBePaid ? nearestBoard(view) : goal.place;
  const place = placesOf(view).find(({ id }) => id === wanted);
  const unknown = missed(`You know of no way to "${goal.place}" from here.`);
  if (place?.lift) return takeLift(chart, place.lift);
  return place ? visit(chart, place) : { check: () => unknown, plan: () => unknown };
}
