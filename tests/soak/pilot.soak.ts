/** Whole runs of each policy, killed and loaded on the way, and the balance report. */
import assert from "node:assert/strict";
import { between, chance, streamFor } from "../../core/base/random.ts";
import { identityOf, Run } from "../../core/mod.ts";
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

const RUNS = Math.ceil(20 * scale);
const FIRST_SEED = soakSeed >>> 0;
/** One run in so many is stored. A stored run costs twice as much, since its demo is played too. */
const STORED = 5;
const NOTED_EVERY = 20;

async function outing(policy: Policy, mode: "classic" | "story", index: number): Promise<Outing> {
  const [ancestries, callings] = [Object.keys(content.ancestry), Object.keys(content.calling)];
  const delver = {
    ...{ seed: `${FIRST_SEED + index}`, name: "the delver" },
    ancestry: ancestries[index % ancestries.length],
    calling: callings[(index + Math.floor(index / 12)) % callings.length],
  };
  const run = Run.start(content, identityOf(content, delver, mode));
  const [disk, luck, diary] = [new MemoryDisk(), streamFor(delver.seed, "kills"), new Diary()];
  const store = index % STORED === 0 ? open(disk).create(run) : undefined;
  const pilot = new Autopilot(new Lives(new Session(run, store), await Preferences.load()), policy);
  for (let moves = 0; !pilot.verdict; moves++) {
    for (const _share of pilot.move());
    if (moves % NOTED_EVERY === 0) diary.note(run.view);
    // Loading checks every invariant too.
    if (!run.isRunning || between(luck, 0, 999) > 0 || chance(luck, 50)) continue;
    const loaded = store ? load(disk.afterKill(), store.id).run : Run.resume(content, run.snapshot());
    assert.equal(loaded.hash(), run.hash());
  }
  if (store) {
    store.save();
    const demo = decodeDemo(exported(disk, store.id), "the demo");
    assert.equal(demo.finalHash, run.hash());
    verify(demo);
  }
  return { ...resultOf(run, pilot.verdict), diary };
}

const TRIALS = [["careful", "classic"], ["careful", "story"], ["steel", "classic"], ["reckless", "classic"], [
  "random",
  "story",
]] as const;

for (const [policy, mode] of TRIALS) {
  Deno.test(`the ${policy} policy in ${mode} never stalls or crashes, and its demos verify`, async () => {
    const runs: Outing[] = [];
    for (let index = 0; index < RUNS; index++) runs.push(await outing(policy, mode, index));
    const title = `${policy}, ${mode}, seeds ${FIRST_SEED}..${FIRST_SEED + RUNS - 1}`;
    console.log(reportOn(title, runs, policy === "careful" && mode === "classic"));
    const stalls = runs.filter(({ outcome }) => outcome === "stalled").map(({ diary: _, ...result }) =>
      result
    );
    assert.deepEqual(stalls, []);
  });
}
