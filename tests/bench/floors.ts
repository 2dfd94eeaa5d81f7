/** Making a floor, and finding the longest way across it beside rot-js. */
import {
  type Cell,
  findRoute,
  floorAt,
  floorsBelow,
  planFloor,
  SIDE,
  xOf,
  yOf,
  zOf,
} from "../../core/mod.ts";
import { content } from "../playthrough.ts";
import { Path } from "./peers.ts";
import { peer, quoted, type Row } from "./row.ts";
import { freshSeed, median, repeat, timed } from "./sample.ts";

const FLOORS = 60;
const WALKER = { height: 2, opensDoors: true };

const plan = (depth: number) => planFloor(content, freshSeed(), floorAt(content, depth)!);

/** Both find the way from the stair to the farthest cell. rot-js is handed the walkable cells, flattened. */
function race(): { ours: number; theirs: number } {
  const floor = plan(1);
  const { start } = floor;
  const open = new Uint8Array(SIDE * SIDE);
  let goal: Cell = start;
  findRoute(floor, WALKER, start, (cell) => {
    open[yOf(cell) * SIDE + xOf(cell)] = 1;
    if (zOf(cell) <= zOf(start)) goal = cell;
    return false;
  });
  const steps = { ours: 0, theirs: 0 };
  const ours = timed(() =>
    steps.ours = findRoute(floor, WALKER, start, (cell) => cell === goal)?.length ?? 0
  );
  const theirs = timed(() =>
    new Path.AStar(xOf(goal), yOf(goal), (x, y) => open[y * SIDE + x] === 1)
      .compute(xOf(start), yOf(start), () => steps.theirs++)
  );
  if (!steps.ours || !steps.theirs) throw new Error("no route was found across the floor");
  return { ours, theirs };
}

export function* floors(): Iterable<Row> {
  for (const [depth, name] of ["the town", "floor 1"].entries()) {
    yield {
      work: `Generating and proving ${name}`,
      value: median(repeat(FLOORS, () => timed(() => plan(depth)))),
      unit: "ms",
      reference: quoted("Brogue, in 2D", 31),
      target: 15,
    };
  }
  const medians = floorsBelow(content).map(({ depth }) =>
    median(repeat(FLOORS, () => timed(() => plan(depth))))
  );
  yield {
    work: "Generating and proving the slowest floor",
    value: Math.max(...medians),
    unit: "ms",
    reference: quoted("Brogue, in 2D", 31),
    target: 15,
  };
  const races = repeat(FLOORS, race);
  const theirs = median(races.map(({ theirs }) => theirs));
  yield {
    work: "Route across floor 1",
    value: median(races.map(({ ours }) => ours)),
    unit: "ms",
    reference: peer("rot-js 2.2.1 A*, in 2D", theirs),
    target: theirs / 5,
  };
}
