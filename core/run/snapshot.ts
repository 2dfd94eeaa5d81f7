/** Saving, loading and hashing, all driven by the declaration in world/state.ts. */
import * as v from "valibot";
import { Fault } from "../base/fault.ts";
import { CHUNKS, Field } from "../base/field.ts";
import { hashOf } from "../base/hash.ts";
import { CellQueue } from "../base/queue.ts";
import type { Content } from "../content/schema.ts";
import { whole } from "../content/values.ts";
import { type Edition, Identity, RULES_VERSION } from "../world/identity.ts";
import { FULL, SLOT_BITS } from "../world/matter.ts";
import { CellSchema, each, type FieldName, FIELDS, paletteIds, QUEUES, State } from "../world/state.ts";
import { type World, worldOf } from "../world/world.ts";
import { checkFields, checkInvariants, demand, hasTwins } from "./invariants.ts";

export { checkInvariants };

const Bytes: v.GenericSchema<Uint8Array> = v.instance(Uint8Array);
const Chunks = v.pipe(
  v.array(v.strictTuple([whole(0, CHUNKS - 1), Bytes])),
  v.maxLength(CHUNKS),
);

/** A run between two ticks, as plain data. */
export const Snapshot = v.strictObject({
  identity: Identity,
  state: State,
  fields: v.strictObject(v.entriesFromList(FIELDS, Chunks)),
  queues: v.strictObject(v.entriesFromList(QUEUES, v.array(CellSchema))),
  hash: v.string(),
});
export type Snapshot = v.InferOutput<typeof Snapshot>;

const queuesOf = ({ queues }: World): Snapshot["queues"] => each(QUEUES, (name) => queues[name].toArray());

/** SHA-256 over the identity and all of the state. */
export const canonicalHash = (world: World): string => hashOfParts({ ...world, queues: queuesOf(world) });

/** It looks inside no part, so it holds for the snapshots of any rules. */
export function hashOfParts(
  { identity, state, queues, fields }: Record<"identity" | "state" | "queues", unknown> & {
    fields: Record<string, Field>;
  },
): string {
  return hashOf({
    identity,
    state,
    queues,
    fields: each(Object.keys(fields), (name) => fields[name].digests()),
  });
}

export function snapshotOf(world: World): Snapshot {
  const { identity, state } = world;
  const fields = each(FIELDS, (name) => world.fields[name].pack());
  return {
    identity,
    state: structuredClone(state),
    fields,
    queues: queuesOf(world),
    hash: canonicalHash(world),
  };
}

/** Throws unless a run of this identity can be played by this release with this content. */
export function assertPlayable(content: Content, identity: Identity, edition: Edition): void {
  const refuse = (why: string): Fault => new Fault("invalid", "other-rules", why);
  if (edition.rulesVersion !== RULES_VERSION) {
    throw refuse(
      `it was played under rules ${edition.rulesVersion} and this release has rules ${RULES_VERSION}`,
    );
  }
  if (edition.contentHash !== content.hash) {
    throw refuse("it was played with other content; give the --content-root that it was played with");
  }
  if (!content.ancestry[identity.ancestry] || !content.calling[identity.calling]) {
    throw new Fault("invalid", "corrupt", `there is no ${identity.ancestry} ${identity.calling}`);
  }
}

/** Rebuilds a world from a snapshot, which it takes over. Throws a `Fault` if it does not hold together. */
export function restore(content: Content, { identity, state, fields, queues, hash }: Snapshot): World {
  assertPlayable(content, identity, state.edition);
  demand(
    hashOf(state.palette) === hashOf(paletteIds(content)),
    "its materials are not the content's",
  );
  const limits = limitsOf(state.palette);
  for (const name of QUEUES) demand(!hasTwins(queues[name]), "a cell waits twice in one queue");
  const unpacked = each(FIELDS, (name) => Field.unpack(fields[name], limits[name]));
  const world = worldOf(
    content,
    identity,
    state,
    unpacked,
    each(QUEUES, (name) => new CellQueue(queues[name])),
  );
  demand(canonicalHash(world) === hash, "its state does not match its hash");
  checkInvariants(world);
  checkFields(world);
  return world;
}

/** One more than the greatest value that each field may hold. */
function limitsOf(palette: State["palette"]): Record<FieldName, number> {
  const material = palette.material.length + 1;
  const puddles = palette.liquid.length + 1;
  const [liquid, gas, depth] = [puddles << SLOT_BITS, palette.gas.length + 1 << SLOT_BITS, FULL + 1];
  return {
    material,
    memory: material,
    puddles,
    liquid,
    film: liquid,
    gas,
    depth,
    filmDepth: depth,
    density: depth,
  };
}
