/** The screens before a run: the title, and the making of a delver. */
import { type Content, type Def, delverBody } from "../../core/mod.ts";
import { type Grid, mix, type Rect, Role, widthOf, wrap } from "../../render/mod.ts";
import type { Keymap } from "../input/keymap.ts";
import { drawFrame } from "./menu.ts";
import { STYLE } from "./theme.ts";

const LOGO = String.raw`
 _   _  _____ __  __ __        __  ___   ____   _  __
| | | || ____|\ \/ / \ \      / / / _ \ |  _ \ | |/ /
| |_| ||  _|   \  /   \ \ /\ / / | | | || |_) || ' / 
|  _  || |___  /  \    \ V  V /  | |_| ||  _ < | . \ 
|_| |_||_____|/_/\_\    \_/\_/    \___/ |_| \_\|_|\_\ `.split("\n").slice(1);

const LANTERN = [
  "   _|_   ",
  "  /_o_\\  ",
  " /_____\\ ",
  " |  (  | ",
  " | ( ) | ",
  " |__!__| ",
  " \\_____/ ",
];
const SUBTITLE = "A Lantern in the Deep";
const BANNER_COLS = LANTERN[0].length + 3 + LOGO[0].length;
const BANNER_ROWS = LANTERN.length + 1;
const COLOUR = { night: 0x07080e, glow: 0x6a3810, mortar: 0xffa850, flame: 0xfff0b0, brass: 0xffc860 };

const bannerTop = (rows: number): number => Math.max(0, (rows - 24) * 2 / 5 | 0);

export function underBanner({ cols, rows }: Pick<Rect, "cols" | "rows">): Rect {
  const y = bannerTop(rows) + BANNER_ROWS;
  return { x: 0, y, cols, rows: Math.min(16, rows - y) };
}

/** A brick wall in the light of one lantern, with the game's name on it. */
export function drawBanner(grid: Grid): void {
  const left = grid.cols - BANNER_COLS >> 1;
  const top = bannerTop(grid.rows);
  const flame = { x: left + 4, y: top + 4 };
  for (let y = 0; y < grid.rows; y++) {
    for (let x = 0; x < grid.cols; x++) {
      const light = 1 / (1 + ((x - flame.x) ** 2 / 4 + (y - flame.y) ** 2) / 150);
      const ground = mix(COLOUR.night, COLOUR.glow, light);
      const isBehindName = x >= left - 2 && x < left + BANNER_COLS + 2 && y >= top && y < top + BANNER_ROWS;
      const mortar = (x + (y >> 1) % 2 * 6) % 12 === 0 ? "|" : y % 2 ? "_" : " ";
      const glyph = y < top && x === flame.x ? "|" : isBehindName ? " " : mortar;
      grid.text(x, y, glyph, {
        ink: mix(ground, COLOUR.mortar, light * 0.3 + 0.03),
        ground,
        role: Role.Mark,
      });
    }
  }
  LANTERN.forEach((row, y) => grid.text(left, top + y, row, { ink: COLOUR.brass, role: Role.Bold }));
  for (const y of [3, 4]) {
    grid.text(left + 2, top + y, LANTERN[y].slice(2, -2), {
      ink: COLOUR.flame,
      ground: 0xe08a1c,
      role: Role.Bold,
    });
  }
  const nameAt = left + LANTERN[0].length + 3;
  LOGO.forEach((row, y) => grid.text(nameAt, top + y, row, { ink: COLOUR.flame, role: Role.Bold }));
  grid.text(nameAt + (LOGO[0].length - SUBTITLE.length >> 1), top + LOGO.length + 1, SUBTITLE, {
    ink: COLOUR.brass,
  });
}

export const DEFAULT_NAME = "the delver";
export const FORM_ROWS = ["name", "ancestry", "calling"] as const;

export interface Form {
  row: typeof FORM_ROWS[number];
  name: string;
  ancestry: Def<"ancestry">;
  calling: Def<"calling">;
}

export function drawForm(grid: Grid, area: Rect, form: Form, content: Content, keymap: Keymap): void {
  const cols = 76;
  const frame = { x: area.cols - cols >> 1, y: area.y + 1, cols, rows: 14 };
  const keys = `Arrows choose  ${keymap.label("confirm")} begin  ${keymap.label("escape")} back`;
  drawFrame(grid, frame, "A new delver", keys);
  const left = frame.x + 14;
  const width = cols - 16;
  const field = (row: Form["row"], y: number, label: string, value: string, about: string): void => {
    const isCurrent = form.row === row;
    grid.text(
      frame.x + 2,
      frame.y + y,
      `${isCurrent ? ">" : " "} ${label}`,
      isCurrent ? STYLE.title : STYLE.text,
    );
    grid.text(left, frame.y + y, value, isCurrent ? STYLE.selected : STYLE.key, width);
    wrap(about, width).slice(0, 2).forEach((line, index) =>
      grid.text(left, frame.y + y + 1 + index, line, STYLE.text)
    );
  };
  const { name, ancestry, calling } = form;
  const typed = [...name];
  while (widthOf(typed.join("")) >= width) typed.shift();
  field("name", 2, "Name", typed.join("") + (form.row === "name" ? "_" : ""), "");
  if (name === "") grid.text(left + 2, frame.y + 2, `type one, or be "${DEFAULT_NAME}"`, STYLE.dim);
  field("ancestry", 4, "Ancestry", `< ${ancestry.name} >`, ancestry.about);
  field("calling", 7, "Calling", `< ${calling.name} >`, calling.about);
  const kit = [...calling.kit, ...ancestry.kit].map((kind) => content.item[kind].name).join(", ");
  const { hp } = delverBody(content, { name, ancestry: ancestry.id, calling: calling.id });
  grid.text(frame.x + 4, frame.y + 11, `${hp} HP. Carries: ${kit}.`, STYLE.dim, cols - 6);
}
