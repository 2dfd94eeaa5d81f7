/** What each ancestry and calling says of itself is true. One added without a proof fails here. */
import assert from "node:assert/strict";
import { CONTENT, scene, type Staging } from "./scene.ts";

const moodAfterStep = (drawing: string, staging: Staging): string =>
  scene(drawing, staging).act("step", "east").actor("r").mind.mood;

function oilBurntIn(ticks: number, staging: Staging): number {
  return 100 - scene(`@`, { lit: true, ...staging }).wait(ticks).view.lantern!.fuel;
}

const GIFTS: Record<string, [claim: string, proof: () => void]> = {
  mudborn: ["is the plain delver", () => {
    const { view } = scene(`@.`).act("step", "east");
    assert.deepEqual([view.delver.hp, view.tick, view.isLit], [10, 3, false]);
  }],
  wickkin: ["glows, cannot hide, is frail and heals by drinking oil", () => {
    const cellar = scene(`@...r`, { ancestry: "wickkin", hp: 1 }).wait(1);
    assert.deepEqual([cellar.view.creatures.length, cellar.actor("r").mind.mood], [1, "hunting"]);
    assert.deepEqual([cellar.act("drink", "lamp_oil").view.delver.hp, cellar.view.body.hp], [6, 8]);
    assert.equal(scene(`@`, { hp: 1 }).attempt("drink", "lamp_oil"), "no-use");
  }],
  bellfolk: ["hears shapes through walls for seven metres, and walks loudly", () => {
    const ancestry = "bellfolk";
    assert.equal(scene(`@#.....z`, { ancestry }).view.creatures.length, 1);
    assert.equal(scene(`@#......z`, { ancestry }).view.creatures.length, 0);
    assert.equal(moodAfterStep(`@........r`, { ancestry }), "searching");
    assert.equal(moodAfterStep(`@........r`, {}), "idle");
  }],
  wirewrought: ["is tough and slow, and is mended by oil and not by food", () => {
    const cellar = scene(`@.`, { ancestry: "wirewrought", hp: 1, pack: ["loaf", "poultice"] });
    assert.deepEqual([cellar.act("step", "east").view.tick, cellar.view.body.hp], [4, 14]);
    assert.equal(cellar.attempt("eat", "loaf"), "no-use");
    assert.equal(cellar.attempt("apply", "poultice"), "no-use");
    assert.equal(cellar.act("apply", "lamp_oil").view.delver.hp, 5);
  }],
  lampbearer: ["makes oil last half as long again", () => {
    assert.deepEqual([oilBurntIn(240, {}), oilBurntIn(240, { calling: "sapper" })], [4, 6]);
  }],
  ratcatcher: ["makes no sound on stone, and carries bait", () => {
    const calling = "ratcatcher";
    assert.equal(moodAfterStep(`@..r`, { calling }), "idle");
    assert.equal(moodAfterStep(`@:.r`, { calling }), "searching");
    scene(`@....r`, { calling }).act("throw", "loaf", "r").expectChain("food_distracts");
  }],
  ropewright: ["falls three metres farther unhurt", () => {
    const hpAfter = (rise: number): number =>
      scene(`@.`, { calling: "ropewright", legend: { "@": { rise } } }).act("step", "east").view.delver.hp;
    assert.deepEqual([hpAfter(5), hpAfter(6)], [10, 8]);
  }],
  cantor: ["hears from eight metres farther off", () => {
    // The rat takes one step towards the loaf, and its claws carry for less than 14 m.
    const hears = (metres: number, calling: string): boolean =>
      scene(`@${".".repeat(metres - 2)}%.r`, { calling }).wait(1).facts("heard").length > 0;
    assert.deepEqual([hears(13, "sapper"), hears(14, "sapper")], [true, false]);
    assert.deepEqual([hears(21, "cantor"), hears(22, "cantor")], [true, false]);
  }],
  sapper: ["throws for 1 more", () => {
    const hpAfter = (calling: string): number =>
      scene(`@..z`, { calling, lit: true }).act("throw", "billhook", "z").actor("z").hp;
    assert.deepEqual([hpAfter("lampbearer"), hpAfter("sapper")], [4, 3]);
  }],
  tinker: ["heals 2 more by each remedy", () => {
    const hpAfter = (calling: string): number =>
      scene(`@`, { calling, hp: 1 }).act("apply", "poultice").view.delver.hp;
    assert.deepEqual([hpAfter("ropewright"), hpAfter("tinker")], [5, 7]);
  }],
};

for (const [id, [claim, proof]] of Object.entries(GIFTS)) Deno.test(`a ${id} ${claim}`, proof);

Deno.test("every ancestry and calling has a proof", () => {
  assert.deepEqual(
    Object.keys(GIFTS).sort(),
    Object.keys({ ...CONTENT.ancestry, ...CONTENT.calling }).sort(),
  );
});
