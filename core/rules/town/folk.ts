/** Who is where, and when. All of it can be asked of what the delver knows. */
import { memo } from "../../base/memo.ts";
import type { Day } from "../../content/folk.ts";
import { landmarkRooms } from "../../content/rooms.ts";
import type { Content, Def } from "../../content/schema.ts";
import { dayOf, hourOf, HOURS } from "../../world/clock.ts";
import { itemsWithin } from "../../world/items.ts";
import type { Actor } from "../../world/state.ts";
import type { Situation } from "../../world/world.ts";

type Person = Def<"townsperson">;
/** A schedule needs no more than this. */
export type Almanac = { content: Content; state: Pick<Situation["state"], "tick" | "ledger"> };

/** One who has been jostled this far from their counter still serves. */
const AT_HAND = 3;

/** What each hour of the day is given to. */
const hoursIn = memo((day: Day): string[] => {
  let stint = Object.values(day).at(-1)!;
  return Array.from({ length: HOURS }, (_, hour) => stint = day[hour] ?? stint);
});

const timetableOf = ({ state }: Almanac, { day, after }: Person): string[] =>
  hoursIn(after.findLast(({ news }) => news in state.ledger.news)?.day ?? day);

export const isDead = ({ state }: Almanac, id: string): boolean => id in state.ledger.fallen;

export const personOf = ({ state }: Situation, id: string): Actor | undefined =>
  state.actors.find(({ kind, hp }) => kind === id && hp > 0);

/** Whose hours and post someone keeps: their own, or those of one who died before today and left them the post. */
export function roleOf({ content, state }: Almanac, id: string, tick = state.tick): Person {
  let left: string | undefined;
  for (const dead in state.ledger.fallen) {
    const isLeft = content.townsperson[dead].heir === id && dayOf(state.ledger.fallen[dead]) < dayOf(tick);
    if (isLeft && (!left || dead < left)) left = dead;
  }
  return content.townsperson[left ?? id];
}

/** "bed", "post", "rounds", or the place at which they idle. */
export const stintOf = (almanac: Almanac, id: string, tick = almanac.state.tick): string =>
  timetableOf(almanac, roleOf(almanac, id, tick))[hourOf(tick)];

export const isAbed = (almanac: Almanac, id: string, tick = almanac.state.tick): boolean =>
  stintOf(almanac, id, tick) === "bed";

/** Where the schedule puts someone: a room, "square", "yard" or "rounds". The dead are nowhere. */
export function placeOf(almanac: Almanac, id: string, tick = almanac.state.tick): string | null {
  if (isDead(almanac, id)) return null;
  const { content } = almanac;
  const stint = stintOf(almanac, id, tick);
  if (stint === "bed") return content.townsperson[id].home;
  return stint === "post" ? landmarkRooms(content)[roleOf(almanac, id, tick).post!] : stint;
}

/** Whether someone is due at their post, and is there, awake and not in flight. */
export function isAtPost(situation: Situation, id: string): boolean {
  const actor = stintOf(situation, id) === "post" && personOf(situation, id);
  if (!actor || actor.mind.mood === "asleep" || actor.mind.mood === "fleeing") return false;
  const { post } = roleOf(situation, id);
  return itemsWithin(situation, actor.cell, AT_HAND).some(({ kind }) =>
    situation.content.item[kind].landmark === post
  );
}

/** The living who keep a landmark, at any hour. */
const keepersOf = (almanac: Almanac, landmark: string): string[] =>
  Object.keys(almanac.content.townsperson).filter((id) =>
    !isDead(almanac, id) && roleOf(almanac, id).post === landmark
  );

/** Who is serving at a landmark now. */
export function keeperAt(situation: Situation, landmark: string): Actor | undefined {
  const id = keepersOf(situation, landmark).find((id) => isAtPost(situation, id));
  return id === undefined ? undefined : personOf(situation, id);
}

/** For each hour of the day, whether someone is due at a landmark. */
export function openingOf(almanac: Almanac, landmark: string): boolean[] {
  const days = keepersOf(almanac, landmark).map((id) => timetableOf(almanac, roleOf(almanac, id)));
  return Array.from({ length: HOURS }, (_, hour) => days.some((day) => day[hour] === "post"));
}

/** When a landmark is kept, in words that follow "it is": "open from 7:00 to 18:00". */
export function hoursOf(almanac: Almanac, landmark: string): string {
  const open = openingOf(almanac, landmark);
  if (!open.includes(false)) return "always open";
  const spells = open.flatMap((isOpen, from) => {
    if (!isOpen || open.at(from - 1)) return [];
    return `from ${from}:00 to ${[...open, ...open].indexOf(false, from) % HOURS}:00`;
  });
  return spells.length > 0 ? `open ${spells.join(" and ")}` : "kept by nobody";
}
