/** One campaign of the careful pilot's. It is played once, for every group that needs a real late game. */
import { cpSync } from "node:fs";
import { type Demo, type Entry, lazily } from "../../core/mod.ts";
import { DataRoot } from "../../save/mod.ts";
import { KEEPING } from "../../save/testing/play.ts";
import { Autopilot } from "../../ui/app/autopilot.ts";
import { Lives } from "../../ui/app/lives.ts";
import { Session } from "../../ui/app/session.ts";
import { Pilot } from "../../ui/pilot/pilot.ts";
import { preferences } from "../playthrough.ts";
import { freshRun, timed } from "./sample.ts";
import { newFolder, unsyncedDisk } from "./scratch.ts";

/** A game is late from this floor on. */
export const LATE = 10;
/** A campaign is broken off at either limit. A whole one takes about half of the ticks. */
const MOST = { ticks: 80_000, ms: 120_000 };
/** So many delvers may fall short of a late game before the bench gives up. */
const TRIES = 8;

export interface Campaign {
  demo: Demo;
  actions: number;
  /** How it went, in a sentence. */
  story: string;
  /** The milliseconds of each of the pilot's decisions, and of each autosave of the late game. */
  decisions: number[];
  saves: number[];
  /** A data root that holds the run as its last living autosave left it; null if the game never got late. */
  lateRoot: string | null;
}

function play(): Campaign {
  const path = newFolder();
  const root = DataRoot.open(path, KEEPING, unsyncedDisk);
  const store = root.create(freshRun());
  const { run, run: { view, onEntry } } = store;
  const [events, decisions, saves]: [Entry[], number[], number[]] = [[], [], []];
  let lateRoot: string | null = null;

  run.onEntry = (entry) => {
    events.push(entry);
    onEntry!(entry);
  };
  const save = store.save.bind(store);
  store.save = () => {
    const ms = timed(save);
    if (view.depth < LATE || run.isOver) return;
    saves.push(ms);
    cpSync(path, lateRoot ??= newFolder(), { recursive: true });
  };
  const { next } = Pilot.prototype;
  Pilot.prototype.next = function () {
    const start = performance.now();
    const move = next.call(this);
    decisions.push(performance.now() - start);
    return move;
  };

  const autopilot = new Autopilot(new Lives(new Session(run, store), preferences), "careful", MOST.ticks);
  for (const until = performance.now() + MOST.ms; !autopilot.verdict && performance.now() < until;) {
    for (const _share of autopilot.move());
  }
  Pilot.prototype.next = next;
  root.close();

  const { identity, tick: finalTick, outcome, depth } = view;
  const ending = autopilot.verdict?.outcome ?? "broken off";
  return {
    demo: { identity, events, finalTick, finalHash: run.hash(), outcome },
    actions: run.eventCount,
    story: `Seed ${identity.seed}: ${ending} on floor ${depth}, after ${run.eventCount} actions.`,
    decisions,
    saves,
    lateRoot,
  };
}

export const played = lazily((): Campaign => {
  const stories: string[] = [];
  while (stories.length < TRIES) {
    const campaign = play();
    if (campaign.lateRoot) return campaign;
    stories.push(campaign.story);
  }
  throw new Error(`no campaign came to floor ${LATE}:\n${stories.join("\n")}`);
});
