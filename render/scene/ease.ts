import { type Actor, METRE } from "../../core/mod.ts";
import { type Vector, vector } from "./vector.ts";

const EASE_MS = 120;
/** An ease begins a frame ago, so that the first frame after a key already shows movement. */
const HEAD_START_MS = 16;
/** Anything that moves farther than this at once, in metres, did not walk there. */
const FAR_JUMP = 5;

/** A number that follows its target by the wall clock, fast at first. */
export class Eased {
  value = 0;
  #from = 0;
  #target = 0;
  #start = -Infinity;

  get isMoving(): boolean {
    return this.value !== this.#target;
  }

  /** Brings `value` up to `now`, in milliseconds. Null puts it at the target at once. */
  follow(target: number, now: number | null): number {
    if (now === null) {
      this.#start = -Infinity;
      return this.value = this.#target = target;
    }
    if (target !== this.#target) {
      this.#from = this.#valueAt(now - HEAD_START_MS);
      this.#target = target;
      this.#start = now - HEAD_START_MS;
    }
    return this.value = this.#valueAt(now);
  }

  #valueAt(time: number): number {
    const left = Math.min(1, 1 - (time - this.#start) / EASE_MS);
    return left > 0 ? this.#target + (this.#from - this.#target) * left * left : this.#target;
  }
}

/** Where an actor is drawn, on its way to where it is. */
export class Glide {
  /** In metres. */
  readonly at: Vector = vector(Infinity, Infinity, Infinity);
  readonly #x = new Eased();
  readonly #y = new Eased();
  readonly #z = new Eased();

  get isMoving(): boolean {
    return this.#x.isMoving || this.#y.isMoving || this.#z.isMoving;
  }

  /** Follows a fixed-point position. The first call, and a far jump, snap to it. */
  follow(target: Actor["at"], now: number | null): void {
    const { at } = this;
    const x = target.x / METRE, y = target.y / METRE, z = target.z / METRE;
    const isNear = Math.max(Math.abs(x - at.x), Math.abs(y - at.y), Math.abs(z - at.z)) <= FAR_JUMP;
    const time = isNear ? now : null;
    at.x = this.#x.follow(x, time);
    at.y = this.#y.follow(y, time);
    at.z = this.#z.follow(z, time);
  }
}
