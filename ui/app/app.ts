import { type Action, bearing, COMPASS, isRefusal, NORTH, turned } from "../../core/mod.ts";
import { indexIn, type Input, RELATIVE, type ScreenName, SCREENS } from "../input/inputs.ts";
import type { Keymap } from "../input/keymap.ts";
import { placesOf } from "../knowledge/places.ts";
import { Chart } from "../pilot/chart.ts";
import { wayShutOff } from "../pilot/travel.ts";
import type { Preferences } from "../preferences/preferences.ts";
import { gameMenu } from "../screens/game_menu.ts";
import { type Hud, pressingFirst } from "../screens/hud.ts";
import { Tutor } from "../screens/lessons.ts";
import type { Choice } from "../screens/menu.ts";
import { Lens, mapMenu } from "../screens/tactical.ts";
import { type Call, type Code, Driver } from "./driver.ts";
import { climbGoal, keyedAction } from "./keyed.ts";
import { nearestAxis, type Obvious, obviousChoice } from "./obvious.ts";
import { SCREEN_OF } from "./screens.ts";
import type { Session } from "./session.ts";
import { Vantage } from "./vantage.ts";

export type { Call, Code };

/** Controls that are laid over the game's own, as the arena's are. */
export interface Overlay {
  /** Has the first say on each input outside a menu. Undefined leaves it to the game. */
  input(input: Input): Code | undefined;
  /** The parts of the HUD that it takes over. */
  hud(): Partial<Hud>;
  died(): void;
}

/** From above, north is up and the arrows mean what they show. */
const FROM_ABOVE: Partial<Record<Input, Input>> = { "turn-left": "left", "turn-right": "right" };

/** The one controller behind keyboard and script: named inputs in, screens and actions out. */
export class App extends Driver {
  readonly lens = new Lens(this.view);
  readonly tutor: Tutor;
  vantage = new Vantage();
  /** Set when the player asks to leave: the game, or after a death only the run. */
  leaving: "game" | "run" | null = null;
  /** Set when the player asks to see the last moments of a life again. */
  looksBack = false;
  overlay?: Overlay;

  constructor(session: Session, readonly preferences: Preferences, clock = false) {
    super(session, clock);
    this.tutor = new Tutor(this.view, preferences);
  }

  /** What is showing, for the black box. */
  get screenName(): string {
    return this.menus.top?.menu.id ?? "play";
  }

  get keymap(): Keymap {
    return this.preferences.keymap;
  }

  /** What `confirm` would do. */
  get obvious(): Obvious | undefined {
    return this.view.steadily(() => obviousChoice(this.view, this.facing, this.gait.heading));
  }

  /** A key, by its name. Any key stops the pilot, bound or not. */
  press(key: string): void {
    this.menus.press(key, this.keymap, (input) => {
      if (input || this.isPiloted) this.input(input ?? "escape");
    });
  }

  input(input: Input): Code {
    if (this.isPiloted && input !== "quit") {
      this.disengage();
      return "ok";
    }
    if (!this.menus.top) this.log.markRead();
    this.chime = undefined;
    return this.counted(this.#route(input));
  }

  /** Picks an entry of the open menu by its id. */
  choose(id: string): Code {
    const choice = this.menus.top?.menu.entries.find((entry) => entry.id === id)?.choice;
    return choice ? this.take(choice) : "not-on-offer";
  }

  /** Does an action as if it had been picked from the action menu. */
  act(action: Action): Code {
    return this.counted(this.take({ act: action }));
  }

  protected override died(): void {
    this.overlay?.died();
  }

  #route(input: Input): Code {
    if (input === "quit") this.leaving = "game";
    else if (this.view.outcome !== "alive") {
      if (input === "escape") this.leaving = "run";
      else if (input === "turn-left") this.looksBack = true;
      else this.menus.navigate(input);
    } else if (this.menus.top) {
      if (input === "escape" && this.menus.top.menu.id === "choice") return "busy";
      const isOnMap = this.menus.top.menu.id === "map";
      if (isOnMap && this.lens.adjust(input)) return "ok";
      if (isOnMap && input === "confirm") return this.take({ open: () => mapMenu(this.view, this.lens) });
      const chosen = this.menus.navigate(input);
      if (chosen !== undefined) return chosen ? this.take(chosen) : "not-on-offer";
      // The keys that the game's menu lists work while it is open.
      const listed = ["game", "records"].includes(this.menus.top?.menu.id ?? "") &&
        this.menus.top!.menu.entries.find(({ id }) => id === input)?.choice;
      if (listed) return this.take(listed);
    } else {
      const meant = this.vantage.isAbove ? FROM_ABOVE[input] ?? input : input;
      return this.overlay?.input(input) ?? this.#play(meant);
    }
    return "ok";
  }

