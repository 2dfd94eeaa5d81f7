/** The schemas of floors and of the drawn rooms that they are built from. */
import * as v from "valibot";
import { Drawing, Id, Ids, Letter, Text, whole } from "./values.ts";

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
  /** A liquid or gas that lies in the column, from the ground up: 240 measures fill a metre. */
  fluid: v.optional(v.strictObject({ substance: Id, amount: whole(1, 2400) })),
  spot: v.optional(v.picklist(["loot", "nest", "stair", "start"])),
});
export type Tile = v.InferOutput<typeof Tile>;

const Tiles = v.optional(v.record(Letter, Tile), () => ({}));

/** The characters that mean the same in every room: nothing, wall, ground and a way out. */
export const PLAIN_TILES = " #.+";
/** A room, walls included, fits in a square of this side. */
export const ROOM_SIDE = 14;

export const Room = v.strictObject({
  name: Text,
  floor: Id,
  /** The room where the stair arrives, or in town the one that holds its head. */
  arrival: v.optional(v.boolean(), false),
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
    rooms: whole(2, 12),
    door_chance: whole(0, 100),
    supplies: Ids,
    creatures: v.array(v.strictObject({ kind: Id, asleep: v.optional(v.boolean(), false) })),
  }),
]);
