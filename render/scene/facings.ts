/** The marks on the walls and ground by which the deeper floors are told apart. */
import { type Pen, STROKES } from "./pen.ts";
import { Kind } from "./shapes.ts";

const isWall = (pen: Pen): boolean => pen.face.facet.kind === Kind.Wall;

/** Writes words in so many rows across a face, as many to a row as fit. `wordAt` may leave a gap with "". */
function inRows(pen: Pen, rows: number, cols: number, wordAt: (index: number, row: number) => string): void {
  const each = Math.max(1, Math.min(pen.spanU / cols | 0, 12));
  for (let row = 0; row < rows; row++) {
    for (let index = 0; index < each; index++) {
      pen.word((index + 0.5) / each, (row + 0.5) / rows, wordAt(index + 16 * row, row));
    }
  }
}

export function glaze(pen: Pen): void {
  const count = pen.spanV > 6 ? 3 : pen.spanV > 1.5 ? 1 : 0;
  if (count === 0) return pen.scatter("+", 3);
  for (let joint = 0; joint < count; joint++) {
    pen.line(0, joint / count, 1, joint / count);
    pen.line(joint / count, 0, joint / count, 1);
  }
  pen.stroke = STROKES.glint;
  pen.scatter("'", 30);
}

export function coils(pen: Pen): void {
  if (!isWall(pen)) return pen.scatter("-.", 12);
  pen.stroke = STROKES.glint;
  inRows(pen, Math.max(1, Math.min(pen.spanV / 2 | 0, 4)), 3, () => pen.spanU > 3 ? ")))" : ")");
}

export function chequer(pen: Pen): void {
  if ((pen.face.x + pen.face.y & 1) === 0) return;
  pen.stroke = STROKES.seam;
  pen.scatter("#", 2);
}

export function bones(pen: Pen): void {
  if (pen.spanU < 3) return pen.scatter("o=8", 3);
  pen.stroke = STROKES.seam;
  inRows(pen, pen.spanV > 2.5 ? 2 : 1, 6, (index, row) => (pen.hash(index) + row) % 3 ? ">=<" : "(oo)");
}

export function shelves(pen: Pen): void {
  if (!isWall(pen)) return pen.scatter("-", 10);
  const count = pen.spanV > 3 ? 2 : 1;
  pen.stroke = STROKES.glint;
  inRows(pen, count, 2, (index) => ["||", "[]", "|/", "!|", "|"][pen.hash(index) % 5]);
  pen.stroke = STROKES.seam;
  for (let shelf = 0; shelf < count && pen.spanV > 1.2; shelf++) pen.line(0, shelf / count, 1, shelf / count);
}

export function strata(pen: Pen): void {
  pen.scatter("~.:", 9);
  pen.stroke = STROKES.edge;
  if (isWall(pen) && pen.spanV > 1.5) {
    // A seam rises across one face and falls across the next, and so runs unbroken along a wall.
    const [from, to] = pen.face.x + pen.face.y & 1 ? [0.3, 0.55] : [0.55, 0.3];
    pen.line(0, from, 1, to);
  }
  pen.stroke = STROKES.rim;
  pen.scatter("*+", 45);
}

export function rails(pen: Pen): void {
  pen.stroke = STROKES.seam;
  if (pen.face.facet.kind !== Kind.Floor || pen.area < 3) return pen.word(0.5, 0.5, "#");
  pen.line(0.5, 0, 0.5, 1);
  pen.line(0, 0.5, 1, 0.5);
}

export function flutes(pen: Pen): void {
  if (!isWall(pen)) return pen.word(0.5, 0.5, "+");
  const count = Math.min(pen.spanU / 2.5 | 0, 5);
  for (let flute = 1; flute < count; flute++) pen.line(flute / count, 0, flute / count, 1);
}

/** One side of a pointed arch, from its springing to its apex. */
const LANCET = [[0.12, 0], [0.16, 0.3], [0.3, 0.62], [0.5, 0.85]];

/** Blind arches, each two metres tall. Floors lie at even heights, so the shafts are on the even courses. */
export function arcade(pen: Pen): void {
  if (!isWall(pen)) return pen.word(0.5, 0.5, "+");
  const isHead = (pen.face.z & 1) === 1;
  pen.stroke = STROKES.edge;
  if (pen.spanU < 4 || pen.spanV < 2) return pen.word(0.5, 0.5, isHead ? "/\\" : "||");
  const side = isHead ? LANCET : [LANCET[0], [LANCET[0][0], 1]];
  for (let at = 1; at < side.length; at++) {
    const from = side[at - 1], to = side[at];
    pen.line(from[0], from[1], to[0], to[1]);
    pen.line(1 - from[0], from[1], 1 - to[0], to[1]);
  }
  if (isHead) pen.word(0.5, 0.3, pen.spanU > 12 ? "(+)" : "+");
}

/** The corners of a hexagon that fills a face. */
const HEXAGON = [[0, 0.5], [0.25, 0.04], [0.75, 0.04], [1, 0.5], [0.75, 0.96], [0.25, 0.96]];

export function hexes(pen: Pen): void {
  pen.stroke = STROKES.seam;
  if (pen.spanV < 2.2) return pen.word(0.5, 0.5, pen.spanU > 4 ? "<_>" : "<>");
  HEXAGON.forEach(([u, v], corner) =>
    pen.line(u, v, HEXAGON[(corner + 1) % 6][0], HEXAGON[(corner + 1) % 6][1])
  );
}

export function cogs(pen: Pen): void {
  pen.stroke = STROKES.edge;
  pen.word(0.5, 0.5, pen.spanU > 6 ? "-{(*)}-" : "{*}");
  for (let corner = 0; corner < 6 && pen.spanV > 3; corner++) {
    pen.word(0.15 + 0.7 * HEXAGON[corner][0], 0.15 + 0.7 * HEXAGON[corner][1], "#");
  }
}

export function girders(pen: Pen): void {
  if (pen.spanV < 1.5) return pen.word(0.5, 0.5, "X");
  const lean = pen.face.x + pen.face.y + pen.face.z & 1;
  pen.stroke = STROKES.seam;
  pen.line(lean, 0, 1 - lean, 1);
  pen.line(0, 0, 1, 0);
}
