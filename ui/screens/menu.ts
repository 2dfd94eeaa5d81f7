/** The one widget behind every menu and page: a framed panel of text and entries. */
import type { Action } from "../../core/mod.ts";
import { type Grid, type Rect, type Style, widthOf, wrap } from "../../render/mod.ts";
import { type Gesture, isIn } from "../input/gesture.ts";
import { type Input, PICKS } from "../input/inputs.ts";
import type { Keymap } from "../input/keymap.ts";
import type { Place } from "../knowledge/places.ts";
import { STYLE } from "./theme.ts";

/** Changes something there and then. Its menu stays, unless it goes back or gives one to take its place. */
export interface Tweak {
  tweak(): Menu<Local> | "back" | void;
}

/** The choices that have nothing to do with a run. */
export type Local = Tweak | { open: () => Menu<Local> };

/** What choosing an entry does. */
export type Choice =
  | Tweak
  | { act: Action }
  /** Business at a counter, whose menu stays open. One that `goesBack` returns to the menu under it. */
  | { deal: Action; goesBack?: boolean }
  /** Several actions, one after another. */
  | { deals: Action[] }
  /** An action that has been warned of, and is not asked about again. */
  | { dare: Action }
  | { open: () => Menu }
  | { send: Input }
  | { travel: string }
  | { visit: Place };

export interface Entry<C = Choice> {
  /** What a script's `choose` calls it. */
  id: string;
  label: string;
  /** For the screen reader, if the label holds a bar. */
  spoken?: string;
  /** Shown under the list while the entry is selected. */
  detail?: string;
  /** Null for an entry that is only there to be read, or cannot be taken now. */
  choice: C | null;
  /** What left and right do to it. */
  turn?(by: number): void;
}

export interface Paragraph {
  text: string;
  style?: Style;
  /** For a screen reader, where the text is laid out for the eye. */
  spoken?: string;
}

export interface Menu<C = Choice> {
  id: string;
  title: string;
  body: Paragraph[];
  entries: Entry<C>[];
  /** The entry that the cursor starts on, if not the first. */
  start?: string;
  /** Keeps its frame at full width, because what it says changes while it is open. */
  isWide?: boolean;
  /** Has the first say on each key, as a field of text does. Undefined leaves the key its usual meaning. */
  typed?(key: string): Tweak | undefined;
}

export interface OpenMenu<C> {
  readonly menu: Menu<C>;
  /** The selected entry, or on a page with none the first line shown. */
  cursor: number;
  /** How many places the cursor has. For a page this depends on the screen, so drawing sets it. */
  range: number;
  /** The input that opened it, and so closes it. */
  readonly openedBy?: Input;
  /** The key that was pressed to open it. Pressed again, it picks nothing. */
  spentKey?: string;
}

export const opened = <C>(menu: Menu<C>, openedBy?: Input): OpenMenu<C> => ({
  menu,
  cursor: Math.max(0, menu.start ? menu.entries.findIndex(({ id }) => id === menu.start) : 0),
  range: Math.max(1, menu.entries.length),
  openedBy,
});

/** A body that says why a list is empty, if it is. */
export const orElse = (entries: readonly unknown[], text: string): Paragraph[] =>
  entries.length > 0 ? [] : [{ text }];

export const BLANK: Paragraph = { text: "" };
export const heading = (text: string): Paragraph => ({ text, style: STYLE.title });
export const page = (id: string, title: string, body: Paragraph[]): Menu => ({
  id,
  title,
  body,
  entries: [],
});

const MAX_COLS = 78;
/** Prose reads badly in long lines, but a list may be wider to show its forecasts whole. */
const MAX_LIST_COLS = 118;
const MIN_COLS = 46;
/** A list that runs past its letters needs room in its footer to say how the rest are picked. */
const MIN_LONG_LIST_COLS = 64;
const MIN_NAME_COLS = 16;
const DETAIL_ROWS = 3;

interface Layout {
  frame: Rect;
  body: Paragraph[];
  bodyRows: number;
  listRows: number;
}

/** A label that is too long for its row is given in full under the list. */
const detailOf = ({ label, detail }: Entry<unknown>, width: number): string | undefined =>
  detail ?? (widthOf(label) + 3 > width ? label : undefined);

/** A label cut to a width. A forecast ends with its warnings, so it is the middle that goes, and its first words last. */
export function abridged(label: string, width: number): string {
  if (widthOf(label) <= width) return label;
  const [name, ...sentences] = label.split(/(?<=[:.]) /);
  const figure = sentences.length > 1 && /^\w+ \d+/.exec(sentences[0])?.[0] || "";
  const heads = [`${name} ${sentences[0]}..`, figure ? `${name} ${figure}...` : `${name.slice(0, -1)}...`];
  for (const [index, head] of heads.entries()) {
    for (let from = 2 - index; from < sentences.length; from++) {
      const text = `${head} ${sentences.slice(from).join(" ")}`;
      if (widthOf(text) <= width) return text;
    }
  }
  const end = `${figure && `${figure}. `}${sentences.at(-1) ?? ""}`;
  const room = width - widthOf(end) - 4;
  return room >= MIN_NAME_COLS ? `${name.slice(0, room)}... ${end}` : `${label.slice(0, width - 3)}...`;
}

