/** Where the content keeps its lists of effects. */
import { memo } from "../base/memo.ts";
import type { DataEffect } from "./laws.ts";
import { type Member, membersIn, membersUnder, stringsIn } from "./members.ts";
import type { Content, Def } from "./schema.ts";
import type { KeyPath } from "./toml.ts";

const LISTS = ["effects", "user", "itself"];

const lists = (members: Member[]): [KeyPath, DataEffect[]][] =>
  members.filter(({ value }) => Array.isArray(value)).map(({ path, value }) => [path, value as DataEffect[]]);

/** Every list of effects in the content, with its path. */
export const effectListsOf = (content: Content): [KeyPath, DataEffect[]][] =>
  lists(membersIn(content, LISTS));

export const effectsOfItem = memo((def: Def<"item">): readonly DataEffect[] =>
  lists(membersUnder(def, LISTS)).flatMap(([, effects]) => effects)
);

/** Whether any effect of an item is of an operation. */
export const does = (def: Def<"item">, op: DataEffect["op"]): boolean =>
  effectsOfItem(def).some((effect) => effect.op === op);

/** The laws that a power, a trick or a blow carries out. A lesson only speaks of one. */
export const citedLaws = (content: Content): string[] =>
  stringsIn(content, ["law"]).flatMap(([path, law]) => path[0] === "lesson" ? [] : law);
