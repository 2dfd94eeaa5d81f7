/** The uses that are told from the figures say what then happens. */
import assert from "node:assert/strict";
import { floorsBelow, loadTrusted, planFloor } from "../../core/mod.ts";
import { usesOf } from "../../ui/screens/items.ts";
import { CONTENT, scene } from "../chains/scene.ts";
import { withValues } from "../content/edits.ts";

Deno.test("a flyball's lines give the hurt of its throw, and what it makes", () => {
  const s = scene(`@..z`, { lit: true, pack: ["flyball"] });
  const lines = usesOf(s.view, s.item("flyball"));
  const [{ amount }] = s.act("throw", "flyball", "z").facts("hurt");
  assert.deepEqual(lines, [
    `Thrown, hurts for ${amount}.`,
    `With a ${CONTENT.item.rope_coil.name}, it makes a ${CONTENT.item.flyball_flail.name}.`,
  ]);
});

Deno.test("every use of every item has a line", () => {
  const { view } = scene(`@`);
  for (const kind of Object.keys(CONTENT.item)) {
    for (const line of usesOf(view, { kind, make: null })) assert.match(line, /^\S.+[.!?]$/, kind);
  }
});

Deno.test("a line changes with the data that the rules run", async () => {
  const content = await loadTrusted(withValues({
    "law.acid_burns_flesh.reaction.effects": [{ op: "hurt", amount: 5 }],
    "item.loaf.powers.0.effects": [{ op: "heal", amount: 6 }],
  }));
  const s = scene(`@`, { content, hp: 1, pack: ["loaf", "acid_flask"] });
  assert.match(usesOf(s.view, s.item("acid_flask"))[1], /hurts for 5/);
  assert.equal(usesOf(s.view, s.item("loaf"))[0], "Eat: heals 6.");
  assert.equal(s.act("eat", "loaf").view.delver.hp, 7);
});

Deno.test("a meal that this delver cannot eat says so", () => {
  const s = scene(`@`, { ancestry: "wirewrought", hp: 1, pack: ["loaf"] });
  assert.match(usesOf(s.view, s.item("loaf"))[0], /not for a body like yours/);
  assert.equal(s.attempt("eat", "loaf"), "no-use");
});

Deno.test("twelve phials look different on each seed, and each floor from the second has some to try", () => {
  const phials = Object.values(CONTENT.item).filter(({ family }) => family === "phial").map(({ id }) => id);
  const [first, second] = ["1", "2"].map((seed) =>
    scene(`@`, { seed, known: [], pack: phials }).view.pack.slice(-phials.length).map(({ kind }) => kind)
  );
  assert.deepEqual([phials.length, new Set(first).size], [12, 12]);
  assert.ok(first.every((kind) => kind in CONTENT.guise));
  assert.notDeepEqual(first, second);
  for (const floor of floorsBelow(CONTENT).filter(({ depth }) => [2, 7, 12].includes(depth))) {
    assert.ok(planFloor(CONTENT, "1", floor).items.filter(({ kind }) => phials.includes(kind)).length >= 4);
  }
});
