import {
  type Action,
  COMPASS,
  type Direction,
  isRefusal,
  NORTH,
  type Refusal,
  turned,
  type View,
} from "../../core/mod.ts";
import { indexIn, type Input, RELATIVE, type ScreenName, SCREENS } from "../input/inputs.ts";
import type { Keymap } from "../input/keymap.ts";
import { type Goal, Pilot, type Stop } from "../pilot/pilot.ts";
import { choiceMenu } from "../screens/choice.ts";
import { deathPage } from "../screens/death.ts";
import { REFUSALS } from "../screens/describe.ts";
import type { Hud } from "../screens/hud.ts";
import { Tutor } from "../screens/lessons.ts";
import type { Choice } from "../screens/menu.ts";
import { dareMenu, gameMenu } from "../screens/menus.ts";
import { Lens } from "../screens/tactical.ts";
import { harmWatch, warningOf } from "./caution.ts";
import { Gait } from "./gait.ts";
import { climbGoal, keyedAction } from "./keyed.ts";
import { Log } from "./log.ts";
import { MenuStack } from "./menu_stack.ts";
import { facingAfter, nearestAxis, type Obvious, obviousChoice } from "./obvious.ts";
import { SCREEN_OF } from "./screens.ts";
import type { Session } from "./session.ts";

/** What came of an input. Anything but "ok" and "asked" is a refusal, which changed nothing. */
export type Code = "ok" | "asked" | Refusal;

/** A menu entry that is the overlay's to carry out. */
export type Call = { call(): Code };

/** Controls that are laid over the game's own, as the arena's are. */
export interface Overlay {
  /** Has the first say on each input outside a menu. Undefined leaves it to the game. */
  input(input: Input): Code | undefined;
  /** The parts of the HUD that it takes over. */
  hud(): Partial<Hud>;
  died(): void;
}

const HOLD_TICKS = 10;

/** From above, north is up and the arrows mean what they show. */
const FROM_ABOVE: Partial<Record<Input, Input>> = { "turn-left": "left", "turn-right": "right" };

/** The one controller behind keyboard and script: named inputs in, screens and actions out. */
export class App {
  readonly view: View;
  readonly log: Log;
  readonly menus = new MenuStack<Choice | Call>();
  readonly lens = new Lens();
  readonly tutor: Tutor;
  facing: Direction = NORTH;
  fromAbove = false;
  /** In live mode ticks come from `tick`. In step mode they pass only while the delver acts. */
  live = false;
  /** Set when the player asks to leave: the game, or after a death only the run. */
  leaving: "game" | "run" | null = null;
  refusedInputs = 0;
  /** Goes up whenever keys that were typed ahead ought to be dropped. */
  alarms = 0;
  overlay?: Overlay;
  readonly #gait: Gait;
  #pilot: Pilot | null = null;
  /** In live mode, what the delver does as soon as there is a tick for it. */
  #intent: (() => void) | null = null;
  /** Items that the delver has let go of on purpose, which explore does not pick up again. */
  readonly #discarded = new Set<number>();

  /** Without a `clock` to call `tick`, as in a script, actions run to their end in either mode. */
  constructor(readonly session: Session, readonly keymap: Keymap, private readonly clock = false) {
    this.view = session.view;
    this.log = new Log(this.view);
    this.tutor = new Tutor(this.view, keymap);
    this.#gait = new Gait(this.view);
    this.#takeIn();
  }

