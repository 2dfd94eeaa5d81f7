/** Runs that were saved under one content and rules version, and go on under another. */
import assert from "node:assert/strict";
import { decode, encode } from "cborg";
import * as v from "valibot";
import { CONTENT_FILES } from "../assets/mod.ts";
import { Field } from "../core/base/field.ts";
import { Id } from "../core/content/values.ts";
import {
  AnySnapshot,
  type Content,
  depthOf,
  identityOf,
  liquidAt,
  loadContent,
  materialAt,
  migrate,
  RULES_VERSION,
  Run,
} from "../core/mod.ts";
import { newWorld } from "../core/run/genesis.ts";
import { hashOfParts } from "../core/run/snapshot.ts";
import { perceive } from "../core/run/tick.ts";
import { each, State } from "../core/world/state.ts";
import { twoFloors, withValues } from "../tests/content/edits.ts";
import { seal, unseal } from "./envelope.ts";
import { decodeJson, encodeJson } from "./json.ts";
import { decodeDemo } from "./mod.ts";
import { MemoryDisk } from "./testing/memory_disk.ts";
import {
  assertRefusedUntouched,
  content,
  exported,
  finish,
  FIRST,
  open,
  perform,
  play,
  pursue,
  replay,
} from "./testing/play.ts";

const withFile = (text: string, files: readonly { name: string; text: string }[] = CONTENT_FILES) =>
  loadContent([...files, { name: "mod.toml", text }]);

/** Each id sorts before all others, so that every table is in another order without it. */
const OLD_THINGS = `
  [item.aa_sickle]
  name = "sickle"
  about = "Short and hooked."
  letter = ")"
  art = "billhook"
  price = 30
  blow = { damage = 2, ticks = 3 }
  [material.aa_marl]
  name = "marl"
  shape = "solid"
  colour = "#808060"
  pattern = "${content.material.stone.pattern}"
  [liquid.aa_whey]
  name = "whey"
  about = "Thin and sour."
  colour = "#e0e0c0"
  letter = "~"
  weight = 10`;
const kit = [...content.calling.lampbearer.kit, "aa_sickle", "aa_sickle"];
const OLD = await withFile(OLD_THINGS, withValues({ "calling.lampbearer.kit": kit }));
const NEW = await withFile(
  `
  [item.ab_trowel]
  name = "trowel"
  about = "It spreads mortar."
  letter = ")"
  art = "spade"
  [retired.aa_sickle]
  item = "tin_cup"`,
  CONTENT_FILES.toReversed(),
);

/** A run as the release before this one would have begun it. */
function oldRun(mode: "classic" | "story", rulesVersion = RULES_VERSION - 1): Run {
  const delver = { seed: "1", name: "Wen", ancestry: "mudborn", calling: "lampbearer" };
  const world = newWorld(OLD, { ...identityOf(OLD, delver, mode), rulesVersion });
  perceive(world);
  return new Run(world);
}

/** Oil is poured on floor 1, a sickle is in hand, and back at the altar an offering waits for its answer. */
function oldSave() {
  const disk = new MemoryDisk();
  const store = open(disk, { content: OLD }).create(oldRun("story"));
  const { run } = store;
  const idOf = (kind: string) => run.view.pack.find((item) => item.kind === kind)!.id;
  pursue(run, { kind: "travel", place: "down" });
  perform(run, [run.view.options().find(({ verb }) => verb === "pour")!]);
  pursue(run, { kind: "travel", place: "chapel" });
  perform(run, [{ verb: "wield", item: run.view.pack.at(-1)!.id }, {
    verb: "offer",
    item: idOf("aa_sickle"),
  }]);
  store.save();
  return { disk, store };
}

const { disk: saved, store: { run: before } } = oldSave();
const loadUnder = (under: Content, disk: MemoryDisk) => open(disk, { content: under }).load(FIRST);

