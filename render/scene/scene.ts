import type { Cell, View } from "../../core/mod.ts";
import type { Gaze } from "../gaze.ts";
import { Bounds } from "./bounds.ts";
import { Camera } from "./camera.ts";
import { Canvas } from "./canvas.ts";
import { Faces } from "./faces.ts";
import { Hour } from "./hour.ts";
import { Skyline } from "./skyline.ts";
import { beatAt } from "./sprite.ts";
import { Voxels } from "./voxels.ts";

/** What the passes share, for one run at one size. */
export class Scene {
  readonly camera: Camera;
  readonly canvas: Canvas;
  readonly faces: Faces;
  readonly voxels: Voxels;
  readonly skyline = new Skyline();
  readonly hour = new Hour();
  readonly bounds = new Bounds();
  /** The fittings that the rays of the frame have passed through. */
  readonly fittings = new Set<Cell>();
  #surveyed: number;

  constructor(readonly view: View, cols: number, rows: number, public gaze: Gaze) {
    this.camera = new Camera(cols, rows, gaze.fieldOfView);
    this.canvas = new Canvas(cols, rows);
    this.faces = new Faces(cols * rows);
    this.voxels = new Voxels(view);
    this.skyline.survey(this.voxels);
    this.#surveyed = view.mapRevision;
  }

  /** Which of their shapes the flames have. */
  get beat(): number {
    return this.gaze.isStill ? 0 : beatAt(this.view.tick);
  }

  /** Catches up with the run. */
  refresh(gaze: Gaze): void {
    this.gaze = gaze;
    const { view, skyline } = this;
    this.hour.set(view.tick);
    // Below ground the map changes at every step, but the skyline is out of sight.
    if (view.mapRevision === this.#surveyed || !skyline.isOutdoors(view.delver.cell)) return;
    skyline.survey(this.voxels);
    this.#surveyed = view.mapRevision;
  }
}
