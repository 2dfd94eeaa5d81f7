/** Finds values by the key that they stand under, at any depth. */
import { memo } from "../base/memo.ts";
import { type Content, TABLE_NAMES } from "./schema.ts";
import type { KeyPath } from "./toml.ts";

/** A string, list or table. In a list, its key is that of the list. */
export interface Member {
  path: KeyPath;
  key: string;
  value: string | object;
}

/** Each key's members, in the order of the content. */
type Index = Map<string, Member[]>;

function gather(value: unknown, path: KeyPath, key: string, members: Member[]): Member[] {
  if (typeof value !== "object" || value === null) return members;
  const isList = Array.isArray(value);
  for (const [name, inner] of Object.entries(value)) {
    if (typeof inner !== "string" && typeof inner !== "object") continue;
    const member = { path: [...path, isList ? Number(name) : name], key: isList ? key : name, value: inner };
    members.push(member);
    gather(inner, member.path, member.key, members);
  }
  return members;
}

export const membersUnder = (value: unknown, keys: readonly string[]): Member[] =>
  gather(value, [], "", []).filter(({ key }) => keys.includes(key));

/** Entries are frozen, and shared by every content that is loaded from their file, so each is walked once. */
const walked = new WeakMap<object, Member[]>();

const indexOf = memo((content: Content): Index => {
  const index: Index = new Map();
  const add = (entry: object, path: KeyPath): void => {
    if (!walked.has(entry)) walked.set(entry, gather(entry, path, "", []));
    for (const member of walked.get(entry)!) {
      if (!index.get(member.key)?.push(member)) index.set(member.key, [member]);
    }
  };
  add(content.balance, ["balance"]);
  for (const table of TABLE_NAMES) {
    if (table !== "art") { for (const id in content[table]) add(content[table][id], [table, id]); }
  }
  return index;
});

/** Like `membersUnder`, for every entry but the art. */
export const membersIn = (content: Content, keys: readonly string[]): Member[] =>
  keys.flatMap((key) => indexOf(content).get(key) ?? []);

const strings = (members: Member[]): [KeyPath, string][] =>
  members.filter(({ value }) => typeof value === "string").map(({ path, value }) => [path, value as string]);

/** Every string that stands under one of these keys, or in a list there, with its path. */
export const stringsUnder = (value: unknown, keys: readonly string[]): [KeyPath, string][] =>
  strings(membersUnder(value, keys));

export const stringsIn = (content: Content, keys: readonly string[]): [KeyPath, string][] =>
  strings(membersIn(content, keys));
