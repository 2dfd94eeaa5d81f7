/** Seeds that are hard on the generator, and floors that its trial must refuse. */
import assert from "node:assert/strict";
import { BLOCKS, has, LAYER } from "../../core/mod.ts";
import { trialOf } from "../../core/run/trial.ts";
import { FULL } from "../../core/world/matter.ts";
import { force } from "../../core/worldgen/forcing.ts";
import { proveDense } from "../../core/worldgen/prove_roles.ts";
import { creep, risksOf, walkSafely } from "../../core/worldgen/walks.ts";
import { CONTENT } from "../chains/scene.ts";
import { planOf } from "./delve.ts";

Deno.test("whoever finds more tools still reaches all that was reached without them", () => {
  const tools = Object.values(CONTENT.item).filter(({ fixed, tags }) => !fixed && !tags.includes("live"));
  let gained = 0;
  for (const [seed, depth] of [["1008", 8], ["1021", 8], ["1069", 8], ["1", 1], ["1", 10]] as const) {
    const plan = planOf(seed, depth);
    const crept = creep(plan, plan.start);
    const items = [...plan.items, ...tools.map(({ id }) => ({ kind: id, cell: plan.start }))];
    const fixtures = plan.items.filter(({ kind }) => CONTENT.item[kind].fixed);
    const [bare, found, laden] = [fixtures, plan.items, items].map((items) =>
      force({ ...plan, items }, crept).forced
    );
    assert.ok(bare.isSubsetOf(found) && found.isSubsetOf(laden), `floor ${depth} of seed ${seed}`);
    gained += laden.size - bare.size;
  }
  assert.ok(gained > 0);
});

Deno.test("an arrival that its sketch hems in still has its lesson near", () => {
  const plan = planOf("14537256685242652883", 9);
  const risks = risksOf(plan);
  assert.doesNotThrow(() => proveDense(plan, walkSafely(plan, risks), risks));
});

Deno.test("a sluice that would let acid on to the foot of the stair fails the trial", () => {
  const plan = planOf("1", 1);
  let roof = plan.start;
  while (!has(plan, roof, BLOCKS)) roof += LAYER;
  plan.cells[roof] = plan.valueOf.paddle;
  plan.cells[roof + LAYER] = plan.valueOf.air;
  assert.equal(trialOf("1", plan), null);
  plan.fluids.set(roof + LAYER, { substance: "acid", amount: FULL });
  assert.match(trialOf("1", plan)!, /^once its gates and doors are opened by hand, /);
});

Deno.test("a connector's room whose one way out faces the edge of the world can be joined", () => {
  assert.ok(planOf("3848479592739910799", 3).rooms.length > 3);
});

Deno.test("a floor on which a cheese smells faintly for ever has come to rest", () => {
  assert.equal(trialOf("13489103064635325053", planOf("13489103064635325053", 10)), null);
});
