/** Widens courses into passages by their sections, fills the hall, and settles the level of every column. */
import { between } from "../base/random.ts";
import { LAYER, levelOf, SIDE, SIDES, xOf, yOf, zOf } from "../base/space.ts";
import { DEEPEST, type Hall, HEADROOM, type Passage, type Tile } from "../content/places.ts";
import type { Below } from "../content/rooms.ts";
import { type Box, inset, placesIn } from "./boxes.ts";
import { noiseAt } from "./noise.ts";
import { type Course, type Mouth, SQUARE } from "./passages.ts";
import type { Plan } from "./plan.ts";
import { slope } from "./slope.ts";
import { GROUND, tileFor } from "./stamp.ts";

/** A column outside the drawn rooms. Its levels are in metres above the floor's. */
export interface Column {
  place: number;
  style: Passage | Hall;
  tile: Tile;
  /** The level of the walk that it lies beside or is part of. A hollow keeps its own depth whatever this is. */
  level: number;
  /** The level of its ceiling. */
  top: number;
  isWalk: boolean;
  /** The hollow that a deck bridges. */
  under?: Tile;
}

interface Draft extends Column {
  /** The place of the walk whose level it follows. */
  beside: number;
  inHall: boolean;
}

const HIGHEST = 3;
const LOWEST_ROOF = 3;
const EDGE = 2;

/** `built` marks the places of rooms and connectors. The result is sparse, by place. */
export function columnsOf(
  plan: Plan,
  floor: Below,
  built: Uint8Array,
  halls: readonly Box[],
  courses: readonly Course[],
  opened: Iterable<Mouth>,
): Map<number, Column> {
  const survey = new Survey(plan, floor, built);
  if (floor.hall) survey.fillHall(floor.hall, halls);
  for (const course of courses) survey.flank(course);
  for (const course of courses) survey.pave(course);
  survey.grade(opened);
  return survey.columns;
}

class Survey {
  readonly columns = new Map<number, Draft>();
  /** Of two courses that would have a place, the nearer one does. A hall gives way to nothing but a walk. */
  readonly #ranges = new Int16Array(LAYER).fill(LAYER);
  readonly #salt: number;

  constructor(
    private readonly plan: Plan,
    private readonly floor: Below,
    private readonly built: Uint8Array,
  ) {
    this.#salt = between(plan.stream, 0, 2 ** 30);
  }

