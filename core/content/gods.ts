/** The gods, what they keep accounts of, and the bargains that they strike. docs/modding/gods.md explains each field. */
import * as v from "valibot";
import { SomeEffects } from "./laws.ts";
import { Perk } from "./perks.ts";
import { Cue } from "./terms.ts";
import { Colour, Id, Ids, Text, whole } from "./values.ts";

/** What a god lends the delver for as long as the favour is at `at` or beyond it. */
const temper = (low: number, high: number) => v.strictObject({ at: whole(low, high), lends: Perk });

export const God = v.strictObject({
  name: Text,
  /** What it is the god of: "flame". */
  domain: Text,
  about: Text,
  colour: Colour,
  /** The kinds or tags of the offerings that it counts double, and that go to it from the chapel's altar. */
  relishes: Ids,
  altar: v.strictObject({ item: Id, depths: v.array(whole(1, 12)) }),
  grace: temper(1, 1000),
  wrath: temper(-1000, -1),
});

/** Something that the delver may do, which gods may like or hate and a bargain may forbid or demand. */
export const Conduct = v.strictObject({
  /** "killing with fire" */
  text: Text,
  cue: Cue,
  favour: v.optional(v.record(Id, whole(-100, 100)), () => ({})),
});

export const Bargain = v.strictObject({
  god: Id,
  name: Text,
  about: Text,
  /** It is on offer to one who has been this deep, and stands until so many more floors have been reached. */
  from: v.optional(whole(0, 12), 0),
  floors: whole(1, 12),
  /** The gift: what is done to the delver at once, and what is lent while it stands. */
  effects: SomeEffects,
  lends: v.optional(Perk),
  /** The price: a drawback while it stands, what must not be done, and what must have been done by its end. */
  takes: v.optional(Perk),
  forbids: v.optional(Id),
  demands: v.optional(v.strictObject({ conduct: Id, count: whole(1, 100) })),
  /** What is done to one who breaks it. */
  forfeit: v.strictObject({ effects: SomeEffects }),
});
