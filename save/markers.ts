/** The two files that say how far a burial has come. */
import * as v from "valibot";
import { Fault, Hash } from "../core/mod.ts";
import { Size } from "./cbor.ts";
import { FORMATS } from "./formats.ts";
import { RunId } from "./ids.ts";
import { JsonFile } from "./json.ts";
import { LIMITS } from "./limits.ts";
import { LineageId, Summary } from "./snapshots.ts";

export const DEMO = "replay.hexdemo";
export const EPITAPH = "epitaph.md";

const Death = v.strictObject({
  lineageId: LineageId,
  id: RunId,
  tick: Size,
  stateHash: Hash,
  snapshotDigest: Hash,
  contentHash: Hash,
  effectDigest: Hash,
});
export type Death = v.InferOutput<typeof Death>;

/** `demoDigest` is null if the history was too damaged to make a demo from. */
const Grave = v.strictObject({
  death: Death,
  summary: Summary,
  demoDigest: v.nullable(Hash),
  epitaphDigest: Hash,
});
export type Grave = v.InferOutput<typeof Grave>;

const REWRITE = "move it away, and the burial will write it anew";

export const PENDING = new JsonFile("death.pending", FORMATS.marker, Death, LIMITS.markerBytes, REWRITE);
export const COMMITTED = new JsonFile("death.committed", FORMATS.marker, Grave, LIMITS.markerBytes);

/** Files that cannot all be true. Nothing is changed until the player has settled it. */
export function conflict(path: string, problem: string, remedy: string = REWRITE): Fault {
  return new Fault("invalid", "conflict", `${path} ${problem}, so nothing was changed; ${remedy}`);
}
