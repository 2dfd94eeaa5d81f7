/** Fills a floor's spots with its creatures, supplies and loot, and notes the places that the run goes on using. */
import { between, shuffled } from "../base/random.ts";
import { type Cell, cellAt, distance, LAYER, zOf } from "../base/space.ts";
import type { Below } from "../content/rooms.ts";
import { findRoute } from "../world/ways.ts";
import { middleOf } from "./boxes.ts";
import { type Plan, type Spots, Unbuildable } from "./plan.ts";

/** Nothing nests this near the foot of the stair. */
const SAFE_ARRIVAL = 14;
/** A group is found room within so many cells of its nest. */
const NEST_CELLS = 40;

/** A room, or one spot outside the rooms. */
interface Holding {
  range: number;
  nest: Cell[];
  loot: Cell[];
}

/** Each brood has a room to itself while there are rooms. Supplies go round the others, near ones first. */
export function stock(plan: Plan, floor: Below, outside: Spots): void {
  const { stream, start } = plan;
  const holdings: Holding[] = [
    ...plan.rooms.map(({ room, box, spots }) => {
      const { x, y } = middleOf(box);
      const nest = room.role === "camp" ? [] : [...spots.nest];
      return { range: distance(start, cellAt(x, y, zOf(start))), nest, loot: [...spots.loot] };
    }),
    ...outside.nest.map((cell) => ({ range: distance(start, cell), nest: [cell], loot: [] })),
    ...outside.loot.map((cell) => ({ range: distance(start, cell), nest: [], loot: [cell] })),
  ];
  const lairs = shuffled(
    stream,
    holdings.filter(({ range, nest }) => range > SAFE_ARRIVAL && nest.length > 0),
  );
  for (const cell of lairs.flatMap(({ nest }) => nest)) plan.sites.push({ kind: "lair", cell });
  shuffled(stream, floor.creatures).forEach(({ kind, asleep, group }, index) => {
    // The seed may seat the rooms that have nests by the stair, on every attempt. Then a far loot spot does.
    const nest = lairs.some(({ nest }) => nest.length > 0)
      ? take(plan, lairs, "nest", index)
      : take(plan, holdings.filter(({ range }) => range > SAFE_ARRIVAL), "loot", index);
    for (const cell of roomFor(plan, nest, between(stream, Math.min(...group), Math.max(...group)))) {
      plan.actors.push({ kind, cell, mood: asleep ? "asleep" : "idle" });
    }
    plan.objectives.push({ kind, cell: nest });
  });
  const guarded = lairs.slice(0, floor.creatures.length);
  const stores = holdings.filter((holding) => !guarded.includes(holding)).sort((a, b) => a.range - b.range);
  floor.supplies.forEach((kind, index) => {
    const cell = take(plan, stores.some(({ loot }) => loot.length > 0) ? stores : guarded, "loot", index);
    plan.items.push({ kind, cell });
    plan.objectives.push({ kind, cell });
  });
  plan.spareLoot.push(...holdings.flatMap(({ loot }) => loot));
  for (const { seep } of [outside, ...plan.rooms.map(({ spots }) => spots)]) {
    for (const cell of seep) plan.sites.push({ kind: "seep", cell });
  }
}

/** Takes a spot from the holding whose turn it is, among those that have any left. */
function take(plan: Plan, holdings: readonly Holding[], spot: "nest" | "loot", turn: number): Cell {
  const stocked = holdings.filter((holding) => holding[spot].length > 0);
  if (stocked.length === 0) throw new Unbuildable(`it has too few tiles with spot = "${spot}"`);
  const cells = stocked[turn % stocked.length][spot];
  return cells.splice(between(plan.stream, 0, cells.length - 1), 1)[0];
}

/** The nest and the free, dry and firm cells nearest to it. */
function roomFor(plan: Plan, nest: Cell, count: number): Cell[] {
  const cells: Cell[] = [];
  const avoids = (cell: Cell): boolean => {
    const ground = plan.materials[plan.cells[cell - LAYER]];
    return plan.fluids.has(cell) || ground?.swings_to !== undefined || ground?.bears !== undefined;
  };
  findRoute(plan, { height: 2, opensDoors: false, avoids }, nest, (cell) => {
    if (!plan.actors.some((actor) => actor.cell === cell)) cells.push(cell);
    return cells.length === count;
  }, NEST_CELLS);
  if (cells.length < count) throw new Unbuildable("a nest has no room for its group");
  return cells;
}
