/** Every material against every hazard, as a wall, as an item and as a body. The oracle reads tags alone. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { type Cell, cellAt, type Def, LAYER, materialAt, SIDE } from "../../core/mod.ts";
import { CONTENT, modded } from "../chains/scene.ts";
import { assertSound, Vault } from "./vault.ts";

type Material = Def<"material">;
const MATERIALS = Object.values(CONTENT.material).filter(({ id }) => id !== CONTENT.balance.air);
const FORMS = ["wall", "item", "body"] as const;
type Form = typeof FORMS[number];
const HP = 1000;

/** An item and a creature of each material, with nothing else to them. */
const content = await modded(
  MATERIALS.map(({ id }) => {
    const common = `name = "it"\nabout = "It."\nletter = "x"\nmaterial = "${id}"`;
    return `[item.item_of_${id}]\n${common}\nart = "loaf"
    [creature.body_of_${id}]\n${common}\nart = "rat"\nhp = ${HP}\nheight = 1\nstep_ticks = 4
    sight = 0\nhabits = []`;
  }).join("\n"),
);

const is = ({ tags }: { tags: readonly string[] }, ...any: string[]) => any.some((tag) => tags.includes(tag));

/** A sealed niche. A wall stands in `cell` with the hazard `beside` it; a thing lies in the hazard. */
interface Niche {
  material: Material;
  form: Form;
  cell: Cell;
  beside: Cell;
  id?: number;
}

function stage(side: number, tick: number, prepare: (vault: Vault, niche: Niche) => void) {
  const vault = new Vault({
    content,
    layers: [-15 - 8 * Math.floor(MATERIALS.length * FORMS.length / 144), -4],
  });
  vault.world.state.tick = tick;
  const niches = MATERIALS.flatMap((material) => FORMS.map((form) => ({ material, form })))
    .map(({ material, form }, index) => {
      const cell = cellAt(
        5 + index % 12 * 7,
        5 + Math.floor(index / 12) % 12 * 7,
        -12 - 8 * Math.floor(index / 144),
      );
      const niche: Niche = { material, form, cell, beside: form === "wall" ? cell + side : cell };
      vault.carve([niche.beside]).carve([cell], form === "wall" ? material.id : "air");
      if (form === "item") niche.id = vault.put(`item_of_${material.id}`, cell).id;
      if (form === "body") niche.id = vault.loose(`body_of_${material.id}`, cell).id;
      prepare(vault, niche);
      return niche;
    });
  return { world: vault.world, run: vault.open(), niches };
}

type Staged = ReturnType<typeof stage>;

/** A wall is gone or changed, other than by swinging; an item is gone; a body is hurt. */
function isHarmed({ world: { terrain, state } }: Staged, { material, form, cell, id }: Niche): boolean {
  if (form === "wall") return ![material.id, material.swings_to].includes(materialAt(terrain, cell)!.id);
  if (form === "item") return !state.items.some((item) => item.id === id);
  return state.actors.find((actor) => actor.id === id)?.hp !== HP;
}

const nameOf = ({ material, form }: Niche) => `${form} of ${material.id}`;

const trials = fc.tuple(fc.constantFrom(1, -1, SIDE, -SIDE), fc.nat(5000));

function trial(title: string, seed: number, play: (side: number, tick: number) => void): void {
  Deno.test(
    title,
    () =>
      fc.assert(fc.property(fc.noBias(trials), (args) => play(...args)), {
        seed,
        numRuns: 1,
        endOnFailure: true,
      }),
  );
}

interface Hazard {
  name: string;
  bring(vault: Vault, cell: Cell): void;
  /** Null where it is a matter of luck. */
  harms(material: Material, form: Form): boolean | null;
}

const showsVent = (material: Material, form: Form) => form === "wall" && is(material, "hidden");
/** By anything slippery, which the oil of a fire is too. */
const isFreed = (material: Material, form: Form) => form === "wall" && is(material, "seized");

