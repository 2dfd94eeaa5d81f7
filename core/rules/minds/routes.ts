/** A creature's way to somewhere, by the rules that will judge each move of it. */
import { type Cell, distance, LAYER, NOWHERE, squaredDistance, STRIDE, zOf } from "../../base/space.ts";
import { WorkList } from "../../base/worklist.ts";
import { isJammed } from "../../physics/lifts.ts";
import { restOf } from "../../physics/motion.ts";
import { DEEP } from "../../world/matter.ts";
import type { Actor } from "../../world/state.ts";
import { BARS, BLOCKS, CLIMBABLE, FOOTING, has } from "../../world/terrain.ts";
import { fits } from "../../world/ways.ts";
import { actorIn, type World } from "../../world/world.ts";
import type { Action } from "../action.ts";
import { type Gait, gaitOf, hangsAt, liftOf, stepOf } from "../verbs/gaits.ts";
import { type CellTest, shunnedBy } from "./caution.ts";

export interface Errand {
  isGoal: CellTest;
  /** The search leans towards this cell, or away from it if `flees`. No goal is farther than `within` from it, or nearer. */
  mark: Cell;
  within: number;
  flees?: boolean;
  /** How many cells it may think of before it gives up. */
  limit?: number;
}

export const FORESIGHT = { short: 80, usual: 400, long: 4000 };
export const WAIT: Action = { verb: "wait" };

/** The eight steps, straight ones first so that routes do not zigzag, and then up and down. */
const UP = 8;
const MOVES = [0, 2, 4, 6, 1, 3, 5, 7, UP, UP + 1];
/** It would rather go this many steps round than wait for whoever is in the way. */
const CROWDING = 4;
const MOST_STEPS = 240;

/** Each cell's mark is one more than the least cost at which it has been reached. */
const reached = new WorkList();
const NODES = 1 << 13;
const cellOf = new Int32Array(NODES);
const costOf = new Uint8Array(NODES);
const firstMoveOf = new Uint8Array(NODES);
/** A binary heap of nodes, each under its priority in the high bits. */
const heap = new Int32Array(NODES);

function push(size: number, key: number): void {
  let at = size;
  for (; at > 0 && heap[at - 1 >> 1] > key; at = at - 1 >> 1) heap[at] = heap[at - 1 >> 1];
  heap[at] = key;
}

/** Takes the best node from a heap that is to have `size` left. */
function pop(size: number): number {
  const [best, key] = [heap[0], heap[size]];
  let at = 0;
  for (let child = 1; child < size; at = child, child = 2 * at + 1) {
    if (child + 1 < size && heap[child + 1] < heap[child]) child++;
    if (heap[child] >= key) break;
    heap[at] = heap[child];
  }
  heap[at] = key;
  return best & NODES - 1;
}

/** The first move of the shortest way; a wait if the creature is there already; null if it knows of no way. */
export function headFor(world: World, actor: Actor, errand: Errand): Action | null {
  const { isGoal, mark, within, flees, limit = FORESIGHT.usual } = errand;
  if (isGoal(actor.cell)) return WAIT;
  const rambler = new Rambler(world, actor);
  reached.clear();
  reached.add(cellOf[0] = actor.cell);
  costOf[0] = heap[0] = 0;
  for (let size = 1, nodes = 1; size > 0;) {
    const node = pop(--size);
    const from = cellOf[node];
    if (node > 0 && isGoal(from)) return rambler.actionFor(firstMoveOf[node]);
    for (let index = 0; nodes < limit && costOf[node] < MOST_STEPS && index < rambler.moves; index++) {
      const move = MOVES[index];
      const level = move < UP ? reached.marks[from + STRIDE[move]] : 0;
      if (level !== 0 && level <= costOf[node] + 2) continue;
      const to = rambler.endOf(from, move);
      if (to === NOWHERE) continue;
      const isCrowded = costOf[node] < 2 && actorIn(world, to, rambler.gait.height, actor);
      const cost = costOf[node] + (isCrowded ? 1 + CROWDING : 1);
      if (reached.marks[to] !== 0 ? reached.marks[to] <= cost + 1 : rambler.shuns(to)) continue;
      reached.add(to);
      reached.marks[to] = cost + 1;
      [cellOf[nodes], costOf[nodes], firstMoveOf[nodes]] = [to, cost, node > 0 ? firstMoveOf[node] : move];
      const left = Math.max(0, flees ? within - distance(to, mark) : distance(to, mark) - within);
      const nearness = Math.min(511, squaredDistance(to, mark));
      push(size++, (cost + left << 9 | (flees ? 511 - nearness : nearness)) * NODES + nodes++);
    }
  }
  return null;
}

