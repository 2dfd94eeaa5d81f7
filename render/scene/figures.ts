/** Pass 3: creatures and things, farthest first, and the lamp in the delver's hand. */
import {
  type Actor,
  type Cell,
  daylightAt,
  distance,
  DX,
  DY,
  falloff,
  has,
  LAYER,
  OPAQUE,
  type Sighting,
  squaredDistance,
  STRIDE,
  type View,
  xOf,
  yOf,
  zOf,
} from "../../core/mod.ts";
import { Role } from "../grid.ts";
import { ALARM } from "./danger.ts";
import { Glide } from "./ease.ts";
import type { Scene } from "./scene.ts";
import { AXES } from "./shapes.ts";
import { type Art, type Drawing, nearestSize, type Placing, stamp } from "./sprite.ts";
import { clamp, type Vector, vector } from "./vector.ts";

/** Something to draw, with its foot as `Camera.project` gives it. */
interface Figure {
  readonly art: Art;
  readonly drawings: readonly Drawing[];
  readonly letter: string;
  readonly cell: Cell;
  readonly foot: Vector;
  readonly light: number;
  readonly flicker: number | null;
  readonly creature?: Readonly<Actor>;
}

// Metres.
const TOO_NEAR = 0.55;
/** A figure has some bulk, so a surface must be this much nearer than its middle to hide it. */
const BULK = 0.7;
const WALL_OFFSET = 0.36;
/** What lies underfoot is drawn at the foot of the picture, as big as it would be at this depth. */
const UNDERFOOT_DEPTH = 2;

/** A figure of fewer rows than this is only its letter. */
const LETTER_ROWS = 0.55;
/** Scenery is left out where even its smallest drawing would be this many times too tall. */
const OVERSIZE = 2.2;
/** At this level of light a thing shows in its full colours. */
const WELL_LIT = 40;
const TICKS_PER_FLICKER = 3;
/** The lamp in hand: its height, and the place of its middle, as shares of the picture. */
const HELD = { height: 0.24, across: 0.86 } as const;

const CAPTIONS: Readonly<Record<string, string>> = { asleep: "z Z", eating: "nom" };

export class Figures {
  readonly #scene: Scene;
  #glides = new Map<number, Glide>();

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  /** Draws them all, and returns whether any creature is still on its way. */
  draw(now: number | null): boolean {
    const { view } = this.#scene;
    const { creatures } = view;
    const radius = view.carriedLight?.radius ?? 0;
    this.#glides = new Map(creatures.map(({ id }) => [id, this.#glides.get(id) ?? new Glide()]));
    const figures = [
      ...view.things.flatMap((thing) => this.#thing(thing, radius) ?? []),
      ...creatures.map((creature) => this.#creature(creature, now)),
    ];
    // The sort is stable, so a creature stands in front of what lies in its cell.
    figures.sort((a, b) => b.foot.z - a.foot.z);
    for (const figure of figures) if (figure.foot.z > TOO_NEAR) this.#drawFigure(figure);
    this.#drawHeldLamp();
    return this.#glides.values().some((glide) => glide.isMoving);
  }

  #thing({ id, kind, cell, lit }: Readonly<Sighting>, radius: number): Figure | null {
    const { view, camera } = this.#scene;
    const { art: artId, letter, fixed } = view.content.item[kind];
    const art = view.content.art[artId];
    const wall = art.hangs
      ? AXES.find((side) => has(view.terrain, cell + STRIDE[side] + LAYER, OPAQUE))
      : undefined;
    const x = xOf(cell) + 0.5 + (wall === undefined ? 0 : DX[wall] * WALL_OFFSET);
    const y = yOf(cell) + 0.5 + (wall === undefined ? 0 : DY[wall] * WALL_OFFSET);
    const foot = cell === view.delver.cell && !fixed
      ? vector(
        (camera.cols / 2 + (id % 3 - 1) * 6) * UNDERFOOT_DEPTH,
        camera.rows * UNDERFOOT_DEPTH,
        UNDERFOOT_DEPTH,
      )
      : this.#project(x, y, zOf(cell) + art.lift);
    if (foot.z <= TOO_NEAR) return null;
    const flicker = lit ? beatOf(view) + id : null;
    const light = lit ? 1 : lightOn(view, cell, radius);
    return { art, drawings: art.sizes, letter: fixed && !lit ? "" : letter, cell, foot, light, flicker };
  }

  #creature(creature: Readonly<Actor>, now: number | null): Figure {
    const { view } = this.#scene;
    const { art: artId, letter } = view.bodies[creature.kind];
    const art = view.content.art[artId];
    const glide = this.#glides.get(creature.id)!;
    glide.follow(creature.at, now);
    const { mood } = creature.mind;
    const pose = creature.windUp
      ? art.wind_up
      : mood === "asleep" || mood === "eating"
      ? art[mood]
      : undefined;
    const foot = this.#project(glide.at.x, glide.at.y, glide.at.z + art.lift);
    return {
      art,
      drawings: pose ?? art.sizes,
      letter,
      cell: creature.cell,
      foot,
      light: 1,
      flicker: null,
      creature,
    };
  }

