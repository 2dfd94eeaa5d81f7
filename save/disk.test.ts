import assert from "node:assert/strict";
import { Folder } from "./folder.ts";
import { readLimited } from "./mod.ts";
import { MemoryDisk } from "./testing/memory_disk.ts";

Deno.test("readLimited takes a file up to its limit, and stops one byte past it", () => {
  const disk = new MemoryDisk();
  const bytes = Uint8Array.from({ length: 200_000 }, (_, index) => index % 251);
  new Folder(disk, "/").writeNew("long", bytes);
  assert.throws(() => readLimited("/long", 100_000, "script", disk), { faultClass: "limit" });
  assert.equal(disk.bytesRead, 100_001);
  assert.deepEqual(readLimited("/long", bytes.length, "script", disk), bytes);
});

Deno.test("readLimited says plainly that a file is missing", () => {
  assert.throws(() => readLimited("/gone", 1, "script", new MemoryDisk()), {
    faultClass: "io",
    message: "cannot read the script /gone: no such file or directory; check the path and its permissions",
  });
});
