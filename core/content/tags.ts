/** Which tags the entries can have, as far as the data alone can tell. */
import { RULE_TAGS } from "./laws.ts";
import { stringsIn, stringsUnder } from "./members.ts";
import type { Content, Def } from "./schema.ts";

/** Every tag that some entry lists. */
export const tagsIn = (content: Content): string[] => stringsIn(content, ["tags"]).map(([, tag]) => tag);

export const tagsOfCreature = ({ material }: Content, def: Def<"creature">): string[] => [
  ...def.tags,
  ...def.material ? material[def.material].tags : [],
];

/** The tags that a delver can be born with, or be lent. */
export function tagsOfDelvers({ ancestry, calling, skill, condition, boon, item }: Content): string[] {
  const lends = [condition, boon, item].flatMap((table) => Object.values(table).map((def) => def.lends));
  return stringsUnder([ancestry, calling, skill, lends], ["tags"]).map(([, tag]) => tag);
}

/** Whether a tag comes and goes: the rules give it, or a condition does. */
export const isPassing = ({ condition }: Content, tag: string): boolean =>
  RULE_TAGS.includes(tag) || tag in condition ||
  Object.values(condition).some(({ tags }) => tags.includes(tag));
