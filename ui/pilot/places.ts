import {
  type Cell,
  depthOf,
  type Direction,
  floorAt,
  turned,
  type View,
  xOf,
  yOf,
  zOf,
} from "../../core/mod.ts";

/** Somewhere that can be travelled to by name. */
export interface Place {
  id: string;
  name: string;
  /** What to point at when giving directions. */
  sign: Cell;
  /** A fixture is walked up to and faced. A stair is taken to its far end, and left facing `heading`. */
  end: { beside: Cell } | { on: Cell; heading: Direction };
}

/** The places that the delver knows, those that the work in hand calls for first. */
export function placesOf(view: View): Place[] {
  const places: Place[] = [];
  for (const { top, foot, heading } of view.connectors) {
    const named = (way: string, end: Cell): string =>
      `${way} to ${floorAt(view.content, depthOf(end))!.name}`;
    if (depthOf(top) === view.depth || isOnStair(view.delver.cell, top, foot)) {
      places.push({ id: "down", name: named("down", foot), sign: top, end: { on: foot, heading } });
    }
    if (depthOf(foot) === view.depth || isOnStair(view.delver.cell, top, foot)) {
      places.push({
        id: "up",
        name: named("up", top),
        sign: foot,
        end: { on: top, heading: turned(heading, 4) },
      });
    }
  }
  for (const { kind, cell } of view.things) {
    const { landmark, name } = view.content.item[kind];
    if (landmark) places.push({ id: landmark, name: `the ${name}`, sign: cell, end: { beside: cell } });
  }
  const wanted = placeWanted(view);
  return places.sort((a, b) => Number(b.id === wanted) - Number(a.id === wanted));
}

function placeWanted(view: View): string {
  const any = (wanted: string): boolean => view.contracts.some(({ status }) => status === wanted);
  if (any("fulfilled")) return "notice_board";
  return any("accepted") ? "down" : any("offered") ? "notice_board" : "inn";
}

/** Whether a cell is on the steps between two ends, in either lane. */
function isOnStair(cell: Cell, top: Cell, foot: Cell): boolean {
  const stepsDown = zOf(top) - zOf(cell);
  const fromTop = Math.max(Math.abs(xOf(cell) - xOf(top)), Math.abs(yOf(cell) - yOf(top)));
  return stepsDown > 0 && zOf(cell) > zOf(foot) && fromTop === stepsDown;
}
