import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Grid } from "./grid.ts";
import { plain, widthOf, wrap } from "./text.ts";

Deno.test("plain replaces what a terminal would obey, and nothing else", () => {
  assert.equal(plain("a\x1b[2J\n\x7f\x9b\u202e\u2028\udc00"), "a?[2J??????");
  assert.equal(plain("Zoë 日本 👩‍🚀"), "Zoë 日本 👩‍🚀");
});

Deno.test("text that is drawn short of its end has no character cut in half", () => {
  const drawn = (text: string, cols: number) => {
    const grid = new Grid(10, 1);
    grid.text(0, 0, text, { ink: 0 }, cols);
    return grid.lines()[0].trimEnd();
  };
  assert.equal(drawn("delver", 3), "del");
  assert.equal(drawn("delver", -1), "");
  assert.equal(drawn("日本語", 5), "日本");
  assert.equal(drawn("e\u0301👩‍🚀x", 3), "e\u0301👩‍🚀");
});

Deno.test("wrap breaks at newlines, at spaces and inside overlong words", () => {
  assert.deepEqual(wrap("oil burns well\n\nunquenchable", 9), ["oil burns", "well", "", "unquencha", "ble"]);
  assert.deepEqual(wrap("日本語 \x1b[1m", 5), ["日本", "語", "?[1m"]);
});

Deno.test("measuring, wrapping and drawing agree on widths", async () => {
  const unit = fc.constantFrom("a", " ", "日", "\u0301", "🦀", "👩‍🚀", "\x1b", "\t", "\u202e", "\u200b");
  const property = fc.property(fc.string({ unit }), fc.integer({ min: 2, max: 12 }), (text, cols) => {
    assert.equal(new Grid(40, 1).text(0, 0, text, { ink: 0 }), widthOf(text));
    assert(new Grid(cols, 1).text(0, 0, text, { ink: 0 }) <= cols);
    assert(wrap(text, cols).every((line) => widthOf(line) <= cols));
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
