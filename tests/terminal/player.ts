/**
 * Plays with keys, and knows no route. A twin of the run in memory gets the same keys, and so can say
 * where an entry is in a menu, what the pilot would do next, and which screen to wait for.
 */
import assert from "node:assert/strict";
import { type Action, Run, turned } from "../../core/mod.ts";
import { Grid, Picture } from "../../render/mod.ts";
import { App, type Call } from "../../ui/app/app.ts";
import { drawApp } from "../../ui/app/draw.ts";
import { Session } from "../../ui/app/session.ts";
import { type Input, RELATIVE } from "../../ui/input/inputs.ts";
import { describeAction } from "../../ui/screens/describe.ts";
import type { Choice, Entry, Menu } from "../../ui/screens/menu.ts";
import { keymap, preferences, startRun } from "../playthrough.ts";
import { type Pty, SIZE } from "./pty.ts";

export const keyOf = (input: Input) => keymap.keys(input, true)[0];

/** The status line, the ribbon and the title of any menu. None is animated, or depends on the frames before. */
export const gistOf = (lines: string[]) =>
  [lines[0], lines.at(-2)!, /\+- (.*?) -+\+/.exec(lines.join("\n"))?.[1] ?? ""]
    .map((line) => line.trimEnd()).join("\n");

/** The places of the entries that lead to the wanted one, through any menus on the way. */
function wayTo(
  { entries }: Menu<Choice | Call>,
  isWanted: (entry: Entry<unknown>) => boolean,
): number[] | undefined {
  for (const [index, entry] of entries.entries()) {
    if (isWanted(entry)) return [index];
    const rest = entry.choice && "open" in entry.choice && wayTo(entry.choice.open(), isWanted);
    if (rest) return [index, ...rest];
  }
}

export class Player {
  readonly twin: App;
  readonly #picture = new Picture();
  /** How many alarms had been raised when the last keys were sent. */
  #alarms = -1;

  constructor(private readonly pty: Pty, delver: { seed: string; name: string } | Run) {
    this.twin = new App(new Session(delver instanceof Run ? delver : startRun(delver)), preferences);
  }

  /** What the screen must show, to agree with the twin. */
  get gist() {
    const grid = new Grid(SIZE.cols, SIZE.rows);
    drawApp(grid, this.twin, this.#picture, null);
    return gistOf(grid.lines());
  }

  /** Sends inputs whose last one opens or closes a menu, which is how the screen shows that it has come. */
  async send(...inputs: Input[]) {
    const { twin, pty } = this;
    if (this.#alarms !== twin.alarms) await pty.react();
    this.#alarms = twin.alarms;
    pty.type(...inputs.map(keyOf));
    for (const input of inputs) twin.input(input);
    while (twin.isPiloted) twin.steer();
    const { gist } = this;
    await pty.until(() => gistOf(pty.lines) === gist, `this after ${inputs}:\n${gist}`);
  }

  /**
   * An input that may change nothing on the screen. The game drops keys that are typed ahead of an alarm,
   * so the next must wait for this one: the help page is opened, and its closing is the sign.
   */
  async press(input: Input) {
    await this.send("help");
    await this.send("help", input);
  }

  /** Finds an entry in or under the open menu, and takes it with the arrows and Enter. */
  async choose(isWanted: (entry: Entry<unknown>) => boolean) {
    const way = wayTo(this.twin.menus.top!.menu, isWanted);
    assert.ok(way, `the entry is not on offer:\n${this.pty.text}`);
    for (const index of way) {
      const down = index - this.twin.menus.top!.cursor;
      await this.send(...Array(Math.abs(down)).fill(down > 0 ? "back" : "forward"), "confirm");
    }
  }

  pick(id: string) {
    return this.choose((entry) => entry.id === id);
  }

  async travel(place: string) {
    await this.send("travel");
    await this.pick(place);
  }

  /** Does what the pilot has chosen: a step with its key, and anything else from a menu. */
  async perform(action: Action) {
    const { twin } = this;
    if (action.verb === "step") await this.press(RELATIVE[turned(action.direction, -twin.facing)]);
    else if (action.verb === "wait") await this.press("wait");
    else {
      const label = describeAction(twin.view, action);
      await this.send(action.verb === "throw" ? "inventory" : "actions");
      await this.choose(({ choice }) =>
        !!choice && "act" in (choice as object) &&
        describeAction(twin.view, (choice as { act: Action }).act) === label
      );
    }
    if (twin.menus.top?.menu.id === "dare") await this.pick("yes");
  }
}
