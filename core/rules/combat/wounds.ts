/** The laws of being hurt and of dying. It changes nothing. */
import type { Actor } from "../../world/state.ts";
import { type Tags, tagsOfActor, tagsOfItem, withTag } from "../../world/tags.ts";
import type { Situation } from "../../world/world.ts";
import type { Deed } from "../deed.ts";
import { DEEPEST } from "../effects/working.ts";
import { NO_TAGS, react } from "../reactions.ts";

export interface Wound {
  deed: Deed;
  isFatal: boolean;
}

/** Adds a hurt that is about to be done to those of one event, which count once for each body. */
export function noteWound(wounds: Wound[], deed: Deed, victim: Actor, amount: number): void {
  if (victim.hp <= 0) return;
  const wound = { deed, isFatal: amount >= victim.hp };
  const earlier = wounds.findIndex((other) => other.deed.to!.id === victim.id);
  if (earlier < 0) wounds.push(wound);
  else wounds[earlier].isFatal ||= wound.isFatal;
}

function weaponIn(situation: Situation, { by, to, item, source }: Deed): Tags {
  if (source?.tags) return source.tags;
  if (!by || by.id === to!.id) return NO_TAGS;
  return withTag(item ? tagsOfItem(situation, item) : tagsOfActor(situation, by), "blow");
}

/**
 * What follows once the whole event is over, and the depth in a chain of effects `at` which it does. A death
 * that stays a death starts the count afresh, since there can be only so many.
 */
export function reactionsTo(
  situation: Situation,
  { deed, isFatal }: Wound,
  depth: number,
): { deeds: Deed[]; at: number } {
  const victim = deed.to!;
  const source = deed.by && deed.by.id !== victim.id ? { cell: deed.by.cell } : undefined;
  const parties = { cell: victim.cell, by: victim, to: victim, source };
  const deeds = isFatal === victim.hp <= 0 && (isFatal || depth < DEEPEST)
    ? react(
      situation,
      isFatal ? "dies" : "hurt",
      tagsOfActor(situation, victim),
      weaponIn(situation, deed),
      parties,
    )
    : [];
  const goesOn = !isFatal || deeds.some(({ effect }) => ["turn", "heal", "summon"].includes(effect.op));
  return { deeds: goesOn && depth > DEEPEST ? [] : deeds, at: goesOn ? depth + 1 : 0 };
}
