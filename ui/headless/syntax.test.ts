import assert from "node:assert/strict";
import { content, FIRST_CONTRACT } from "../../tests/playthrough.ts";
import { Parser, parseScript } from "./syntax.ts";

const HEADER = "HEXWORK-COMMANDS 1\n";
const parse = (text: string, workLimit = Infinity) =>
  parseScript(new Parser("a.hex", content, workLimit), text);
const wordsOf = (text: string) => parse(text).map(({ text }) => text);

function commandOf(source: string) {
  const { line: _line, text: _text, ...command } = parse(HEADER + source)[0];
  return "field" in command ? [command.operator, command.value] : command;
}

Deno.test("each command is read with its arguments", () => {
  const commands = {
    "input pause-step": { name: "input", input: "pause-step" },
    "advance 0": { name: "advance", ticks: 0 },
    "advance 10000": { name: "advance", ticks: 10_000 },
    "save": { name: "save" },
    "observe screen": { name: "observe", kind: "screen" },
    "act wait": { name: "act", words: ["wait"] },
    "act throw loaf -1,2,0": { name: "act", words: ["throw", "loaf", "-1,2,0"] },
    "choose turn_in": { name: "choose", id: "turn_in" },
    "travel inn": { name: "travel", goal: { kind: "travel", place: "inn" } },
    "pilot explore": { name: "pilot", goal: { kind: "explore" } },
    "expect seed != 18446744073709551615": ["!=", 2n ** 64n - 1n],
    "expect standing.millers >= -5": [">=", -5n],
    "expect item.loaf = true": ["=", 1n],
    "expect position = 4,0,-1": ["=", "4,0,-1"],
    "expect last_code = not-stored": ["=", "not-stored"],
    "quit": { name: "quit" },
  };
  for (const [source, command] of Object.entries(commands)) assert.deepEqual(commandOf(source), command);
});

Deno.test("what editors and typists add makes no difference", () => {
  const respellings = [
    `\uFEFF${FIRST_CONTRACT}`,
    `# A title\n\n${FIRST_CONTRACT}`,
    FIRST_CONTRACT.trimEnd(),
    FIRST_CONTRACT.toUpperCase(),
    FIRST_CONTRACT.toLowerCase(),
    ...["\r\n", "\r", " \n\n\t", "\n  # caf\uFFFD\n"].map((gap) => FIRST_CONTRACT.replaceAll("\n", gap)),
    ...["\t", "  ", "\u00a0"].map((gap) => FIRST_CONTRACT.replaceAll(" ", gap)),
  ];
  for (const text of respellings) assert.deepEqual(wordsOf(text), wordsOf(FIRST_CONTRACT));
});

Deno.test("lines are numbered as an editor numbers them", () => {
  assert.deepEqual(parse(`\n${HEADER}# a\r\nsave\r\rquit`).map(({ line }) => line), [4, 6]);
});

Deno.test("a bad line is refused with its number and its cause", () => {
  const refusals = {
    "trvel inn": 'unknown command "trvel"; the nearest is "travel"',
    "input nroth": 'the nearest is "north"',
    "observe constructor": "unknown observation",
    "expect coper = 1": 'the nearest is "copper"',
    "travel": "the place is missing",
    "expect hp >": "the value is missing",
    "quit now": '"now" is one word too many',
    "act wait 5": '"5" is one word too many',
    "act step north twice": '"twice" is one word too many',
    "act throw #why": "a comment needs a line of its own",
    "choose #2": "a comment needs a line of its own",
    "advance 10001": "from 0 to 10000",
    "advance -1": "from 0 to 10000",
    "advance 1,000": "from 0 to 10000",
    "expect hp = 1.5": "a whole number",
    "expect outcome < won": "unknown comparison",
    "expect outcome != dead": 'the nearest is "died"',
    "expect last_code != blokced": 'the nearest is "blocked"',
    "expect position != 1,2": "X,Y,Z",
    "expect canonical_hash != abc": "64 hexadecimal digits",
    [HEADER]: "unknown command",
  };
  for (const [source, cause] of Object.entries(refusals)) {
    const message = new RegExp(`^a\\.hex:3: .*${RegExp.escape(cause)}`);
    const fault = { faultClass: "usage", code: "bad-script", line: 3, message };
    assert.throws(() => parse(`${HEADER}save\n${source}`), fault, source);
  }
});

Deno.test("a script begins with its header, in this version and in UTF-8", () => {
  for (const text of ["", "# Only this.", "save", "HEXWORK-COMMANDS"]) {
    assert.throws(() => parse(text), { line: 1, message: /begins with the line "HEXWORK-COMMANDS 1"/ });
  }
  assert.throws(() => parse("HEXWORK-COMMANDS 2"), /version 1, not 2/);
  assert.throws(() => parse([...HEADER].join("\0")), /save the script as UTF-8/);
});

Deno.test("each limit admits its figure, and refuses one more", () => {
  const limits = [
    [(bytes: number) => `#${"é".repeat(100)}${"e".repeat(bytes - 201)}`, 256, "too-large", 2],
    [(count: number) => "advance 0\n".repeat(count), 65_536, "too-large", 65_538],
    [(count: number) => "save\n".repeat(count), 1024, "too-large", 1026],
    [(ticks: number) => `advance 60\nadvance ${ticks - 60}`, 100, "work-limit", 3],
  ] as const;
  for (const [scriptOf, most, code, line] of limits) {
    parse(HEADER + scriptOf(most), 100);
    assert.throws(() => parse(HEADER + scriptOf(most + 1), 100), { faultClass: "limit", code, line });
  }
});
