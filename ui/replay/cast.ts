/** A replay as an asciicast, version 2: a header, and then a line of JSON for each frame. */
import { TICK_MS } from "../../core/mod.ts";
import { Encoder, Grid, Picture, plain } from "../../render/mod.ts";
import { Vantage } from "../app/vantage.ts";
import type { Size } from "../headless/observe.ts";
import { USUAL_SETTINGS } from "../preferences/settings.ts";
import { drawReel } from "./frame.ts";
import type { Reel } from "./reel.ts";

/** An action stays on screen for as long as it took, within these bounds, and longer if it has news. */
const SHOWN_MS = { least: 120, most: 600, news: 500, end: 3000 };
const BEGIN = "\x1b[?25l\x1b[?7l\x1b[2J";

/** One frame for each action. It depends on the demo and the size alone. */
export function* castOf(reel: Reel, { cols, rows }: Size): Generator<string> {
  const { name, seed } = reel.view.identity;
  const [grid, encoder, text] = [new Grid(cols, rows), new Encoder("true"), new TextDecoder()];
  const projector = { picture: new Picture(), vantage: new Vantage(), settings: USUAL_SETTINGS };
  let ms = 0;
  const event = (output: string): string => `${JSON.stringify([ms / 1000, "o", output])}\n`;
  function frame(): string {
    drawReel(grid, reel, projector, "REPLAY", null);
    return event(text.decode(encoder.encode(grid)));
  }
  const title = `HEXWORK: ${plain(name)}, seed ${seed}`;
  yield `${JSON.stringify({ version: 2, width: cols, height: rows, title })}\n${event(BEGIN)}${frame()}`;
  while (!reel.hasEnded) {
    const { tick } = reel.view;
    ms += reel.log.fresh > 0 ? SHOWN_MS.news : 0;
    reel.finishAction();
    ms += Math.max(SHOWN_MS.least, Math.min(SHOWN_MS.most, (reel.view.tick - tick) * TICK_MS / 2));
    yield frame();
  }
  ms += SHOWN_MS.end;
  yield event(`\x1b[m\x1b[?7h\x1b[?25h\x1b[${rows};1H\r\n`);
}
