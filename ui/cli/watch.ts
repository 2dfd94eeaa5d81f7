/** `--replay` on a terminal: the run as its player saw it. */
import { type Action, type Demo, NORTH, playDemo, type Run, TICK_MS } from "../../core/mod.ts";
import { Picture } from "../../render/mod.ts";
import { Keymap } from "../input/keymap.ts";
import { Log } from "../app/log.ts";
import { facingAfter } from "../app/obvious.ts";
import { drawHud } from "../screens/hud.ts";
import { inDemo, openDemo } from "./batch.ts";
import type { Flags } from "./flags.ts";
import { Screen, type Stage } from "./screen.ts";

const SPEEDS = [1, 2, 4, 8, 16];

export async function watchDemo(flags: Flags): Promise<void> {
  const { demo, run } = await openDemo(flags);
  const keymap = await Keymap.load();
  const screen = new Screen();
  try {
    await screen.show(viewerOf(demo, run, keymap));
  } catch (error) {
    throw inDemo(flags.replay!, error);
  } finally {
    screen.close();
  }
}

function viewerOf(demo: Demo, run: Run, keymap: Keymap): Stage {
  const { view } = run;
  const ticks = playDemo(run, demo);
  const picture = new Picture();
  const log = new Log(view);
  const state = { facing: NORTH, speed: 1, fromAbove: false, paused: false, ended: false, left: false };

  function step(): void {
    const next = demo.events[run.eventCount];
    const action: Action | undefined = next?.tick === view.tick && "action" in next ? next.action : undefined;
    if (action) {
      state.facing = facingAfter(view, state.facing, action);
      log.markRead();
    }
    do state.ended = ticks.next().done === true; while (!state.ended && view.delver.mind.mood === "asleep");
    log.catchUp();
  }

  const key = keymap.label.bind(keymap);
  const ribbon =
    `${key("confirm")} pause  ${key("wait")} one tick  ${key("forward")} faster  ${key("back")} slower  ` +
    `${key("camera")} camera  ${key("escape")} leave`;
  return {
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
        : `Tick ${view.tick} of ${demo.finalTick}.`;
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
