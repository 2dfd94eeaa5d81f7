/** The town's services, by scripts of ordinary inputs. Every copper is earned in the script that spends it. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { PROJECT, Sandbox } from "../executable.ts";
import { seedWith } from "./seeds.ts";

const script = (name: string) => ["--headless-script", join(PROJECT, `tests/scripts/town/${name}.hex`)];

for (const name of ["shopping", "credit"]) {
  Deno.test(`${name}.hex meets all that it expects`, async () => {
    await using box = new Sandbox();
    assert.equal((await box.endOf([...script(name), ...seedWith("curfew")])).refused_inputs, 0);
  });
}

Deno.test("each lesson adds 6 to its skill", async () => {
  await using box = new Sandbox();
  const [before, after] = (await box.succeed(script("lessons"))).records.flatMap(({ data }) =>
    data.skills ?? []
  );
  assert.deepEqual(["arms", "craft"].map((skill) => after[skill] - (before[skill] ?? 0)), [6, 6]);
});

Deno.test("a bodkin is silvered and blessed, a wound is dressed, and a round lowers the inn's prices", async () => {
  await using box = new Sandbox();
  const { records } = await box.succeed([...script("finery"), "--calling", "cantor"]);
  const bodkin = records.flatMap(({ data }) => data.items ?? []).find(({ kind }) => kind === "bodkin");
  assert.deepEqual(bodkin.conditions, ["silvered", "blessed"]);
  const [before, after] = records.flatMap(({ data }) => data.entries ?? [])
    .filter(({ id }) => id === "buy_spirits_flask").map(({ label }) =>
      Number(label.match(/(\d+) copper/)[1])
    );
  assert.ok(after < before, `${after} against ${before}`);
});

Deno.test("an heir uses a forebear's recipe, knows the phial, and buys it back out of the vault", async () => {
  await using box = new Sandbox();
  const phials = () =>
    JSON.parse(Deno.readTextFileSync(box.at("data/vault.json"))).data.lineage.lots
      .filter((lot: { name: string; kind: string }) => lot.name === "Ada" && lot.kind === "soot_phial")
      .length;
  await box.succeed([...script("forebear"), "--data-dir", "data", "--name", "Ada"]);
  const left = phials();
  const { records } = await box.succeed([...script("heir"), "--data-dir", "data"]);
  const actions = records.flatMap(({ data }) => data.actions ?? []);
  assert.match(
    actions.find(({ act }) => act === "combine scrap scrap").text,
    /you get a handful of caltrops/,
  );
  assert.equal(phials(), left - 1);
  const { bytes } = await box.succeed(["--data-dir", "data", "--export-demo", "2"]);
  const replayed = await box.endOf(["--replay", box.write("heir.hexdemo", bytes), "--verify"]);
  assert.equal(replayed.canonical_hash, records.at(-1).data.canonical_hash);
});
