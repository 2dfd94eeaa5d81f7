import assert from "node:assert/strict";
import { deflateSync } from "fflate";
import { CHUNKS, Field } from "./field.ts";
import { VOLUME } from "./space.ts";

const CHUNK_CELLS = VOLUME / CHUNKS;

Deno.test("a field unpacks to what was packed, changes since the last packing included", () => {
  const field = new Field();
  field.set(5, 1);
  field.pack();
  field.paste(CHUNK_CELLS - 1, Uint8Array.of(2, 3));
  field.set(VOLUME - 1, 4);
  const copy = Field.unpack(field.pack(), 5);
  assert.deepEqual(copy.cells, field.cells);
  assert.deepEqual(copy.digests(), field.digests());
  assert.deepEqual(field.pack().map(([index]) => index), [0, 1, CHUNKS - 1]);
});

Deno.test("a chunk that is too short, too long, garbled or holds an unknown value is refused", () => {
  const ones = (length: number): Uint8Array => deflateSync(new Uint8Array(length).fill(1));
  for (const packed of [ones(CHUNK_CELLS - 1), ones(CHUNK_CELLS + 1), ones(VOLUME), Uint8Array.of(7, 7, 7)]) {
    assert.throws(() => Field.unpack([[0, packed]], 2), { code: "corrupt" });
  }
  assert.throws(() => Field.unpack([[0, ones(CHUNK_CELLS)]], 1), { code: "corrupt" });
});
