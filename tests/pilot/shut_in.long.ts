/** No fall or collapse shuts the delver in for good. */
import assert from "node:assert/strict";
import { LAYER, SIDES } from "../../core/base/space.ts";
import { Run } from "../../core/mod.ts";
import { restore } from "../../core/run/snapshot.ts";
import { setVoxel } from "../../core/world/world.ts";
import { content, newRun, perform, pursue } from "../../save/testing/play.ts";
import { Pilot } from "../../ui/pilot/pilot.ts";

const claws = ({ view }: Run) => view.options().filter(({ verb }) => verb === "claw");

Deno.test("a delver who is walled in below is told so, and the careful pilot claws out and goes on", () => {
  const free = newRun("5");
  pursue(free, { kind: "depth", depth: 1 });
  const pilot = new Pilot(free.view, { kind: "explore" }, { careful: true, leaves: new Set() });
  for (let moves = 0; moves < 40; moves++) perform(free, [pilot.next()]);
  assert.deepEqual([free.view.isShutIn, claws(free)], [false, []]);

  const world = restore(content, free.snapshot());
  const { cell } = free.view.delver;
  for (const at of [0, ...SIDES].flatMap((side) => [-1, 0, 1, 2].map((up) => cell + side + up * LAYER))) {
    if (at !== cell && at !== cell + LAYER) setVoxel(world, at, "rock", null);
  }
  const run = new Run(world);
  perform(run, [{ verb: "wait" }]);
  const stop = new Pilot(run.view, { kind: "travel", place: "up" }, { careful: false, leaves: new Set() })
    .next();
  assert.match(stop.say, /You are shut in/);
  assert.ok(claws(run).length > 0);
  assert.ok(pursue(run, { kind: "depth", depth: 2 }).some(({ verb }) => verb === "claw"));
  assert.ok(run.view.laws.includes("the_shut_in_claw"));
});
