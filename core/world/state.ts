/**
 * The one declaration of the state. Its schemas give the types and validate a save, and whatever they
 * hold is saved and hashed. Content is named by id, never by its place in a table.
 */
import * as v from "valibot";
import { VOLUME } from "../base/space.ts";
import { Id, whole } from "../content/values.ts";

export const CellSchema = whole(0, VOLUME - 1);
export const Count = whole(0, 2 ** 31 - 1);
const Int = whole(-(2 ** 31), 2 ** 31 - 1);
const Ref = v.nullable(Count);

/** The voxel fields, a byte a cell: what is there, and what the delver believes is there. */
export const FIELDS = ["material", "memory"] as const;
export type FieldName = typeof FIELDS[number];

/** The kind of the one actor whom the player controls. */
export const DELVER = "delver";

const Mind = v.strictObject({
  mood: v.picklist(["asleep", "idle", "eating", "searching", "hunting"]),
  /** When the mood wears off. */
  until: Count,
  /** The fact that brought the mood on. */
  cause: Ref,
  goal: v.nullable(CellSchema),
  home: CellSchema,
});

const Actor = v.strictObject({
  id: Count,
  kind: Id,
  hp: Int,
  /** The cell of its feet. A step claims its cell at once, and `at` follows. */
  cell: CellSchema,
  at: v.strictObject({ x: Int, y: Int, z: Int }),
  arrivesAt: Count,
  readyAt: Count,
  fall: v.nullable(v.strictObject({ from: CellSchema, speed: Count })),
  windUp: v.nullable(v.strictObject({ cell: CellSchema, landsAt: Count, fact: Count })),
  lastWound: Ref,
  mind: Mind,
});
export type Actor = v.InferOutput<typeof Actor>;
export type Mood = Actor["mind"]["mood"];

const Item = v.strictObject({
  id: Count,
  kind: Id,
  /** Where it lies; null while it is in the delver's pack. */
  cell: v.nullable(CellSchema),
  lit: v.boolean(),
  fuel: Count,
  /** Ticks for which the present drop of oil has burnt. */
  burnt: Count,
});
export type Item = v.InferOutput<typeof Item>;

const Connector = v.strictObject({
  kind: v.literal("stairwell"),
  /** Where one stands before the first step down, and after the last. */
  top: CellSchema,
  foot: CellSchema,
  heading: whole(0, 7),
});
export type Connector = v.InferOutput<typeof Connector>;

/** The operations of `Effect` that leave a fact, then what the phases record by themselves. */
const FACT_KINDS = [
  ...["hurt", "heal", "refuel", "noise", "consume", "shatter", "wind_up", "miss", "take", "place", "throw"],
  ...["wield", "light", "snuff", "open", "close", "say", "feed", "copper", "standing", "accept", "turn_in"],
  ...["sleep", "mood", "woke", "sighted", "heard", "burnt_low", "burnt_out", "entered", "died", "progress"],
  "learnt",
] as const;

const Fact = v.strictObject({
  id: Count,
  tick: Count,
  kind: v.picklist(FACT_KINDS),
  law: v.nullable(Id),
  cause: Ref,
  cell: CellSchema,
  /** The kinds of who did it, who underwent it, and the item in it. */
  by: v.nullable(Id),
  to: v.nullable(Id),
  thing: v.nullable(Id),
  amount: Int,
  /** The contract, faction, mood, bearing or sound that it concerns. */
  topic: v.nullable(v.pipe(v.string(), v.maxLength(512))),
  /** Whether the delver perceived it. */
  noticed: v.boolean(),
});
export type Fact = v.InferOutput<typeof Fact>;

const Sighting = v.strictObject({ id: Count, kind: Id, cell: CellSchema, lit: v.boolean() });
export type Sighting = v.InferOutput<typeof Sighting>;

export const State = v.strictObject({
  tick: Count,
  eventCount: Count,
  outcome: v.picklist(["alive", "died"]),
  nextId: Count,
  nextFact: Count,
  streams: v.strictObject({ minds: v.pipe(v.array(Int), v.length(4)) }),
  /** The material that each value of a voxel field stands for, from 1 up. */
  palette: v.pipe(v.array(Id), v.maxLength(255)),
  formed: v.array(whole(0, 12)),
  connectors: v.array(Connector),
  /** The delver is the first. */
  actors: v.pipe(v.array(Actor), v.nonEmpty()),
  items: v.array(Item),
  facts: v.array(Fact),
  /** Running counts of facts, by `tallyKey`, for what must outlive the facts themselves. */
  tallies: v.record(v.string(), Count),
  ledger: v.strictObject({
    copper: Count,
    debt: Count,
    wielded: Ref,
    standing: v.record(Id, Int),
    contracts: v.record(Id, v.picklist(["accepted", "paid"])),
  }),
  knowledge: v.strictObject({
    depth: whole(0, 12),
    laws: v.array(Id),
    /** The actors that the delver perceives now. */
    inSight: v.array(Count),
    things: v.array(Sighting),
    /** No sound is captioned before this tick. */
    quietUntil: Count,
  }),
});
export type State = v.InferOutput<typeof State>;
