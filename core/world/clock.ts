export const TICK_MS = 100;
/** In ticks. */
export const SECOND = 1000 / TICK_MS;
export const DAY_TICKS = 8640;
export const HOURS = 24;
export const HOUR_TICKS = DAY_TICKS / HOURS;
/** A day is counted from the hour at which a delver gets up. */
export const RISING_HOUR = 8;
const SUNRISE = 5 * HOUR_TICKS;
const SUNSET = 22 * HOUR_TICKS;
const TWILIGHT = 2 * HOUR_TICKS;

export const FULL_SUN = 255;
const MOONLIGHT = 31;
const SUN_STEP = 8;

export const dayOf = (tick: number): number => Math.floor(tick / DAY_TICKS) + 1;
export const nextMorning = (tick: number): number => dayOf(tick) * DAY_TICKS;

const sinceMidnight = (tick: number): number => (tick + RISING_HOUR * HOUR_TICKS) % DAY_TICKS;
export const hourOf = (tick: number): number => Math.floor(sinceMidnight(tick) / HOUR_TICKS);

/** How bright the sky is. It moves in steps, so that dusk does not make every tick look round again. */
export function sunAt(tick: number): number {
  const time = sinceMidnight(tick);
  const risen = Math.max(0, Math.min(TWILIGHT, time - SUNRISE, SUNSET - time));
  return MOONLIGHT + Math.floor(risen * (FULL_SUN - MOONLIGHT) / TWILIGHT / SUN_STEP) * SUN_STEP;
}
