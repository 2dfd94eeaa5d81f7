/** Which hymns a seed puts on each floor, and where their stones stand. */
import { pick, shuffled, streamFor } from "../base/random.ts";
import { type Cell, distance, LAYER, SIDES, STRIDE } from "../base/space.ts";
import type { Content } from "../content/schema.ts";
import { BLOCKS, has, materialAt } from "../world/terrain.ts";
import { isIn } from "./boxes.ts";
import { type Plan, Unbuildable } from "./plan.ts";
import { type Walk, walkableIn } from "./walks.ts";

/** No stone stands nearer than this to where one comes in. */
const FROM_THE_START = 4;
/** A place with nothing over it for so many metres is out of doors. */
const SKY = 6;

/** The hymns are dealt from the town down, so none is cut twice. */
export function hymnsAt(content: Content, seed: string, depth: number): string[] {
  const stream = streamFor(seed, "hymns");
  let left = Object.values(content.hymn);
  for (let floor = 0;; floor++) {
    const fitting = left.filter(({ depths: [from, to] }) => from <= floor && floor <= to);
    const dealt = shuffled(stream, fitting).slice(0, content.balance.hymns.stones[floor] ?? 0);
    if (floor === depth) return dealt.map(({ id }) => id);
    left = left.filter((hymn) => !dealt.includes(hymn));
  }
}

/** Dry, lasting ground with its back to a wall, room before it, and nothing else by. */
function footings(plan: Plan, safe: Walk): Cell[] {
  const taken = new Set([...plan.items, ...plan.actors].map(({ cell }) => cell));
  const air = plan.valueOf[plan.floor.air];
  const solids = plan.materials.map((def) => def?.shape === "solid");
  const isPlain = (cell: Cell): boolean => plan.cells[cell] === air;
  const isWall = (cell: Cell): boolean => solids[plan.cells[cell]];
  return walkableIn(plan, safe).filter((cell) =>
    SIDES.some((side) => isWall(cell + side) && isWall(cell + side + LAYER)) &&
    SIDES.filter((side) => isPlain(cell + side) && safe.has(cell + side)).length === 3 &&
    isPlain(cell) && !plan.fluids.has(cell) && !materialAt(plan, cell - LAYER)?.span &&
    distance(cell, plan.start) >= FROM_THE_START && [0, ...STRIDE].every((stride) =>
      !taken.has(cell + stride)
    )
  );
}

/** Below ground each stone has a room to itself. The town's stand in the open, where a newcomer sees them. */
export function inscribe(plan: Plan, seed: string, safe: Walk): void {
  const { content, floor: { depth }, start } = plan;
  const stream = streamFor(seed, `floor ${depth} stones`);
  const all = footings(plan, safe);
  const isOutdoors = (cell: Cell): boolean =>
    Array.from({ length: SKY }, (_, up) => cell + up * LAYER).every((over) => !has(plan, over, BLOCKS));
  const choices = depth === 0
    ? all.filter(isOutdoors).sort((a, b) => distance(a, start) - distance(b, start)).map((cell) => [cell])
    : shuffled(stream, plan.rooms.map(({ box }) => all.filter((cell) => isIn(box, cell))))
      .filter((cells) => cells.length > 0);
  for (const [index, hymn] of hymnsAt(content, seed, depth).entries()) {
    if (!choices[index]) throw new Unbuildable("it has too few rooms with a wall for an inscription");
    const cell = pick(stream, choices[index]);
    plan.items.push({ kind: content.balance.hymns.fresh.item, cell });
    plan.sites.push({ kind: "inscription", cell, hymn });
  }
}
