import assert from "node:assert/strict";
import { bearing, distance, isRefusal, SLOTS, turned } from "../../core/mod.ts";
import { depthOfKeeper, KEEPERS, meeting, strengthAt, type Triumph } from "./keepers.ts";
import { CONTENT, scene } from "./scene.ts";
import { STORIES } from "./stories/mod.ts";

/** The laws of plain fighting, which no triumph can claim as its own. */
const STEEL = /blow|answer|wind_ups|weapons_strike|light_betrays|mimics_lurk|hoards_spill/;
const WATER = { rise: -1, fluid: ["water", 200] as [string, number] };

/** Of the plain weapons in the whole game, the hardest, the most piercing and the longest. */
const WEAPONS = (["damage", "pierce", "reach"] as const).map((figure) =>
  Object.values(CONTENT.item).filter(({ blow }) => blow && blow.effects.length === 0)
    .sort((a, b) => b.blow![figure] - a.blow![figure] || b.blow!.damage - a.blow!.damage)[0].id
);

/** The best armour that is found by a depth, for each slot. */
const armourAt = (depth: number): string[] =>
  SLOTS.flatMap((slot) =>
    Object.values(CONTENT.item).filter((def) =>
      def.slot === slot && def.lends?.armour && def.found && def.found.from <= depth
    )
      .sort((a, b) => b.lends!.armour - a.lends!.armour).slice(0, 1).map(({ id }) => id)
  );

/** Goes at the keeper with steel until one of them is dead. A fencer also steps off marks, and keeps a pace between them. */
function fight(id: string, weapon: string, fences = false): void {
  const { moves } = CONTENT.creature[id];
  const armour = armourAt(depthOfKeeper(id));
  const pool = moves.swim && !moves.walk ? WATER : {};
  const hall = scene(
    `.......\n.......\n..@.K..\n.......\n.......`,
    meeting(id, {
      pack: [weapon, ...armour],
      donned: true,
      legend: { K: pool },
    }),
  );
  const { view } = hall;
  const keeper = hall.actor("K");
  assert.deepEqual([view.delver.hp, view.weapon!.kind], [strengthAt(depthOfKeeper(id)).hp, weapon]);
  const step = (direction: number): boolean => {
    const action = view.bump(direction);
    return !isRefusal(view.forecast(action)) && !hall.attempt(action);
  };
  for (let turn = 0; view.outcome === "alive"; turn++) {
    assert.ok(
      turn < 2000 && keeper.hp > 0,
      `${weapon}: the delver has ${view.delver.hp} HP, the keeper ${keeper.hp}`,
    );
    const towards = bearing(view.delver.cell, keeper.cell) ?? 0;
    if (fences && view.strikersAt().length > 0) hall.dodge();
    else if (fences && distance(view.delver.cell, keeper.cell) <= 1 && step(turned(towards, 4))) continue;
    else if (hall.attempt({ verb: "strike", cell: keeper.cell }) && !step(towards)) hall.wait(1);
  }
}

for (const { id } of KEEPERS) {
  Deno.test(`the ${id} kills a well-armed delver of its depth who only trades blows`, () => {
    for (const weapon of WEAPONS) fight(id, weapon);
  });

  Deno.test(`the ${id} kills one who fences with it at the length of a pole`, () =>
    fight(id, WEAPONS[2], true));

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
