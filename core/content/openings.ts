/** How the laws get rid of a material that is in the way, or turn it into another. */
import { memo } from "../base/memo.ts";
import type { Content, Def } from "./schema.ts";

type Material = Def<"material">;

export interface Opening {
  /** The law; or "hand", for what is simply pulled open. */
  by: string;
  /** The tags of what must be brought to it. */
  meets: readonly string[];
  /** What is left. Undefined if nothing is. */
  into?: string;
}

export const openingsOf = memo((content: Content, def: Material): readonly Opening[] => {
  const { tags, burns, swings_to } = def;
  const openings: Opening[] = tags.includes("handle") ? [{ by: "hand", meets: [], into: swings_to }] : [];
  for (const { id: by, reaction } of tags.length > 0 ? Object.values(content.law) : []) {
    if (reaction?.when !== "touches") continue;
    const { subject, meets, unless, effects } = reaction;
    if (!subject.every((tag) => tag === "voxel" || tags.includes(tag))) continue;
    for (const effect of unless.some((tag) => tags.includes(tag)) ? [] : effects) {
      if (effect.op === "crumble") openings.push({ by, meets });
      if (effect.op === "become") openings.push({ by, meets, into: effect.into });
      if (effect.op === "swing" && swings_to) openings.push({ by, meets, into: swings_to });
      if (effect.op === "ignite" && burns) openings.push({ by, meets, into: burns.into });
    }
  }
  return openings;
});

/** Whether some of the `means`, each a set of tags, can be brought to bear on a material as a law asks. */
export const isWithin = ({ meets }: Opening, means: readonly (readonly string[])[]): boolean =>
  means.some((tags) => meets.every((tag) => tags.includes(tag)));

/** Whether the means make a way through a material, in however many stages. */
export function opens(
  content: Content,
  def: Material | undefined,
  means: readonly (readonly string[])[],
  passed: readonly Material[] = [],
): boolean {
  if (!def || ["open", "door", "ladder", "rope"].includes(def.shape)) return true;
  return !passed.includes(def) &&
    openingsOf(content, def).some((opening) =>
      isWithin(opening, means) &&
      opens(content, content.material[opening.into ?? ""], means, [...passed, def])
    );
}
