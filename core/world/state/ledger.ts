/** The delver's accounts. All of it is known to the delver, so forecasts may read it. */
import * as v from "valibot";
import { IdOf, whole } from "../../content/values.ts";
import { Job } from "./jobs.ts";
import { Market, newMarket } from "./market.ts";
import { Pact } from "./piety.ts";
import { newRepute, Repute } from "./repute.ts";
import { Count, Int, Ref } from "./values.ts";

export const Ledger = v.strictObject({
  /** The tick at which each of the dead townsfolk died. */
  fallen: v.record(IdOf("townsperson"), Count),
  copper: Count,
  debt: Count,
  market: Market,
  wielded: Ref,
  favour: v.record(IdOf("god"), Int),
  /** The favour that offerings have brought since the deepest floor was reached. */
  offered: v.record(IdOf("god"), Count),
  /** The floors on which the gods have written each conduct down. */
  marked: v.record(IdOf("conduct"), v.array(whole(1, 12))),
  pacts: v.record(IdOf("bargain"), Pact),
  /** The deepest floor that has been entered. */
  deepest: whole(0, 12),
  standing: v.record(IdOf("faction"), Int),
  repute: Repute,
  contracts: v.record(IdOf("contract"), v.picklist(["accepted", "paid", "failed"])),
  /** One for each contract that is accepted. */
  jobs: v.record(IdOf("contract"), Job),
  /** The tick at which each piece of news broke. */
  news: v.record(IdOf("news"), Count),
});
export type Ledger = v.InferOutput<typeof Ledger>;

export const newLedger = (): Ledger => ({
  fallen: {},
  copper: 0,
  debt: 0,
  market: newMarket(),
  wielded: null,
  favour: {},
  offered: {},
  marked: {},
  pacts: {},
  deepest: 0,
  standing: {},
  repute: newRepute(),
  contracts: {},
  jobs: {},
  news: {},
});
