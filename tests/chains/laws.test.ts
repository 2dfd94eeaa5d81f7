/** One scene for every law. A law added to the content without one fails here. */
import assert from "node:assert/strict";
import { CONTENT, type Scene, scene } from "./scene.ts";

const thrown = (item: string): Scene =>
  scene(`@..x.z`, { lit: true, pack: [item], legend: { x: {} } }).act("throw", item, "x");

const SCENES: Record<string, () => Scene> = {
  blows_are_answered: () => scene(`@r`).act("strike", "r"),
  the_unaware_do_not_answer: () => scene(`@z`).act("strike", "z"),
  killing_blows_go_unanswered: () => scene(`@r`).act("strike", "r").act("strike", "r"),
  wind_ups_mark_a_place: () => scene(`@r`).wait(1),
  thrown_things_hurt: () => scene(`@..r`, { lit: true }).act("throw", "billhook", "r"),
  falls_hurt: () => scene(`@.`, { legend: { "@": { rise: 3 } } }).act("step", "east"),
  light_betrays: () => scene(`@...r`, { lit: true }).wait(1),
  noise_draws_hunters: () => thrown("tin_cup"),
  food_distracts: () => scene(`@....%r`, { lit: true }).wait(1),
  lamps_burn_oil: () => scene(`@`, { lit: true, oil: 1 }).wait(60),
  hard_ground_rings: () => scene(`@....r....t`).act("step", "east"),
  heavy_feet_toll: () => scene(`@...z`, { ancestry: "bellfolk" }).act("step", "east"),
  loose_ground_crunches: () => scene(`@:..z`, { lit: true }).act("step", "east"),
  claws_scratch: () => scene(`@.+.R..`).wait(200),
  what_lands_thuds: () => thrown("cudgel"),
  metal_clangs: () => thrown("tin_cup"),
  crockery_shatters: () => thrown("lamp_oil"),
  metal_rings_on_metal: () => scene(`z.....@r`, { lit: true }).act("strike", "r"),
};

for (const [law, play] of Object.entries(SCENES)) {
  Deno.test(`the law ${law} acts, and the journal gains it once`, () => {
    const played = play().expectChain(law).wait(30);
    assert.deepEqual(played.view.laws.filter((known) => known === law), [law]);
  });
}

Deno.test("every law has a scene", () => {
  assert.deepEqual(Object.keys(SCENES).sort(), Object.keys(CONTENT.law));
});
