import { dayOf, hourOf, RISING_HOUR } from "../../core/mod.ts";

const NIGHT = { from: 22, to: 5 };

/** Such as "day 1". Days turn at the rising hour, so after "day 1" come "night 1", "dawn 2" and "day 2". */
export function dateOf(tick: number): string {
  const [day, hour] = [dayOf(tick), hourOf(tick)];
  if (hour >= NIGHT.from || hour < NIGHT.to) return `night ${day}`;
  return hour < RISING_HOUR ? `dawn ${day + 1}` : `day ${day}`;
}

/** The same for a sentence: "on day 1", "on night 1", "at dawn 2". */
export const onDate = (tick: number): string =>
  `${dateOf(tick).startsWith("dawn") ? "at" : "on"} ${dateOf(tick)}`;

export const timeOf = (tick: number): string => `${`${hourOf(tick)}`.padStart(2, "0")}:00`;
