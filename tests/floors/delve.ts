/** A new run on generated floors, played by ordinary actions alone. The truth is read, to find the way. */
import assert from "node:assert/strict";
import {
  type Action,
  type Actor,
  bearing,
  type Cell,
  depthOf,
  findRoute,
  floorAt,
  inReach,
  isRefusal,
  type Item,
  LAYER,
  liquidAt,
  materialAt,
  planFloor,
  type Run,
  STRIDE,
  turned,
  type View,
} from "../../core/mod.ts";
import { chainTo } from "../../core/world/facts.ts";
import type { Fact } from "../../core/world/state.ts";
import type { World } from "../../core/world/world.ts";
import { planWays } from "../../core/worldgen/connectors.ts";
import type { Way } from "../../core/worldgen/plan.ts";
import { CONTENT } from "../chains/scene.ts";
import { begin } from "../determinism/play.ts";

type Test = (cell: Cell) => boolean;

export const planOf = (seed: string, depth: number) => planFloor(CONTENT, seed, floorAt(CONTENT, depth)!);

/** A run on the first seed whose connector of a kind, from a depth, has these fittings. Nothing lives on it. */
export function delveWith(depth: number, fittings: Record<string, unknown>, calling?: string): [Delve, Way] {
  const matches = (way: Way) =>
    depthOf(way.top) === depth &&
    Object.entries(fittings).every(([part, value]) => Reflect.get(way.fittings, part) === value);
  for (let seed = 1; seed < 500; seed++) {
    const way = planWays(CONTENT, `${seed}`).find(matches);
    if (way) return [new Delve(`${seed}`, calling).among([]), way];
  }
  assert.fail(`no seed has ${JSON.stringify(fittings)}`);
}

/** The cell so many paces ahead of a connector's top, to its right, and above it. */
export const off = ({ top, heading }: Way, ahead: number, right = 0, up = 0): Cell =>
  top + ahead * STRIDE[heading] + right * STRIDE[turned(heading, 2)] + up * LAYER;

export class Delve {
  readonly run: Run;
  readonly view: View;
  /** Tests only read it. */
  readonly world: World;
  /** Every fact of the run, including those that the state has since forgotten. */
  readonly facts: Fact[] = [];
  #company: string[] | null = null;

  constructor(seed: string, calling = "lampbearer", begun = begin(seed, "mudborn", calling)) {
    ({ run: this.run, world: this.world } = begun);
    this.view = this.run.view;
    if (!this.view.lantern!.lit && this.view.tick === 0) {
      this.act({ verb: "light", item: this.carried("lantern") });
    }
  }

  /** Leaves every other kind of creature out of each floor as it is formed, so that no wanderer spoils a test. */
  among(kinds: string[]): this {
    this.#company = kinds;
    return this;
  }

  #dismissOthers(): void {
    const { state } = this.world;
    const stays = ({ kind }: Actor) => !CONTENT.creature[kind] || (this.#company?.includes(kind) ?? true);
    if (!state.actors.every(stays)) state.actors = state.actors.filter(stays);
  }

  get here(): Cell {
    return this.view.delver.cell;
  }

  creatures(kind: string): Actor[] {
    return this.world.state.actors.filter((actor) => actor.kind === kind);
  }

  carried(kind: string): number {
    return this.view.pack.find((item) => item.kind === kind)?.id ?? assert.fail(`no ${kind} is carried`);
  }

  lying(kind: string): Item[] {
    return this.world.state.items.filter((item) => item.kind === kind && item.cell !== null);
  }

  material(cell: Cell): string | undefined {
    return materialAt(this.world.terrain, cell)?.id;
  }

  /** Does an action, which must be legal, and waits until the delver can act again or is dead. */
  act(action: Action): this {
    const result = this.run.dispatch(action);
    assert.ok(!isRefusal(result), `${JSON.stringify(action)} is refused: ${result}`);
    return this.until(() => this.view.ready || this.view.outcome !== "alive");
  }

