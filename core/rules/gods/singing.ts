/** Singing a hymn: what it asks of the singer, and what it sets going. */
import type { Cell } from "../../base/space.ts";
import type { CodedLaw } from "../../content/laws.ts";
import type { Def } from "../../content/schema.ts";
import { type Temper, temperAt } from "../../world/favour.ts";
import { isEquipped, isUnknown } from "../../world/gear.ts";
import type { Actor, Item } from "../../world/state.ts";
import { itemIs, tagsOfActor } from "../../world/tags.ts";
import { BLOCKS, has } from "../../world/terrain.ts";
import { delverOf, packOf, type Situation } from "../../world/world.ts";
import { type Action, isRefusal, type Refusal, type Verdict } from "../action.ts";
import { bind, type Deed } from "../deed.ts";
import { workOn } from "../effects/working.ts";
import { type Aim, deedsOfWorking, fitsTags, kindOfAim, lampFor } from "../verbs/powers.ts";
import { favourOf } from "./favour.ts";
import { repertoire } from "./hymnal.ts";

type Hymn = Def<"hymn">;
export type Song = Extract<Action, { verb: "sing" }>;

const [CARRIES, PAID, STRAINS]: CodedLaw[] = ["hymns_carry", "hymns_are_paid_for", "trained_voices_strain"];

/** The sound of the singing, which goes out at the first note as well as the last. */
export const isVoice = ({ effect, law }: Deed): boolean => effect.op === "noise" && law === CARRIES;

const temperOf = (situation: Situation, god: string): Temper | null =>
  temperAt(situation.content.god[god], favourOf(situation, god));

/** For how many ticks a hymn would leave the singer hoarse. */
export function hoarsenessOf(situation: Situation, { god, hoarse }: Hymn): number {
  return temperOf(situation, god) === "grace" ? hoarse >> 1 : hoarse;
}

/** The cheapest thing that will do, of those that are known and not in use. */
function thingTaken(situation: Situation, tag: string): Item | undefined {
  const { content } = situation;
  const isSpare = (item: Item): boolean =>
    !isEquipped(situation, item) && !content.item[item.kind].light && !isUnknown(situation, item.kind);
  const worth = ({ kind }: Item): number => content.item[kind].price;
  return packOf(situation).filter((item) => isSpare(item) && itemIs(situation, item, tag))
    .sort((a, b) => worth(a) - worth(b))[0];
}

/** Why a hymn cannot be sung now, wherever it is aimed. */
export function refusalToSing(situation: Situation, hymn: Hymn): Refusal | undefined {
  const singer = delverOf(situation);
  const tags = tagsOfActor(situation, singer);
  if (!repertoire(situation).some(({ id }) => id === hymn.id)) return "not-on-offer";
  if (temperOf(situation, hymn.god) === "wrath") return "unheard";
  if (singer.airless > 0 || tags.includes("choking")) return "no-breath";
  if (tags.includes("hoarse") && !tags.includes("trained_voice")) return "hoarse";
  if (!fitsTags(tags, hymn.needs, hymn.unless)) return "not-ready";
  if (hymn.oil > 0 && !lampFor(situation, hymn)) return "no-oil";
  if (hymn.takes && !thingTaken(situation, hymn.takes)) return "no-tool";
}

/** A hymn that is sung at a creature follows it. */
function aimOf({ state }: Situation, song: Song): Aim {
  if ("other" in song) {
    return { other: state.items.find(({ id, cell }) => id === song.other && cell === null) };
  }
  if (!("cell" in song)) return {};
  const followed: Cell | undefined = "whom" in song
    ? state.actors.find(({ id }) => id === song.whom)?.cell
    : undefined;
  return { cell: followed ?? song.cell };
}

export function judgeSong(situation: Situation, by: Actor, song: Song): Verdict {
  const hymn = situation.content.hymn[song.hymn];
  const refusal = hymn ? refusalToSing(situation, hymn) : "not-on-offer";
  if (refusal) return refusal;
  const aim = aimOf(situation, song);
  if (hymn.at !== kindOfAim(aim)) return "no-use";
  const needsRoom = hymn.effects.some(({ op }) => op === "release" || op === "shed");
  if (needsRoom && has(situation.terrain, aim.cell ?? by.cell, BLOCKS)) return "blocked";
  const done = deedsOfWorking(situation, by, { ...hymn, user: [] }, aim);
  if (isRefusal(done)) return done;
  // What is sung all round may be meant for something unseen.
  if (done.length === 0 && hymn.shape !== "ring") return "no-use";
  const parties = { cell: by.cell, by };
  const taken = hymn.takes && thingTaken(situation, hymn.takes);
  const isStrained = by.conditions.some(({ id }) => id === "hoarse");
  const strain = { op: "hurt", amount: situation.content.balance.hymns.strain } as const;
  const deeds: Deed[] = [
    { effect: { op: "sing", topic: hymn.id }, ...parties, law: CARRIES },
    { effect: { op: "noise", amount: hymn.loudness, sound: "singing" }, ...parties, law: CARRIES },
    ...done,
    ...workOn(situation, hymn.user, { ...parties, to: by, law: PAID }),
    ...taken ? bind([{ op: "consume" }], { ...parties, item: taken }) : [],
    ...bind(isStrained ? [strain] : [], { ...parties, to: by, law: STRAINS }),
    {
      effect: { op: "afflict", condition: "hoarse", ticks: hoarsenessOf(situation, hymn) },
      ...parties,
      to: by,
    },
  ];
  return { ticks: hymn.ticks, deeds };
}
