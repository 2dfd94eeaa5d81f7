/** How each material's faces are tinted and marked. Detail drops away as a face gets smaller on screen. */
import type { FITTINGS, PATTERNS } from "../../core/mod.ts";
import { type Pen, type Stroke, STROKES } from "./pen.ts";
import {
  arcade,
  bones,
  chequer,
  cogs,
  coils,
  flutes,
  girders,
  glaze,
  hexes,
  rails,
  shelves,
  strata,
} from "./facings.ts";
import { Kind } from "./shapes.ts";
import { car, gate, ice, pipes, plate, rivets } from "./works.ts";

export interface Pattern {
  /** A face is tinted in so many courses, of so many units each, by up to the share `mottle`. */
  readonly courses: number;
  readonly units: number;
  readonly mottle: number;
  /** Whether its floors are light and dark by turns, so that steps can be counted. */
  readonly checker: boolean;
  /** Whether it keeps its own hue under a warm lamp. */
  readonly cold: boolean;
  /** Never outlined; outlined where the surface ends; or also where it meets another material. */
  readonly outline: "none" | "solid" | "frame";
  readonly mark: (pen: Pen) => void;
}

const CRACKS = ["-.", "_,", "'-.", "._", ",-"];
const COBBLES = ["o", "o", "()", "(_)", "(__)", "(___)"];

/** The area, in cells, at which a face gains one more row of cobbles. */
const COBBLE_AREAS = [1.5, 7, 30, 90, 200, 400, 800, Infinity];
const BLOOMS = [0xff90b8, 0xffe860, 0xffffff, 0xff7050].map((dye) => ({ ...STROKES.glint, dye }));

function pattern(mark: Pattern["mark"], rest: Partial<Pattern> = {}): Pattern {
  return { courses: 1, units: 1, mottle: 0, checker: false, cold: false, outline: "solid", mark, ...rest };
}

function strewn(glyphs: string, cells: number, stroke: Stroke = STROKES.faint): Pattern["mark"] {
  return (pen) => {
    pen.stroke = stroke;
    pen.scatter(glyphs, cells);
  };
}

export type FacePattern = Exclude<typeof PATTERNS[number], typeof FITTINGS[number]>;

