/** Where the folk of Milthollow and Lampsend spend their hours. */
import * as v from "valibot";
import { IdOf } from "../../content/values.ts";
import { CellSchema } from "./values.ts";

export const Town = v.strictObject({
  /** The cells that were built for each use, by `hauntKey`. */
  haunts: v.record(v.string(), v.array(CellSchema)),
  /** What is left of the way of each who is walking somewhere. */
  routes: v.record(IdOf("townsperson"), v.array(CellSchema)),
});
export type Town = v.InferOutput<typeof Town>;

/** A post is at a landmark, a beat on a floor, and the rest in a room or out of doors. */
export type Use = "bed" | "cell" | "post" | "beat" | "nest" | "door" | "lamp";

/** The place of the lamps that are out of doors. */
export const STREET = "street";

export const hauntKey = (use: Use, place: string): string => `${use} ${place}`;
