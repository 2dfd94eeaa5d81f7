/** One campaign of the careful pilot's, as far as it gets, and its replay. */
import { type Entry, playEvents, Run } from "../../core/mod.ts";
import { Pilot } from "../../ui/pilot/pilot.ts";
import { content } from "../playthrough.ts";
import { quoted, type Row } from "./row.ts";
import { freshRun, timed } from "./sample.ts";

export function* campaign(): Iterable<Row> {
  const run = freshRun();
  const { view } = run;
  const entries: Entry[] = [];
  run.onEntry = (entry) => entries.push(entry);
  const pilot = new Pilot(view, { kind: "win" }, { careful: true, leaves: new Set() });
  let deciding = 0;
  for (;;) {
    const start = performance.now();
    const move = pilot.next();
    deciding += performance.now() - start;
    if (!("verb" in move)) break;
    run.dispatch(move);
    while (!view.ready && run.isRunning) run.tick();
  }
  yield {
    work: "Pilot decision, mean",
    value: deciding / run.eventCount,
    unit: "ms",
    reference: quoted("A native autopilot", 1.4),
    target: 0.5,
    note:
      `Seed ${view.identity.seed}: ${view.outcome} on floor ${view.depth}, after ${run.eventCount} actions.`,
  };
  const ms = timed(() => {
    for (const _tick of playEvents(Run.start(content, view.identity), entries, view.tick));
  });
  yield {
    work: "Replay of that campaign",
    value: 1000 * run.eventCount / ms,
    unit: "actions/s",
    reference: quoted("Brogue CE 1.14", 1000),
    target: 4000,
  };
}
