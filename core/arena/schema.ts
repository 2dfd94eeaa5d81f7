/** The schema of the arena's ready scenes: a drawn room, and what to try in it. */
import * as v from "valibot";
import { Room } from "../content/places.ts";
import { Id, listOf, Text, whole } from "../content/values.ts";

export const Scene = v.strictObject({
  ...v.pick(Room, ["name", "height", "wall", "ground", "ceiling", "tiles", "plan"]).entries,
  floor: Id,
  /** Its place in the list. */
  number: whole(1, 1000),
  about: Text,
  /** Carried in place of the calling's kit, so that any delver can try the scene. */
  kit: v.optional(v.array(Id)),
  /** One at a time, each until the delver has seen its law at work. */
  tries: listOf(v.strictObject({ say: Text, until: Id })),
});
