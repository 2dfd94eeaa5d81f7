import * as v from "valibot";
import { type Content, dayOf, type Def, type Delver, DelverName } from "../../core/mod.ts";
import type { Grid } from "../../render/mod.ts";
import type { ListedRun } from "../../save/mod.ts";
import { drawMenu, type Entry } from "../screens/menu.ts";
import { STYLE } from "../screens/theme.ts";
import { DEFAULT_NAME, drawBanner, drawForm, type Form, FORM_ROWS } from "../screens/title.ts";
import type { Keymap } from "../input/keymap.ts";
import { MenuStack } from "./menu_stack.ts";

export type Makings = Omit<Delver, "seed">;

/** What the player came to do. */
export type Wish = { begin: Makings } | { resume: string } | "arena" | "quit";

/** Ancestries or callings, in the order of their numbers. */
export const giftsOf = (content: Content, table: "ancestry" | "calling"): Def<"ancestry">[] =>
  Object.values(content[table]).sort((a, b) => a.number - b.number);

/** The title screen and character creation. It writes nothing. */
export class Lobby {
  wish: Wish | null = null;
  readonly #title = new MenuStack<Wish | "create">();
  readonly #form: Form;
  #isCreating = false;

  /** `runs` are those that can be continued, oldest first. `notice` is why the last wish came to nothing. */
  constructor(
    private readonly content: Content,
    private readonly keymap: Keymap,
    runs: readonly ListedRun[],
    preset: Partial<Makings>,
    notice?: string,
  ) {
    const gift = (table: "ancestry" | "calling") =>
      content[table][preset[table] ?? ""] ?? giftsOf(content, table)[0];
    this.#form = {
      row: "name",
      name: preset.name ?? "",
      ancestry: gift("ancestry"),
      calling: gift("calling"),
    };
    const [latest, ...older] = runs.toReversed().map(({ id, name, depth, tick }): Entry<Wish> => ({
      id,
      label: `Continue: ${name}, ${depth > 0 ? `floor ${depth}` : "in town"}, day ${dayOf(tick)}`,
      choice: { resume: id },
    }));
    const entries: Entry<Wish | "create">[] = [
      ...latest ? [latest] : [],
      { id: "new", label: "New delver", choice: "create" },
      { id: "arena", label: "Arena: a sandbox for the laws", choice: "arena" },
      { id: "quit", label: "Quit", choice: "quit" },
    ];
    entries.splice(-2, 0, ...older);
    this.#title.open({
      id: "title",
      title: "",
      body: notice ? [{ text: notice, style: STYLE.alarm }] : [],
      entries,
    });
  }

  press(key: string): void {
    if (this.#isCreating && this.#form.row === "name" && this.#type(key)) return;
    const input = this.keymap.inputFor(key, true);
    if (input === "quit") this.wish = "quit";
    else if (input === "escape") this.#isCreating = false;
    else if (this.#isCreating) this.#edit(input ?? key);
    else if (input) {
      const choice = this.#title.navigate(input);
      if (choice === "create") this.#isCreating = true;
      else this.wish = choice ?? null;
    }
  }

  draw(grid: Grid): void {
    const area = drawBanner(grid);
    const { menu, cursor } = this.#title.top!;
    if (this.#isCreating) drawForm(grid, area, this.#form, this.content, this.keymap);
    else drawMenu(grid, area, menu, cursor, this.keymap, false);
  }

  /** Returns whether the key was one for writing with. */
  #type(key: string): boolean {
    const form = this.#form;
    const letter = key === "space" ? " " : key;
    if (key === "backspace") form.name = [...form.name].slice(0, -1).join("");
    else if ([...letter].length > 1) return false;
    else if (v.is(DelverName, form.name + letter)) form.name += letter;
    return true;
  }

  #edit(input: string): void {
    const form = this.#form;
    const cycled = <T>(list: readonly T[], from: T, by: number): T =>
      list.at((list.indexOf(from) + by) % list.length)!;
    const down = { forward: -1, back: 1, tab: 1 }[input];
    const along = { "turn-left": -1, "left": -1, "turn-right": 1, "right": 1 }[input];
    if (down) form.row = cycled(FORM_ROWS, form.row, down);
    if (along && form.row !== "name") {
      form[form.row] = cycled(giftsOf(this.content, form.row), form[form.row], along);
    }
    if (input !== "confirm") return;
    this.wish = {
      begin: { name: form.name.trim() || DEFAULT_NAME, ancestry: form.ancestry.id, calling: form.calling.id },
    };
  }
}