  /** What `confirm` would do. */
  get obvious(): Obvious | undefined {
    return obviousChoice(this.view, this.facing, this.#gait.heading);
  }

  /** Whether travel, explore, a climb or a rest is under way. */
  get isPiloted(): boolean {
    return this.#pilot !== null;
  }

  input(input: Input): Code {
    if (this.#pilot && input !== "quit") {
      this.#pilot = null;
      return "ok";
    }
    if (!this.menus.top) this.log.markRead();
    return this.#counted(this.#route(input));
  }

  /** Picks an entry of the open menu by its id. */
  choose(id: string): Code {
    const choice = this.menus.top?.menu.entries.find((entry) => entry.id === id)?.choice;
    return choice ? this.#take(choice) : "not-on-offer";
  }

  /** Does an action as if it had been picked from the action menu. */
  act(action: Action): Code {
    return this.#counted(this.#take({ act: action }));
  }

  /** Hands the controls to the pilot. A `careful` one deals with whatever happens; another stops at it. */
  engage(goal: Goal, careful = false): void {
    this.menus.closeAll();
    this.#pilot = new Pilot(this.view, goal, { careful, leaves: this.#discarded });
  }

  /** Lets the pilot do one action. Returns why it stopped, if it did. */
  steer(): Stop | null {
    this.#finishAction();
    const move = this.#pilot!.next();
    if ("verb" in move) {
      this.facing = facingAfter(this.view, this.facing, move);
      this.#run(move);
      return null;
    }
    this.#pilot = null;
    this.alarms++;
    if (move.face !== undefined) this.facing = nearestAxis(this.facing, move.face);
    if (move.say) this.log.say(move.say, "notice");
    this.#insist();
    return move;
  }

  /** One tick of live time. A menu stops the clock. */
  tick(): void {
    if (this.menus.top) return;
    const { tick, ready } = this.view;
    const intent = ready ? this.#intent : null;
    if (intent) {
      this.#intent = null;
      intent();
    } else if (ready && this.#pilot) this.steer();
    if (this.view.tick === tick && !this.menus.top) this.advance(1);
  }

  /** Lets ticks pass with no input. */
  advance(ticks: number): void {
    for (let passed = 0; passed < ticks && this.view.outcome === "alive"; passed++) {
      this.session.tick();
      // Old facts are pruned as time passes, so a long wait is narrated as it goes.
      this.#takeIn();
    }
    this.session.commit();
  }

  #route(input: Input): Code {
    if (input === "quit") this.leaving = "game";
    else if (this.view.outcome !== "alive") {
      if (input === "escape") this.leaving = "run";
      else this.menus.navigate(input);
    } else if (this.menus.top) {
      if (input === "escape" && this.view.choice) return "busy";
      if (this.menus.top.menu.id === "map" && this.lens.adjust(input)) return "ok";
      const chosen = this.menus.navigate(input);
      if (chosen !== undefined) return chosen ? this.#take(chosen) : "not-on-offer";
    } else {return this.overlay?.input(input) ??
        this.#play(this.fromAbove ? FROM_ABOVE[input] ?? input : input);}
    return "ok";
  }

  #play(input: Input): Code {
    if (input === "map") this.lens.slice = 0;
    if (indexIn(SCREENS, input) >= 0) {
      return this.#take({ open: () => SCREEN_OF[input as ScreenName](this) }, input);
    }
    if (indexIn(COMPASS, input) >= 0) return this.#walk(indexIn(COMPASS, input), true);
    const turn = indexIn(RELATIVE, input);
    if (turn >= 0) return this.#walk(turned(this.fromAbove ? NORTH : this.facing, turn), this.fromAbove);
    switch (input) {
      case "turn-left":
      case "turn-right":
        this.facing = turned(this.facing, input === "turn-left" ? -2 : 2);
        return "ok";
      case "camera":
        this.fromAbove = !this.fromAbove;
        return "ok";
      case "zoom-in":
      case "zoom-out":
        this.lens.adjust(input);
        return "ok";
      case "pause-step":
        this.live = !this.live;
        this.#intent = null;
        this.log.say(
          this.live ? "Live time: the world moves whether you do or not." : "Step time: the world waits.",
        );
        return "ok";
      case "escape":
        return this.#take({ open: () => gameMenu(this.keymap) });
      case "explore":
        return this.#begin({ kind: "explore" });
      default:
        return this.#whenReady(() => this.#handle(input));
    }
  }

  /** The inputs whose meaning depends on what is at hand when the delver is free to act. */
  #handle(input: Input): Code {
    if (input === "hold") return this.#hold();
    const goal = input === "ascend" || input === "descend" ? climbGoal(this.view, input) : undefined;
    if (goal) return this.#begin(goal);
    if (input === "confirm") {
      const choice = this.obvious?.choice;
      if (!choice) return "nothing-there";
      return "act" in choice ? this.#attemptFacing(choice.act) : this.#take(choice);
    }
    const action = keyedAction(this.view, this.facing, input);
    if (isRefusal(action)) return action;
    return action.verb === "shove" ? this.#attemptFacing(action) : this.#attempt(action);
  }

