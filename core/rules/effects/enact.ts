/** The only code that carries out deeds. It stamps their facts, so no rule can act in silence. */
import type { Cell } from "../../base/space.ts";
import { attest, witness } from "../../physics/witness.ts";
import { changeNear, factOf } from "../../world/facts.ts";
import type { Fact } from "../../world/state.ts";
import { FOR_EVER, type Noise, type World } from "../../world/world.ts";
import { noteWound, reactionsTo, type Wound } from "../combat/wounds.ts";
import type { Deed, Effect } from "../deed.ts";
import { applyToHymnal } from "../gods/hymnal.ts";
import { applyToActor, moveActor, windUp } from "./actor.ts";
import { applyToCell, leavesOf } from "./cell.ts";
import { suspend } from "./choices.ts";
import { applyToCreature } from "./creature.ts";
import { credit } from "./favour.ts";
import { applyToDelver, applyToGear } from "./gear.ts";
import { applyToItem } from "./item.ts";
import { applyToLedger } from "./ledger.ts";
import { applyToMarket } from "./market.ts";
import { applyToRepute } from "./repute.ts";
import { DEEPEST, isCompound, unfold } from "./working.ts";

/** What is a fact of its own even in a reaction, whose opening fact tells of the rest. */
const ALWAYS_TOLD: readonly Effect["op"][] = [
  ...["hurt", "heal", "shatter", "refuel", "recipe", "appraise"] as const,
  ...["crash", "filch", "end"] as const,
];

/**
 * Carries out deeds in order. The first fact among them is the cause of the rest, and the opening of a
 * reaction is the cause of the deeds under its law.
 */
export function enact(
  world: World,
  deeds: readonly Deed[],
  cause: number | null,
  depth = 0,
  openings?: Record<string, number>,
): void {
  let first: number | undefined;
  const wounds: Wound[] = [];
  /** The opening of the last power or blow, which is behind the reactions to any force that it brings. */
  let working: number | undefined;
  /** A force may meet several leaves of one door, which still swings only once. */
  const swung: Cell[] = [];
  for (let index = 0; index < deeds.length; index++) {
    const deed = deeds[index];
    const { effect, by, to, law } = deed;
    const within = law === undefined ? undefined : openings?.[law];
    const because = within ?? deed.cause ?? first ?? cause;
    if (effect.op === "swing" && swung.includes(deed.cell)) continue;
    if (effect.op === "swing") swung.push(...leavesOf(world, deed.cell));
    if (isCompound(deed)) {
      enact(world, depth < DEEPEST ? unfold(world, deed) : [], because, depth + 1, openings);
    } else if (effect.op === "move") moveActor(world, deed, effect.amount, because);
    else if (effect.op === "ask") index += suspend(world, deed, effect, deeds.slice(index + 1));
    else if (effect.op === "recover") {
      to!.windUp = null;
      to!.braced = false;
      to!.readyAt = world.state.tick + effect.amount;
    } else if (effect.op === "noise") {
      const draft = draftOf(deed, effect.op, because);
      draft.topic = effect.sound;
      world.noises.push({ source: by, tags: effect.tags, draft });
    } else if (effect.op === "react") {
      const draft = draftOf(deed, effect.op, deed.cause ?? (deed.source && working) ?? first ?? cause);
      if (deed.layer === "material") draft.also ??= changeNear(world.state, deed.cell, 0);
      // A lasting touch is one fact, however long it lasts. Each step or blow is a fact of its own.
      (openings ??= {})[law!] = deed.source
        ? attest(world, { ...draft, law: law! })
        : working = witness(world, draft).id;
    } else {
      const isTold = within === undefined || ALWAYS_TOLD.includes(effect.op);
      const fact = isTold
        ? witness(world, draftOf(deed, effect.op as Fact["kind"], because, within))
        : undefined;
      if (effect.op === "hurt") noteWound(wounds, deed, to!, effect.amount);
      apply(world, deed, fact?.id ?? within!, fact);
      first ??= fact?.id;
    }
  }
  for (const wound of wounds) {
    const { deeds, at } = reactionsTo(world, wound, depth);
    enact(world, deeds, wound.deed.to!.lastWound, at);
  }
}

export function draftOf(
  deed: Deed,
  kind: Fact["kind"],
  cause: number | null,
  within?: number,
): Noise["draft"] {
  const { effect, cell, by, to, item, gear, law } = deed;
  const amount = "amount" in effect ? effect.amount : 0;
  const also = within === undefined && deed.also !== cause ? deed.also : null;
  return {
    kind,
    cell,
    law,
    cause,
    also,
    by: by?.kind,
    to: to?.kind,
    thing: (item ?? gear)?.kind,
    amount,
    topic: topicOf(effect),
  };
}

function topicOf(effect: Effect): string | null {
  if ("topic" in effect) return effect.topic ?? null;
  if ("ending" in effect) return effect.ending;
  if ("creature" in effect) return effect.creature;
  if ("substance" in effect) return effect.substance;
  if ("condition" in effect) return effect.condition;
  return "into" in effect ? effect.into : "item" in effect ? effect.item : null;
}

/** `cause` is the fact that whatever the deed leaves behind will remember. */
function apply(world: World, deed: Deed, cause: number, fact: Fact | undefined): void {
  const { effect, to, item } = deed;
  const { tick } = world.state;
  const bearer = to ?? item;
  switch (effect.op) {
    case "wind_up":
      return windUp(world, deed, cause);
    case "end":
      world.state.ending ??= effect.ending;
      return;
    case "favour": {
      const behind = factOf(world.state.facts, fact?.cause ?? cause)!;
      return credit(world, effect.topic, effect.amount, behind?.noticed ? behind : fact ?? behind);
    }
    case "answer":
      world.state.continuation = null;
      return;
    case "cure":
      bearer!.conditions = bearer!.conditions.filter(({ id }) => id !== effect.condition);
      return;
    case "afflict": {
      const had = bearer!.conditions.find(({ id }) => id === effect.condition);
      const until = world.content.condition[effect.condition].lasting ? FOR_EVER : tick + effect.ticks;
      if (had) had.until = Math.max(had.until, until);
      else bearer!.conditions.push({ id: effect.condition, since: tick, until, cause });
    }
  }
  if (to) applyToActor(world, deed, to, cause, fact);
  if (item) applyToItem(world, deed, item, cause);
  if (item) applyToGear(world, deed, item, cause);
  applyToDelver(world, deed, cause);
  applyToLedger(world, deed);
  applyToRepute(world, deed, cause, fact);
  applyToMarket(world, deed, cause);
  applyToHymnal(world, deed, fact);
  applyToCreature(world, deed, cause);
  applyToCell(world, deed, cause);
}
