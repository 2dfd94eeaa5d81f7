/**
 * The one declaration of the state. Its schemas give the types and validate a save, and whatever they
 * hold is saved and hashed. Content is named by id, never by its place in a table: declare
 * such a field with `IdOf`.
 */
import * as v from "valibot";
import { VOLUME } from "../base/space.ts";
import { LateEffect } from "../content/boons.ts";
import { MOODS } from "../content/creature_ops.ts";
import type { Content } from "../content/schema.ts";
import { Id, IdOf, Text, whole } from "../content/values.ts";
import { Edition, Hash, Outcome } from "./identity.ts";

export const CellSchema = whole(0, VOLUME - 1);
export const Count = whole(0, 2 ** 31 - 1);
const Int = whole(-(2 ** 31), 2 ** 31 - 1);
const Ref = v.nullable(Count);
const Stream = v.pipe(v.array(Int), v.length(4));
const ActorKind = IdOf("creature", "townsperson");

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

/** The cells that each phase has still to visit, and those that carry current. */
export const QUEUES = ["liquids", "heads", "gases", "contacts", "shaken", "charged"] as const;
export type QueueName = typeof QUEUES[number];

export const STANCES = ["stand", "crouch", "prone", "climb", "swim", "rope", "fly", "cling"] as const;
export type Stance = typeof STANCES[number];

const Condition = v.strictObject({ id: IdOf("condition"), since: Count, until: Count, cause: Ref });
export type Condition = v.InferOutput<typeof Condition>;
const Conditions = v.array(Condition);

/** The kind of the one actor whom the player controls. */
export const DELVER = "delver";

const Item = v.strictObject({
  id: Count,
  kind: IdOf("item"),
  /** Where it lies; null while it is in the delver's pack. */
  cell: v.nullable(CellSchema),
  lit: v.boolean(),
  worn: v.boolean(),
  /** Null for the usual make of its kind. */
  make: v.nullable(IdOf("make")),
  wear: Count,
  charges: Count,
  /** Whether the delver knows what lies on it: a blessing, a curse. */
  appraised: v.boolean(),
  fuel: Count,
  /** Ticks for which the present drop of oil has burnt. */
  burnt: Count,
  madeAt: Count,
  /** Metres that it has fallen since it was last at rest. */
  fallen: Count,
  /** The fact that put it where it is. */
  impetus: Ref,
  conditions: Conditions,
});
export type Item = v.InferOutput<typeof Item>;

const Mind = v.strictObject({
  mood: v.picklist(MOODS),
  /** When the mood wears off. */
  until: Count,
  /** The fact that brought the mood on. */
  cause: Ref,
  goal: v.nullable(CellSchema),
  home: CellSchema,
  /** The laws that it has seen hurt another, and keeps clear of. */
  wary: v.array(IdOf("law")),
  /** Whom it is after, and whether that is for a blow that it took. */
  quarry: Ref,
  provoked: v.boolean(),
  /** Who called it up, or whom it split from. */
  dam: Ref,
  /** The way that it faces on its beat. */
  heading: whole(0, 7),
  /** When each of its attacks, and then each of its habits, may next be used. */
  waits: v.array(Count),
  /** For each of its tells, the last tick at which the delver had it in mind. */
  told: v.array(Ref),
});

const WindUp = v.strictObject({
  /** Which of its attacks, the cell that it is aimed at, and all that it will hit. */
  slot: Count,
  cell: CellSchema,
  cells: v.array(CellSchema),
  landsAt: Count,
  fact: Count,
});

const Actor = v.strictObject({
  id: Count,
  kind: ActorKind,
  hp: Int,
  /** The cell of its feet. A step claims its cell at once, and `at` follows. */
  cell: CellSchema,
  at: v.strictObject({ x: Int, y: Int, z: Int }),
  arrivesAt: Count,
  readyAt: Count,
  fall: v.nullable(v.strictObject({ from: CellSchema, speed: Count })),
  windUp: v.nullable(WindUp),
  lastWound: Ref,
  /** The fact that put it where it is, if it did not walk there. */
  impetus: Ref,
  stance: v.picklist(STANCES),
  /** Once staggered or toppled, it cannot be again until it has acted. */
  braced: v.boolean(),
  /** Ticks for which it has gone without air. */
  airless: Count,
  lastGasp: Ref,
  conditions: Conditions,
  mind: Mind,
  /** Where it has lately stepped, oldest first. Only the delver and what some nose hunts leave a trail. */
  trail: v.array(v.strictObject({ cell: CellSchema, tick: Count, wet: v.boolean() })),
  /** Whether it still has the hoard of its kind, and what it has stolen. */
  hoards: v.boolean(),
  loot: v.array(Item),
});
export type Actor = v.InferOutput<typeof Actor>;
export type Mood = Actor["mind"]["mood"];

