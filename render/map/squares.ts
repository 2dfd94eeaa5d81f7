/** Chooses among the signs that a square of the map could show. */
import { BLOCKS, type Cell, has, type View, xOf, yOf } from "../../core/mod.ts";
import { BLACK, scale } from "../colour.ts";
import { lightMeter } from "../meter.ts";
import { columnOf, draftSign, gasSign, harmful, surfaceSign } from "./matter.ts";
import { type Sign, terrainSign, Urgency } from "./signs.ts";
import type { Tile } from "./survey.ts";

/** A draft is marked in one square of so many, or its arrows would bury the floor. */
const DRAFT_SPACING = 4;

/** It is good until the run next changes. */
export class Squares {
  readonly #lightOn: (cell: Cell) => number;
  readonly #perils: View["perils"];

  constructor(private readonly view: View) {
    this.#lightOn = lightMeter(view);
    this.#perils = view.perils;
  }

  /** Four signs in reading order: the gas and the draft, over the occupant and the ground. */
  inFull(tile: Tile, occupant: Sign | undefined): Sign[] {
    const { surface, gas } = this.#layersOf(tile);
    const air = gas ?? surface;
    return [
      air,
      draftSign(this.view, tile, air.style) ?? air,
      occupant ? on(surface, occupant) : surface,
      surface,
    ];
  }

  /** The most urgent sign. Those that are equally so take turns from square to square. */
  inBrief(tile: Tile, occupant: Sign | undefined): Sign {
    const { surface, gas } = this.#layersOf(tile);
    if (occupant?.urgency === Urgency.Thing && surface.urgency === Urgency.Harm) {
      // A thing must not hide the harm that it lies in.
      return {
        ...surface,
        symbol: occupant.symbol[0] + surface.symbol[1],
        meaning: `${occupant.meaning} in ${surface.meaning}`,
      };
    }
    if (occupant) return on(surface, occupant);
    if (surface.urgency === Urgency.Harm) return surface;
    const diagonal = xOf(tile.cell) + yOf(tile.cell), isEven = diagonal % 2 === 0;

    const hasRoom = diagonal % DRAFT_SPACING === 0 && (gas?.urgency ?? Urgency.Draft) >= Urgency.Draft;
    const air = hasRoom && draftSign(this.view, tile, surface.style) || gas;
    return air && (air.urgency < surface.urgency || air.urgency === surface.urgency && isEven)
      ? air
      : surface;
  }

  /** Fire and current are their own warning. Any other harm is marked on the gas, or else on the ground. */
  #layersOf(tile: Tile): { surface: Sign; gas: Sign | null } {
    const { view } = this;
    const column = columnOf(view, tile);
    const surface = surfaceSign(view, tile, column, terrainSign(tile, this.#lightInSight(tile.cell)));
    const gas = gasSign(view, column);
    if (
      surface.urgency === Urgency.Harm || has(view.terrain, tile.cell, BLOCKS) || !this.#perils.at(tile.cell)
    ) {
      return { surface, gas };
    }
    const isBreathed = gas?.urgency === Urgency.Matter && view.matter.depth[tile.cell] === 0;
    return isBreathed ? { surface, gas: harmful(gas) } : { surface: harmful(surface), gas };
  }

  /** Below ground only the light in sight shows, or a glow would betray a fire behind a wall. */
  #lightInSight(cell: Cell): number {
    const light = this.#lightOn(cell);
    return this.view.depth === 0 || light > 0 && this.view.knowledgeOf(cell) === "seen" ? light : 0;
  }
}

function on({ style }: Sign, occupant: Sign): Sign {
  return { ...occupant, style: { ground: scale(style.ground ?? BLACK, 0.6), ...occupant.style } };
}
