/** Whatever is done on a cleared floor, and however often, nothing lasting is had for nothing. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { DECLINE } from "../../core/content/boons.ts";
import { type Action, isRefusal, priceOf, type View } from "../../core/mod.ts";
import { isSafe } from "../../ui/knowledge/safety.ts";
import { CONTENT } from "../chains/scene.ts";
import { arriveOn, type Visit } from "./arrive.ts";

const PACK = [
  "lamp_oil",
  "lamp_oil",
  "poultice",
  "loaf",
  "rope_coil",
  "hand_bell",
  "scrap",
  "scrap",
  "plank",
];
const ROUNDS = 4;
/** What the lantern may burn during any action, which is no price. */
const WICK = 0.025;

/** In copper, with the oil in the lantern. What lies on the floor counts, so that taking it is no gain. */
const wealthOf = ({ world: { state } }: Visit): number =>
  state.ledger.copper + state.items.filter(({ kind }) => !CONTENT.item[kind].fixed)
    .reduce((sum, item) => sum + priceOf(CONTENT, item) + item.fuel / 100, 0);

const strengthOf = ({ growth, ledger, body }: View) =>
  JSON.stringify([growth.pips, growth.upgrades, body.hp, ledger.favour, ledger.standing]);

/** One of the harmless actions on offer. The verb is picked first, so that the rare ones come up. */
function pick(view: View, { verb, target }: Record<string, number>): Action {
  const safe = [...view.options(), ...view.handiwork()].filter((action) => {
    const forecast = view.forecast(action);
    // What is poured creeps to the altar's flame.
    return action.verb !== "pour" && !isRefusal(forecast) && isSafe(view, forecast);
  });
  const byVerb = [...Map.groupBy(safe, ({ verb }) => verb).values()];
  const alike = byVerb[verb % byVerb.length];
  return alike[target % alike.length];
}

/** Goes through the same picks again and again beside the floor's altar. Returns the verbs that came up. */
async function potter(depth: number, calling: string): Promise<string[]> {
  const visit = arriveOn(depth, { empty: "floor", calling, pack: PACK }).among([]);
  const { view, world } = visit;
  visit.reach(world.state.items.find(({ kind }) => CONTENT.item[kind].offering?.god)!.cell!);
  world.state.actors[0].hp = 2;
  const picks = fc.noBias(fc.record({ verb: fc.nat(), target: fc.nat() }));
  const round = await fc.sample(picks, { seed: depth, numRuns: 40 });
  /** The actions that have made the delver stronger at no cost. None may do so twice. */
  const firsts = new Set<string>();
  return Array.from({ length: ROUNDS }, () => round).flat().map((picked) => {
    const [wealth, strength, hp] = [wealthOf(visit), strengthOf(view), view.delver.hp];
    const action = pick(view, picked);
    const deed = JSON.stringify(action);
    visit.act(action);
    // Of an offering's answers, a gift is the one that could be offered again.
    const gift = view.choice?.options.find((id) => CONTENT.boon[id]?.effects[0].op === "shed");
    if (view.choice) visit.act({ verb: "answer", sequence: view.choice.sequence, option: gift ?? DECLINE });
    const cost = wealth - wealthOf(visit);
    // Work adds worth, and the content check proves that no recipe can be undone.
    assert.ok(cost >= 0 || action.verb === "combine", `${deed} leaves more than there was`);
    if (cost <= WICK && (strengthOf(view) !== strength || view.delver.hp > hp)) {
      assert.ok(!firsts.has(deed), `${deed} pays twice`);
      firsts.add(deed);
    }
    return action.verb;
  });
}

Deno.test("a delver who potters on a cleared floor pays for every gain that can be repeated", async () => {
  const verbs = [await potter(1, "tinker"), await potter(4, "cantor"), await potter(8, "ropewright")].flat();
  const wanted = ["offer", "rest", "combine", "apply", "search", "take"];
  assert.deepEqual(wanted.filter((verb) => !verbs.includes(verb)), []);
});