  /** Waits up to a second, and no longer than it takes for something to happen, or for harm to come close. */
  #hold(): Code {
    const [told, hasHarmCome] = [this.log.total, harmWatch(this.view)];
    const code = this.#run({ verb: "wait" });
    const ticks = this.live && this.clock ? 1 : HOLD_TICKS;
    for (let held = 1; held < ticks && this.log.total === told && !hasHarmCome(); held++) this.advance(1);
    return code;
  }

  #take(choice: Choice | Call, openedBy?: Input): Code {
    if ("call" in choice) return choice.call();
    if ("open" in choice) {
      this.menus.open(choice.open(), openedBy);
      return "ok";
    }
    this.menus.closeAll();
    if ("act" in choice) return this.#whenReady(() => this.#attemptFacing(choice.act));
    if ("dare" in choice) return this.#whenReady(() => this.#run(choice.dare));
    if ("send" in choice) return choice.send === "escape" ? "ok" : this.#route(choice.send);
    return this.#begin({ kind: "travel", place: choice.travel });
  }

  #begin(goal: Goal): Code {
    this.engage(goal);
    return "ok";
  }

  #walk(direction: Direction, turnsToIt: boolean): Code {
    if (turnsToIt) this.facing = nearestAxis(this.facing, direction);
    const step = (): Code => this.#attempt(this.#gait.actionFor(direction));
    return this.#whenReady(() => {
      const posture = this.#gait.postureFor(direction);
      if (!posture) return step();
      const code = this.#attempt(posture);
      return code === "ok" ? this.#whenReady(step) : code;
    });
  }

  #whenReady(act: () => Code): Code {
    if (this.live && this.clock) {
      this.#intent = () => this.#counted(act());
      return "ok";
    }
    this.#finishAction();
    return this.view.outcome === "alive" ? act() : "dead";
  }

  /** Lets what is still under way run out. The delver may not live through it. */
  #finishAction(): void {
    while (!this.view.ready && this.view.outcome === "alive") this.advance(1);
  }

  #attemptFacing(action: Action): Code {
    this.facing = facingAfter(this.view, this.facing, action);
    return this.#attempt(action);
  }

  /** Asks first if the action is known to do the delver harm. A rest goes on until there is reason to stop. */
  #attempt(action: Action): Code {
    if (action.verb === "rest" && !isRefusal(this.view.forecast(action))) {
      return this.#begin({ kind: "rest" });
    }
    const warning = warningOf(this.view, action);
    if (!warning) return this.#run(action);
    this.menus.open(dareMenu(this.view, action, warning.law));
    this.alarms++;
    return "asked";
  }

  #run(action: Action): Code {
    const refusal = this.session.act(action);
    if (refusal) return refusal;
    this.#gait.note(action, this.facing);
    if (action.verb === "drop" || action.verb === "set") this.#discarded.add(action.item);
    if (!(this.live && this.clock) || action.verb === "sleep") this.session.settle();
    this.session.commit();
    this.#takeIn();
    return "ok";
  }

  #takeIn(): void {
    for (const { kind, to } of this.log.catchUp()) {
      const isAlarming = kind === "sighted" || kind === "reveal" ||
        to === this.view.delver.kind && (kind === "hurt" || kind === "wind_up");
      if (!isAlarming) continue;
      this.alarms++;
      this.#intent = null;
    }
    this.#insist();
    if (this.view.outcome === "alive" || this.menus.top?.menu.id === "death") return;
    this.menus.closeAll();
    this.menus.open(deathPage(this.view));
    this.overlay?.died();
  }

  /** A choice that waits has the screen until it is answered. */
  #insist(): void {
    if (!this.view.choice && this.menus.top?.menu.id === "choice") this.menus.closeAll();
    if (!this.view.choice || this.menus.top?.menu.id === "choice") return;
    this.menus.closeAll();
    this.menus.open(choiceMenu(this.view));
    this.#intent = null;
    this.alarms++;
  }

  #counted(code: Code): Code {
    if (code === "ok" || code === "asked") return code;
    this.refusedInputs++;
    this.log.say(REFUSALS[code]);
    return code;
  }
}
