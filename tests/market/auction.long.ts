import assert from "node:assert/strict";
import { bequeath, bequestOf, type Item, newLineage } from "../../core/mod.ts";
import { Customer } from "./customer.ts";

const PACK = [
  { kind: "scythe", make: "bronze", wear: 7, marks: ["silvered", "thirsting"] },
  { kind: "jerkin", marks: ["blessed"] },
  { kind: "whetstone", charges: 1 },
  { kind: "lantern", fuel: 37 },
  "tar_flask",
  "ox_phial",
];
const forebear = new Customer({ pack: PACK }).dies();
const lineage = bequeath(newLineage(), bequestOf(forebear.view));

const qualitiesOf = ({ kind, make, wear, fuel, charges, appraised, conditions }: Item) => (
  { kind, make, wear, fuel, charges, appraised, marks: conditions.map(({ id }) => id) }
);
const lotsOf = ({ stall }: Customer) => stall.offers.filter(({ sort }) => sort === "lot");

Deno.test("a lot comes back as it was, shows no more than its owner knew, and leaves the lineage", () => {
  const heir = new Customer({ lineage, copper: 500, deepest: 4 }).at("auction_house");
  assert.deepEqual(qualitiesOf(heir.offer("lot_scythe").item!).marks, ["silvered", "uncanny"]);
  assert.equal(heir.has("lot_ox_phial"), false);
  for (const { action } of lotsOf(heir).slice(0, PACK.length)) heir.does(action);
  for (const kind of PACK.map((thing) => typeof thing === "string" ? thing : thing.kind)) {
    assert.deepEqual(qualitiesOf(heir.carried(kind)!), qualitiesOf(forebear.carried(kind)!));
  }
  assert.deepEqual([heir.view.knownKinds, heir.attempt("lot_billhook")], [[], "sold-out"]);
  const bequest = bequestOf(heir.dies().view);
  const { lots } = bequeath(lineage, { ...bequest, lots: [] });
  assert.deepEqual(lots.map(({ kind }) => kind), ["lantern", "billhook", "lamp_oil"]);
});

Deno.test("a lot of other content is trimmed to fit, or left out", () => {
  const attributes = { fuel: 9000, wear: -4, charges: "many", make: "glass", conditions: ["haunted", "wet"] };
  const lots = ["lantern", "unicorn", "altar"].map((kind) => ({
    name: "Old Wen",
    kind,
    price: 0,
    attributes,
  }));
  const heir = new Customer({ lineage: { ...newLineage(), lots }, copper: 50 }).at("auction_house");
  assert.deepEqual(lotsOf(heir).map(({ price }) => price), [24]);
  assert.deepEqual(qualitiesOf(heir.does("lot_lantern").carried("lantern")!), {
    ...{ kind: "lantern", make: null, wear: 0, fuel: 100, charges: 0, appraised: true, marks: [] },
  });
});
