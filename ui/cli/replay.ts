/** Opening a demo, and `--replay` where nobody watches. */
import {
  type Content,
  type Edition,
  type Entry,
  Fault,
  isAnchor,
  isEditionOf,
  playDemo,
  RULES_VERSION,
  type Run,
} from "../../core/mod.ts";
import { beginReplay, decodeDemo, type DemoFile, LIMITS, readLimited } from "../../save/mod.ts";
import { latchSignals } from "../../term/mod.ts";
import { formatRecord, stateOf } from "../headless/records.ts";
import { contentOf } from "./content.ts";
import type { Flags } from "./flags.ts";
import { drive } from "./long_work.ts";
import { print } from "./output.ts";
import { workLimitOf } from "./setup.ts";

/** Reads a demo, and begins the run that it is to be played into. */
export function openDemo(path: string, content: Content, flags: Flags): { demo: DemoFile; run: Run } {
  const demo = decodeDemo(readLimited(path, LIMITS.packedBytes, "demo"), path);
  try {
    const edition = demo.events.findLast(isAnchor)?.anchor.edition ?? demo.identity;
    if (!isEditionOf(content, edition)) throw otherRules(demo, edition);
    return { demo, run: beginReplay(content, demo, workLimitOf(flags)) };
  } catch (error) {
    throw inDemo(path, error);
  }
}

/** A demo that cannot be played can still be read. */
function otherRules(demo: DemoFile, { rulesVersion, contentHash }: Edition): Fault {
  const { identity: { name, seed, mode, date, ancestry, calling }, outcome, finalTick, release, events } =
    demo;
  const actions = events.flatMap(wordsOf);
  const change = rulesVersion === RULES_VERSION
    ? `was played with other content; verify it with HEXWORK ${release} and that --content-root`
    : `has rules ${rulesVersion} and this release has rules ${RULES_VERSION}; verify it with HEXWORK ${release}`;
  const story = `${name}, ${ancestry} ${calling}, ${mode}, seed ${seed}: ${outcome} at tick ${finalTick}`;
  return new Fault(
    "invalid",
    "other-rules",
    `it ${change} (${story}, after ${actions.length} events)`,
    null,
    {
      identity: {
        name,
        seed,
        mode,
        date,
        ancestry,
        calling,
        rules_version: rulesVersion,
        content_hash: contentHash,
      },
      ...{ outcome, tick: finalTick, release, actions },
    },
  );
}

function wordsOf(entry: Entry): string[] {
  if ("check" in entry) return [];
  if (!("action" in entry)) return [`${entry.tick} ${isAnchor(entry) ? "anchor" : "resurrection"}`];
  const { verb, ...rest } = entry.action;
  return [[entry.tick, verb, ...Object.entries(rest).map((pair) => pair.join("="))].join(" ")];
}

export function inDemo(path: string, error: unknown): unknown {
  if (!(error instanceof Fault) || error.faultClass === "io") return error;
  return new Fault(
    error.faultClass,
    error.code,
    `${path} cannot be replayed: ${error.message}`,
    null,
    error.details,
  );
}

export async function printVerdict(flags: Flags): Promise<void> {
  const { demo, run } = openDemo(flags.replay!, await contentOf(flags), flags);
  const anchor = demo.events.findLast(isAnchor);
  const from = anchor &&
    { verified_from: { tick: anchor.tick, event: run.eventCount, reason: anchor.anchor.reason } };
  await drive(playDemo(run, demo), latchSignals()).catch((error) => {
    throw inDemo(flags.replay!, error);
  });
  print(formatRecord("end", "ok", { ...stateOf(run), ...from }));
}
