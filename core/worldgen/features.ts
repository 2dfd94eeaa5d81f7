/** Dresses passages, halls and bare rooms with the floor's features, each wherever its drawing matches. */
import { memo } from "../base/memo.ts";
import { between } from "../base/random.ts";
import { type Cell, distance, LAYER, levelOf, SIDE, STRIDE, xOf, yOf, zOf } from "../base/space.ts";
import { DEEPEST, type Tile } from "../content/places.ts";
import { type Below, tilesIn, tilesOf } from "../content/rooms.ts";
import type { Def } from "../content/schema.ts";
import { BLOCKS, FOOTING, has, OPAQUE } from "../world/terrain.ts";
import { type Build, fillColumn, lineColumn, type Plan, type Rows, type Spots } from "./plan.ts";
import { furnish, raise, tileFor, tossings } from "./stamp.ts";

/** A feature goes in the loneliest of this many places that match, so that each kind is spread out. */
const CHOICES = 4;
/** A prime that is greater than any count of places, so that striding by it visits each of them once. */
const SCATTER = 7919;
/** No trap or creature of a feature is this near the foot of the stair. */
const SAFE_ARRIVAL = 12;
/** A dug feature is at most this high. */
const NICHE_HEIGHT = 3;

/** One position of a drawing: its letters by their offsets from one that lies on plain ground. */
interface Stencil {
  letters: [offset: number, letter: string][];
  /** The offsets all round its tiles, in order. */
  ring: number[];
}

interface Fit {
  stencil: Stencil;
  foot: Cell;
  build: Build;
}

/** `built` marks every place that is not solid rock, and gains those that are dug. */
export function dress(plan: Plan, floor: Below, built: Uint8Array, spots: Spots): void {
  const places = [...plan.plain.keys()];
  const wanted = Object.keys(floor.features).map((id) => plan.content.feature[id])
    .sort((a, b) => b.plan.join("").length - a.plan.join("").length || (a.id < b.id ? -1 : 1));
  for (const feature of places.length > 0 ? wanted : []) {
    const fitter = new Fitter(plan, feature, built);
    for (let count = 0; count < floor.features[feature.id]; count++) {
      const fit = fitter.find(places);
      if (!fit) break;
      fitter.build(fit, spots);
    }
  }
}

class Fitter {
  readonly #tiles: Record<string, Tile>;
  readonly #stencils: Stencil[];
  readonly #isDangerous: boolean;
  /** Whether one may have to walk round it. */
  readonly #isInTheWay: boolean;
  readonly #lowest: number;
  readonly #placed: Cell[] = [];

