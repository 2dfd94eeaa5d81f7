/** The manual's examples of new content. Those of the town and of rumours are played by their own tests. */
import assert from "node:assert/strict";
import { CONTENT_FILES } from "../../assets/mod.ts";
import { creaturesAreSound, everythingIsOfUse, loadContent, scenesCanBeStaged } from "../../core/mod.ts";

const load = (text: string) =>
  loadContent(
    [...CONTENT_FILES, { name: "mod.toml", text }],
    everythingIsOfUse,
    creaturesAreSound,
    scenesCanBeStaged,
  );

Deno.test("the first example of each page of the modding manual passes the checks", async () => {
  const pages = [
    "modding",
    "arena",
    ...["contracts", "creatures", "gods", "hymns", "items"].map((page) => `modding/${page}`),
  ];
  const examples = pages.map((page) =>
    Deno.readTextFileSync(new URL(`../../docs/${page}.md`, import.meta.url)).match(/```toml\n([^]*?)```/)![1]
  );
  const { material, hymn } = await load(examples.join("\n"));
  assert(material.glass && hymn.pitch);
});

Deno.test("an accent that was saved apart from its letter is the same content", async () => {
  const { news } = await load(`[news.visit]\ntext = "Zoe\u0308 is back."`);
  assert.equal(news.visit.text, "Zo\u00eb is back.");
});
