import assert from "node:assert/strict";
import * as fc from "fast-check";
import {
  BLOCKS,
  type Cell,
  cellAt,
  has,
  LAYER,
  levelOf,
  NOWHERE,
  SIDE,
  SLOT_BITS,
  stepTo,
  TOP_Z,
} from "../../core/mod.ts";
import { release } from "../../core/physics/release.ts";
import { enact } from "../../core/rules/effects/enact.ts";
import { itemIs } from "../../core/world/tags.ts";
import { addActor, removeItem, type World } from "../../core/world/world.ts";
import { CONTENT } from "../chains/scene.ts";
import { begin } from "../determinism/play.ts";
import { beyond, caves, dig, EVERYTHING, type Stock } from "./caves.ts";
import { assertSound, isStill } from "./vault.ts";

/** For a longer hunt: `deno test tests/properties/caves.long.ts -- RUNS SEED`. */
const [RUNS = 20, SEED = 1] = Deno.args.map(Number);

function volumesIn({ matter }: World, cells: readonly Cell[]): Record<string, number> {
  const volumes: Record<string, number> = {};
  for (const cell of cells) {
    const layers = [
      [matter.liquid[cell], matter.depth[cell] - matter.filmDepth[cell]],
      [matter.film[cell], matter.filmDepth[cell]],
    ];
    for (const [byte, amount] of layers) {
      const id = matter.liquids[byte >> SLOT_BITS]?.id;
      if (id) volumes[id] = (volumes[id] ?? 0) + amount;
    }
  }
  return volumes;
}

/** The real laws, less those by which a liquid is made, changed or used up. */
const INERT = {
  ...CONTENT,
  // Creatures still wade and open doors, but neither spit nor bleed.
  creature: Object.fromEntries(
    Object.entries(CONTENT.creature).map(([id, def]) => [id, { ...def, attacks: [], blood: undefined }]),
  ),
  law: Object.fromEntries(
    Object.entries(CONTENT.law).map(([id, law]) => {
      const isMechanical = law.reaction?.effects.every(({ op }) => op === "swing" || op === "noise");
      // Habits name these reactions, so each stays, but has nothing to meet.
      return [
        id,
        isMechanical ? law : { ...law, reaction: law.reaction && { ...law.reaction, meets: ["nothing"] } },
      ];
    }),
  ),
};

Deno.test("no measure of any liquid is made or lost, through doors, pipes, gates and collapses", async () => {
  const stock = {
    ...EVERYTHING,
    materials: [...EVERYTHING.materials, ...Array(8).fill(["raised_gate", "door", "pipe", "rock"]).flat()],
    substances: Object.keys(CONTENT.liquid),
    items: ["dynamo"],
  };
  const property = fc.property(caves(stock), (cave) => {
    const { vault, cells } = dig(cave, { content: INERT });
    const poured = volumesIn(vault.world, cells);
    const run = vault.open();
    for (let tick = 0; tick < 3000 && !isStill(vault.world); tick++) {
      run.tick();
      if (tick < 20 || tick % 20 === 0) assert.deepEqual(volumesIn(vault.world, cells), poured);
    }
    assert.ok(isStill(vault.world));
    assert.deepEqual(volumesIn(vault.world, cells), poured);
    assertSound(vault.world);
  });
  await fc.assert(property, { seed: SEED, numRuns: RUNS, endOnFailure: true });
});

Deno.test("nothing gets through a metre of rock, or round the edge of the world", async () => {
  const property = fc.property(caves(EVERYTHING), (cave) => {
    const { vault, cells } = dig(cave);
    const { matter, state, terrain, glow } = vault.world;
    const outside = beyond(cave);
    // Straw would show any heat that came through, and wire any current.
    for (const [index, cell] of outside.entries()) vault.carve([cell], ["air", "wire", "straw"][index % 3]);
    const voxels = outside.map((cell) => terrain.cells[cell]);
    const hasFloor = (cell: Cell) => !has(terrain, cell, BLOCKS) && has(terrain, cell - LAYER, BLOCKS);
    const ear = vault.loose("cable_rat", outside.find(hasFloor)!);
    const run = vault.open();
    for (let tick = 0; tick < 200; tick++) {
      run.tick();
      const isTouched = (cell: Cell) =>
        matter.depth[cell] + matter.density[cell] + glow[3 * cell] > 0 || matter.fires.has(cell) ||
        matter.charged.has(cell);
      assert.deepEqual(outside.filter(isTouched), []);
    }
    assert.deepEqual(outside.map((cell) => terrain.cells[cell]), voxels);
    assert.equal(ear.mind.mood, "asleep");
    const things = [...state.items, ...state.actors.slice(1)].filter((thing) => thing !== ear);
    assert.deepEqual(things.filter(({ cell }) => cell !== null && !cells.includes(cell)), []);
    assertSound(vault.world);
  });
  await fc.assert(property, { seed: SEED, numRuns: RUNS, endOnFailure: true });
});

