/** The operations of powers, tricks and blows. A reaction may use them too. */
import * as v from "valibot";
import { Id, IdOf, whole } from "./values.ts";

export const Cleanse = v.strictObject({ op: v.literal("cleanse"), tag: Id });

export const WORKINGS = [
  /** So many metres from, or towards, whoever does it. `mass` is the heaviest body that it moves. */
  v.strictObject({
    op: v.picklist(["push", "pull"]),
    amount: whole(1, 12),
    mass: v.optional(whole(1, 100), 10),
  }),
  /** Lets all that is at the place, or within `radius` of it, meet a force. The laws do the rest. */
  v.strictObject({ op: v.literal("bring"), force: Id, radius: v.optional(whole(0, 5), 0) }),
  v.strictObject({ op: v.literal("build"), material: Id, height: v.optional(whole(1, 8), 1) }),
  v.strictObject({ op: v.picklist(["wear", "mend", "recharge"]), amount: whole(1, 1000) }),
  v.strictObject({ op: v.literal("chart"), amount: whole(1, 40) }),
  /** The first of these that is not known yet. */
  v.strictObject({ op: v.literal("teach"), recipes: v.array(IdOf("recipe")) }),
  v.strictObject({ op: v.picklist(["leap", "lull", "appraise", "place", "spare"]) }),
  Cleanse,
  /** Wins the run. */
  v.strictObject({ op: v.literal("end"), ending: Id }),
] as const;
