/** Pass 3: stamps the figures on the canvas, and the lamp in the delver's hand. */
import { type Actor, distance } from "../../core/mod.ts";
import { Role } from "../grid.ts";
import { ALARM } from "./danger.ts";
import { type Figure, isBurning } from "./figures.ts";
import { type Easel, hashOf, shareOf } from "./matter/easel.ts";
import { paintTongue } from "./matter/flames.ts";
import type { Scene } from "./scene.ts";
import { type Drawing, letterDrawing, nearestSize, type Placing, stamp } from "./sprite.ts";

// Metres.
const NEXT_CELL_DEPTH = 2.5;
/** A figure has some bulk, so a surface must be this much nearer than its middle to hide it. */
const BULK = 0.7;

/** A figure of fewer rows than this is only its letter. */
const LETTER_ROWS = 0.55;
/** Scenery is left out where even its smallest drawing would be this many times too tall. */
const OVERSIZE = 2.2;
/** The lamp in hand: its height, and the place of its middle, as shares of the picture. */
const HELD = { height: 0.24, across: 0.9 } as const;

const WIND_UP_CAPTION = "!!!";
const MOOD_CAPTIONS: Readonly<Record<string, string>> = { asleep: "z Z", eating: "nom" };
/** The conditions that leave a creature open to a blow, or hold it. */
const CONDITION_CAPTIONS: Readonly<Record<string, string>> = {
  staggered: "* @ *",
  shocked: "zZzZ",
  choking: "koff",
  blinded: "? ?",
  stuck: "stuck",
};

/** Draws figures that are sorted farthest first. Returns whether any of them, or the delver, is on fire. */
export function drawFigures(easel: Easel, figures: readonly Figure[]): boolean {
  const { scene } = easel;
  const { canvas: { cols, rows }, view: { delver } } = scene;
  for (const figure of figures) if (figure.foot.z > NEXT_CELL_DEPTH) drawFigure(easel, figure);
  // The lamp is nearer than anything, but it must not hide what is in the next cell.
  drawHeldLamp(scene);
  for (const figure of figures) if (figure.foot.z <= NEXT_CELL_DEPTH) drawFigure(easel, figure);
  if (isBurning(delver)) setAlight(easel, { left: 0, top: rows, depth: 0 }, cols, rows / 4);
  return isBurning(delver) || figures.some(({ burns }) => burns);
}

/** A row of flames that stands on a stretch of one row. */
function setAlight(
  easel: Easel,
  { left, top, depth }: Pick<Placing, "left" | "top" | "depth">,
  cols: number,
  rows: number,
): void {
  const count = Math.ceil(cols / (2 * rows + 1));
  for (let index = 0; index < count; index++) {
    const seed = hashOf(index, 3);
    easel.brush.at.x = left + (index + 0.5) * cols / count;
    easel.brush.at.y = top;
    easel.brush.at.z = depth;
    paintTongue(
      easel,
      Math.min(1.6 * rows, cols / count),
      rows * (0.6 + 0.6 * shareOf(hashOf(seed, easel.beat), 0)),
      seed,
    );
  }
}

function captionOf({ windUp, conditions, stance, mind }: Readonly<Actor>): string | undefined {
  if (windUp) return WIND_UP_CAPTION;
  const condition = conditions.find(({ id }) => id in CONDITION_CAPTIONS);
  return condition
    ? CONDITION_CAPTIONS[condition.id]
    : stance === "prone"
    ? "down"
    : MOOD_CAPTIONS[mind.mood];
}

/** A creature that scenery hides is labelled only when it is this near. */
const LABEL_METRES = 12;

function drawFigure(easel: Easel, figure: Figure): void {
  const { scene } = easel;
  const { canvas, camera } = scene;
  const { art, letter, foot, creature } = figure;
  const rows = art.height * camera.focalRows / foot.z;
  const drawing = letter && rows < LETTER_ROWS
    ? letterDrawing(art, letter)
    : nearestSize(figure.drawings, rows);
  if (!letter && drawing.length > rows * OVERSIZE) return;
  const placing = placingOf(scene, figure, drawing);
  if (figure.burns) {
    // Behind the figure, which must stay legible.
    const top = placing.top + (drawing.length >> 1);
    setAlight(easel, { ...placing, top }, drawing[0].length, drawing.length + 2);
  }
  const shows = stamp(canvas, art, drawing, placing);
  if (!creature || !letter) return;

  const { ink, backing } = placing.paint ?? art;
  const style = { ink, ground: backing, role: Role.Sprite };
  const middle = placing.left + (drawing[0].length >> 1);
  const caption = captionOf(creature);
  // The rules say that it is perceived, so where scenery hides all of it, a label says where it is.
  if (!shows) {
    if (foot.z <= LABEL_METRES) {
      canvas.text(middle - 1, placing.top + drawing.length - 1, `(${letter})`, style);
    }
  } else if (caption) canvas.text(middle - (caption.length >> 1), placing.top - 1, caption, style);
}

function placingOf({ canvas, view, gaze }: Scene, figure: Figure, drawing: Drawing): Placing {
  const { art, cell, foot, light, flicker, creature, contents } = figure;
  const col = foot.x / foot.z;
  const footRow = Math.round(foot.y / foot.z) | 0;
  // What can be touched is never lost behind a corner or below the edge of the picture.
  const isAtHand = gaze.tilt === 0 && !art.hangs && distance(cell, view.delver.cell) <= 1 && col >= 0 &&
    col <= canvas.cols;
  return {
    left: Math.round(col - drawing[0].length / 2) | 0,
    top: (isAtHand ? Math.min(Math.max(footRow, drawing.length), canvas.rows) : footRow) - drawing.length,
    depth: isAtHand ? 0 : foot.z - BULK,
    light,
    flicker,
    contents,
    paint: creature?.windUp ? ALARM : null,
  };
}

function drawHeldLamp({ view, canvas, gaze, beat }: Scene): void {
  const lamp = view.pack.find((item) => item.lit);
  if (!lamp || gaze.isOverShoulder) return;
  const art = view.content.art[view.content.item[lamp.kind].art];
  const drawing = nearestSize(art.held ?? art.sizes, canvas.rows * HELD.height);
  const left = Math.round(canvas.cols * HELD.across - drawing[0].length / 2);
  const top = canvas.rows - drawing.length;
  stamp(canvas, art, drawing, { left, top, depth: 0, light: 1, flicker: beat, paint: null });
}
