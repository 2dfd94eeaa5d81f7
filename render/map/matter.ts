/** The signs of the map for liquids, gases, fire, current and drafts. */
import {
  type Cell,
  DEEP,
  flameAt,
  gasAt,
  has,
  LAYER,
  liquidAt,
  OPAQUE,
  SIDE,
  SLOT_BITS,
  THICK,
  type View,
} from "../../core/mod.ts";
import { BLACK, mix, scale } from "../colour.ts";
import { Role, type Style } from "../grid.ts";
import { inkFor } from "../guise.ts";
import { type Sign, Urgency } from "./signs.ts";
import type { Tile } from "./survey.ts";

const FIRE: Sign = {
  symbol: "^^",
  narrow: "&",
  meaning: "fire",
  style: { ink: 0xfff0a0, ground: 0xd05010, role: Role.Bold },
  urgency: Urgency.Harm,
};
const LIVE: Style = { ink: 0xf0ffff, ground: 0x1c78b8, role: Role.Bold };
const PERIL_GROUND = 0x901008;
/** How many metres above the head a gas is still shown. */
const OVERHEAD = 3;
const DRAFT_INK = 0x88b4c0;

/** By the offset to which the air moves. */
const DRAFTS = new Map<number, readonly [symbol: string, narrow: string, way: string]>([
  [1, ["->", "}", "east"]],
  [-1, ["<-", "{", "west"]],
  [-SIDE, ["/\\", "n", "north"]],
  [SIDE, ["\\/", "U", "south"]],
  [LAYER, ["|^", "J", "up"]],
  [-LAYER, ["|v", "j", "down"]],
]);

const sees = (view: View, cell: Cell): boolean => view.knowledgeOf(cell) === "seen";

/** The cells of a square that a body would fill or fall through, from the top down. */
export function columnOf({ terrain }: View, { kind, cell, rise }: Tile): Cell[] {
  const column = [cell];
  for (let up = 1; kind !== "wall" && up <= 1 + Math.max(0, -rise); up++) {
    if (has(terrain, cell + up * LAYER, OPAQUE)) break;
    column.unshift(cell + up * LAYER);
  }
  return column;
}

/** What covers the terrain of a square, or else the terrain's own sign, marked if it is live. */
export function surfaceSign(view: View, tile: Tile, column: readonly Cell[], terrain: Sign): Sign {
  const { matter } = view;
  if (column.some((cell) => flameAt(matter, cell) && sees(view, cell))) return FIRE;
  const liquid = liquidSign(view, column);
  // A puddle does not hide the rope or the drop that it lies at, but deep water does.
  const sign = liquid && (terrain.urgency > Urgency.Works || liquid.urgency === Urgency.Works)
    ? liquid
    : terrain;
  const touched = tile.kind === "ground" ? [...column, tile.cell - LAYER] : column;
  if (matter.charged.length > 0 && touched.some((cell) => matter.charged.has(cell) && sees(view, cell))) {
    // A live pool reads as one sheet, whatever lies under it.
    const [first, meaning] = liquid ? ["~", liquid.meaning] : [sign.symbol[0], sign.meaning];
    return {
      symbol: first + "*",
      narrow: "*",
      meaning: `live ${meaning}`,
      style: LIVE,
      urgency: Urgency.Harm,
    };
  }
  return sign;
}

function liquidSign(view: View, column: readonly Cell[]): Sign | null {
  const { matter, puddles } = view;
  for (const cell of column) {
    if (matter.depth[cell] === 0 && puddles[cell] === 0 || has(view.terrain, cell, OPAQUE)) continue;
    const isSeen = sees(view, cell);
    const liquid = isSeen ? liquidAt(matter, cell) : matter.liquids[puddles[cell]];
    if (!liquid) continue;
    const isDeep = isSeen && column.some((part) => matter.depth[part] >= DEEP);
    const under = isSeen && matter.film[cell] ? matter.liquids[matter.liquid[cell] >> SLOT_BITS] : undefined;
    const body = (isDeep ? "deep " : "") + (under ?? liquid).name;
    const wave = isDeep ? "W" : "~";
    return {
      symbol: under ? liquid.letter + wave : wave + liquid.letter,
      narrow: isDeep && !under ? wave : liquid.letter,
      meaning: under ? `${liquid.name} on ${body}` : body,
      style: {
        ink: scale(inkFor(liquid.colour), isSeen ? 1 : 0.6),
        ground: scale(liquid.colour, isDeep ? 0.55 : isSeen ? 0.38 : 0.2),
      },
      urgency: isDeep ? Urgency.Works : Urgency.Matter,
    };
  }
  return null;
}

/** Of some cells, the one that is seen to hold the most gas. */
function thickestOf(view: View, cells: readonly Cell[]): Cell | undefined {
  const { matter, terrain } = view;
  let thickest: Cell | undefined;
  for (const cell of cells) {
    const isThicker = thickest === undefined || matter.density[cell] > matter.density[thickest];
    if (isThicker && gasAt(matter, cell) && !has(terrain, cell, OPAQUE) && sees(view, cell)) thickest = cell;
  }
  return thickest;
}

/** The gas that one would breathe in a square, or else what hangs over it. */
export function gasSign(view: View, column: readonly Cell[]): Sign | null {
  const { matter } = view;
  const thickest = thickestOf(view, column);
  if (thickest === undefined) return overheadSign(view, column[0]);
  const { letter, name, colour } = gasAt(matter, thickest)!;
  const isThick = matter.density[thickest] >= THICK;
  return {
    symbol: (isThick ? letter : ".") + letter,
    narrow: letter,
    meaning: isThick ? `thick ${name}` : name,
    style: { ink: inkFor(colour), ground: mix(0x181818, colour, isThick ? 0.42 : 0.18) },
    urgency: Urgency.Matter,
  };
}

function overheadSign(view: View, head: Cell): Sign | null {
  for (let cell = head, up = 0; up <= OVERHEAD && !has(view.terrain, cell, OPAQUE); cell += LAYER, up++) {
    const gas = gasAt(view.matter, cell);
    if (!gas || !sees(view, cell)) continue;
    const style = { ink: scale(inkFor(gas.colour), 0.7), ground: mix(0x181818, gas.colour, 0.1) };
    return {
      symbol: "`" + gas.letter,
      narrow: "`",
      meaning: `${gas.name} overhead`,
      style,
      urgency: Urgency.Draft,
    };
  }
  return null;
}

/** A sign with a warning added: in place of the dot of a thin gas, or else after it. */
export function harmful({ symbol, narrow = symbol[0], meaning, style }: Sign): Sign {
  const ground = mix(style.ground ?? BLACK, PERIL_GROUND, 0.45);
  return {
    symbol: symbol[0] === "." && narrow !== "." ? "!" + narrow : narrow + "!",
    narrow,
    meaning: `${meaning}: harm`,
    style: { ink: style.ink, ground, role: Role.Bold },
    urgency: Urgency.Harm,
  };
}

export function draftSign(view: View, { kind, cell }: Tile, { ground }: Style): Sign | null {
  const draft = kind === "wall" ? undefined : DRAFTS.get(view.draftAt(cell));
  if (!draft || has(view.terrain, cell, OPAQUE) || !sees(view, cell)) return null;
  const [symbol, narrow, way] = draft;
  return {
    symbol,
    narrow,
    meaning: `draft ${way}`,
    style: { ink: DRAFT_INK, ground: scale(ground ?? BLACK, 0.8) },
    urgency: Urgency.Draft,
  };
}
