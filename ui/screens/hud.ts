/** The play screen: the picture, and all that stands round it. Every figure comes from the View. */
import { COMPASS, dayOf, type Direction, hourOf, type View } from "../../core/mod.ts";
import { drawMap, type Grid, type Picture, type Rect, type Style, widthOf, wrap } from "../../render/mod.ts";
import type { Message } from "./narrate.ts";
import { STYLE, TONES } from "./theme.ts";
import { capital, intentOf, whereIs } from "./words.ts";

export const MIN_SIZE = { cols: 80, rows: 24 };

export interface Hud {
  view: View;
  facing: Direction;
  /** Whether the map takes the picture's place. */
  fromAbove: boolean;
  log: readonly Message[];
  /** How many of the log's last messages came since the last input. */
  fresh: number;
  /** Such as "STEP" or "LIVE". */
  pace: string;
  ribbon: string;
  /** Keys worth knowing, at the ribbon's right end where they fit. */
  reminder: string;
  tip: string;
}

const MAX_THREATS = 4;
/** When one action has more to tell than the log holds, the log may cover this much of the picture. */
const LOG_OVERFLOW = 2;

const logRowsOf = (grid: Grid): number => grid.rows < 30 ? 3 : grid.rows < 50 ? 4 : 6;

/** Returns whether the picture is still easing. */
export function drawHud(grid: Grid, hud: Hud, picture: Picture, now: number | null): boolean {
  const { view, facing } = hud;
  const { cols, rows } = grid;
  const logRows = logRowsOf(grid);
  const scene = { x: 0, y: 1, cols, rows: rows - 3 - logRows };
  let easing = false;
  if (hud.fromAbove) drawMap(grid, scene, view, facing);
  else {
    easing = picture.draw(grid, scene, view, facing, now);
    drawMinimap(grid, scene, hud);
  }
  drawStatus(grid, hud);
  drawThreats(grid, scene, hud);
  drawLog(grid, { x: 0, y: scene.y + scene.rows, cols, rows: logRows }, hud);
  const end = drawKeyed(grid, rows - 2, hud.ribbon, STYLE.ribbon, STYLE.ribbonKey);
  const reminderAt = cols - hud.reminder.length - 1;
  if (reminderAt > end + 2) {
    grid.text(reminderAt, rows - 2, hud.reminder, { ...STYLE.ribbon, ink: STYLE.dim.ink });
  }
  drawKeyed(grid, rows - 1, hud.tip, STYLE.text, STYLE.key);
  return easing;
}

/** A whole row of text in which each "[key]" stands out. Returns the column after it. */
export function drawKeyed(grid: Grid, y: number, text: string, style: Style, keyStyle: Style): number {
  grid.fill({ x: 0, y, cols: grid.cols, rows: 1 }, style);
  return text.split(/(\[[^\]]+\])/).reduce(
    (x, part, index) => grid.text(x, y, part, index % 2 ? keyStyle : style),
    1,
  );
}

function drawMinimap(grid: Grid, scene: Rect, { view, facing }: Hud): void {
  const rows = Math.min(17, Math.floor(scene.rows * 0.36) | 1);
  const cols = 2 * rows + 4;
  const map = { x: scene.x + scene.cols - cols, y: scene.y, cols, rows };
  drawMap(grid, map, view, facing);
  grid.fill({ ...map, y: map.y + rows, rows: 1 }, STYLE.dim);
  grid.text(map.x + 1, map.y + rows, `facing ${COMPASS[facing]}`, STYLE.dim);
}

function drawBar(grid: Grid, x: number, name: string, value: number, full: number, style: Style): number {
  const width = grid.cols < 100 ? 9 : 14;
  const label = ` ${value}/${full}`.padEnd(width);
  const filled = Math.ceil(width * value / full);
  x = grid.text(x, 0, `${name} `, STYLE.text);
  x = grid.text(x, 0, label.slice(0, filled), style);
  return grid.text(x, 0, label.slice(filled), STYLE.drained) + 2;
}

function drawStatus(grid: Grid, { view, pace }: Hud): void {
  const { lantern, delver, body } = view;
  grid.fill({ x: 0, y: 0, cols: grid.cols, rows: 1 }, STYLE.text);
  let x = drawBar(grid, 1, "HP", delver.hp, body.hp, STYLE.blood);
  const capacity = lantern && view.content.item[lantern.kind].fuel;
  if (capacity) x = drawBar(grid, x, "Oil", lantern.fuel, capacity, STYLE.oil) - 1;
  x = grid.text(
    x,
    0,
    lantern?.lit ? "lit" : view.isLit ? "unlit" : "dark",
    lantern?.lit ? STYLE.key : STYLE.dim,
  ) + 2;
  x = grid.text(x, 0, `${view.ledger.copper} copper`, STYLE.text) + 2;

  const time = `Day ${dayOf(view.tick)} ${`${hourOf(view.tick)}`.padStart(2, "0")}:00`;
  const floor = view.depth > 0 ? `Floor ${view.depth}` : view.floor.name;
  const place = view.depth > 0 ? `${floor}, ${view.floor.name}` : floor;
  const paceAt = grid.cols - pace.length - 1;
  const wordings = [`${body.name}  ${place}  ${time}`, `${place}  ${time}`, `${floor}  ${time}`, floor];
  const text = wordings.find((text) => x + widthOf(text) + 2 <= paceAt) ?? "";
  grid.text(paceAt - 2 - widthOf(text), 0, text, STYLE.text);
  grid.text(paceAt, 0, pace, pace === "STEP" ? STYLE.dim : STYLE.title);
}

function drawThreats(grid: Grid, scene: Rect, { view, facing }: Hud): void {
  view.threats.slice(0, MAX_THREATS).forEach((threat, row) => {
    const { name, hp } = view.bodies[threat.kind];
    const text = ` ${capital(name)} ${threat.hp}/${hp}, ${whereIs(view, facing, threat.cell)}: ${
      intentOf(view, threat)
    } `;
    const isUrgent = threat.windUp?.cell === view.delver.cell;
    grid.text(scene.x, scene.y + row, text, isUrgent ? STYLE.blood : TONES.notice);
  });
}

type Line = { text: string; style: Style }[];

/** Lays messages out in lines. Short ones share a line. */
function linesOf(messages: readonly Message[], width: number, styleOf: (message: Message) => Style): Line[] {
  const lines: Line[] = [];
  let used = width;
  for (const message of messages) {
    for (const text of widthOf(message.text) > width ? wrap(message.text, width) : [message.text]) {
      if (used + widthOf(text) > width) {
        lines.push([]);
        used = 0;
      }
      lines.at(-1)!.push({ text, style: styleOf(message) });
      used += widthOf(text) + 1;
    }
  }
  return lines;
}

function drawLog(grid: Grid, area: Rect, { log, fresh }: Hud): void {
  const split = log.length - fresh;
  const width = area.cols - 2;
  const news = linesOf(log.slice(split), width, ({ tone }) => TONES[tone]);
  const old = log.slice(Math.max(0, split - area.rows), split).flatMap((message) =>
    linesOf([message], width, () => STYLE.dim)
  );
  const rows = Math.max(area.rows, Math.min(news.length, area.rows + LOG_OVERFLOW));
  const bottom = area.y + area.rows;
  grid.fill({ ...area, y: bottom - rows, rows }, STYLE.text);
  [...old, ...news].slice(-rows).forEach((line, row, shown) => {
    line.reduce((x, { text, style }) => grid.text(x, bottom - shown.length + row, text, style) + 1, 1);
  });
}
