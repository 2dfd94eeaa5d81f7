/** The pilot's decisions over a whole campaign, and the replay of that. */
import { encodeDemo } from "../../save/mod.ts";
import { played } from "./played.ts";
import { quoted, type Row } from "./row.ts";
import { mean, timed } from "./sample.ts";
import { replay } from "./simulation.ts";

export function* campaign(): Iterable<Row> {
  const { decisions, story, demo, actions } = played();
  yield {
    work: "Pilot decision, mean",
    value: mean(decisions),
    unit: "ms",
    reference: quoted("A native autopilot", 1.4),
    target: 0.5,
    note: story,
  };
  const bytes = encodeDemo(demo);
  yield {
    work: "Replay of a whole campaign",
    value: 1000 * actions / timed(() => replay(bytes)),
    unit: "actions/s",
    reference: quoted("Brogue CE 1.14", 1000),
    target: 4000,
  };
}
