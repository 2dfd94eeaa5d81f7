/** The first contract, done three times without a scratch, each time by another of the cellar's laws. */
import assert from "node:assert/strict";
import { type Actor, BLOCKS, type Cell, distance, has, LAYER, stepTo, STRIDE } from "../../core/mod.ts";
import { lineIsClear } from "../../core/physics/rays.ts";
import { release } from "../../core/physics/release.ts";
import { planWays } from "../../core/worldgen/connectors.ts";
import { CONTENT } from "../chains/scene.ts";
import { Delve, lawsOf, off } from "./delve.ts";

/** A blind routine wins about one cellar in three, so three wins in 30 hang on no one seed. */
const SEEDS = 30, WINS = 3;
const PATIENCE = 1500;

/** Plays a method until enough seeds are won unhurt, with laws that fit it behind each rat's death. */
function win(fits: (laws: string[]) => boolean, method: (delve: Delve) => void): void {
  const failures: string[] = [];
  let wins = 0;
  for (let seed = 1; seed <= SEEDS && wins < WINS; seed++) {
    const delve = new Delve(`${seed}`).among(["cable_rat"]).descendTo(1);
    try {
      method(delve);
      assert.ok(
        !delve.facts.some(({ kind, to }) => kind === "hurt" && to === "delver"),
        "the delver is hurt",
      );
      const deaths = delve.deathsOf("cable_rat").map(lawsOf);
      assert.equal(deaths.length, 3);
      for (const laws of deaths) assert.ok(fits(laws), laws.join(" > "));
      wins++;
    } catch (error) {
      if (!(error instanceof assert.AssertionError)) throw error;
      failures.push(`seed ${seed}: ${error.message}`);
    }
  }
  assert.ok(wins >= WINS, failures.join("\n"));
}

/** Gives each turn to `move`, with the nearest rat, until none is left. */
function hunt(delve: Delve, move: (rat: Actor) => void): void {
  for (let turns = 0; delve.creatures("cable_rat").length > 0; turns++) {
    assert.ok(turns < PATIENCE, "the rats outlast the delver");
    assert.equal(delve.view.delver.hp, delve.view.body.hp, "the delver is hurt");
    const [rat] = delve.creatures("cable_rat")
      .sort((a, b) => distance(a.cell, delve.here) - distance(b.cell, delve.here));
    if (rat.fall) delve.act({ verb: "wait" });
    else move(rat);
  }
}

/** Leads a rat to the brink of some deadly cells, lets it bite the air, and shoves it in from behind. */
function shoveInto(delve: Delve, deadly: Cell[], rat: Actor): void {
  const { here, world: { terrain, state } } = delve;
  const isBrink = (cell: Cell) =>
    !deadly.includes(cell) && STRIDE.some((stride) => deadly.includes(cell + stride));
  const behind = STRIDE.flatMap((stride, direction) =>
    deadly.includes(stepTo(terrain, rat.cell, direction, 1)) ? [rat.cell - stride] : []
  ).filter((cell) => !deadly.includes(cell) && !has(terrain, cell, BLOCKS));
  const isMarked = state.actors.some(({ windUp }) => windUp?.cell === here);
  const range = distance(here, rat.cell);
  const isBehind = (cell: Cell) => behind.includes(cell);
  if (range === 1 && !rat.braced && (isBehind(here) || rat.mind.mood === "asleep")) {
    delve.act({ verb: "shove", cell: rat.cell });
  } else if (range <= 2 && behind.length > 0 && !isBehind(here) && delve.nextTo(isBehind)) {
    delve.towards(isBehind);
  } else if (range === 1 && !isBehind(here) && rat.mind.mood === "hunting") {
    // It bites from where it cannot be shoved in, so it must be made to follow.
    delve.towards((cell) => isBrink(cell) && distance(cell, rat.cell) > 1);
  } else if (isMarked) delve.towards((cell) => cell !== here && isBrink(cell));
  else if (rat.mind.mood !== "hunting" && range > 1) delve.towards((cell) => distance(cell, rat.cell) === 1);
  else if (range <= 3 && !isBrink(here)) delve.towards(isBrink);
  else delve.act({ verb: "wait" });
}

