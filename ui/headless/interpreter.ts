import { Fault } from "../../core/mod.ts";
import type { App } from "../app/app.ts";
import type { Lives } from "../app/lives.ts";
import type { Goal, Stop } from "../pilot/pilot.ts";
import { actionNamed } from "../screens/commands.ts";
import { OPERATORS } from "./expect.ts";
import { countsOf, OBSERVATIONS, type Size } from "./observe.ts";
import { formatRecord, type Position, type RecordKind, stateOf } from "./records.ts";
import type { Line } from "./syntax.ts";

const unmet = (code: string, message: string): Fault => new Fault("unmet", code, message);

/** A pilot who has died this often on the way to one goal is not going to reach it. */
const MOST_DEATHS = 8;

/** The arena has a new `app` for each scene, and Story for each life. */
export type Host = { readonly app: App } & Partial<Pick<Lives, "revive">>;

/** Runs a script's commands through the same controller as the keyboard, and answers each with a record. */
export class Interpreter {
  #index = 0;
  #lastCode = "ok";
  /** The `travel` that has stopped to ask before a drop. */
  #unanswered?: string;
  /** How many of a log's messages have gone out in records, and those of earlier lives that are still to go. */
  #told: Pick<App, "log"> & { total: number };
  readonly #untold: string[] = [];

  constructor(
    private readonly host: Host,
    private readonly size: Size,
    private readonly write: (record: string) => void,
  ) {
    const { log } = host.app;
    this.#told = { log, total: log.total };
  }

  /** The code of the last command that did anything. */
  get lastCode(): string {
    return this.#lastCode;
  }

