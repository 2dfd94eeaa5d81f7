import {
  type Action,
  costOfRest,
  type Direction,
  type Fact,
  isRefusal,
  type Refusal,
  type View,
} from "../../core/mod.ts";
import type { Drop } from "../knowledge/drops.ts";
import { LastSeen } from "../knowledge/last_seen.ts";
import { type Goal, Pilot, type Stop } from "../pilot/pilot.ts";
import { chargeMenu } from "../screens/charge.ts";
import { type Chime, chimeFor } from "../screens/chimes.ts";
import { choiceMenu } from "../screens/choice.ts";
import { dareMenu } from "../screens/dare.ts";
import { tellRefusal } from "../screens/describe.ts";
import { dropMenu } from "../screens/dropping.ts";
import { lastPage } from "../screens/ending.ts";
import type { Choice } from "../screens/menu.ts";
import { narrate } from "../screens/narrate.ts";
import { harmWatch, isBlowDue, warningOf } from "./caution.ts";
import { Gait } from "./gait.ts";
import { Log } from "./log.ts";
import { MenuStack } from "./menu_stack.ts";
import { facingAfter, lastFacing, nearestAxis } from "./obvious.ts";
import type { Session } from "./session.ts";

/** What came of an input. Anything but "ok" and "asked" is a refusal, which changed nothing. */
export type Code = "ok" | "asked" | Refusal;

/** A menu entry that is the overlay's to carry out. */
export type Call = { call(): Code };

const HOLD_TICKS = 10;

const isChallenge = ({ kind }: Fact): boolean => kind === "challenge";

/** Carries actions out in step or live time, by hand or by pilot, and takes in what comes of them. */
export abstract class Driver {
  readonly view: View;
  readonly log: Log;
  readonly lastSeen: LastSeen;
  readonly menus = new MenuStack<Choice | Call>();
  facing: Direction;
  /** In live mode ticks come from `tick`. In step mode they pass only while the delver acts. */
  live = false;
  refusedInputs = 0;
  /** Goes up whenever keys that were typed ahead ought to be dropped. */
  alarms = 0;
  /** The sound for what has happened since the last input. */
  chime?: Chime;
  /** The place that travel was last making for, if it was stopped on the way. */
  unreached?: string;
  protected readonly gait: Gait;
  /** How many messages there had been before the pilot's last move. */
  #toldBefore = 0;
  /** Why the last input was refused, where its code says too little. */
  #excuse?: string;
  #pilot: Pilot | null = null;
  /** Sends the pilot on its last errand again, with leave to take a drop. */
  #goOver?: (drop: Drop) => void;
  #hasEnded = false;
  #exploredAtHp = Infinity;
  /** In live mode, what the delver does as soon as there is a tick for it. */
  #intent: (() => void) | null = null;
  /** The action that was just refused, until the player has been told why. */
  #refused?: Action;
  /** Items that the delver has let go of on purpose, which explore does not pick up again. */
  readonly #discarded = new Set<number>();
  /** The hunters that have stopped travel or explore once. */
  readonly #braved = new Set<number>();

  /** Without a `clock` to call `tick`, as in a script, actions run to their end in either mode. */
  constructor(readonly session: Session, private readonly clock: boolean) {
    this.view = session.view;
    this.log = new Log(this.view);
    this.lastSeen = new LastSeen(this.view);
    this.facing = lastFacing(this.view);
    this.gait = new Gait(this.view);
    this.#takeIn();
  }

  /** Whether travel, explore, a climb or a rest is under way. */
  get isPiloted(): boolean {
    return this.#pilot !== null;
  }

  get pilot(): Pilot | null {
    return this.#pilot;
  }

