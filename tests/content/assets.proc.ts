import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { CONTENT_FILES } from "../../assets/mod.ts";

const ROOT = new URL("../../", import.meta.url);

Deno.test("every file in assets/data is built in, under its own name", () => {
  const names = readdirSync(new URL("assets/data", ROOT), { recursive: true, encoding: "utf8" })
    .filter((name) => name.includes(".")).map((name) => `assets/data/${name}`);
  assert.deepEqual(CONTENT_FILES.map(({ name }) => name).sort(), names.sort(), "run deno task embed");
  for (const { name, text } of CONTENT_FILES) assert.equal(text, Deno.readTextFileSync(new URL(name, ROOT)));
});
