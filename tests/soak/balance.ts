/** What whole runs of the autopilot say about the game. */
import { DELVER, depthOf, type View } from "../../core/mod.ts";
import type { Result } from "../../ui/headless/results.ts";
import { oilOf } from "../../ui/pilot/tactics.ts";
import { content } from "../playthrough.ts";

/** What one run met and used, and how it stood on leaving each floor. */
export class Diary {
  readonly met = new Set<string>();
  readonly used = new Set<string>();
  readonly floors = new Map<number, { oil: number; hp: number; missed: number }>();
  #lastFact = 0;

  note(view: View) {
    for (const { id, kind, by, thing, topic, law } of view.factsAfter(this.#lastFact)) {
      this.#lastFact = id;
      if (law) this.met.add(`law ${law}`);
      if (kind === "sighted") this.met.add(`creature ${by}`);
      if (kind === "copy") this.met.add(`hymn ${topic}`);
      if (kind === "sing") this.used.add(`hymn ${topic}`);
      if (kind === "trick") this.used.add(`trick ${topic}`);
      if (by === DELVER && thing && ["use", "throw", "wield", "don"].includes(kind)) {
        this.used.add(`item ${thing}`);
      }
    }
    const loose = view.things.filter(({ kind, cell }) =>
      depthOf(cell) === view.depth && !view.content.item[kind].fixed
    );
    for (const { kind } of loose) this.met.add(`item ${kind}`);
    this.floors.set(view.depth, { oil: oilOf(view), hp: view.delver.hp, missed: loose.length });
  }
}

export type Outing = Result & { diary: Diary };

const counted = (
  runs: Outing[],
  keyOf: (run: Outing) => unknown,
  tell = (runs: Outing[]) => `${runs.length}`,
) =>
  [...Map.groupBy(runs, keyOf)].sort(([a], [b]) => `${a}`.localeCompare(`${b}`, "en", { numeric: true }))
    .map(([key, runs]) => `${key} ${tell(runs)}`).join(", ") || "none";

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];
const winsOf = (runs: Outing[]) => runs.filter(({ outcome }) => outcome === "won");

export function reportOn(title: string, runs: Outing[], isWhole: boolean): string {
  const [wins, deaths] = [winsOf(runs), runs.filter(({ outcome }) => outcome === "died")];
  const share = (runs: Outing[]) => `${winsOf(runs).length}/${runs.length}`;
  const lines = [
    `${title}: ${counted(runs, ({ outcome }) => outcome)}`,
    `Deaths by floor: ${counted(deaths, ({ depth }) => depth)}`,
    `Deaths by cause: ${counted(deaths, ({ cause }) => cause)}`,
  ];
  if (!isWhole) return lines.join("\n  ");
  const byDepth = (figure: "oil" | "hp" | "missed") =>
    Array.from(
      { length: 12 },
      (_, above) => median(runs.flatMap(({ diary }) => diary.floors.get(above + 1)?.[figure] ?? [])) ?? "-",
    ).join(" ");
  // A phial goes by its guise until it is known, so it cannot be counted by kind.
  const all = (...tables: string[]) =>
    tables.flatMap((table) =>
      Object.values(content[table]).filter(({ fixed, family }) => !fixed && !family).map(({ id }) =>
        `${table} ${id}`
      )
    );
  const never = (names: string[], set: "met" | "used") =>
    names.filter((name) => !runs.some(({ diary }) => diary[set].has(name)));
  const always = all("item", "hymn", "trick").filter((name) =>
    wins.filter(({ diary }) => diary.used.has(name)).length > 0.9 * wins.length
  );
  return [
    ...lines,
    `Wins by ancestry: ${counted(runs, ({ ancestry }) => ancestry, share)}`,
    `Wins by calling: ${counted(runs, ({ calling }) => calling, share)}`,
    `A median win: ${median(wins.map(({ actions }) => actions))} actions, ${
      median(wins.map(({ laws_seen }) => laws_seen))
    } laws`,
    `Median oil on leaving floors 1 to 12: ${byDepth("oil")}`,
    `Median HP: ${byDepth("hp")}`,
    `Median things left lying: ${byDepth("missed")}`,
    `Never met: ${never(all("item", "hymn", "creature", "law"), "met").join(", ")}`,
    `Never used: ${never(all("item", "hymn", "trick"), "used").join(", ")}`,
    `Used in over nine wins of ten: ${always.join(", ") || "nothing"}`,
  ].join("\n  ");
}
