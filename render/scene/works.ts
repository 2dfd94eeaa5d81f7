/** The marks on the faces of the Hexwork's machinery, and on ice. */
import { type Pen, STROKES } from "./pen.ts";
import { Kind } from "./shapes.ts";

const INSET = 0.18;

export function ice(pen: Pen): void {
  pen.stroke = STROKES.glint;
  pen.scatter("*+'", 16);
  if (pen.area < 4) return pen.word(0.5, 0.5, "//");
  for (let streak = 1; streak <= 3; streak++) {
    const hash = pen.hash(-streak);
    pen.word(0.15 + (hash & 255) / 365, 0.15 + (hash >> 8 & 255) / 365, streak === 1 ? "///" : "//");
  }
}

export function rivets(pen: Pen): void {
  pen.stroke = STROKES.seam;
  if (pen.area < 10) return pen.word(0.5, 0.5, "o");
  pen.line(0, 0, 1, 0);
  pen.line(0, 0, 0, 1);
  for (let corner = 0; corner < 4; corner++) {
    pen.word(corner & 1 ? 1 - INSET : INSET, corner & 2 ? 1 - INSET : INSET, "o");
  }
}

/** Two pipes side by side, each with a flange. */
export function pipes(pen: Pen): void {
  pen.stroke = STROKES.seam;
  if (pen.spanV < 3) return pen.word(0.5, 0.5, pen.spanU > 4 ? "=[]=" : "=");
  for (const v of [0.05, 0.55]) {
    pen.line(0, v, 1, v);
    pen.line(0, v + 0.35, 1, v + 0.35);
    pen.word(0.5, v + 0.17, pen.spanU > 8 ? "==[[]]==" : "=[]=");
  }
}

export function plate(pen: Pen, boss: string): void {
  pen.stroke = STROKES.edge;
  if (pen.spanV > 2.5) frame(pen);
  pen.stroke = STROKES.rim;
  pen.word(0.5, 0.5, boss);
}

export function gate(pen: Pen): void {
  rivets(pen);
  if (pen.face.facet.kind !== Kind.Wall) return;
  pen.stroke = STROKES.crease;
  pen.line(0, 0, 1, 1);
  pen.line(0, 1, 1, 0);
}

/** A braced crate, with a ring on its deck for the rope. */
export function car(pen: Pen): void {
  pen.stroke = STROKES.seam;
  if (pen.spanV > 2.5) frame(pen);
  if (pen.face.facet.kind === Kind.Wall) pen.line(INSET, INSET, 1 - INSET, 1 - INSET);
  pen.stroke = STROKES.edge;
  pen.word(0.5, 0.5, pen.spanU > 6 ? "=(O)=" : "O");
}

function frame(pen: Pen): void {
  for (const side of [INSET, 1 - INSET]) {
    pen.line(side, INSET, side, 1 - INSET);
    pen.line(INSET, side, 1 - INSET, side);
  }
}
