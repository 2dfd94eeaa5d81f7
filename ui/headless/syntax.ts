/** The script language: lines in, checked commands out. docs/scripts.md describes it. */
import * as v from "valibot";
import { type Action, adviceOn, type Content, Fault, floorsBelow, RunEvent, VERBS } from "../../core/mod.ts";
import { overWorkLimit } from "../../save/mod.ts";
import { type Input, INPUTS } from "../input/inputs.ts";
import type { Goal } from "../pilot/pilot.ts";
import { type Field, fieldsOf, type Operator, OPERATORS, type Value } from "./expect.ts";
import { type Observation, OBSERVATIONS } from "./observe.ts";

export type Command =
  | { name: "input"; input: Input }
  | { name: "advance"; ticks: number }
  | { name: "observe"; kind: Observation }
  | { name: "act"; words: string[] }
  | { name: "act"; action: Action }
  | { name: "choose"; id: string }
  | { name: "travel" | "pilot"; goal: Goal }
  | { name: "expect"; field: Field; operator: Operator; value: Value }
  | { name: "save" | "quit" };

/** A command with its place in the script, and its words for messages. */
export type Line = Command & { line: number; text: string };

const HEADER = "HEXWORK-COMMANDS";
const VERSION = "1";
export const SCRIPT_HEADER = `${HEADER} ${VERSION}`;
const NAMES = [
  "input",
  "advance",
  "save",
  "observe",
  "act",
  "choose",
  "travel",
  "pilot",
  "expect",
  "quit",
] as const;
const GOALS = ["objective", "explore", "depth", "win", "reckless"] as const;
/** A deal is chosen from the menu of its counter. */
const ACTED = VERBS.filter((verb) => verb !== "deal");
const BOOLEANS = new Map([["true", "1"], ["false", "0"]]);
const MAX_ADVANCE = 10_000;
const MAX_COMMANDS = 65_536;
const MAX_SAVES = 1024;
export const MAX_LINE_BYTES = 256;

const encoder = new TextEncoder();

/** An action takes a word for each of its fields but the verb. */
function mostArgumentsOf(verb: string): number {
  const forms = RunEvent.entries.action.options.filter(({ entries }) => v.is(entries.verb, verb));
  return Math.max(...forms.map(({ entries }) => Object.keys(entries).length - 1));
}

/** Reads a script a line at a time, so that a file and a conversation on standard input share one path. */
export class Parser {
  readonly #fields: Map<string, Field>;
  readonly #places: string[];
  readonly #depths: string[];
  #line = 0;
  #hasHeader = false;
  #commands = 0;
  #saves = 0;
  #ticks = 0;
  #words: string[] = [];

