/** Deaths by ordinary inputs, in real processes: burial, heirs, Story, the daily, and replays of them. */
import assert from "node:assert/strict";
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { editedDemo } from "../../save/testing/forgery.ts";
import { fromSource, PROJECT, RUN_1, Sandbox, scriptOf } from "../executable.ts";
import { converse } from "./conversation.ts";

const STORED = ["--data-dir", "data", "--headless-script", "-"];
const GRAVE = `data/runs/${RUN_1}`;
const lines = (...commands: string[]) => ({ stdin: scriptOf(...commands) });
const vaultIn = (box: Sandbox) => JSON.parse(Deno.readTextFileSync(box.at("data/vault.json"))).data;

Deno.test("a death leaves an epitaph, a demo that needs no vault, and an heir with knowledge and no goods", async (test) => {
  await using box = new Sandbox();
  const name = "<b>*Ada*</b> [x](y)";
  const { records } = await box.succeed([...STORED, "--name", name], lines("advance 1000", "pilot reckless"));
  const end = records.at(-1).data;
  const steps = records.flatMap(({ data }) => data.step ?? []);
  assert.deepEqual(steps.slice(-7), [
    "snapshot",
    "pending",
    "demo",
    "epitaph",
    "vault",
    "committed",
    "cleared",
  ]);
  const epitaph = Deno.readTextFileSync(box.at(GRAVE, "epitaph.md"));
  assert.match(epitaph, /^# \\<b\\>\\\*Ada\\\*\\<\/b\\> \\\[x\\\]\(y\)\n/);
  assert.match(
    epitaph,
    /## How it came about[^]*## The last screen[^]*You die\.[^]*## Chronicle[^]*Came to the Granary/,
  );

  await test.step("the heir", async () => {
    const look = lines(
      "observe knowledge",
      "observe inventory",
      "travel down",
      "observe around",
      "input map",
      "observe screen",
    );
    // The map must hold the whole floor, wherever its stairs are.
    const size = ["--size", "400x200"];
    const [heir, stranger] = await Promise.all([
      box.succeed([...STORED, ...size], look),
      box.succeed([...STORED.slice(2), ...size], look),
    ]);
    const [[known, ...rest], [unknown, ...same]] = [heir, stranger].map(({ records }) =>
      records.filter(({ record_kind }) => record_kind === "observation").map(({ data }) => data)
    );
    assert.deepEqual([rest, same].map((seen) => /stair down/.test(seen.pop().lines.join())), [true, false]);
    assert.deepEqual(rest, same);
    assert(known.lineage.lore.regions.includes("deep:1") && known.lineage.ghosts[0].name === name);
    assert(known.connectors.length > unknown.connectors.length);
  });

  /** The heir's demo and where it ends, once it and the dead delver's have verified. */
  async function verifyDemos() {
    const { bytes } = await box.succeed(["--data-dir", "data", "--export-demo", "2"]);
    const [dead, heir] = await Promise.all(
      [`${GRAVE}/replay.hexdemo`, box.write("heir.hexdemo", bytes)].map((path) =>
        box.endOf(["--replay", path])
      ),
    );
    assert.deepEqual([dead, dead.outcome, heir.depth], [end, "died", 1]);
    return { bytes, heir };
  }

  const asPlayed = await verifyDemos();

  await test.step("the demos, with the vault changed by another death", async () => {
    const { lineage } = vaultIn(box);
    await box.succeed([...STORED, "--name", "Bede"], lines("pilot reckless"));
    assert.equal(vaultIn(box).lineage.generations, lineage.generations + 1);
    assert.deepEqual(await verifyDemos(), asPlayed);
  });

  await test.step("the demos, with the vault removed", async () => {
    Deno.removeSync(box.at("data/vault.json"));
    assert.deepEqual(await verifyDemos(), asPlayed);
    const before = box.contents();
    const { code, stderr } = await box.run(STORED, lines());
    assert.deepEqual([code, box.contents()], [3, before]);
    assert.match(stderr, /vault\.json is missing.*restore it from a copy/);
  });

  await test.step("a demo that diverges names the interval, and one of other rules is listed", async () => {
    const bytes = Deno.readFileSync(box.at(GRAVE, "replay.hexdemo"));
    const forged = editedDemo(
      bytes,
      ({ events }) => Object.assign(events.filter((entry) => "check" in entry)[0], { check: "0".repeat(16) }),
    );
    const older = editedDemo(bytes, (demo) => {
      demo.identity.rulesVersion = 0;
      demo.release = "0.0.7";
      Object.assign(demo.events.find((entry) => "action" in entry), { action: { verb: "juggle", balls: 3 } });
    });
    const [diverged, other] = await Promise.all(
      [forged, older].map((stdin) => box.run(["--replay", "-"], { stdin: stdin.slice() })),
    );
    assert.partialDeepStrictEqual([diverged.code, diverged.records], [3, [{
      code: "diverged",
      data: { interval: { from_tick: 0, to_tick: 600 }, event: 1 },
    }]]);
    const [{ code, data }] = other.records;
    assert.deepEqual([other.code, code, data.identity.name, data.outcome], [3, "other-rules", name, "died"]);
    assert.deepEqual([data.actions[0], data.actions.length], ["1000 juggle balls=3", end.event_count]);
    assert.match(other.stderr, /verify it with HEXWORK 0\.0\.7/);
  });
});

/** Kills the process that it is loaded into, just before a file gets its name. */
const killerAt = (name: string) => `
  const rename = Deno.renameSync;
  Deno.renameSync = (from, to) => to.endsWith("/${name}") ? Deno.kill(Deno.pid, "SIGKILL") : rename(from, to);`;

Deno.test("--recover finishes a burial that a kill cut short, once, and starts nothing", async () => {
  await using box = new Sandbox();
  const game = fromSource(`--preload=${box.at(box.write("killer.js", killerAt("death.committed")))}`);
  const killed = await box.run(STORED, { game, ...lines("pilot reckless") });
  assert.deepEqual([killed.code, killed.records.at(-1).data.step], [137, "vault"]);
  const merged = vaultIn(box);
  const { records } = await box.succeed(["--recover", "--data-dir", "data"]);
  assert.deepEqual([records.at(-2).data.step, records.at(-1).data.buried, vaultIn(box)], [
    "cleared",
    [RUN_1],
    merged,
  ]);
  const before = box.contents();
  const [again] = await Promise.all(
    ["data", "nowhere"].map((root) => box.succeed(["--recover", "--data-dir", root])),
  );
  assert.deepEqual([again.records.map(({ data }) => data.buried), box.contents()], [[[]], before]);
  assert.deepEqual(readdirSync(box.at(GRAVE)).sort(), ["death.committed", "epitaph.md", "replay.hexdemo"]);
});

Deno.test("Story survives deaths in one process after another, and its demo verifies", async () => {
  await using box = new Sandbox();
  await box.succeed(
    [...STORED, "--story"],
    lines("travel down", "travel up", "pilot reckless", "expect debt = 12"),
  );
  const second = await converse(box, "--data-dir", "data", "--load", "1", "--story");
  assert.match((await second.ask("pilot reckless")).data.messages.at(-2), /You wake on the chapel floor/);
  const { data: { kind: _, ...state } } = await second.ask("observe state");
  second.kill("SIGKILL");
  await second.ended();
  assert.partialDeepStrictEqual(state, { outcome: "alive", depth: 0, hp: 10, debt: 24, mode: "story" });
  assert.deepEqual(await Promise.all([box.loaded(), box.replayed()]), [state, state]);
  assert.equal(vaultIn(box).lineage.generations, 0);
});

Deno.test("a day's run is the same for everyone, inherits nothing, has one try, and its replay gives its score", async () => {
  await using box = new Sandbox();
  const daily = (date: string) => ["--headless-script", "-", "--daily", "--date", date];
  const stored = (date: string) => [...daily(date), "--data-dir", "data"];
  const [end, inMemory] = await Promise.all(
    [stored, daily].map((args) => box.endOf(args("2031-05-04"), lines("pilot reckless"))),
  );
  assert.deepEqual([end, end.mode, end.outcome], [inMemory, "daily", "died"]);
  assert(end.score > 1000);
  assert.deepEqual(await box.endOf(["--replay", `${GRAVE}/replay.hexdemo`]), end);
  const second = await box.run(stored("2031-05-04"), lines());
  assert.deepEqual([second.code, second.records[0].code], [3, "daily-played"]);
  const { records } = await box.succeed(stored("2031-05-05"), lines("observe knowledge"));
  assert.deepEqual([records[1].data.lineage.generations, vaultIn(box).lineage.generations], [0, 1]);
  assert.notEqual(records[0].data.seed, end.seed);
});

Deno.test("a run goes on in a later release with other content, and its replay says from where", async () => {
  await using box = new Sandbox();
  for (
    const part of ["core", "save", "render", "term", "ui", "assets", "main.ts", "deno.json", "deno.lock"]
  ) {
    cpSync(join(PROJECT, part), box.at("later", part), { recursive: true });
  }
  const identity = box.at("later/core/world/identity.ts");
  Deno.writeTextFileSync(identity, Deno.readTextFileSync(identity).replace(/RULES_VERSION = \d+/, "$& + 1"));
  const later = { game: fromSource().map((word) => word.replace(PROJECT, box.at("later"))) };
  cpSync(join(PROJECT, "assets/data"), box.at("new"), { recursive: true });
  box.write(
    "new/more.toml",
    `[boon.aa_more]\nname = "More"\nabout = "More."\neffects = [{ op = "heal", amount = 1 }]`,
  );

  const old = await box.endOf(STORED, lines("travel down"));
  const mod = ["--content-root", "new"];
  const { code, stderr, records } = await box.run([...STORED, "--load", "1", ...mod], {
    ...later,
    ...lines("travel up"),
  });
  assert.deepEqual([code, records[0].tick], [0, old.tick]);
  assert.match(stderr, /goes on under this one/);
  const { bytes } = await box.succeed(["--data-dir", "data", "--export-demo", "1", ...mod], later);
  assert.deepEqual(await box.endOf(["--replay", "-", ...mod], { ...later, stdin: bytes }), {
    ...records.at(-1).data,
    verified_from: { tick: old.tick, event: old.event_count + 1, reason: "rules" },
  });
  assert.match((await box.run([...STORED, "--load", "1"], lines())).stderr, /open it with a newer HEXWORK/);
});

const OUTSIDE = ["vault.json", "vault.json.tmp", "blackbox", "blackbox/current.log", "blackbox/deaths"];

Deno.test("a link planted anywhere in the root leads no write outside it", async () => {
  await using box = new Sandbox();
  await box.succeed(STORED, lines());
  const inGrave = ["death.pending", "death.committed.tmp", "epitaph.md", "replay.hexdemo.tmp"];
  const plantings = [...OUTSIDE, ...inGrave.map((name) => `runs/${RUN_1}/${name}`)];
  box.write("outside/file", "mine");
  for (const [index, name] of [...plantings, "hard"].entries()) {
    cpSync(box.at("data"), box.at(`root${index}`), { recursive: true });
    const path = box.at(`root${index}`, name);
    if (name === "hard") {
      Deno.linkSync(box.at(`root${index}/runs/${RUN_1}/run.history`), box.at("outside/history"));
    } else {
      await Deno.remove(path, { recursive: true }).catch(() => {});
      Deno.symlinkSync(box.at(/\./.test(name) ? "outside/file" : "outside"), path);
    }
  }
  const outside = () => Object.entries(box.contents()).filter(([path]) => path.startsWith("outside"));
  const before = outside();
  for (const [index, name] of [...plantings, "hard"].entries()) {
    const args = [
      "--data-dir",
      `root${index}`,
      "--headless-script",
      "-",
      ...name.startsWith("vault") ? [] : ["--load", "1"],
    ];
    const { code, records } = await box.run(args, lines("pilot reckless"));
    assert.deepEqual([code, records.at(-1).code], [4, "unsafe-path"], name);
  }
  assert.deepEqual(outside(), before);
});

Deno.test("on Windows, whatever would write is refused before it touches anything, and the rest works", async () => {
  await using box = new Sandbox();
  // The libraries must be loaded first, or they would take their paths for those of Windows.
  const windows =
    `import "node:path"; Object.defineProperty(Deno, "build", { value: { ...Deno.build, os: "windows" } });`;
  const game = fromSource(`--preload=${box.at(box.write("windows.js", windows))}`);
  const before = box.contents();
  const [stored, recover, inMemory] = await Promise.all(
    [STORED, ["--recover", "--data-dir", "data"], STORED.slice(2)].map((args) =>
      box.run(args, { game, ...lines("advance 3") })
    ),
  );
  for (const { code, records, stderr } of [stored, recover]) {
    assert.deepEqual([code, records[0].code, /WSL/.test(stderr)], [6, "unsupported-durable-writes", true]);
  }
  assert.deepEqual([inMemory.code, box.contents()], [0, before]);
});