  get #app(): App {
    return this.host.app;
  }

  get position(): Position {
    const { session, view } = this.#app;
    return { command_index: this.#index, run_id: session.id, tick: view.tick };
  }

  /** Whether the script has asked to stop. */
  get isOver(): boolean {
    return this.#app.leaving === "game";
  }

  start(): void {
    const { session, view: { identity, content } } = this.#app;
    const storage = session.id === null ? "memory" : "disk";
    const { seed, mode } = identity;
    this.#emit("start", "ok", { seed, mode, storage, content_hash: content.hash });
  }

  /** Tells of a file step that has become durable, in this run or another. */
  milestone(id: string, step: string): void {
    this.write(formatRecord("milestone", "ok", { step }, { ...this.position, run_id: id }));
  }

  /** After a death in Story, wakes the delver. It yields the share that is done of proving the checkpoint. */
  *revive(): Generator<number> {
    if (!this.#app.session.run.awaitsChapel) return;
    this.#gather();
    this.#untold.push(...yield* this.host.revive!());
    const { log } = this.#app;
    this.#told = { log, total: log.total };
  }

  /** Runs one command, yielding between the actions of a long one. Throws a `Fault` if it fails. */
  *run(command: Line): Generator<number | void> {
    this.#index++;
    if (command.name === "observe") {
      return this.#emit("observation", "ok", {
        kind: command.kind,
        ...OBSERVATIONS[command.kind](this.#app, this.size),
      });
    }
    const code = yield* this.#perform(command);
    if (command.name !== "expect") this.#lastCode = code;
    yield* this.revive();
    this.#gather();
    const { run, notices } = this.#app.session;
    const messages = [...this.#untold.splice(0), ...notices.splice(0)];
    this.#emit("ack", code, { diagnostic_hash: run.diagnosticHash(), messages });
  }

  /** Saves, and writes the last record of a script that went well. */
  end(): void {
    this.#wantAnswer();
    this.#app.session.save();
    this.#emit("end", "ok", stateOf(this.#app.session.run, countsOf(this.#app)));
  }

  *#perform(command: Exclude<Line, { name: "observe" }>): Generator<number | void, string> {
    const app = this.#app;
    if (command.name === "save") return app.session.save() ? "ok" : "not-stored";
    if (command.name === "quit" || command.name === "input" && command.input === "quit") {
      return app.input("quit");
    }
    if (command.name === "expect") {
      const actual = command.field.read(app, this.#lastCode);
      if (OPERATORS[command.operator](actual, command.value)) return "ok";
      throw unmet("expectation-failed", `${command.text} failed: it is ${actual}`);
    }
    if (app.view.outcome !== "alive") {
      throw unmet("dead", `"${command.text}" comes after the delver's ${app.view.ending ? "win" : "death"}`);
    }
    if (command.name !== "choose") this.#wantAnswer();
    if ("goal" in command) {
      const stop = yield* this.#pursue(command.goal, command.name === "pilot" ? MOST_DEATHS : 0);
      return this.#verdictOn(command.text, stop);
    }
    const [code, journey] = [this.#send(command), this.#unanswered];
    this.#unanswered = undefined;
    const stop = yield* this.#follow();
    return journey && stop ? this.#verdictOn(journey, stop) : code;
  }

  #verdictOn(journey: string, stop: Stop | null): string {
    if (stop?.met) return "ok";
    if (!stop?.drop) throw unmet("goal-missed", `${journey} missed its goal. ${stop?.say}`);
    this.#unanswered = journey;
    return "asked";
  }

  /** A script that takes no notice of the question has not got where it thinks it has. */
  #wantAnswer(): void {
    if (!this.#unanswered) return;
    const advice = 'It asks before a one-way drop: answer with "choose yes" or "choose no".';
    throw unmet("goal-missed", `${this.#unanswered} missed its goal. ${advice}`);
  }

  #send(command: Line): string {
    const app = this.#app;
    if (command.name === "input") return app.input(command.input);
    if (command.name === "advance") app.advance(command.ticks);
    if (command.name === "choose") {
      const offered = app.menus.top?.menu.entries.filter(({ choice }) => choice).map(({ id }) => id);
      if (offered?.includes(command.id)) return app.choose(command.id);
      const instead = offered ? `the menu offers ${offered.join(", ") || "nothing"}` : "no menu is open";
      throw unmet("not-on-offer", `"${command.id}" is not on offer: ${instead}`);
    }
    if (command.name === "act") {
      const action = "action" in command ? command.action : actionNamed(app.view, command.words);
      if (action) return app.act(action);
      throw unmet("not-on-offer", `"${command.text}" is not on offer; "observe actions" lists what is`);
    }
    return "ok";
  }

  /** The pilot plays for a goal, and takes it up again after so many deaths in Story. */
  *#pursue(goal: Goal, deaths: number): Generator<number | void, Stop | null> {
    const inHand = this.#app.view.contracts.filter(({ status }) => status === "accepted");
    this.#app.engage(goal, true);
    const stop = yield* this.#follow();
    const hasDied = this.#app.session.run.awaitsChapel;
    yield* this.revive();
    if (stop?.met || !hasDied || deaths === 0) return stop;
    // The checkpoint may be from before the contracts were taken.
    for (const { def } of inHand) {
      if (!this.#app.view.contracts.some((now) => now.def === def && now.status === "offered")) continue;
      yield* this.#pursue({ kind: "travel", place: def.from }, 0);
      this.#app.act({ verb: "accept", contract: def.id });
    }
    return yield* this.#pursue(goal, deaths - 1);
  }

  #gather(): void {
    const [{ log }, told] = [this.#app, this.#told];
    for (const { text } of [...told.log.since(told.total), ...log === told.log ? [] : log.messages]) {
      this.#untold.push(text);
    }
    this.#told = { log, total: log.total };
  }

  /** Lets the pilot go on, if it has the controls, until it gives them back. */
  *#follow(): Generator<void, Stop | null> {
    const app = this.#app;
    let stop: Stop | null = null;
    while (app.isPiloted) {
      stop = app.steer();
      yield;
    }
    return stop;
  }

  #emit(kind: RecordKind, code: string, data: object): void {
    this.write(formatRecord(kind, code, data, this.position));
  }
}
