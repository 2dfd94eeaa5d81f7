/** The command line. This is the only importer of commander. */
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { resolve } from "node:path";
import * as v from "valibot";
import { DelverName, Fault, RULES_VERSION, Seed } from "../../core/mod.ts";
import { FORMAT_VERSIONS, LIMITS, parseRunId, RELEASE } from "../../save/mod.ts";
import type { Environment } from "../../term/mod.ts";
import { POLICIES, type Policy } from "../app/autopilot.ts";
import type { Size } from "../headless/observe.ts";

export interface Flags {
  seed?: string;
  /** Two seeds, written A..B. */
  seeds?: string;
  catalog?: true;
  autopilot?: true;
  policy?: Policy;
  maxTicks?: number;
  name?: string;
  ancestry?: string;
  calling?: string;
  story?: true;
  daily?: true;
  date?: string;
  arena?: true;
  recover?: true;
  load?: string;
  runs?: true;
  headlessScript?: string;
  size?: Size;
  replay?: string;
  verify?: true;
  exportAnsi?: true;
  screenReader?: true;
  exportDemo?: string;
  checkContent?: true;
  dataDir?: string;
  contentRoot?: string;
  workLimit?: number;
}
type Flag = keyof Flags;

const NEW_RUN: Flag[] = ["name", "ancestry", "calling"];
const PLAYING: Flag[] = [...NEW_RUN, "seed", "story", "daily", "load", "dataDir", "contentRoot"];

/** What each command reads. Any other flag would be ignored, and so is an error. */
const COMMANDS = {
  headlessScript: [...PLAYING, "arena", "date", "size", "workLimit"],
  exportAnsi: ["replay", "size", "contentRoot", "workLimit"],
  replay: ["verify", "screenReader", "contentRoot", "workLimit"],
  exportDemo: ["dataDir", "contentRoot", "workLimit"],
  recover: ["dataDir", "contentRoot", "workLimit"],
  runs: ["dataDir"],
  checkContent: ["contentRoot"],
  catalog: ["seed", "seeds", "contentRoot"],
  autopilot: [
    ...NEW_RUN,
    "seed",
    "seeds",
    "story",
    "load",
    "dataDir",
    "contentRoot",
    "workLimit",
    "policy",
    "maxTicks",
    "screenReader",
  ],
  arena: [...NEW_RUN, "seed", "screenReader", "contentRoot"],
  play: [...PLAYING, "screenReader", "workLimit"],
} satisfies Record<string, Flag[]>;

export interface Invocation extends Flags {
  command: keyof typeof COMMANDS;
}

const SIZES = { min: { cols: 80, rows: 24 }, max: { cols: 500, rows: 200 } };

function checked(schema: v.GenericSchema<string>): (text: string) => string {
  return (text) => {
    const result = v.safeParse(schema, text);
    if (result.success) return text;
    throw new InvalidArgumentError(`(${result.issues[0].message})`);
  };
}

function size(text: string): Size {
  const [cols, rows] = /^(\d+)x(\d+)$/i.exec(text)?.slice(1).map(Number) ?? [0, 0];
  const { min, max } = SIZES;
  if (cols >= min.cols && rows >= min.rows && cols <= max.cols && rows <= max.rows) return { cols, rows };
  throw new InvalidArgumentError(`(a size is from ${min.cols}x${min.rows} to ${max.cols}x${max.rows})`);
}

function day(text: string): string {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
  if (!Number.isNaN(time) && new Date(time).toISOString().startsWith(text)) return text;
  throw new InvalidArgumentError("(a date is a day of the calendar, written YYYY-MM-DD)");
}

function seeds(text: string): string {
  const ends = text.split("..");
  if (ends.length === 2 && ends.every((end) => v.is(Seed, end)) && BigInt(ends[0]) <= BigInt(ends[1])) {
    return text;
  }
  throw new InvalidArgumentError("(a range is two seeds, the lower first, such as 1..25)");
}

export const seedsOf = (range: string): bigint[] => range.split("..").map(BigInt);

function ticks(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) < 2 ** 31) return Number(text);
  throw new InvalidArgumentError(`(a limit is a whole number of ticks from 1 to ${2 ** 31 - 1})`);
}

/** Commander keeps only the last of two values, and takes the next flag for a value that was left out. */
function strictly(option: Option): Option {
  if (!option.required) return option;
  const parse = option.parseArg;
  return option.argParser((text: string, earlier: unknown) => {
    if (earlier !== undefined) throw usage(`${option.long} is given twice`);
    if (/^--[a-z]/.test(text)) throw usage(`${option.long} needs a value before ${text}`);
    return parse ? parse(text, earlier) : text;
  });
}

