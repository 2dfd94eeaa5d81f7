/** What a death leaves in the Deep itself, by scripts of ordinary inputs in one data root. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { PROJECT, Sandbox, scriptOf } from "../executable.ts";

const script = (name: string) => ["--headless-script", join(PROJECT, `tests/scripts/lineage/${name}.hex`)];

Deno.test("an heir is warned by a forebear's ghost, and travels to landmarks that a stranger cannot", async () => {
  await using box = new Sandbox();
  const stranger = await box.run(["--headless-script", "-"], {
    stdin: scriptOf("travel down", "travel altar"),
  });
  assert.match(stranger.stderr, /You know of no way to "altar"/);
  await box.succeed([...script("pyre"), "--data-dir", "data", "--name", "Ada", "--ancestry", "wickkin"]);
  const { records } = await box.succeed([...script("pilgrim"), "--data-dir", "data"]);
  assert.match(
    records.flatMap(({ data }) => data.messages ?? []).join(" "),
    /The ghost of Ada: "Burning hurts until it is put out\.".* It asks after its billhook/,
  );
});
