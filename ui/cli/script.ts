/** `--headless-script`. */
import { type Content, type Delver, Fault } from "../../core/mod.ts";
import { type BlackBox, LIMITS, readLimited } from "../../save/mod.ts";
import { latchSignals, type SignalLatch } from "../../term/mod.ts";
import { Lives } from "../app/lives.ts";
import { delverOf } from "../app/makings.ts";
import type { Session } from "../app/session.ts";
import { Stagehand } from "../arena/stagehand.ts";
import { type Host, Interpreter } from "../headless/interpreter.ts";
import { USUAL_SIZE } from "../headless/observe.ts";
import { atLine, type Line, Parser, parseScript } from "../headless/syntax.ts";
import { Preferences } from "../preferences/preferences.ts";
import { contentOf } from "./content.ts";
import { asFault, recorded } from "./crash.ts";
import { Failure } from "./failure.ts";
import { type Flags } from "./flags.ts";
import { breathe, drive, stoppedBy } from "./long_work.ts";
import { print } from "./output.ts";
import { Reloader } from "./reload.ts";
import { repeated } from "./repeat.ts";
import { openRoot, sessionOf, workLimitOf } from "./setup.ts";
import { converse } from "./stdin.ts";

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

  const preferences = await Preferences.load();
  const delver = (content: Content): Delver => delverOf(content, flags, flags.seed);
  const stagehand = flags.arena &&
    new Stagehand(content, { delver, preferences, workLimit: workLimitOf(flags) });
  // The start record comes first, so the steps that are taken before it wait for it.
  const early: [id: string, step: string][] = [];
  let onStep = (id: string, step: string): void => void early.push([id, step]);
  const root = dataRoot === null
    ? null
    : openRoot(dataRoot, () => content, flags, (id, step) => onStep(id, step));
  const host = stagehand ?? new Lives(sessionOf(flags, content, delver(content), root), preferences);
  const script = new Interpreter(host, flags.size ?? USUAL_SIZE, print);
  onStep = (id, step) => script.milestone(id, step);
  const box = root?.openBlackBox();
  const poll = (): unknown => stagehand && reloader?.poll(stagehand);
  const work = (): Promise<void> => perform({ flags, source, host, script, latch, box, early, poll }, lines);
  await (box ? recorded(box, () => host.app.session, work) : work());
}

interface Recital {
  flags: Flags;
  source: string;
  host: Host;
  script: Interpreter;
  latch: SignalLatch;
  box?: BlackBox;
  early: [id: string, step: string][];
  /** Awaited before each command. */
  poll(): unknown;
}

async function perform(
  { flags, source, host, script, latch, box, early, poll }: Recital,
  lines: Iterable<Line> | AsyncIterable<Line>,
): Promise<void> {
  let running: Line | undefined;
  try {
    box?.set("seed", host.app.view.identity.seed);
    box?.set("run", host.app.session.id!);
    box?.set("screen", host.app.screenName);
    script.start();
    for (const [id, step] of early) script.milestone(id, step);
    await drive(script.revive(), latch);
    for await (running of lines) {
      await poll();
      box?.note(`input ${running.text}`);
      await drive(script.run(running), latch);
      box?.note(`result ${script.lastCode} ${host.app.session.status}`);
      box?.set("screen", host.app.screenName);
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

/** The command that plays the same script into a fresh data root, from which its demo can be exported. */
function repeatCommand(flags: Flags, { view: { identity }, id }: Session): string {
  const given = (...names: (keyof Flags)[]): string => repeated(flags, ...names);
  const setting = given("contentRoot", "workLimit");
  if (flags.load) return `For its demo: hexwork --export-demo ${id}${given("dataDir")}${setting}`;
  const world = flags.daily ? given("daily", "date") : ` --seed ${identity.seed}${given("story")}`;
  const run = given("headlessScript") + world + given("name", "ancestry", "calling", "size");
  return `To repeat it: hexwork${run}${setting} ${flags.arena ? "--arena" : '--data-dir "$(mktemp -d)"'}`;
}
