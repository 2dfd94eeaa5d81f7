import type { Menu } from "../screens/menu.ts";
import { indexIn, type Input, PICKS } from "../input/inputs.ts";

export interface OpenMenu<C> {
  readonly menu: Menu<C>;
  /** The selected entry, or on a page with none the first line shown. */
  cursor: number;
  /** How many places the cursor has. For a page this depends on the screen, so drawing sets it. */
  range: number;
  readonly openedBy?: Input;
}

const MOVES: Partial<Record<Input, number>> = {
  "forward": -1,
  "north": -1,
  "back": 1,
  "south": 1,
  "forward-right": -10,
  "back-right": 10,
};

/** The menus that are open, one over another. */
export class MenuStack<C> {
  readonly #open: OpenMenu<C>[] = [];

  get top(): OpenMenu<C> | undefined {
    return this.#open.at(-1);
  }

  open(menu: Menu<C>, openedBy?: Input): void {
    this.#open.push({ menu, cursor: 0, range: Math.max(1, menu.entries.length), openedBy });
  }

  closeAll(): void {
    this.#open.length = 0;
  }

  /** Moves, closes or picks. Returns the choice if an entry was picked: null if it cannot be taken. */
  navigate(input: Input): C | null | undefined {
    const top = this.top!;
    const { entries } = top.menu;
    const move = MOVES[input];
    if (move) {
      const wraps = entries.length > 0 && Math.abs(move) === 1;
      top.cursor = wraps
        ? (top.cursor + move + top.range) % top.range
        : Math.max(0, Math.min(top.range - 1, top.cursor + move));
    } else if (input === "escape" || input === top.openedBy) this.#open.pop();
    else if (input === "confirm" && entries.length > 0) return entries[top.cursor].choice;
    else if (indexIn(PICKS, input) >= 0) return entries[indexIn(PICKS, input)]?.choice ?? null;
  }
}
