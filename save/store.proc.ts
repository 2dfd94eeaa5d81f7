/** What only a real disk and real processes can show. Run with `deno test -A save/store.proc.ts`. */
import assert from "node:assert/strict";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { DataRoot, listRuns, readLimited } from "./mod.ts";
import { assertFault, FIRST, KEEPING, newRun, play } from "./testing/play.ts";

const CHILD = fileURLToPath(new URL("testing/child.ts", import.meta.url));
const GAME_FLAGS = ["--allow-read", "--allow-env", "--allow-write=/"];

function spawn(flags: string[], scenario: string, root: string): Deno.ChildProcess {
  const args = ["run", "--no-prompt", ...flags, CHILD, scenario, root];
  return new Deno.Command(Deno.execPath(), { args, stdin: "piped", stdout: "piped" }).spawn();
}

async function reportOf(child: Deno.ChildProcess, input = ""): Promise<unknown> {
  await new Blob([input]).stream().pipeTo(child.stdin);
  return JSON.parse(new TextDecoder().decode((await child.output()).stdout));
}

function testInFolder(name: string, test: (folder: string) => void | Promise<void>): void {
  Deno.test(name, async () => {
    const folder = Deno.realPathSync(Deno.makeTempDirSync());
    try {
      await test(folder);
    } finally {
      Deno.removeSync(folder, { recursive: true });
    }
  });
}

function withRoot(path: string, use: (root: DataRoot) => void): void {
  const root = DataRoot.open(path, KEEPING);
  try {
    use(root);
  } finally {
    root.close();
  }
}

testInFolder("the runtime refuses writes outside the root, and then all writes", async (folder) => {
  Deno.mkdirSync(`${folder}/real`);
  Deno.symlinkSync(`${folder}/real`, `${folder}/alias`);
  const report = await reportOf(spawn(GAME_FLAGS, "fence", `${folder}/alias/not/yet`));
  assert.deepEqual(report, {
    root: `${folder}/real/not/yet`,
    inside: true,
    outside: false,
    afterwards: false,
  });
});

testInFolder("the store works under wider grants too", async (folder) => {
  for (const flags of [["-A"], ["--allow-read", "--allow-env", "--allow-write"]]) {
    const report = await reportOf(spawn(flags, "fence", `${folder}/data`));
    assert.partialDeepStrictEqual(report, { inside: true, afterwards: false });
  }
  Deno.symlinkSync(`${folder}/data`, `${folder}/alias`);
  assert.partialDeepStrictEqual(listRuns(`${folder}/alias`), [{ outcome: "alive" }, { outcome: "alive" }]);
});

testInFolder("/dev/stdin is read as standard input, and confining creates nothing", async (folder) => {
  assert.equal(await reportOf(spawn(GAME_FLAGS, "stdin", `${folder}/data`), "abc"), 3);
  assert.deepEqual([...Deno.readDirSync(folder)], []);
  assertFault(() => readLimited(folder, 1, "script"), "io", "read-failed");
});

testInFolder("a killed process frees the lock and loses no event", async (folder) => {
  const child = spawn(GAME_FLAGS, "hold", folder);
  const output = child.stdout.pipeThrough(new TextDecoderStream()).getReader();
  const hash = JSON.parse((await output.read()).value!);
  try {
    assertFault(() => DataRoot.open(folder, KEEPING), "unavailable", "data-root-in-use");
    assert.equal(listRuns(folder).length, 1);
  } finally {
    child.kill("SIGKILL");
    await Promise.all([child.status, child.stdin.close(), output.cancel()]);
  }
  withRoot(folder, (root) => assert.equal(root.load(FIRST).run.hash(), hash));
});

const RUN = `runs/${FIRST}`;
for (
  const name of [
    "lock",
    "vault.json",
    "runs",
    RUN,
    `${RUN}/run.save`,
    `${RUN}/run.save.prev`,
    `${RUN}/run.history`,
  ]
) {
  testInFolder(`a link in place of ${basename(name)} is refused`, (folder) => {
    const path = `${folder}/data`;
    withRoot(path, (root) => root.create(newRun()).save());
    Deno.renameSync(`${path}/${name}`, `${folder}/outside`);
    Deno.symlinkSync(`${folder}/outside`, `${path}/${name}`);
    assertFault(() => withRoot(path, (root) => root.load(FIRST)), "io", "unsafe-path");
  });
}

testInFolder("a save cleans up its own temporary file and no other", (folder) => {
  withRoot(folder, (root) => {
    const store = root.create(newRun());
    for (const name of ["run.save.tmp", "notes.tmp"]) Deno.writeTextFileSync(`${folder}/${RUN}/${name}`, "x");
    play(store, 1);
    store.save();
  });
  const names = Array.from(Deno.readDirSync(`${folder}/${RUN}`), ({ name }) => name);
  assert.deepEqual(names.sort(), ["notes.tmp", "run.history", "run.save", "run.save.prev"]);
});
