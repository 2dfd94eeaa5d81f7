/** Plays scripts in memory, through the same parser, interpreter and controller as `--headless-script`. */
import { CONTENT_FILES } from "../assets/mod.ts";
import {
  type Delver,
  type Demo,
  identityOf,
  isRefusal,
  loadContent,
  Run,
  type RunEvent,
} from "../core/mod.ts";
import { Lives } from "../ui/app/lives.ts";
import { Session } from "../ui/app/session.ts";
import { Interpreter } from "../ui/headless/interpreter.ts";
import { Parser, parseScript } from "../ui/headless/syntax.ts";
import { Preferences } from "../ui/preferences/preferences.ts";
import firstContract from "./scripts/first_contract.hex" with { type: "text" };

export const FIRST_CONTRACT: string = firstContract;
export const content = await loadContent(CONTENT_FILES);
export const preferences = await Preferences.load();
export const { keymap } = preferences;

export function startRun(delver: Partial<Delver> = {}): Run {
  const plain = { seed: "1", name: "the delver", ancestry: "mudborn", calling: "lampbearer" };
  return Run.start(content, identityOf(content, { ...plain, ...delver }));
}

/** Plays a script into a run. Returns the records, and the demo if the run was new. Throws if it fails. */
export function playScript(script: string, run: Run = startRun(), size = { cols: 120, rows: 36 }) {
  const events: RunEvent[] = [];
  const dispatch = run.dispatch.bind(run);
  run.dispatch = (action) => {
    const event = dispatch(action);
    if (!isRefusal(event)) events.push(event);
    return event;
  };
  const written: string[] = [];
  const interpreter = new Interpreter(
    new Lives(new Session(run), preferences),
    size,
    (record) => written.push(record),
  );
  interpreter.start();
  for (const line of parseScript(new Parser("script", content, Infinity), script)) {
    for (const _step of interpreter.run(line));
  }
  interpreter.end();
  const { identity, tick: finalTick, outcome } = run.view;
  const demo = { identity, events, finalTick, finalHash: run.hash(), outcome } satisfies Demo;
  return { records: written.map((record) => JSON.parse(record)), demo, run };
}
