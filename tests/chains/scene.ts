/**
 * A scene drawn in ASCII and then played as a player would, through `dispatch` and `tick` alone.
 * stage.ts has the legend.
 *
 * ```ts
 * const cellar = scene(`
 *   #######
 *   #@:..z#
 *   #######`);
 * cellar.act("step", "east").wait(10);
 * cellar.expectChain("loose_ground_crunches", "noise_draws_hunters");
 * ```
 */
import assert from "node:assert/strict";
import {
  type Action,
  type Actor,
  bearing,
  type Cell,
  COMPASS,
  type Fact,
  gasAt,
  isRefusal,
  type Item,
  LAYER,
  liquidAt,
  materialAt,
  type Refusal,
  Run,
  STRIDE,
  type View,
} from "../../core/mod.ts";
import { neighbourOf } from "../../core/rules/verbs/walking.ts";
import { chainTo } from "../../core/world/facts.ts";
import type { World } from "../../core/world/world.ts";
import { Chart } from "../../ui/pilot/chart.ts";
import { type Column, columnsOf, stage, type Staging } from "./stage.ts";

export { CONTENT, modded, type Staging } from "./stage.ts";

/**
 * A verb, then the kind of item, the trick or the contract that it needs, then its target: a compass point,
 * another kind of item, or a character of the drawing, which means the actor drawn there or else that place. Or a whole action.
 */
export type Words = [verb: Action["verb"], ...rest: string[]] | [action: Action];

export const scene = (drawing: string, staging: Staging = {}): Scene => new Scene(drawing, staging);

export class Scene {
  readonly run: Run;
  readonly view: View;
  /** The truth, for assertions. Never write to it. */
  readonly world: World;
  readonly #columns: Column[];
  readonly #cast: Actor[];

