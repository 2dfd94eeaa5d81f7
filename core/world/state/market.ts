/** What the delver's custom has done to the counters. */
import * as v from "valibot";
import { IdOf, whole } from "../../content/values.ts";
import { Item } from "./things.ts";
import { Count, Int } from "./values.ts";

const Books = v.strictObject({
  /** The copper that it has taken from the delver, less what it has paid. */
  takings: Int,
  sold: v.record(IdOf("item"), Count),
  served: v.record(IdOf("service"), Count),
  /** What it has bought, and the deepest floor then. A thing is sold on when a deeper one is reached. */
  shelf: v.array(v.strictObject({ item: Item, deepest: whole(0, 12) })),
});
export type Books = v.InferOutput<typeof Books>;

export const Market = v.strictObject({
  books: v.record(IdOf("shop"), Books),
  /** The ids of the things that the delver set out with. */
  kit: v.array(Count),
  lessons: v.record(IdOf("skill"), Count),
  /** The lots that have been bought, by their places in the lineage. */
  lots: v.array(Count),
  /** All that has been paid for knowledge, which a death in Story does not take back. */
  tuition: Count,
});
export type Market = v.InferOutput<typeof Market>;

export const newBooks = (): Books => ({ takings: 0, sold: {}, served: {}, shelf: [] });
export const newMarket = (): Market => ({ books: {}, kit: [], lessons: {}, lots: [], tuition: 0 });
