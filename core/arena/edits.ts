/** What the arena may put into a world or take out of it. All that follows is the laws' doing. */
import { BOTTOM_Z, type Cell, FACES, LAYER, SIDE, TOP_Z, xOf, yOf, zOf } from "../base/space.ts";
import { quench } from "../physics/fire.ts";
import { takeGas } from "../physics/gases.ts";
import { takeLiquid } from "../physics/liquids.ts";
import { release } from "../physics/release.ts";
import { enact } from "../rules/effects/enact.ts";
import { actorParty, force, foreseeTouch, itemParty, matterIn } from "../rules/parties.ts";
import { DELVER_HEIGHT } from "../world/body.ts";
import { FULL } from "../world/matter.ts";
import { DELVER } from "../world/state.ts";
import { AIRTIGHT, BLOCKS, has, materialAt, UNKNOWN, WATERTIGHT } from "../world/terrain.ts";
import { fits } from "../world/ways.ts";
import {
  actorIn,
  addActor,
  addItem,
  delverOf,
  packOf,
  removeItem,
  setVoxel,
  type World,
} from "../world/world.ts";

/** What is done at a cell. Ids are those of the arena's content. */
export type Brush =
  | { op: "creature" | "item" | "material"; id: string }
  | { op: "fluid"; id: string; amount: number }
  | { op: "fire" | "erase" };

export type Edit = Brush & { cell: Cell } | { op: "give"; id: string } | { op: "heal" };

/** Why an edit changed nothing. */
export type EditRefusal = "out-of-reach" | "occupied" | "no-use" | "nothing-there";

/** The phases look this far from a cell without asking whether the world goes on. */
const MARGIN = 3;

export function isWithinWorld(cell: Cell): boolean {
  const [x, y, z] = [xOf(cell), yOf(cell), zOf(cell)];
  return Math.min(x, y, z - BOTTOM_Z, SIDE - 1 - x, SIDE - 1 - y, TOP_Z - z) >= MARGIN;
}

/** Nothing may lay bare what has not been formed. */
const isEditable = ({ terrain }: World, cell: Cell): boolean =>
  isWithinWorld(cell) && FACES.every((face) => terrain.cells[cell + face] !== UNKNOWN);

export function applyEdit(world: World, edit: Edit): EditRefusal | null {
  if (edit.op === "heal") return heal(world);
  if (edit.op === "give") {
    if (world.content.item[edit.id].fixed) return "no-use";
    addItem(world, edit.id, null);
    return null;
  }
  const { cell } = edit;
  if (!isEditable(world, cell)) return "out-of-reach";
  switch (edit.op) {
    case "creature":
      return putCreature(world, cell, edit.id);
    case "item":
      if (has(world.terrain, cell, BLOCKS)) return "occupied";
      addItem(world, edit.id, cell);
      return null;
    case "fluid":
      if (has(world.terrain, cell, world.content.liquid[edit.id] ? WATERTIGHT : AIRTIGHT)) return "occupied";
      release(world, cell, edit.id, edit.amount, null);
      return null;
    case "material":
      return build(world, cell, edit.id);
    case "fire":
      return kindle(world, cell);
    case "erase":
      return erase(world, cell);
  }
}

function heal(world: World): null {
  const delver = delverOf(world);
  Object.assign(delver, { hp: world.bodies[DELVER].hp, airless: 0, conditions: [] });
  for (const item of packOf(world)) item.fuel = world.content.item[item.kind].fuel ?? 0;
  return null;
}

function putCreature(world: World, cell: Cell, kind: string): EditRefusal | null {
  const { height } = world.bodies[kind];
  if (!fits(world.terrain, cell, height, BLOCKS) || actorIn(world, cell, height)) return "occupied";
  addActor(world, kind, cell);
  world.revision++;
  return null;
}

/** More of a material goes on top of what there is of it, so one key raises a wall. A door comes whole. */
function build(world: World, cell: Cell, material: string): EditRefusal | null {
  const { terrain, content } = world;
  const value = terrain.valueOf[material];
  while (terrain.cells[cell] === value && isEditable(world, cell)) cell += LAYER;
  const height = content.material[material].shape === "door" ? DELVER_HEIGHT : 1;
  const cells = Array.from({ length: height }, (_, up) => cell + up * LAYER);
  if (!cells.every((cell) => isEditable(world, cell))) return "out-of-reach";
  if (terrain.traits[value] & BLOCKS && actorIn(world, cell, height)) return "occupied";
  for (const cell of cells) replace(world, cell, material);
  return null;
}

/** The delver knows of the change, in sight or not, or the cursor would have nothing to go by. */
function replace(world: World, cell: Cell, material: string): void {
  const { terrain, fields } = world;
  quench(world, cell);
  setVoxel(world, cell, material, null);
  if (has(terrain, cell, WATERTIGHT)) drain(world, cell);
  if (has(terrain, cell, AIRTIGHT)) takeGas(world, cell, FULL);
  for (const face of [0, ...FACES]) fields.memory.set(cell + face, terrain.cells[cell + face]);
  world.mapRevision++;
}

function drain(world: World, cell: Cell): void {
  for (const top of [true, false]) takeLiquid(world, cell, top, FULL);
}

/** Touches a flame to all that is in a cell, or failing that to the ground under it or the air over it. */
function kindle(world: World, cell: Cell): EditRefusal | null {
  for (const at of [cell, cell - LAYER, cell + LAYER]) {
    const actor = actorIn(world, at);
    const deeds = foreseeTouch(world, [
      ...matterIn(world, at),
      ...world.state.items.filter((item) => item.cell === at).map((item) => itemParty(world, item, at)),
      ...actor ? [actorParty(world, actor)] : [],
    ], [force("flame", cell)]);
    if (deeds.length === 0) continue;
    enact(world, deeds, null);
    return null;
  }
  return "no-use";
}

/** Takes away the first that there is of a creature, things, fire and fluids, the voxels, and the ground. */
function erase(world: World, cell: Cell): EditRefusal | null {
  const { state, matter, terrain, content } = world;
  const actor = actorIn(world, cell, 1, delverOf(world));
  const items = state.items.filter((item) => item.cell === cell);
  const isAir = (at: Cell): boolean => materialAt(terrain, at)!.id === content.balance.air;
  if (actor) {
    state.actors = state.actors.filter((other) => other !== actor);
    // It may have held a plate down.
    world.queues.contacts.add(actor.cell - LAYER);
  } else if (items.length > 0) items.forEach((item) => removeItem(world, item));
  else if (matter.fires.has(cell) || matter.depth[cell] > 0 || matter.density[cell] > 0) {
    quench(world, cell);
    drain(world, cell);
    takeGas(world, cell, FULL);
  } else {
    const voxel = [cell, cell + LAYER, cell - LAYER].find((at) => !isAir(at));
    if (voxel === undefined) return "nothing-there";
    if (!isEditable(world, voxel)) return "out-of-reach";
    replace(world, voxel, content.balance.air);
  }
  world.revision++;
  return null;
}
