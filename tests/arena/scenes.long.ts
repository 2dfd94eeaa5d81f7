/** Each ready scene does what it says, to a player who does as the bottom line of the screen tells. */
import assert from "node:assert/strict";
import { type Cell, LAYER, materialAt, scenesCanBeStaged, SIDE } from "../../core/mod.ts";
import { withKeys } from "../../ui/arena/prompts.ts";
import { content, keymap } from "../playthrough.ts";
import { visit } from "./visit.ts";

type Visit = ReturnType<typeof visit>;

const north = (arena: Visit, metres: number, up: number): Cell =>
  arena.view.delver.cell - metres * SIDE + up * LAYER;
const materialNorth = (arena: Visit, metres: number, up: number) =>
  materialAt(arena.view.terrain, north(arena, metres, up))!.id;

/** For each scene: the inputs for each of its tries, what else must be seen, and how things end. */
const PLAYS: Record<string, { tries: string[]; laws: string[]; ends(arena: Visit): void }> = {
  flour: {
    tries: ["throw, confirm, advance 200"],
    laws: ["sacks_burst", "lamps_set_off_dust", "blasts_hurt", "blasts_break_crockery", "tinder_burns"],
    ends: (arena) => assert.deepEqual([arena.count("cable_rat"), arena.count("dead_rat")], [0, 3]),
  },
  sluice: {
    tries: [
      "actions, confirm, advance 50",
      "cursor, palette, choose liquid, choose oil, advance 50",
      "actions, confirm, advance 20",
    ],
    laws: ["current_lifts_gates", "water_conducts", "light_liquids_float"],
    ends: (arena) => assert.deepEqual([arena.count("cable_rat"), materialNorth(arena, 6, 0)], [0, "gate"]),
  },
  mimic: {
    tries: [
      "pour, confirm, advance 25",
      "actions, choose light_north, right, right, right, right, advance 50",
      "forward, forward, forward, act strike mimic",
    ],
    laws: ["oil_burns", "rooms_breathe", "smoke_chokes"],
    ends: (arena) => arena.do("northeast, act take poultice, expect item.poultice = 1"),
  },
  loft: {
    tries: ["actions, choose light_north", "back, advance 200"],
    laws: ["wood_burns", "fire_consumes", "sacks_burst", "dust_explodes"],
    ends: (arena) =>
      assert.deepEqual([0, 1, 2].map((up) => materialNorth(arena, 7, up)), ["air", "air", "air"]),
  },
  damps: {
    tries: [
      "actions, confirm, advance 250",
      `cursor, ${"ascend, ".repeat(7)}palette, choose fire, advance 40`,
    ],
    laws: ["gases_sink", "chokedamp_snuffs_lamps", "chokedamp_takes_breath"],
    ends: (arena) => assert.deepEqual([arena.count("cable_rat"), arena.count("dead_rat")], [0, 2]),
  },
  frost: {
    tries: [
      "pour, confirm, confirm, advance 30",
      "forward, forward, forward, forward",
      "take, turn-left, turn-left, pour, choose brine_flask, confirm, advance 150",
    ],
    laws: ["gases_sink"],
    ends(arena) {
      arena.do("expect item.hand_bell = 1");
      assert.equal(materialNorth(arena, -1, -1), "air");
    },
  },
};

for (const scene of Object.values(content.scene)) {
  Deno.test(`${scene.name} keeps still until it is touched`, () => {
    const arena = visit(scene.id);
    const before = [arena.view.creatures.length, arena.view.things.length];
    arena.do("advance 200, expect tick = 200");
    assert.deepEqual([arena.view.creatures.length, arena.view.things.length], before);
    assert.deepEqual(
      arena.view.laws.filter((law) => law !== "lamps_burn_oil" && law !== "tells_come_first"),
      [],
    );
  });

  if (scene.tries.length === 0) continue;
  Deno.test(`${scene.name} does what it says, and leaves the delver unhurt`, () => {
    for (
      const delver of [{ seed: "1" }, { seed: "2", calling: "sapper" }, { seed: "3", calling: "cantor" }]
    ) {
      const arena = visit(scene.id, delver);
      const { tries, laws, ends } = PLAYS[scene.id];
      for (const [index, { say, until }] of scene.tries.entries()) {
        assert.equal(arena.screen.at(-1), withKeys(`{pause-step} starts time. ${say}`, keymap));
        arena.do(`${tries[index]}, expect law.${until} = 1`);
      }
      for (const law of laws) arena.do(`expect law.${law} = 1`);
      arena.do("expect hp = 10");
      assert.doesNotMatch(arena.told, /You died/);
      ends(arena);
    }
  });
}

Deno.test("the built-in scenes pass the check that a mod's must", () => {
  assert.deepEqual([...scenesCanBeStaged(content)], []);
});

Deno.test("next goes through every scene and floor, and round again", () => {
  const arena = visit("flour");
  const ids = [...Object.keys(content.scene), ...Object.keys(content.floor)];
  const seen = ids.map(() => (arena.do("escape, choose next"), arena.stagehand.setting.id));
  assert.deepEqual([seen.toSorted(), seen.at(-1)], [ids.sort(), "flour"]);
});
