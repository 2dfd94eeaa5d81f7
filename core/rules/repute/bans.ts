/** Illegal goods. */
import type { Def } from "../../content/schema.ts";
import type { Item } from "../../world/state.ts";
import type { Situation } from "../../world/world.ts";
import { allMet } from "../terms.ts";
import { isStolen } from "./regard.ts";

/** The ban that a kind of item is under today, if any. */
export const banOn = (situation: Situation, kind: string): Def<"ban"> | undefined =>
  Object.values(situation.content.ban).find(({ banned, terms }) =>
    banned.includes(kind) && allMet(situation, terms)
  );

/** Whether the Watch would seize a carried thing, and only a fence would buy it. */
export const isIllegal = (situation: Situation, item: Item): boolean =>
  isStolen(item) || banOn(situation, item.kind) !== undefined;
