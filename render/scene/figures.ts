/** Decides which creatures and things are in the picture, where they stand and in what pose. */
import {
  type Actor,
  type Cell,
  distance,
  DX,
  DY,
  FULL,
  has,
  LAYER,
  materialAt,
  OPAQUE,
  type Sighting,
  STRIDE,
  xOf,
  yOf,
  zOf,
} from "../../core/mod.ts";
import { artOf } from "../dress.ts";
import { contentsOf } from "../guise.ts";
import { lightMeter } from "../meter.ts";
import { Glide } from "./ease.ts";
import type { Scene } from "./scene.ts";
import { AXES } from "./shapes.ts";
import { type Art, type Drawing, overturned, type Placing } from "./sprite.ts";
import { type Vector, vector } from "./vector.ts";

/** Something to draw. */
export interface Figure {
  readonly art: Art;
  /** The sizes of its present pose. */
  readonly drawings: readonly Drawing[];
  /** Its smallest size; null for scenery, which is left out when it is that far off. */
  readonly letter: string | null;
  readonly cell: Cell;
  /** As `Camera.project` gives it. */
  readonly foot: Vector;
  /** See `Placing`. */
  readonly light: number;
  readonly flicker: number | null;
  readonly creature: Readonly<Actor> | null;
  readonly contents?: Placing["contents"];
  readonly burns: boolean;
}

// Metres.
const TOO_NEAR = 0.55;
/** Where a wall has pushed the camera nearer than this, the delver would fill the picture. */
const OWN_BACK = 1.2;
const WALL_OFFSET = 0.36;
/** What lies underfoot is drawn at the foot of the picture, as big as it would be at this depth. */
const UNDERFOOT_DEPTH = 2;
/** Things underfoot are set side by side, this share of the picture's width apart. */
const UNDERFOOT_GAP = 0.07;
/** What is at hand can be made out in the dark, as if by this much light. */
const BY_TOUCH = 0.4;

/** Follows the creatures from frame to frame. */
export class Figures {
  readonly #scene: Scene;
  #glides = new Map<number, Glide>();

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  /** Whether any creature was still on its way at the last `gather`. */
  get isMoving(): boolean {
    return this.#glides.values().some((glide) => glide.isMoving);
  }

  /** All that is before the camera at the time `now`, farthest first. */
  gather(now: number | null): Figure[] {
    const { view, fittings, bounds, gaze } = this.#scene;
    const { burningCells } = view;
    const creatures = gaze.isOverShoulder ? [view.delver, ...view.creatures] : view.creatures;
    const meter = lightMeter(view);
    const lightOn = (cell: Cell): number =>
      Math.max(meter(cell), distance(cell, view.delver.cell) <= 1 ? BY_TOUCH : 0);
    this.#glides = new Map(creatures.map(({ id }) => [id, this.#glides.get(id) ?? new Glide()]));
    // The sort is stable, so a creature stands in front of what lies in its cell.
    return [
      ...[...fittings].flatMap((cell) => this.#fitting(cell, lightOn) ?? []),
      ...view.things.filter(({ cell }) => bounds.holds(cell)).map((thing) =>
        this.#thing(thing, lightOn, burningCells.includes(thing.cell))
      ),
      ...creatures.map((creature) => this.#creature(creature, now)),
    ].filter(({ foot, creature }) => foot.z > (creature === view.delver ? OWN_BACK : TOO_NEAR)).sort((a, b) =>
      b.foot.z - a.foot.z
    );
  }

  /** A fitting is a figure if there is art by the name of its pattern. */
  #fitting(cell: Cell, lightOn: (cell: Cell) => number): Figure | null {
    const { content, terrain } = this.#scene.view;
    const art = content.art[materialAt(terrain, cell)!.pattern];
    if (!art) return null;
    const light = lightOn(cell);
    const foot = this.#footOf(art, cell);
    return {
      art,
      drawings: art.sizes,
      letter: null,
      cell,
      foot,
      light,
      flicker: null,
      creature: null,
      burns: false,
    };
  }

  #thing(
    { id, kind, cell, lit }: Readonly<Sighting>,
    lightOn: (cell: Cell) => number,
    burns: boolean,
  ): Figure {
    const { content, delver } = this.#scene.view;
    const item = content.item[kind];
    const art = content.art[item.art];
    return {
      art,
      drawings: art.sizes,
      letter: item.fixed && !lit ? null : item.letter,
      cell,
      foot: cell === delver.cell && !item.fixed && !this.#scene.gaze.isOverShoulder
        ? this.#underfoot(id)
        : this.#footOf(art, cell),
      light: lit ? 1 : lightOn(cell),
      flicker: lit ? this.#scene.beat + id : null,
      creature: null,
      contents: contentsOf(content, item),
      burns,
    };
  }

  #creature(creature: Readonly<Actor>, now: number | null): Figure {
    const { bodies, matter } = this.#scene.view;
    const body = bodies[creature.kind];
    const art = artOf(this.#scene.view, creature);
    const glide = this.#glides.get(creature.id)!;
    glide.follow(creature.at, now);
    // A small swimmer rides at the surface.
    const afloat = creature.stance === "swim"
      ? Math.max(0, matter.depth[creature.cell] / FULL - art.height / 2)
      : 0;
    return {
      art,
      drawings: poseOf(art, creature) ?? art.sizes,
      letter: body.letter,
      cell: creature.cell,
      foot: this.#project(glide.at.x, glide.at.y, glide.at.z + art.lift + afloat),
      light: 1,
      flicker: null,
      creature,
      burns: isBurning(creature),
    };
  }

  #footOf({ hangs, lift }: Art, cell: Cell): Vector {
    const { terrain } = this.#scene.view;
    const wall = hangs ? AXES.find((side) => has(terrain, cell + STRIDE[side] + LAYER, OPAQUE)) : undefined;
    const east = wall === undefined ? 0 : DX[wall] * WALL_OFFSET;
    const south = wall === undefined ? 0 : DY[wall] * WALL_OFFSET;
    return this.#project(xOf(cell) + 0.5 + east, yOf(cell) + 0.5 + south, zOf(cell) + lift);
  }

  #underfoot(id: number): Vector {
    const { cols, rows } = this.#scene.canvas;
    const col = cols * (0.5 + (id % 3 - 1) * UNDERFOOT_GAP);
    return vector(col * UNDERFOOT_DEPTH, rows * UNDERFOOT_DEPTH, UNDERFOOT_DEPTH);
  }

  #project(x: number, y: number, z: number): Vector {
    const { camera } = this.#scene;
    return camera.project(vector(x - camera.eye.x, y - camera.eye.y, z - camera.eye.z));
  }
}

export const isBurning = ({ conditions }: Readonly<Actor>): boolean =>
  conditions.some(({ id }) => id === "burning");

function poseOf(
  art: Art,
  { windUp, stance, mind: { mood } }: Readonly<Actor>,
): readonly Drawing[] | undefined {
  if (windUp) return art.wind_up;
  if (stance === "prone") return art.sizes.map(overturned);
  return mood === "asleep" || mood === "eating" ? art[mood] : undefined;
}
