/** A save sorts the keys of every record, so no rule may go by the order in which they were made. */
import assert from "node:assert/strict";
import { DAY_TICKS } from "../../core/world/clock.ts";
import { Run } from "../../core/mod.ts";
import { content, newRun, pursue } from "../../save/testing/play.ts";

const reversed = (value) =>
  Array.isArray(value)
    ? value.map(reversed)
    : value && typeof value === "object" && !ArrayBuffer.isView(value)
    ? Object.fromEntries(Object.entries(value).reverse().map(([key, inner]) => [key, reversed(inner)]))
    : value;

Deno.test("a run goes the same with the keys of its records in another order", () => {
  const run = newRun("3");
  const { state, ...rest } = run.snapshot();
  const twin = Run.resume(content, { ...rest, state: reversed(state) });
  for (const each of [run, twin]) {
    pursue(each, { kind: "depth", depth: 2 });
    while (each.view.tick < DAY_TICKS && each.isRunning) each.tick();
  }
  assert.deepEqual([twin.view.tick, twin.hash()], [DAY_TICKS, run.hash()]);
});
