/** `--replay` on a terminal: the run as its player saw it. */
import * as v from "valibot";
import {
  type Action,
  type Demo,
  isAnchor,
  isRefusal,
  NORTH,
  playDemo,
  type Run,
  RunEvent,
  TICK_MS,
  type View,
} from "../../core/mod.ts";
import { Picture } from "../../render/mod.ts";
import type { PlayerFiles } from "../../save/mod.ts";
import { Preferences } from "../preferences/preferences.ts";
import { Log } from "../app/log.ts";
import { facingAfter } from "../app/obvious.ts";
import { describeAction } from "../screens/describe.ts";
import { drawHud } from "../screens/hud.ts";
import type { Flags } from "./flags.ts";
import { inDemo, openDemo } from "./replay.ts";
import { Screen, type Stage } from "./screen.ts";
import { contentOf } from "./setup.ts";

const SPEEDS = [1, 2, 4, 8, 16];

export async function watchDemo(flags: Flags, files?: PlayerFiles): Promise<void> {
  const { demo, run } = openDemo(flags.replay!, await contentOf(flags), flags);
  const preferences = await Preferences.load(files);
  const screen = new Screen(preferences);
  try {
    await screen.show(viewerOf(demo, run, preferences));
  } catch (error) {
    throw inDemo(flags.replay!, error);
  } finally {
    screen.close();
  }
}

/** The subtitles are derived as it plays: the action from its forecast, and what came of it from the facts. */
export function viewerOf(demo: Demo, run: Run, { keymap }: Preferences): Stage {
  const ticks = playDemo(run, demo);
  const events = demo.events.filter((entry) => !("check" in entry));
  const anchor = demo.events.findLast(isAnchor);
  let { view } = run;
  let picture = new Picture();
  let log = new Log(view);
  let subtitle = anchor ? `It begins at tick ${anchor.tick}; what came before cannot be played.` : "";
  const state = { facing: NORTH, speed: 1, fromAbove: false, paused: false, ended: false, left: false };

  function step(): void {
    const next = events[run.eventCount];
    if (next?.tick === view.tick && "action" in next && canBeTold(view, next.action)) {
      state.facing = facingAfter(view, state.facing, next.action);
      subtitle = describeAction(view, next.action);
      log.markRead();
    }
    do state.ended = ticks.next().done === true; while (!state.ended && view.delver.mind.mood === "asleep");
    // A resurrection brings another world.
    if (view !== run.view) [view, picture, log] = [run.view, new Picture(), new Log(run.view)];
    log.catchUp();
  }

  const key = keymap.label.bind(keymap);
  const ribbon =
    `${key("confirm")} pause  ${key("wait")} one tick  ${key("forward")} faster  ${key("back")} slower  ` +
    `${key("camera")} camera  ${key("escape")} leave`;
  return {
    name: () => "replay",
    press(name) {
      const input = keymap.inputFor(name, false);
      if (input === "confirm" || input === "actions") state.paused = !state.paused;
      if (input === "forward") state.speed = Math.min(SPEEDS.length - 1, state.speed + 1);
      if (input === "back") state.speed = Math.max(0, state.speed - 1);
      if (input === "camera") state.fromAbove = !state.fromAbove;
      if (input === "escape" || input === "quit") state.left = true;
      if (input !== "wait") return;
      state.paused = true;
      step();
    },
    draw(grid, now) {
      const { facing, fromAbove, paused, ended, speed } = state;
      const pace = ended ? "END" : paused ? "PAUSED" : `REPLAY x${SPEEDS[speed]}`;
      const tip = ended
        ? "The replay is over, and it matches the recorded run."
        : `Tick ${view.tick} of ${demo.finalTick}. ${subtitle}`;
      const hud = {
        view,
        facing,
        fromAbove,
        log: log.messages,
        fresh: log.fresh,
        pace,
        ribbon,
        reminder: "",
        tip,
      };
      return drawHud(grid, hud, picture, now);
    },
    beatMs: () => state.paused || state.ended ? null : TICK_MS / SPEEDS[state.speed],
    beat: step,
    isOver: () => state.left,
  };
}

/** A demo that has been tampered with may hold anything, and is found out only when it is played. */
const canBeTold = (view: View, action: Action): boolean =>
  v.is(RunEvent.entries.action, action) && !isRefusal(view.forecast(action));
