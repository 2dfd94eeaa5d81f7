/** What a seed puts on a floor, as plain data. */
import { hashOf } from "../base/hash.ts";
import { type Cell, depthOf, xOf, yOf, zOf } from "../base/space.ts";
import type { Content, Def } from "../content/schema.ts";
import { hauntKey } from "../world/state.ts";
import { planFloor } from "./generate.ts";
import { rollsOf } from "./loot.ts";
import { type Plan, spanOf } from "./plan.ts";
import { tossings } from "./stamp.ts";
import { risksOf, walkableIn, walkSafely } from "./walks.ts";
import { connectorsOf } from "./works.ts";

const at = (cell: Cell): number[] => [xOf(cell), yOf(cell), zOf(cell)];

export const catalogOf = (content: Content, seed: string, floor: Def<"floor">): Record<string, unknown> =>
  entryOf(seed, planFloor(content, seed, floor));

/** A floor as it is formed on the first day. Its `hash` covers the rest, and every voxel and fluid. */
export function entryOf(seed: string, plan: Plan): Record<string, unknown> {
  const { content, floor } = plan;
  const { depth } = floor;
  const rolls = rollsOf(content, seed, depth, plan.items.map(({ kind }) => kind));
  const entry = {
    seed,
    depth,
    floor: floor.id,
    name: floor.name,
    walkable: walkableIn(plan, walkSafely(plan, risksOf(plan))).length,
    rooms: plan.rooms.map(({ room, box }) => ({
      id: room.id,
      role: room.role ?? null,
      shared: !room.floor,
      ...box,
    })),
    features: plan.features.map(({ id, cell }) => ({ id, at: at(cell) })),
    creatures: plan.actors.map(({ kind, cell, mood }) => ({ kind, at: at(cell), asleep: mood === "asleep" })),
    items: plan.items.map(({ kind, cell }, index) => ({ kind, at: at(cell), ...rolls[index] })),
    folk: Object.values(content.townsperson).filter(({ home }) => plan.haunts[hauntKey("bed", home)])
      .map(({ id, owns }) => ({ id, owns })),
    hymns: plan.sites.filter((site) => site.kind === "inscription")
      .map(({ hymn, cell }) => ({ id: hymn, at: at(cell) })),
    connectors: plan.ways.flatMap(connectorsOf).filter(({ top, foot }) =>
      [top, foot].map(depthOf).includes(depth)
    )
      .map(({ kind, top, foot }) => ({
        kind,
        top: at(top),
        foot: at(foot),
        from: depthOf(top),
        to: depthOf(foot),
      })),
  };
  // By name, so that a material added for another floor changes nothing here.
  const runs: (string | number)[] = [];
  const [first, end] = spanOf(depth);
  for (let cell = first; cell < end; cell++) {
    if (cell === first || plan.cells[cell] !== plan.cells[cell - 1]) {
      runs.push(cell, plan.materials[plan.cells[cell]]!.id);
    }
  }
  return { ...entry, hash: hashOf([entry, runs.join(), [...plan.fluids]]) };
}

/** The rooms that are drawn for one floor below ground. Those that are the same but for a turn count once. */
export function anchorRoomsOf(content: Content): Def<"room">[] {
  const rooms = Object.values(content.room).filter(({ floor }) => floor && content.floor[floor].depth > 0);
  const drawingOf = ({ plan }: Def<"room">): string =>
    tossings(plan).map((rows) => rows.join("\n")).sort()[0];
  return [...new Map(rooms.map((room) => [drawingOf(room), room])).values()];
}
