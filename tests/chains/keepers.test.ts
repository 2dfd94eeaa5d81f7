import assert from "node:assert/strict";
import { bearing, isRefusal } from "../../core/mod.ts";
import { depthOfKeeper, KEEPERS, meeting, strengthAt, type Triumph } from "./keepers.ts";
import { CONTENT, scene } from "./scene.ts";
import { STORIES } from "./stories/mod.ts";

/** The laws of plain fighting, which no triumph can claim as its own. */
const STEEL = /blow|answer|wind_ups|weapons_strike|light_betrays|mimics_lurk|hoards_spill/;
const WATER = { rise: -1, fluid: ["water", 200] as [string, number] };

for (const { id, moves } of KEEPERS) {
  Deno.test(`the ${id} kills a delver of its depth who only trades blows`, () => {
    const staging = meeting(id, { legend: { K: moves.swim && !moves.walk ? WATER : {} } });
    const hall = scene(`.......\n.......\n.@K....\n.......\n.......`, staging);
    const { view, world } = hall;
    const expected = strengthAt(depthOfKeeper(id));
    assert.deepEqual([view.delver.hp, view.body.armour], [expected.hp, expected.armour]);
    const keeper = hall.actor("K");
    for (let turn = 0; view.outcome === "alive"; turn++) {
      assert.ok(
        turn < 2000 && keeper.hp > 0,
        `the delver has ${view.delver.hp} HP left, and the keeper ${keeper.hp}`,
      );
      const towards = view.bump(bearing(view.delver.cell, keeper.cell) ?? 0);
      const struck = hall.attempt({ verb: "strike", cell: keeper.cell }) === null;
      if (!struck && (isRefusal(view.forecast(towards)) || hall.attempt(towards))) hall.wait(1);
    }
    assert.ok(world.state.actors.includes(keeper));
  });

  Deno.test(`the ${id} is beaten or passed in two stories, through different laws`, () => {
    const ways = STORIES.filter((story) => (story as Triumph).keeper === id).map((story) => {
      const { proves } = story.play();
      const laws = story.laws.filter((law) => !STEEL.test(law));
      assert.ok(laws.some((law) => proves(id, law)), `no law of "${story.title}" acts on the keeper`);
      return laws.filter((law) => proves(id, law));
    });
    const isApart = (a: string[], b: string[]) => a.some((law) => !b.includes(law));
    assert.ok(ways.some((a) => ways.some((b) => isApart(a, b) && isApart(b, a))), `only: ${ways.join("; ")}`);
  });
}

Deno.test("no floor has two keepers, and each keeper has 30 to 60 HP and a hide that something strips or gets round", () => {
  assert.equal(new Set(KEEPERS.map(({ id }) => depthOfKeeper(id))).size, KEEPERS.length);
  for (const { id } of KEEPERS) {
    const { hp, hide } = CONTENT.creature[id];
    assert.ok(hp >= 30 && hp <= 60 && hide.length > 0, id);
  }
});
