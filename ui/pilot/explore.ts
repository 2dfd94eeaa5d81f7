/** Going to whatever on this floor has not been seen or picked up. */
import { bearing, type Cell, FOOTING, has, inReach, LAYER, type Sighting } from "../../core/mod.ts";
import { quarryAmong } from "../knowledge/last_seen.ts";
import { isOnStair } from "../knowledge/places.ts";
import { ifSafe } from "../knowledge/safety.ts";
import { stonesOf } from "../knowledge/stones.ts";
import { Attempts } from "./attempts.ts";
import { type CellTest, type Chart, isFrontier } from "./chart.ts";
import { duckingIn, spoilable } from "./dry.ts";
import { Leg } from "./leg.ts";
import { lootOf, tellLeft } from "./loot.ts";
import { lurkersAmong } from "./lurkers.ts";
import { missed, type Mission, type Stop } from "./orders.ts";
import { prizesOf } from "./outfit.ts";
import { changeFloor, visit } from "./travel.ts";

/** Goes up to a contract's quarry that is asleep in sight. From beside it, explore goes on as usual. */
export function stalk(chart: Chart): Mission | undefined {
  const { view } = chart;
  const sleepers = view.threats.filter(({ kind, mind }) =>
    mind.mood === "asleep" && !view.bodies[kind].keeper
  );
  const quarry = quarryAmong(view, sleepers);
  if (!quarry) return;
  const isBeside = (cell: Cell): boolean => inReach(view.terrain, cell, quarry.cell);
  if (isBeside(view.delver.cell) || !chart.routeTo(isBeside, true)) return;
  const name = `the ${view.bodies[quarry.kind].name}`;
  const { check, plan } = visit(chart, { id: quarry.kind, name, sign: quarry.cell }, isBeside);
  return {
    check() {
      const arrival = check();
      return arrival && { ...arrival, say: `Here is your quarry, ${name}.` };
    },
    plan,
  };
}

/** A player is spared junk and wet paper, a careful pilot goes to shrines too, and a search for work copies no hymns. */
export function explore(
  chart: Chart,
  leaves: ReadonlySet<number>,
  purpose: "player" | "careful" | "work",
): Mission {
  const { view } = chart;
  const attempts = new Attempts(view);
  const [isForPlayer, seeksPrizes] = [purpose === "player", purpose === "careful"];
  const isHarried = (): boolean =>
    isForPlayer && view.threats.some(({ mind }) => mind.mood === "hunting" || mind.mood === "searching");
  const stones = (): Sighting[] =>
    purpose !== "work" && view.depth > 0 && view.carriedLight && !isHarried() ? stonesOf(view) : [];
  const wanted = (): Sighting[] => [
    ...lootOf(view, leaves, isForPlayer),
    ...stones(),
    ...seeksPrizes ? prizesOf(view) : [],
  ];
  const lootAt = (cell: Cell, loot: Sighting[]): Sighting | undefined =>
    loot.find((thing) => inReach(view.terrain, cell, thing.cell));
  /** A player is taken past what lurks in a pool only when nothing else is left. */
  function plan(): Leg | Stop {
    const lurkers = isForPlayer && lurkersAmong(view, chart.traces());
    const roundabout = lurkers && chart.keepingOff(lurkers.threatens, () => seek(lurkers.haunts));
    return roundabout instanceof Leg ? roundabout : seek();
  }
  function seek(isPutOff?: CellTest): Leg | Stop {
    const loot = wanted().filter(({ cell }) => !isPutOff?.(cell));
    const toLoot = loot.length > 0 &&
      chart.routeTo((cell) => !!lootAt(cell, loot) && !attempts.isSpent(cell), true);
    if (toLoot) return new Leg(view, attempts.count(toLoot), (end) => !!lootAt(end, wanted()));
    const isOnTheWayDown = view.connectors.some((stair) => isOnStair(view.delver.cell, stair));
    if (view.depth === 0 && isOnTheWayDown) return changeFloor(chart, "down", true).plan();
    if (view.depth === 0) return { met: true, say: `You know every stone of ${view.floor.name}.` };
    const findEdge = (): Cell[] | null =>
      chart.routeTo((cell) => isFrontier(view, cell) && !isPutOff?.(cell) && !attempts.isSpent(cell), true);
    const toEdge = findEdge();
    const past = !toEdge && isForPlayer && chart.overlooking(findEdge);
    const blocker = past &&
      view.creatures.find(({ cell }) => past.includes(cell) || past.includes(cell - LAYER));
    if (blocker) {
      const face = bearing(view.delver.cell, blocker.cell) ?? undefined;
      return {
        ...missed(`The ${view.bodies[blocker.kind].name} is in the way of the rest of this floor.`),
        face,
      };
    }
    if (
      !toEdge && view.delver.stance === "rope" &&
      !chart.routeTo((cell) => has(view.terrain, cell - LAYER, FOOTING), true)
    ) {
      return missed("The rope does not reach the ground. Step off it yourself, or climb back.");
    }
    if (!toEdge) {
      const left = seeksPrizes ? [] : tellLeft(view, leaves, stones());
      return {
        met: true,
        say: ["You have seen all of this floor that can be reached.", ...left].join(" "),
      };
    }
    return new Leg(view, attempts.count(toEdge), (end) => isFrontier(view, end));
  }
  return {
    check() {
      const thing = lootAt(view.delver.cell, lootOf(view, leaves, isForPlayer));
      const stone = lootAt(view.delver.cell, stones());
      return thing && ifSafe(view, { verb: "take", item: thing.id }) ||
        stone && ifSafe(view, { verb: "read", item: stone.id }) || null;
    },
    plan() {
      const paper = isForPlayer && spoilable(view);
      if (!paper) return plan();
      const dry = chart.keepingOff(duckingIn(view), plan);
      return dry instanceof Leg || !(plan() instanceof Leg)
        ? dry
        : { met: true, say: `The way on lies under water, which would soak the ${paper}.` };
    },
  };
}
