/** `--headless-script`. */
import { type Content, type Delver, Fault, identityOf, Run } from "../../core/mod.ts";
import { DataRoot, LIMITS, readLimited } from "../../save/mod.ts";
import { latchSignals } from "../../term/mod.ts";
import { Keymap } from "../input/keymap.ts";
import { App } from "../app/app.ts";
import { Session } from "../app/session.ts";
import { Stagehand } from "../arena/stagehand.ts";
import { Interpreter } from "../headless/interpreter.ts";
import { atLine, type Line, Parser, parseScript } from "../headless/syntax.ts";
import { asFault, Failure, warn } from "./failure.ts";
import { type Flags, spelled } from "./flags.ts";
import { breathe, drive, print, stoppedBy } from "./process.ts";
import { Reloader } from "./reload.ts";
import { contentOf, delverOf, resume, workLimitOf } from "./setup.ts";
import { converse } from "./stdin.ts";

const DEFAULT_SEED = "1";
const DEFAULT_SIZE = { cols: 120, rows: 36 };

/** `dataRoot` is null for a run in memory. */
export async function runScript(flags: Flags, dataRoot: string | null): Promise<void> {
  const path = flags.headlessScript!;
  const source = path === "-" ? "standard input" : path;
  // Only a script that comes line by line leaves time for an edit.
  const reloader = path === "-" && flags.arena ? Reloader.of(flags) : undefined;
  const content = await contentOf(flags);
  const { promise: signalled, reject } = Promise.withResolvers<never>();
  signalled.catch(() => {});
  const latch = latchSignals((signal) => reject(stoppedBy(signal)));
  const parser = new Parser(source, content, workLimitOf(flags));
  const lines = path === "-"
    ? await converse(parser, signalled)
    : parseScript(parser, new TextDecoder().decode(readLimited(path, LIMITS.scriptBytes, "script")));

  const keymap = await Keymap.load();
  const delver = (content: Content): Delver => delverOf(content, flags, flags.seed ?? DEFAULT_SEED);
  const stagehand = flags.arena && new Stagehand(content, { delver, keymap, workLimit: workLimitOf(flags) });
  const host = stagehand ?? { app: new App(sessionOf(flags, content, delver(content), dataRoot), keymap) };
  const script = new Interpreter(host, flags.size ?? DEFAULT_SIZE, print);
  let running: Line | undefined;
  try {
    script.start();
    for await (running of lines) {
      if (stagehand) await reloader?.poll(stagehand);
      await drive(script.run(running), latch);
      running = undefined;
      if (script.isOver) break;
      await breathe(latch);
    }
    script.end();
  } catch (error) {
    const { session } = host.app;
    const fault = savedAfter(asFault(error), session);
    const remedy = fault.faultClass === "unmet" || fault.code === "internal"
      ? repeatCommand(flags, session)
      : undefined;
    throw new Failure(running ? atLine(fault, source, running.line) : fault, script.position, remedy);
  }
}

/** Saves a script that has failed. Returns the fault to report: a failed save outranks any other. */
function savedAfter(fault: Fault, session: Session): Fault {
  // After a fault in the game itself the state may be in mid-tick. The history already holds every key.
  if (fault.code === "internal") return fault;
  try {
    session.save();
    return fault;
  } catch (error) {
    const { faultClass, code, message } = asFault(error);
    // Only the milestone of the save could not be written, or the save is what had failed already.
    if (code === "output-failed" || message === fault.message) return fault;
    return new Fault(faultClass, code, `${fault.message}; then the save failed: ${message}`, fault.line);
  }
}

function sessionOf(flags: Flags, content: Content, delver: Delver, dataRoot: string | null): Session {
  const workLimit = workLimitOf(flags);
  const root = dataRoot === null ? null : DataRoot.open(dataRoot);
  if (root && flags.load) {
    const store = resume(root, dataRoot!, content, flags);
    for (const notice of store.notices) warn(notice);
    return new Session(store.run, store, workLimit);
  }
  const run = Run.start(content, identityOf(content, delver));
  return new Session(run, root?.create(run), workLimit);
}

const quoted = (word: string): string =>
  /^[\w./:@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

/** The command that plays the same script into a fresh data root, from which its demo can be exported. */
function repeatCommand(flags: Flags, { view: { identity }, id }: Session): string {
  const given = (...names: (keyof Flags)[]): string =>
    names.flatMap((name) => {
      const value = flags[name];
      if (value === undefined) return [];
      return [spelled(name), quoted(typeof value === "object" ? `${value.cols}x${value.rows}` : `${value}`)];
    }).map((word) => ` ${word}`).join("");
  const setting = given("contentRoot", "workLimit");
  if (flags.load) return `For its demo: hexwork --export-demo ${id}${given("dataDir")}${setting}`;
  const run = `${given("headlessScript")} --seed ${identity.seed}${
    given("name", "ancestry", "calling", "size")
  }`;
  return `To repeat it: hexwork${run}${setting} ${flags.arena ? "--arena" : '--data-dir "$(mktemp -d)"'}`;
}