  #project(x: number, y: number, z: number): Vector {
    const { camera } = this.#scene;
    return camera.project(vector(x - camera.eye.x, y - camera.eye.y, z - camera.eye.z));
  }

  #drawFigure(figure: Figure): void {
    const { canvas, camera } = this.#scene;
    const { art, letter, foot, creature } = figure;
    const rows = art.height * camera.focalRows / foot.z;
    const drawing = letter && rows < LETTER_ROWS
      ? letterDrawing(art, letter)
      : nearestSize(figure.drawings, rows);
    if (!letter && drawing.length > rows * OVERSIZE) return;
    const placing = this.#place(figure, drawing);
    const shows = stamp(canvas, art, drawing, placing);
    if (!creature) return;
    // The rules say that it is perceived, so where scenery hides all of it, its letter shows through.
    const middle = placing.left + (drawing[0].length >> 1);
    const style = { ink: art.ink, ground: art.backing, role: Role.Sprite };
    if (!shows) return void canvas.text(middle, placing.top + drawing.length - 1, letter, style);
    const caption = creature.windUp ? "!!!" : CAPTIONS[creature.mind.mood];
    const captionStyle = creature.windUp ? { ...style, ink: ALARM.ink, ground: ALARM.backing } : style;
    if (caption) canvas.text(middle - 1, placing.top - 1, caption, captionStyle);
  }

  #place({ art, cell, foot, light, flicker, creature }: Figure, drawing: Drawing): Placing {
    const { canvas, view } = this.#scene;
    const col = foot.x / foot.z;
    const left = Math.round(col - drawing[0].length / 2) | 0;
    const top = (Math.round(foot.y / foot.z) | 0) - drawing.length;
    const paint = creature?.windUp ? ALARM : undefined;
    const isAtHand = distance(cell, view.delver.cell) <= 1 && col >= 0 && col <= canvas.cols && !art.hangs;
    if (!isAtHand) return { left, top, depth: foot.z - BULK, light, flicker, paint };
    // What can be touched is never lost behind a corner or below the edge of the picture.
    return {
      left,
      top: clamp(top, 1 - drawing.length, canvas.rows - drawing.length),
      depth: 0,
      light,
      flicker,
      paint,
    };
  }

  #drawHeldLamp(): void {
    const { view, canvas } = this.#scene;
    const lamp = view.pack.find((item) => item.lit);
    if (!lamp) return;
    const art = view.content.art[view.content.item[lamp.kind].art];
    const drawing = nearestSize(art.held ?? art.sizes, canvas.rows * HELD.height);
    const left = Math.round(canvas.cols * HELD.across - drawing[0].length / 2);
    const top = canvas.rows - drawing.length;
    stamp(canvas, art, drawing, { left, top, depth: 0, light: 1, flicker: beatOf(view), paint: undefined });
  }
}

const letters = new WeakMap<Art, Map<string, Drawing>>();

/** The same array each time, so that it is made ready only once. */
function letterDrawing(art: Art, letter: string): Drawing {
  const known = letters.get(art) ?? letters.set(art, new Map()).get(art)!;
  return known.get(letter) ?? known.set(letter, [letter]).get(letter)!;
}

function beatOf(view: View): number {
  return Math.floor(view.tick / TICKS_PER_FLICKER);
}

/** From 0 to 1. What is at hand can be made out in the dark. */
function lightOn({ glow, tick, delver }: View, cell: Cell, carriedRadius: number): number {
  const level = Math.max(glow[3 * cell], glow[3 * cell + 1], glow[3 * cell + 2]) +
    daylightAt(tick, zOf(cell)) / 3 +
    falloff(carriedRadius, squaredDistance(cell, delver.cell));
  return clamp(Math.sqrt(level / WELL_LIT), distance(cell, delver.cell) <= 1 ? 0.4 : 0, 1);
}
