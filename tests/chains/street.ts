/** A staging for scenes in town: Sib the baker is `s`, her loaf `%`, Hob `h`, Tibby `y` and Sergeant Brannock `b`. */
import type { Staging } from "./scene.ts";

export const MIDNIGHT = 16 * 360;

export const street = (staging: Staging = {}): Staging => ({
  depth: 0,
  lit: false,
  ...staging,
  legend: {
    "%": { item: "loaf", owner: "sib" },
    s: { actor: "sib" },
    z: { actor: "sib", mood: "asleep" },
    h: { actor: "hob" },
    y: { actor: "tibby" },
    b: { actor: "brannock" },
    ...staging.legend,
  },
});
