/** Every story and trial. */
import { AIR } from "./air.ts";
import { BODIES } from "./bodies.ts";
import { CURRENT } from "./current.ts";
import { FIRE } from "./fire.ts";
import { HEAT } from "./heat.ts";
import { HUNT } from "./hunt.ts";
import { LIQUIDS } from "./liquids.ts";
import { WORKS } from "./works.ts";

export const STORIES = [
  // One a line, so that additions merge.
  AIR,
  BODIES,
  CURRENT,
  FIRE,
  HEAT,
  HUNT,
  LIQUIDS,
  WORKS,
].flat();
