/** What lasts in the world, besides voxels, items and actors. */
import * as v from "valibot";
import { IdOf, Text, whole } from "../../content/values.ts";
import { CellSchema, Count, Ref } from "./values.ts";

export const Connector = v.strictObject({
  kind: v.picklist(["stairwell", "shaft", "well", "vent", "lift_car", "counterweight", "rope_anchor"]),
  /** Where one stands before the first step down, and after the last. */
  top: CellSchema,
  foot: CellSchema,
  heading: whole(0, 7),
});
export type Connector = v.InferOutput<typeof Connector>;

/**
 * A cell that a floor's plan marks for later: a place that can be travelled to once it is known, a tell that
 * has not been told, and where water seeps in and creatures come up as the Deep worsens.
 */
export const Site = v.variant("kind", [
  v.strictObject({
    kind: v.literal("place"),
    cell: CellSchema,
    id: Text,
    name: Text,
    text: Text,
    known: v.boolean(),
  }),
  v.strictObject({ kind: v.literal("tell"), cell: CellSchema, text: Text }),
  v.strictObject({ kind: v.literal("inscription"), cell: CellSchema, hymn: IdOf("hymn") }),
  /** The safe ground in a room that a contract names. */
  v.strictObject({ kind: v.literal("room"), cell: CellSchema, id: Text }),
  /** `ghost` is its number in the lineage, and `heardAt` where the delver stood when it spoke. */
  v.strictObject({
    kind: v.literal("ghost"),
    cell: CellSchema,
    ghost: Count,
    heardAt: v.optional(CellSchema),
  }),
  v.strictObject({ kind: v.picklist(["seep", "lair"]), cell: CellSchema }),
]);
export type Site = v.InferOutput<typeof Site>;

/** A car and a weight on two ropes. Each is one voxel, which moves between `foot` and `top`. */
export const Lift = v.strictObject({
  car: CellSchema,
  weight: CellSchema,
  top: CellSchema,
  foot: CellSchema,
  /** The greatest load that the weight can raise. */
  load: Count,
  heading: whole(-1, 1),
  cause: Ref,
});
export type Lift = v.InferOutput<typeof Lift>;

/** One spill or cloud. The cells that hold it name it, and so remember the fact that began it. */
export const Batch = v.strictObject({ origin: Ref, cause: Ref, laws: v.array(IdOf("law")), madeAt: Count });
export type Batch = v.InferOutput<typeof Batch>;

export const Fire = v.strictObject({
  cell: CellSchema,
  fuel: v.picklist(["material", "liquid", "gas"]),
  litAt: Count,
  cause: Count,
});
export type Fire = v.InferOutput<typeof Fire>;
