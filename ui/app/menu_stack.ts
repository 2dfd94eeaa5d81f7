import type { Keymap } from "../input/keymap.ts";
import type { Rect } from "../../render/mod.ts";
import type { Gesture } from "../input/gesture.ts";
import { entryAt, type Menu, opened, type OpenMenu, type Tweak } from "../screens/menu.ts";
import { indexIn, type Input, PICKS } from "../input/inputs.ts";

const MOVES: Partial<Record<Input, number>> = {
  "forward": -1,
  "north": -1,
  "back": 1,
  "south": 1,
  "forward-right": -10,
  "back-right": 10,
};

const TURNS: Partial<Record<Input, number>> = { "turn-left": -1, "west": -1, "turn-right": 1, "east": 1 };

const GESTURES = { "right-click": "escape", "wheel-up": "forward", "wheel-down": "back" } as const;

/** The menus that are open, one over another. */
export class MenuStack<C> {
  readonly #open: OpenMenu<C>[] = [];

  get top(): OpenMenu<C> | undefined {
    return this.#open.at(-1);
  }

  open(menu: Menu<C>, openedBy?: Input): void {
    this.#open.push(opened(menu, openedBy));
  }

  holds(id: string): boolean {
    return this.#open.some(({ menu }) => menu.id === id);
  }

  close(): void {
    this.#open.pop();
  }

  closeAll(): void {
    this.#open.length = 0;
  }

  tweak(choice: Tweak): void {
    const next = choice.tweak();
    if (next) this.#open.pop();
    if (typeof next === "object") this.open(next as Menu<C>);
  }

  /** Hands a key to a menu that takes keys as they are, or else its input to `send`. */
  press(key: string, keymap: Keymap, send: (input: Input | undefined) => void): void {
    const before = this.top;
    const typed = before?.menu.typed?.(key);
    const input = keymap.inputFor(key, before !== undefined);
    const isSlip = key === before?.spentKey && input !== undefined && indexIn(PICKS, input) >= 0;
    if (typed) this.tweak(typed);
    else send(isSlip ? keymap.inputFor(key, false) : input);
    if (!before && this.#open.length > 0) this.#open.at(-1)!.spentKey = key;
  }

  /** Sends the input that a gesture stands for. A click moves the cursor to its entry first. */
  point(area: Rect, at: Gesture, send: (input: Input) => void): void {
    if (at.gesture === "drag") return;
    if (at.gesture !== "click") return send(GESTURES[at.gesture]);
    const top = this.top!;
    const index = entryAt(top, area, at);
    if (index === undefined) return;
    top.cursor = index;
    if (top.menu.entries[index].choice) send("confirm");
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
    } else if (TURNS[input]) entries[top.cursor]?.turn?.(TURNS[input]);
    else if (input === "escape" || input === top.openedBy) this.#open.pop();
    else if (input === "confirm" && entries.length > 0) return entries[top.cursor]?.choice ?? null;
    else if (indexIn(PICKS, input) >= 0) return entries[indexIn(PICKS, input)]?.choice ?? null;
  }
}
