/** The two lines over the picture: what the delver has and where, and then the state of the body. */
import {
  costOfRest,
  type Direction,
  isMarked,
  isRefusal,
  SECOND,
  turned,
  type View,
} from "../../core/mod.ts";
import { type Grid, type Style, widthOf } from "../../render/mod.ts";
import { dateOf, timeOf } from "./clock.ts";
import { STYLE, TONES } from "./theme.ts";
import { breathLeft, capital, plightOf, STANCE_WORDS } from "./words.ts";

function drawBar(
  grid: Grid,
  x: number,
  y: number,
  name: string,
  value: number,
  full: number,
  style: Style,
): number {
  const width = grid.cols < 100 ? 9 : 14;
  const label = ` ${value}/${full}`.padEnd(width);
  const filled = Math.ceil(width * value / full);
  x = grid.text(x, y, `${name} `, STYLE.text);
  x = grid.text(x, y, label.slice(0, filled), style);
  return grid.text(x, y, label.slice(filled), STYLE.drained) + 2;
}

export function drawStatus(grid: Grid, view: View, pace: string): void {
  const { lantern, delver, body } = view;
  grid.fill({ x: 0, y: 0, cols: grid.cols, rows: 1 }, STYLE.text);
  let x = drawBar(grid, 1, 0, "HP", delver.hp, body.hp, STYLE.blood);
  const capacity = lantern && view.content.item[lantern.kind].fuel;
  if (capacity) x = drawBar(grid, x, 0, "Oil", lantern.fuel, capacity, STYLE.oil);
  x = grid.text(x, 0, `${view.ledger.copper} copper`, STYLE.text) + 2;
  if (view.ledger.debt > 0) x = grid.text(x, 0, `owes ${view.ledger.debt}`, TONES.notice) + 2;

  const time = `${capital(dateOf(view.tick))} ${timeOf(view.tick)}`;
  const floor = view.depth > 0 ? `Floor ${view.depth}` : view.floor.name;
  const place = view.depth > 0 ? `${floor}, ${view.floor.name}` : floor;
  const paceAt = grid.cols - pace.length - 1;
  const wordings = [`${body.name}  ${place}  ${time}`, `${place}  ${time}`, `${floor}  ${time}`, floor];
  const text = wordings.find((text) => x + widthOf(text) + 2 <= paceAt) ?? "";
  grid.text(paceAt - 2 - widthOf(text), 0, text, STYLE.text);
  grid.text(paceAt, 0, pace, pace === "STEP" ? STYLE.dim : STYLE.title);
}

/** How far the next step would be heard: the one ahead, or else the nearest to it that can be taken. */
export function noiseOfStep(view: View, facing: Direction): number {
  return view.kept(`noise ${facing}`, () => {
    for (const turn of [0, 2, 6, 4]) {
      const forecast = view.forecast({ verb: "step", direction: turned(facing, turn) });
      if (!isRefusal(forecast)) return forecast.noise;
    }
    return 0;
  });
}

export function lightWords({ content, lantern, isLit }: View): [string, Style] {
  if (lantern?.lit) return [isMarked(content, lantern, "shuttered") ? "Shuttered" : "Lantern lit", STYLE.key];
  return isLit ? ["In the light", STYLE.text] : ["In the dark", STYLE.dim];
}

/** What is amiss comes first, so that it is the rest that a narrow screen cuts off. */
export function drawBody(grid: Grid, view: View, facing: Direction): void {
  const { delver, body, burden, content } = view;
  grid.fill({ x: 0, y: 1, cols: grid.cols, rows: 1 }, STYLE.text);
  const breath = breathLeft(view);
  let x = delver.airless > 0
    ? drawBar(grid, 1, 1, "Breath", breath, Math.ceil(body.breath / SECOND), STYLE.air)
    : 1;
  const plight = plightOf(view, { ...delver, stance: "stand" });
  const isHarmed = delver.conditions.some(({ id }) => content.condition[id].harmful);
  const isBurdened = burden > body.carry;
  const noise = noiseOfStep(view, facing);
  const rest = costOfRest(view);
  const parts: [string, Style][] = [
    [plight.join(", "), isHarmed ? STYLE.alarm : TONES.notice],
    [STANCE_WORDS[delver.stance], delver.stance === "stand" ? STYLE.dim : STYLE.key],
    [
      `${isBurdened ? "Burdened" : "Load"} ${burden}/${body.carry}`,
      isBurdened ? STYLE.alarm : STYLE.dim,
    ],
    lightWords(view),
    [
      noise ? `Steps carry ${noise} m` : "Steps silent",
      noise > content.balance.blow_noise ? TONES.notice : STYLE.dim,
    ],
    [rest ? `Rest costs ${rest.drops} oil` : "", rest?.isLow ? TONES.notice : STYLE.dim],
  ];
  for (const [text, style] of parts) {
    if (text && (x === 1 || x + text.length < grid.cols)) x = grid.text(x, 1, capital(text), style) + 2;
  }
}