const Connector = v.strictObject({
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
const Site = v.variant("kind", [
  v.strictObject({
    kind: v.literal("place"),
    cell: CellSchema,
    id: Text,
    name: Text,
    text: Text,
    known: v.boolean(),
  }),
  v.strictObject({ kind: v.literal("tell"), cell: CellSchema, text: Text }),
  v.strictObject({ kind: v.picklist(["seep", "lair"]), cell: CellSchema }),
]);
export type Site = v.InferOutput<typeof Site>;

/** A car and a weight on two ropes. Each is one voxel, which moves between `foot` and `top`. */
const Lift = v.strictObject({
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
const Batch = v.strictObject({ origin: Ref, cause: Ref, laws: v.array(IdOf("law")), madeAt: Count });
export type Batch = v.InferOutput<typeof Batch>;

const Fire = v.strictObject({
  cell: CellSchema,
  fuel: v.picklist(["material", "liquid", "gas"]),
  litAt: Count,
  cause: Count,
});
export type Fire = v.InferOutput<typeof Fire>;

/** The operations of `Effect` that leave a fact, then what the phases record by themselves. */
const FACT_KINDS = [
  ...["hurt", "heal", "refuel", "noise", "consume", "shatter", "wind_up", "miss", "take", "place", "throw"],
  ...["wield", "light", "snuff", "open", "close", "say", "feed", "copper", "standing", "accept", "turn_in"],
  ...["sleep", "mood", "woke", "sighted", "heard", "burnt_low", "burnt_out", "entered", "died", "progress"],
  "broke_off",
  ...[
    "react",
    "become",
    "release",
    "drain",
    "spend",
    "afflict",
    "cure",
    "shed",
    "ignite",
    "quench",
    "crumble",
  ],
  ...["swing", "slip", "topple", "gasp", "lure", "scare", "reveal", "shove", "stance", "use", "tie", "haul"],
  ...["smelt", "glimpsed", "spoor", "crash", "filch", "disgorge", "summon", "split", "turn", "hide"],
  ...["learnt", "offer", "answer", "debt", "raised"],
  ...["found", "told"],
  ...["don", "doff", "shutter", "appraise", "recharge", "fray", "frayed", "broke", "chart", "lull", "spare"],
  ...["trick", "combine", "misfit", "make", "recipe", "tried", "practised", "upgrade"],
] as const;

const Fact = v.strictObject({
  id: Count,
  tick: Count,
  kind: v.picklist(FACT_KINDS),
  law: v.nullable(IdOf("law")),
  /** What brought it about, and what had made ready the thing that it happened to. */
  cause: Ref,
  also: Ref,
  cell: CellSchema,
  /** The kinds of who did it, who underwent it, and the item in it. */
  by: v.nullable(ActorKind),
  to: v.nullable(ActorKind),
  thing: v.nullable(IdOf("item")),
  amount: Int,
  /** The contract, faction, mood, bearing or sound that it concerns. */
  topic: v.nullable(v.pipe(v.string(), v.maxLength(512))),
  /** Whether the delver perceived it. */
  noticed: v.boolean(),
});
export type Fact = v.InferOutput<typeof Fact>;

const Sighting = v.strictObject({ ...v.pick(Item, ["id", "kind", "make", "lit"]).entries, cell: CellSchema });
export type Sighting = v.InferOutput<typeof Sighting>;

/** A choice that an effect has left open, and what is still to be done once it is made. */
const Continuation = v.strictObject({
  sequence: Count,
  who: Count,
  /** The kind of thing that was spent for it. */
  item: v.nullable(IdOf("item")),
  options: v.array(IdOf("boon")),
  rest: v.array(v.strictObject({ effect: LateEffect, item: Ref })),
  signature: Hash,
});
export type Continuation = v.InferOutput<typeof Continuation>;

const Milestone = v.variant("kind", [
  v.strictObject({ kind: v.picklist(["entered", "raised"]), tick: Count, amount: Count }),
  v.strictObject({ kind: v.literal("died"), tick: Count, id: ActorKind }),
  v.strictObject({ kind: v.picklist(["accept", "turn_in"]), tick: Count, id: IdOf("contract") }),
  v.strictObject({ kind: v.literal("answer"), tick: Count, id: IdOf("boon") }),
]);
export type Milestone = v.InferOutput<typeof Milestone>;

export const State = v.strictObject({
  /** The rules and content in force. They are the identity's until the run goes on under others. */
  edition: Edition,
  tick: Count,
  eventCount: Count,
  outcome: Outcome,
  /** How many times the chapel has raised the delver, and how many choices have been put. */
  raisings: Count,
  asked: Count,
  continuation: v.nullable(Continuation),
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
  ledger: v.strictObject({
    copper: Count,
    debt: Count,
    wielded: Ref,
    standing: v.record(IdOf("faction"), Int),
    contracts: v.record(IdOf("contract"), v.picklist(["accepted", "paid"])),
  }),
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
