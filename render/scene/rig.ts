/** Where the camera goes: behind the delver, clear of walls, and looking along the lie of the ground. */
import {
  BLOCKS,
  type Cell,
  cellAt,
  COMPASS,
  type Direction,
  has,
  landingOf,
  LAYER,
  materialAt,
  NOWHERE,
  stepTo,
  type Terrain,
  type View,
  zOf,
} from "../../core/mod.ts";
import type { Gaze } from "../gaze.ts";
import { type Camera, FOCAL_SHARE } from "./camera.ts";
import { Eased, Glide } from "./ease.ts";
import type { Vector } from "./vector.ts";

// Metres.
const BOOM_NOTCH = 0.05;
const WALL_CLEARANCE = 0.1;
/** The eye rises at the head of a stair, or it would only graze the treads. */
const STAIR_LIFT = 0.65;

/** The horizon on level ground, as a share of the rows from the top. */
const HORIZON = { indoors: 0.34, outdoors: 0.54 } as const;
/** The view follows only this share of a slope, or a stair down would look like a level passage. */
const TILT = 0.72;
const STEPS_AHEAD = 4;
/** A sheer drop tips the view as much as this many steps down. */
const DROP_IN_STEPS = 0.6;

/** For each stance that the delver can have: the eye's height and its distance behind the delver, and how far the horizon comes down. */
const STANCES: Readonly<Record<string, { eye: number; boom: number; horizon: number }>> = {
  stand: { eye: 1.3, boom: 0.9, horizon: 0 },
  crouch: { eye: 0.8, boom: 0.7, horizon: 0.1 },
  prone: { eye: 0.35, boom: 0.5, horizon: 0.28 },
  swim: { eye: 1.3, boom: 0.5, horizon: 0.14 },
  climb: { eye: 1.45, boom: 0.35, horizon: 0.1 },
  rope: { eye: 1.45, boom: 0.35, horizon: 0 },
};

/** Over the shoulder: how much higher and farther back the eye is, how far to the right, and the horizon's rise. */
const SHOULDER = { eye: 0.55, boom: 1.7, aside: 0.38, horizon: 0.04 };

const RADIANS_PER_POINT = 2 * Math.PI / COMPASS.length;

/** Carries the camera after the delver. */
export class Rig {
  readonly #feet = new Glide();
  /** In compass points, not wrapped, so that a turn goes the short way round. */
  readonly #yaw = new Eased();
  readonly #horizon = new Eased();
  readonly #height = new Eased();
  readonly #boom = new Eased();
  readonly #shoulder = new Eased();
  #heading = 0;

  get isTurning(): boolean {
    return this.#yaw.isMoving;
  }

  get isMoving(): boolean {
    return this.isTurning || this.#feet.isMoving || this.#horizon.isMoving || this.#height.isMoving ||
      this.#boom.isMoving || this.#shoulder.isMoving;
  }

  /** Places and aims the camera for the time `now`, or at rest if that is null. */
  carry(
    camera: Camera,
    view: View,
    facing: Direction,
    gaze: Gaze,
    isOutdoors: boolean,
    now: number | null,
  ): void {
    const { terrain, delver } = view;
    const grade = delver.stance === "swim" ? 0 : gradeAhead(view, facing);
    const stance = STANCES[delver.stance];
    const level = isOutdoors ? HORIZON.outdoors : HORIZON.indoors + stance.horizon;
    this.#heading += (facing - this.#heading + 4 & 7) - 4;
    const shoulder = this.#shoulder.follow(Number(gaze.isOverShoulder), now);
    camera.aim(
      this.#yaw.follow(this.#heading + gaze.swing, now) * RADIANS_PER_POINT,
      this.#horizon.follow(level + grade * FOCAL_SHARE * TILT + gaze.tilt, now) - shoulder * SHOULDER.horizon,
    );

    const height = this.#height.follow(
      stance.eye + (delver.stance === "stand" ? Math.max(0, -grade) * STAIR_LIFT : 0),
      now,
    );
    this.#feet.follow(delver.at, now);
    const { at } = this.#feet;
    // An ease that lags round a corner would cut through the wall.
    if (isInWall(terrain, at.x, at.y, at.z + height)) this.#feet.follow(delver.at, null);
    camera.feet.copy(at);
    const { eye, forward } = camera;
    eye.copy(at);
    eye.z += height;
    slide(terrain, eye, 0, 0, 1, shoulder * SHOULDER.eye);
    slide(terrain, eye, -forward.y, forward.x, 0, shoulder * SHOULDER.aside);
    slide(
      terrain,
      eye,
      -forward.x,
      -forward.y,
      0,
      this.#boom.follow(stance.boom, now) + shoulder * SHOULDER.boom,
    );
  }
}

function isInWall(terrain: Terrain, x: number, y: number, z: number): boolean {
  return has(terrain, cellAt(Math.floor(x), Math.floor(y), Math.floor(z)), BLOCKS);
}

/** Moves the eye along a direction, by `most` metres or as far as it stays clear of walls. */
function slide(terrain: Terrain, eye: Vector, east: number, south: number, up: number, most: number): void {
  let length = 0;
  for (; length < most; length += BOOM_NOTCH) {
    const reach = length + BOOM_NOTCH + WALL_CLEARANCE;
    if (isInWall(terrain, eye.x + east * reach, eye.y + south * reach, eye.z + up * reach)) break;
  }
  length = Math.min(length, most);
  eye.x += east * length;
  eye.y += south * length;
  eye.z += up * length;
}

/** How the way ahead rises: 1 up a long stair, -1 down one. A stack of sacks is not a way. */
function gradeAhead({ terrain, delver, body }: View, facing: Direction): number {
  const isOnStair = (cell: Cell): boolean => materialAt(terrain, cell - LAYER)?.pattern === "stairs";
  let steps = 0;
  for (let from = delver.cell, taken = 0; taken < STEPS_AHEAD; taken++) {
    const to = stepTo(terrain, from, facing, body.height);
    if (to === NOWHERE) break;
    if (landingOf(terrain, to) !== to) {
      if (taken === 0) steps -= DROP_IN_STEPS;
      break;
    }
    if (isOnStair(from) || isOnStair(to)) steps += zOf(to) - zOf(from);
    from = to;
  }
  return steps / STEPS_AHEAD;
}
