/** The signs of the map for what is built. Every difference shows in the glyphs, not only in the colours. */
import { type Colour, mix, scale } from "../colour.ts";
import { Role, type Style } from "../grid.ts";
import { inkFor } from "../guise.ts";
import type { Tile } from "./survey.ts";

/** The order of the legend. Where a square has room for one sign only, it shows the most urgent. */
export const Urgency = {
  Delver: 0,
  Creature: 1,
  Harm: 2,
  Thing: 3,
  Works: 4,
  Matter: 5,
  Draft: 6,
  Plain: 7,
} as const;

export interface Sign {
  /** Two characters. */
  readonly symbol: string;
  /** What stands for it where a square has one column; the symbol's first character if unsaid. */
  readonly narrow?: string;
  readonly meaning: string;
  readonly style: Style;
  readonly urgency: number;
}

type Entry = readonly [symbol: string, meaning: string, narrow?: string];

/** By pattern. They are named by their material. */
const WORKS: Readonly<Record<string, string>> = {
  grate: "HH",
  rusted_grate: "H:",
  louvres: "EE",
  ladder: "|=",
  rope: "| ",
  frayed_rope: "|;",
  knot: "|o",
  wire: "--",
  lever: "\\_",
  thrown_lever: "/_",
  bell: "A ",
  gate: "XX",
  raised_gate: "X ",
  plate: "[]",
  pressed_plate: "[_",
  car: "LL",
  pipe: "OO",
  ice: "//",
};
const GROUNDS: Readonly<Record<string, string>> = {
  stairs: "==",
  water: "~~",
  grain: "::",
  straw: '" ',
  grass: '" ',
  flowers: "* ",
  iron: "o ",
  rotten: ".%",
};
const WALL: Entry = ["##", "wall"];
const FLOOR: Entry = [". ", "floor"];
const STEP_UP: Entry = ["' ", "step up"];
const LEDGE: Entry = ["^ ", "ledge"];
const STEP_DOWN: Entry = [", ", "step down"];
const DROP: Entry = ["v ", "drop"];
const SHAFT: Entry = ["VV", "deep drop"];
/** A fall of this many metres or more is a deep drop. */
const SHAFT_DEPTH = 4;

const UNLIT: Colour = 0x3c4c78;
const DROP_INK: Colour = 0xc8a860;

/** The sign for the terrain of a square. `light` is from 0 to 1. */
export function terrainSign(tile: Tile, light: number): Sign {
  const { kind, material: { pattern, name, colour, shape }, rise } = tile;
  const works = WORKS[pattern] ?? (kind !== "fitting" ? undefined : shape === "door" ? "++" : "/ ");
  if (works && (kind === "fitting" || rise >= -1)) {
    const style = { ink: inkFor(colour), ground: scale(colour, 0.4), role: Role.Bold };
    return {
      symbol: works,
      meaning: name,
      style,
      urgency: pattern === "ice" ? Urgency.Plain : Urgency.Works,
    };
  }
  const [symbol, meaning] = entryOf(tile);
  const isDrop = rise < -1 || kind === "void";
  return {
    symbol,
    meaning,
    style: styleOf(tile, light, isDrop),
    urgency: isDrop ? Urgency.Works : Urgency.Plain,
  };
}

function entryOf({ kind, material: { pattern, name }, rise }: Tile): Entry {
  if (kind === "wall") return WALL;
  if (pattern === "stairs" && rise >= -1) return [GROUNDS.stairs, name];
  if (rise <= -SHAFT_DEPTH) return SHAFT;
  if (rise < -1 || kind === "void") return DROP;
  if (rise !== 0) return rise < 0 ? STEP_DOWN : rise === 1 ? STEP_UP : LEDGE;
  return pattern in GROUNDS ? [GROUNDS[pattern], name] : FLOOR;
}

/** Higher ground is brighter, and ground that no lamp reaches is cold. */
function styleOf({ kind, material: { colour }, rise }: Tile, light: number, isDrop: boolean): Style {
  if (kind === "wall") return { ink: scale(colour, 0.85), ground: scale(colour, 0.5) };
  const shown = mix(UNLIT, colour, 0.3 + 0.7 * light);
  return {
    ink: isDrop ? mix(UNLIT, DROP_INK, 0.4 + 0.4 * light) : scale(shown, rise < 0 ? 0.7 : 0.95),
    ground: scale(shown, Math.max(0.05, 0.2 + 0.1 * light + 0.09 * rise)),
  };
}
