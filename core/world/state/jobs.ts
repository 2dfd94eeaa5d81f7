/** How far a contract in hand has come. */
import * as v from "valibot";
import { CellSchema, Count, Ref } from "./values.ts";

export const Job = v.strictObject({
  /** The last day on which the work may be done. */
  due: Ref,
  /** Which goal is being worked at, how much of it is done, and the tick at which its time runs out. */
  stage: Count,
  progress: Count,
  until: Ref,
  /** Each goal that has been set out: where, and how many of its quarry had died before. */
  sites: v.array(v.nullable(v.strictObject({ cell: v.nullable(CellSchema), slain: Count }))),
  /** The actor in the delver's charge, and where it last called out from. */
  companion: v.nullable(v.strictObject({ id: Count, cell: CellSchema })),
});
export type Job = v.InferOutput<typeof Job>;
