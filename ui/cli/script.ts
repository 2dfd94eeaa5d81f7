/** `--headless-script`. */
import { type Content, Fault, identityOf, Run } from "../../core/mod.ts";
import { DataRoot, LIMITS, readLimited } from "../../save/mod.ts";
import { latchSignals } from "../../term/mod.ts";
import { Keymap } from "../input/keymap.ts";
import { giftsOf } from "../app/lobby.ts";
import { Session } from "../app/session.ts";
import { Interpreter } from "../headless/interpreter.ts";
import { atLine, type Line, LINE_BREAK, MAX_LINE_BYTES, Parser, parseScript } from "../headless/syntax.ts";
import { DEFAULT_NAME } from "../screens/title.ts";
import { asFault, Failure } from "./failure.ts";
import type { Flags } from "./flags.ts";
import { drive, print, stoppedBy } from "./process.ts";
import { contentOf, makingsOf, resume, workLimitOf } from "./setup.ts";

const DEFAULT_SEED = "1";
const DEFAULT_SIZE = { cols: 120, rows: 36 };

/** `dataRoot` is null for a run in memory. */
export async function runScript(flags: Flags, dataRoot: string | null): Promise<void> {
  const path = flags.headlessScript!;
  const source = path === "-" ? "standard input" : path;
  const content = await contentOf(flags);
  const { promise: signalled, reject } = Promise.withResolvers<never>();
  signalled.catch(() => {});
  const latch = latchSignals((signal) => reject(stoppedBy(signal)));
  const parser = new Parser(source, content, workLimitOf(flags));
  const lines = path === "-"
    ? await converse(parser, signalled)
    : parseScript(parser, new TextDecoder().decode(readLimited(path, LIMITS.scriptBytes, "script")));

  const session = sessionOf(flags, content, dataRoot);
  const script = new Interpreter(session, await Keymap.load(), flags.size ?? DEFAULT_SIZE, print);
  let running: Line | undefined;
  try {
    script.start();
    for await (running of lines) {
      await drive(script.run(running), latch);
      running = undefined;
      if (script.isOver) break;
    }
    script.end();
  } catch (error) {
    const fault = asFault(error);
    if (fault.code === "output-failed") session.onSaved = undefined;
    if (fault.code !== "internal") session.save();
    const remedy = fault.faultClass === "unmet" || fault.code === "internal"
      ? repeatCommand(flags, session)
      : undefined;
    throw new Failure(running ? atLine(fault, source, running.line) : fault, script.position, remedy);
  }
}

function sessionOf(flags: Flags, content: Content, dataRoot: string | null): Session {
  const workLimit = workLimitOf(flags);
  const { name = DEFAULT_NAME, ...gifts } = makingsOf(content, flags);
  const { ancestry = giftsOf(content, "ancestry")[0].id, calling = giftsOf(content, "calling")[0].id } =
    gifts;
  const root = dataRoot === null ? null : DataRoot.open(dataRoot);
  if (root && flags.load) {
    const store = resume(root, dataRoot!, content, flags);
    for (const notice of store.notices) console.error(notice);
    return new Session(store.run, store, workLimit);
  }
  const run = Run.start(
    content,
    identityOf(content, { seed: flags.seed ?? DEFAULT_SEED, name, ancestry, calling }),
  );
  return new Session(run, root?.create(run), workLimit);
}

/** Reads standard input as far as its header, so that nothing starts for what is no script. Then its commands. */
async function converse(parser: Parser, signalled: Promise<never>): Promise<AsyncIterable<Line>> {
  const texts = inputLines(signalled);
  while (!parser.hasHeader) {
    const { done, value } = await texts.next();
    if (done) parser.finish();
    else parser.read(value);
  }
  return (async function* (): AsyncGenerator<Line> {
    for await (const text of texts) {
      const line = parser.read(text);
      if (line) yield line;
    }
  })();
}

async function* inputLines(signalled: Promise<never>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  const buffer = new Uint8Array(1 << 16);
  let pending = "";
  for (let total = 0;;) {
    const count = await Promise.race([Deno.stdin.read(buffer), signalled]);
    if (count === null) return yield* (pending + decoder.decode()).split(LINE_BREAK);
    if ((total += count) > LIMITS.scriptBytes) {
      throw new Fault("limit", "too-large", `a script may have ${LIMITS.scriptBytes} bytes at most`);
    }
    // A carriage return at the very end waits, since its line feed may come in the next read.
    const texts = (pending + decoder.decode(buffer.subarray(0, count), { stream: true })).split(
      /\r\n|\r(?!$)|\n/,
    );
    pending = texts.pop()!;
    yield* texts;
    // The parser refuses an overlong line, which need not be read to its end.
    if (pending.length > MAX_LINE_BYTES + 1) yield pending;
  }
}

const quoted = (word: string): string =>
  /^[\w./:@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

/** The command that plays the same script into a fresh data root, from which its demo can be exported. */
function repeatCommand(flags: Flags, { view: { identity }, id }: Session): string {
  if (flags.load) {
    return `For its demo: hexwork --export-demo ${id}${
      flags.dataDir ? ` --data-dir ${quoted(flags.dataDir)}` : ""
    }`;
  }
  const words = [
    ...["--headless-script", flags.headlessScript!, "--seed", identity.seed],
    ...(["name", "ancestry", "calling"] as const).flatMap((flag) =>
      flags[flag] ? [`--${flag}`, identity[flag]] : []
    ),
    ...flags.contentRoot ? ["--content-root", flags.contentRoot] : [],
    ...flags.workLimit ? ["--work-limit", `${flags.workLimit}`] : [],
  ];
  return `To repeat it: hexwork ${words.map(quoted).join(" ")} --data-dir "$(mktemp -d)"`;
}
