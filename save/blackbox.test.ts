import assert from "node:assert/strict";
import { LIMITS } from "./mod.ts";
import { MemoryDisk } from "./testing/memory_disk.ts";
import { open, ROOT } from "./testing/play.ts";

const CURRENT = `${ROOT}/blackbox/current.log`;
const linesOf = (disk: MemoryDisk, path: string) =>
  new TextDecoder().decode(disk.bytesOf(path)).trimEnd().split("\n");

Deno.test("a log with no end is filed, and no later sitting displaces it", () => {
  let disk = new MemoryDisk();
  const filed = [false, true, true, false, true].map((isClean, sitting) => {
    const box = open(disk).openBlackBox();
    box.note(`input ${sitting}`);
    if (isClean) box.end();
    disk = disk.afterKill();
    return box.filedAt;
  });
  const [first, second] = ["000001", "000002"].map((name) => `${ROOT}/blackbox/deaths/${name}.log`);
  assert.deepEqual(filed, [null, first, null, null, second]);
  assert.deepEqual([first, second].map((path) => linesOf(disk, path).slice(1)), [["input 0"], ["input 3"]]);
});

Deno.test("a long sitting's log stays within its limit, and keeps the seed, the screen and the last input", () => {
  const disk = new MemoryDisk();
  const box = open(disk).openBlackBox();
  box.set("seed", "7");
  box.set("screen", "play");
  for (let key = 0; key < 1000; key++) box.note(`input ${key} ${"x".repeat(400)}`);
  box.note("input \x1b[2J\nend");
  const lines = linesOf(disk, CURRENT);
  assert(disk.bytesOf(CURRENT).length <= LIMITS.blackBoxBytes);
  assert.deepEqual([...lines.slice(1, 4), lines.at(-1)], [
    "seed 7",
    "screen play",
    "trimmed",
    "input ?[2J?end",
  ]);
});

Deno.test("a disk that refuses a line does not stop play", () => {
  const disk = new MemoryDisk();
  const box = open(disk).openBlackBox();
  disk.failingStep = disk.steps + 1;
  for (const key of ["a", "b"]) box.note(`input ${key}`);
  assert.deepEqual(linesOf(disk, CURRENT).slice(1), ["input b"]);
});
