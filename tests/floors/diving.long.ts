/** A delver who runs for the stairs, past every shrine and keeper. Nothing alive is in the way. */
import assert from "node:assert/strict";
import { depthOf } from "../../core/mod.ts";
import { Delve } from "./delve.ts";

/** Goes down the stairs until the depth is reached, or the delver is dead. */
function dive(delve: Delve, depth: number): void {
  const { view, world } = delve;
  while (view.depth < depth && view.outcome === "alive") {
    const { top, foot, heading } = world.state.connectors.find(({ kind, top }) =>
      kind === "stairwell" && depthOf(top) === view.depth
    )!;
    while (delve.here !== top && view.outcome === "alive") delve.towards((cell) => cell === top);
    while (delve.here !== foot && view.outcome === "alive") delve.act(view.bump(heading));
  }
}

Deno.test("a diver who takes no upgrade is warned on floor 6, unhurt on 7, and dies on 8", () => {
  const delve = new Delve("7").among([]);
  const { view } = delve;
  const stateOn = (depth: number) => {
    dive(delve, depth);
    return [view.delver.hp, view.laws.includes("the_beat_finds_the_unready")];
  };
  assert.deepEqual([5, 6, 7].map(stateOn), [[10, false], [10, true], [10, true]]);
  dive(delve, 9);
  assert.deepEqual([view.outcome, view.depth, view.causesOfDeath.at(-1)?.law], [
    "died",
    8,
    "the_beat_breaks",
  ]);
});
