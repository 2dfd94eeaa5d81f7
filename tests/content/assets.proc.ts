import assert from "node:assert/strict";
import { CONTENT_FILES } from "../../assets/mod.ts";

const ROOT = new URL("../../", import.meta.url);

Deno.test("every file in assets/data is built in, under its own name", () => {
  const names = [...Deno.readDirSync(new URL("assets/data", ROOT))].map(({ name }) => `assets/data/${name}`);
  assert.deepEqual(CONTENT_FILES.map(({ name }) => name).sort(), names.sort());
  for (const { name, text } of CONTENT_FILES) assert.equal(text, Deno.readTextFileSync(new URL(name, ROOT)));
});
