/** The schemas of floors and of the drawn rooms that they are built from. */
import * as v from "valibot";
import { Drawing, Flag, Id, Ids, Letter, Text, whole } from "./values.ts";

/** The seed picks one of these. A value listed twice is twice as likely. */
const oneOf = <T>(value: v.GenericSchema<T>) => v.pipe(v.array(value), v.nonEmpty("expected at least one"));

/** What is climbed, what that is fixed to, and by how many metres it stops short of the floor below. */
const hung = { line: oneOf(Id), anchor: oneOf(Id), short: v.optional(oneOf(whole(0, 3)), () => [0]) };

/** A connector from a floor to the next one down. */
const WayDown = v.variant("way", [
  v.strictObject({ way: v.literal("stairwell") }),
  v.strictObject({ way: v.literal("shaft"), ...hung }),
  v.strictObject({ way: v.literal("rope_anchor"), ...hung, knot: Id }),
  v.strictObject({ way: v.literal("well"), ...hung, knot: Id, substance: Id }),
  v.strictObject({ way: v.literal("vent"), cover: oneOf(Id), pipe: Id }),
  v.strictObject({
    way: v.literal("lift_car"),
    line: hung.line,
    anchor: hung.anchor,
    car: Id,
    weight: Id,
    load: oneOf(whole(1, 100)),
  }),
]);
export type WayDown = v.InferOutput<typeof WayDown>;

const WayKind = v.picklist(WayDown.options.map(({ entries }) => entries.way.literal));

/** One column of voxels, as a character in a room's drawing stands for it. */
const Tile = v.strictObject({
  /** How far its ground lies above the floor's level. */
  rise: v.optional(whole(-2, 4), 0),
  ground: v.optional(Id),
  /** Materials from the ground up. */
  stack: Ids,
  /** What fills the column above the stack: air if unsaid. */
  fill: v.optional(Id),
  item: v.optional(Id),
  creature: v.optional(Id),
  asleep: v.optional(v.boolean()),
  /** A liquid or gas that lies at rest in the column: 240 measures fill a metre. */
  fluid: v.optional(v.strictObject({ substance: Id, amount: whole(1, 2400) })),
  spot: v.optional(v.picklist(["loot", "nest", "start"])),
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
export const ROOM_SIDE = 14;

export const Room = v.strictObject({
  name: Text,
  floor: Id,
  /** Whether its floor has it on every seed. */
  always: Flag,
  height: whole(3, 12),
  wall: v.optional(Id),
  ground: v.optional(Id),
  ceiling: v.optional(Id),
  roof: v.optional(Id),
  tiles: Tiles,
  plan: Drawing,
});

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
  ways_down: v.optional(v.array(WayDown), () => []),
  tiles: Tiles,
};

export const Floor = v.variant("layout", [
  v.strictObject({
    ...common,
    layout: v.literal("street"),
    paving: Id,
    turf: Id,
    trunk: Id,
    leaves: Id,
    /** What stands in the square, drawn with the floor's tiles. */
    square: Drawing,
  }),
  v.strictObject({
    ...common,
    layout: v.literal("cellars"),
    /** How many rooms it has besides those that hold its connectors. */
    rooms: whole(0, 12),
    door_chance: whole(0, 100),
    supplies: Ids,
    creatures: v.array(v.strictObject({ kind: Id, asleep: v.optional(v.boolean(), false) })),
  }),
]);