export const PATTERN_BOOK: Readonly<Record<FacePattern, Pattern>> = {
  none: pattern(() => {}),
  rock: pattern(strewn("%:;,.", 8), { courses: 2, units: 2, mottle: 0.15 }),
  bricks: pattern((pen) => masonry(pen, pen.spanU > 7 ? 2 : 1), { courses: 2, units: 2, mottle: 0.26 }),
  blocks: pattern((pen) => masonry(pen, 1), { courses: 2, mottle: 0.24 }),
  ashlar: pattern(ashlar, { mottle: 0.06 }),
  flags: pattern(flags, { checker: true }),
  cobbles: pattern(cobbles, { courses: 2, units: 2, mottle: 0.17 }),
  planks: pattern(planks, { courses: 3, mottle: 0.2 }),
  beams: pattern(beams),
  timber: pattern(staves, { units: 3, mottle: 0.12 }),
  trunk: pattern(strewn("|:|'", 2), { outline: "none" }),
  plaster: pattern(strewn(".'", 26)),
  framed: pattern(framing),
  tiles: pattern(tiles, { courses: 2, units: 2, mottle: 0.13 }),
  grass: pattern(strewn('"\',v"', 5, STROKES.glint), { mottle: 0.12, outline: "none" }),
  flowers: pattern(flowers, { courses: 2, units: 2, mottle: 0.2, outline: "none" }),
  leaves: pattern(strewn("&%&*", 2, STROKES.glint), { courses: 2, units: 2, mottle: 0.3, outline: "none" }),
  water: pattern(strewn("~~-", 3, STROKES.glint), { outline: "frame" }),
  window: pattern(panes, { outline: "frame" }),
  door: pattern(door, { units: 4, mottle: 0.16, outline: "frame" }),
  stairs: pattern(strewn(".", 40)),
  sacks: pattern(sacks, { courses: 2, units: 1, mottle: 0.16 }),
  grain: pattern(strewn(".:':;", 3, STROKES.glint)),
  straw: pattern(strewn("/\\-,'", 4, STROKES.glint), { courses: 2, units: 2, mottle: 0.12 }),
  rotten: pattern(rotten, { courses: 3, units: 2, mottle: 0.4 }),
  ice: pattern(ice, { courses: 2, units: 2, mottle: 0.1, cold: true, outline: "frame" }),
  iron: pattern(rivets, { mottle: 0.1, outline: "frame" }),
  pipe: pattern(pipes, { courses: 4, mottle: 0.3, outline: "frame" }),
  plate: pattern((pen) => plate(pen, "[o]"), { outline: "frame" }),
  pressed_plate: pattern((pen) => plate(pen, "[_]"), { outline: "frame" }),
  gate: pattern(gate, { outline: "frame" }),
  car: pattern(car, { courses: 3, mottle: 0.2, outline: "frame" }),
  glazed: pattern(glaze, { courses: 3, units: 3, mottle: 0.2, cold: true }),
  coils: pattern(coils, { courses: 4, mottle: 0.22, cold: true }),
  chequer: pattern(chequer, { checker: true }),
  bones: pattern(bones, { courses: 2, units: 2, mottle: 0.22 }),
  moss: pattern(strewn("\"',;o", 5, STROKES.glint), { courses: 2, units: 2, mottle: 0.3, cold: true }),
  shelves: pattern(shelves, { courses: 2, units: 4, mottle: 0.45 }),
  strata: pattern(strata, { courses: 3, mottle: 0.4, cold: true }),
  rails: pattern(rails),
  fluted: pattern(flutes, { units: 4, mottle: 0.14, cold: true }),
  hexes: pattern(hexes, { mottle: 0.2 }),
  cogs: pattern(cogs, { outline: "frame" }),
  arcade: pattern(arcade, { mottle: 0.1, cold: true }),
  girders: pattern(girders, { mottle: 0.12, cold: true }),
};

/** Lines of constant v, from 0 up. */
function courses(pen: Pen, count: number): void {
  for (let course = 0; course < count; course++) pen.line(0, course / count, 1, course / count);
}

function masonry(pen: Pen, units: number): void {
  if (pen.face.facet.kind !== Kind.Wall) return flags(pen);
  const count = pen.spanV > 2.2 ? 2 : pen.spanV > 1 ? 1 : 0;
  if (pen.spanV > 5) pen.scatter(".:,'", 18);
  if (count === 0 && pen.spanU > 1.5) pen.word(pen.face.z & 1 ? 0.25 : 0.75, 0.5, "_|");
  courses(pen, count);
  if (pen.spanU < 2.5) return;
  for (let course = 0; course < count; course++) {
    const bond = (count === 1 ? pen.face.z : course) & 1 ? 0.5 : 0.02;
    for (let unit = 0; unit < units; unit++) {
      pen.line((unit + bond) / units, course / count, (unit + bond) / units, (course + 1) / count);
    }
  }
}

function ashlar(pen: Pen): void {
  if (pen.spanV > 2) courses(pen, 1);
  pen.scatter(".:'", 12);
}

function flags(pen: Pen): void {
  pen.scatter(".,.':", 13);
  if (pen.spanV > 3) {
    const hash = pen.hash(-1);
    pen.word(0.2 + (hash & 255) / 420, 0.2 + (hash >> 8 & 255) / 420, CRACKS[(hash >> 16) % CRACKS.length]);
  }
  pen.stroke = STROKES.seam;
  for (let side = 0; side <= 1; side++) {
    if (pen.spanU > 1.5 && pen.spanV > 0.6) pen.line(side, 0, side, 1);
    if (pen.spanV > 1.5 && pen.spanU > 0.6) pen.line(0, side, 1, side);
  }
}

