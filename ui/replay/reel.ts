import * as v from "valibot";
import {
  type Action,
  type Demo,
  type Direction,
  type Entry,
  isRefusal,
  playDemo,
  Run,
  RunEvent,
  type RunSnapshot,
  sinceAnchor,
  type View,
} from "../../core/mod.ts";
import { Log } from "../app/log.ts";
import { facingAfter, lastFacing } from "../app/obvious.ts";
import { describeAction } from "../screens/describe.ts";

/** How many events lie between two keyframes at first, and how many keyframes are kept at most. */
const FIRST_GAP = 100;
const MOST_KEYFRAMES = 96;

interface Keyframe {
  place: number;
  snapshot: RunSnapshot;
  facing: Direction;
  subtitle: string;
}

/** A demo that can be played from any of its events. A place is the number of events that have been played. */
export class Reel {
  log: Log;
  facing: Direction;
  /** What the delver is doing, told from its forecast. */
  subtitle = "";
  /** Whether the end has been reached, and found to be the recorded one. */
  hasEnded = false;
  readonly length: number;
  #run: Run;
  #ticks: Generator<void>;
  readonly #entries: Entry[];
  /** Where each event stands among the entries, which hold checks too. */
  readonly #indices: number[];
  readonly #eventsBefore: number;
  #keyframes: Keyframe[] = [];
  #gap = FIRST_GAP;

  /** Takes over a run that stands at the demo's beginning, or at its last anchor. */
  constructor(run: Run, private readonly demo: Demo) {
    this.#run = run;
    this.#ticks = playDemo(run, demo);
    this.#entries = sinceAnchor(demo.events);
    this.#indices = this.#entries.flatMap((entry, index) => "check" in entry ? [] : index);
    this.#eventsBefore = run.eventCount;
    this.length = this.#indices.length;
    this.log = new Log(run.view);
    this.facing = lastFacing(run.view);
    this.#keep();
  }

  get view(): View {
    return this.#run.view;
  }

  get place(): number {
    return this.#run.eventCount - this.#eventsBefore;
  }

  /** Plays one tick, or a whole sleep. Throws a `Fault` if the run does not go as recorded. */
  step(): void {
    const { view, place } = this;
    const next = this.#entries[this.#indices[place]];
    if (next?.tick === view.tick && "action" in next && canBeTold(view, next.action)) {
      this.facing = facingAfter(view, this.facing, next.action);
      this.subtitle = describeAction(view, next.action);
      this.log.markRead();
    }
    do this.hasEnded = this.#ticks.next().done === true; while (
      !this.hasEnded && view.delver.mind.mood === "asleep"
    );
    // A resurrection brings another world.
    if (view !== this.view) this.log = new Log(this.view);
    this.log.catchUp(true);
    const isDue = this.place > place && this.place >= this.#keyframes.at(-1)!.place + this.#gap;
    if (isDue && this.#run.isRunning && this.#run.view.tick === next.tick + 1) this.#keep();
  }

  /** Plays to the end of the action that is under way, or of the next. */
  finishAction(): void {
    do this.step(); while (!this.hasEnded && !this.view.ready);
  }

  /** Goes to a place by way of the nearest keyframe before it, yielding the share that is done. */
  *seek(place: number): Generator<number> {
    const keyframe = this.#keyframes.findLast((keyframe) => keyframe.place <= place)!;
    if (place < this.place || keyframe.place > this.place) this.#resume(keyframe);
    const from = this.place;
    const isShort = (): boolean =>
      place >= this.length || this.place < place || place > 0 && !this.view.ready;
    while (!this.hasEnded && isShort()) {
      this.step();
      yield (this.place - from) / Math.max(1, place - from);
    }
  }

  #keep(): void {
    const { place, facing, subtitle } = this;
    this.#keyframes.push({ place, facing, subtitle, snapshot: this.#run.snapshot() });
    if (this.#keyframes.length <= MOST_KEYFRAMES) return;
    this.#keyframes = this.#keyframes.filter((_, index) => index % 2 === 0);
    this.#gap *= 2;
  }

  #resume({ place, snapshot, facing, subtitle }: Keyframe): void {
    const { state } = snapshot;
    const events = this.#entries.slice(place > 0 ? this.#indices[place - 1] + 1 : 0);
    // The check of the keyframe's own tick has been made.
    if (events[0]?.tick === state.tick && "check" in events[0]) events.shift();
    this.#run = Run.resume(this.view.content, { ...snapshot, state: structuredClone(state) });
    this.#ticks = playDemo(this.#run, { ...this.demo, events });
    Object.assign(this, { log: new Log(this.view), facing, subtitle, hasEnded: false });
  }
}

/** A demo that has been tampered with may hold anything, and is found out only when it is played. */
const canBeTold = (view: View, action: Action): boolean =>
  v.is(RunEvent.entries.action, action) && !isRefusal(view.forecast(action));
