import assert from "node:assert/strict";
import { encode } from "cborg";
import { deflateSync } from "fflate";
import type { Demo } from "../core/mod.ts";
import { joinBytes } from "./bytes.ts";
import { seal } from "./envelope.ts";
import { FORMATS } from "./formats.ts";
import { decodeDemo, encodeDemo, LIMITS, RELEASE } from "./mod.ts";
import { act, assertFault, damagesOf, newRun } from "./testing/play.ts";

const run = newRun();
const events = Array.from({ length: 100 }, () => act(run));
const ending = {
  identity: run.view.identity,
  finalTick: run.view.tick,
  finalHash: run.hash(),
  outcome: run.view.outcome,
};
const demo: Demo = { ...ending, events };

/** Decodes a demo whose digests are right, whatever it holds. */
function decodeSealed(
  entries: Uint8Array,
  claims: object = {},
  longer = 0,
  identity = ending.identity,
): Demo {
  const { identity: _, ...rest } = ending;
  const unpacked = joinBytes([encode(identity), entries]);
  const header = {
    ...rest,
    release: RELEASE,
    entryCount: 1,
    unpackedBytes: unpacked.length + longer,
    ...claims,
  };
  return decodeDemo(seal(FORMATS.demo, header, deflateSync(unpacked)), "x.hexdemo");
}

Deno.test("a demo comes back as it was, however many events it has", () => {
  const long = Array.from({ length: 20_000 }, (_, tick) => ({ ...events[tick % events.length], tick }));
  for (const each of [demo, { ...demo, events: [] }, { ...demo, events: long }]) {
    assert.deepEqual(decodeDemo(encodeDemo(each), "x.hexdemo"), { ...each, release: RELEASE });
  }
});

Deno.test("a demo is compressed, and does not depend on the order of keys", () => {
  const reordered = { events: events.map(({ tick, action }) => ({ action, tick })), ...ending };
  assert.deepEqual(encodeDemo(reordered), encodeDemo(demo));
  assert(encodeDemo(demo).length < encode(demo).length / 2);
});

Deno.test("every truncation and every flipped byte of a demo is refused", () => {
  for (const bytes of damagesOf(encodeDemo(demo))) {
    assertFault(() => decodeDemo(bytes, "x.hexdemo"), "invalid", /^(corrupt|newer-format)$/);
  }
});

Deno.test("a refusal names the file", () => {
  assert.throws(() => decodeDemo(new Uint8Array(), "x.hexdemo"), { message: /^x\.hexdemo is damaged: / });
});

Deno.test("a demo with good digests is still checked against its header and the schema", () => {
  const event = encode(events[0]);
  const tickTwice = joinBytes([Uint8Array.of(0xa3), encode("tick"), encode(0), event.subarray(1)]);
  assert.deepEqual(decodeSealed(event).events, [events[0]]);
  const lies: Parameters<typeof decodeSealed>[] = [
    [event, { entryCount: 0 }],
    [event, { entryCount: 2 }],
    [event, {}, -1],
    [event, {}, 1],
    [event, {}, 0, { ...ending.identity, name: "\x1b[2J" }],
    [event, { release: "\x1b[2J" }],
    [encode({ tick: 0, action: { verb: "\x1b[2J" } })],
    [tickTwice],
    [new Uint8Array(100_000).fill(0x81)],
  ];
  for (const lie of lies) assertFault(() => decodeSealed(...lie), "invalid", "corrupt");
});

Deno.test("a size past a limit is refused on its word", () => {
  const event = encode(events[0]);
  const endlessList = Uint8Array.of(0x9a, 0xff, 0xff, 0xff, 0xff);
  assertFault(() => decodeSealed(event, { entryCount: 2 * LIMITS.events }), "limit", "too-large");
  assertFault(() => decodeSealed(event, { unpackedBytes: LIMITS.unpackedBytes + 1 }), "limit", "too-large");
  assertFault(() => decodeSealed(endlessList), "limit", "too-large");
});