function cobbles(pen: Pen): void {
  const wide = Math.max(pen.spanU, pen.spanV, Math.sqrt(pen.area * 6));
  let count = 0;
  while (pen.area > COBBLE_AREAS[count]) count++;
  const stone = COBBLES[Math.min(wide / count / 1.7 | 0, COBBLES.length - 1)];
  for (let index = 0; index < count * count; index++) {
    const hash = pen.hash(index);
    if (hash % 4 === 0) continue;
    const course = index / count | 0;
    pen.word(
      (index % count + 0.25 + (course & 1) / 2) / count,
      (course + 0.3 + (hash >> 16) / 640) / count,
      stone,
    );
  }
}

function planks(pen: Pen): void {
  if (pen.face.facet.kind !== Kind.Floor) return staves(pen);
  courses(pen, pen.spanV > 4 ? 3 : pen.spanV > 1.2 ? 1 : 0);
  pen.scatter(".-", 30);
}

function rotten(pen: Pen): void {
  planks(pen);
  pen.stroke = STROKES.glint;
  pen.scatter("%x%/", 9);
}

function beams(pen: Pen): void {
  pen.scatter(".", 24);
  if (pen.spanU > 1.5 && pen.spanV > 0.3) pen.line(0, 0, 0, 1);
  if (pen.spanV > 1.5 && pen.spanU > 0.3) pen.line(0, 0, 1, 0);
}

function staves(pen: Pen): void {
  const count = pen.spanU > 9 ? 3 : pen.spanU > 4 ? 2 : 0;
  for (let stave = 1; stave < count; stave++) pen.line(stave / count, 0, stave / count, 1);
}

/** Half-timbering: studs, a rail at each storey, and braces that lean towards each other. */
function framing(pen: Pen): void {
  const { x, y, z, facet } = pen.face;
  if (facet.kind !== Kind.Wall) return;
  pen.stroke = pen.spanU > 4 ? STROKES.post : STROKES.beam;
  if (pen.spanU > 2) pen.line(0.06, 0, 0.06, 1);
  pen.stroke = STROKES.beam;
  if (pen.spanV > 0.8 && z % 2 === 0) courses(pen, 1);
  const lean = x + y & 1;
  if (pen.spanU > 3 && pen.spanV > 1 && z % 4 === 2) pen.line(lean, 0, 1 - lean, 1);
}

function tiles(pen: Pen): void {
  if (pen.face.facet.kind === Kind.Wall) return;
  const rows = Math.min(Math.ceil(pen.spanV), 4), each = Math.min(Math.ceil(pen.spanU / 1.8), 6);
  for (let row = 0; row < rows; row++) {
    for (let tile = 0; tile < each; tile++) {
      pen.word((tile + (row & 1) / 2 + 0.2) / each, (row + 0.5) / rows, "u");
    }
  }
}

function flowers(pen: Pen): void {
  pen.stroke = BLOOMS[pen.hash(-1) % BLOOMS.length];
  pen.scatter("*o*@", 3);
}

function panes(pen: Pen): void {
  pen.stroke = pen.face.shines ? STROKES.beam : STROKES.glint;
  if (pen.spanU > 3) pen.line(0.5, 0, 0.5, 1);
  if (pen.spanV > 1.8) pen.line(0, 0.5, 1, 0.5);
}

function door(pen: Pen): void {
  staves(pen);
  pen.stroke = STROKES.glint;
  // Floors lie at even heights, so this is the lower half of the door.
  if (pen.spanU > 8 && pen.face.z % 2 === 0) pen.word(0.5, 0.9, "(O)");
  const studs = Math.min(pen.spanU | 0, 64);
  for (let stud = 0; stud < studs && pen.spanV > 1.5; stud++) {
    pen.word((stud + 0.5) / studs, 0.5, stud % 4 === 1 ? "o" : "=");
  }
}

function sacks(pen: Pen): void {
  pen.scatter("x.:", 14);
  if (pen.spanV < 1.5) return;
  pen.stroke = STROKES.seam;
  for (let course = 0; course < 2; course++) {
    pen.line(0.1, course / 2, 0.9, course / 2);
    pen.word(0.1, course / 2 + 0.25, "(");
    pen.word(0.9, course / 2 + 0.25, ")");
  }
}
