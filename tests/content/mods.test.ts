import assert from "node:assert/strict";
import { CONTENT_FILES } from "../../assets/mod.ts";
import { loadContent } from "../../core/mod.ts";
import { CONTENT, modded, scene } from "../chains/scene.ts";
import { withValues } from "./edits.ts";

Deno.test("a byte-order mark, CRLF, blank lines and the order of files do not change the content", async () => {
  const respellings: ((text: string) => string)[] = [
    (text) => `\uFEFF${text}`,
    (text) => text.replaceAll("\n", "\r\n"),
    (text) =>
      `\n\n${text.replace(/^\[[a-z]{3,}\.[a-z_.]+\]$/gm, "\n$&\n").replaceAll("= '''\n", "= '''\n\n")}\n\n`,
  ];
  for (const respell of respellings) {
    const files = CONTENT_FILES.map(({ name, text }) => ({ name, text: respell(text) })).reverse();
    assert.deepEqual(await loadContent(files), CONTENT);
  }
});

Deno.test("the content hash follows the rules' numbers and not the art", async () => {
  assert.equal((await loadContent(withValues({ "art.rat.ink": "#010203" }))).hash, CONTENT.hash);
  assert.notEqual((await loadContent(withValues({ "creature.cable_rat.hp": 7 }))).hash, CONTENT.hash);
});

Deno.test("a creature added by a mod hunts, fights and obeys the laws of its tags", async () => {
  const content = await modded(`
    [creature.tin_hound]
    name = "tin hound"
    about = "It runs on its rivets."
    letter = "h"
    art = "rat"
    hp = 5
    height = 2
    step_ticks = 2
    sight = 10
    habits = [{ do = "hunt" }]
    tags = ["metal"]
    attacks = [{ name = "snap", damage = 2, wind_up = 6, ticks = 4 }]
    remains = "tin_cup"`);
  const cellar = scene(`z.....@....h`, { content, lit: true, legend: { h: { actor: "tin_hound" } } });
  cellar.waitUntil(() => cellar.actor("h").windUp).act("strike", "h").act("strike", "h");
  assert.deepEqual([cellar.view.delver.hp, cellar.view.things.map(({ kind }) => kind)], [8, ["tin_cup"]]);
  cellar.expectChain("metal_rings_on_metal", "noise_draws_hunters");
});

Deno.test("a reaction added by a mod binds delver and rat alike", async () => {
  const content = await modded(`
    [material.glass]
    name = "broken glass"
    shape = "solid"
    colour = "#a0d0d0"
    pattern = "grain"
    tags = ["sharp"]

    [law.glass_cuts]
    text = "Broken glass cuts whatever treads on it."
    reaction = { when = "treads", meets = ["sharp"], effects = [{ op = "hurt", amount = 2 }] }`);
  const cellar = scene(`g@.ggg.r`, { content, lit: true, legend: { g: { ground: "glass" } } });
  cellar.act("step", "west").waitUntil(() => cellar.facts("died").length > 0).expectChain("glass_cuts");
  assert.deepEqual([cellar.view.delver.hp, cellar.actor("r").hp], [8, 0]);
});

Deno.test("an effect with nothing to act on leaves no fact, and a first one holds back the rest", async () => {
  const content = await modded(`
    [law.hard_landings]
    text = "Hard ground breaks things and bones."
    reaction = { when = "lands", meets = ["hard"], effects = [{ op = "hurt", amount = 1 }, { op = "shatter" }] }`);
  const cellar = scene(`@...`, { content, legend: { "@": { rise: 2 } } }).act("step", "east");
  cellar.act("throw", "billhook", "east");
  assert.deepEqual(cellar.facts("hurt").map(({ to }) => to), ["delver"]);
  assert.deepEqual(cellar.facts("shatter").map(({ thing }) => thing), []);
});
