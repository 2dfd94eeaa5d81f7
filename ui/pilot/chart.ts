/** The pilot's map: routes over what the delver knows, by the game's own movement rules. */
import {
  BARS,
  type Cell,
  depthOf,
  findRoute,
  has,
  LAYER,
  squaredDistance,
  STRIDE,
  UNKNOWN,
  type View,
} from "../../core/mod.ts";

export type CellTest = (cell: Cell) => boolean;

const AXES = [0, 2, 4, 6].map((direction) => STRIDE[direction]);

/** The shortest known way to a cell that passes the test, round anything that would fight. */
export function routeTo(view: View, isGoal: CellTest, staysOnFloor = false): Cell[] | null {
  const { depth } = view;
  const taken = view.threats.flatMap(({ cell, windUp }) => windUp ? [cell, windUp.cell] : [cell]);
  const avoids = (cell: Cell): boolean => taken.includes(cell) || staysOnFloor && depthOf(cell) !== depth;
  return findRoute(
    view.terrain,
    { height: view.body.height, opensDoors: true, avoids },
    view.delver.cell,
    isGoal,
  );
}

/** The way to whichever known cell costs least; of equals, the nearest. Infinity rules a cell out. */
export function routeToBest(view: View, cost: (cell: Cell) => number, staysOnFloor = false): Cell[] | null {
  let best = { cell: view.delver.cell, cost: Infinity };
  routeTo(view, (cell) => {
    if (cost(cell) < best.cost) best = { cell, cost: cost(cell) };
    return false;
  }, staysOnFloor);
  return best.cost === Infinity ? null : routeTo(view, (cell) => cell === best.cell, staysOnFloor);
}

/** Whether a step from a cell could lead somewhere that is not known yet. Standing there settles it. */
export function isFrontier({ terrain }: View, cell: Cell): boolean {
  for (const stride of AXES) {
    const next = cell + stride;
    if (terrain.cells[next + LAYER] === UNKNOWN) return true;
    for (let down = 0; down <= 2; down++) {
      if (terrain.cells[next - down * LAYER] === UNKNOWN) return true;
      if (has(terrain, next - down * LAYER, BARS)) break;
    }
  }
  return false;
}

/** The way to the edge of the map that lies nearest to a cell beyond it. */
export function routeTowards(view: View, target: Cell): Cell[] | null {
  return routeToBest(view, (cell) => isFrontier(view, cell) ? squaredDistance(cell, target) : Infinity);
}
