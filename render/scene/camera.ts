import { USUAL_GAZE } from "../gaze.ts";
import { type Vector, vector } from "./vector.ts";

/** The vertical focal length, as a share of the rows. It is squat, so that the next cell's floor shows. */
export const FOCAL_SHARE = 0.61;

/**
 * A camera that never pitches. It looks up and down by shifting its horizon, so verticals stay vertical
 * and all the rays of a column share one line on the ground.
 */
export class Camera {
  readonly eye: Vector = vector(0, 0, 0);
  /** The feet of the delver whom it follows. */
  readonly feet: Vector = vector(0, 0, 0);
  readonly forward: Vector = vector(0, -1, 0);
  /** Columns and rows to a metre, a metre away. */
  readonly focalCols: number;
  readonly focalRows: number;
  /** The row of the horizon, which may lie off the screen. */
  horizon = 0;
  /** For each metre of depth, how far a column's rays go east and south, and how far a row's rays rise. */
  readonly east: Float64Array;
  readonly south: Float64Array;
  readonly rise: Float64Array;

  constructor(readonly cols: number, readonly rows: number, readonly fieldOfView: number) {
    const spread = (degrees: number): number => Math.tan(degrees * Math.PI / 360);
    this.focalCols = cols / 2 / spread(fieldOfView);
    // A narrow view is no taller, or the next cell's floor would drop out of it.
    this.focalRows = rows * FOCAL_SHARE * Math.min(1, spread(USUAL_GAZE.fieldOfView) / spread(fieldOfView));
    this.east = new Float64Array(cols);
    this.south = new Float64Array(cols);
    this.rise = new Float64Array(rows);
  }

  /** `yaw` is in radians clockwise from north, and `horizon` a share of the rows from the top. */
  aim(yaw: number, horizon: number): void {
    const { forward, cols, rows } = this;
    forward.x = Math.sin(yaw);
    forward.y = -Math.cos(yaw);
    this.horizon = horizon * rows;
    for (let col = 0; col < cols; col++) {
      const aside = (col + 0.5 - cols / 2) / this.focalCols;
      this.east[col] = forward.x - forward.y * aside;
      this.south[col] = forward.y + forward.x * aside;
    }
    for (let row = 0; row < rows; row++) this.rise[row] = (this.horizon - row - 0.5) / this.focalRows;
  }

  /**
   * Turns an offset from the eye into screen terms, in place: z becomes its depth, and x and y its column
   * and row, each times that depth. This is linear, so projected offsets can be added and scaled.
   */
  project(offset: Vector): Vector {
    const { forward } = this;
    const depth = offset.x * forward.x + offset.y * forward.y;
    const aside = offset.y * forward.x - offset.x * forward.y;
    offset.x = depth * this.cols / 2 + aside * this.focalCols;
    offset.y = depth * this.horizon - offset.z * this.focalRows;
    offset.z = depth;
    return offset;
  }
}