/** One creature's moves, as it is now. */
export class Rambler {
  readonly gait: Gait;
  readonly shuns: CellTest;
  /** How many of `MOVES` it has. */
  readonly moves: number;
  readonly #climbs: boolean;
  readonly #stoppedBy: number;
  readonly #dives: boolean;

  constructor(private readonly world: World, private readonly actor: Actor) {
    const { climb, open, swim } = world.bodies[actor.kind].moves;
    this.gait = gaitOf(world, actor);
    this.shuns = shunnedBy(world, actor);
    this.#climbs = climb;
    this.#stoppedBy = open ? BARS : BLOCKS;
    // One that cannot swim still makes for the bank.
    this.#dives = swim || world.matter.depth[actor.cell] >= DEEP;
    this.moves = climb || swim || this.gait.flies || this.gait.clings ? MOVES.length : UP;
  }

  /** Where a move leaves it, if that is somewhere that it can stay and would go. */
  endOf(from: Cell, move: number): Cell {
    const { world, gait, actor } = this;
    const to = move < UP ? stepOf(gait, from, move, this.#stoppedBy) : this.#rung(from, move === UP ? 1 : -1);
    if (to === NOWHERE || has(world.terrain, to, BLOCKS) && isJammed(world, to)) return NOWHERE;
    if (this.#holds(to)) return to;
    // It takes a drop that does it no harm, but only after something.
    const rest = actor.mind.goal === null ? to : restOf(world, actor, to);
    return zOf(to) - zOf(rest) <= world.bodies[actor.kind].safe_fall && this.#holds(rest) ? rest : NOWHERE;
  }

  /** The cell to which a step leads, if it is free and the creature would go there. */
  safeStep(direction: number): Cell | undefined {
    const { world, actor, gait } = this;
    const to = stepOf(gait, actor.cell, direction);
    const isSafe = to !== NOWHERE && this.#holds(to) && !this.shuns(to);
    return isSafe && !actorIn(world, to, gait.height, actor) ? to : undefined;
  }

  actionFor(move: number): Action {
    const { world, actor, gait } = this;
    if (move >= UP) return { verb: move === UP ? "ascend" : "descend" };
    const to = stepOf(gait, actor.cell, move, this.#stoppedBy);
    if (actorIn(world, to, gait.height, actor)) return WAIT;
    if (fits(world.terrain, to, gait.height, BLOCKS)) return { verb: "step", direction: move };
    return { verb: "open", cell: has(world.terrain, to, BLOCKS) ? to : to + LAYER };
  }

  #holds(cell: Cell): boolean {
    const { world: { terrain, matter }, gait } = this;
    if (matter.depth[cell] >= DEEP) {
      const sinks = restOf(this.world, this.actor, cell) !== cell;
      return this.#dives && !sinks;
    }
    return has(terrain, cell - LAYER, FOOTING) || gait.flies || hangsAt(gait, cell) ||
      this.#climbs && (has(terrain, cell, CLIMBABLE) || has(terrain, cell - LAYER, CLIMBABLE));
  }

  #rung(from: Cell, way: 1 | -1): Cell {
    const { world: { terrain, matter }, gait } = this;
    const lifted = liftOf(gait, from, way);
    if (lifted !== NOWHERE) return lifted;
    const to = from + way * LAYER;
    const climbs = this.#climbs &&
      (has(terrain, to, CLIMBABLE) || has(terrain, Math.min(from, to), CLIMBABLE));
    const swims = gait.swims && matter.depth[from] >= DEEP && matter.depth[to] >= DEEP;
    return (climbs || swims) && fits(terrain, to, gait.height, BLOCKS) ? to : NOWHERE;
  }
}
