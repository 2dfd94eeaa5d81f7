import type { Cell, Direction } from "../../core/mod.ts";
import type { Gaze } from "../../render/mod.ts";
import type { Input } from "../input/inputs.ts";
import type { Settings } from "../preferences/settings.ts";

const CAMERAS = ["eyes", "above", "shoulder"] as const;

/** What each key of free look adds to the swing, in compass points, and to the tilt, in pictures. */
const GLANCES: Partial<Record<Input, [swing: number, tilt: number]>> = {
  "look-left": [-1, 0],
  "look-right": [1, 0],
  "look-up": [0, 0.35],
  "look-down": [0, -0.35],
};
const MOST_TILT = 1.05;
/** The same for each column and row that the mouse is dragged. */
const DRAG = { swing: 0.06, tilt: 0.05 };

/** Which camera the player looks through, and how far it is turned from where the delver faces. */
export class Vantage {
  camera: typeof CAMERAS[number] = "eyes";
  #swing = 0;
  #tilt = 0;
  #pose = "";

  get isAbove(): boolean {
    return this.camera === "above";
  }

  /** Returns whether the input was one for the camera. */
  adjust(input: Input): boolean {
    const glance = GLANCES[input];
    if (glance) this.#turn(...glance);
    if (input !== "camera") return glance !== undefined;
    this.camera = CAMERAS[(CAMERAS.indexOf(this.camera) + 1) % CAMERAS.length];
    this.#swing = this.#tilt = 0;
    return true;
  }

  drag(cols: number, rows: number): void {
    this.#turn(cols * DRAG.swing, -rows * DRAG.tilt);
  }

  /** The eyes look ahead again as soon as the delver steps or turns. An orbit stays where it was put. */
  gazeFrom(cell: Cell, facing: Direction, { fov, motion }: Settings): Gaze {
    const pose = `${cell} ${facing}`;
    if (pose !== this.#pose && this.camera === "eyes") this.#swing = this.#tilt = 0;
    this.#pose = pose;
    const isOverShoulder = this.camera === "shoulder";
    return { fieldOfView: fov, isOverShoulder, swing: this.#swing, tilt: this.#tilt, isStill: !motion };
  }

  #turn(swing: number, tilt: number): void {
    this.#swing += swing;
    this.#tilt = Math.max(-MOST_TILT, Math.min(MOST_TILT, this.#tilt + tilt));
  }
}
