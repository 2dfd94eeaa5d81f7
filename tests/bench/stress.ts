/** The tick under the heaviest load that the rules allow, in a mill ten floors deep that floods and burns. */
import { between, pick, type Stream, streamFor } from "../../core/base/random.ts";
import { bandOf, type Cell, cellAt, LAYER, levelOf, type Run, SIDE } from "../../core/mod.ts";
import { UPDATES } from "../../core/physics/liquids.ts";
import { actorIn } from "../../core/world/world.ts";
import { cellsOf, Vault } from "../properties/vault.ts";
import { quoted, type Row } from "./row.ts";
import { freshSeed, median, percentile, repeat, timed } from "./sample.ts";

const FLOORS = 10;
/** Each floor is this many rooms square, each 12 by 12 by 4, with a doorway in every wall. */
const ROOMS = 7;
const ROOM = 12;
const FIRES = 200;
const ACTORS = 100;
const HOME = 2;

const cornerOf = (depth: number, column: number, row: number): Cell =>
  cellAt(3 + column * (ROOM + 1), 3 + row * (ROOM + 1), levelOf(depth));
const middleOf = (corner: Cell): Cell => corner + (SIDE + 1) * ROOM / 2;

export class Mill {
  readonly #vault: Vault;
  readonly #stream: Stream;
  readonly #hearths: Cell[] = [];
  readonly #springs: Cell[] = [];
  readonly #run: Run;

  constructor(seed: string) {
    const home = cornerOf(HOME, 3, 3);
    const layers = [bandOf(FLOORS).low, bandOf(1).high] as const;
    const vault = this.#vault = new Vault({ seed, layers, delver: middleOf(home) });
    this.#stream = streamFor(seed, "mill");
    for (let depth = 1; depth <= FLOORS; depth++) {
      for (let room = 0; room < ROOMS * ROOMS; room++) this.#build(depth, room % ROOMS, room / ROOMS | 0);
      // Two troughs of ten fires to a floor, and one of them in the delver's sight.
      for (const corner of [depth === HOME ? home : this.#room(depth), this.#room(depth)]) {
        const first = corner + SIDE + 1 - LAYER;
        const trough = cellsOf(this.#hearths.includes(first) ? first + 8 * SIDE : first, [5, 2, 1]);
        vault.carve(trough).put("flue", corner + 3 * LAYER);
        this.#hearths.push(...trough);
      }
      this.#springs.push(...repeat(4, () => middleOf(this.#room(depth))));
    }
    vault.world.state.items[0].lit = true;
    this.#run = vault.open();
  }

  /** Makes up what has burnt, run off or died, and times one tick. The delver walks about. */
  step(): { ms: number; load: Load } {
    this.#stoke();
    const { queues, state } = this.#vault.world;
    const load = {
      liquids: Math.min(UPDATES, queues.liquids.length),
      gases: Math.min(UPDATES, queues.gases.length),
      fires: state.fires.length,
      actors: state.actors.length - 1,
    };
    const run = this.#run;
    const { tick } = state;
    const direction = between(this.#stream, 0, 7);
    const ms = timed(() => {
      if (run.view.ready) run.dispatch({ verb: "step", direction });
      if (state.tick === tick) run.tick();
    });
    if (state.tick !== tick + 1) throw new Error("the delver has died");
    return { ms, load };
  }

  #room(depth: number, low = 0, high = ROOMS - 1): Cell {
    return cornerOf(depth, between(this.#stream, low, high), between(this.#stream, low, high));
  }

  #build(depth: number, column: number, row: number): void {
    const corner = cornerOf(depth, column, row);
    const vault = this.#vault.carve(cellsOf(corner, [ROOM, ROOM, 4]));
    if (column > 0) vault.carve(cellsOf(corner - 1 + 5 * SIDE, [1, 2, 2]));
    if (row > 0) vault.carve(cellsOf(corner - SIDE + 5, [2, 1, 2]));
    if ((column + row) % 3 === 0) vault.put("torch", corner + (ROOM - 1) * (SIDE + 1));
  }

  #stoke(): void {
    const vault = this.#vault;
    const { matter, queues, state } = vault.world;
    const cold = this.#hearths.filter((cell) => !matter.fires.has(cell));
    vault.pour(cold, "oil", 8).light(cold);
    for (let turn = 0; turn < 200 && queues.liquids.length < UPDATES * 1.1; turn++) {
      vault.pour([pick(this.#stream, this.#springs)], "water", 480);
    }
    // All are within a floor of the delver, so all think. One in five is in the rooms round about.
    while (state.actors.length <= ACTORS) {
      const corner = state.nextId % 5
        ? this.#room(HOME + between(this.#stream, -1, 1))
        : this.#room(HOME, 2, 4);
      const cell = corner + between(this.#stream, 0, ROOM - 1) + between(this.#stream, 3, 8) * SIDE;
      if (actorIn(vault.world, cell)) continue;
      vault.loose(between(this.#stream, 0, 3) ? "cable_rat" : "soot_ferret", cell, true);
    }
    // No one tick's wounds come to this.
    state.actors[0].hp = 1000;
  }
}

type Load = Record<"liquids" | "gases" | "fires" | "actors", number>;

export const isFull = ({ liquids, gases, fires, actors }: Load): boolean =>
  liquids === UPDATES && gases === UPDATES && fires >= FIRES && actors >= ACTORS;

export const MILLS = 4;
export const WARM_UP = 150;
export const TICKS = 500;

export function* stress(): Iterable<Row> {
  const ticks = repeat(MILLS, () => {
    const mill = new Mill(freshSeed());
    return repeat(WARM_UP + TICKS, () => mill.step()).slice(WARM_UP);
  }).flat();
  const times = ticks.filter(({ load }) => isFull(load)).map(({ ms }) => ms);
  if (times.length < ticks.length * 0.9) throw new Error(`only ${times.length} ticks had the full load`);
  yield {
    work: "Tick under stress, p99",
    value: percentile(times, 99),
    unit: "ms",
    reference: quoted("budget", 8),
    target: 1,
    note:
      `median ${median(times).toFixed(2)} ms, over ${times.length} ticks that each had ${UPDATES} liquid ` +
      `and ${UPDATES} gas updates, at least ${FIRES} fires and ${ACTORS} creatures`,
  };
}
