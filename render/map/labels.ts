/** The names of the landmarks, written over the map. */
import { type Cell, type View, xOf, yOf } from "../../core/mod.ts";
import { BLACK } from "../colour.ts";
import { type Grid, type Rect, Role, type Style } from "../grid.ts";

const LABEL: Style = { ink: 0xfff0c8, ground: BLACK, role: Role.Bold };
/** A name is cut to the squares from one house to the next. */
const FRONTAGE = 8;

/** Writes each name two squares to the north of its landmark, or as near as it can without hiding anything. */
export function drawLabels(
  grid: Grid,
  rect: Rect,
  view: View,
  frame: { west: number; north: number; width: number; height: number },
  isShown: (cell: Cell) => boolean,
  isOccupied: (x: number, y: number) => boolean,
): void {
  const { west, north, width, height } = frame;
  for (const { kind, cell } of view.things) {
    const { landmark } = view.content.item[kind];
    if (!landmark || !isShown(cell)) continue;
    const name = landmark.replaceAll("_", " ").slice(0, FRONTAGE * width - 1);
    const col = (xOf(cell) - west) * width + (width - name.length >> 1);
    const y = [-2, 2, -1, 1, -3, 3].map((off) => yOf(cell) + off).find((y) =>
      [...name].every((_, at) => !isOccupied(west + Math.floor((col + at) / width), y))
    );
    if (y === undefined) continue;
    const row = (y - north) * height;
    if (col < 0 || col + name.length > rect.cols || row < 0 || row >= rect.rows) continue;
    grid.text(rect.x + col, rect.y + row, name, LABEL);
  }
}
