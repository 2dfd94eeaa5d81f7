/** What a keymap file may say. */
import * as v from "valibot";
import { type Input, INPUTS } from "../input/inputs.ts";
import { type Bindings, FIXED_KEYS } from "../input/keymap.ts";
import { anyCase } from "./any_case.ts";

const WORDS =
  "up|down|left|right|enter|escape|space|tab|backspace|delete|insert|home|end|pageup|pagedown|begin";
const KEY = new RegExp(
  `^(ctrl\\+)?(alt\\+)?(shift\\+(?=..))?(super\\+)?([^\\p{C}\\s]|${WORDS}|f[1-9]|f1[0-2])$`,
  "u",
);

/** Most terminals send these as the same byte as another key. */
const TWINS = new Map([["ctrl+i", "tab"], ["ctrl+m", "enter"], ["ctrl+[", "escape"]]);

/** A character is itself, and a capital is another key than its small letter. A word has any letter case. */
function keyNamed(text: string): string {
  const key = text.normalize();
  return [...key].length === 1 ? key : key.toLowerCase().replace(/^esc$/, "escape");
}

const Key = v.pipe(
  v.string(),
  v.transform(keyNamed),
  v.regex(
    KEY,
    ({ input }) => `"${input}" is not a key; write a character, or a name such as "up", "f1" or "ctrl+a"`,
  ),
  v.check(
    (key) => !TWINS.has(key),
    ({ input }) => `a terminal sends "${input}" as "${TWINS.get(input)}"; bind that`,
  ),
);

function conflictIn(bindings: Bindings): [Input, string] | undefined {
  const owners = new Map<string, string>(Object.entries(FIXED_KEYS));
  for (const [input, keys] of Object.entries(bindings) as [Input, string[]][]) {
    for (const key of keys) {
      const owner = owners.get(key) ?? input;
      if (owner !== input) return [input, `"${key}" is already the key for ${owner}`];
      owners.set(key, input);
    }
  }
}

const Table = v.optional(
  anyCase(v.pipe(
    v.strictObject(Object.fromEntries(INPUTS.map((input) => [input, v.optional(v.array(Key))]))),
    v.rawCheck(({ dataset, addIssue }) => {
      const [key, message] = dataset.typed && conflictIn(dataset.value) || [];
      if (key) {
        addIssue({ message, path: [{ type: "unknown", origin: "value", input: null, key, value: null }] });
      }
    }),
  ) as v.GenericSchema<unknown, Bindings>),
  {},
);

export const KeymapFile = anyCase(
  v.strictObject({ play: Table, menu: Table }, "is not a known table; keys go under [play] or [menu]"),
);
export const BuiltInKeymap = v.strictObject({ play: Table, menu: Table, vi: Table });