Deno.test("a run goes on whole with an item added, one retired, the tables reordered and the rules changed", () => {
  const disk = saved.afterKill();
  const store = loadUnder(NEW, disk);
  const [then, now] = [before.view, store.run.view];
  assert.deepEqual(store.notices, [
    "The run was saved by another release or with another --content-root, and goes on under this one.",
  ]);
  assert.deepEqual([now.identity, now.tick, now.delver, now.laws], [
    then.identity,
    then.tick,
    then.delver,
    then.laws,
  ]);
  assert.deepEqual(
    now.pack.map(({ kind }) => kind),
    then.pack.map(({ kind }) => kind.replace("aa_sickle", "tin_cup")),
  );
  assert.deepEqual([now.weapon!.kind, now.choice], ["tin_cup", { ...then.choice, item: "tin_cup" }]);
  assert.notDeepEqual(now.terrain.cells, then.terrain.cells);
  let wet = 0;
  for (let cell = 0; cell < now.terrain.cells.length; cell++) {
    if (materialAt(now.terrain, cell)?.id !== materialAt(then.terrain, cell)?.id) {
      assert.fail(`material at ${cell}`);
    }
    if (then.matter.depth[cell] > 0 && ++wet) {
      assert.equal(liquidAt(now.matter, cell)!.id, liquidAt(then.matter, cell)!.id);
    }
  }
  assert(wet > 0);

  perform(store.run, [now.options()[0]]);
  pursue(store.run, { kind: "reckless" });
  finish(store.proveCheckpoint());
  store.run.resurrect();
  store.save();
  assert(store.run.view.pack.some(({ kind }) => kind === "tin_cup"), "the checkpoint was not carried over");
  const again = loadUnder(NEW, disk.afterPowerCut());
  assert.deepEqual([again.run.hash(), again.notices], [store.run.hash(), []]);
  assert.equal(replay(exported(disk, FIRST, NEW), NEW).hash(), store.run.hash());
});

Deno.test("a kill at any step of going over leaves one anchor, or the old run", () => {
  for (let step = 1;; step += 2) {
    const disk = saved.afterKill();
    const root = open(disk, { content: NEW });
    disk.failingStep = disk.steps + step;
    try {
      root.load(FIRST);
      break;
    } catch {
      const later = disk.afterKill();
      assert.equal(loadUnder(NEW, later).run.eventCount, before.eventCount + 1);
    }
  }
});

Deno.test("events that a kill left under the old rules are reported, not guessed at", () => {
  const disk = new MemoryDisk();
  play(open(disk, { content: OLD }).create(oldRun("classic")), 3);
  const later = disk.afterKill();
  assert.equal(decodeDemo(exported(later, FIRST, NEW), "demo").finalTick, 0);
  const store = loadUnder(NEW, later);
  assert.match(store.notices.join(), /Its last 3 events were not played/);
  assert.equal(store.run.view.tick, 0);
  play(store, 3);
  assert.equal(decodeDemo(exported(later, FIRST, NEW), "demo").events.length, 7);
  assert.equal(replay(exported(later, FIRST, NEW), NEW).hash(), store.run.hash());
});

Deno.test("an id with no replacement, or later rules, are refused by name and left untouched", () => {
  const disk = saved.afterKill();
  assertRefusedUntouched(
    disk,
    "other-rules",
    () => loadUnder(content, disk),
    /no item "aa_sickle".*\[retired\.aa_sickle\]/,
  );
  const future = new MemoryDisk();
  open(future, { content: OLD }).create(oldRun("classic", RULES_VERSION + 1));
  const later = future.afterKill();
  assertRefusedUntouched(later, "other-rules", () => loadUnder(OLD, later), /newer HEXWORK/);
});

Deno.test("when new content would move the ways down, the floors to come meet the old ones", async () => {
  const ways = content.floor.milthollow.ways_down;
  const moved = await loadContent(
    withValues({ "floor.milthollow.ways_down": [ways[0], ways[2], ways[1], ...ways.slice(3)] }),
  );
  const delver = { seed: "1", name: "Wen", ancestry: "mudborn", calling: "lampbearer" };
  const disk = new MemoryDisk();
  const store = open(disk).create(Run.start(content, identityOf(content, delver)));
  pursue(store.run, { kind: "travel", place: "down" });
  store.save();
  const topsOf = (run: Run) =>
    run.snapshot().state.connectors.map(({ kind, top, foot }) => `${kind} ${top} ${foot}`).sort();
  assert.notDeepEqual(topsOf(Run.start(moved, identityOf(moved, delver))), topsOf(store.run));

  const later = disk.afterKill();
  const { run } = loadUnder(moved, later);
  assert.deepEqual(topsOf(run), topsOf(store.run));
  pursue(run, { kind: "travel", place: "down" });
  assert.equal(run.view.depth, 2);
});