const HAZARDS: Hazard[] = [
  {
    name: "fire",
    bring: (vault, cell) => vault.pour([cell], "oil", 60).light([cell]).put("flue", cell),
    harms: (it, form) => is(it, "wood", "tinder", "ice", "wax") || isFreed(it, form) || showsVent(it, form),
  },
  {
    name: "a blast",
    bring: (vault, cell) => vault.pour([cell], "firedamp", 200).light([cell]),
    // Its heat lasts a moment, which may or may not be enough.
    harms: (it, form) =>
      form === "body" || is(it, "brittle") || (is(it, "wood", "tinder", "wax") ? null : false),
  },
  {
    name: "current",
    bring: (vault, cell) => vault.put("dynamo", cell),
    harms: (_, form) => form === "body",
  },
  ...Object.values(CONTENT.liquid).map((liquid): Hazard => ({
    name: liquid.name,
    bring: (vault, cell) => vault.pour([cell], liquid.id, 100),
    harms: (it, form) =>
      is(liquid, "acid") && (is(it, "iron", "lime", "fibre") || form === "wall" && is(it, "rusted")) ||
      is(liquid, "salt") && (is(it, "ice") || form === "wall" && is(it, "iron")) ||
      is(liquid, "sour") && form === "wall" && is(it, "iron") ||
      is(liquid, "slippery") && isFreed(it, form) ||
      is(liquid, "fresh") && is(it, "salt") ||
      is(liquid, "wetting") && (is(it, "clay") || form === "body" && is(it, "iron")) ||
      is(liquid, "volatile") && showsVent(it, form),
  })),
  ...Object.values(CONTENT.gas).map((gas): Hazard => ({
    name: gas.name,
    bring: (vault, cell) => vault.pour([cell], gas.id, 240),
    harms: (it, form) => !is(gas, "clear") && showsVent(it, form),
  })),
];

/** Such a wall goes by itself, at a moment that is luck. */
const slumps = ({ material, form }: Niche) => form === "wall" && is(material, "unset");

/** Whatever is spared has stood at least this long. */
const ENDURANCE = 150;

for (const [index, { name, bring, harms }] of HAZARDS.entries()) {
  trial(`${name} harms just the walls, items and bodies that it should`, index, (side, tick) => {
    const staged = stage(side, tick, (vault, { beside }) => bring(vault, beside));
    const { run, niches, world } = staged;
    const wrong = (expected: boolean) =>
      niches.filter((it) => harms(it.material, it.form) === expected && isHarmed(staged, it) !== expected)
        .filter((it) => expected || !slumps(it));
    for (let round = 0; round === 0 || round < 10 && wrong(true).length > 0; round++) {
      for (let tick = 0; tick < ENDURANCE; tick++) run.tick();
      assertSound(world);
    }
    assert.deepEqual({ spared: wrong(true).map(nameOf), harmed: wrong(false).map(nameOf) }, {
      spared: [],
      harmed: [],
    });
  });
}

function expectOf(
  niches: Niche[],
  holds: (niche: Niche) => boolean,
  should: (niche: Niche) => boolean,
): void {
  assert.ok(niches.some(should) && !niches.every(should));
  assert.deepEqual(niches.filter(holds).map(nameOf), niches.filter(should).map(nameOf));
}

trial("current crosses a gap just where what fills it conducts", 1, (side, tick) => {
  const { run, niches, world } = stage(side, tick, (vault, { cell }) => {
    vault.carve([cell + side]).put("dynamo", cell + side);
    vault.carve([cell - side], "wire");
  });
  run.tick();
  expectOf(
    niches,
    ({ cell }) => world.matter.charged.has(cell - side),
    // A body takes current only from under its feet, or from another body.
    (it) => it.form !== "body" && is(it.material, "conductive"),
  );
});

trial("under deep water, wood, ice and wax come up, and so does any body not of iron", 2, (side, tick) => {
  const { run, niches, world } = stage(side, tick, (vault, { cell, form }) => {
    const column = [cell, cell + LAYER, cell + 2 * LAYER];
    // Slush does nothing to what is in it.
    if (form !== "wall") vault.carve(column).pour(column.slice(0, 2), "slush", 240);
  });
  for (let tick = 0; tick < 10; tick++) run.tick();
  const things = [...world.state.items, ...world.state.actors];
  expectOf(
    niches,
    ({ id, cell }) => things.some((thing) => thing.id === id && thing.cell! > cell),
    ({ form, material }) =>
      form === "body" ? !is(material, "iron") : form === "item" && is(material, "wood", "ice", "wax"),
  );
});

trial(
  "a load breaks just the ground that cannot bear it, hurts any body, and spares items",
  3,
  (side, tick) => {
    const { mass } = CONTENT.creature.mimic;
    const staged = stage(side, tick, (vault, { cell, form }) => {
      vault.carve([1, 2, 3].map((up) => cell + up * LAYER));
      if (form === "body") vault.put("scale_weight", cell + 3 * LAYER);
      else vault.loose("mimic", cell + 2 * LAYER);
    });
    for (let tick = 0; tick < 20; tick++) staged.run.tick();
    assertSound(staged.world);
    expectOf(
      staged.niches,
      (niche) => isHarmed(staged, niche),
      // A lift's car or weight has nothing here to hang from.
      ({ form, material }) =>
        form === "body" ||
        form === "wall" && (material.hangs && material.shape === "solid" || (material.bears ?? mass) < mass),
    );
  },
);

Deno.test("a material has a way to burn just if it is wood or tinder", () => {
  assert.deepEqual(MATERIALS.filter((it) => !!it.burns !== is(it, "wood", "tinder")), []);
});
