/** Turns the columns of passages and halls into voxels, and gives every hollow among them a way out. */
import { bandOf, type Cell, cellAt, LAYER, levelOf, SIDES, STRIDE } from "../base/space.ts";
import { DEEPEST, HEADROOM, type Passage } from "../content/places.ts";
import type { Below } from "../content/rooms.ts";
import { looseAmong } from "../physics/structure.ts";
import { BLOCKS, FOOTING, has } from "../world/terrain.ts";
import { fillColumn, lineColumn, type Plan, type Spots } from "./plan.ts";
import type { Column } from "./sections.ts";
import { furnish, GROUND, isPlain, raise } from "./stamp.ts";

/** Nowhere in a hollow is farther than this from a way out. */
const LONGEST_WADE = 14;

export function carve(plan: Plan, floor: Below, columns: Map<number, Column>, spots: Spots): void {
  line(plan, floor, columns);
  /** Where one stands on each column. */
  const feet = new Map<number, Cell>();
  for (const column of columns.values()) {
    const foot = cut(plan, floor, column, columns, spots);
    if (!has(plan, foot, BLOCKS) && has(plan, foot - LAYER, FOOTING)) feet.set(column.place, foot);
  }
  mendHollows(plan, floor, columns, feet);
}

/** Takes down what nothing holds up: where one way crosses another, a lintel may have lost its posts. */
export function dropLoose(plan: Plan, columns: Map<number, Column>): void {
  const zero = cellAt(0, 0, levelOf(plan.floor.depth));
  const built: Cell[] = [];
  for (const { place, tile, under, top } of columns.values()) {
    if (!under && !tile.hung && tile.stack.length === 0) continue;
    for (let up = DEEPEST; up < top; up++) built.push(zero + place + up * LAYER);
  }
  for (const cell of looseAmong(plan, built)) fillColumn(plan, cell, 1, plan.floor.air);
}

function line(plan: Plan, floor: Below, columns: Map<number, Column>): void {
  const { low, high } = bandOf(floor.depth);
  const isLined = new Uint8Array(LAYER);
  for (const { place, style } of columns.values()) {
    for (let side = -1; side < STRIDE.length; side++) {
      const near = place + (side < 0 ? 0 : STRIDE[side]);
      if (isLined[near]++ === 0) {
        lineColumn(plan, cellAt(0, 0, low) + near, high - low + 1, style.wall ?? floor.wall);
      }
    }
  }
}

function cut(plan: Plan, floor: Below, column: Column, columns: Map<number, Column>, spots: Spots): Cell {
  const { place, style, tile, level, top, isWalk, under } = column;
  const zero = cellAt(0, 0, levelOf(floor.depth)) + place;
  const { wall, ground, ceiling } = style;
  if (under && under.rise < level - 1) {
    const hollow = { height: top, wall, ceiling };
    const deck = zero + (level - 1) * LAYER;
    raise(plan, hollow, under, zero);
    fillColumn(plan, deck, 1, (style as Passage).deck!);
    furnish(plan, { ...GROUND, fluid: under.fluid }, zero + under.rise * LAYER, top - under.rise, spots);
    furnish(plan, tile, deck + LAYER, top - level, spots);
    return deck + LAYER;
  }
  const base = tile.rise < 0 ? 0 : Math.min(level, HEADROOM - tile.rise);
  const isStep = isWalk && style.ragged === 0 &&
    SIDES.some((side) => columns.get(place + side)?.isWalk && columns.get(place + side)!.level < level);
  const build = { height: top - base, wall, ceiling, ground: isStep ? floor.stair : ground };
  const foot = raise(plan, build, tile, zero + base * LAYER);
  furnish(plan, tile, foot, build.height - tile.rise, spots);
  if (tile === GROUND || isPlain(tile)) plan.plain.set(place, { foot, build: { ...build, ground } });
  return foot;
}

/** Wherever one can drop from the walks and not step back, it builds a step or stands a ladder. */
function mendHollows(plan: Plan, floor: Below, columns: Map<number, Column>, feet: Map<number, Cell>): void {
  const reached = [...columns.values()].filter(({ isWalk }) => isWalk).map(({ place }) => place);
  const wades = new Uint8Array(LAYER);
  for (const place of reached) wades[place] = 1;
  const dropTo = (place: number, side: number): number =>
    feet.has(place + side) && !wades[place + side]
      ? (feet.get(place)! - feet.get(place + side)! + side) / LAYER
      : NaN;
  let spread = 0;
  for (let index = 0; index < reached.length; index++) {
    for (; spread < reached.length; spread++) {
      const place = reached[spread];
      for (const side of SIDES) {
        if (!(Math.abs(dropTo(place, side)) <= 1)) continue;
        const isWading = wades[place] > 1 && columns.get(place + side)!.tile.rise < 0;
        if (isWading && wades[place] > LONGEST_WADE && bordersDryLand(place + side)) continue;
        wades[place + side] = isWading ? Math.min(255, wades[place] + 1) : 1;
        reached.push(place + side);
      }
    }
    const side = SIDES.find((side) => dropTo(reached[index], side) > 1);
    if (side === undefined) continue;
    const pit = reached[index] + side;
    const [foot, drop] = [feet.get(pit)!, dropTo(reached[index], side)];
    fillColumn(plan, foot, drop === 2 ? 1 : drop, drop === 2 ? floor.stair : floor.ladder);
    // A ladder needs a pier behind it, which a deck does not have.
    if (drop > 2) fillColumn(plan, foot - side, drop - 1, floor.wall);
    for (let up = 0; up < drop - 1; up++) plan.fluids.delete((drop === 2 ? foot : foot - side) + up * LAYER);
    plan.plain.delete(pit);
    wades[pit] = 2;
    reached.push(pit);
    index--;
  }

  function bordersDryLand(place: number): boolean {
    return SIDES.some((side) => wades[place + side] === 1);
  }
}
