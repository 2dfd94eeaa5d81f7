/** The play screen: the picture, and all that stands round it. Every figure comes from the View. */
import { type Actor, type Cell, COMPASS, type Direction, type View } from "../../core/mod.ts";
import {
  drawMap,
  type Gaze,
  Grid,
  type MapOptions,
  type Picture,
  type Rect,
  type Style,
  widthOf,
  wrap,
} from "../../render/mod.ts";
import { abridged } from "./menu.ts";
import type { Message } from "./narrate.ts";
import { drawBody, drawStatus } from "./status.ts";
import { STYLE, TONES } from "./theme.ts";
import { capital, intentOf, whereIs } from "./words.ts";

export const MIN_SIZE = { cols: 80, rows: 24 };

export interface Hud {
  view: View;
  facing: Direction;
  /** Whether the map takes the picture's place. */
  fromAbove: boolean;
  gaze?: Gaze;
  /** The words for the last sound. */
  caption?: string;
  /** The slice and zoom of that map. */
  map?: MapOptions;
  /** The cell of a cursor, which picture and map both mark. */
  aim?: Cell;
  log: readonly Message[];
  /** How many of the log's last messages came since the last input. */
  fresh: number;
  /** Such as "STEP" or "LIVE". */
  pace: string;
  ribbon: string;
  /** Keys worth knowing, at the ribbon's right end where they fit. */
  reminder: string;
  tip: string;
  /** The label of the key that opens the journal, where there is one. */
  journalKey?: string;
}

const MAX_THREATS = 4;
/** When one action has more to tell than the log holds, the log may cover this much of the picture. */
const LOG_OVERFLOW = 3;

type Areas = Record<"scene" | "minimap" | "log" | "ribbon" | "panel", Rect>;

/** Where each part goes on a screen of some size. The `panel` is the room that menus have. */
export function areasOf({ cols, rows }: Pick<Rect, "cols" | "rows">): Areas {
  const logRows = rows < 30 ? 3 : rows < 50 ? 4 : 6;
  const scene = { x: 0, y: 2, cols, rows: rows - 4 - logRows };
  const mapRows = Math.min(17, Math.floor(scene.rows * 0.36) | 1);
  const mapCols = 2 * mapRows + 4;
  return {
    scene,
    minimap: { x: cols - mapCols, y: scene.y, cols: mapCols, rows: mapRows },
    log: { x: 0, y: scene.y + scene.rows, cols, rows: logRows },
    ribbon: { x: 0, y: rows - 2, cols, rows: 1 },
    panel: { x: 0, y: 1, cols, rows: rows - 3 },
  };
}

