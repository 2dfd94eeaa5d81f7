/** Saving, loading and hashing, all driven by the declaration in world/state.ts. */
import * as v from "valibot";
import { Fault } from "../base/fault.ts";
import { CHUNKS, Field } from "../base/field.ts";
import { CellQueue } from "../base/queue.ts";
import { hashOf } from "../base/hash.ts";
import type { Content } from "../content/schema.ts";
import { whole } from "../content/values.ts";
import { signed } from "../rules/choices.ts";
import { type Edition, Identity, RULES_VERSION } from "../world/identity.ts";
import { isDefined, renamed } from "../world/names.ts";
import {
  CellSchema,
  DELVER,
  each,
  type FieldName,
  FIELDS,
  paletteIds,
  QUEUES,
  State,
} from "../world/state.ts";
import { FULL, SLOT_BITS } from "../world/matter.ts";
import { BLOCKS, has } from "../world/terrain.ts";
import { actorIn, heightOf, type World, worldOf } from "../world/world.ts";
import { floorAt } from "../worldgen/generate.ts";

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

function demand(holds: boolean, problem: string): void {
  if (!holds) throw new Fault("invalid", "corrupt", problem);
}

/** What must be true of every state between ticks, beyond its schema. */
export function checkInvariants(world: World): void {
  const { actors, items, nextId } = world.state;
  const ids = [...actors, ...items].map(({ id }) => id);
  demand(new Set(ids).size === ids.length && ids.every((id) => id < nextId), "it uses an id twice");
  checkNames(world);
  checkActors(world);
  checkItems(world);
  const { continuation } = world.state;
  demand(
    !continuation || continuation.signature === signed(world.state, continuation).signature,
    "its waiting choice does not fit its state",
  );
}

/** All that the state names is in the content, so nothing that reads it has to doubt a look-up. */
function checkNames({ state, content }: World): void {
  renamed(State, state, (id, tables) => {
    demand(isDefined(content, id, tables), `it names an unknown ${tables[0]}`);
    return id;
  });
  demand(floorAt(content, state.knowledge.depth) !== undefined, "the delver is on no floor");
}

function checkActors(world: World): void {
  const { state: { actors, outcome }, bodies, terrain } = world;
  demand(actors[0].hp > 0 === (outcome === "alive"), "the delver's HP and outcome disagree");
  for (const [index, actor] of actors.entries()) {
    const { hp, attack } = bodies[actor.kind];
    demand((actor.kind === DELVER) === (index === 0), "it needs exactly one delver");
    demand(actor.hp <= hp, "an actor has too much HP");
    demand(!has(terrain, actor.cell, BLOCKS), "an actor is inside a wall");
    demand(
      actor.hp <= 0 || !actorIn(world, actor.cell, heightOf(world, actor), actor),
      "two actors are in one place",
    );
    demand(!actor.windUp || !!attack, "an actor with no attack is winding up");
  }
}

function checkItems({ state: { items, ledger }, content }: World): void {
  for (const { kind, lit, fuel } of items) {
    demand(!lit || !!content.item[kind].light, "something that is no lamp is lit");
    demand(fuel <= (content.item[kind].fuel ?? 0), "something holds more oil than it can");
  }
  const weapon = items.find(({ id, cell }) => id === ledger.wielded && cell === null);
  demand(
    ledger.wielded === null || !!(weapon && content.item[weapon.kind].blow),
    "the weapon is not in the pack",
  );
}