Deno.test("the three rats can be shoved down the grain chute", () => {
  win((laws) => laws.slice(-2).join(" ") === "shoves_stagger falls_hurt", (delve) => {
    const shaft = planWays(CONTENT, delve.view.identity.seed).find(({ kind }) => kind === "shaft")!;
    const hole = [1, 2].flatMap((ahead) => [off(shaft, ahead), off(shaft, ahead, 1)]);
    hunt(delve, (rat) => shoveInto(delve, hole, rat));
  });
});

function closetLever(delve: Delve): Cell {
  const beside = (cell: Cell, id: string) =>
    STRIDE.map((stride) => cell + stride).find((near) => delve.material(near) === id);
  return delve.lying("dynamo").map(({ cell }) => beside(cell!, "lever")!)
    .find((cell) => beside(cell, "wire"))!;
}

function throwLever(delve: Delve): void {
  const lever = closetLever(delve);
  delve.walk((cell) => STRIDE.some((stride, way) => way % 2 === 0 && cell + stride === lever));
  delve.act({ verb: "pull", cell: lever });
}

Deno.test("the three rats can be led into the wire closet's puddle, with its lever thrown", () => {
  win((laws) => laws.includes("water_conducts") && laws.includes("current_shocks"), (delve) => {
    const { charged } = delve.world.queues;
    const { depth } = delve.world.matter;
    throwLever(delve);
    const puddle = charged.toArray().filter((cell) => depth[cell] > 0);
    hunt(delve, (rat) => {
      assert.ok(puddle.some((cell) => delve.world.matter.charged.has(cell)), "the wire is gnawed through");
      shoveInto(delve, puddle, rat);
    });
  });
});

Deno.test("water that is spilt in the wire closet leaves its lever in charge of the puddle", () => {
  const delve = new Delve("1").among([]).descendTo(1);
  const { world, world: { matter } } = delve;
  const isLive = () => matter.charged.toArray().some((cell) => matter.depth[cell] > 0);
  const wire = STRIDE.map((stride) => closetLever(delve) + stride).find((cell) =>
    delve.material(cell) === "wire"
  )!;
  release(world, wire - LAYER, "water", 60, null);
  const settled = delve.view.tick + 100;
  delve.until(() => delve.view.tick === settled);
  assert.ok(!isLive());
  throwLever(delve);
  assert.ok(isLive());
});

Deno.test("the three rats can be blown up with flour and a thrown lantern", () => {
  win((laws) => laws.includes("sacks_burst") && laws.at(-1) === "blasts_hurt", (delve) => {
    const { world, view } = delve;
    hunt(delve, (rat) => {
      const isClearShot = (cell: Cell) =>
        [5, 6].includes(distance(cell, rat.cell)) && lineIsClear(world, cell + LAYER, rat.cell);
      const holds = (kind: string) => view.pack.some((item) => item.kind === kind);
      if (!holds("lantern")) return delve.fetch("lantern");
      if (!holds("flour_sack")) return delve.fetch("flour_sack");
      const burst = { verb: "throw", item: delve.carried("flour_sack"), cell: rat.cell } as const;
      const forecast = view.forecast(burst);
      if (!isClearShot(delve.here) || typeof forecast === "string" || !forecast.hit) {
        return delve.towards((cell) => cell !== delve.here && isClearShot(cell));
      }
      delve.act(burst);
      if (rat.hp > 0) delve.act({ verb: "throw", item: delve.carried("lantern"), cell: rat.cell });
      delve.until(() => rat.hp <= 0, 20).until(() => !world.state.fires.some(({ fuel }) => fuel === "gas"));
    });
  });
});
