/** `epitaph.md`: the morgue file of a run that is over. It follows from the last state alone. */
import { bearing, floorAt, type Milestone, NORTH, type Run, scoreOf, type View } from "../../core/mod.ts";
import { Grid, Picture, plain } from "../../render/mod.ts";
import { floorInProse } from "../knowledge/places.ts";
import { dateOf, timeOf } from "../screens/clock.ts";
import { epitaphLine } from "../screens/death.ts";
import { lastPage } from "../screens/ending.ts";
import { drawHud } from "../screens/hud.ts";
import { labelItem } from "../screens/items.ts";
import type { Paragraph } from "../screens/menu.ts";
import { STYLE } from "../screens/theme.ts";
import { a, capital, signed } from "../screens/words.ts";
import { Log } from "./log.ts";
import { nearestAxis } from "./obvious.ts";

const SCREEN = { cols: 100, rows: 30 };
const MODES = { classic: "Classic", story: "Story", daily: "Ironcartographer", arena: "Arena" };

/** Text that Markdown shows as it is, and makes no link of. */
export const escaped = (text: string): string =>
  plain(text).replace(/[\\`*_[\]<>&#|~!$@]|:(?=\/\/)|(?<=www)\./gi, "\\$&").replace(
    /^(\d+(?=[.)](?: |$))|(?=[-+=]))(.)/,
    "$1\\$2",
  );

/** A block that no line in it can close. */
export function fenced(lines: readonly string[]): string {
  const text = lines.map((line) => plain(line).trimEnd()).join("\n");
  const longest = (text.match(/`+/g) ?? []).reduce((most, ticks) => Math.max(most, ticks.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}text\n${text}\n${fence}`;
}

const list = (items: readonly string[]): string =>
  items.map((item) => `- ${escaped(item.trim())}`).join("\n");
const section = (title: string, body: string): string[] => body ? [`## ${escaped(title)}`, body] : [];

export function epitaphOf(run: Run): string {
  const { view } = run;
  const [opening, ...story] = lastPage(view).body;
  const line = epitaphLine(view);
  const laws = view.laws.map((id) => view.content.law[id].text);
  return [
    `# ${escaped(capital(view.identity.name))}`,
    escaped(opening.text),
    ...line ? [`> ${escaped(line)}`] : [],
    ...sectionsOf(story),
    ...section("The last screen", fenced(lastScreen(view))),
    ...section("Chronicle", list(chronicleOf(view))),
    ...section("Carried", list(view.pack.map((item) => capital(labelItem(view, item))))),
    ...section(`Laws learnt: ${laws.length} of ${Object.keys(view.content.law).length}`, list(laws)),
    ...section("The run", list(particularsOf(run))),
    "To watch it: `hexwork --replay replay.hexdemo`\n",
  ].join("\n\n");
}

/** The last page, with its headings as Markdown's. */
function sectionsOf(story: readonly Paragraph[]): string[] {
  const parts: { title: string; lines: string[] }[] = [];
  for (const { text, style } of story) {
    if (style === STYLE.title) parts.push({ title: text, lines: [] });
    else if (text) parts.at(-1)?.lines.push(text.replace(/ (before|end) {2}/, " $1: "));
  }
  return parts.flatMap(({ title, lines }) => section(title, list(lines)));
}

/** What the delver saw, facing the killer if that was in sight. */
function lastScreen(view: View): string[] {
  const { cell } = view.delver;
  const cells = [view.threats[0]?.cell, ...view.causesOfDeath.toReversed().map((fact) => fact.cell)];
  const way = bearing(cell, cells.find((at) => at !== undefined && bearing(cell, at) !== null) ?? cell);
  const grid = new Grid(SCREEN.cols, SCREEN.rows);
  const hud = {
    view,
    facing: nearestAxis(NORTH, way ?? NORTH),
    fromAbove: false,
    log: new Log(view).messages,
  };
  drawHud(grid, { ...hud, fresh: 0, pace: "", ribbon: "", reminder: "", tip: "" }, new Picture(), null);
  return grid.lines().join("\n").trimEnd().split("\n");
}

function chronicleOf(view: View): string[] {
  const when = (tick: number): string => `${capital(dateOf(tick))}, ${timeOf(tick)}`;
  return [
    `${when(0)}. Set out from ${floorAt(view.content, 0)!.name}.`,
    ...view.chronicle.map((entry) => `${when(entry.tick)}. ${tell(view, entry)}`),
    `${when(view.tick)}. ${capital(view.ending?.deed ?? "died")} in ${floorInProse(view, view.depth)}.`,
  ];
}

function tell({ content, bodies }: View, entry: Milestone): string {
  switch (entry.kind) {
    case "entered":
      return `Came ${entry.amount === 0 ? "back " : ""}to ${floorInProse({ content }, entry.amount)}.`;
    case "raised":
      return "Was raised by the chapel.";
    case "died":
      return `Saw ${a(bodies[entry.id].name)} die.`;
    case "accept":
      return `Took the contract ${content.contract[entry.id].name}.`;
    case "fail":
      return `Failed ${content.contract[entry.id].name}.`;
    case "turn_in":
      return `Was paid for ${content.contract[entry.id].name}.`;
    case "pledged":
    case "kept":
    case "broken": {
      const { name, god } = content.bargain[entry.id];
      const verb = { pledged: "Struck", kept: "Kept", broken: "Broke" }[entry.kind];
      return `${verb} a bargain with ${content.god[god].name}: ${name}.`;
    }
    case "answer":
      return `Made an offering. ${content.boon[entry.id].name} was the answer.`;
  }
}

function particularsOf(run: Run): string[] {
  const { identity: { mode, date, seed, lineage }, ledger, content, tick } = run.view;
  return [
    date
      ? `${MODES[mode]} of ${date}: ${scoreOf(run.view)} points`
      : `${MODES[mode]}, generation ${lineage.generations + 1}`,
    `Seed ${seed}`,
    `${run.eventCount} actions in ${tick} ticks`,
    `${ledger.copper} copper`,
    ...Object.entries(ledger.standing).map(([id, points]) =>
      `Standing with ${content.faction[id].name}: ${signed(points)}`
    ),
    `Hash ${run.hash()}`,
  ];
}
