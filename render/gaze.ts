/** How the delver's surroundings are looked at. None of it touches the run. */
export interface Gaze {
  /** In degrees, from side to side. */
  readonly fieldOfView: number;
  readonly isOverShoulder: boolean;
  /** How far the camera is swung from the delver's facing, in compass points clockwise. */
  readonly swing: number;
  /** How far it looks up, as a share of the picture's height. */
  readonly tilt: number;
  /** Whether flames and gases keep one shape, even as ticks pass. */
  readonly isStill: boolean;
}

export const USUAL_GAZE: Gaze = { fieldOfView: 92, isOverShoulder: false, swing: 0, tilt: 0, isStill: false };
