import assert from "node:assert/strict";
import * as fc from "fast-check";
import { KeyDecoder } from "./decoder.ts";
import type { InputEvent } from "./keys.ts";

const utf8 = new TextEncoder();

/** What terminals send, and what it means. */
const KEYS: [string, string][] = Object.entries({
  ...{ "a": "a", "A": "A", "?": "?", "é": "é", "🦀": "🦀", " ": "space", "\r": "enter", "\n": "enter" },
  ...{ "\t": "tab", "\x7f": "backspace", "\b": "backspace", "\x03": "ctrl+c", "\x1a": "ctrl+z" },
  ...{ "\0": "ctrl+space", "\x1bx": "alt+x", "\x1bé": "alt+é", "\x1b[I": "focus", "\x1b[O": "blur" },
  ...{ "\x1b[A": "up", "\x1bOB": "down", "\x1b[1;2D": "shift+left", "\x1b[1;6C": "ctrl+shift+right" },
  ...{ "\x1b[H": "home", "\x1b[4~": "end", "\x1b[3~": "delete", "\x1b[5;5~": "ctrl+pageup" },
  ...{ "\x1b[6~": "pagedown", "\x1b[E": "begin", "\x1b[G": "begin", "\x1b[Z": "shift+tab" },
  ...{ "\x1bOP": "f1", "\x1b[11~": "f1", "\x1b[[A": "f1", "\x1b[24~": "f12", "\x1b[d": "shift+left" },
  ...{ "\x1bOp": "0", "\x1bOy": "9", "\x1bOk": "+", "\x1bOM": "enter", "\x1b[27;5;13~": "ctrl+enter" },
  ...{ "\x1b[27u": "escape", "\x1b[99;5u": "ctrl+c", "\x1b[97;2u": "A", "\x1b[47:63;2u": "?" },
  ...{ "\x1b[57404u": "5", "\x1b[57414u": "enter", "\x1b[57427u": "begin", "\x1b[1;129:2A": "up" },
  ...{
    "\x1b[<0;1;2M\x1b[<0;1;2m": "click 0,1",
    "\x1b[<65;240;70M": "wheel-down 239,69",
    "\x1b[0n": "answer",
  },
});

const IGNORED = [
  ...["\x1b[<1;10;20M", "\x1b[<0;10;20M\x1b[<0;11;20m", "\x1b[M qq", "\x1b[32;10;20M", "\x1b[M é"], // No gesture.
  ...["\x1b[1;2R", "\x1b[?62;4c", "\x1b[?2026;2$y", "\x1b]11;rgb:0/0/0\x07", "\x1bP>|xterm\x1b\\"], // Replies.
  ...["\x1b[97;1:3u", "\x1b[57441u", "\x1b[9999999999u"], // A release, Shift alone, no character.
  ...["\x1b[99~", "\x1b[7$", "\x1bOz", `\x1b[${"1".repeat(200)}A`], // Unknown keys.
  "\x1b[200~quit\r\x03\x1b[A\x1b[201\x1b[201~",
];

function names(events: InputEvent[]): string[] {
  return events.map((event) =>
    event.kind === "key"
      ? event.name
      : event.kind === "mouse"
      ? `${event.gesture} ${event.x},${event.y}`
      : event.kind === "answer"
      ? "answer"
      : event.focused
      ? "focus"
      : "blur"
  );
}

function type(decoder: KeyDecoder, text: string): string[] {
  return names(decoder.push(utf8.encode(text)));
}

/** Decodes bytes in reads that end at the given offsets. */
function decodeInReads(bytes: Uint8Array, cuts: number[]): string[] {
  const decoder = new KeyDecoder();
  const starts = [0, ...cuts.toSorted((a, b) => a - b)];
  return names(starts.flatMap((start, i) => decoder.push(bytes.subarray(start, starts[i + 1]))));
}

const cuts = fc.array(fc.nat(60), { maxLength: 30, size: "max" });

Deno.test("each key has its name", () => {
  for (const [sent, name] of KEYS) assert.deepEqual(type(new KeyDecoder(), sent), [name]);
});

Deno.test("stray mouse reports, replies, pastes and unknown sequences do nothing", () => {
  for (const sent of IGNORED) {
    assert.deepEqual(type(new KeyDecoder(), `${sent}x`), ["x"], JSON.stringify(sent));
  }
});

Deno.test("a lone ESC is the Escape key after a moment", () => {
  const decoder = new KeyDecoder();
  assert.deepEqual(type(decoder, "\x1b"), []);
  assert(decoder.patience! <= 25);
  assert.deepEqual(names(decoder.flush()), ["escape"]);
  assert.equal(decoder.patience, undefined);
});

Deno.test("Escape before another sequence or a control key is still Escape", () => {
  assert.deepEqual(type(new KeyDecoder(), "\x1b\x1b\x1b[A\x1b\r"), [
    "escape",
    "escape",
    "up",
    "escape",
    "enter",
  ]);
});

Deno.test("an unfinished sequence is dropped, and does not swallow Ctrl-C", () => {
  for (const start of ["\x1b[1;", "\x1bO", "\x1b]0;"]) {
    const decoder = new KeyDecoder();
    assert.deepEqual(type(decoder, `${start}\x03${start}`), ["ctrl+c"]);
    assert.deepEqual(decoder.flush(), []);
    assert.deepEqual(type(decoder, "A"), ["A"]);
  }
});

Deno.test("keys come out the same amid noise, however the reads fall", async () => {
  const inputs = fc.array(fc.constantFrom<string[]>(...KEYS, ...IGNORED.map((sent) => [sent])));
  const property = fc.property(inputs, cuts, (typed, offsets) => {
    const bytes = utf8.encode(typed.map(([sent]) => sent).join(""));
    assert.deepEqual(decodeInReads(bytes, offsets), typed.flatMap(([, ...name]) => name));
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

Deno.test("any bytes give only printable names, and a pause always recovers", async () => {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...utf8.encode("\x1b\x1b\x1b[[O;:12u~M")));
  const property = fc.property(fc.array(byte, { maxLength: 60, size: "max" }), (noise) => {
    const decoder = new KeyDecoder();
    const heard = names([...decoder.push(Uint8Array.from(noise)), ...decoder.flush()]);
    assert(heard.every((name) => /^\P{Cc}+$/u.test(name)));
    assert.deepEqual(type(decoder, "x"), ["x"]);
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});
