/** Whole frames, as the terminal loop makes them: picture, HUD, diff and encoding in true colour. */
import { Encoder, Grid } from "../../render/mod.ts";
import type { App } from "../../ui/app/app.ts";
import { stageOf } from "../../ui/app/play_stage.ts";
import { quoted, type Row } from "./row.ts";
import { errand, freshApp, mean, percentile, repeat } from "./sample.ts";

const FRAME_MS = 16;
const GAMES = 4;
/** The walk stops for a full turn on the spot after this many actions. */
const TURN_EVERY = 12;

const SIZES = [
  { cols: 120, rows: 36, target: 1.5, town: 1.3, below: 0.7 },
  { cols: 240, rows: 70, target: 6, town: 6.5, below: 2.3 },
];

interface Frame {
  place: "town" | "below";
  isTurning: boolean;
  ms: number;
  bytes: number;
}

/** Films a walk to the notice board, down the stair and through the fight with the rats. */
function film(cols: number, rows: number): Frame[] {
  const app = freshApp();
  const [stage, grid, encoder] = [stageOf({ app }), new Grid(cols, rows), new Encoder("true")];
  const frames: Frame[] = [];
  let now = 0;
  function shoot(isTurning: boolean): boolean {
    const start = performance.now();
    const isEasing = stage.draw(grid, now += FRAME_MS) === true;
    const bytes = encoder.encode(grid).length;
    frames.push({
      place: app.view.depth ? "below" : "town",
      isTurning,
      ms: performance.now() - start,
      bytes,
    });
    return isEasing;
  }
  let actions = 0;
  function afterAction(): void {
    repeat(2, () => shoot(false));
    if (++actions % TURN_EVERY > 0) return;
    while (shoot(false));
    for (let quarter = 0; quarter < 4; quarter++) {
      // An input would take the controls from the pilot.
      app.facing = (app.facing + 2) % 8 as App["facing"];
      while (shoot(true));
    }
  }
  errand(app, { kind: "travel", place: "notice_board" }, afterAction);
  app.input("confirm");
  for (const id of ["rats_in_granary", "accept"]) app.choose(id);
  errand(app, { kind: "objective" }, afterAction);
  return frames;
}

export function* frames(): Iterable<Row> {
  // The compiler is warmed first: cold frames are part of the launch figures.
  for (const { cols, rows } of SIZES) film(cols, rows);
  // The sizes take turns, so that neither is measured warmer than the other.
  const games = repeat(GAMES, () => SIZES.map(({ cols, rows }) => film(cols, rows)));
  for (const [index, size] of SIZES.entries()) {
    const { cols, rows, target } = size;
    const shot = games.flatMap((films) => films[index]);
    for (const [place, name] of [["town", "in town"], ["below", "below"]] as const) {
      const there = shot.filter((frame) => frame.place === place);
      const times = there.map(({ ms }) => ms);
      const reference = quoted("prototype", size[place]);
      const work = `Frame at ${cols}x${rows} ${name}`;
      yield { work: `${work}, median`, value: percentile(times, 50), unit: "ms" };
      yield { work: `${work}, p99`, value: percentile(times, 99), unit: "ms", reference, target };
      if (size !== SIZES[0]) continue;
      yield {
        work: `Bytes a frame, turning ${name}`,
        value: mean(there.filter(({ isTurning }) => isTurning).map(({ bytes }) => bytes)) / 1000,
        unit: "kB",
        reference: quoted("exact diff", 68),
        target: 24,
      };
    }
  }
}