  /** Hands the controls to the pilot. A `careful` one deals with whatever happens; another stops at it. */
  engage(goal: Goal, careful = false, isSteel = false, dared?: Drop): void {
    this.menus.closeAll();
    this.#goOver = (drop) => this.engage(goal, careful, isSteel, drop);
    this.#toldBefore = this.log.total;
    this.unreached = goal.kind === "travel" ? goal.place : goal.kind === "visit" ? goal.place.id : undefined;
    this.#pilot = new Pilot(this.view, goal, {
      careful,
      isSteel,
      traces: () => this.lastSeen.here,
      leaves: this.#discarded,
      braved: this.#braved,
      asks: true,
      dared,
    });
  }

  /** Drops whatever was to be done next. */
  protected disengage(): void {
    this.#pilot = this.#intent = null;
  }

  /** Lets the pilot do one action. Returns why it stopped, if it did. */
  steer(): Stop | null {
    this.#finishAction();
    const move = this.#pilot!.next();
    if ("verb" in move) {
      this.#toldBefore = this.log.total;
      this.facing = facingAfter(this.view, this.facing, move);
      this.run(move);
      return null;
    }
    this.#pilot = null;
    this.alarms++;
    if (move.face !== undefined) this.facing = nearestAxis(this.facing, move.face);
    if (move.met) this.unreached = undefined;
    // The log keeps quiet about what it has told lately, but a stop is never silent.
    const again = move.news && this.log.total === this.#toldBefore && narrate(this.view, move.news)?.text;
    const say = move.say ?? again;
    if (say) this.log.say(say, "notice");
    if (move.drop) this.#askBefore(move.drop);
    this.#insist();
    return move;
  }

  #askBefore(drop: Drop): void {
    const call = (): Code => {
      this.#goOver!(drop);
      return "ok";
    };
    this.menus.open(dropMenu(this.view, this.facing, drop, { call }));
  }

  /** One tick of live time. A menu stops the clock. */
  tick(): void {
    if (this.menus.top) return;
    // Nobody sits through a night in the cells.
    if (this.view.delver.mind.mood === "asleep") return this.#finishAction();
    const { tick, ready } = this.view;
    const intent = ready ? this.#intent : null;
    if (intent) {
      this.#intent = null;
      intent();
    } else if (ready && this.#pilot) this.steer();
    if (this.view.tick === tick && !this.menus.top) this.advance(1);
  }

  /** Lets ticks pass with no input, until the Watch wants some. */
  advance(ticks: number): void {
    for (let passed = 0; passed < ticks && this.view.outcome === "alive"; passed++) {
      this.session.tick();
      // Old facts are pruned as time passes, so a long wait is narrated as it goes.
      if (this.#takeIn().some(isChallenge)) break;
    }
    this.session.commit();
  }

  /** Waits up to a second, and no longer than it takes for something to happen. With a threat in sight, only danger counts. */
  protected hold(): Code {
    const { view, log, alarms } = this;
    const [{ news, total }, isWary, hasHarmCome] = [log, view.threats.length > 0, harmWatch(view)];
    const hasNews = (): boolean =>
      isWary
        ? this.alarms !== alarms || log.since(total).some(({ tone }) => tone === "danger")
        : log.news !== news;
    const code = this.attempt({ verb: "wait" });
    if (code !== "ok") return code;
    const ticks = this.live && this.clock ? 1 : HOLD_TICKS;
    const isQuiet = (): boolean => !hasNews() && !hasHarmCome() && !isBlowDue(view);
    for (let held = 1; held < ticks && isQuiet(); held++) this.advance(1);
    if (ticks > 1 && isBlowDue(view)) log.say("You stop waiting: the blow is about to land.", "danger");
    return code;
  }

  protected begin(goal: Goal): Code {
    if (goal.kind === "explore" && this.#balks()) {
      this.menus.closeAll();
      this.log.say("You are badly hurt. Explore again to go on all the same.", "danger");
    } else this.engage(goal);
    return "ok";
  }

  /** Whether the delver is near death, and nearer than when last told to explore. */
  #balks(): boolean {
    const { delver: { hp }, body, depth } = this.view;
    const isWorse = hp < this.#exploredAtHp;
    this.#exploredAtHp = hp;
    return isWorse && depth > 0 && hp * 3 <= body.hp;
  }

  protected walk(direction: Direction, turnsToIt: boolean): Code {
    if (turnsToIt) this.facing = nearestAxis(this.facing, direction);
    const step = (): Code => this.attempt(this.gait.actionFor(direction));
    return this.whenReady(() => {
      const posture = this.gait.postureFor(direction);
      if (!posture) return step();
      const code = this.attempt(posture);
      return code === "ok" ? this.whenReady(step) : code;
    });
  }

  protected whenReady(act: () => Code): Code {
    if (this.live && this.clock) {
      this.#intent = () => this.counted(act());
      return "ok";
    }
    this.#finishAction();
    return this.view.outcome === "alive" ? act() : "dead";
  }

  /** Lets what is still under way run out. The delver may not live through it. */
  #finishAction(): void {
    while (!this.view.ready && this.view.outcome === "alive") this.advance(1);
  }

  /** An open menu stops the clock, so a deal is done there and then in live time too. */
  protected deal(action: Action): Code {
    this.#finishAction();
    const code = this.view.outcome === "alive" ? this.run(action) : "dead";
    this.#finishAction();
    return code;
  }

  protected attemptFacing(action: Action): Code {
    this.facing = facingAfter(this.view, this.facing, action);
    return this.attempt(action);
  }

  /** Asks first if the action is known to do the delver harm, or is a rest that would leave the lantern low. */
  protected attempt(action: Action): Code {
    const warning = this.view.steadily(() => warningOf(this.view, action));
    if (!warning && !(action.verb === "rest" && costOfRest(this.view)?.isLow)) return this.dare(action);
    this.menus.open(dareMenu(this.view, action, warning?.law));
    this.alarms++;
    return "asked";
  }

  /** Does an action without asking. A safe rest goes on until there is reason to stop. */
  protected dare(action: Action): Code {
    const { view } = this;
    const goesOn = action.verb === "rest" && !isRefusal(view.forecast(action)) && !warningOf(view, action);
    return goesOn ? this.begin({ kind: "rest" }) : this.run(action);
  }

  protected run(action: Action): Code {
    const refusal = this.session.act(action);
    this.#refused = refusal ? action : undefined;
    if (refusal) return refusal;
    this.gait.note(action, this.facing);
    if (action.verb === "drop" || action.verb === "set") this.#discarded.add(action.item);
    if (!(this.live && this.clock) || action.verb === "sleep") this.session.settle();
    this.session.commit();
    this.#takeIn();
    return "ok";
  }

  #takeIn(): readonly Fact[] {
    const facts = this.log.catchUp(this.isPiloted);
    this.lastSeen.update(facts);
    this.chime = chimeFor(this.view, this.facing, facts) ?? this.chime;
    for (const { kind, to } of facts) {
      const isAlarming = kind === "sighted" || kind === "reveal" ||
        to === this.view.delver.kind && (kind === "hurt" || kind === "wind_up");
      if (!isAlarming) continue;
      this.alarms++;
      this.#intent = null;
    }
    this.#accuse(facts.some(isChallenge));
    this.#insist();
    if (this.view.outcome === "alive" || this.#hasEnded) return facts;
    this.#hasEnded = true;
    this.menus.closeAll();
    this.menus.open(lastPage(this.view));
    this.died();
    return facts;
  }

  /** A challenge stops whatever was under way. Its menu goes when there is no longer a charge to answer. */
  #accuse(isNew: boolean): void {
    if (isNew || this.menus.holds("charge") && !this.view.charge) this.menus.closeAll();
    if (!isNew || !this.view.charge) return;
    this.disengage();
    this.menus.open(chargeMenu(this.view));
    this.alarms++;
  }

  /** Called once the death page is up. */
  protected abstract died(): void;

  /** A choice that waits has the screen until it is answered. */
  #insist(): void {
    if (!this.view.choice && this.menus.holds("choice")) this.menus.closeAll();
    if (!this.view.choice || this.menus.holds("choice")) return;
    this.menus.closeAll();
    this.menus.open(choiceMenu(this.view));
    this.#intent = null;
    this.alarms++;
  }

  protected refuse(code: Refusal, excuse: string): Code {
    this.#excuse = excuse;
    return code;
  }

  protected counted(code: Code): Code {
    if (code === "ok" || code === "asked") return code;
    this.refusedInputs++;
    this.log.say(this.#excuse ?? tellRefusal(this.view, code, this.#refused));
    this.#refused = this.#excuse = undefined;
    return code;
  }
}
