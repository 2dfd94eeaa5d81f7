import { Fault } from "../../core/mod.ts";
import type { App } from "../app/app.ts";
import { actionNamed } from "../screens/commands.ts";
import type { Stop } from "../pilot/pilot.ts";
import { OPERATORS } from "./expect.ts";
import { countsOf, OBSERVATIONS, type Size } from "./observe.ts";
import { formatRecord, type Position, type RecordKind, stateOf } from "./records.ts";
import type { Line } from "./syntax.ts";

const unmet = (code: string, message: string): Fault => new Fault("unmet", code, message);

/** Runs a script's commands through the same controller as the keyboard, and answers each with a record. */
export class Interpreter {
  #index = 0;
  #lastCode = "ok";
  /** How many of a log's messages have gone out in records. */
  #told: Pick<App, "log"> & { total: number };

  /** The arena has a new `app` for each scene. */
  constructor(
    private readonly host: { readonly app: App },
    private readonly size: Size,
    private readonly write: (record: string) => void,
  ) {
    const { log, session } = host.app;
    this.#told = { log, total: log.total };
    session.onSaved = () => this.#emit("milestone", "ok", { step: "snapshot" });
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
    const { session, view: { identity } } = this.#app;
    const storage = session.id === null ? "memory" : "disk";
    const { seed, mode, contentHash } = identity;
    this.#emit("start", "ok", { seed, mode, storage, content_hash: contentHash });
  }

  /** Runs one command, yielding between the actions of a long one. Throws a `Fault` if it fails. */
  *run(command: Line): Generator<void> {
    this.#index++;
    if (command.name === "observe") {
      return this.#emit("observation", "ok", {
        kind: command.kind,
        ...OBSERVATIONS[command.kind](this.#app, this.size),
      });
    }
    const code = yield* this.#perform(command);
    if (command.name !== "expect") this.#lastCode = code;
    const { log, session } = this.#app;
    const told = this.#told;
    const messages = [...told.log.since(told.total), ...log === told.log ? [] : log.messages]
      .map(({ text }) => text);
    this.#told = { log, total: log.total };
    this.#emit("ack", code, { diagnostic_hash: session.run.diagnosticHash(), messages });
  }

  /** Saves, and writes the last record of a script that went well. */
  end(): void {
    this.#app.session.save();
    this.#emit("end", "ok", stateOf(this.#app.session.run, countsOf(this.#app)));
  }

  *#perform(command: Exclude<Line, { name: "observe" }>): Generator<void, string> {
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
    if (app.view.outcome !== "alive") throw unmet("dead", `"${command.text}" comes after the delver's death`);
    if ("goal" in command) {
      app.engage(command.goal, true);
      const stop = yield* this.#follow();
      if (!stop?.met) throw unmet("goal-missed", `${command.text} missed its goal. ${stop?.say}`);
      return "ok";
    }
    const code = this.#send(command);
    yield* this.#follow();
    return code;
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
      const action = actionNamed(app.view, command.words);
      if (action) return app.act(action);
      throw unmet("not-on-offer", `"${command.text}" is not on offer; "observe actions" lists what is`);
    }
    return "ok";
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
