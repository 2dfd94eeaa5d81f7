/** What would harm the delver at each cell, for one moment of a run. A route asks of thousands, and few differ. */
import { type Cell, LAYER } from "../base/space.ts";
import { seesCell } from "../physics/light.ts";
import { unshielded } from "../rules/foresight/forecast.ts";
import { gravestOf, perilAt } from "../rules/parties.ts";
import { DEEP, isLiveAt, type Matter, SLOT_BITS, THICK, TRACE } from "../world/matter.ts";
import { has, WATERTIGHT } from "../world/terrain.ts";
import { delverOf, type Situation, type World } from "../world/world.ts";

type Peril = string | null;
/** By what is round the feet, and then by what is round the head. */
type Verdicts = Map<number, Map<number, Peril>>;

/** A number for all that the laws can tell apart of a cell's liquids and gas: 0 if it has none. */
function brewOf(matter: Matter, cell: Cell): number {
  const depth = matter.depth[cell];
  const density = matter.density[cell];
  const liquids = depth &&
    (matter.liquid[cell] >> SLOT_BITS << 7 | matter.film[cell] >> SLOT_BITS << 2 | (depth < DEEP ? 1 : 2));
  const gas = density &&
    (matter.gas[cell] >> SLOT_BITS << 2 | (density < TRACE ? 1 : density < THICK ? 2 : 3));
  return liquids << 7 | gas;
}

export class Perils {
  readonly #true: Verdicts = new Map();
  readonly #believed: Verdicts = new Map();
  /** Fire and current reach beyond their own cells, so where they are, no cell answers for another. */
  readonly #live = new Map<Cell, Peril>();

  readonly #world: World;
  readonly #belief: () => Situation;

  constructor(world: World, belief: () => Situation) {
    this.#world = world;
    this.#belief = belief;
  }

  at(cell: Cell): Peril {
    const world = this.#world;
    const { matter } = world;
    if (matter.warmth[cell] !== 0 || isLiveAt(matter, cell)) {
      if (!this.#live.has(cell)) this.#live.set(cell, judge(world, cell) && judge(this.#belief(), cell));
      return this.#live.get(cell)!;
    }
    const feet = brewOf(matter, cell);
    if (feet === 0 && matter.density[cell + LAYER] === 0) return null;
    const head = brewOf(matter, cell + LAYER);
    // Few cells hold any harm, and the truth is the quicker to ask.
    if (!recall(this.#true, world, cell, feet, head)) return null;
    const seen = (brew: number, at: Cell): number => brew && seesCell(world, delverOf(world), at) ? brew : 0;
    return recall(this.#believed, this.#belief(), cell, seen(feet, cell), seen(head, cell + LAYER));
  }
}

function recall(verdicts: Verdicts, situation: Situation, cell: Cell, feet: number, head: number): Peril {
  const { terrain } = situation;
  const low = feet << 8 | terrain.cells[cell - LAYER];
  const high = head << 9 | terrain.cells[cell] << 1 | Number(has(terrain, cell + LAYER, WATERTIGHT));
  let alike = verdicts.get(low);
  if (!alike) verdicts.set(low, alike = new Map());
  let peril = alike.get(high);
  if (peril === undefined) alike.set(high, peril = judge(situation, cell));
  return peril;
}

function judge(situation: Situation, cell: Cell): Peril {
  const delver = delverOf(situation);
  const bodies = delver.conditions.length > 0 ? [delver, unshielded(delver)] : [delver];
  return gravestOf(situation, bodies.map((body) => perilAt(situation, body, cell)));
}
