/** The ways to die, by the ids under which their epitaphs are filed. */
import type { CodedLaw, DataEffect } from "./laws.ts";
import type { Content, Def } from "./schema.ts";
import { isPassing, tagsOfDelvers } from "./tags.ts";

const CODED: readonly CodedLaw[] = [
  "falls_hurt",
  "bargains_bind",
  "falling_things_hurt",
  "hymns_are_paid_for",
  "trained_voices_strain",
];
/** A subject with one of these is never the delver. */
const NOT_DELVER = ["creature", "item", "voxel", "liquid", "gas", "fire"];

const hurts = (effects: readonly DataEffect[]): boolean => effects.some(({ op }) => op === "hurt");

export const isDeadly = ({ attacks }: Def<"creature">): boolean =>
  attacks.some(({ damage, effects }) => damage > 0 || hurts(effects));

/** The ids of the laws that can take a delver's last HP. */
export function deadlyLaws(content: Content): string[] {
  const { item, trick, law: laws } = content;
  const own = new Set(tagsOfDelvers(content));
  const mayBeDelver = (tags: readonly string[]): boolean =>
    tags.every((tag) => !NOT_DELVER.includes(tag) && (own.has(tag) || isPassing(content, tag)));
  const ruins = (effects: readonly DataEffect[]): boolean =>
    effects.some((effect) =>
      effect.op === "crumble" || effect.op === "become" && effect.into in content.material
    );
  const reactions = Object.values(laws).filter(({ reaction, ward }) => {
    if (!reaction) return ward && hurts(ward.effects) && mayBeDelver(ward.tags);
    const { when, subject, meets, effects } = reaction;
    if (when === "struck") return hurts(effects);
    return (hurts(effects) || when === "touches" && ruins(effects)) &&
      mayBeDelver(when === "strikes" ? meets : subject);
  });
  const workings = [...Object.values(item).flatMap(({ powers }) => powers), ...Object.values(trick)]
    .filter(({ at, shape, effects, user }) =>
      hurts(user) || at === "self" && shape === "single" && hurts(effects)
    );
  return [...new Set([...CODED, ...reactions.map(({ id }) => id), ...workings.map(({ law }) => law)])];
}

/** Whose epitaphs a fatal wound earns: its law's, if that has any, or else those of whoever dealt it. */
export const epitaphKeyOf = (
  { epitaph }: Content,
  { law, by }: { law: string | null; by: string | null },
): string | undefined => [law, by].find((id): id is string => id !== null && id in epitaph);
