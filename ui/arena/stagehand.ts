import {
  Arena,
  type Cell,
  type Content,
  type Delver,
  type Direction,
  type Edit,
  isRefusal,
  NORTH,
  type Setting,
  turned,
  type View,
  zOf,
} from "../../core/mod.ts";
import { App, type Call, type Code, type Overlay } from "../app/app.ts";
import type { Input } from "../input/inputs.ts";
import type { Preferences } from "../preferences/preferences.ts";
import type { Hud } from "../screens/hud.ts";
import type { Menu } from "../screens/menu.ts";
import { capital, itemName } from "../screens/words.ts";
import { Cursor, facedCell } from "./cursor.ts";
import { aboutSetting, arenaHelp, arenaMenu, type Director, settingsOf } from "./menus.ts";
import { MeteredSession } from "./metered_session.ts";
import { type Amount, AMOUNTS, paletteMenu, type Placeable, type Placer } from "./palette.ts";
import { promptsOf } from "./prompts.ts";

export interface ArenaOptions {
  /** Asked anew for each scene, since edited content may have other ancestries and callings. */
  delver(content: Content): Delver;
  preferences: Preferences;
  /** Whether something calls `App.tick` in live time. */
  clock?: boolean;
  /** How far "leave" goes: out of the game, or only back to the title. */
  leaves?: NonNullable<App["leaving"]>;
  /** The ticks that all scenes together may take. */
  workLimit?: number;
}

/**
 * Sets the arena's scenes and places things in them. Each scene is played through an ordinary `App`, over
 * which this lays its own few inputs.
 */
export class Stagehand implements Overlay, Director, Placer {
  app!: App;
  setting!: Setting;
  amount: Amount = AMOUNTS[1];
  #arena!: Arena;
  #cursor: Cursor | null = null;
  #last: Placeable | null = null;
  #problem?: string;

  constructor(public content: Content, private readonly options: ArenaOptions) {
    this.stage(settingsOf(content)[0]);
  }

  get view(): View {
    return this.app.view;
  }

  /** Throws a `Fault`, and changes nothing, if the setting cannot be built. */
  stage(setting: Setting, content = this.content): Code {
    const { preferences, clock, workLimit = Infinity } = this.options;
    const delver = this.options.delver(content);
    const before: App | undefined = this.app;
    this.#arena = new Arena(content, delver, setting);
    const spent = before ? (before.session as MeteredSession).spent : 0;
    const app = new App(new MeteredSession(this.#arena.run, spent, workLimit), preferences, clock);
    Object.assign(this, { app, setting, content });
    app.overlay = this;
    if ("depth" in setting) app.facing = awayFromStair(app.view) ?? app.facing;
    this.#cursor = null;
    app.log.say(aboutSetting(setting, delver.seed), "notice");
    if (!before) return "ok";
    const { live, vantage, refusedInputs, alarms } = before;
    Object.assign(app, { live, vantage, refusedInputs, alarms });
    app.lens.zoom = before.lens.zoom;
    return "ok";
  }

  /** Sets the same scene again with other content, or the first if that one is gone. */
  reload(content: Content): void {
    const settings = settingsOf(content);
    this.stage(settings.find(({ id }) => id === this.setting.id) ?? settings[0], content);
    this.#problem = undefined;
    const last = this.#last;
    if (last && last.op !== "fire" && !exists(this.view, last)) this.#last = null;
    this.app.log.say("The content is reloaded.", "good");
  }

  /** Says what is wrong with the edited content, until that is mended. `brief` has to fit on one line. */
  keepContent(problem: string, brief = problem): void {
    this.#problem = brief;
    this.app.log.markRead();
    this.app.log.say(`The old content is kept. ${problem}`, "danger");
  }

  input(input: Input): Code | undefined {
    const { app } = this;
    const cursor = this.#cursor;
    const moved = cursor?.move(input, app.vantage.isAbove ? NORTH : app.facing);
    if (moved !== undefined) return moved ? "ok" : "out-of-reach";
    if (input === "again" || input === "confirm" && cursor) {
      return this.#last ? this.place(this.#last) : this.input("palette");
    }
    if (input === "erase") return this.erase();
    if (input === "reset") return this.stage(this.setting);
    if (input === "cursor" || input === "escape" && cursor) {
      this.#cursor = cursor ? null : new Cursor(app.view, app.facing);
    } else if (input === "palette") {
      this.open(paletteMenu(this, cursor ? "at the cursor" : "in front of you"));
    } else if (input === "escape") app.menus.open(arenaMenu(this));
    else if (input === "help") app.menus.open(arenaHelp(app.keymap), input);
    else return;
    return "ok";
  }

  hud(): Partial<Hud> {
    const { app, setting } = this;
    return promptsOf({
      app,
      setting,
      aim: this.#cursor?.cell,
      last: this.#last?.name,
      problem: this.#problem,
    });
  }

  /** The scene is set again at once, and the account of the death is left open over it. */
  died(): void {
    const account = this.app.menus.top!.menu;
    this.stage(this.setting);
    this.app.menus.open({ ...account, title: "You died, and the scene is set again" });
    this.app.log.say("You died, and the scene is set again.", "danger");
    this.app.alarms++;
  }

  open(menu: Menu<Call>): Code {
    const isPalette = menu.id === "palette";
    if (isPalette) this.app.menus.closeAll();
    this.app.menus.open(menu, isPalette ? "palette" : undefined);
    return "ok";
  }

  place(pick: Placeable): Code {
    this.#last = pick;
    const cell = this.#aim;
    if (pick.op === "fire") {
      const code = this.#edit({ op: "fire", cell });
      if (code === "no-use") this.app.log.say("Fire needs fuel: place oil, straw or flour first.");
      return code;
    }
    const { op, id, name } = pick;
    if (op !== "fluid") return this.#edit({ op, id, cell }, `Placed: ${name}.`);
    const amount = this.amount[this.content.liquid[id] ? "liquid" : "gas"];
    return this.#edit({ op, id, amount, cell }, `Placed: ${this.amount.name} of ${name}.`);
  }

  erase(): Code {
    return this.#edit({ op: "erase", cell: this.#aim }, "Erased.");
  }

  give(id: string): Code {
    return this.#edit({ op: "give", id }, `${capital(itemName(this.view, id))}: in your pack.`);
  }

  heal(): Code {
    return this.#edit({ op: "heal" }, "You are whole, and your lantern is full.");
  }

  leave(): Code {
    this.app.menus.closeAll();
    this.app.leaving = this.options.leaves ?? "game";
    return "ok";
  }

  get #aim(): Cell {
    return this.#cursor?.cell ?? facedCell(this.view, this.app.facing);
  }

  #edit(edit: Edit, said?: string): Code {
    const { menus, log } = this.app;
    menus.closeAll();
    const refusal = this.#arena.edit(edit);
    if (said && !refusal) log.say(said);
    log.catchUp();
    return refusal ?? "ok";
  }
}

function exists({ content, bodies }: View, { op, id }: Extract<Placeable, { id: string }>): boolean {
  if (op === "fluid") return id in content.liquid || id in content.gas;
  return id in (op === "creature" ? bodies : content[op]);
}

/** The way that one faces who has just come down the steps alongside, if there are any. */
function awayFromStair(view: View): Direction | undefined {
  return [0, 2, 4, 6].map((turn) => turned(NORTH, turn)).find((way) => {
    const back = view.forecast({ verb: "step", direction: turned(way, 4) });
    return !isRefusal(back) && zOf(back.deeds[0].cell) > zOf(view.delver.cell);
  });
}
