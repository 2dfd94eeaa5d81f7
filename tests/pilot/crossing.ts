/** A player's explore and travel over one generated floor that has been emptied of creatures. */
import assert from "node:assert/strict";
import { DELVER, findRoute, inReach, isRefusal } from "../../core/mod.ts";
import { isSafe } from "../../ui/knowledge/safety.ts";
import { type Goal, Pilot } from "../../ui/pilot/pilot.ts";
import { arriveOn } from "../floors/arrive.ts";

/** A player presses the key again after each stop for something new. */
const MOST_PRESSES = 200;

export function cross(depth: number, seed: number) {
  const { run, view, world } = arriveOn(depth, { seed, empty: "floor" });
  const tally = { steps: 0, harms: [] as string[] };
  function pursue(goal: Goal) {
    for (let presses = 0; presses < MOST_PRESSES; presses++) {
      const pilot = new Pilot(view, goal, { careful: false, leaves: new Set(), asks: true });
      const began = view.tick;
      let move = pilot.next();
      for (; "verb" in move; move = pilot.next()) {
        const [forecast, last] = [view.forecast(move), view.factsAfter(0).at(-1)?.id ?? 0];
        const isFleeing = view.perilAt(view.delver.cell) !== null;
        assert.ok(
          !isRefusal(forecast) && (isFleeing || isSafe(view, forecast)),
          `floor ${depth}, seed ${seed}: ${move.verb}`,
        );
        tally.steps += Number(["step", "ascend", "descend"].includes(move.verb));
        run.dispatch(move);
        while (!view.ready && run.isRunning) run.tick();
        for (const { kind, to, law } of view.factsAfter(last)) {
          if (kind === "hurt" && to === DELVER) tally.harms.push(law!);
        }
        // Neither oil nor wounds are on trial, nor what comes from the floors above and below.
        world.state.actors.length = 1;
        world.state.actors[0].hp = view.body.hp;
        for (const item of world.state.items) if (item.id === view.lantern?.id) item.fuel = 100;
      }
      if (move.met || view.tick === began) return move;
    }
    assert.fail(`floor ${depth}, seed ${seed}: ${goal.kind} never ends`);
  }

  const start = view.delver.cell;
  run.dispatch({ verb: "light", item: view.lantern!.id });
  while (!view.ready) run.tick();
  const explored = pursue({ kind: "explore" });
  assert.ok(explored.say, "explore says why it has stopped");
  // `perilAt` knows only what is in sight, and a gutter that was seen full of acid is no route either.
  const isAcid = (cell) => view.matter.liquids[view.puddles[cell]]?.tags.includes("acid") ?? false;
  const walker = {
    height: view.body.height,
    opensDoors: true,
    climbs: true,
    crawls: true,
    avoids: (cell) => view.perilAt(cell) !== null || isAcid(cell) || view.footingAt(cell) === "weak",
  };
  const shortest = findRoute(
    view.terrain,
    walker,
    view.delver.cell,
    (cell) => inReach(view.terrain, cell, start),
  )?.length;
  const walked = tally.steps;
  const back = pursue({ kind: "visit", place: { id: "start", name: "the start", sign: start } });
  return {
    harms: tally.harms,
    walked,
    isWhole: explored.met,
    /** What explore and travel said, if they fell short. */
    excuses: [explored, back].filter(({ met }) => !met).map(({ say }) => say),
    detour: back.met && shortest ? (tally.steps - walked) / shortest : undefined,
  };
}
