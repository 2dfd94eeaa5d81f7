/** The tags that a kind of thing is made with. */
import type { Content, Def } from "../content/schema.ts";

export type Tags = readonly string[];

const innate = new WeakMap<Tags, Map<string, Tags>>();

/** The tags that a kind of item or body is made with: its own, and those of its material and its make. */
export function innateTags(
  content: Content,
  { tags, material, makes }: Pick<Def<"item">, "tags" | "material"> & { makes?: Tags },
  make: string | null = null,
): Tags {
  const stuff = make ?? makes?.[0] ?? material;
  if (stuff === undefined) return tags;
  let known = innate.get(tags);
  if (!known) innate.set(tags, known = new Map());
  let result = known.get(stuff);
  if (result) return result;
  const made = makes?.length ? content.make[stuff] : undefined;
  const lent = [material, made?.material].flatMap((id) => id && content.material[id]?.tags || []);
  known.set(stuff, result = [...tags, ...lent, ...made?.tags ?? []]);
  return result;
}

/** The tags that an item of a kind may be made with, in one make or another. */
export const mayBe = (content: Content, def: Def<"item">): Set<string> =>
  new Set([null, ...def.makes].flatMap((make) => innateTags(content, def, make)));
