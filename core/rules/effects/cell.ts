import { type Cell, FACES, LAYER } from "../../base/space.ts";
import { ignite, quench } from "../../physics/fire.ts";
import { takeGas } from "../../physics/gases.ts";
import { layerDepth, takeLiquid } from "../../physics/liquids.ts";
import { release } from "../../physics/release.ts";
import { crumble } from "../../physics/structure.ts";
import { FULL } from "../../world/matter.ts";
import { BLOCKS, has, materialAt } from "../../world/terrain.ts";
import { actorIn, addItem, removeItem, setVoxel, type Situation, type World } from "../../world/world.ts";
import type { Deed, Layer } from "../deed.ts";

/** The most voxels that swing as one. */
const LARGEST_DOOR = 32;

export function applyToCell(world: World, { effect, cell, layer, source, item }: Deed, cause: number): void {
  switch (effect.op) {
    case "open":
    case "close":
    case "swing":
      return swing(world, cell, cause);
    case "ignite":
      return ignite(
        world,
        cell,
        layer === "film" ? "liquid" : layer as Exclude<Layer, "film" | "fire">,
        cause,
      );
    case "quench":
      return quench(world, cell);
    case "crumble":
      return item ? undefined : crumble(world, cell, cause);
    case "consume":
      return drain(world, cell, layer, FULL);
    case "drain":
      return drain(world, cell, layer, effect.amount);
    case "spend":
      if (source!.item) return removeItem(world, source!.item);
      return drain(world, source!.cell, source!.layer, effect.amount);
    case "release": {
      const at = has(world.terrain, cell, BLOCKS) && source ? source.cell : cell;
      return release(world, at, effect.substance, effect.amount, cause);
    }
    case "shed":
      addItem(world, effect.item, has(world.terrain, cell, BLOCKS) && source ? source.cell : cell).impetus =
        cause;
      return;
    case "become":
      return item ? undefined : become(world, cell, layer, effect.into, cause);
    case "tie": {
      const { knot, line } = world.content.item[item!.kind].rope!;
      for (let down = 0; down < effect.amount; down++) {
        setVoxel(world, cell - down * LAYER, down ? line : knot, cause);
      }
      return;
    }
    case "haul":
      Object.assign(world.state.lifts.find(({ car }) => car === cell)!, { heading: effect.amount, cause });
  }
}

/** A liquid turns into as much of another, or anything into a voxel. */
function become(world: World, cell: Cell, layer: Layer | undefined, into: string, cause: number): void {
  const isLiquid = into in world.content.liquid;
  if (!isLiquid && !canHold(world, cell, into)) return;
  const amount = layerDepth(world, cell, layer === "film");
  drain(world, cell, layer, FULL);
  quench(world, cell);
  if (isLiquid) release(world, cell, into, amount, cause);
  else setVoxel(world, cell, into, cause);
}

/** Nothing closes or freezes solid round a body. */
function canHold(situation: Situation, cell: Cell, material: string): boolean {
  const { traits, valueOf } = situation.terrain;
  return (traits[valueOf[material]] & BLOCKS) === 0 || !actorIn(situation, cell);
}

function drain(world: World, cell: Cell, layer: Layer | undefined, amount: number): void {
  if (layer === "gas") takeGas(world, cell, amount);
  else if (layer === "liquid" || layer === "film") takeLiquid(world, cell, layer === "film", amount);
}

/** The voxels of one door or gate, double doors included. */
export function leavesOf({ terrain }: Situation, cell: Cell): Cell[] {
  const leaves = new Set([cell]);
  for (const leaf of leaves) {
    for (const face of FACES) {
      if (leaves.size < LARGEST_DOOR && terrain.cells[leaf + face] === terrain.cells[cell]) {
        leaves.add(leaf + face);
      }
    }
  }
  return [...leaves];
}

export function canSwing(situation: Situation, cell: Cell): boolean {
  const into = materialAt(situation.terrain, cell)?.swings_to;
  return into !== undefined && leavesOf(situation, cell).every((leaf) => canHold(situation, leaf, into));
}

function swing(world: World, cell: Cell, cause: number): void {
  if (!canSwing(world, cell)) return;
  const into = materialAt(world.terrain, cell)!.swings_to!;
  for (const leaf of leavesOf(world, cell)) setVoxel(world, leaf, into, cause);
}
