import assert from "node:assert/strict";
import * as fc from "fast-check";
import { between, streamFor } from "../../core/base/random.ts";
import { cellAt, COMPASS, LAYER, type Run, SIDE } from "../../core/mod.ts";
import { UPDATES } from "../../core/physics/liquids.ts";
import { CHECKS } from "../../core/physics/structure.ts";
import { CONTACTS } from "../../core/rules/contacts.ts";
import { drawMap, Grid, Picture } from "../../render/mod.ts";
import { legalAction } from "../chains/cellars.ts";
import { modded, scene } from "../chains/scene.ts";
import { caves, dig, EVERYTHING } from "../properties/caves.ts";
import { deluge } from "./deluge.ts";
import { throughSave } from "./play.ts";

const TICKS = 10_000;

Deno.test("10,000 ticks of flood and fire end on one hash, unbroken or saved and loaded at random", () => {
  const { run: unbroken, world } = deluge("1");
  let broken = deluge("1").run;
  const stream = streamFor("1", "saves");
  // The queues are fullest early on, so as many saves fall in each of these spans.
  const saves = new Set(
    [10, 100, 1000, TICKS].flatMap((end) => Array.from({ length: 5 }, () => between(stream, 1, end))),
  );
  const budgets = { liquids: UPDATES, gases: UPDATES, contacts: CONTACTS, shaken: CHECKS };
  const overflowed = new Set<string>();
  while (world.state.tick < TICKS) {
    // Turn and turn about, so that whatever one run left in a module would show in the other.
    unbroken.tick();
    broken.tick();
    assert.equal(world.state.outcome, "alive");
    if (!saves.has(world.state.tick)) continue;
    const { queues, state, hash } = broken.snapshot();
    assert.equal(hash, unbroken.hash(), `at tick ${state.tick}`);
    assert.ok(state.fires.length > 0 && queues.liquids.length > 0, `it is over by tick ${state.tick}`);
    for (const [name, budget] of Object.entries(budgets)) {
      if (queues[name as keyof typeof budgets].length > budget) overflowed.add(name);
    }
    broken = throughSave(broken);
  }
  assert.equal(broken.hash(), unbroken.hash());
  assert.deepEqual([...overflowed].sort(), Object.keys(budgets).sort());
  assert.ok(broken.view.glow.every((level, index) => level === world.glow[index]));
});

/** Laws of the sort that leave work behind for a phase that has already run. */
const AWKWARD = await modded(`
  [law.old_things_creak]
  text = "Old things creak."
  reaction = { when = "touches", subject = ["item"], meets = ["time"], every = 10, effects = [
    { op = "noise", amount = 9, sound = "a creak", tags = ["loud"] }] }
  [law.creatures_answer]
  text = "Creatures answer a noise."
  reaction = { when = "hears", subject = ["creature"], meets = ["loud"], effects = [
    { op = "noise", amount = 9, sound = "a cry" }, { op = "release", substance = "oil", amount = 1 }] }`);

Deno.test("in any cave, with the delver looking on, a save at any tick changes nothing after it", async () => {
  const property = fc.property(caves(EVERYTHING), fc.nat(25), (cave, first) => {
    const place = { ...cave, x: 40, y: 40, z: -20 };
    const { vault, cells } = dig(place, {
      content: AWKWARD,
      delver: cellAt(39, 42, -18),
      ancestry: "wirewrought",
    });
    vault.world.state.items[0].lit = first % 2 === 0;
    const run = vault.open();
    let twin: Run | undefined;
    for (let tick = 0; tick < first + 30; tick++) {
      if (tick === first || tick === first + 1) twin = throughSave(twin ?? run);
      for (const each of [run, twin]) each?.tick();
    }
    assert.equal(twin!.hash(), run.hash());
    assert.deepEqual(
      cells.map((cell) => twin!.view.draftAt(cell)),
      cells.map((cell) => run.view.draftAt(cell)),
    );
  });
  await fc.assert(property, {
    seed: 5,
    numRuns: 12,
    endOnFailure: true,
  });
});

Deno.test("sparks from a new stream, drawn frames and a pried-into View change no fight in fire and smoke", () => {
  const brawl = () =>
    scene(`F..R.'..f\n.o@..+.R.\n.o~.R#...`, {
      lit: true,
      ancestry: "wirewrought",
      pack: ["flour_sack", "lamp_oil"],
    })
      .act("light", "o");
  const [plain, showy] = [brawl(), brawl()];
  const [play, sparks] = ["play", "sparks"].map((tag) => streamFor("1", tag));
  const rect = { x: 0, y: 0, cols: 40, rows: 12 };
  const [picture, grid] = [new Picture(), new Grid(rect.cols, rect.rows)];
  const { view } = showy;
  for (let tick = 0; tick < 80 && view.outcome === "alive"; tick++) {
    for (const { cell } of view.matter.fires.values()) {
      const spark = cell + between(sparks, -1, 1) + between(sparks, -1, 1) * SIDE + LAYER;
      [view.draftAt(spark), view.perilAt(spark), view.knowledgeOf(spark)].forEach((read) =>
        assert.notEqual(read, undefined)
      );
    }
    const facing = between(sparks, 0, COMPASS.length - 1);
    picture.draw(grid, rect, view, facing, between(sparks, 0, 1e6));
    drawMap(grid, rect, view, facing);
    const action = view.ready && legalAction(view, play);
    for (const { run } of [plain, showy]) action ? run.dispatch(action) : run.tick();
    assert.equal(showy.run.diagnosticHash(), plain.run.diagnosticHash());
  }
  assert.ok(["fire_smokes", "wind_ups_mark_a_place"].every((law) => view.laws.includes(law)));
  assert.equal(showy.run.hash(), plain.run.hash());
});
