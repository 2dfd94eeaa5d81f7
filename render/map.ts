/** The map: one level slice of what the delver knows, from above and north up. */
import { type Cell, cellAt, type Direction, LAYER, SIDE, type View, xOf, yOf, zOf } from "../core/mod.ts";
import { BLACK } from "./colour.ts";
import type { Grid, Rect, Style } from "./grid.ts";
import { drawLabels } from "./map/labels.ts";
import { cursorOn, occupantsOf, type Traces } from "./map/occupants.ts";
import { type Sign, Urgency } from "./map/signs.ts";
import { Squares } from "./map/squares.ts";
import { Survey, type Tile } from "./map/survey.ts";

/** The columns to a square, farthest first. At 4 a square has two rows: its air above its ground. */
export const ZOOMS = [1, 2, 4] as const;
export type Zoom = typeof ZOOMS[number];

export interface MapOptions {
  /** Centres on the known floor as far as that fits, and otherwise on the cursor. */
  readonly whole?: boolean;
  /** Metres above the delver's feet; negative for below. */
  readonly slice?: number;
  /** Unsaid, it is 2, or 1 where that does not fit. */
  readonly zoom?: Zoom;
  /** A cell whose square is marked as the cursor. */
  readonly aim?: Cell;
  /** Creatures that are out of sight, where they were last seen. */
  readonly traces?: Traces;
}

/** One sign that is on the map, as it is drawn there. */
export interface LegendEntry {
  readonly symbol: string;
  readonly meaning: string;
  readonly style: Style;
}

/** Which squares a map shows: the one at its top left, and how many columns and rows each takes. */
interface Frame {
  readonly west: number;
  readonly north: number;
  readonly width: Zoom;
  readonly height: number;
}

/** A narrower map than this gives each square one column. */
const ROOMY_COLS = 20;

/** Draws the map, and returns its legend, most urgent first. */
export function drawMap(
  grid: Grid,
  rect: Rect,
  view: View,
  facing: Direction,
  options: MapOptions = {},
): LegendEntry[] {
  const { slice = 0, aim, traces = [] } = options;
  const survey = new Survey(view, slice);
  const { west, north, width, height } = frameOf(rect, view, survey, options);
  const occupants = occupantsOf(view, survey, facing, slice, traces);
  if (aim !== undefined) occupants.set(aim % LAYER, cursorOn(occupants.get(aim % LAYER)));
  const squares = new Squares(view);
  const drawn = new Map<string, Sign>();
  let last: Sign | undefined;
  function put(sign: Sign | undefined, col: number, row: number): void {
    if (!sign || col + Math.min(width, 2) > rect.cols || row >= rect.rows) return;
    const symbol = symbolOf(sign, width);
    for (let at = 0; at < symbol.length; at++) {
      grid.put(rect.x + col + at, rect.y + row, symbol.charCodeAt(at), sign.style);
    }
    // Most squares are like the one before.
    if (sign.meaning !== last?.meaning || sign.symbol !== last.symbol) drawn.set(symbol + sign.meaning, sign);
    last = sign;
  }
  grid.fill(rect, { ink: BLACK, ground: BLACK });
  for (let y = north, top = 0; top < rect.rows; y++, top += height) {
    for (let x = west, left = 0; left < rect.cols; x++, left += width) {
      const tile = survey.tileAt(x, y);
      const occupant = x >= 0 && x < SIDE ? occupants.get(x + y * SIDE) : undefined;
      if (!tile) put(occupant, left, top);
      else if (width < 4) put(squares.inBrief(tile, occupant), left, top);
      else {squares.inFull(tile, occupant).forEach((sign, slot) =>
          put(sign, left + 2 * (slot & 1), top + (slot >> 1))
        );}
    }
  }
  if (options.whole) {
    const isOccupied = (x: number, y: number): boolean =>
      (occupants.get(x + y * SIDE)?.urgency ?? Infinity) < Urgency.Thing;
    drawLabels(grid, rect, view, { west, north, width, height }, (cell) => survey.holds(cell), isOccupied);
  }
  return [...drawn.values()].sort((a, b) => a.urgency - b.urgency)
    .map((sign) => ({ symbol: symbolOf(sign, width), meaning: sign.meaning, style: sign.style }));
}

/** The cell of the slice that a map shows at a place on the screen. */
export function cellOnMap(
  rect: Rect,
  view: View,
  options: MapOptions,
  col: number,
  row: number,
): Cell | undefined {
  const survey = new Survey(view, options.slice ?? 0);
  const { west, north, width, height } = frameOf(rect, view, survey, options);
  const x = west + Math.floor((col - rect.x) / width), y = north + Math.floor((row - rect.y) / height);
  const isShown = row >= rect.y && row < rect.y + rect.rows && survey.tileAt(x, y);
  return isShown ? cellAt(x, y, survey.level) : undefined;
}

/** What a map that is sliced through a cell shows of its square. */
export const tileOnMap = (view: View, cell: Cell): Tile | null =>
  new Survey(view, zOf(cell) - zOf(view.delver.cell)).tileAt(xOf(cell), yOf(cell));

const symbolOf = ({ symbol, narrow }: Sign, width: Zoom): string =>
  width === 1 ? narrow ?? symbol[0] : symbol;

function frameOf(rect: Rect, view: View, survey: Survey, { whole, zoom, aim }: MapOptions): Frame {
  const { delver } = view;
  const sites = view.objectives.flatMap(({ cell }) => cell !== null && survey.holds(cell) ? cell : []);
  const known = whole ? extentOf(survey, sites) : null;
  const centre = whole ? aim ?? delver.cell : delver.cell;
  const fitsOnlyNarrow = known !== null && known.rows <= rect.rows && known.cols <= rect.cols &&
    2 * known.cols > rect.cols;
  const width = zoom ?? (rect.cols < ROOMY_COLS || fitsOnlyNarrow ? 1 : 2);
  const height = width === 4 ? 2 : 1;
  const across = Math.floor(rect.cols / width), down = Math.floor(rect.rows / height);
  return {
    width,
    height,
    west: edgeOf(xOf(centre), across, known?.x, known?.cols),
    north: edgeOf(yOf(centre), down, known?.y, known?.rows),
  };
}

/** Where a window begins on one axis: round all that is known if that fits, or else round the centre with no room wasted. */
function edgeOf(centre: number, room: number, from?: number, length = Infinity): number {
  const centred = centre - (room >> 1);
  if (from === undefined) return centred;
  if (length <= room) return from - (room - length >> 1);
  const [first, last] = [Math.min(from, centre) - 1, Math.max(from + length, centre + 1) + 1];
  return Math.max(first, Math.min(last - room, centred));
}

/** The known squares, less the open country round the town; null if there are none. */
function extentOf(survey: Survey, sites: readonly Cell[]): Rect | null {
  let [west, north, east, south] = [SIDE, SIDE, -1, -1];
  const stairs = [...survey.stairEnds, ...sites].map((cell) => cell % LAYER);
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) {
      const tile = survey.tileAt(x, y);
      const isBlank = !tile || tile.material.pattern === "grass" || tile.material.pattern === "trunk";
      if (isBlank && !stairs.includes(x + y * SIDE)) continue;
      west = Math.min(west, x);
      east = Math.max(east, x);
      north = Math.min(north, y);
      south = y;
    }
  }
  return east < 0 ? null : { x: west, y: north, cols: east - west + 1, rows: south - north + 1 };
}
