/** Whether a drawing can be built with its tiles: a room, a feature, a section or an arena's scene. */
import { bandOf, levelOf } from "../../base/space.ts";
import { DEEPEST, PLAIN_TILES, type Tile } from "../places.ts";
import { lettersIn, type Tiles, tilesIn, tilesOf } from "../rooms.ts";
import type { Content, Def } from "../schema.ts";
import type { KeyPath } from "../toml.ts";
import type { Problems } from "./problems.ts";

/** The shapes that the generator counts on in what it builds with. */
const SHAPES = {
  air: "open",
  door: "door",
  rock: "solid",
  wall: "solid",
  ground: "solid",
  stair: "solid",
  ladder: "ladder",
};
type Part = keyof typeof SHAPES;

/** How high a floor may build: one layer more, for the ceiling, and the next floor begins. */
export const headroomAt = (depth: number): number => bandOf(depth).high - levelOf(depth);

export function* fitsSquare(rows: readonly string[], side: number, path: KeyPath): Problems {
  if (Math.max(rows.length, rows[0].length) > side) yield [path, `is larger than ${side} by ${side}`];
}

export function* parts(content: Content, build: Partial<Record<Part, string>>, path: KeyPath): Problems {
  for (const [part, wanted] of Object.entries(SHAPES)) {
    const id = build[part as Part];
    if (!id) continue;
    const { shape, swings_to } = content.material[id];
    if (shape === wanted && (wanted === "door" || !swings_to)) continue;
    yield [
      [...path, part],
      `"${id}" must be ${wanted === "door" ? "a door" : `${wanted}, and no part of a door`}`,
    ];
  }
}

export interface Drawn {
  plan: readonly string[];
  tiles: Tiles;
  level?: number;
  runs?: boolean;
}

/** `path` leads to the entry, and `key` to the drawing in it. */
export function* drawing(
  content: Content,
  floor: Def<"floor">,
  drawn: Drawn,
  path: KeyPath,
  key = "plan",
): Problems {
  const tiles = tilesOf(floor, drawn);
  for (const letter of new Set([...Object.keys(drawn.tiles), ...lettersIn(drawn.plan, tiles)])) {
    const at = letter in drawn.tiles ? [...path, "tiles", letter] : [...path, key];
    const problem = tiles[letter] && faultIn(content, floor, drawn, tiles[letter], tiles);
    if (problem) yield [at, letter in drawn.tiles ? problem : `${floor.id}'s tile "${letter}": ${problem}`];
    if (!tiles[letter] && !PLAIN_TILES.includes(letter)) {
      yield [at, `no tile is defined for "${letter}" on ${floor.id}`];
    }
  }
}

function faultIn(
  content: Content,
  floor: Def<"floor">,
  drawn: Drawn,
  tile: Tile,
  tiles: Tiles,
): string | undefined {
  const { rise, stack, fluid, item_from, creature_from, one_of = "" } = tile;
  const [ground, headroom] = [(drawn.level ?? 0) + rise, headroomAt(floor.depth)];
  if (fluid && content.gas[fluid.substance]?.lingers && !drawn.runs) {
    return `"${fluid.substance}" fades, so it cannot lie at rest`;
  }
  if (ground + stack.length > headroom) {
    return `its level, rise and stack come to at most ${headroom} on this floor`;
  }
  if (ground < DEEPEST) return `its level and rise come to at least ${DEEPEST}`;
  if (item_from && !floor.item_tables[item_from]) return `${floor.id} has no item table "${item_from}"`;
  if (creature_from && !floor.creature_tables[creature_from]) {
    return `${floor.id} has no creature table "${creature_from}"`;
  }
  const isFixed = (letter: string): boolean =>
    "#+".includes(letter) || !!(tiles[letter]?.one_of ?? tiles[letter]?.head_of ?? tiles[letter]?.foot_of);
  if ([...one_of].some(isFixed)) {
    return "an alternative cannot be a wall, a way out, a connector's end or another choice";
  }
}

/** Whatever is hidden, moves or gives way underfoot lies within a step of a tile with a tell. */
export function* tells(content: Content, floor: Def<"floor">, drawn: Drawn, path: KeyPath): Problems {
  const tiles = tilesOf(floor, drawn);
  const isSly = ({ ground, stack, fill }: Tile): boolean =>
    [ground, ...stack, fill].some((id) => {
      const def = content.material[id ?? ""];
      return def && (def.tags.includes("hidden") || def.tags.includes("plate") ||
        (def.bears ?? Infinity) < content.balance.mass);
    });
  const outcomes = (letter = " "): (Tile | undefined)[] =>
    [...tiles[letter]?.one_of ?? letter].map((one) => tiles[one]);
  const sly = Object.keys(tiles).filter((letter) =>
    tilesIn([letter], tiles).some((tile) => isSly(tile) && !tile.tell)
  );
  for (const [y, row] of drawn.plan.entries()) {
    for (const [x, letter] of sly.length > 0 ? [...row].entries() : []) {
      if (!sly.includes(letter)) continue;
      const round = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => drawn.plan[y + dy]?.[x + dx]));
      if (round.some((near) => outcomes(near).every((tile) => tile?.tell))) continue;
      yield [
        path,
        `the "${letter}" in row ${
          y + 1
        } is hidden, moves or gives way, so it needs a tell on it or beside it`,
      ];
    }
  }
}
