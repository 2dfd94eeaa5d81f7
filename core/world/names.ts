/** The content ids in a value, found by its schema. So a new field of the state is checked and migrated unasked. */
import * as v from "valibot";
import type { RETIRABLE } from "../content/retired.ts";
import type { Content } from "../content/schema.ts";
import { DELVER } from "./state.ts";

export type Tables = readonly typeof RETIRABLE[number][];

/** The parts of valibot's schemas that are walked. */
interface Node extends v.GenericSchema {
  entries?: Record<string, Node>;
  options?: Node[];
  wrapped?: Node;
  item?: Node;
  key?: Node;
  value?: Node;
  pipe?: { metadata?: { tables?: Tables } }[];
}

/** A copy of a value, with each id that was declared by `IdOf` put through `rename`. */
export function renamed<T>(
  schema: v.GenericSchema<unknown, T>,
  root: T,
  rename: (id: string, tables: Tables) => string,
): T {
  function walk(node: Node, value: unknown): unknown {
    if (typeof value === "string") {
      const tables = (node.wrapped ?? node).pipe?.at(-1)?.metadata?.tables;
      return tables ? rename(value, tables) : value;
    }
    if (typeof value !== "object" || value === null) return value;
    if (node.wrapped) return walk(node.wrapped, value);
    if (node.options) return walk(node.options.find((option) => v.is(option, value))!, value);
    if (Array.isArray(value)) return value.map((item) => walk(node.item!, item));
    if (!node.entries) {
      return Object.fromEntries(
        Object.entries(value).map(([key, inner]) => [walk(node.key!, key), walk(node.value!, inner)]),
      );
    }
    const copy: Record<string, unknown> = { ...value };
    for (const key in copy) {
      const inner = copy[key];
      if (typeof inner !== "number" && inner !== null) copy[key] = walk(node.entries[key], inner);
    }
    return copy;
  }
  return walk(schema as Node, root) as T;
}

export const isDefined = (content: Content, id: string, tables: Tables): boolean =>
  tables.some((table) => id in content[table] || table === "creature" && id === DELVER);

/** The id itself while the content has it, and else its stated replacement, if there is one. */
export function currentId(content: Content, id: string, tables: Tables): string | undefined {
  if (isDefined(content, id, tables)) return id;
  return tables.map((table) => content.retired[id]?.[table]).find(Boolean);
}
