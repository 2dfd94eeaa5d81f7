import { FULL_SUN, hourOf, sunAt } from "../../core/mod.ts";
import { type Colour, mix } from "../colour.ts";
import { addLight, type Radiance, radiance } from "./tone.ts";
import { clamp } from "./vector.ts";

/** The colours of the open air at one time of day. */
interface Air {
  zenith: Colour;
  horizon: Colour;
  cloud: Colour;
  cloudBase: Colour;
  /** The light of the whole sky, and of the sun or moon. */
  skylight: Radiance;
  sunlight: Radiance;
}

const NIGHT: Air = {
  zenith: 0x060a1c,
  horizon: 0x18244a,
  cloud: 0x283252,
  cloudBase: 0x161e38,
  skylight: radiance(0.05, 0.08, 0.22),
  sunlight: radiance(0.12, 0.18, 0.34),
};
const DUSK: Air = {
  zenith: 0x34407e,
  horizon: 0xf09a62,
  cloud: 0x8a6a96,
  cloudBase: 0xffae84,
  skylight: radiance(0.24, 0.2, 0.38),
  sunlight: radiance(1.7, 0.68, 0.2),
};
const DAY: Air = {
  zenith: 0x4688dc,
  horizon: 0xbcd8f0,
  cloud: 0xfffdf6,
  cloudBase: 0xc4d0e6,
  skylight: radiance(0.55, 0.6, 0.8),
  sunlight: radiance(2, 1.6, 0.9),
};

/** Below this share of the full sun it is night. */
const NIGHTFALL = 0.15;

/** The sky warms from this hour on, by so much an hour, though the sun gives its full light until dusk. */
const EVENING = { from: 16, warming: 0.11 };

/** The air at the present hour. */
export class Hour implements Air {
  /** From 0 by night, through a half at dusk, to 1 by day. */
  day = 1;
  zenith: Colour = DAY.zenith;
  horizon: Colour = DAY.horizon;
  cloud: Colour = DAY.cloud;
  cloudBase: Colour = DAY.cloudBase;
  readonly skylight: Radiance = radiance(0, 0, 0);
  readonly sunlight: Radiance = radiance(0, 0, 0);

  set(tick: number): void {
    this.day = clamp((sunAt(tick) / FULL_SUN - NIGHTFALL) / (1 - NIGHTFALL), 0, 1);
    const other = this.day < 0.5 ? NIGHT : DAY;
    const evening = clamp(1 - (hourOf(tick) - EVENING.from) * EVENING.warming, 0.5, 1);
    const share = Math.abs(2 * Math.min(this.day, evening) - 1);
    this.zenith = mix(DUSK.zenith, other.zenith, share);
    this.horizon = mix(DUSK.horizon, other.horizon, share);
    this.cloud = mix(DUSK.cloud, other.cloud, share);
    this.cloudBase = mix(DUSK.cloudBase, other.cloudBase, share);
    mixLight(this.skylight, DUSK.skylight, other.skylight, share);
    mixLight(this.sunlight, DUSK.sunlight, other.sunlight, share);
  }
}

function mixLight(result: Radiance, from: Radiance, to: Radiance, share: number): void {
  result.r = result.g = result.b = 0;
  addLight(result, from, 1 - share);
  addLight(result, to, share);
}
