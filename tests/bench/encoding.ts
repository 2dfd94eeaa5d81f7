/** The encoder's worst case, beside terminal-kit's: every cell has a new, random glyph and colours. */
import { randomInt } from "node:crypto";
import { Writable } from "node:stream";
import { blue, Encoder, green, Grid, red } from "../../render/mod.ts";
import { terminalKit } from "./peers.ts";
import { peer, type Row } from "./row.ts";
import { median, repeat, timed } from "./sample.ts";

const [COLS, ROWS] = [240, 70];
const FRAMES = 60;

function noise(): Grid {
  const grid = new Grid(COLS, ROWS);
  for (let cell = 0; cell < COLS * ROWS; cell++) {
    const style = { ink: randomInt(1 << 24), ground: randomInt(1 << 24) };
    grid.put(cell % COLS, Math.floor(cell / COLS), randomInt(33, 127), style);
  }
  return grid;
}

/** Times terminal-kit's diff and encoding of a grid. Filling its buffer is not counted. */
function terminalKitTimer(): (grid: Grid) => number {
  let written = 0;
  const stdout = new Writable({
    write(chunk, _encoding, done) {
      written += chunk.length;
      done();
    },
  });
  const dst = terminalKit.createTerminal({ stdout, generic: "xterm-truecolor", appId: "xterm-truecolor" });
  Object.assign(dst, { width: COLS, height: ROWS });
  const buffer = new terminalKit.ScreenBufferHD({ dst, width: COLS, height: ROWS });
  const rgba = (colour: number) => ({ r: red(colour), g: green(colour), b: blue(colour), a: 255 });
  return ({ glyph, ink, ground }) => {
    glyph.forEach((code, cell) => {
      const attr = { color: rgba(ink[cell]), bgColor: rgba(ground[cell]) };
      buffer.put({ x: cell % COLS, y: Math.floor(cell / COLS), attr }, "%s", String.fromCharCode(code));
    });
    written = 0;
    const ms = timed(() => buffer.draw({ delta: true }));
    if (written < COLS * ROWS * 20) throw new Error("terminal-kit did not draw the frame in true colour");
    return ms;
  };
}

export function* encoding(): Iterable<Row> {
  const grids = repeat(FRAMES, noise);
  const encoder = new Encoder("true");
  const value = median(grids.map((grid) => timed(() => encoder.encode(grid))));
  const theirs = median(grids.map(terminalKitTimer()));
  yield {
    work: "Diff and encode, 240x70, all random",
    value,
    unit: "ms",
    reference: peer("terminal-kit 3.1.4", theirs),
    target: theirs / 12,
  };
}
