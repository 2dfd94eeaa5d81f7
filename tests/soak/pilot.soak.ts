/** Whole runs of each policy, each proved by its replay, and the balance report. */
import assert from "node:assert/strict";
import { between, streamFor } from "../../core/base/random.ts";
import { type Demo, type Entry, identityOf, Run } from "../../core/mod.ts";
import { decodeDemo } from "../../save/mod.ts";
import { MemoryDisk } from "../../save/testing/memory_disk.ts";
import { exported, load, open } from "../../save/testing/play.ts";
import { Autopilot, type Policy } from "../../ui/app/autopilot.ts";
import { Lives } from "../../ui/app/lives.ts";
import { Session } from "../../ui/app/session.ts";
import { resultOf } from "../../ui/headless/results.ts";
import { Preferences } from "../../ui/preferences/preferences.ts";
import { content } from "../playthrough.ts";
import { Diary, type Outing, reportOn } from "./balance.ts";
import { scale, seed as soakSeed, verify } from "./soak.ts";

const RUNS = Math.ceil(100 * scale);
const FIRST_SEED = soakSeed >>> 0;
/** One run in so many is stored, and is killed and loaded after so many moves on average. */
const STORED = { runs: 5, moves: 4000 };
/** In moves. */
const NOTED_EVERY = 20, CHECKED_EVERY = 5000;
const LEAST_LAWS = 50;
const preferences = await Preferences.load();

/** Where a run is kept while it is played. */
interface Keeper {
  session: Session;
  /** Gives the session that goes on after a kill. */
  reload?(): Session;
  demo(): Demo;
}

function inMemory(run: Run): Keeper {
  const events: Entry[] = [];
  run.onEntry = (entry) => events.push(entry);
  return {
    session: new Session(run),
    demo() {
      const { identity, tick: finalTick, outcome } = run.view;
      // Loading checks every invariant.
      return { identity, events, finalTick, outcome, finalHash: Run.resume(content, run.snapshot()).hash() };
    },
  };
}

function onDisk(run: Run): Keeper {
  let disk = new MemoryDisk();
  let store = open(disk).create(run);
  return {
    session: new Session(run, store),
    reload() {
      const hash = store.run.hash();
      store = load(disk = disk.afterKill(), store.id);
      assert.equal(store.run.hash(), hash);
      return new Session(store.run, store);
    },
    demo() {
      store.save();
      return decodeDemo(exported(disk, store.id), "the demo");
    },
  };
}

/** The delver follows from the seed, so a range gives the same runs however it is split. */
function outing(policy: Policy, mode: "classic" | "story", seed: number): Outing {
  const [ancestries, callings] = [Object.keys(content.ancestry), Object.keys(content.calling)];
  const delver = {
    ...{ seed: `${seed}`, name: "the delver" },
    ancestry: ancestries[seed % ancestries.length],
    calling: callings[Math.floor(seed / ancestries.length) % callings.length],
  };
  const keeper = (seed % STORED.runs === 0 ? onDisk : inMemory)(
    Run.start(content, identityOf(content, delver, mode)),
  );
  const [luck, diary] = [streamFor(delver.seed, "kills"), new Diary()];
  const pilot = new Autopilot(new Lives(keeper.session, preferences), policy);
  for (let moves = 0; !pilot.verdict; moves++) {
    for (const _share of pilot.move());
    const { run } = pilot.lives.session;
    if (moves % NOTED_EVERY === 0) diary.note(run.view);
    // Loading checks every invariant.
    if (policy === "random" && moves % CHECKED_EVERY === 0) Run.resume(content, run.snapshot());
    if (keeper.reload && run.isRunning && between(luck, 1, STORED.moves) === 1) {
      pilot.lives = new Lives(keeper.reload(), preferences);
    }
  }
  diary.note(pilot.lives.session.view);
  const [result, demo] = [resultOf(pilot.lives.session.run, pilot.verdict), keeper.demo()];
  assert.equal(demo.finalHash, result.canonical_hash);
  verify(demo);
  console.log(JSON.stringify(result));
  return { ...result, diary };
}

const TRIALS = [
  ["careful", "classic"],
  ["careful", "story"],
  ["steel", "classic"],
  ["reckless", "classic"],
  ["random", "story"],
] as const;

for (const [policy, mode] of TRIALS) {
  Deno.test(`the ${policy} policy in ${mode} never stalls or crashes, and its demos verify`, () => {
    const [runs, crashes]: [Outing[], string[]] = [[], []];
    for (let seed = FIRST_SEED; seed < FIRST_SEED + RUNS; seed++) {
      try {
        runs.push(outing(policy, mode, seed));
      } catch (error) {
        console.log(`seed ${seed}:`, error);
        crashes.push(`seed ${seed}: ${error}`);
      }
    }
    const title = `${policy}, ${mode}, seeds ${FIRST_SEED}..${FIRST_SEED + RUNS - 1}`;
    console.log(reportOn(title, runs, policy === "careful" && mode === "classic"));
    const stalls = runs.filter(({ outcome }) =>
      outcome === "stalled" || outcome === "timeout" && policy !== "random"
    ).map(({ seed }) => `seed ${seed} stalled`);
    assert.deepEqual([...crashes, ...stalls], []);
    const laws = runs.flatMap(({ outcome, laws_seen }) => outcome === "won" ? laws_seen : []);
    assert.ok(laws.every((count) => count >= LEAST_LAWS), `wins met ${laws} laws`);
  });
}
