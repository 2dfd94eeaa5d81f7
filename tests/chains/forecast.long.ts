/** The forecast against random play, and against every creature. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { between, pick, streamFor } from "../../core/base/random.ts";
import { bestiaryOf } from "../../core/content/checks/bestiary.ts";
import { type Action, isRefusal, LAYER, SIDE } from "../../core/mod.ts";
import { CELL_VERBS, ITEM_VERBS } from "../../core/rules/action.ts";
import { checkInvariants } from "../../core/run/snapshot.ts";
import { describeAction } from "../../ui/screens/describe.ts";
import { narrateCause } from "../../ui/screens/narrate.ts";
import { cellars, legalAction } from "./cellars.ts";
import { playAsForecast } from "./forecast.ts";
import { scene } from "./scene.ts";
import { den } from "./stock_creatures.ts";
import { ZOO } from "./zoo.ts";

for (const def of bestiaryOf(ZOO)) {
  Deno.test(`the forecast is what happens in a fight with the ${def.name}`, () => {
    let bites = 0;
    for (let seed = 0; seed < 6; seed++) {
      const stream = streamFor(`${seed}`, def.id);
      const cellar = scene(seed % 2 ? `..2....\n.q.@..k\n.".'.#.\n..#..q.` : `.....\n.@q..\n.....`, {
        content: ZOO,
        seed: `${seed}`,
        lit: seed !== 3,
        ancestry: seed % 3 ? "mudborn" : "wirewrought",
        pack: ["scale_weight", "jerkin", "poultice", "tin_cup"],
        legend: { q: { ...den(def.id, ZOO), roams: true }, k: den(pick(stream, bestiaryOf(ZOO)).id, ZOO) },
      });
      for (let turn = 0; turn < 16 && cellar.view.outcome === "alive"; turn++) {
        const isMarked = cellar.view.strikersAt().length > 0 && turn % 2 === 0;
        const action: Action = isMarked ? { verb: "listen" } : legalAction(cellar.view, stream);
        assert.doesNotMatch(describeAction(cellar.view, action), /undefined|NaN|\{\w+\}/);
        bites += Number(playAsForecast(cellar, action).includes("bite"));
        checkInvariants(cellar.world);
      }
      for (const fact of cellar.world.state.facts) {
        // A tell may well speak of "something". Anywhere else it stands for a party that has no name.
        const told = (narrateCause(cellar.view, fact) ?? "").replace(
          fact.law === "tells_come_first" ? fact.topic! : "",
          "",
        );
        assert.doesNotMatch(told, /undefined|NaN|null|something|\{\w+\}/);
      }
    }
    bitten.set(def.id, bites);
  });
}

const bitten = new Map<string, number>();

Deno.test("most of those fights held a wind-up to its forecast", () => {
  assert.ok(bitten.values().filter(Boolean).toArray().length * 2 >= bitten.size);
});

Deno.test("the forecast from the View is what happens", async () => {
  const met = new Set<string>();
  const property = fc.property(cellars, ([drawing, staging]) => {
    const cellar = scene(drawing, staging);
    const stream = streamFor(staging.seed!, "play");
    for (let turn = 0; turn < 25 && cellar.view.outcome === "alive"; turn++) {
      for (const part of playAsForecast(cellar, legalAction(cellar.view, stream))) met.add(part);
      checkInvariants(cellar.world);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
  assert.deepEqual([...met].sort(), ["answer", "bite", "death", "fall", "kill"]);
});

Deno.test("a refused action changes no hash, and is refused for the reason that the View gives", async () => {
  const reasons = new Set<string>();
  const property = fc.property(cellars, ([drawing, staging]) => {
    const { run, view, world } = scene(drawing, staging);
    const stream = streamFor(staging.seed!, "play");
    const near = (): number => between(stream, -3, 3);
    const hash = run.hash();
    const attempts = Array.from({ length: 30 }, (_, index): Action[] => {
      const cell = view.delver.cell + near() + near() * SIDE + (near() % 2) * LAYER;
      const item = index % world.state.nextId;
      return [
        ...CELL_VERBS.map((verb) => ({ verb, cell })),
        ...ITEM_VERBS.map((verb) => ({ verb, item })),
        { verb: "step", direction: index % 8 },
        { verb: "sleep" },
      ];
    }).flat();
    for (const action of attempts) {
      const forecast = view.forecast(action);
      if (!isRefusal(forecast)) continue;
      assert.equal(run.dispatch(action), forecast, JSON.stringify(action));
      reasons.add(forecast);
    }
    assert.equal(run.hash(), hash);
  });
  await fc.assert(property, { seed: 2, numRuns: 40 });
  assert.ok(reasons.size >= 6, `only ${[...reasons]}`);
});
