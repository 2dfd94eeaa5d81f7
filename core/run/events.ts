/** What a history or a demo holds, in the order in which it happened. */
import * as v from "valibot";
import { Id } from "../content/values.ts";
import { Action } from "../rules/action.ts";
import { Edition, Hash } from "../world/identity.ts";
import { Count } from "../world/state.ts";

/** A check is left at each multiple of this tick, unless the delver sleeps through it. */
export const CHECK_TICKS = 600;
export const CHECK_DIGITS = 16;

/** An action that the delver began, and when. Ticks between events pass with no input. */
export const RunEvent = v.strictObject({ tick: Count, action: Action });
export type RunEvent = v.InferOutput<typeof RunEvent>;

/** Other rules have other verbs, and their actions must still be listed. `Run.dispatch` refuses them. */
const AnyAction = v.pipe(
  v.record(Id, v.union([Count, Id])),
  v.check((action) => typeof action.verb === "string" && Object.keys(action).length <= 8),
) as unknown as v.GenericSchema<Action>;

const Check = v.strictObject({ tick: Count, check: v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/)) });

const Resurrection = v.strictObject({
  tick: Count,
  resurrection: v.strictObject({
    /** The checkpoint's place in the history. */
    place: v.strictObject({ tick: Count, eventCount: Count }),
    checkpoint: Hash,
    dead: Hash,
    restored: Hash,
  }),
});
export type Resurrection = v.InferOutput<typeof Resurrection>;

/** A state that the events before it do not lead to. A replay begins at the last of these. */
const Anchor = v.strictObject({
  tick: Count,
  anchor: v.strictObject({
    reason: v.picklist(["rules", "crash", "diverged"]),
    edition: Edition,
    /** How many of the events before it were left unplayed. */
    skipped: Count,
    /** Encoded, since only its own rules know its shape. */
    snapshot: v.instance(Uint8Array) as v.GenericSchema<Uint8Array>,
  }),
});
export type Anchor = v.InferOutput<typeof Anchor>;

export const Entry = v.union([
  v.strictObject({ tick: Count, action: AnyAction }),
  Check,
  Resurrection,
  Anchor,
]);
export type Entry = v.InferOutput<typeof Entry>;

export const isAnchor = (entry: Entry): entry is Anchor => "anchor" in entry;

/** A check is no event: it changes nothing. */
export const countEvents = (entries: readonly Entry[]): number =>
  entries.reduce((count, entry) => count + Number(!("check" in entry)), 0);

/** The ticks that playing some entries takes. Those that a resurrection rolls back count too. */
export function ticksToPlay(fromTick: number, entries: readonly Entry[], finalTick: number): number {
  let [ticks, at] = [0, fromTick];
  for (const entry of entries) {
    ticks += Math.max(0, entry.tick - at);
    at = "resurrection" in entry ? entry.resurrection.place.tick : Math.max(at, entry.tick);
  }
  return ticks + Math.max(0, finalTick - at);
}