  constructor(drawing: string, staging: Staging) {
    this.#columns = columnsOf(drawing, staging);
    this.world = stage(this.#columns, staging);
    this.#cast = this.world.state.actors.slice(1);
    this.run = new Run(this.world);
    this.view = this.run.view;
  }

  /** The cell on the ground where a character was first drawn. */
  cellOf(letter: string): Cell {
    return this.#columns.find((column) => column.letter === letter)?.foot ?? assert.fail(`no "${letter}"`);
  }

  /** The actor first drawn as a character, wherever it is now, alive or not. */
  actor(letter: string): Actor {
    return this.#drawnAs(letter) ?? assert.fail(`no actor is drawn as "${letter}"`);
  }

  /** Does an action, which must be legal, and waits until the delver can act again or is dead. */
  act(...words: Words): this {
    assert.equal(this.attempt(...words), null, `${JSON.stringify(words)} is refused`);
    return this;
  }

  /** Like `act`, but it returns the refusal, or null if there was none. */
  attempt(...words: Words): Refusal | null {
    const result = this.run.dispatch(this.actionOf(...words));
    if (isRefusal(result)) return result;
    this.waitUntil(() => this.view.ready || this.view.outcome !== "alive", 10_000);
    return null;
  }

  walk(point: typeof COMPASS[number], steps: number): this {
    for (let step = 0; step < steps; step++) this.act("step", point);
    return this;
  }

  /** Steps off the marked ground, or on the way off it. If nothing has marked the delver, waits a tick. */
  dodge(): this {
    const [next] = new Chart(this.view).routeOffMarks() ?? [];
    return this.act(
      next === undefined ? { verb: "wait" } : this.view.bump(bearing(this.view.delver.cell, next)!),
    );
  }

  wait(ticks: number): this {
    for (let tick = 0; tick < ticks; tick++) this.run.tick();
    return this;
  }

  waitUntil(holds: () => unknown, limit = 300): this {
    for (let tick = 0; !holds(); tick++) {
      assert.ok(tick < limit, `still waiting after ${limit} ticks for ${holds}`);
      this.run.tick();
    }
    return this;
  }

  /** The facts of one kind that the state still holds, noticed or not. */
  facts(kind: Fact["kind"]): Fact[] {
    return this.world.state.facts.filter((fact) => fact.kind === kind);
  }

  /** Waits until a law has acted, seen or not. */
  await(law: string, limit = 600): this {
    const hasActed = () => this.world.state.facts.some((fact) => fact.law === law);
    for (let tick = 0; !hasActed(); tick++) {
      assert.ok(tick < limit && this.view.outcome === "alive", `${law} never acts, only:\n  ${this.#told()}`);
      this.run.tick();
    }
    return this;
  }

  /** The material, the top liquid and the gas at a character's place, or so many metres above it. */
  at(letter: string, up = 0) {
    const { terrain, matter } = this.world;
    const cell = this.cellOf(letter) + up * LAYER;
    return {
      material: materialAt(terrain, cell)?.id,
      liquid: liquidAt(matter, cell)?.id,
      depth: matter.depth[cell],
      gas: gasAt(matter, cell)?.id,
      burns: matter.fires.has(cell),
      live: matter.charged.has(cell),
    };
  }

  /** How many items of a kind there are, carried or not. */
  count(kind: string): number {
    return this.world.state.items.filter((item) => item.kind === kind).length;
  }

  /** The first item of a kind, carried or not. */
  item(kind: string): Item {
    return this.world.state.items.find((item) => item.kind === kind) ?? assert.fail(`there is no ${kind}`);
  }

  /** Whether the actor drawn as a character has a condition. */
  is(letter: string, condition: string): boolean {
    return this.actor(letter).conditions.some(({ id }) => id === condition);
  }

  /** Asserts that one chain of causes ran through these laws in this order. */
  expectChain(...laws: string[]): this {
    const runsThrough = (chain: string[]): boolean =>
      chain.reduce((met, law) => law === laws[met] ? met + 1 : met, 0) === laws.length;
    if (!this.#chains().some(runsThrough)) {
      assert.fail(`no chain ${laws.join(" > ")} among:\n  ${this.#told()}`);
    }
    return this;
  }

  actionOf(...[verb, first, second]: Words): Action {
    if (typeof verb !== "string") return verb;
    if (first === undefined) return { verb } as Action;
    if (verb === "step") return { verb, direction: directionOf(first) };
    if (verb === "accept" || verb === "turn_in" || verb === "abandon") return { verb, contract: first };
    if (verb === "trick") return { verb, trick: first, ...second && this.#aim(second) };
    if (verb === "study") return { verb, hymn: first };
    if (verb === "sing") {
      const whom = second?.length === 1 && this.#drawnAs(second)?.id;
      return { verb, hymn: first, ...second && this.#aim(second), ...whom && { whom } } as Action;
    }
    if (verb === "answer") return { verb, sequence: this.view.choice!.sequence, option: first };
    if (!this.world.content.item[first]) return { verb, cell: this.#target(first) } as Action;
    const item = this.#item(first, verb !== "take");
    if (second === undefined) return { verb, item } as Action;
    if (this.world.content.item[second]) return { verb, item, ...this.#aim(second, item) } as Action;
    const isFar = verb === "throw" && second.length > 1;
    return {
      verb,
      item,
      cell: isFar ? this.view.farCell(directionOf(second)) : this.#target(second),
    } as Action;
  }

  #chains(): string[][] {
    const { facts } = this.world.state;
    return facts.filter(({ kind }) => kind !== "learnt")
      .map(({ id }) => chainTo(facts, id).flatMap(({ law }) => law ?? []));
  }

  #told(): string {
    const told = this.#chains().map((chain) =>
      chain.filter((law, index) => law !== chain[index - 1]).join(" > ")
    );
    return [...new Set(told)].filter(Boolean).join("\n  ");
  }

  #drawnAs(letter: string): Actor | undefined {
    if (letter === "@") return this.view.delver;
    return this.#cast.find(({ mind }) => mind.home === this.cellOf(letter));
  }

  #aim(word: string, besides?: number): { cell: Cell } | { other: number } {
    return this.world.content.item[word]
      ? { other: this.#item(word, true, besides) }
      : { cell: this.#target(word) };
  }

  #target(word: string): Cell {
    if (word.length === 1) return this.#drawnAs(word)?.cell ?? this.cellOf(word);
    const { delver } = this.view;
    const direction = directionOf(word);
    return neighbourOf(this.world, delver, direction)?.cell ?? delver.cell + STRIDE[direction];
  }

  #item(kind: string, preferCarried: boolean, besides?: number): number {
    const items = this.world.state.items.filter((item) => item.kind === kind && item.id !== besides);
    const item = items.find(({ cell }) => (cell === null) === preferCarried) ?? items[0];
    return item?.id ?? assert.fail(`there is no ${kind}`);
  }
}

function directionOf(point: string): number {
  const direction = COMPASS.findIndex((name) => name === point);
  assert.ok(direction >= 0, `"${point}" is no compass point`);
  return direction;
}