  fillHall(style: Hall, halls: readonly Box[]): void {
    const { field, ragged } = style;
    const [west, north] = [Math.min(...halls.map(({ x }) => x)), Math.min(...halls.map(({ y }) => y))];
    const wrapped = (offset: number, size: number): number => (offset + SIDE * size) % size;
    for (let worn = 0; worn <= ragged; worn++) {
      for (const place of halls.flatMap((box) => placesIn(inset(box, -worn, -worn)))) {
        if (this.columns.has(place) || worn > 0 && worn > noiseAt(this.#salt, place, ragged)) continue;
        const letter =
          field[wrapped(yOf(place) - north, field.length)][wrapped(xOf(place) - west, field[0].length)];
        this.#put(place, style, letter, -1, place, true);
      }
    }
  }

  /** Gives each place near a course the letter that lies as far to that side of the walk. */
  flank({ style, corners }: Course): void {
    const { section, ragged } = style;
    const half = section[0].length / 2;
    const reach = half - 1 + ragged;
    corners.forEach((corner, index) => {
      const [before, after] = [corners[index - 1] ?? corner, corners[index + 1] ?? corner];
      const [east, south] = [xOf(after) - xOf(before), yOf(after) - yOf(before)];
      for (let dy = -reach; dy <= reach + 1; dy++) {
        for (let dx = -reach; dx <= reach + 1; dx++) {
          const place = corner + dx + dy * SIDE;
          if (this.built[place]) continue;
          const outX = Math.max(0, -dx, dx - 1);
          const outY = Math.max(0, -dy, dy - 1);
          const out = Math.max(outX, outY);
          const range = out * SIDE + outX + outY;
          if (this.#ranges[place] <= range) continue;
          if (out >= half && out - half >= noiseAt(this.#salt, place, ragged)) continue;
          const isRight = east * (2 * dy - 1) - south * (2 * dx - 1) >= 0;
          const alongX = outX === outY ? Math.abs(east) >= Math.abs(south) : outY > outX;
          const row = section[(alongX ? xOf(place) : yOf(place)) % section.length];
          const across = Math.min(out === 0 && style.deck ? 1 : out, half - 1);
          this.#put(place, style, row[isRight ? half + across : half - 1 - across], range, corner, false);
        }
      }
    });
  }

  /** Lays the walk itself, over whatever the flanks and the hall have put there. */
  pave({ style, corners }: Course): void {
    const { section } = style;
    corners.forEach((corner, index) => {
      const stride = (corners[index + 1] ?? corner) - (corners[index + 1] ? corner : corners[index - 1] ?? 0);
      const alongX = Math.abs(stride) === 1;
      for (const offset of SQUARE) {
        const place = corner + offset;
        const old = this.columns.get(place);
        if (old?.isWalk) continue;
        const isRight = alongX ? offset >= SIDE === stride > 0 : (offset & 1) === Number(stride < 0);
        const row = section[(alongX ? xOf(place) : yOf(place)) % section.length];
        const column = this.#put(
          place,
          style,
          row[row.length / 2 - Number(!isRight)],
          0,
          place,
          !!old?.inHall,
        )!;
        column.isWalk = true;
        if (style.deck && old && old.tile.rise < 0) column.under = old.tile;
      }
    });
  }

  /** Brings each walk as near to its style's level as steps of a metre from the doors allow. */
  grade(opened: Iterable<Mouth>): void {
    const walks = [...this.columns.values()].filter(({ isWalk }) => isWalk);
    const pins = new Map<number, number>();
    for (const { porch, cells } of opened) {
      for (const offset of SQUARE) pins.set(porch + offset, zOf(cells[0]) - levelOf(this.floor.depth));
    }
    const wanted = walks.map(({ style, place }) => {
      const { rise, roll } = style as Passage;
      const rolled = roll > 0 ? noiseAt(this.#salt + 1, place, 2 * roll) - roll : 0;
      return Math.max(DEEPEST, Math.min(HIGHEST, rise + rolled));
    });
    if (wanted.some((level) => level !== 0) || [...pins.values()].some((level) => level !== 0)) {
      const gentle = eased(walks, (_, index) => wanted[index]);
      const highest = eased(walks, ({ place }) => pins.get(place) ?? HIGHEST);
      const lowest = eased(walks, ({ place }) => -(pins.get(place) ?? DEEPEST));
      for (const walk of walks) {
        walk.level = Math.min(highest[walk.place], Math.max(-lowest[walk.place], gentle[walk.place]));
      }
    }
    for (const column of this.columns.values()) this.#roof(column);
  }

  #roof(column: Draft): void {
    const { style, place, inHall, isWalk, beside } = column;
    if (!isWalk && !inHall) column.level = this.columns.get(beside)!.level;
    const worn = style.ragged > 0 ? noiseAt(this.#salt + 2, place, Math.min(2, style.ragged)) : 0;
    const hall = inHall ? this.floor.hall!.height : -Infinity;
    // Over a step, the roof is as high as it is over the next one up.
    const level = Math.max(column.level, ...isWalk ? SIDES.map((side) => this.#levelAt(place + side)) : []);
    column.top = Math.min(HEADROOM, Math.max(hall, level + (inHall ? LOWEST_ROOF : style.height)) + worn);
  }

  #levelAt(place: number): number {
    const column = this.columns.get(place);
    return column?.isWalk ? column.level : DEEPEST;
  }

  #put(
    place: number,
    style: Passage | Hall,
    letter: string,
    range: number,
    beside: number,
    inHall: boolean,
  ): Draft | undefined {
    const [x, y] = [xOf(place), yOf(place)];
    if (this.built[place] || letter === "#" || Math.min(x, y) < EDGE || Math.max(x, y) >= SIDE - EDGE) return;
    const tile = letter === "." ? GROUND : tileFor(this.plan, this.floor.tiles, letter);
    const column = {
      place,
      style,
      tile,
      level: 0,
      top: 0,
      isWalk: false,
      under: undefined,
      beside,
      inHall,
    };
    this.columns.set(place, column);
    this.#ranges[place] = range;
    return column;
  }
}

/** By place, the greatest levels that are nowhere above `limitOf` and differ by at most one between neighbours. */
function eased(walks: readonly Column[], limitOf: (walk: Column, index: number) => number): Int8Array {
  const levels = new Int8Array(LAYER).fill(-SIDE);
  walks.forEach((walk, index) => levels[walk.place] = limitOf(walk, index));
  slope(levels, walks.map(({ place }) => place));
  return levels;
}
