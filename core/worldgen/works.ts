/** What each kind of connector is made of. It is all ordinary voxels, so the laws need not know of it. */
import { bandOf, type Cell, type Direction, LAYER, STRIDE, turned, xOf, yOf, zOf } from "../base/space.ts";
import type { WayDown } from "../content/places.ts";
import type { Def } from "../content/schema.ts";
import type { Connector, Lift } from "../world/state.ts";
import { type Box, enclosing } from "./boxes.ts";
import { layFluid } from "./fluids.ts";
import { fillColumn, type Fittings, lineColumn, type Plan, type Way } from "./plan.ts";

interface Column {
  foot: Cell;
  height: number;
  material: string;
  /**
   * A lining replaces only native rock. What is shared hangs or moves across both floors, so it enters the
   * world whole, with whichever of them is formed first.
   */
  role: "masonry" | "lining" | "shared";
}

const STAIR_HEADROOM = 4;
/** How high a lift's beam is above its top landing. */
const GALLOWS = 3;
/** Enough to swim in, and so to break a fall. */
const POOL = 220;
const ROUND = [-1, 0, 1];
/** The turns of a vent's crawlway, as paces to the right and ahead. Each lies a metre below the last. */
const WINDING = [[0, 2], [0, 3], [0, 4], [1, 4], [2, 4], [2, 3], [2, 2], [1, 2]];

/** Where a connector ends, from where it starts. */
export function footOf(kind: WayDown["way"], top: Cell, heading: Direction, drop: number): Cell {
  const ahead = { stairwell: drop, shaft: 2, rope_anchor: 2, well: 3, lift_car: 2, vent: 6 }[kind];
  return top + ahead * STRIDE[heading] - drop * LAYER;
}

/** Gathers a connector's columns. Places are in paces right and ahead of its top, and metres above it. */
class Works {
  readonly columns: Column[] = [];
  /** The level of its foot. */
  readonly bottom: number;

  constructor(readonly way: Way, readonly floor: Def<"floor">) {
    this.bottom = zOf(way.foot) - zOf(way.top);
  }

  at(right: number, ahead: number, up: number): Cell {
    const { top, heading } = this.way;
    return top + right * STRIDE[turned(heading, 2)] + ahead * STRIDE[heading] + up * LAYER;
  }

  put(role: Column["role"], right: number, ahead: number, low: number, high: number, material: string): void {
    this.columns.push({ role, foot: this.at(right, ahead, low), height: high - low + 1, material });
  }

  /** A lined hole from the floor below to head height above, just ahead of the top. */
  bore(rights: number[], aheads: number[]): void {
    const { bottom, floor } = this;
    for (let right = rights[0] - 1; right <= rights.at(-1)! + 1; right++) {
      for (let ahead = 0; ahead <= aheads.length + 1; ahead++) {
        if (rights.includes(right) && aheads.includes(ahead)) {
          this.put("shared", right, ahead, bottom, 1, floor.air);
        } else this.put("lining", right, ahead, bottom, -1, floor.wall);
      }
    }
  }

  /** The lip, and what hangs from it. */
  hang({ anchor, line, short }: { anchor: string; line: string; short: number }, knot = line): void {
    this.put("shared", 0, 0, -1, -1, anchor);
    if (line === this.floor.air) return;
    this.put("shared", 0, 1, this.bottom + short, -2, line);
    this.put("shared", 0, 1, -1, -1, knot);
  }
}

/** Two wide, with a landing at its foot. */
function stairwell(works: Works): void {
  const { air, wall, ceiling, stair, ground } = works.floor;
  const steps = -works.bottom;
  for (let step = 0; step <= steps + 1; step++) {
    const up = -Math.min(step, steps);
    for (const lane of [0, 1]) {
      works.put("masonry", lane, step, up - 1, up - 1, step < steps ? stair : ground);
      works.put("masonry", lane, step, up, up + STAIR_HEADROOM - 1, air);
      works.put("lining", lane, step, up + STAIR_HEADROOM, up + STAIR_HEADROOM, ceiling);
    }
    for (const side of [-1, 2]) works.put("lining", side, step, up - 1, up + STAIR_HEADROOM, wall);
  }
}

/** It winds down inside a stack of masonry, too low to stand in, to an open mouth. */
function vent(works: Works, { cover, pipe }: Extract<Fittings, { way: "vent" }>): void {
  const { bottom, floor: { air, wall } } = works;
  for (let right = -1; right <= 3; right++) {
    for (let ahead = 1; ahead <= 5; ahead++) works.put("masonry", right, ahead, bottom - 1, 1, wall);
  }
  works.put("shared", 0, 1, 0, 0, cover);
  // The pipe that it winds round is the short way for smoke and sound.
  works.put("shared", 1, 3, bottom + 1, 0, pipe);
  // Whole turns and two paces more make ten metres, or eighteen, and end at the mouth.
  for (let down = 0; down <= -bottom; down++) {
    const [right, ahead] = WINDING[down % WINDING.length];
    works.put("shared", right, ahead, -down, Math.min(0, 1 - down), air);
  }
  works.put("shared", 0, 5, bottom, bottom, air);
}

