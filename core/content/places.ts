/** The schemas of floors and of the drawn rooms that they are built from. */
import * as v from "valibot";
import { atLeastOne, Drawing, Flag, Id, Ids, Letter, listOf, Text, whole } from "./values.ts";

/**
 * What is climbed, what that is fixed to, and by how many metres it stops short of the floor below. From each
 * list of a connector the seed picks one, so a value listed twice is twice as likely.
 */
const hung = {
  line: atLeastOne(Id),
  anchor: atLeastOne(Id),
  short: v.optional(atLeastOne(whole(0, 3)), () => [0]),
};

/** A connector from a floor to the next one down. */
const WayDown = v.variant("way", [
  v.strictObject({ way: v.literal("stairwell") }),
  v.strictObject({ way: v.literal("shaft"), ...hung }),
  v.strictObject({ way: v.literal("rope_anchor"), ...hung, knot: Id }),
  v.strictObject({ way: v.literal("well"), ...hung, knot: Id, substance: Id }),
  v.strictObject({ way: v.literal("vent"), cover: atLeastOne(Id), pipe: Id }),
  v.strictObject({
    way: v.literal("lift_car"),
    line: hung.line,
    anchor: hung.anchor,
    car: Id,
    weight: Id,
    load: atLeastOne(whole(1, 100)),
    /** The depth of its foot, if it passes through floors to get there. */
    to: v.optional(whole(2, 12)),
    /** The works on either side of its foot. It does not run while either has the tag `broken`. */
    winch: v.optional(v.strictObject({ left: Id, right: v.optional(Id) })),
  }),
]);
export type WayDown = v.InferOutput<typeof WayDown>;

const WayKind = v.picklist(WayDown.options.map(({ entries }) => entries.way.literal));

/** One column of voxels, as a character in a drawing stands for it. */
const Tile = v.strictObject({
  /** How far its ground lies above the level of its room. */
  rise: v.optional(whole(-5, 6), 0),
  ground: v.optional(Id),
  /** For how many metres it is hollow, if that is less than its room. The rest is wall. */
  height: v.optional(whole(1, 8)),
  /** Materials from the ground up. */
  stack: Ids,
  /** Materials from the ceiling down. */
  hung: v.optional(v.array(Id)),
  /** What fills the column between those: air if unsaid. */
  fill: v.optional(Id),
  item: v.optional(Id),
  creature: v.optional(Id),
  /** One of the floor's tables, from which the seed picks the item or the creature. */
  item_from: v.optional(Id),
  creature_from: v.optional(Id),
  asleep: v.optional(v.boolean()),
  /** A liquid or gas that lies in the column: 240 measures fill a metre. */
  fluid: v.optional(v.strictObject({ substance: Id, amount: whole(1, 2400) })),
  spot: v.optional(
    v.picklist([
      "loot",
      "nest",
      "start",
      "seep",
      "post",
      "prize",
      "bed",
      "cell",
      "beat",
      "counter",
      "lamp",
      "street_lamp",
    ]),
  ),
  /** What the log says when the delver first comes within two steps. */
  tell: v.optional(Text),
  /** The letters of other tiles, of which the seed picks one: for each column, or `together` for all. */
  one_of: v.optional(v.pipe(v.string(), v.regex(/^[!-~]+$/, "expected the letters of some tiles"))),
  together: v.optional(v.boolean()),
  /** Where one stands at an end of a connector, which is drawn heading north. */
  head_of: v.optional(WayKind),
  foot_of: v.optional(WayKind),
});
export type Tile = v.InferOutput<typeof Tile>;
export type End = "head_of" | "foot_of";

const Tiles = v.optional(v.record(Letter, Tile), () => ({}));

/** The characters that mean the same in every room: nothing, wall, ground and a way out. */
export const PLAIN_TILES = " #.+";
/** A room, walls included, fits in a square of this side. */
export const ROOM_SIDE = 20;

/** Below ground, how far over a floor's level its ceilings may be, and how far under it its deepest ground. */
export const HEADROOM = 6;
export const DEEPEST = -2;

/** The parts that rooms play, each with the letter of its seat in a sketch. */
export const ROLES = {
  landmark: "L",
  teaching: "T",
  keeper: "K",
  shrine: "S",
  secret: "X",
  camp: "C",
  vault: "V",
} as const;
export type Role = keyof typeof ROLES;

/** In place of the floor's own materials. */
const facings = { wall: v.optional(Id), ground: v.optional(Id), ceiling: v.optional(Id) };

/** Metres east or south of the middle of the front of the house over the town's stair. */
const Offset = whole(-40, 40);
/** The ways that a house can face, by the quarters that its drawing is turned. */
export const FRONTS = ["south", "west", "north", "east"] as const;

