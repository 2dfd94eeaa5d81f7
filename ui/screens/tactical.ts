/** The tactical map: its cursor, slice and zoom, and the screen that it fills. */
import {
  type Cell,
  cellAt,
  COMPASS,
  depthOf,
  type Direction,
  floorAt,
  levelOf,
  SIDE,
  STRIDE,
  type View,
  xOf,
  yOf,
  zOf,
} from "../../core/mod.ts";
import {
  drawMap,
  type Grid,
  type MapOptions,
  type Rect,
  tileOnMap,
  type Zoom,
  ZOOMS,
} from "../../render/mod.ts";
import { indexIn, type Input, RELATIVE, SIDEWAYS } from "../input/inputs.ts";
import type { Keymap } from "../input/keymap.ts";
import type { Place } from "../knowledge/places.ts";
import { drawFrame, type Entry, type Menu } from "./menu.ts";
import { STYLE } from "./theme.ts";
import { capital } from "./words.ts";

/** So many of the things that share a sign are named, which leaves room for the other signs. */
const MOST_MEANINGS = 2;

const legendRows = (rows: number): number => rows < 30 ? 2 : 4;
/** How far a slice goes above the town and below the deepest floor that has been reached. */
const OVERSHOOT = 10;
const SLICES: Partial<Record<Input, number>> = { ascend: 1, descend: -1 };
const ZOOM_STEPS: Partial<Record<Input, number>> = { "zoom-in": 1, "zoom-out": -1 };

const within = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

/** How the map is looked at. */
export class Lens {
  /** Until it is set, the map picks what fits. */
  zoom?: Zoom;
  /** Its height is the slice. Until it is moved it goes with the delver. */
  #cursor?: Cell;

  constructor(private readonly view: View) {}

  get cursor(): Cell {
    return this.#cursor ?? this.view.delver.cell;
  }

  /** Metres above the delver's feet. */
  get slice(): number {
    return zOf(this.cursor) - zOf(this.view.delver.cell);
  }

  get options(): MapOptions {
    const { zoom, slice, cursor, view } = this;
    const isMoved = xOf(cursor) !== xOf(view.delver.cell) || yOf(cursor) !== yOf(view.delver.cell);
    return { zoom, slice, aim: isMoved ? cursor : undefined };
  }

  recentre(): void {
    this.#cursor = undefined;
  }

  /** Returns whether the input was one of the map's own. */
  adjust(input: Input): boolean {
    const [rise, step] = [SLICES[input], ZOOM_STEPS[input]];
    const direction = Math.max(indexIn(COMPASS, input), indexIn(RELATIVE, SIDEWAYS[input] ?? input));
    if (rise) this.sliceAt(zOf(this.cursor) + rise);
    if (step) this.zoom = ZOOMS[within(ZOOMS.indexOf(this.zoom ?? 2) + step, 0, ZOOMS.length - 1)];
    const next = this.cursor + STRIDE[direction];
    if ([xOf(next), yOf(next)].every((along) => along > 0 && along < SIDE - 1)) this.#cursor = next;
    return !!(rise || step) || direction >= 0;
  }

  sliceAt(z: number): void {
    const level = within(z, levelOf(this.view.ledger.deepest) - OVERSHOOT, levelOf(0) + OVERSHOOT);
    this.#cursor = cellAt(xOf(this.cursor), yOf(this.cursor), level);
  }
}

/** What the map shows at a cell, as somewhere to travel to. Undefined where nothing is known. */
export function spotAt(view: View, cell: Cell): Place | undefined {
  const tile = tileOnMap(view, cell);
  if (!tile) return;
  const thing = view.things.find((thing) => thing.cell === tile.cell);
  const name = `the ${thing ? view.content.item[thing.kind].name : tile.material.name}`;
  return { id: "spot", name, sign: tile.cell, isStoodOn: tile.kind === "ground" };
}

const heightOf = ({ slice }: Lens): string =>
  slice === 0 ? "at your feet" : `${Math.abs(slice)} m ${slice > 0 ? "above" : "below"}`;

const floorOf = (view: View, { cursor }: Lens): string =>
  (floorAt(view.content, depthOf(cursor)) ?? view.floor).name;

/** All that can be done on the map, for those who use only arrows, Enter and Escape. */
export function mapMenu(view: View, lens: Lens): Menu {
  const dial = (id: string, value: string, turn: (by: number) => void): Entry => ({
    id,
    label: `${capital(id).padEnd(7)}< ${value} >`,
    choice: { tweak: () => turn(1) },
    turn,
  });
  return {
    id: "map_cursor",
    title: "",
    body: [],
    get entries(): Entry[] {
      const spot = spotAt(view, lens.cursor);
      const toFloor = (by: number): void =>
        lens.sliceAt(levelOf(within(depthOf(lens.cursor) + by, 0, view.ledger.deepest)));
      return [
        spot
          ? { id: "travel", label: `Travel to ${spot.name}`, choice: { visit: spot } }
          : { id: "travel", label: "You know nothing of that spot", choice: null },
        dial("floor", floorOf(view, lens), toFloor),
        dial("slice", heightOf(lens), (by) => lens.adjust(by > 0 ? "ascend" : "descend")),
        dial("zoom", `${lens.zoom ?? "to fit"}`, (by) => lens.adjust(by > 0 ? "zoom-in" : "zoom-out")),
      ];
    },
  };
}

export const tacticalArea = ({ cols, rows }: Pick<Rect, "cols" | "rows">): Rect => ({
  x: 1,
  y: 1,
  cols: cols - 2,
  rows: rows - legendRows(rows) - 2,
});

export function drawTactical(
  grid: Grid,
  view: View,
  facing: Direction,
  lens: Lens,
  { traces }: MapOptions,
  keymap: Keymap,
): void {
  const { cols } = grid;
  const rows = grid.rows - legendRows(grid.rows);
  const { options } = lens;
  const keys = (...inputs: Input[]): string => inputs.map((input) => keymap.label(input)).join("");
  const footer = `Arrows move  ${keys("confirm")} go, floors  ${keys("ascend", "descend")} slice  ${
    keys("zoom-in", "zoom-out")
  } zoom  ${keys("escape")} back`;
  const spot = options.aim === undefined ? "" : `: ${spotAt(view, options.aim)?.name ?? "unknown"}`;
  drawFrame(grid, { x: 0, y: 0, cols, rows }, `${floorOf(view, lens)}, ${heightOf(lens)}${spot}`, footer);
  const legend = drawMap(grid, tacticalArea(grid), view, facing, { ...options, whole: true, traces });
  grid.fill({ x: 0, y: rows, cols, rows: grid.rows - rows }, STYLE.dim);
  let [x, y] = [1, rows];
  for (const alike of Map.groupBy(legend, ({ symbol }) => symbol).values()) {
    const [{ symbol, style }] = alike;
    const named = alike.slice(0, MOST_MEANINGS).map(({ meaning }) => meaning).join(" or ");
    const meaning = alike.length > MOST_MEANINGS ? `${named}, and others` : named;
    if (x + symbol.length + meaning.length + 1 > cols) [x, y] = [1, y + 1];
    if (y === grid.rows) break;
    x = grid.text(grid.text(x, y, symbol, style) + 1, y, meaning, STYLE.dim) + 2;
  }
}