function program(path: (text: string) => string): Command {
  const formats = Object.entries(FORMAT_VERSIONS).map(([format, version]) => `${format} ${version}`).join(
    ", ",
  );
  const seed = (text: string): string => BigInt(checked(Seed)(text)).toString();
  const file = (text: string): string => text === "-" || text === "/dev/stdin" ? "-" : path(text);
  const name = (text: string): string => checked(DelverName)(text).trim();
  const options = [
    new Option("--seed <N>", "0 to 2^64 - 1; random in the terminal, 1 in scripts").argParser(seed),
    new Option("--name <TEXT>", "a new delver's name").argParser(name),
    new Option("--ancestry <1..4>", "a new delver's ancestry, by number or name"),
    new Option("--calling <1..6>", "a new delver's calling, by number or name"),
    new Option("--story", "a death sends the delver back to the chapel, in debt"),
    new Option("--daily", "the day's one seed and delver, and one try"),
    new Option("--date <YYYY-MM-DD>", "with --daily in a script: the day").argParser(day),
    new Option("--arena", "a sandbox: place anything and watch the laws; stores nothing"),
    new Option("--load <RUN_ID>", "resume a run").argParser(parseRunId),
    new Option("--runs", "list the runs in the data root"),
    new Option("--recover", "finish any burial that was cut short, and start nothing"),
    new Option("--headless-script <FILE>", "run a script; - is standard input").argParser(file),
    new Option("--size <COLSxROWS>", "the screen size in a script or a cast (default: 120x36)").argParser(
      size,
    ),
    new Option("--replay <FILE>", "watch a demo; with output piped, check it").argParser(file),
    new Option("--verify", "with --replay: check the demo and print an end record"),
    new Option("--export-ansi", "with --replay: write an asciicast to standard output"),
    new Option("--screen-reader", "plain sentences and numbered menus, with no drawing"),
    new Option("--export-demo <RUN_ID>", "write a run's demo to standard output").argParser(parseRunId),
    new Option("--autopilot", "the pilot plays: in view, or with --seeds a record for each run"),
    new Option("--policy <NAME>", "with --autopilot: how it plays (default: careful)").choices(POLICIES),
    new Option("--max-ticks <N>", "with --autopilot: when a run is given up").argParser(ticks),
    new Option("--catalog", "print a record for each floor of --seed or --seeds"),
    new Option("--seeds <A..B>", "with --catalog or --autopilot: a range of seeds").argParser(seeds),
    new Option("--check-content", "validate the content and print its counts"),
    new Option("--data-dir <PATH>", "where runs are kept (or HEXWORK_DATA_DIR)").argParser(path),
    new Option("--content-root <PATH>", "a folder of content files (or HEXWORK_CONTENT_ROOT)").argParser(
      path,
    ),
    new Option("--work-limit <TICKS>", `the tick budget (default: ${LIMITS.workTicks})`).argParser(ticks),
  ];
  return options.reduce((command, option) => command.addOption(strictly(option)), new Command("hexwork"))
    .description("HEXWORK: A Lantern in the Deep. With no flags, shows the title screen.")
    .version(`hexwork ${RELEASE} (rules ${RULES_VERSION}; formats: ${formats})`, "--version")
    .exitOverride();
}

export const spelled = (flag: string): string =>
  `--${flag.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

export const usage = (problem: string): Fault => new Fault("usage", "usage", problem);

/** What the user asked for, with paths made absolute; or the text of `--help` or `--version`. */
export function parseFlags(args: readonly string[], env: Environment): Invocation | string {
  // A task runs in the checkout, but the user's paths are relative to where the user stands.
  const path = (text: string): string => {
    if (text === "") throw new InvalidArgumentError("(a path cannot be empty)");
    return resolve(env.INIT_CWD ?? ".", text);
  };
  let printed = "";
  const parser = program(path).configureOutput({ writeOut: (text) => printed += text, writeErr() {} });
  try {
    parser.parse([...args], { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return printed;
    throw usage(
      `${error.message.replace(/^error: /, "").replaceAll("\n", " ").replace(/\.$/, "")}; see --help`,
    );
  }
  const flags = parser.opts<Flags>();
  const command = commandIn(flags);
  const dataDir = flags.dataDir ?? (env.HEXWORK_DATA_DIR && path(env.HEXWORK_DATA_DIR) || undefined);
  const contentRoot = flags.contentRoot ??
    (env.HEXWORK_CONTENT_ROOT && path(env.HEXWORK_CONTENT_ROOT) || undefined);
  return { ...flags, command, dataDir, contentRoot };
}

function commandIn(flags: Flags): Invocation["command"] {
  const names = Object.keys(COMMANDS) as Invocation["command"][];
  const command = names.find((name) => name in flags) ?? "play";
  const given = Object.keys(flags) as Flag[];
  const reads: Flag[] = COMMANDS[command];
  const stray = given.find((flag) => flag !== command && !reads.includes(flag));
  if (stray && command !== "play") throw usage(`${spelled(stray)} does nothing with ${spelled(command)}`);
  if (stray) {
    const readers = names.filter((name) => (COMMANDS[name] as Flag[]).includes(stray));
    throw usage(`${spelled(stray)} needs ${readers.map(spelled).join(" or ")}`);
  }
  if (flags.exportAnsi && !flags.replay) throw usage("--export-ansi needs --replay");
  if (flags.verify && flags.screenReader) throw usage("--screen-reader does nothing with --verify");
  const stored = flags.arena && (["load", "dataDir"] as const).find((flag) => flag in flags);
  if (stored) throw usage(`${spelled(stored)} does nothing with --arena`);
  const single = flags.seeds && flags.autopilot &&
    (["seed", "load", "dataDir", "screenReader", "workLimit"] as const).find((flag) => flag in flags);
  if (single) throw usage(`${spelled(single)} does nothing with --seeds, whose runs are played in memory`);
  const forNewRuns = flags.load && NEW_RUN.find((flag) => flag in flags);
  if (forNewRuns) throw usage(`${spelled(forNewRuns)} is for new runs, and does nothing with --load`);
  checkMode(flags);
  return command;
}

function checkMode(flags: Flags): void {
  const [mode, other] = (["story", "daily", "arena"] as const).filter((flag) => flag in flags);
  if (other) throw usage(`${spelled(mode)} and ${spelled(other)} exclude each other`);
  if (flags.date && !flags.daily) throw usage("--date needs --daily");
  if (flags.date && flags.load) throw usage("--date is for new runs, and does nothing with --load");
  if (!flags.daily || flags.load) return;
  const fixed = (["seed", "ancestry", "calling"] as const).find((flag) => flag in flags);
  if (fixed) throw usage(`${spelled(fixed)} does nothing with --daily, where the day decides it`);
  if (flags.headlessScript && !flags.date) {
    throw usage("a script never reads the clock, so --daily needs --date");
  }
}
