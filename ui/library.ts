/** The game for other programs to import. It plays through the same interpreter as a script. */
import * as v from "valibot";
import { CONTENT_FILES } from "../assets/mod.ts";
import {
  type Action,
  type Content,
  type Delver,
  DelverName,
  type Entry,
  Fault,
  identityOf,
  loadTrusted,
  playDemo,
  Run,
  RunEvent,
  Seed,
  type View,
} from "../core/mod.ts";
import { beginReplay, decodeDemo, encodeDemo, LIMITS } from "../save/mod.ts";
import { Lives } from "./app/lives.ts";
import { delverOf, USUAL_SEED } from "./app/makings.ts";
import { Session } from "./app/session.ts";
import { Interpreter } from "./headless/interpreter.ts";
import { USUAL_SIZE } from "./headless/observe.ts";
import { type Line, Parser, SCRIPT_HEADER } from "./headless/syntax.ts";
import { type Input, INPUTS } from "./input/inputs.ts";
import { Preferences } from "./preferences/preferences.ts";

/** How a run begins. What is left out is as in a script: seed 1, Classic, a Mudborn Lampbearer. */
export interface Setup extends Partial<Delver> {
  /** Whether a death wakes the delver in the chapel. */
  story?: boolean;
  /** From `loadContent`. The built-in content, if left out. */
  content?: Content;
}

/** The `code` and `data` of a script's record. A code other than "ok" or "asked" is a refusal. */
export interface Answer {
  code: string;
  data: { messages?: string[]; [field: string]: unknown };
}

/** How a demo that holds ends. */
export interface Verdict {
  /** The canonical hash. */
  hash: string;
  view: View;
}

const SETUP_KEYS = ["seed", "name", "ancestry", "calling", "story", "content"] satisfies (keyof Setup)[];

function checked<T>(what: string, schema: v.GenericSchema<T>, value: unknown): T {
  if (v.is(schema, value)) return value;
  throw new Fault("usage", "usage", `${Deno.inspect(value)} is not ${what}`);
}

/** The content that was given, or the built-in. */
function contentOr(content?: Content): Content | Promise<Content> {
  if (content === undefined) return loadTrusted(CONTENT_FILES);
  if (v.is(v.object({ hash: v.string() }), content)) return content;
  throw new Fault("usage", "usage", "the content is not what `await loadContent(files)` gives");
}

/** One run, in memory. Time passes only inside its methods, each of which returns when the delver can act. */
export class Game {
  readonly #run: Run;
  readonly #entries: Entry[] = [];
  readonly #parser: Parser;
  readonly #interpreter: Interpreter;
  #record = "";

  private constructor(run: Run, preferences: Preferences) {
    this.#run = run;
    run.onEntry = (entry) => this.#entries.push(entry);
    this.#parser = new Parser("commands", run.view.content, LIMITS.workTicks);
    this.#parser.read(SCRIPT_HEADER);
    const lives = new Lives(new Session(run, undefined, LIMITS.workTicks), preferences);
    this.#interpreter = new Interpreter(lives, USUAL_SIZE, (record) => this.#record = record);
  }

  /** Begins a run in town. Throws a `Fault` for a seed, name, ancestry or calling that cannot be. */
  static async start(setup: Setup = {}): Promise<Game> {
    checked(
      `a setup: an object with any of ${SETUP_KEYS.join(", ")}`,
      v.record(v.picklist(SETUP_KEYS), v.unknown()),
      setup,
    );
    const { seed = USUAL_SEED, story, content: given, ...makings } = setup;
    const content = await contentOr(given);
    const delver = delverOf(content, makings, checked("a seed: 0 to 2^64 - 1, as a string", Seed, seed));
    checked("a name: 1 to 64 characters on one line", DelverName, delver.name);
    const identity = identityOf(content, delver, story ? "story" : "classic");
    return new Game(Run.start(content, identity), await Preferences.load());
  }

  /** What the delver knows. It is a live, read-only window; a death in Story brings a new one. */
  get view(): View {
    return this.#run.view;
  }

  /** Sends a named input, as a key would. */
  input(input: Input): Answer {
    checked("an input", v.picklist(INPUTS), input);
    return this.#perform({ name: "input", input, line: 0, text: `input ${input}` });
  }

  /** Does an action, such as one of `view.options()`. */
  act(action: Action): Answer {
    checked("an action", RunEvent.entries.action, action);
    return this.#perform({ name: "act", action, line: 0, text: `act ${action.verb}` });
  }

  /** Runs one line of the script language. Throws a `Fault` where a script would fail. */
  command(text: string): Answer {
    const line = this.#parser.read(text);
    return line ? this.#perform(line) : { code: "ok", data: {} };
  }

  /** The canonical hash of the whole state. */
  hash(): string {
    return this.#run.hash();
  }

  /** The run so far, as the bytes of a `.hexdemo` file. */
  demo(): Uint8Array {
    const { identity, tick: finalTick, outcome } = this.view;
    return encodeDemo({ identity, events: this.#entries, finalTick, finalHash: this.hash(), outcome });
  }

  #perform(line: Line): Answer {
    if (this.#interpreter.isOver) throw new Fault("usage", "usage", "the game has been quit");
    for (const _step of this.#interpreter.run(line));
    const { code, data } = JSON.parse(this.#record);
    return { code, data };
  }
}

/** Plays a `.hexdemo` to its end. Throws a `Fault` whose code is `corrupt`, `other-rules` or `diverged`. */
export async function verifyDemo(bytes: Uint8Array, content?: Content): Promise<Verdict> {
  checked("the bytes of a demo", v.instance(Uint8Array), bytes);
  const demo = decodeDemo(bytes, "the demo");
  const run = beginReplay(await contentOr(content), demo, LIMITS.workTicks);
  for (const _tick of playDemo(run, demo));
  return { hash: demo.finalHash, view: run.view };
}
