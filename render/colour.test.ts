import assert from "node:assert/strict";
import { alike, BLACK, luminance, mix, scale, WHITE } from "./colour.ts";

Deno.test("mix runs from one colour to the other", () => {
  assert.deepEqual([0, 0.5, 1].map((share) => mix(0x2000ff, 0x408001, share)), [
    0x2000ff,
    0x304080,
    0x408001,
  ]);
});

Deno.test("a brightened channel saturates without spilling into the next", () => {
  assert.equal(scale(0x10c080, 2), 0x20ffff);
});

Deno.test("luminance spans a byte", () => {
  assert.deepEqual([BLACK, 0x808080, WHITE].map(luminance), [0, 128, 255]);
});

Deno.test("colours are alike only when every channel is", () => {
  assert(alike(0x101010, 0x140c14, 4));
  assert(![0x151010, 0x100b10, 0x101015].some((colour) => alike(0x101010, colour, 4)));
});