  constructor(
    private readonly plan: Plan,
    private readonly feature: Def<"feature">,
    private readonly built: Uint8Array,
  ) {
    this.#tiles = tilesOf(plan.floor, feature);
    this.#stencils = stencilsOf(feature);
    const used = tilesIn(feature.plan, this.#tiles);
    this.#isDangerous = !!feature.trap || used.some((tile) => tile.creature || tile.creature_from);
    this.#isInTheWay = !feature.dug &&
      (this.#isDangerous ||
        used.some(({ stack, fill, rise, fluid, height }) =>
          stack.length > 0 || fill || rise || fluid || height
        ));
    this.#lowest = Math.min(0, ...used.map(({ rise }) => rise));
  }

  find(places: readonly number[]): Fit | undefined {
    const { plain, stream, start } = this.plan;
    let best: { fit?: Fit; range: number } = { range: -1 };
    const from = between(stream, 0, places.length - 1);
    for (let tries = 0, found = 0; tries < places.length && found < CHOICES; tries++) {
      const ground = plain.get(places[(from + tries * SCATTER) % places.length]);
      if (!ground || this.#isDangerous && distance(ground.foot, start) <= SAFE_ARRIVAL) continue;
      const first = from + tries;
      const turn = this.#stencils.findIndex((_, turn) =>
        this.#matches(this.#stencils[first + turn & 7], ground.foot)
      );
      if (turn < 0) continue;
      found++;
      const range = Math.min(SIDE, ...this.#placed.map((cell) => distance(cell, ground.foot)));
      if (range > best.range) best = { fit: { stencil: this.#stencils[first + turn & 7], ...ground }, range };
    }
    return best.fit;
  }

  #matches({ letters, ring }: Stencil, foot: Cell): boolean {
    const { plan, built, feature: { dug } } = this;
    if (zOf(foot) + this.#lowest < levelOf(plan.floor.depth) + DEEPEST) return false;
    for (const [offset, letter] of letters) {
      const [cell, place] = [foot + offset, foot % LAYER + offset];
      const isRock = (): boolean =>
        !built[place] && xOf(place) % (SIDE - 1) > 1 && yOf(place) % (SIDE - 1) > 1;
      const holds = letter === "#"
        ? dug
          ? isRock()
          : has(plan, cell, OPAQUE) && has(plan, cell + LAYER, OPAQUE) && has(plan, cell, FOOTING)
        : letter === "." || !dug
        ? plan.plain.get(place)?.foot === cell
        : isRock();
      if (!holds) return false;
    }
    return !this.#isInTheWay || this.#leavesAWay(ring, foot);
  }

  /** Whether the open ground round it is all of a piece, so that it cuts no way in two. */
  #leavesAWay(ring: number[], foot: Cell): boolean {
    const { plan } = this;
    const isPlain = ring.map((offset) => plan.plain.get(foot % LAYER + offset)?.foot === foot + offset);
    const isShut = (offset: number): boolean =>
      has(plan, foot + offset, BLOCKS) && has(plan, foot + offset + LAYER, BLOCKS);
    return ring.every((offset, index) => isPlain[index] || isShut(offset)) &&
      isPlain.filter((here, index) => here && !isPlain.at(index - 1)).length <= 1;
  }

  build({ stencil, foot, build }: Fit, spots: Spots): void {
    const { plan, feature: { id, dug } } = this;
    const picks = new Map<string, string>();
    for (const [offset, letter] of stencil.letters) {
      const [level, place] = [foot + offset, foot % LAYER + offset];
      const own = dug
        ? { ...build, height: Math.min(build.height, NICHE_HEIGHT) }
        : plan.plain.get(place)?.build;
      plan.plain.delete(place);
      if (dug) this.built[place] = 1;
      if (dug && letter === "#") {
        lineColumn(plan, level - LAYER, own!.height + 1, build.wall ?? plan.floor.wall);
      }
      if (letter === "#" || letter === ".") continue;
      const tile = tileFor(plan, this.#tiles, letter, picks);
      if (dug || tile.rise !== 0 || tile.fill || tile.height) raise(plan, own!, tile, level);
      else if (tile.ground) fillColumn(plan, level - LAYER, 1, tile.ground);
      furnish(plan, tile, level + tile.rise * LAYER, own!.height - tile.rise, spots);
    }
    this.#placed.push(foot);
    plan.features.push({ id, cell: foot });
  }
}

const stencilsOf = memo(({ plan, dug }: Def<"feature">) =>
  tossings(plan).map((rows) => stencilOf(rows, dug))
);

function stencilOf(rows: Rows, dug: boolean): Stencil {
  const drawn = rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) => letter === " " ? [] : [{ x, y, letter }])
  );
  const tiles = drawn.filter(({ letter }) => !"#.".includes(letter));
  const anchor = dug ? drawn.find(({ letter }) => letter === ".")! : tiles[0];
  const offsetOf = (x: number, y: number): number => x - anchor.x + (y - anchor.y) * SIDE;
  const [xs, ys] = [tiles.map(({ x }) => x), tiles.map(({ y }) => y)];
  const [width, length] = [xs, ys].map((values) => Math.max(...values) - Math.min(...values) + 2);
  let offset = offsetOf(Math.min(...xs) - 1, Math.min(...ys) - 1);
  const ring = [width, length, width, length]
    .flatMap((paces, side) => Array.from({ length: paces }, () => offset += STRIDE[2 * side + 2 & 7]));
  return { letters: drawn.map(({ x, y, letter }) => [offsetOf(x, y), letter]), ring };
}
