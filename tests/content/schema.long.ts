/** The published JSON Schema, under a validator that knows nothing of the game. */
import { Ajv } from "ajv";
import assert from "node:assert/strict";
import { parse } from "smol-toml";
import { CONTENT_FILES } from "../../assets/mod.ts";
import { SCHEMA, SCHEMA_FILE } from "../../tools/schema.ts";

const published = JSON.parse(Deno.readTextFileSync(SCHEMA_FILE));

Deno.test("the published schema is current", () => {
  assert.ok(JSON.stringify(published) === JSON.stringify(SCHEMA), "run deno task schema");
});

Deno.test("the content schema takes every built-in file, and finds a modder's slips", () => {
  const ajv = new Ajv({ inlineRefs: false, code: { optimize: false } });
  const validate = ajv.compile(published);
  const complaint = (text: string) => validate(parse(text)) ? undefined : ajv.errorsText(validate.errors);
  for (const { name, text } of CONTENT_FILES) assert.equal(complaint(text), undefined, name);
  const glass = `[material.glass]\nname = "glass"\nshape = "solid"\ncolour = "#A0d0d0"\npattern = "grain"`;
  assert.equal(complaint(glass), undefined);
  for (
    const [right, wrong, expected] of [
      ["material.", "matreial.", /additional properties/],
      [".glass", ".Glass", /property name/],
      ["#A0d0d0", "teal", /glass\/colour must match/],
      [`"glass"`, String.raw`"gl\nass"`, /glass\/name must match/],
      ["solid", "round", /glass\/shape must be equal/],
      [`name = "glass"`, "", /required property 'name'/],
    ] as const
  ) assert.match(complaint(glass.replace(right, wrong)) ?? "", expected);
});
