import type { Grid } from "../../render/mod.ts";
import type { Gesture } from "../input/gesture.ts";
import type { Telling } from "../reader/reader.ts";
import type { Chime } from "../screens/chimes.ts";

/** Something that has the screen for a while: the title, a run or a replay. */
export interface Stage {
  /** For the black box: the screen that is showing, and where the last key has left things. */
  name(): string;
  status?(): string;
  /** Whether its first frame must be seen before any key counts. */
  startles?: boolean;
  /** Returns true if keys that were typed ahead must be dropped. */
  press(key: string): boolean | void;
  /** The same for the mouse, over the frame that was last drawn. */
  point?(grid: Grid, at: Gesture): boolean | void;
  /** Draws for the time `now`, or at rest if that is null. Returns true if it wants another frame soon. */
  draw(grid: Grid, now: number | null): boolean | void;
  /** After `draw`: the time until the frame changes by itself, as flames do; null if it never will. */
  stirsIn?(): number | null;
  /** What a screen reader gets in place of `draw`. */
  tell(): Telling;
  /** The sound for what happened last. Each is played once. */
  chime?(): Chime | undefined;
  /** The time between beats; null while the stage only waits for keys. */
  beatMs?(): number | null;
  /** Like `press`, for the passing of time. */
  beat?(): boolean | void;
  isOver(): boolean;
}