/** The car and its weight hang each on its own rope from one beam. The car waits at the top, unless it has a winch. */
function lift(
  works: Works,
  { anchor, line, car, weight, winch }: Extract<Fittings, { way: "lift_car" }>,
): void {
  const { bottom, floor: { air } } = works;
  works.bore([0, 1], [1]);
  for (const post of [-1, 2]) works.put("shared", post, 1, 0, GALLOWS, anchor);
  for (const [right, body] of [car, weight].entries()) {
    const up = (right === 0) === !winch ? -1 : bottom - 1;
    works.put("shared", right, 1, bottom - 1, bottom - 1, air);
    works.put("shared", right, 1, GALLOWS, GALLOWS, anchor);
    works.put("shared", right, 1, up + 1, GALLOWS - 1, line);
    works.put("shared", right, 1, up, up, body);
  }
  if (winch) works.put("shared", -1, 1, bottom, bottom, winch.left);
  if (winch?.right) works.put("shared", 2, 1, bottom, bottom, winch.right);
}

function worksOf(way: Way, floor: Def<"floor">): Works {
  const works = new Works(way, floor);
  const { fittings } = way;
  switch (fittings.way) {
    case "stairwell":
      stairwell(works);
      break;
    case "shaft":
      works.bore([0, 1], [1, 2]);
      // A ladder is held from the side, so it needs a pier all the way down.
      works.put("shared", 0, 0, works.bottom, -2, fittings.anchor);
      works.hang(fittings);
      break;
    case "rope_anchor":
      // Wide enough that the lip alone holds the knot.
      works.bore(ROUND, [1, 2]);
      works.hang(fittings, fittings.knot);
      break;
    case "well":
      works.bore([0], [1]);
      works.hang(fittings, fittings.knot);
      for (const foot of poolOf(works)) {
        works.columns.push({ role: "masonry", foot, height: 1, material: floor.air });
      }
      break;
    case "vent":
      vent(works, fittings);
      break;
    case "lift_car":
      lift(works, fittings);
  }
  return works;
}

const poolOf = (works: Works): Cell[] =>
  ROUND.flatMap((right) => ROUND.map((ahead) => works.at(right, 1 + ahead, works.bottom - 1)));

/** Cuts a connector through a plan, from end to end. */
export function build(plan: Plan, way: Way): void {
  const works = worksOf(way, plan.floor);
  for (const { role, foot, height, material } of works.columns) {
    (role === "lining" ? lineColumn : fillColumn)(plan, foot, height, material);
  }
  const { fittings } = way;
  if (fittings.way !== "well" || zOf(way.foot) < bandOf(plan.floor.depth).low) return;
  for (const cell of poolOf(works)) layFluid(plan, cell, 1, { substance: fittings.substance, amount: POOL });
}

/** The ground that a connector takes up on one of the floors that it touches. */
export function footprintOf(way: Way, floor: Def<"floor">): Box {
  const { low, high } = bandOf(floor.depth);
  const columns = worksOf(way, floor).columns
    .filter(({ foot, height }) => zOf(foot) <= high && zOf(foot) + height > low);
  return enclosing(columns.map(({ foot }) => ({ x: xOf(foot), y: yOf(foot), width: 1, length: 1 })));
}

export function sharedCellsOf(way: Way, floor: Def<"floor">): Cell[] {
  return worksOf(way, floor).columns.filter(({ role }) => role === "shared")
    .flatMap(({ foot, height }) => Array.from({ length: height }, (_, up) => foot + up * LAYER));
}

export function liftOf({ top, foot, heading, fittings }: Way): Lift | undefined {
  if (fittings.way !== "lift_car") return;
  const [head, pit] = [top + STRIDE[heading] - LAYER, foot - STRIDE[heading] - LAYER];
  const [car, other] = fittings.winch ? [pit, head] : [head, pit];
  const weight = other + STRIDE[turned(heading, 2)];
  return { car, weight, top: head, foot: pit, load: fittings.load, heading: 0, cause: null };
}

/** A plain lift is two connectors: its weight's rope can be climbed too. */
export function connectorsOf({ kind, top, foot, heading, fittings }: Way): Connector[] {
  const right = STRIDE[turned(heading, 2)];
  const weight: Connector = { kind: "counterweight", top: top + right, foot: foot + right, heading };
  return [{ kind, top, foot, heading }, ...fittings.way === "lift_car" && !fittings.winch ? [weight] : []];
}
