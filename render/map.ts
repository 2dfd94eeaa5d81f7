/** The map: the present floor from above. Every difference shows in the glyphs, not only in the colours. */
import { type Cell, type Direction, SIDE, STRIDE, turned, type View, xOf, yOf } from "../core/mod.ts";
import { BLACK, type Colour, mix, scale, WHITE } from "./colour.ts";
import { type Grid, type Rect, Role, type Style } from "./grid.ts";
import { lightMeter } from "./meter.ts";
import { ALARM } from "./scene/danger.ts";
import { Survey, type Tile } from "./survey.ts";

/** Which squares a map shows: the one at its top left, and how many columns each takes. */
interface Frame {
  readonly rect: Rect;
  readonly west: number;
  readonly north: number;
  readonly width: 1 | 2;
}

/** A narrower map than this gives each square one column. */
const ROOMY_COLS = 20;

// Each symbol has two characters, of which a narrow map shows the first.
const BY_KIND = { wall: "##", door: "++", doorway: "/ " } as const;
const BY_RISE: Readonly<Record<number, string>> = { [-2]: "v ", [-1]: ", ", 1: "- ", 2: "^ ", 3: "^^" };
const BY_PATTERN: Readonly<Record<string, string>> = {
  stairs: "==",
  water: "~~",
  grain: "::",
  straw: '" ',
  grass: '" ',
  flowers: "* ",
};
const PLAIN_GROUND = ". ";
const ARROWS = "^/>\\v/<\\";
const MOODS: Readonly<Record<string, string>> = { asleep: "z", eating: "%" };

const UNLIT: Colour = 0x3c4c78;
const DELVER: Style = { ink: BLACK, ground: 0xffe070, role: Role.Highlight };
const THREATENED: Style = { ink: ALARM.ink, ground: ALARM.backing, role: Role.Highlight };
const STAIR_END: Style = { ink: WHITE, ground: 0x285878, role: Role.Bold };

/**
 * Draws what the delver knows of the present floor, north up. It is centred on the delver or, with
 * `whole`, on the known floor as far as that fits.
 */
export function drawMap(
  grid: Grid,
  rect: Rect,
  view: View,
  facing: Direction,
  options: { whole?: boolean } = {},
): void {
  const survey = new Survey(view);
  const frame = frameOf(rect, view.delver.cell, options.whole ? survey : null);
  const mark = (cell: Cell, symbol: string, style: Style): void => {
    if (survey.holds(cell)) write(grid, frame, xOf(cell), yOf(cell), symbol, style);
  };
  grid.fill(rect, { ink: BLACK, ground: BLACK });
  drawTiles(grid, frame, view, survey);

  for (const { top, foot, heading } of view.connectors) {
    for (const lane of [0, STRIDE[turned(heading, 2)]]) {
      mark(top + lane, ">>", STAIR_END);
      mark(foot + lane, "<<", STAIR_END);
    }
  }
  for (const { kind, cell } of view.things) {
    const { letter, art, light, fixed, landmark } = view.content.item[kind];
    const ink = light?.colour ?? view.content.art[art].ink;
    mark(cell, `${letter} `, { ink, role: fixed && !landmark ? Role.Text : Role.Bold });
  }
  const threatened = view.creatures.flatMap(({ windUp }) => windUp ? [windUp.cell] : []);
  for (const cell of threatened) mark(cell, "xx", THREATENED);
  for (const { kind, cell, windUp, mind } of view.creatures) {
    const { letter, art } = view.bodies[kind];
    const { ink, backing } = view.content.art[art];
    mark(cell, letter + (windUp ? "!" : MOODS[mind.mood] ?? " "), { ink, ground: backing, role: Role.Bold });
  }
  const { cell } = view.delver;
  const isThreatened = threatened.includes(cell);
  const symbol = frame.width === 1 ? ARROWS[facing] : (isThreatened ? "!" : "@") + ARROWS[facing];
  write(grid, frame, xOf(cell), yOf(cell), symbol, isThreatened ? THREATENED : DELVER);
}

function write(grid: Grid, frame: Frame, x: number, y: number, symbol: string, style: Style): void {
  const { rect, west, north, width } = frame;
  const col = (x - west) * width, row = y - north;
  if (col < 0 || row < 0 || row >= rect.rows) return;
  for (let part = 0; part < width && col + part < rect.cols; part++) {
    grid.put(rect.x + col + part, rect.y + row, symbol.charCodeAt(part), style);
  }
}

function drawTiles(grid: Grid, frame: Frame, view: View, survey: Survey): void {
  const { rect, west, north, width } = frame;
  const lightOn = lightMeter(view);
  for (let y = north; y < north + rect.rows; y++) {
    for (let x = west; x < west + rect.cols / width; x++) {
      const tile = survey.tileAt(x, y);
      if (tile) {
        write(grid, frame, x, y, symbolOf(tile), styleOf(tile, lightOn(tile.cell)));
      }
    }
  }
}

function symbolOf({ kind, material, rise }: Tile): string {
  if (kind !== "ground") return BY_KIND[kind];
  const byPattern = BY_PATTERN[material.pattern];
  return material.pattern === "stairs" ? byPattern : BY_RISE[rise] ?? byPattern ?? PLAIN_GROUND;
}

/** Higher ground is brighter, and ground that no lamp reaches is cold. */
function styleOf({ kind, material: { colour }, rise }: Tile, light: number): Style {
  if (kind === "wall") return { ink: scale(colour, 0.85), ground: scale(colour, 0.5) };
  if (kind !== "ground") return { ink: scale(colour, 1.9), ground: scale(colour, 0.45), role: Role.Bold };
  const shown = mix(UNLIT, colour, 0.3 + 0.7 * light);
  return {
    ink: scale(shown, rise < 0 ? 0.7 : 0.95),
    ground: scale(shown, Math.max(0.05, 0.2 + 0.1 * light + 0.09 * rise)),
  };
}

/** Centres on a cell or, along each axis on which all of a survey fits, on that. */
function frameOf(rect: Rect, centre: Cell, whole: Survey | null): Frame {
  const known = whole && extentOf(whole);
  const fitsOnlyNarrow = known !== null && known.rows <= rect.rows && known.cols <= rect.cols &&
    2 * known.cols > rect.cols;
  const width = rect.cols < ROOMY_COLS || fitsOnlyNarrow ? 1 : 2;
  const across = Math.floor(rect.cols / width);
  return {
    rect,
    width,
    west: known && known.cols <= across ? known.x - (across - known.cols >> 1) : xOf(centre) - (across >> 1),
    north: known && known.rows <= rect.rows
      ? known.y - (rect.rows - known.rows >> 1)
      : yOf(centre) - (rect.rows >> 1),
  };
}

/** The known squares, less the open country round the town; null if there are none. */
function extentOf(survey: Survey): Rect | null {
  let [west, north, east, south] = [SIDE, SIDE, -1, -1];
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) {
      const tile = survey.tileAt(x, y);
      if (!tile || tile.material.pattern === "grass" || tile.material.pattern === "trunk") continue;
      west = Math.min(west, x);
      east = Math.max(east, x);
      north = Math.min(north, y);
      south = y;
    }
  }
  return east < 0 ? null : { x: west, y: north, cols: east - west + 1, rows: south - north + 1 };
}
