import * as v from "valibot";
import { type Content, dayOf, DelverName, lazily, type Lineage } from "../../core/mod.ts";
import type { Grid, Rect } from "../../render/mod.ts";
import type { ListedRun } from "../../save/mod.ts";
import type { Gesture } from "../input/gesture.ts";
import type { Input } from "../input/inputs.ts";
import type { Preferences } from "../preferences/preferences.ts";
import type { Telling } from "../reader/reader.ts";
import { typedInto } from "../screens/history.ts";
import { lineagePage } from "../screens/lineage.ts";
import { drawMenu, type Entry, type Menu, type Tweak } from "../screens/menu.ts";
import { settingsMenu } from "../screens/settings.ts";
import { STYLE } from "../screens/theme.ts";
import { DEFAULT_NAME, drawBanner, drawForm, type Form, FORM_ROWS, underBanner } from "../screens/title.ts";
import { giftsOf, type Makings } from "./makings.ts";
import { MenuStack } from "./menu_stack.ts";

/** What the player came to do. */
export type Wish =
  | { begin: Makings; mode: Mode }
  | { resume: string }
  | { watch: string }
  | "daily"
  | "arena"
  | "quit";

const WAIT = "  Trimming the wick...  ";

type Mode = "classic" | "story";
type Step = Wish | Tweak | { create: Mode } | { open: () => Menu<Step> };

/** What the title screen offers. */
export interface Offer {
  /** The runs that can be continued, oldest first. */
  living: readonly ListedRun[];
  /** The latest runs that have ended, oldest first. */
  buried(): readonly (ListedRun & { isWorthRetelling: boolean })[];
  hasTriedDaily: boolean;
  lineage: Lineage;
  /** What the flags have settled. With a mode, no other is offered. */
  preset: Partial<Makings> & { mode?: Mode };
  /** What was done on starting, or why the last wish came to nothing. */
  notices: readonly string[];
}

/** The title screen and character creation. It writes nothing. */
export class Lobby {
  wish: Wish | null = null;
  readonly #title = new MenuStack<Step>();
  readonly #formOf: () => Form;
  /** The mode of the delver who is being made, if one is. */
  #creating: Mode | null = null;

