/** The two lists under the travel menu: the town's counters with their hours, and its folk with their whereabouts. */
import { hourOf, hoursOf, isAbed, openingOf, placeOf, roleOf, type View } from "../../core/mod.ts";
import { listOf, opener } from "./entries.ts";
import type { Entry } from "./menu.ts";

/** These are on the travel menu itself. */
const ON_THE_WAY = ["inn", "chapel"];

export const isCounter = ({ content }: View, id: string): boolean =>
  !ON_THE_WAY.includes(id) && Object.values(content.townsperson).some(({ post }) => post === id);

const WARES_NAMED = 3;

const OUTDOORS: Record<string, string> = {
  square: "in the square",
  yard: "in the lift yard",
  rounds: "on the rounds",
};

function whereabouts({ almanac, content }: View, id: string): string {
  const place = placeOf(almanac, id)!;
  return OUTDOORS[place] ?? `${isAbed(almanac, id) ? "abed " : ""}at ${content.room[place].name}`;
}

function personEntry(view: View, id: string): Entry {
  const { name, about } = view.content.townsperson[id];
  const role = roleOf(view.almanac, id);
  const detail = role.id === id ? about : `${about} Has taken on the work of ${role.name}.`;
  return { id, label: `${name}: ${whereabouts(view, id)}`, detail, choice: { travel: id } };
}

function withHours({ almanac, tick, content }: View, entry: Entry): Entry {
  const isOpen = openingOf(almanac, entry.id)[hourOf(tick)];
  const label = isOpen ? entry.label : `${entry.label} (shut)`;
  const wares =
    content.shop[entry.id]?.wares.slice(0, WARES_NAMED).map(({ item }) => content.item[item].name) ?? [];
  const stock = wares.length > 0 ? ` Among its wares: ${wares.join(", ")}.` : "";
  return { ...entry, label, detail: `It is ${hoursOf(almanac, entry.id)}.${stock}` };
}

export function directoryOf(view: View, counters: Entry[]): Entry[] {
  const lists = [
    ["counters", "A shop or office", counters.map((entry) => withHours(view, entry))],
    ["folk", "Somebody", view.folk.map(({ id }) => personEntry(view, id))],
  ] as const;
  return lists.filter(([, , entries]) => entries.length > 0).map(([id, name, entries]) =>
    opener(id, name, () => listOf(id, "Travel to", entries.toSorted((a, b) => a.label < b.label ? -1 : 1)))
  );
}