export const Room = v.strictObject({
  name: Text,
  /** With none, it is shared, and is built of the materials and tiles of whichever floor has it. */
  floor: v.optional(Id),
  role: v.optional(v.picklist(Object.keys(ROLES) as Role[])),
  /** What the log says of a place that can be travelled to, when it is first seen. */
  about: v.optional(Text),
  /** The law that a teaching room is for, and the item in it with which to try that. */
  lesson: v.optional(v.strictObject({ law: Id, item: Id })),
  /** Whether its floor has it on every seed. */
  always: Flag,
  /** Whether features may be put on its plain ground. */
  bare: Flag,
  /** Whether its fluids may run when the floor is formed. */
  runs: Flag,
  /** How far its ways out lie above the level of the floor. */
  level: v.optional(whole(-2, 3), 0),
  height: whole(3, 12),
  ...facings,
  roof: v.optional(Id),
  /** In town: where its north-west corner is, which way its front faces, and what shuts its way in. */
  lot: v.optional(v.strictObject({ x: Offset, y: Offset, faces: v.picklist(FRONTS) })),
  door: v.optional(Id),
  tiles: Tiles,
  plan: Drawing,
});

/** A small drawing that the generator fits in wherever it matches what is built. */
export const Feature = v.strictObject({
  /** Whether its tiles are cut into the rock, and not laid on plain ground. */
  dug: Flag,
  /** The law by which it catches the unwary, if it is a trap. */
  trap: v.optional(v.strictObject({ law: Id })),
  tiles: Tiles,
  plan: Drawing,
});

const Passage = v.strictObject({
  course: v.optional(v.picklist(["straight", "crooked", "winding"]), "straight"),
  height: v.optional(whole(3, 8), 3),
  /** The level that its walk keeps to, away from doors, and how far that rolls up and down. */
  rise: v.optional(whole(-2, 3), 0),
  roll: v.optional(whole(0, 2), 0),
  /** By how many metres its sides and roof are worn back, here and there. */
  ragged: v.optional(whole(0, 3), 0),
  /** What its walk is made of where it bridges a hollow. Without this it is a causeway. */
  deck: v.optional(Id),
  ...facings,
  /** Drawn across the way, with the walk as its two middle columns. Its rows repeat along the way. */
  section: v.optional(Drawing, ".."),
});
export type Passage = v.InferOutput<typeof Passage>;

const Hall = v.strictObject({
  height: whole(3, 6),
  ragged: v.optional(whole(0, 3), 0),
  ...facings,
  /** It repeats in both directions. */
  field: Drawing,
});
export type Hall = v.InferOutput<typeof Hall>;

/** A sketch fits in a square of this many characters. */
export const SKETCH_SIDE = 22;

const Tables = v.optional(v.record(Id, atLeastOne(Id)), () => ({}));

const common = {
  name: Text,
  depth: whole(0, 12),
  air: Id,
  rock: Id,
  wall: Id,
  ground: Id,
  ceiling: Id,
  stair: Id,
  door: Id,
  ways_down: listOf(WayDown),
  tiles: Tiles,
  item_tables: Tables,
  creature_tables: Tables,
};

const Brood = v.strictObject({
  kind: Id,
  asleep: Flag,
  /** The fewest and the most that nest together. */
  group: v.optional(v.strictTuple([whole(1, 8), whole(1, 8)]), () => [1, 1] as [number, number]),
});

export const Floor = v.variant("layout", [
  v.strictObject({
    ...common,
    layout: v.literal("street"),
    paving: Id,
    turf: Id,
    trunk: Id,
    leaves: Id,
    /** What is paved. */
    lanes: v.array(v.strictObject({ x: Offset, y: Offset, width: whole(1, 80), length: whole(1, 80) })),
    /** What stands in the square, and in the yard beside the head of the stair, drawn with the floor's tiles. */
    square: Drawing,
    yard: v.optional(Drawing),
  }),
  v.strictObject({
    ...common,
    layout: v.literal("rooms"),
    /** The shapes that the seed picks from. With none, the rooms huddle round the connectors. */
    sketches: listOf(Drawing),
    /** The metres of rock between a room and the next, where no sketch seats it. */
    gap: v.optional(whole(3, 12), 3),
    /** What joins the rooms; what the main way of the sketch is, if it differs; and what fills its hall. */
    passage: v.optional(Passage, () => ({})),
    main_way: v.optional(Passage),
    hall: v.optional(Hall),
    /** What leads out of a hollow that is too deep for a step. */
    ladder: v.optional(Id, "ladder"),
    /** The percentages of ways out that have a door, and of near rooms that are joined a second way. */
    door_chance: whole(0, 100),
    loop_chance: v.optional(whole(0, 100), 60),
    /** How many rooms it has besides those with a role or a connector. */
    rooms: whole(0, 12),
    /** The shared rooms that it takes as its own. Those that hold a connector need not be named. */
    borrows: Ids,
    features: v.optional(v.record(Id, whole(1, 40)), () => ({})),
    supplies: Ids,
    /** How many more loot spots are filled, with whatever is found at its depth. */
    loot: v.optional(whole(0, 20), 0),
    creatures: v.array(Brood),
  }),
]);

const change = {
  depths: v.optional(v.strictTuple([whole(1, 12), whole(1, 12)]), () => [1, 12] as [number, number]),
};

/** One step in the worsening of the Deep. */
export const Stage = v.strictObject({
  day: whole(2, 1000),
  says: Text,
  changes: atLeastOne(v.variant("op", [
    v.strictObject({ op: v.literal("snuff"), percent: whole(1, 100), ...change }),
    v.strictObject({ op: v.literal("seep"), substance: Id, amount: whole(1, 2400), ...change }),
    v.strictObject({ op: v.literal("rise"), count: whole(1, 8), ...change }),
  ])),
});
