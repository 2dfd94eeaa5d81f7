/** Fuzzing of what reads what people write: scripts, keys and TOML. Stored files are in `faults`. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { CONTENT_FILES } from "../../assets/mod.ts";
import { Fault, loadContent, VERBS } from "../../core/mod.ts";
import { LIMITS, PlayerFiles, textFile } from "../../save/mod.ts";
import { MemoryDisk } from "../../save/testing/memory_disk.ts";
import { KeyDecoder } from "../../term/decoder.ts";
import { fieldsOf, OPERATORS } from "../../ui/headless/expect.ts";
import { OBSERVATIONS } from "../../ui/headless/observe.ts";
import { LINE_BREAK, Parser, parseScript, SCRIPT_HEADER } from "../../ui/headless/syntax.ts";
import { INPUTS } from "../../ui/input/inputs.ts";
import { Preferences } from "../../ui/preferences/preferences.ts";
import { content, FIRST_CONTRACT } from "../playthrough.ts";
import { soak } from "./soak.ts";

const utf8 = new TextEncoder();
const oneOf = (words: Iterable<string>) => fc.constantFrom(...words);
const spaced = (...words: (string | fc.Arbitrary<unknown>)[]) =>
  fc.tuple(...words.map((word) => typeof word === "string" ? fc.constant(word) : word))
    .map((drawn) => drawn.join(" "));

const oddWord = fc.oneof(
  oneOf(["__proto__", "constructor", "item.", "law.constructor", "#", "-0", "1e3", "9".repeat(300), "İ", ""]),
  fc.string({ unit: "binary" }),
  fc.string(),
);
const mostly = (word: fc.Arbitrary<unknown>) => fc.oneof({ weight: 8, arbitrary: word }, oddWord);
const number = mostly(fc.integer({ min: -2, max: 11_000 }));

const line = fc.oneof(
  oneOf(FIRST_CONTRACT.split("\n")),
  spaced("input", mostly(oneOf(INPUTS))),
  spaced("advance", number),
  spaced("observe", mostly(oneOf(Object.keys(OBSERVATIONS)))),
  spaced("act", mostly(oneOf(VERBS)), oddWord),
  spaced(oneOf(["choose", "travel", "save", "pilot", "pilot depth"]), fc.oneof(number, oddWord)),
  spaced("expect", mostly(oneOf(fieldsOf(content).keys())), mostly(oneOf(Object.keys(OPERATORS))), number),
);
const script = fc.array(line, { maxLength: 4 }).map((lines) => [SCRIPT_HEADER, ...lines].join("\n"));

/** The commands, or the line and code of the refusal. Any other error fails the test. */
function outcomeOf(text: string) {
  try {
    return parseScript(new Parser("fuzz", content, LIMITS.workTicks), text).map((command) => command.text);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const { code, line, message } = error;
    assert.match(code, /^(bad-script|too-large)$/);
    assert.ok(line! >= 1 && line! <= text.split(LINE_BREAK).length && message.startsWith(`fuzz:${line}: `));
    return { code, line };
  }
}

Deno.test("a script is taken or refused at a line, and the same way however it was saved", async () => {
  const seen = new Set<boolean>();
  await soak(20_000, script, (text) => {
    const outcome = outcomeOf(text);
    seen.add(Array.isArray(outcome));
    assert.deepEqual(outcomeOf(`\uFEFF${text.replace(/\r\n?|\n/g, "\r\n")}`), outcome);
    if (Array.isArray(outcome)) assert.deepEqual(outcomeOf([SCRIPT_HEADER, ...outcome].join("\n")), outcome);
  });
  assert.equal(seen.size, 2, "the scripts were all good or all bad");
});

const anyDamage = fc.noBias(
  fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.integer({ min: 48, max: 122 }))), {
    minLength: 1,
    maxLength: 4,
  }),
);

function damaged(text: string, damage: [at: number, byte: number][]) {
  const bytes = utf8.encode(text);
  for (const [at, byte] of damage) bytes[at % bytes.length] = byte;
  return bytes;
}

Deno.test("a script with damaged bytes is taken or refused at a line", () =>
  soak(
    10_000,
    anyDamage,
    (damage) => void outcomeOf(new TextDecoder().decode(damaged(FIRST_CONTRACT, damage))),
  ));

function assertLocated(error: unknown) {
  if (!(error instanceof Fault)) throw error;
  assert.match(error.message, /^\S+\.toml:\d+: |^\[\S+\] is missing/);
}

const OWN_FILES = {
  "settings.toml": `palette = "contrast"\ngamma = 1.2\nfov = 80\nmotion = false\nkeys = "vi"\n`,
  "keymap.toml": `[play]\nwait = ["x", "ctrl+w"]\nrest = ["f5"]\n[menu]\nconfirm = ["space"]\n`,
};

Deno.test("settings and a keymap with damaged bytes are taken or refused at a line", () =>
  soak(5000, fc.tuple(oneOf(Object.keys(OWN_FILES)), anyDamage), async ([name, damage]) => {
    const disk = new MemoryDisk();
    disk.makeFolder("/data");
    disk.put(`/data/${name}`, damaged(OWN_FILES[name], damage));
    await Preferences.load(new PlayerFiles("/data", false, disk)).catch(assertLocated);
  }));

Deno.test("a content file with damaged bytes is taken or refused at a line", () =>
  soak(1500, fc.tuple(fc.noBias(fc.nat(CONTENT_FILES.length - 1)), anyDamage), async ([index, damage]) => {
    const { name, text } = CONTENT_FILES[index];
    try {
      await loadContent(CONTENT_FILES.with(index, textFile(name, damaged(text, damage))));
    } catch (error) {
      assertLocated(error);
    }
  }));

const parameter = fc.oneof(
  fc.nat(30),
  fc.nat(0x120000),
  fc.integer({ min: 57_344, max: 57_460 }),
  oneOf([
    ...["", "200", "201", "55296", "9".repeat(70)],
  ]),
);
const sequence = fc.tuple(
  oneOf(["\x1b[", "\x1b[", "\x1b[<", "\x1b[?", "\x1bO", "\x1b]", "\x1bP", "\x1b", "\x1b[[", ""]),
  fc.array(fc.tuple(parameter, oneOf([";", ";", ":"])), { maxLength: 4 })
    .map((parts) => parts.flat().slice(0, -1).join("")),
  oneOf([..."uuu~~MmABCDHFPZn$\x07", "\x1b\\", ""]),
).map((parts) => utf8.encode(parts.join("")));
const reads = fc.array(fc.oneof({ weight: 3, arbitrary: sequence }, fc.uint8Array({ maxLength: 6 })));

Deno.test("any bytes give the same printable keys however they are split, and a pause recovers", () =>
  soak(200_000, reads, (reads) => {
    const [whole, bytewise] = [new KeyDecoder(), new KeyDecoder()];
    const bytes = reads.flatMap((read) => [...read]);
    const events = [...whole.push(Uint8Array.from(bytes)), ...whole.flush()];
    const again = [...bytes.flatMap((byte) => bytewise.push(Uint8Array.of(byte))), ...bytewise.flush()];
    assert.deepEqual(again, events);
    for (const event of events) if (event.kind === "key") assert.match(event.name, /^[^\p{Cc}\p{Cs}]+$/u);
    assert.partialDeepStrictEqual(whole.push(utf8.encode("x")), [{ name: "x" }]);
  }));
