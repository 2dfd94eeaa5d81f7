import assert from "node:assert/strict";
import { between, shuffled, type Stream, streamFor } from "./random.ts";

const draws = (stream: Stream): number[] => Array.from({ length: 200 }, () => between(stream, 3, 8));

Deno.test("a copy of a stream goes on as the stream does", () => {
  const stream = streamFor("1", "minds");
  draws(stream);
  assert.deepEqual(draws([...stream]), draws(stream));
});

Deno.test("streams differ by seed and by tag, however the two are split", () => {
  const streams = [["1", "a"], ["2", "a"], ["1", "b"], ["1", "1a"], ["11", "a"]];
  assert.equal(new Set(streams.map(([seed, tag]) => draws(streamFor(seed, tag)).join())).size, 5);
});

Deno.test("a draw reaches both ends of its range and nothing outside it", () => {
  assert.deepEqual([...new Set(draws(streamFor("0", "a")))].sort(), [3, 4, 5, 6, 7, 8]);
});

Deno.test("a shuffle can give every order", () => {
  const stream = streamFor("0", "a");
  const orders = new Set(Array.from({ length: 100 }, () => shuffled(stream, [1, 2, 3]).join("")));
  assert.deepEqual([...orders].sort(), ["123", "132", "213", "231", "312", "321"]);
});
