/** The schema of the arena's ready scenes: a drawn room, and what to try in it. */
import * as v from "valibot";
import { Room } from "../content/places.ts";
import { Id, Ids, Text, whole } from "../content/values.ts";

export const Scene = v.strictObject({
  ...v.pick(Room, ["name", "floor", "height", "wall", "ground", "ceiling", "tiles", "plan"]).entries,
  /** Its place in the list. */
  number: whole(1, 1000),
  about: Text,
  /** Carried besides the calling's kit. */
  kit: Ids,
  lantern_lit: v.optional(v.boolean(), true),
  /** One at a time, each until the delver has seen its law at work. */
  tries: v.optional(v.array(v.strictObject({ say: Text, until: Id })), () => []),
});