const digestsOf = ({ fields }: World) => Object.values(fields).map((field) => field.digests());

/** Long enough for all the spirits in a cave to dry, which is the slowest thing that there is. */
const AGES = 30_000;

/** A cheese reeks for as long as it lies there. It feeds the other laws this long, and is then taken away. */
const REEKING = 400;

function carryOff(world: World, tag: string): void {
  for (const item of world.state.items.filter((item) => itemIs(world, item, tag))) removeItem(world, item);
}

/** What goes on giving off gas for as long as there is any of it. */
const isSlow = (kind: string) =>
  (CONTENT.liquid[kind] ?? CONTENT.item[kind])?.tags.some((tag) =>
    ["volatile", "gore", "flammable", "corpse", "rotten"].includes(tag)
  );

const only = (materials: string, substances: string, items: string): Stock => {
  const [a, b, c] = [materials, substances, items].map((ids) => ids.split(" "));
  return { materials: a, substances: b, items: c, creatures: [] };
};

/** Besides everything at once, the mixtures in which one law could feed another for ever. */
const MIXTURES = {
  "anything": { ...EVERYTHING, creatures: [] },
  "plates and gates": only(
    "plate gate raised_gate pressed_plate wire",
    "water quicksilver oil",
    "dynamo spade plank",
  ),
  "gases that never fade": only("rock grate door", "firedamp chokedamp water", "flue"),
  "steam and ice": only(
    "ice salt straw tallow",
    "water brine frost steam oil slush",
    "tallow_lump flue frost_flask",
  ),
  "smothered fire": only(
    "boards straw wire",
    "oil spirits chokedamp hot_tallow water",
    "dynamo torch tallow_lump",
  ),
};

for (const [name, stock] of Object.entries(MIXTURES)) {
  Deno.test(`a cave of ${name} settles, and then nothing stirs`, async () => {
    const property = fc.property(caves(stock), (cave) => {
      const substances = cave.substances.map((it) =>
        isSlow(it.kind) ? { ...it, amount: 1 + it.amount % 12 } : it
      );
      const { vault } = dig({ ...cave, substances });
      const { world } = vault;
      const run = vault.open();
      // A wet loaf takes this long to turn.
      for (let still = 0; still < 420; run.tick()) {
        assert.ok(world.state.tick < AGES, "it never settles");
        if (world.state.tick === REEKING) carryOff(world, "pungent");
        still = isStill(world) && !world.state.items.some(({ kind }) => isSlow(kind)) ? still + 1 : 0;
      }
      const marksOf = () => [digestsOf(world), world.revision, world.wetRevision];
      const before = marksOf();
      for (let tick = 0; tick < 200; tick++) {
        run.tick();
        assert.ok(isStill(world));
      }
      assert.deepEqual(marksOf(), before);
      assertSound(world);
    });
    await fc.assert(property, { seed: SEED, numRuns: RUNS, endOnFailure: true });
  });
}

Deno.test("the open air of the town ends at the edge of the world, and does not go round it", () => {
  for (const x of [1, SIDE - 2]) {
    const { run, world } = begin("1");
    const [cell, across] = [
      cellAt(x, 48, levelOf(0)),
      cellAt(SIDE - 1 - x, 48 + (x > 1 ? 1 : -1), levelOf(0)),
    ];
    const ear = addActor(world, "cable_rat", across, "asleep");
    for (const substance of ["water", "chokedamp"]) release(world, cell, substance, 700, null);
    release(world, cell + (TOP_Z - 1 - levelOf(0)) * LAYER, "firedamp", 700, null);
    enact(world, [{ effect: { op: "noise", amount: 30, sound: "a bang" }, cell }], null);
    for (let tick = 0; tick < 10; tick++) run.tick();
    assert.deepEqual([world.matter.depth[across], ear.mind.mood], [0, "asleep"]);
    assert.equal(stepTo(world.terrain, cell, x > 1 ? 2 : 6, 1), NOWHERE);
    assertSound(world);
  }
});
