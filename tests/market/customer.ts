/** A delver in a generated town, who is set down at each counter without the walk. All else is ordinary actions. */
import assert from "node:assert/strict";
import { stageFloor } from "../../core/arena/stage.ts";
import { footOf } from "../../core/base/fixed.ts";
import {
  type Action,
  BLOCKS,
  floorAt,
  FOOTING,
  has,
  identityOf,
  isRefusal,
  LAYER,
  type Lineage,
  type Refusal,
  Run,
  STRIDE,
} from "../../core/mod.ts";
import { perceive } from "../../core/run/tick.ts";
import { fits } from "../../core/world/ways.ts";
import { actorIn, addItem, delverOf, type World } from "../../core/world/world.ts";
import { type Roll, vary } from "../../core/worldgen/loot.ts";
import { idOf } from "../../ui/screens/offers.ts";
import { CONTENT } from "../chains/scene.ts";

export interface Means {
  seed?: string;
  calling?: string;
  /** 0, or 6 for Lampsend. */
  depth?: number;
  deepest?: number;
  copper?: number;
  debt?: number;
  /** Carried besides the kit. */
  pack?: (string | { kind: string } & Partial<Roll>)[];
  mode?: "classic" | "story";
  lineage?: Lineage;
}

export class Customer {
  readonly run: Run;
  /** The truth, until a death in Story replaces it. */
  readonly world: World;
  #shop = "";

  constructor(means: Means = {}) {
    const { seed = "1", calling = "lampbearer", depth = 0, deepest = depth, copper = 0, debt = 0 } = means;
    const delver = { seed, name: "Ada", ancestry: "mudborn", calling };
    const identity = identityOf(CONTENT, delver, means.mode, means.lineage);
    const world = this.world = stageFloor(CONTENT, identity, floorAt(CONTENT, depth)!);
    Object.assign(world.state.ledger, { deepest, copper, debt });
    for (const thing of means.pack ?? []) {
      const { kind, ...roll } = typeof thing === "string" ? { kind: thing } : thing;
      const item = addItem(world, kind, null);
      const { make, wear, fuel, charges } = item;
      vary(CONTENT, item, { make, wear, fuel, charges, marks: [], ...roll });
    }
    perceive(world);
    this.run = new Run(world);
  }

  get view() {
    return this.run.view;
  }

  get ledger() {
    return this.view.ledger;
  }

  get stall() {
    return this.view.stallOf(this.#shop);
  }

  /** Stands on the customers' side of a landmark. */
  at(landmark: string): this {
    const { world } = this;
    const { terrain, state } = world;
    const delver = delverOf(world);
    const sign = state.items.find(({ kind }) => CONTENT.item[kind].landmark === landmark)!.cell!;
    const cell =
      STRIDE.map((stride) => sign + stride).find((cell) =>
        fits(terrain, cell, 2, BLOCKS) && has(terrain, cell - LAYER, FOOTING) &&
        !actorIn(world, cell, 2, delver) &&
        !state.town.haunts[`post ${landmark}`]?.includes(cell)
      ) ?? assert.fail(`there is no room at the ${landmark}`);
    Object.assign(delver, { cell, at: footOf(cell) });
    perceive(world);
    this.#shop = landmark;
    return this;
  }

  /** By what a script would call it. Of several, the last. */
  offer(id: string) {
    const { offers } = this.stall;
    return offers.findLast((offer) => idOf(offer) === id) ??
      assert.fail(`no ${id} among ${offers.map(idOf)}`);
  }

  has(id: string): boolean {
    return this.stall.offers.some((offer) => idOf(offer) === id);
  }

  attempt(action: Action | string): Refusal | null {
    const result = this.run.dispatch(typeof action === "string" ? this.offer(action).action : action);
    if (isRefusal(result)) return result;
    while (!this.view.ready && this.run.isRunning) this.run.tick();
    return null;
  }

  does(...actions: (Action | string)[]): this {
    for (const action of actions) assert.equal(this.attempt(action), null, JSON.stringify(action));
    return this;
  }

  sleeps(): this {
    return this.at("inn").does({ verb: "sleep" });
  }

  /** The newest of a kind in the pack, as it truly is. */
  carried(kind: string) {
    return this.world.state.items.findLast((item) => item.kind === kind && item.cell === null);
  }

  dies(): this {
    Object.assign(this.view.delver, { hp: 0 });
    this.run.tick();
    assert.equal(this.view.outcome, "died");
    return this;
  }
}
