/**
 * The one declaration of the state. Its schemas give the types and validate a save, and whatever they
 * hold is saved and hashed. Content is named by id, never by its place in a table: declare
 * such a field with `IdOf`. The parts are in state/.
 */
import * as v from "valibot";
import type { Content } from "../content/schema.ts";
import { Id, IdOf, whole } from "../content/values.ts";
import { Edition, Outcome } from "./identity.ts";
import { Hymnal } from "./state/hymnal.ts";
import { Ledger } from "./state/ledger.ts";
import { Piety } from "./state/piety.ts";
import { Continuation, Fact, Milestone, Sighting } from "./state/records.ts";
import { Actor, Item } from "./state/things.ts";
import { Town } from "./state/town.ts";
import { CellSchema, Count, Stream } from "./state/values.ts";
import { Batch, Connector, Fire, Lift, Site } from "./state/works.ts";

export * from "./state/jobs.ts";
export * from "./state/ledger.ts";
export * from "./state/piety.ts";
export * from "./state/records.ts";
export * from "./state/things.ts";
export * from "./state/town.ts";
export * from "./state/values.ts";
export * from "./state/works.ts";

/**
 * The voxel fields, a byte a cell. `memory` and `puddles` are the material and the liquid as the delver
 * remembers them; matter.ts explains the rest.
 */
export const FIELDS = [
  "material",
  "memory",
  "puddles",
  "liquid",
  "depth",
  "film",
  "filmDepth",
  "gas",
  "density",
] as const;
export type FieldName = typeof FIELDS[number];

/**
 * The cells that each phase has still to visit, and those that carry current. `loose` and `exposed` hold
 * those whose items may have to move, and to react.
 */
export const QUEUES = [
  "liquids",
  "heads",
  "gases",
  "contacts",
  "loose",
  "exposed",
  "shaken",
  "charged",
] as const;
export type QueueName = typeof QUEUES[number];

export const State = v.strictObject({
  /** The rules and content in force. They are the identity's until the run goes on under others. */
  edition: Edition,
  tick: Count,
  eventCount: Count,
  outcome: Outcome,
  /** The Vault Choice. */
  ending: v.nullable(IdOf("ending")),
  /** How many times the chapel has raised the delver, and how many choices have been put. */
  raisings: Count,
  asked: Count,
  continuation: v.nullable(Continuation),
  piety: Piety,
  chronicle: v.array(Milestone),
  nextId: Count,
  nextFact: Count,
  streams: v.strictObject({ minds: Stream, boons: Stream }),
  /** What each value or kind in the voxel fields stands for, from 1 up. */
  palette: v.strictObject({ material: v.array(Id), liquid: v.array(Id), gas: v.array(Id) }),
  /** By the byte that stands for each in the fields. */
  batches: v.strictObject({ liquid: v.record(v.string(), Batch), gas: v.record(v.string(), Batch) }),
  fires: v.array(Fire),
  /** The fires that drive the air, as last sampled. */
  plumes: v.array(CellSchema),
  lifts: v.array(Lift),
  /** The latest changes to voxels, oldest first, each with the fact behind it. */
  changes: v.array(v.strictObject({ cell: CellSchema, cause: Count })),
  /** Where each live circuit was last closed, and by what fact. */
  switches: v.array(v.strictObject({ cell: CellSchema, cause: Count })),
  /** The long action that the delver is in the middle of. It is checked and judged again at its end. */
  task: v.nullable(v.record(v.string(), v.union([Count, v.string()]))),
  circuitsStale: v.boolean(),
  /** The facts already recorded of laws that keep on acting, so that each is recorded once. */
  attested: v.record(v.string(), Count),
  formed: v.array(whole(0, 12)),
  connectors: v.array(Connector),
  sites: v.array(Site),
  town: Town,
  /** The day of the latest stage that the Deep has reached. */
  worsenedOn: Count,
  /** The connectors down from the floors above this depth were laid under other content, and stay put. */
  pinnedAbove: whole(0, 13),
  /** The delver is the first. */
  actors: v.pipe(v.array(Actor), v.nonEmpty()),
  items: v.array(Item),
  facts: v.array(Fact),
  /** Running counts of facts, by `tallyKey`, for what must outlive the facts themselves. */
  tallies: v.record(v.string(), Count),
  ledger: Ledger,
  growth: v.strictObject({
    upgrades: v.array(IdOf("boon")),
    pips: v.record(IdOf("skill"), whole(0, 100)),
    /** The uses that have counted towards a skill, so that none counts twice. */
    practice: v.array(v.string()),
  }),
  knowledge: v.strictObject({
    /** The kinds with a family that have been used. */
    kinds: v.record(IdOf("item"), v.picklist(["tried", "known"])),
    recipes: v.array(IdOf("recipe")),
    hymnal: Hymnal,
    /** The pairs of kinds that have been found not to combine. */
    misfits: v.array(v.array(IdOf("item"))),
    depth: whole(0, 12),
    laws: v.array(IdOf("law")),
    /** The kinds of creature that the delver has perceived. */
    met: v.array(IdOf("creature")),
    /** The actors that the delver perceives now. */
    inSight: v.array(Count),
    things: v.array(Sighting),
    /** No sound is captioned before this tick. */
    quietUntil: Count,
  }),
});
export type State = v.InferOutput<typeof State>;

/** Something for each of the fields, or each of the queues. */
export function each<Name extends string, T>(
  names: readonly Name[],
  make: (name: Name) => T,
): Record<Name, T> {
  return Object.fromEntries(names.map((name) => [name, make(name)])) as Record<Name, T>;
}

export const paletteIds = (content: Content): State["palette"] =>
  each(["material", "liquid", "gas"], (table) => Object.keys(content[table]));