  /** The title itself needs no `content`, which may be slow to give the first time. */
  constructor(
    private readonly content: () => Content,
    private readonly preferences: Preferences,
    offer: Offer,
  ) {
    const { preset } = offer;
    const gift = (table: "ancestry" | "calling") =>
      content()[table][preset[table] ?? ""] ?? giftsOf(content(), table)[0];
    this.#formOf = lazily(() => ({
      row: "name",
      name: preset.name ?? "",
      ancestry: gift("ancestry"),
      calling: gift("calling"),
    }));
    this.#title.open(titleMenu(content, preferences, offer));
  }

  get #form(): Form {
    return this.#formOf();
  }

  /** The screen that is showing. */
  get name(): string {
    return this.#creating ? "creation" : this.#title.top!.menu.id;
  }

  press(key: string): void {
    if (this.#creating && this.#form.row === "name" && this.#type(key)) return;
    this.#title.press(key, this.preferences.keymap, (input) => this.#input(input, key));
  }

  #input(input: Input | undefined, key: string): void {
    if (input === "quit") this.wish = "quit";
    else if (input === "escape" && this.#creating) this.#creating = null;
    else if (this.#creating) this.#edit(key === "tab" ? "back" : input ?? "", this.#creating);
    else if (input && (input !== "escape" || this.name !== "title")) this.#take(this.#title.navigate(input));
  }

  draw(grid: Grid): void {
    drawBanner(grid);
    if (this.wish) {
      const { x, y, cols } = underBanner(grid);
      grid.text(x + (cols - WAIT.length >> 1), y + 2, WAIT, STYLE.title);
      return;
    }
    if (this.#creating) {
      return drawForm(grid, underBanner(grid), this.#form, this.content(), this.preferences.keymap);
    }
    drawMenu(grid, this.#areaIn(grid), this.#title.top!, this.preferences.keymap, this.name !== "title");
  }

  tell(): Telling {
    if (!this.#creating) {
      return { standing: { field: "", banner: "Hexwork: a lantern in the deep" }, menu: this.#title.top };
    }
    const { row, name, ancestry, calling } = this.#form;
    const fields = {
      name: `Name: ${name || `type one, or be "${DEFAULT_NAME}"`}`,
      ancestry: `Ancestry: ${ancestry.name}. ${ancestry.about}`,
      calling: `Calling: ${calling.name}. ${calling.about}`,
    };
    const form =
      "A new delver. Up and Down go between name, ancestry and calling, Left and Right change them, and Enter begins.";
    return { standing: { form, field: fields[row] } };
  }

  point(grid: Grid, at: Gesture): void {
    if (!this.#creating) this.#title.point(this.#areaIn(grid), at, (input) => this.#input(input, ""));
  }

  #areaIn(grid: Grid): Rect {
    return this.name === "title" ? underBanner(grid) : { x: 0, y: 0, cols: grid.cols, rows: grid.rows };
  }

  #take(step: Step | null | undefined): void {
    if (!step) return;
    if (typeof step === "object" && "create" in step) this.#creating = step.create;
    else if (typeof step === "object" && "open" in step) this.#title.open(step.open());
    else if (typeof step === "object" && "tweak" in step) this.#title.tweak(step);
    else this.wish = step;
  }

  /** Returns whether the key was one for writing with. */
  #type(key: string): boolean {
    const form = this.#form;
    const name = typedInto(form.name, key);
    if (name !== undefined && (name.trim() === "" || v.is(DelverName, name))) form.name = name.trimStart();
    return name !== undefined;
  }

  #edit(input: string, mode: Mode): void {
    const form = this.#form;
    const cycled = <T>(list: readonly T[], from: T, by: number): T =>
      list.at((list.indexOf(from) + by) % list.length)!;
    const down = { forward: -1, back: 1 }[input];
    const along = { "turn-left": -1, "left": -1, "turn-right": 1, "right": 1 }[input];
    if (down) form.row = cycled(FORM_ROWS, form.row, down);
    if (along && form.row !== "name") {
      form[form.row] = cycled(giftsOf(this.content(), form.row), form[form.row], along);
    }
    if (input !== "confirm") return;
    this.wish = {
      begin: { name: form.name.trim() || DEFAULT_NAME, ancestry: form.ancestry.id, calling: form.calling.id },
      mode,
    };
  }
}

const labelOf = ({ name, depth, tick, mode }: ListedRun): string =>
  `${name}, ${depth > 0 ? `floor ${depth}` : "in town"}, day ${dayOf(tick)}${
    mode === "classic" ? "" : ` (${mode})`
  }`;

function titleMenu(content: () => Content, preferences: Preferences, offer: Offer): Menu<Step> {
  const { living, buried, hasTriedDaily, lineage, preset, notices } = offer;
  const [latest, ...older] = living.toReversed().map((run): Entry<Step> => ({
    id: run.id,
    label: `Continue: ${labelOf(run)}`,
    choice: { resume: run.id },
  }));
  const forebear = lineage.forebears.at(-1);
  const story: Entry<Step> = {
    id: "story",
    label: "New delver in Story: death is a debt",
    choice: { create: "story" },
  };
  const beginnings: Entry<Step>[] = preset.mode === "story" ? [story] : [
    {
      id: "new",
      label: `New delver${forebear ? `, heir to ${forebear.name}` : ""}`,
      choice: { create: "classic" },
    },
    story,
    hasTriedDaily
      ? { id: "daily", label: "Daily: tried today; the next is at 00:00 UTC", choice: null }
      : { id: "daily", label: "Daily: one world for everyone, and one try", choice: "daily" },
  ];
  const replays = (): Menu<Step> => ({
    id: "replays",
    title: "Replays",
    body: [],
    entries: buried().toReversed().map((run) => ({
      id: run.id,
      label: labelOf(run) +
        (run.outcome === "won" ? ", won" : run.isWorthRetelling ? ", worth retelling" : ""),
      choice: { watch: run.id },
    })),
  });
  const ofTheDead: Entry<Step>[] = [
    {
      id: "lineage",
      label: "Lineage",
      choice: { open: () => ({ ...lineagePage(content(), lineage), entries: [] }) },
    },
    { id: "replays", label: "Replays", choice: { open: replays } },
  ];
  return {
    id: "title",
    title: "",
    body: notices.map((text) => ({ text, style: STYLE.alarm })),
    entries: [
      ...latest ? [latest] : [],
      ...beginnings,
      ...older,
      ...lineage.generations > 0 ? ofTheDead : [],
      { id: "arena", label: "Arena: a sandbox for the laws", choice: "arena" },
      { id: "settings", label: "Settings and keys", choice: { open: () => settingsMenu(preferences) } },
      { id: "quit", label: "Quit", choice: "quit" },
    ],
  };
}
