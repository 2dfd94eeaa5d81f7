/** Each teaching room, solved on a generated floor with the tool that it supplies. */
import assert from "node:assert/strict";
import { bearing, distance, floorsBelow, isRefusal, LAYER, SIDES } from "../../core/mod.ts";
import { lineIsClear } from "../../core/physics/rays.ts";
import { CONTENT } from "../chains/scene.ts";
import { arriveOn, type Visit } from "./arrive.ts";
import { lawsOf } from "./delve.ts";

const SOLUTIONS: Record<string, () => Visit> = {
  // A sack is burst over a rat, and the torch that it nests under does the rest.
  sack_hall() {
    // The floor has more nests than rats.
    const visit = [1, 2, 3, 4, 5, 6].values().map((seed) =>
      arriveOn(1, { seed, with: "sack_hall", empty: "elsewhere" })
    )
      .find((visit) => visit.creatures("cable_rat").length > 0)!;
    const item = visit.fetch("flour_sack").carried("flour_sack");
    const isClearShot = (from: number, to: number) =>
      [5, 6].includes(distance(from, to)) && lineIsClear(visit.world, from + LAYER, to);
    const [{ cell }] = visit.creatures("cable_rat");
    visit.walk((here) => isClearShot(here, cell)).act({ verb: "throw", item, cell });
    visit.bide(() => visit.deathsOf("cable_rat").length > 0);
    assert.ok(lawsOf(visit.deathsOf("cable_rat")[0]).includes("lamps_set_off_dust"));
    assert.equal(visit.view.delver.hp, 10);
    return visit;
  },

  // Oil burnt at the smoke house's door makes the mimic behind the grate cough up its hoard.
  smoke_house() {
    const visit = arriveOn(2, { with: "smoke_house", empty: "elsewhere" });
    const [mimic] = visit.creatures("mimic");
    const outward = SIDES.find((side) => visit.material(mimic.cell + side) === "grate")!;
    const door = mimic.cell + 4 * outward;
    visit.walk(door + outward).act({ verb: "pour", item: visit.carried("lamp_oil"), cell: door });
    visit.walk(door + 2 * outward).bide(() => visit.world.matter.depth[door + outward] > 0);
    visit.act({ verb: "light", cell: door + outward }).walk((cell) => distance(cell, door) > 5);
    visit.bide(() => visit.hasSeen("mimics_cough_up"));
    for (const law of ["liquids_seep", "oil_burns", "rooms_breathe", "smoke_chokes"]) {
      assert.ok(visit.hasSeen(law), law);
    }
    return visit;
  },

  // The eel trap is drained with the key that lies in it, and gives up the makings of waders.
  sluice_school() {
    const visit = arriveOn(3, { with: "sluice_school", empty: "elsewhere" }).fetch("sluice_key");
    const [paddle] = visit.drawn("sluice_school", "S");
    const grating = visit.drawn("sluice_school", "g").find((cell) => distance(cell, paddle) === 1)!;
    visit.walk(grating).act({ verb: "apply", item: visit.carried("sluice_key"), cell: paddle }).bide(() =>
      visit.deathsOf("conger").length > 0
    );
    assert.ok(lawsOf(visit.deathsOf("conger")[0]).includes("gills_need_water"));
    visit.fetch("eel_skin").fetch("tar_flask");
    visit.act({ verb: "combine", item: visit.carried("eel_skin"), other: visit.carried("tar_flask") });
    assert.ok(visit.carried("waders"));
    return visit;
  },

  // The hank of wire closes the broken circuit, and opens the cage on a pair of pattens.
  broken_circuit() {
    const visit = arriveOn(4, { with: "broken_circuit", empty: "floor" });
    const [[hank], [gap], [prize]] = ["k", "x", "p"].map((letter) => visit.drawn("broken_circuit", letter));
    visit.walk(hank).fetch("wire_hank").reach(gap).act({
      verb: "set",
      item: visit.carried("wire_hank"),
      cell: gap,
    });
    visit.bide(() => visit.hasSeen("current_draws_bolts")).reach(prize).fetch("glass_pattens");
    assert.equal(visit.view.delver.hp, 10);
    return visit;
  },

  // The stopped larder is opened with its iron, and nobody is scalded.
  stopped_larder() {
    const visit = arriveOn(5, { empty: "floor" }).fetch("browning_iron");
    const [cell] = visit.drawn("stopped_larder", "W");
    const melt = { verb: "apply", item: visit.carried("browning_iron"), cell } as const;
    const gutter = visit.drawn("stopped_larder", "v").find((each) => SIDES.includes(each - cell))!;
    visit.walk(cell + 2 * (gutter - cell)).act(melt);
    assert.equal(visit.material(cell), "air");
    assert.ok(visit.hasSeen("heat_melts_tallow"));
    assert.equal(visit.view.delver.hp, 10);
    return visit;
  },

  // The tuning shop's clacker draws its fettler off the pitch pipe.
  tuning_shop() {
    const visit = arriveOn(6, { with: "tuning_shop", empty: "elsewhere" }).act({ verb: "crouch" }).fetch(
      "clacker",
    );
    const [pipe] = visit.drawn("tuning_shop", "p");
    const [fettler] = visit.creatures("fettler");
    const item = visit.carried("clacker");
    const [cell] = visit.drawn("tuning_shop", ".")
      .filter((cell) => !isRefusal(visit.view.forecast({ verb: "throw", item, cell })))
      .sort((a, b) => distance(b, pipe) - distance(a, pipe));
    visit.act({ verb: "apply", item }).act({ verb: "throw", item, cell });
    visit.until(() => distance(fettler.cell, pipe) > 4).fetch("pitch_pipe");
    assert.ok(visit.hasSeen("clackers_clack"));
    assert.equal(visit.view.delver.hp, 10);
    return visit;
  },

  // The wax of the laying-out room gets the delver to the bier and back.
  laying_out_room() {
    const visit = arriveOn(7, { with: "laying_out_room", empty: "elsewhere" });
    const [wax] = visit.drawn("laying_out_room", "w");
    visit.reach(wax).fetch("grave_wax").act({ verb: "apply", item: visit.carried("grave_wax") });
    visit.fetch("mending_phial").reach(wax);
    assert.equal(visit.creatures("trellised").length, 2);
    assert.deepEqual([visit.view.delver.hp, visit.hasSeen("wind_ups_mark_a_place")], [10, false]);
    return visit;
  },

  // The rope of the riggers' loft is a way down its pit, unhurt.
  riggers_loft() {
    const visit = arriveOn(8, { with: "riggers_loft", empty: "floor" });
    const [[coil], [edge]] = ["k", "="].map((letter) => visit.drawn("riggers_loft", letter));
    const cell = visit.drawn("riggers_loft", "V").find((cell) => SIDES.includes(cell - edge))!;
    visit.reach(coil).fetch("rope_coil").walk(edge);
    visit.act({ verb: "tie", item: visit.carried("rope_coil"), cell });
    visit.act({ verb: "step", direction: bearing(edge, cell)! });
    visit.repeat("descend", () => visit.here === cell - 4 * LAYER).fetch("scale_weight");
    assert.deepEqual([visit.view.delver.hp, visit.hasSeen("ropes_hold")], [10, true]);
    return visit;
  },

  // Acid opens the cage of the etching room, and the leaf in it is translated.
  etching_room() {
    const visit = arriveOn(9, { empty: "floor" });
    const [bars] = visit.drawn("etching_room", "H");
    visit.walk(visit.drawn("etching_room", "k")[0]).fetch("acid_flask").fetch("lexicon");
    visit.walk(visit.drawn("etching_room", "k")[0]).fetch("water_flask").walk((here) =>
      SIDES.includes(bars - here)
    );
    visit.act({ verb: "pour", item: visit.carried("acid_flask"), cell: bars });
    visit.walk((here) => distance(here, bars) > 5).until(() => visit.material(bars) === "air");
    assert.ok(visit.hasSeen("acid_eats_iron"));
    const clear = visit.view.tick + 200;
    visit.until(() => visit.view.tick > clear).walk((here) =>
      distance(here, bars) <= 4 && lineIsClear(visit.world, here, bars)
    );
    visit.act({ verb: "throw", item: visit.carried("water_flask"), cell: bars });
    visit.until(() => visit.hasSeen("water_weakens_acid")).walk((here) => SIDES.includes(bars - here)).act({
      verb: "crouch",
    });
    const direction = bearing(visit.here, bars)!;
    visit.act({ verb: "step", direction }).act({ verb: "step", direction });
    visit.fetch("cipher_leaf").act({
      verb: "combine",
      item: visit.carried("cipher_leaf"),
      other: visit.carried("lexicon"),
    });
    assert.ok(visit.carried("errata_slip"));
    assert.equal(visit.view.delver.hp, 10);
    return visit;
  },

  // The puller brings the roof of the propman's stall down on the sleeper.
  propmans_stall() {
    const visit = arriveOn(10, { with: "propmans_stall", empty: "elsewhere" });
    const [[prop], [stand], [sleeper]] = [
      visit.drawn("propmans_stall", "I"),
      visit.drawn("propmans_stall", "k"),
      visit.creatures("blower"),
    ];
    visit.walk(stand).fetch("sylvester").act({ verb: "apply", item: visit.carried("sylvester"), cell: prop });
    visit.until(() => sleeper.hp <= 0, 30).act({ verb: "wait" });
    assert.ok(lawsOf(visit.deathsOf("blower")[0]).includes("the_unsupported_falls"));
    assert.equal(visit.view.delver.hp, 10);
    return visit;
  },

  // The weeper of the vestry lets the unlit by, and not the lit.
  nave_vestry() {
    const visit = arriveOn(11, { with: "nave_vestry", empty: "elsewhere" });
    const [weeper] = visit.creatures("weeper");
    const [[candle], [prize]] = ["k", "x"].map((letter) => visit.drawn("nave_vestry", letter));
    const lantern = visit.carried("lantern");
    visit.act({ verb: "snuff", item: lantern }).reach(candle).fetch("altar_candle");
    visit.reach(prize).fetch("flash_powder");
    assert.deepEqual([visit.view.delver.hp, weeper.mind.mood], [10, "idle"]);
    visit.walk((here) => distance(here, weeper.cell) === 3 && lineIsClear(visit.world, here, weeper.cell));
    assert.equal(weeper.mind.mood, "idle");
    visit.act({ verb: "light", item: lantern }).until(() => weeper.mind.mood === "hunting", 10);
    return visit;
  },

  // A peg of the governor house stops the governor for long enough to get by.
  governor_house() {
    const visit = arriveOn(12, { with: "governor_house", empty: "elsewhere" });
    const [governor] = visit.creatures("governor");
    const [[peg], [tank]] = ["s", "x"].map((letter) => visit.drawn("governor_house", letter));
    visit.walk(peg).fetch("sprag").act({ verb: "throw", item: visit.carried("sprag"), cell: governor.cell });
    visit.reach(tank).fetch("proofers_tank");
    assert.deepEqual([visit.view.delver.hp, visit.hasSeen("wedges_stop_gears")], [10, true]);
    return visit;
  },
};

const ROOMS = Object.values(CONTENT.room).filter(({ role }) => role === "teaching");

Deno.test("every floor has a teaching room, and every teaching room a solution", () => {
  assert.deepEqual(ROOMS.map(({ floor }) => floor).sort(), floorsBelow(CONTENT).map(({ id }) => id).sort());
  assert.deepEqual(Object.keys(SOLUTIONS).sort(), ROOMS.map(({ id }) => id).sort());
});

for (const { id, name, lesson } of ROOMS) {
  Deno.test(`${name} teaches that ${lesson!.law.replaceAll("_", " ")}`, () => {
    assert.ok(SOLUTIONS[id]().hasSeen(lesson!.law));
  });
}
