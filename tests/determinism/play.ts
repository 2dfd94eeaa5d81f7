/** Random legal play on generated floors, and the trip that a run makes through a save. */
import { decode, encode } from "cborg";
import * as v from "valibot";
import { chance, streamFor } from "../../core/base/random.ts";
import {
  type Action,
  bearing,
  type Cell,
  distance,
  findRoute,
  identityOf,
  isRefusal,
  LAYER,
  materialAt,
  Run,
  type RunEvent,
  RunSnapshot,
  STRIDE,
} from "../../core/mod.ts";
import { newWorld } from "../../core/run/genesis.ts";
import { checkInvariants } from "../../core/run/snapshot.ts";
import { perceive } from "../../core/run/tick.ts";
import { isHunter } from "../../core/rules/minds/moods.ts";
import type { World } from "../../core/world/world.ts";
import { legalAction } from "../chains/cellars.ts";
import { CONTENT } from "../chains/scene.ts";

/** A new run, as `Run.start` makes it, with its truth laid open for reading. */
export function begin(
  seed: string,
  ancestry = "mudborn",
  calling = "lampbearer",
  content = CONTENT,
): { run: Run; world: World } {
  const world = newWorld(content, identityOf(content, { seed, name: "the delver", ancestry, calling }));
  perceive(world);
  return { run: new Run(world), world };
}

export function throughSave(run: Run): Run {
  return Run.resume(run.view.content, v.parse(RunSnapshot, decode(encode(run.snapshot()))));
}

/** The next action on the true way to a cell, or null if there is none to take. */
export function towards(run: Run, world: World, goal: Cell): Action | null {
  const { cell } = run.view.delver;
  const [next] = findRoute(world.terrain, { height: 2, opensDoors: true }, cell, (at) => at === goal) ?? [];
  return next === undefined ? null : run.view.bump(bearing(cell, next)!);
}

/** The foot of the stair, or as far down it as the world is formed. */
export function stairEnd({ state, terrain }: World): Cell {
  const { top, foot, heading } = state.connectors[0];
  let cell = top;
  while (cell !== foot && materialAt(terrain, cell + STRIDE[heading] - 2 * LAYER)) {
    cell += STRIDE[heading] - LAYER;
  }
  return cell;
}

/** Mostly makes for the stair and then for the rats; in between does anything legal, or nothing. */
export function playAtRandom({ run, world }: { run: Run; world: World }, ticks: number) {
  const { view } = run;
  const stream = streamFor(view.identity.seed, "play");
  const events: RunEvent[] = [];
  while (view.tick < ticks && view.outcome === "alive") {
    checkInvariants(world);
    if (!view.ready || chance(stream, 5)) {
      run.tick();
      continue;
    }
    const [rat] = world.state.actors.filter((actor) => isHunter(world, actor))
      .sort((a, b) => distance(a.cell, view.delver.cell) - distance(b.cell, view.delver.cell));
    const onward = chance(stream, 70) && towards(run, world, rat?.cell ?? stairEnd(world));
    const event = run.dispatch(onward || legalAction(view, stream));
    if (!isRefusal(event)) events.push(event);
  }
  return {
    identity: view.identity,
    events,
    finalTick: view.tick,
    finalHash: run.hash(),
    outcome: view.outcome,
  };
}
