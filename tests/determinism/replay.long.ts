import assert from "node:assert/strict";
import { decode, encode } from "cborg";
import * as fc from "fast-check";
import * as v from "valibot";
import { chance, streamFor } from "../../core/base/random.ts";
import { Demo, isRefusal, playDemo, Run, type RunEvent } from "../../core/mod.ts";
import { cellars, legalAction } from "../chains/cellars.ts";
import { CONTENT, scene } from "../chains/scene.ts";
import { begin, playAtRandom, throughSave } from "./play.ts";

const DELVERS = [
  ["0", "mudborn", "lampbearer"],
  [`${2n ** 53n + 1n}`, "wirewrought", "sapper"],
  [`${2n ** 64n - 1n}`, "wickkin", "ratcatcher"],
] as const;
const TICKS = 1300;

const PLAYED = DELVERS.map(([seed, ancestry, calling]) => {
  const begun = begin(seed, ancestry, calling);
  return { ...begun, demo: playAtRandom(begun, TICKS) };
});

function replay(demo: Demo): Run {
  const run = Run.start(CONTENT, demo.identity);
  Array.from(playDemo(run, demo));
  return run;
}

Deno.test("the random play of these tests goes below, opens doors and fights", () => {
  const verbs = new Set(PLAYED.flatMap(({ demo }) => demo.events.map(({ action }) => action.verb)));
  for (const verb of ["open", "strike", "throw", "drop", "light"] as const) assert.ok(verbs.has(verb), verb);
  assert.ok(PLAYED.every(({ world }) => world.state.formed.includes(1)));
});

Deno.test("the same seed and the same play give the same hash", () => {
  assert.deepEqual(playAtRandom(begin(...DELVERS[0]), TICKS), PLAYED[0].demo);
});

Deno.test("a demo replays to its hash, for seeds 0, 2^53 + 1 and 2^64 - 1", () => {
  for (const [index, { demo }] of PLAYED.entries()) {
    const run = replay(v.parse(Demo, decode(encode(demo))));
    assert.deepEqual([run.hash(), run.view.identity.seed], [demo.finalHash, DELVERS[index][0]]);
  }
});

Deno.test("a tampered demo diverges", () => {
  const demo = playAtRandom(begin("5"), 60);
  const [first, ...rest] = demo.events;
  const tamperings: Partial<Demo>[] = [
    { events: rest },
    { events: [first, first, ...rest] },
    { events: demo.events.toReversed() },
    { events: [{ ...first, action: { verb: "sleep" } }, ...rest] },
    { events: [...demo.events, { tick: demo.finalTick, action: { verb: "wait" } }] },
    { finalTick: demo.finalTick + 1 },
    { finalHash: "0".repeat(64) },
    { identity: { ...demo.identity, seed: "6" } },
    { identity: { ...demo.identity, name: "another" } },
  ];
  for (const change of tamperings) assert.throws(() => replay({ ...demo, ...change }), { code: "diverged" });
  const identity = { ...demo.identity, contentHash: "0".repeat(64) };
  assert.throws(() => replay({ ...demo, identity }), { code: "other-rules" });
});

function advance(run: Run, event: RunEvent | undefined): void {
  if (event) assert.ok(!isRefusal(run.dispatch(event.action)));
  else run.tick();
}

Deno.test("a run saved and resumed at random ticks, in town and below, ends on the same hash", () => {
  for (const { demo, world } of PLAYED) {
    const stream = streamFor(demo.identity.seed, "saves");
    const events = new Map(demo.events.map((event) => [event.tick, event]));
    let run = Run.start(CONTENT, demo.identity);
    while (run.view.tick < demo.finalTick && run.view.outcome === "alive") {
      if (chance(stream, 1)) run = throughSave(run);
      advance(run, events.get(run.view.tick));
    }
    assert.equal(run.hash(), demo.finalHash);
    assert.ok(throughSave(run).view.glow.every((level, index) => level === world.glow[index]));
  }
});

Deno.test("a fight resumed at every tick goes as one that never stopped", async () => {
  const property = fc.property(cellars, ([drawing, staging]) => {
    const { run, view } = scene(drawing, staging);
    const stream = streamFor(staging.seed!, "play");
    for (let tick = 0; tick < 30 && view.outcome === "alive"; tick++) {
      const resumed = throughSave(run);
      const action = view.ready && legalAction(view, stream);
      for (const twin of [run, resumed]) action ? twin.dispatch(action) : twin.tick();
      assert.equal(resumed.hash(), run.hash());
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 6 });
});

Deno.test("a thing eaten out of sight does not part a resumed run from one that never stopped", () => {
  const cellar = scene(`r..%....@....!`, { lit: true }).act("snuff", "lantern").walk("east", 2);
  cellar.waitUntil(() => cellar.facts("feed").length > 0).act("drop", "lamp_oil");
  const resumed = throughSave(cellar.run);
  resumed.tick();
  assert.equal(resumed.hash(), cellar.wait(1).run.hash());
});

Deno.test("a night at the inn can be saved in the middle", () => {
  const inn = scene(`@&\np.`, { depth: 0, copper: 8 });
  inn.run.dispatch({ verb: "sleep" });
  const resumed = throughSave(inn.wait(100).run);
  while (!resumed.view.ready) resumed.tick();
  assert.equal(resumed.hash(), inn.waitUntil(() => inn.view.ready, 9000).run.hash());
});