Deno.test("floors that are added are reached, unless the run had already formed the old bottom", async () => {
  const [shallow, bottom] = [await loadContent(twoFloors(content)), 2];
  const delver = { seed: "1", name: "Wen", ancestry: "mudborn", calling: "lampbearer" };
  const disk = new MemoryDisk();
  const store = open(disk, { content: shallow }).create(Run.start(shallow, identityOf(shallow, delver)));
  const descend = (run: Run) => pursue(run, { kind: "travel", place: "down" });
  const saves = [1, 2].map(() => {
    descend(store.run);
    store.save();
    return disk.afterKill();
  });
  const [above, on] = saves.map((later) => loadUnder(content, later).run);
  while (above.view.depth <= bottom) descend(above);
  assert.deepEqual([on.view.depth, on.view.delver], [bottom, store.run.view.delver]);
  assert(!on.snapshot().state.connectors.some(({ top }) => depthOf(top) === bottom));
});

Deno.test("a state of an earlier shape is upgraded by the steps from its own version on", () => {
  const old = v.parse(AnySnapshot, decode(encode(oldRun("classic").snapshot())));
  const { raisings: _, ...earlier } = old.state;
  const fields = each(Object.keys(old.fields), (name) => Field.unpack(old.fields[name], 256));
  const fixture = { ...old, state: earlier, hash: hashOfParts({ ...old, state: earlier, fields }) };
  const upgrades = {
    [RULES_VERSION - 2]: () => assert.fail("a step from before its time"),
    [RULES_VERSION - 1]: (world: Omit<AnySnapshot, "checkpoint">) => ({
      ...world,
      state: { ...world.state, raisings: 0 },
    }),
  };
  assert.throws(() => migrate(NEW, fixture, 1));
  assert.equal(migrate(NEW, fixture, 1, upgrades).hash(), migrate(NEW, old, 1).hash());
  assert.throws(() => migrate(NEW, { ...old, state: { ...old.state, tick: 1 } }, 1), { code: "corrupt" });
});

Deno.test("every content id in the state is declared with its table", () => {
  const bare = (node: unknown, path: string): string[] =>
    node === Id ? [path] : typeof node !== "object" || node === null ? [] : Object.entries(node)
      .flatMap(([key, inner]) =>
        ["pipe", "~standard"].includes(key) ? [] : bare(inner, key === "entries" ? path : `${path}.${key}`)
      );
  // The palettes are rebuilt, and a pool is no entry of a table.
  assert.deepEqual(bare(State, "").filter((path) => !/^\.palette|\.(pool|tag)$/.test(path)), []);
});

Deno.test("a file of an earlier format is read through its upgrades, and a later one is refused by name", () => {
  const first = { name: "save", magic: "HEXWSAVE", upgrades: [] };
  const second = { ...first, upgrades: [(old: unknown) => ({ depth: Object(old).floor })] };
  const schema = v.strictObject({ depth: v.number() });
  const codecs = [
    (from: typeof second, value: object, as: typeof second) =>
      unseal(as, schema, seal(from, value, new Uint8Array())).header,
    (from: typeof second, value: object, as: typeof second) =>
      decodeJson(as, schema, encodeJson(from, value)),
  ];
  for (const through of codecs) {
    assert.deepEqual([through(first, { floor: 3 }, second), through(second, { depth: 3 }, second)], [{
      depth: 3,
    }, { depth: 3 }]);
    assert.throws(() => through(second, { depth: 3 }, first), {
      code: "newer-format",
      message: /save format 2/,
    });
  }
});

Deno.test("a retired id must be gone, and its replacement there", async () => {
  await assert.rejects(
    withFile(`[retired.loaf]\nitem = "poultice"`),
    /mod\.toml:2: .*"loaf" is still defined/,
  );
  await assert.rejects(withFile(`[retired.old]\nlaw = "murphy"`), /mod\.toml:2: .*no law "murphy"/);
});
