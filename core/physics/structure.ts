/** Phase 10. What is built must be held up. What is not falls, as debris, with whatever stood on it. */
import { type Cell, FACES, LAYER, SIDES } from "../base/space.ts";
import { WorkList } from "../base/worklist.ts";
import type { Def } from "../content/schema.ts";
import { changeNear } from "../world/facts.ts";
import { heftOf } from "../world/gear.ts";
import { itemsAt } from "../world/items.ts";
import type { Actor, Item } from "../world/state.ts";
import { loadOf } from "../world/tags.ts";
import { BLOCKS, has, materialAt, type Terrain } from "../world/terrain.ts";
import { addItem, setVoxel, type Situation, type World } from "../world/world.ts";
import { quench } from "./fire.ts";
import { squeeze } from "./release.ts";
import { attest } from "./witness.ts";

/** A frame of more voxels than this is taken to hold itself up. */
const LARGEST_FRAME = 1500;
/** The shaken cells that are looked at in a tick. The rest wait in their queue. */
export const CHECKS = 256;

/** The built voxels that are joined to the one being checked. */
const frame = new WorkList();
/** For each voxel of the frame that is held up, one more than the metres it can still reach out. */
const held = new WorkList();

const isBuilt = (def: Def<"material"> | undefined): boolean =>
  def !== undefined && (def.hangs || def.span !== undefined);
const isBedrock = (terrain: Terrain, cell: Cell): boolean =>
  has(terrain, cell, BLOCKS) && !isBuilt(materialAt(terrain, cell));

/** Breaks a voxel, and lets its debris fall. */
export function crumble(world: World, cell: Cell, cause: number | null): void {
  const { debris } = materialAt(world.terrain, cell)!;
  quench(world, cell);
  setVoxel(world, cell, world.content.balance.air, cause);
  if (debris) addItem(world, debris, cell).impetus = cause;
}

export function bear(world: World): void {
  const { shaken } = world.queues;
  if (shaken.length === 0) return;
  for (const actor of world.state.actors) if (shaken.has(actor.cell - LAYER)) strain(world, actor);
  for (const item of world.state.items) {
    if (item.cell !== null && shaken.has(item.cell - LAYER)) weigh(world, item);
  }
  frame.clear();
  for (let left = Math.min(CHECKS, shaken.length); left > 0; left--) {
    const start = shaken.take();
    squeeze(world, start);
    if (frame.marks[start] !== 0 || !isBuilt(materialAt(world.terrain, start))) continue;
    const cause = changeNear(world.state, start, 1);
    for (const cell of unsupported(world.terrain, start)) {
      const topic = materialAt(world.terrain, cell)!.id;
      crumble(world, cell, attest(world, { law: "the_unsupported_falls", cell, cause, topic }));
    }
  }
}

/** Ground that a body has landed on, or that has weakened under it, gives way as it would under a step. */
function strain(world: World, actor: Actor): void {
  if (actor.fall || actor.stance === "swim") return;
  const cell = weakPoint(world, actor.cell, loadOf(world, actor));
  if (cell === undefined) return;
  const [cause, also] = [changeNear(world.state, cell, 0), actor.impetus];
  const topic = materialAt(world.terrain, cell)!.id;
  crumble(world, cell, actor.impetus = attest(world, { law: "overload_breaks", cell, cause, also, topic }));
}

/** The voxels that would fall if these were shaken. */
export function looseAmong(terrain: Terrain, cells: readonly Cell[]): Cell[] {
  frame.clear();
  return cells.flatMap((cell) =>
    frame.marks[cell] === 0 && isBuilt(materialAt(terrain, cell)) ? unsupported(terrain, cell) : []
  );
}

/** So does ground that too much has been piled on. */
function weigh(world: World, { cell: place, impetus: cause }: Item): void {
  const cell = has(world.terrain, place! - LAYER, BLOCKS) ? weakPoint(world, place!, 0) : undefined;
  if (cell === undefined) return;
  const topic = materialAt(world.terrain, cell)!.id;
  crumble(world, cell, attest(world, { law: "overload_breaks", cell, cause, topic }));
}

/** The voxels that nothing holds up, among those joined to `start`. */
function unsupported(terrain: Terrain, start: Cell): Cell[] {
  const first = frame.length;
  frame.add(start);
  for (let index = first; index < frame.length; index++) {
    if (index - first > LARGEST_FRAME) return [];
    for (const face of FACES) {
      if (isBuilt(materialAt(terrain, frame.cells[index] + face))) frame.add(frame.cells[index] + face);
    }
  }
  const cells = Array.from(frame.cells.subarray(first, frame.length));
  held.clear();
  // Support only grows from pass to pass, and there is a limit to it, so this ends.
  for (let grew = true; grew;) {
    grew = false;
    for (const cell of cells) {
      const support = supportOf(terrain, cell);
      if (support <= held.marks[cell]) continue;
      held.add(cell);
      held.marks[cell] = support;
      grew = true;
    }
  }
  return cells.filter((cell) => held.marks[cell] === 0);
}

function supportOf(terrain: Terrain, cell: Cell): number {
  const { hangs, span = 0 } = materialAt(terrain, cell)!;
  const holds = (other: Cell): boolean => isBedrock(terrain, other) || held.marks[other] > 0;
  if (hangs) return holds(cell + LAYER) ? 1 : 0;
  if (has(terrain, cell - LAYER, BLOCKS) && holds(cell - LAYER)) return span + 1;
  let best = 0;
  for (const side of SIDES) {
    best = Math.max(
      best,
      isBedrock(terrain, cell + side) ? span : Math.min(span, held.marks[cell + side] - 1),
    );
  }
  return best;
}

/** The voxel that gives way under a load, and all that lies at its cell: the ground, or a rope or its anchor. */
export function weakPoint(
  situation: Situation,
  cell: Cell,
  load: number,
): Cell | undefined {
  const { terrain, content } = situation;
  const bears = (voxel: Cell): number => materialAt(terrain, voxel)?.bears ?? Infinity;
  const hangs = (voxel: Cell): boolean => materialAt(terrain, voxel)?.hangs ?? false;
  let top = has(terrain, cell - LAYER, BLOCKS) || !hangs(cell) ? cell - LAYER : cell;
  const bearers = [top];
  while (hangs(top)) bearers.push(top += LAYER);
  if (bearers.some((voxel) => bears(voxel) < Infinity)) {
    for (const item of itemsAt(situation, cell)) load += heftOf(content, item);
  }
  if (materialAt(terrain, top)?.shape === "rope") {
    const anchors = SIDES.map((side) => top + side).filter((voxel) => has(terrain, voxel, BLOCKS));
    bearers.push(...anchors.every((voxel) => bears(voxel) < load) ? anchors : []);
  }
  return bearers.findLast((voxel) => bears(voxel) < load);
}