/** Returns whether the picture is still easing. */
export function drawHud(grid: Grid, hud: Hud, picture: Picture, now: number | null): boolean {
  const { view, facing } = hud;
  const { cols, rows } = grid;
  const { scene, minimap, log } = areasOf(grid);
  let easing = false;
  if (hud.fromAbove) drawMap(grid, scene, view, facing, { ...hud.map, aim: hud.aim });
  else {
    easing = picture.draw(grid, scene, view, facing, now, hud.aim, hud.gaze);
    drawMinimap(grid, minimap, hud);
  }
  drawStatus(grid, view, hud.pace);
  drawBody(grid, view, facing);
  const keeper = keeperIn(view);
  if (keeper) drawKeeper(grid, scene, view, keeper);
  for (const { text, style, area } of threatLines(grid, hud)) grid.text(area.x, area.y, text, style);
  const logTop = drawLog(grid, log, hud);
  if (hud.caption) grid.text(cols - hud.caption.length >> 1, logTop - 1, hud.caption, TONES.speech);
  const end = drawKeyed(grid, rows - 2, abridged(hud.ribbon, cols - 1), STYLE.ribbon, STYLE.ribbonKey);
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

function drawMinimap(grid: Grid, map: Rect, { view, facing, aim, map: options }: Hud): void {
  const { cols, rows } = map;
  const traces = options?.traces;
  // It stays the same through the frames of an ease.
  view.kept(`minimap ${cols} ${rows} ${facing} ${aim} ${traces?.length}`, () => {
    const drawn = new Grid(cols, rows);
    drawMap(drawn, { x: 0, y: 0, cols, rows }, view, facing, { aim, traces });
    return drawn;
  }).copyTo(grid, map);
  grid.fill({ ...map, y: map.y + rows, rows: 1 }, STYLE.dim);
  grid.text(map.x + 1, map.y + rows, `facing ${COMPASS[facing]}`, STYLE.dim);
}

/** The threats. Whoever is about to hit comes first, however far off. */
export const pressingFirst = (view: View): Actor[] => [
  ...new Set([...view.strikersAt(), ...view.threats.filter(({ windUp }) => windUp), ...view.threats]),
];

/** The lines that list the threats, each with its place on the screen. */
export function threatLines(
  size: Pick<Rect, "cols" | "rows">,
  { view, facing, fromAbove }: Pick<Hud, "view" | "facing" | "fromAbove">,
): { text: string; style: Style; area: Rect }[] {
  const { scene, minimap } = areasOf(size);
  const cols = fromAbove ? scene.cols : minimap.x;
  const strikers = view.strikersAt();
  let y = scene.y + Number(!!keeperIn(view));
  return pressingFirst(view).slice(0, MAX_THREATS).flatMap((threat) => {
    const { name, hp } = view.bodies[threat.kind];
    const head = ` ${capital(name)} ${threat.hp}/${hp}, ${whereIs(view, facing, threat.cell)}: `;
    const intent = `${intentOf(view, threat)} `;
    const lines = widthOf(head + intent) <= cols
      ? [head + intent]
      : [head, ...wrap(intent, cols - 4).map((line) => `   ${line} `)];
    const style = strikers.includes(threat) ? STYLE.blood : TONES.notice;
    return lines.map((text) => ({ text, style, area: { x: scene.x, y: y++, cols: widthOf(text), rows: 1 } }));
  });
}

const keeperIn = ({ creatures, bodies }: View): Actor | undefined =>
  creatures.find(({ kind }) => bodies[kind].keeper);

const KEEPER_BAR = 20;

function drawKeeper(grid: Grid, scene: Rect, view: View, keeper: Actor): void {
  const { name, hp } = view.bodies[keeper.kind];
  const bar = "#".repeat(Math.ceil(KEEPER_BAR * keeper.hp / hp)).padEnd(KEEPER_BAR, "-");
  grid.text(scene.x, scene.y, ` THE ${name.toUpperCase()}, keeper [${bar}] `, STYLE.alarm);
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

/** More laws than this at once are summed up, and left to the journal. */
const MOST_LAWS = 2;

function withLawsSummed(news: readonly Message[], key?: string): Message[] {
  const rest = news.filter(({ text }) => !text.startsWith("Law: "));
  const laws = news.length - rest.length;
  return laws > MOST_LAWS
    ? [...rest, { text: `${laws} laws learnt: see the journal${key ? ` ${key}` : ""}.`, tone: "law" }]
    : [...news];
}

/** How much a message deserves its room. */
const weightOf = ({ tone, isOutcome }: Message): number =>
  tone === "danger"
    ? 4
    : isOutcome && tone === "good"
    ? 3
    : isOutcome || tone === "law"
    ? 2
    : Number(tone !== "plain");

/** The news in at most so many lines. What has to go is the slightest, and of equals the oldest. */
function fitted(news: readonly Message[], width: number, rows: number): Line[] {
  const kept = [...news];
  const weights = kept.slice(0, -1).map(weightOf);
  let cols = kept.reduce((sum, { text }) => sum + widthOf(text), 0);
  for (let left = 0;; left++) {
    // Wrapping drops at most a space to a line, so more text than this is not worth laying out.
    if (cols <= (width + 1) * rows || kept.length <= 1) {
      const note: Message[] = left > 0 ? [{ text: `(${left} more in the journal)`, tone: "plain" }] : [];
      const lines = linesOf([...note, ...kept], width, ({ tone }) => TONES[tone]);
      if (lines.length <= rows || kept.length <= 1) return lines.slice(-rows);
    }
    const slightest = weights.indexOf(Math.min(...weights));
    weights.splice(slightest, 1);
    cols -= widthOf(kept.splice(slightest, 1)[0].text);
  }
}

/** Returns the row that it begins on. */
function drawLog(grid: Grid, area: Rect, { log, fresh, journalKey }: Hud): number {
  const split = log.length - fresh;
  const width = area.cols - 2;
  const news = fitted(withLawsSummed(log.slice(split), journalKey), width, area.rows + LOG_OVERFLOW);
  const old: Line[] = [];
  // An old message is shown whole or not at all.
  for (let at = split - 1; at >= 0; at--) {
    const lines = linesOf([log[at]], width, () => STYLE.dim);
    if (lines.length + old.length + news.length > area.rows && old.length + news.length > 0) break;
    old.unshift(...lines);
  }
  const rows = Math.max(area.rows, news.length);
  const bottom = area.y + area.rows;
  grid.fill({ ...area, y: bottom - rows, rows }, STYLE.text);
  [...old, ...news].slice(-rows).forEach((line, row, shown) => {
    line.reduce((x, { text, style }) => grid.text(x, bottom - shown.length + row, text, style) + 1, 1);
  });
  return bottom - rows;
}
