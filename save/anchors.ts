/** Anchors: the states from which a run goes on, and a replay begins, when its events do not lead there. */
import { encode } from "cborg";
import {
  type Anchor,
  AnySnapshot,
  type Content,
  type Demo,
  editionOf,
  Fault,
  hashOf,
  type Identity,
  isAnchor,
  playEvents,
  Run,
  sinceAnchor,
  ticksToPlay,
} from "../core/mod.ts";
import { decodeAs } from "./cbor.ts";
import { corrupt, overWorkLimit } from "./faults.ts";
import { resumed } from "./snapshots.ts";

type Story = Pick<Demo, "identity" | "events" | "finalTick">;

export function anchorOf(run: Run, reason: Anchor["anchor"]["reason"], skipped: number): Anchor {
  const { tick, content } = run.view;
  return { tick, anchor: { reason, edition: editionOf(content), skipped, snapshot: encode(run.snapshot()) } };
}

export function snapshotAt({ tick, anchor }: Anchor, identity: Identity): AnySnapshot {
  const snapshot = decodeAs(AnySnapshot, anchor.snapshot);
  const { state } = snapshot;
  if (hashOf([snapshot.identity, state.edition, state.tick]) !== hashOf([identity, anchor.edition, tick])) {
    throw corrupt("an anchor in it is not of this run");
  }
  return snapshot;
}

/** The run that a replay is played into. Throws if it is of other rules, or if playing it is too much work. */
export function beginReplay(
  content: Content,
  { identity, events, finalTick }: Story,
  workLimit: number,
): Run {
  const anchor = events.findLast(isAnchor);
  if (ticksToPlay(anchor?.tick ?? 0, sinceAnchor(events), finalTick) > workLimit) {
    throw overWorkLimit(workLimit);
  }
  return anchor ? resumed(content, snapshotAt(anchor, identity)) : Run.start(content, identity);
}

/** Replays a story until it comes to a checkpoint, yielding the share that is done. Throws if it never does. */
export function* proveCheckpoint(
  content: Content,
  story: Story,
  { hash, state }: NonNullable<Run["checkpoint"]>,
  workLimit: number,
): Generator<number> {
  const run = beginReplay(content, story, workLimit);
  const first = run.eventCount;
  const ticks = playEvents(run, sinceAnchor(story.events), story.finalTick);
  while (run.checkpoint!.hash !== hash) {
    if (run.eventCount > state.eventCount || ticks.next().done) {
      throw new Fault("invalid", "diverged", "it does not lead to the run's checkpoint");
    }
    yield Math.min(1, (run.eventCount - first) / Math.max(1, state.eventCount - first));
  }
}
