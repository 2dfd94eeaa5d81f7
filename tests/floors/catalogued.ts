import assert from "node:assert/strict";
import { type Actor, BLOCKS, cellAt, depthOf, has, LAYER, materialAt } from "../../core/mod.ts";
import { isOnRim } from "../../core/base/space.ts";
import { SLOT_BITS } from "../../core/world/matter.ts";
import type { World } from "../../core/world/world.ts";
import { entryOf } from "../../core/worldgen/catalog.ts";
import { coordinatesOf, type Plan, spanOf } from "../../core/worldgen/plan.ts";
import { sharedCellsOf } from "../../core/worldgen/works.ts";

const cellOf = ([x, y, z]: number[]) => cellAt(x, y, z);

/** Holds a floor that has just been formed against its entry, and against the voxels and fluids that are hashed there. */
export function assertCatalogued({ state, terrain, matter, fields, identity }: World, plan: Plan): void {
  const { depth } = plan.floor;
  const record = JSON.parse(JSON.stringify(entryOf(identity.seed, plan)));
  const [first, end] = spanOf(depth);
  const values = plan.materials.map((def) => def && terrain.valueOf[def.id]);
  for (let cell = first; cell < end; cell++) {
    // The rim of the world is never formed.
    if (terrain.cells[cell] === values[plan.cells[cell]] || isOnRim(cell)) continue;
    assert.equal(
      materialAt(terrain, cell)?.id,
      materialAt(plan, cell)?.id,
      `the voxel at ${coordinatesOf(cell)}`,
    );
  }
  const { depth: wet, density, liquid, liquids, gas, gases } = matter;
  const cells = new Set(plan.fluids.keys());
  for (const field of [fields.depth, fields.density]) {
    field.every((cell) => depthOf(cell) !== depth || !!cells.add(cell));
  }
  // What has come down a connector from the floor above is not of the seed's making.
  const shared = new Set(plan.ways.flatMap((way) => sharedCellsOf(way, plan.floor)));
  for (const cell of cells) {
    if (shared.has(cell) && !plan.fluids.has(cell)) continue;
    const def = wet[cell] ? liquids[liquid[cell] >> SLOT_BITS] : gases[gas[cell] >> SLOT_BITS];
    const fluid = { substance: def?.id, amount: wet[cell] || density[cell] };
    assert.deepEqual(fluid, plan.fluids.get(cell), `the fluid at ${coordinatesOf(cell)}`);
  }
  const isHere = ({ cell }: { cell: number | null }) => cell !== null && depthOf(cell) === depth;
  const [beings, things] = [state.actors.slice(1).filter(isHere), state.items.filter(isHere)];
  const isFolk = ({ kind }: Actor) => kind in plan.content.townsperson;
  const ownedBy = (id: string) => things.filter(({ owner }) => owner === id).map(({ kind }) => kind);
  assert.deepEqual(beings.filter(isFolk).map(({ kind }) => ({ id: kind, owns: ownedBy(kind) })), record.folk);
  assert.deepEqual(
    state.sites.filter((site) => site.kind === "inscription").filter(isHere).map((
      { hymn, cell },
    ) => [hymn, cell]),
    record.hymns.map(({ id, at }) => [id, cellOf(at)]),
  );
  // What hangs from the roof is recorded by the ground under it.
  const groundOf = ({ cell, stance }: Actor) => {
    while (stance === "cling" && !has(terrain, cell - LAYER, BLOCKS)) cell -= LAYER;
    return cell;
  };
  assert.deepEqual(
    beings.filter((actor) => !isFolk(actor)).map((
      actor,
    ) => [actor.kind, groundOf(actor), actor.mind.mood === "asleep"]),
    record.creatures.map(({ kind, at, asleep }) => [kind, cellOf(at), asleep]),
  );
  assert.deepEqual(
    things.filter(({ owner }) => !owner).map((
      { kind, cell, make, wear, fuel, charges, conditions },
    ) => [kind, cell, make, wear, fuel, charges, conditions.map(({ id }) => id)]),
    record.items.map((
      { kind, at, make, wear, fuel, charges, marks },
    ) => [kind, cellOf(at), make, wear, fuel, charges, marks]),
  );
  assert.deepEqual(
    state.connectors.filter(({ top, foot }) => [top, foot].map(depthOf).includes(depth))
      .map(({ kind, top, foot }) => [kind, top, foot]),
    record.connectors.map(({ kind, top, foot }) => [kind, cellOf(top), cellOf(foot)]),
  );
  const places = state.sites.filter((site) => site.kind === "place" && isHere(site)).map((site) => site.id);
  assert.deepEqual(
    places.filter((id) => id !== "altar"),
    record.rooms.map(({ id }) => id).filter((id) => plan.content.room[id].about),
  );
}