/** An indented paragraph stays indented when it is wrapped. */
function linesOf(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  const [indent] = /^ */.exec(text)!;
  return wrap(text, width - indent.length).map((line) => indent + line);
}

function layOut(menu: Menu<unknown>, area: Rect): Layout {
  const widest = Math.max(
    menu.isWide ? MAX_COLS - 4 : 0,
    widthOf(menu.title) + 4,
    ...menu.body.map(({ text }) => widthOf(text)),
    ...menu.entries.flatMap(({ label, detail = "" }) => [widthOf(label) + 4, widthOf(detail) / 2]),
  );
  const most = Math.min(
    MAX_LIST_COLS,
    Math.max(MAX_COLS, ...menu.entries.map(({ label }) => widthOf(label) + 8)),
  );
  const least = menu.entries.length > PICKS.length ? MIN_LONG_LIST_COLS : MIN_COLS;
  const cols = Math.min(most, area.cols - 2, Math.max(least, Math.ceil(widest) + 4));
  const body = menu.body.flatMap(({ text, style }) =>
    linesOf(text, cols - 4).map((line) => ({ text: line, style }))
  );
  const detailRows = menu.entries.some((entry) => detailOf(entry, cols - 4)) ? DETAIL_ROWS + 1 : 0;
  const gap = body.length > 0 && menu.entries.length > 0 ? 1 : 0;
  const room = area.rows - 2 - detailRows - gap;
  const listRows = Math.min(menu.entries.length, Math.max(room - body.length, room >> 1));
  const bodyRows = Math.min(body.length, room - listRows);
  const rows = 2 + bodyRows + gap + listRows + detailRows;
  const frame = { x: area.x + (area.cols - cols >> 1), y: area.y + (area.rows - rows >> 1), cols, rows };
  return { frame, body, bodyRows, listRows };
}

const firstShown = (cursor: number, listRows: number): number => Math.max(0, cursor - listRows + 1);

/** The place in its menu of the entry that is drawn where the mouse is. */
export function entryAt({ menu, cursor }: OpenMenu<unknown>, area: Rect, at: Gesture): number | undefined {
  const { frame, body, bodyRows, listRows } = layOut({ ...menu }, area);
  const list = { ...frame, y: frame.y + 1 + bodyRows + Math.sign(body.length), rows: listRows };
  return isIn(at, list) ? firstShown(cursor, listRows) + at.y - list.y : undefined;
}

export function drawFrame(grid: Grid, frame: Rect, title: string, footer = ""): void {
  const { x, y, cols, rows } = frame;
  grid.fill(frame, STYLE.text);
  for (let row = 0; row < rows; row++) {
    const isEdge = row === 0 || row === rows - 1;
    if (isEdge) grid.text(x, y + row, `+${"-".repeat(cols - 2)}+`, STYLE.frame);
    else for (const side of [x, x + cols - 1]) grid.text(side, y + row, "|", STYLE.frame);
  }
  if (title) grid.text(x + 2, y, ` ${title} `, STYLE.title, cols - 4);
  if (footer) grid.text(x + cols - 4 - footer.length, y + rows - 1, ` ${footer} `, STYLE.dim);
}

export function drawMenu(
  grid: Grid,
  area: Rect,
  open: OpenMenu<unknown>,
  keymap: Keymap,
  canClose = true,
): void {
  const menu = { ...open.menu };
  const { frame, body, bodyRows, listRows } = layOut(menu, area);
  const { entries } = menu;
  open.range = entries.length || body.length - bodyRows + 1;
  const cursor = open.cursor = Math.min(open.cursor, open.range - 1);
  const hasMore = body.length > bodyRows || entries.length > listRows;
  const [up, down] = [keymap.label("forward", true), keymap.label("back", true)];
  const footer = [
    entries.length > PICKS.length
      ? `${up} ${down} reach all ${entries.length} rows`
      : hasMore && `${down} more`,
    entries[cursor]?.choice && `${keymap.label("confirm", true)} choose`,
    canClose && `${keymap.label("escape")} back`,
  ];
  drawFrame(grid, frame, menu.title, footer.filter(Boolean).join("  "));
  const x = frame.x + 2;
  const width = frame.cols - 4;
  let y = frame.y + 1;
  const top = entries.length > 0 ? 0 : Math.min(cursor, body.length - bodyRows);
  for (const { text, style } of body.slice(top, top + bodyRows)) {
    grid.text(x, y++, text, style ?? STYLE.text, width);
  }
  if (body.length > 0) y++;
  const first = firstShown(cursor, listRows);
  for (let index = first; index < first + listRows; index++, y++) {
    const style = index === cursor ? STYLE.selected : entries[index].choice ? STYLE.text : STYLE.dim;
    const picks = entries[index].choice && index < PICKS.length ? keymap.keys(PICKS[index], true) : [];
    const key = picks.find((key) => key !== open.spentKey && widthOf(key) === 1) ?? " ";
    grid.fill({ x, y, cols: width, rows: 1 }, style);
    grid.text(
      x,
      y,
      `${index === cursor ? ">" : " "}${key} ${abridged(entries[index].label, width - 3)}`,
      style,
      width,
    );
  }
  const detail = entries[cursor] && detailOf(entries[cursor], width);
  for (const line of detail ? wrap(detail, width).slice(0, DETAIL_ROWS) : []) {
    grid.text(x, ++y, line, STYLE.text);
  }
}
