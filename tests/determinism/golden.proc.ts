import assert from "node:assert/strict";
import { cpSync, readdirSync } from "node:fs";
import { type Content, isEditionOf, RULES_VERSION } from "../../core/mod.ts";
import { DataRoot, decodeDemo, exportDemo, listRuns, PlayerFiles } from "../../save/mod.ts";
import { finish, FIRST, KEEPING, play, replay } from "../../save/testing/play.ts";
import { Preferences } from "../../ui/preferences/preferences.ts";
import { CONTENT } from "../chains/scene.ts";
import { Sandbox } from "../executable.ts";
import golden from "./golden.json" with { type: "json" };
import { RAISE, REFRESH, strayed, strayedOnFrozen } from "./golden.ts";
import { BURIALS, frozenContent, ROOTS } from "./golden_files.ts";
import { playAll } from "./golden_games.ts";

Deno.test("the rules do not change without RULES_VERSION, whatever becomes of the built-in content", async () => {
  assert.equal(RULES_VERSION, golden.rulesVersion, `RULES_VERSION has changed: ${REFRESH}`);
  const changed = await strayedOnFrozen();
  assert.deepEqual(changed, [], `${changed.join(", ")} changed: ${RAISE}`);
});

Deno.test("the built-in content gives its golden hashes", () => {
  assert.equal(CONTENT.hash, golden.contentHash, `the content has changed: ${REFRESH}`);
  const changed = strayed(golden.builtIn, playAll(CONTENT));
  assert.deepEqual(changed, [], `${changed.join(", ")} changed: ${RAISE}`);
});

/** Opens a copy of a release's root, reads its grave, and plays its living run on. */
async function goOn(release: string, content: Content): Promise<void> {
  await using box = new Sandbox();
  cpSync(ROOTS + release, box.at("data"), { recursive: true });
  const path = Deno.realPathSync(box.at("data"));
  const demoOf = (id: string) => finish(exportDemo(path, id, content, KEEPING.workLimit));
  assert.partialDeepStrictEqual(listRuns(path), [{ outcome: "died" }, { outcome: "alive", mode: "story" }]);
  const { identity, outcome, finalHash } = decodeDemo(demoOf("1"), "the grave's demo");
  const isSame = isEditionOf(content, identity);
  assert.equal(outcome, "died");
  if (isSame) assert.equal(replay(demoOf("1"), content).hash(), finalHash);

  const root = DataRoot.open(path, { ...KEEPING, content });
  try {
    assert.deepEqual([root.notices, root.lineage.generations, root.lineage.ghosts[0].name], [[], 1, "Zoë"]);
    assert(root.isWorthRetelling(FIRST));
    const store = root.load("2");
    assert.match(
      store.notices.join(),
      isSame ? /^$/ : /^The run was saved by another release .* 3 events were not played\.$/,
    );
    assert.equal(store.run.eventCount, isSame ? 8 : 9);
    play(store, 3);
    store.save();
    assert.equal(replay(demoOf("2"), content).hash(), store.run.hash());
  } finally {
    root.close();
  }
}

for (const release of readdirSync(ROOTS)) {
  Deno.test(`a data root of ${release} opens whole, under the frozen content and the built-in`, async () => {
    await goOn(release, await frozenContent());
    await goOn(release, CONTENT);
  });

  Deno.test(`the settings and the keymap of ${release} hold`, async () => {
    const { settings, keymap } = await Preferences.load(new PlayerFiles(ROOTS + release, false));
    assert.partialDeepStrictEqual(settings, {
      ...{ palette: "tritan", gamma: 2, fov: 120, motion: false, sound: "tones" },
      ...{ keys: "vi", mouse: false, hints: false, retelling: true },
    });
    assert.deepEqual(keymap.keys("wait"), ["é", "ctrl+w"]);
  });

  Deno.test(`a burial that ${release} left pending is finished`, async () => {
    await using box = new Sandbox();
    cpSync(BURIALS + release, box.at("data"), { recursive: true });
    const { records } = await box.succeed(["--recover", "--data-dir", "data"]);
    assert.deepEqual(records.at(-1).data.buried, [FIRST]);
    const left = readdirSync(box.at("data/runs", FIRST)).sort();
    assert.deepEqual(left, ["death.committed", "epitaph.md", "replay.hexdemo"]);
  });
}
