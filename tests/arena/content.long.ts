import assert from "node:assert/strict";
import { CONTENT_FILES } from "../../assets/mod.ts";
import { loadContent, scenesCanBeStaged } from "../../core/mod.ts";
import { content } from "../playthrough.ts";
import { visit } from "./visit.ts";

const CELL = `[scene.cell]
number = 99
name = "A cell"
about = "Three metres of it."
floor = "granary_cellars"
height = 3
kit = ["loaf"]
tries = [{ say = "{wait} Wait.", until = "water_wets" }]
plan = '''
#####
#@.~#
#####
'''
[scene.cell.tiles]
"@" = { spot = "start" }
"~" = { fluid = { substance = "water", amount = 90 } }
`;

const withScene = (text: string) =>
  loadContent([...CONTENT_FILES, { name: "mod.toml", text }], scenesCanBeStaged);

Deno.test("a mod's scene is listed, and a liquid drawn in it runs", async () => {
  const arena = visit("cell", { content: await withScene(CELL) });
  assert.equal(arena.screen.at(-1), "[p] starts time. [;] Wait.");
  arena.do("advance 10, expect law.water_wets = 1, expect item.loaf = 1, expect item.lantern = 0");
});

Deno.test("a scene is no part of the content's hash, so editing one orphans no save", async () => {
  assert.equal((await withScene(CELL)).hash, content.hash);
});

Deno.test("a scene that cannot be staged is refused by file and line", async () => {
  const faults: [string, string, RegExp][] = [
    ["#@.~#", "#..~#", /^mod.toml:9: scene.cell.plan: needs exactly one tile with spot/],
    ["#@.~#", "#@@~#", /needs exactly one/],
    ['spot = "start"', 'spot = "start", stack = ["brick"]', /room to stand/],
    ["#@.~#", "#@.Y#", /^mod.toml:9: .*no tile is defined for "Y"/],
    ["#@.~#", `#@.~${"#".repeat(40)}`, /larger than 40 by 40/],
    ["height = 3", "height = 9", /^mod.toml:6: scene.cell.height: at most/],
    ["granary_cellars", "milthollow", /^mod.toml:5: .*below ground/],
    ['"loaf"', '"torch"', /^mod.toml:7: .*fixed/],
    ['"loaf"', '"cake"', /^mod.toml:7: .*there is no item "cake"/],
    ["water_wets", "water_dries", /^mod.toml:8: .*there is no law "water_dries"/],
  ];
  for (const [from, to, message] of faults) {
    await assert.rejects(withScene(CELL.replace(from, to)), { message });
  }
});

Deno.test("a reload copes with the loss of the scene and of what was last placed", async () => {
  const modded = await withScene(
    `${CELL}[item.cake]\nname = "cake"\nabout = "Stale."\nletter = "%"\nart = "${content.item.loaf.art}"`,
  );
  const arena = visit("cell", { content: modded });
  arena.do("turn-right, palette, choose item, choose cake");
  arena.stagehand.reload(content);
  assert.deepEqual([arena.stagehand.setting.id, arena.do("again, observe menu").data.id], [
    "flour",
    "palette",
  ]);
});