  until(holds: () => unknown, limit = 600): this {
    for (let tick = 0;; tick++) {
      this.#dismissOthers();
      const last = this.facts.at(-1)?.id ?? 0;
      const { facts } = this.world.state;
      this.facts.push(...facts.slice(facts.findLastIndex(({ id }) => id <= last) + 1));
      if (holds()) return this;
      assert.ok(tick < limit, `still waiting after ${limit} ticks for ${holds}`);
      this.run.tick();
    }
  }

  /** The next cell on the way to a goal, clear of creatures, their marks, current, fire and deep fluids. */
  nextTo(isGoal: Test): Cell | undefined {
    const { terrain, matter, state } = this.world;
    const taken = state.actors.filter(({ kind }) => CONTENT.creature[kind])
      .flatMap(({ cell, windUp }) => windUp ? [cell, windUp.cell] : [cell]);
    const avoids = (cell: Cell) =>
      taken.includes(cell) || matter.charged.has(cell) || matter.fires.has(cell) ||
      matter.fires.has(cell - LAYER) || matter.depth[cell] > 60 || matter.density[cell] > 60 ||
      liquidAt(matter, cell)?.tags.includes("acid") ||
      materialAt(terrain, cell - LAYER)?.swings_to !== undefined ||
      (materialAt(terrain, cell - LAYER)?.bears ?? 99) < 10;
    return findRoute(terrain, { height: 2, opensDoors: true, avoids }, this.here, isGoal)?.[0];
  }

  /** Takes one step towards a goal, or waits a tick if there is no way. */
  towards(isGoal: Test): this {
    const next = this.nextTo(isGoal);
    return this.act(next === undefined ? { verb: "wait" } : this.view.bump(bearing(this.here, next)!));
  }

  /** Waits for something, stepping aside from any bite. */
  bide(holds: () => unknown): this {
    for (const end = this.view.tick + 600; !holds();) {
      assert.ok(this.view.tick < end, `still waiting for ${holds}`);
      const { here } = this;
      const isMarked = this.world.state.actors.some(({ windUp }) => windUp?.cell === here);
      if (isMarked) this.towards((cell) => cell !== here);
      else this.act({ verb: "wait" });
    }
    return this;
  }

  walk(goal: Cell | Test): this {
    const isGoal = typeof goal === "number" ? (cell: Cell) => cell === goal : goal;
    for (let steps = 0; !isGoal(this.here); steps++) {
      assert.ok(steps < 600, "the delver is lost");
      this.towards(isGoal);
    }
    return this;
  }

  /** Walks down the stairs until the floor at a depth has been reached. */
  descendTo(depth: number): this {
    for (const { kind, top, foot, heading } of this.world.state.connectors) {
      if (kind !== "stairwell" || depthOf(foot) > depth || depthOf(top) < this.view.depth) continue;
      this.walk(top);
      while (this.here !== foot) this.act(this.view.bump(heading));
    }
    return this;
  }

  reach(cell: Cell): this {
    return this.walk((at) => at !== cell && inReach(this.world.terrain, at, cell));
  }

  /** Takes the nearest thing of a kind that can be walked to. */
  fetch(kind: string): this {
    const near = (cell: Cell) =>
      this.lying(kind).find((item) => inReach(this.world.terrain, cell, item.cell!));
    return this.walk((cell) => !!near(cell)).act({ verb: "take", item: near(this.here)!.id });
  }

  repeat(verb: "ascend" | "descend", isDone: () => boolean): this {
    while (!isDone()) this.act({ verb });
    return this;
  }

  hasSeen(law: string): boolean {
    return this.facts.some((fact) => fact.law === law);
  }

  /** The chain of causes of each death of a kind. */
  deathsOf(kind: string): Fact[][] {
    return this.facts.filter((fact) => fact.kind === "died" && fact.to === kind)
      .map(({ id }) => chainTo(this.facts, id));
  }
}

export const lawsOf = (chain: Fact[]): string[] => [...new Set(chain.flatMap(({ law }) => law ?? []))];
