/** Worlds carved voxel by voxel, for what a drawing cannot show: heights, the world's edge, thousands of cells. */
import { bandOf, type Cell, cellAt, type Content, identityOf, LAYER, Run, SIDE } from "../../core/mod.ts";
import { release } from "../../core/physics/release.ts";
import { bareWorld } from "../../core/run/genesis.ts";
import { checkFields, checkInvariants } from "../../core/run/invariants.ts";
import { perceive } from "../../core/run/tick.ts";
import { enact } from "../../core/rules/effects/enact.ts";
import { force, foreseeTouch, matterIn } from "../../core/rules/parties.ts";
import { QUEUES } from "../../core/world/state.ts";
import { addActor, addItem, type World } from "../../core/world/world.ts";
import { CONTENT } from "../chains/scene.ts";

export type Size = readonly [east: number, south: number, up: number];

export function cellsOf(corner: Cell, [east, south, up]: Size): Cell[] {
  return Array.from(
    { length: east * south * up },
    (_, index) =>
      corner + index % east + Math.floor(index / east) % south * SIDE +
      Math.floor(index / east / south) * LAYER,
  );
}

/** A closet on floor 1, in which the delver is out of everything's way. */
const CLOSET = cellAt(48, 93, -6);

export interface Site {
  content?: Content;
  seed?: string;
  ancestry?: string;
  delver?: Cell;
  /** The lowest and the highest layer of the rock. */
  layers?: readonly [number, number];
}

export class Vault {
  readonly world: World;

  constructor({ content = CONTENT, seed = "1", ancestry = "mudborn", delver = CLOSET, layers }: Site = {}) {
    const identity = identityOf(content, { seed, name: "Wen", ancestry, calling: "lampbearer" });
    const world = this.world = bareWorld(content, identity, delver);
    // No generated floor is ever laid over it.
    world.state.formed = Object.values(content.floor).map(({ depth }) => depth);
    this.fill(...layers ?? [bandOf(2).low, bandOf(1).high]);
  }

  /** Lays rock from one layer up to another, but for where the delver stands. */
  fill(low: number, high: number): this {
    const { fields, terrain, state: { actors: [{ cell }] } } = this.world;
    fields.material.paste(
      cellAt(0, 0, low),
      new Uint8Array((high - low + 1) * LAYER).fill(terrain.valueOf.rock),
    );
    return this.carve([cell, cell + LAYER]);
  }

  carve(cells: readonly Cell[], material = "air"): this {
    for (const cell of cells) this.world.fields.material.set(cell, this.world.terrain.valueOf[material]);
    return this;
  }

  pour(cells: readonly Cell[], substance: string, amount: number): this {
    for (const cell of cells) release(this.world, cell, substance, amount, null);
    return this;
  }

  put(kind: string, cell: Cell) {
    return addItem(this.world, kind, cell);
  }

  /** A creature that sleeps until something wakes it, unless it is to roam. */
  loose(kind: string, cell: Cell, roams = false) {
    return addActor(this.world, kind, cell, roams ? "idle" : "asleep");
  }

  /** Touches a flame to whatever is in some cells. */
  light(cells: readonly Cell[]): this {
    const { world } = this;
    for (const cell of cells) {
      enact(world, foreseeTouch(world, matterIn(world, cell), [force("flame", cell)]), null);
    }
    return this;
  }

  open(): Run {
    perceive(this.world);
    return new Run(this.world);
  }
}

/** Whether the phases have nothing left to do. What is charged stays listed, and is no work. */
export const isStill = ({ queues, state }: World): boolean =>
  state.fires.length === 0 &&
  QUEUES.every((name) => name === "charged" || name === "exposed" || queues[name].length === 0);

export function assertSound(world: World): void {
  checkInvariants(world);
  checkFields(world);
}