  #play(input: Input): Code {
    if (input === "map") this.lens.recentre();
    if (indexIn(SCREENS, input) >= 0) {
      this.tutor.dismiss();
      return this.take({ open: () => SCREEN_OF[input as ScreenName](this) }, input);
    }
    if (indexIn(COMPASS, input) >= 0) return this.walk(indexIn(COMPASS, input), true);
    if (this.vantage.adjust(input)) return "ok";
    const [turn, { isAbove }] = [indexIn(RELATIVE, input), this.vantage];
    if (turn >= 0) return this.walk(turned(isAbove ? NORTH : this.facing, turn), isAbove);
    switch (input) {
      case "turn-left":
      case "turn-right":
        this.facing = turned(this.facing, input === "turn-left" ? -2 : 2);
        return "ok";
      case "face": {
        const [threat] = pressingFirst(this.view);
        if (!threat) return this.refuse("nothing-there", "No threat is in sight.");
        this.facing = nearestAxis(this.facing, bearing(this.view.delver.cell, threat.cell) ?? this.facing);
        return "ok";
      }
      case "zoom-in":
      case "zoom-out":
        this.lens.adjust(input);
        return "ok";
      case "pause-step":
        this.live = !this.live;
        this.disengage();
        this.log.say(
          this.live ? "Live time: the world moves whether you do or not." : "Step time: the world waits.",
        );
        return "ok";
      case "escape":
        return this.take({ open: () => gameMenu(this.keymap) });
      case "explore":
        return this.begin({ kind: "explore" });
      default:
        return this.whenReady(() => this.#handle(input));
    }
  }

  /** The inputs whose meaning depends on what is at hand when the delver is free to act. */
  #handle(input: Input): Code {
    if (input === "hold") return this.hold();
    const goal = input === "ascend" || input === "descend" ? climbGoal(this.view, input) : undefined;
    const way = goal?.kind === "travel" && placesOf(this.view).find(({ id }) => id === goal.place);
    if (way && !wayShutOff(new Chart(this.view), input === "ascend" ? "up" : "down")) {
      this.log.say(`You set off ${way.name}.`);
    }
    if (goal) return this.begin(goal);
    if (input === "confirm") {
      const choice = this.obvious?.choice;
      if (!choice) {
        const actions = this.keymap.label("actions");
        return this.refuse("nothing-there", `Nothing is at hand. ${actions} lists all that can be done.`);
      }
      return "act" in choice ? this.attemptFacing(choice.act) : this.take(choice);
    }
    const action = keyedAction(this.view, this.facing, input);
    if (isRefusal(action)) return action;
    return action.verb === "shove" ? this.attemptFacing(action) : this.attempt(action);
  }

  /** Does what an entry of a menu would. */
  take(choice: Choice | Call, openedBy?: Input): Code {
    if ("call" in choice) return choice.call();
    if ("tweak" in choice) {
      this.menus.tweak(choice);
      return "ok";
    }
    if ("open" in choice) {
      this.menus.open(this.view.steadily(choice.open), openedBy);
      return "ok";
    }
    if ("deal" in choice) {
      if (choice.goesBack) this.menus.close();
      return this.deal(choice.deal);
    }
    this.menus.closeAll();
    if ("deals" in choice) {
      return choice.deals.map((deal) => this.deal(deal)).find((code) => code !== "ok") ?? "ok";
    }
    if ("act" in choice) return this.whenReady(() => this.attemptFacing(choice.act));
    if ("dare" in choice) return this.whenReady(() => this.dare(choice.dare));
    if ("send" in choice) return choice.send === "escape" ? "ok" : this.#route(choice.send);
    if ("visit" in choice) return this.begin({ kind: "visit", place: choice.visit });
    return this.begin({ kind: "travel", place: choice.travel });
  }
}
