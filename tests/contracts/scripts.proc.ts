import assert from "node:assert/strict";
import { join } from "node:path";
import { CONTRACT_TYPES } from "../../core/content/contracts.ts";
import { CONTENT } from "../chains/scene.ts";
import { PROJECT, Sandbox } from "../executable.ts";

Deno.test("scripts of ordinary inputs are paid for a contract of each type", async () => {
  await using box = new Sandbox();
  const runs = await Promise.all(
    ["contracts_in_a_chain", "contracts_side_by_side"].map((name) =>
      box.succeed(["--headless-script", join(PROJECT, `tests/scripts/${name}.hex`)])
    ),
  );
  const told = runs.flatMap(({ records }) => records.flatMap(({ data }) => data.messages ?? []));
  const paid = Object.values(CONTENT.contract).filter(({ name }) => told.includes(`You turn in ${name}.`));
  assert.deepEqual(new Set(paid.map(({ type }) => type)), new Set(Object.keys(CONTRACT_TYPES)));
});