  constructor(private readonly source: string, content: Content, private readonly workLimit: number) {
    this.#fields = fieldsOf(content);
    this.#depths = floorsBelow(content).map(({ depth }) => `${depth}`);
    this.#places = [
      "up",
      "down",
      "well",
      "altar",
      ...Object.values(content.floor).map(({ depth }) => `lift_${depth}`),
      "objective",
      ...Object.keys(content.contract),
      content.balance.hymns.fresh.item,
      ...Object.keys(content.townsperson),
      ...Object.values(content.item).flatMap(({ landmark }) => landmark ?? []),
      ...Object.values(content.room).flatMap(({ id, about }) => about ? id : []),
    ];
  }

  get hasHeader(): boolean {
    return this.#hasHeader;
  }

  /** The next line's command; null for the header, a comment or a blank. Throws a `Fault` at a bad line. */
  read(raw: string): Line | null {
    this.#line++;
    if (raw.length * 3 > MAX_LINE_BYTES && encoder.encode(raw).length > MAX_LINE_BYTES) {
      throw this.#overLimit(`a line may have ${MAX_LINE_BYTES} bytes`);
    }
    const text = raw.trim().toLowerCase().replace(/\s+/g, " ");
    if (text === "" || text.startsWith("#")) return null;
    if (/[\0\uFFFD]/.test(text)) throw this.#fault("this is not UTF-8; save the script as UTF-8");
    this.#words = text.split(" ");
    if (this.#words.some((word) => word.startsWith("#"))) {
      throw this.#fault("a comment needs a line of its own");
    }
    const command = this.#hasHeader ? this.#command() : this.#header();
    if (this.#words.length > 0) throw this.#fault(`"${this.#words[0]}" is one word too many`);
    return command && { ...command, line: this.#line, text };
  }

  /** Call at the end of the script. */
  finish(): void {
    this.#line ||= 1;
    if (!this.#hasHeader) throw this.#fault(`a script begins with the line "${SCRIPT_HEADER}"`);
  }

  #header(): null {
    const [word, version] = this.#words.splice(0, 2);
    if (word !== HEADER.toLowerCase() || !version) this.finish();
    if (version !== VERSION) {
      throw this.#fault(`this release reads scripts of version ${VERSION}, not ${version}`);
    }
    this.#hasHeader = true;
    return null;
  }

  #command(): Command {
    if (++this.#commands > MAX_COMMANDS) throw this.#overLimit(`a script may have ${MAX_COMMANDS} commands`);
    const name = this.#oneOf("command", NAMES);
    switch (name) {
      case "input":
        return { name, input: this.#oneOf("key", INPUTS) };
      case "advance":
        return { name, ticks: this.#advance() };
      case "observe":
        return { name, kind: this.#oneOf("observation", Object.keys(OBSERVATIONS) as Observation[]) };
      case "act": {
        const verb = this.#oneOf("verb", ACTED);
        return { name, words: [verb, ...this.#words.splice(0, mostArgumentsOf(verb))] };
      }
      case "choose":
        return { name, id: this.#word("menu entry") };
      case "travel":
        return { name, goal: { kind: "travel", place: this.#oneOf("place", this.#places) } };
      case "pilot": {
        const kind = this.#oneOf("goal", GOALS);
        return {
          name,
          goal: kind === "depth" ? { kind, depth: Number(this.#oneOf("depth", this.#depths)) } : { kind },
        };
      }
      case "expect":
        return this.#expectation();
      case "save":
        if (++this.#saves > MAX_SAVES) throw this.#overLimit(`a script may save ${MAX_SAVES} times`);
        return { name };
      case "quit":
        return { name };
    }
  }

  #advance(): number {
    const word = this.#word("number of ticks");
    if (!/^\d+$/.test(word) || Number(word) > MAX_ADVANCE) {
      throw this.#fault(`advance takes a whole number from 0 to ${MAX_ADVANCE}, not "${word}"`);
    }
    this.#ticks += Number(word);
    if (this.#ticks <= this.workLimit) return Number(word);
    throw atLine(overWorkLimit(this.workLimit), this.source, this.#line);
  }

  #expectation(): Command {
    const field = this.#fields.get(this.#oneOf("field", [...this.#fields.keys()]))!;
    const operators = Object.keys(OPERATORS) as Operator[];
    const operator = this.#oneOf("comparison", field.type === "number" ? operators : ["=", "!="]);
    return { name: "expect", field, operator, value: this.#value(field) };
  }

  #value({ type }: Field): Value {
    if (Array.isArray(type)) return this.#oneOf("value", type);
    const word = this.#word("value");
    if (type !== "number") {
      if (type.form.test(word)) return word;
      throw this.#fault(`this field is ${type.described}, and "${word}" is not`);
    }
    const digits = BOOLEANS.get(word) ?? word;
    if (!/^-?\d+$/.test(digits)) throw this.#fault(`this field is a whole number, and "${word}" is not`);
    return BigInt(digits);
  }

  #word(what: string): string {
    const word = this.#words.shift();
    if (word === undefined) throw this.#fault(`the ${what} is missing`);
    return word;
  }

  #oneOf<T extends string>(what: string, known: readonly T[]): T {
    const word = this.#word(what);
    if (known.includes(word as T)) return word as T;
    throw this.#fault(`unknown ${what} "${word}"; ${adviceOn(word, known) ?? "see docs/scripts.md"}`);
  }

  #fault(problem: string): Fault {
    return atLine(new Fault("usage", "bad-script", problem), this.source, this.#line);
  }

  #overLimit(limit: string): Fault {
    return atLine(new Fault("limit", "too-large", `${limit} at most`), this.source, this.#line);
  }
}

export function atLine({ faultClass, code, message, cause }: Fault, source: string, line: number): Fault {
  return Object.assign(new Fault(faultClass, code, `${source}:${line}: ${message}`, line), { cause });
}

export const LINE_BREAK = /\r\n?|\n/;

/** Checks a whole script before any of it runs. */
export function parseScript(parser: Parser, text: string): Line[] {
  const lines = text.split(LINE_BREAK).flatMap((line) => parser.read(line) ?? []);
  parser.finish();
  return lines;
}
