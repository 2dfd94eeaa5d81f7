/** The fields that `expect` can test, and its comparisons. */
import { type Content, CONTRACT_STATUSES, regardOf } from "../../core/mod.ts";
import type { App } from "../app/app.ts";
import { REFUSALS } from "../screens/describe.ts";
import { countsOf } from "./observe.ts";
import { STATE_FIELDS } from "./records.ts";

/** Whole numbers are compared as such, however large. A word can only be equal or not. */
export type Value = bigint | string;

export interface Field {
  /** A number, a word of some form, or one of some words. Else `!=` would pass on any slip of the pen. */
  type: "number" | { form: RegExp; described: string } | string[];
  read(app: App, lastCode: string): Value;
}

export const OPERATORS = {
  "=": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
} satisfies Record<string, (a: Value, b: Value) => boolean>;
export type Operator = keyof typeof OPERATORS;

const ACK_CODES = ["ok", "asked", "not-stored", ...Object.keys(REFUSALS)];

const HYMN_STATES = ["unknown", "copied", "inherited", "learnt"];

const WORD_FIELDS: Record<string, Field["type"]> = {
  canonical_hash: { form: /^[0-9a-f]{64}$/, described: "64 hexadecimal digits" },
  position: { form: /^(0|-?[1-9]\d*)(,(0|-?[1-9]\d*)){2}$/, described: "X,Y,Z with no spaces" },
  mode: ["classic", "story", "daily", "arena"],
  outcome: ["alive", "died", "won"],
};

export function fieldsOf(content: Content): Map<string, Field> {
  const fields = new Map<string, Field>([["last_code", {
    type: ACK_CODES,
    read: (_, lastCode) => lastCode,
  }]]);
  for (const [name, reader] of Object.entries(STATE_FIELDS)) {
    const type = WORD_FIELDS[name] ?? "number";
    const read = (app: App): Value => {
      const value = reader(app.session.run, countsOf(app));
      return typeof value === "object"
        ? Object.values(value).join()
        : type === "number"
        ? BigInt(value)
        : `${value}`;
    };
    fields.set(name, { type, read });
  }
  const counted = (name: string, count: (app: App) => number | boolean): unknown =>
    fields.set(name, { type: "number", read: (app) => BigInt(count(app)) });
  for (const id in { ...content.item, ...content.guise }) {
    counted(`item.${id}`, ({ view }) => view.pack.filter(({ kind }) => kind === id).length);
  }
  for (const id in content.god) counted(`favour.${id}`, ({ view }) => view.ledger.favour[id] ?? 0);
  for (const id in content.bargain) {
    const read = ({ view }: App): Value => view.ledger.pacts[id]?.is ?? "unstruck";
    fields.set(`bargain.${id}`, { type: ["unstruck", "standing", "kept", "broken"], read });
  }
  for (const id in content.law) counted(`law.${id}`, ({ view }) => view.laws.includes(id));
  for (const id in content.recipe) counted(`recipe.${id}`, ({ view }) => view.recipes.includes(id));
  for (const id in content.hymn) {
    const read = ({ view: { hymnal } }: App): Value =>
      HYMN_STATES[Number(hymnal.copied.includes(id)) + 2 * Number(hymnal.translated.includes(id))];
    fields.set(`hymn.${id}`, { type: HYMN_STATES, read });
  }
  for (const id in content.skill) counted(`skill.${id}`, ({ view }) => view.growth.pips[id] ?? 0);
  for (const id in content.townsperson) counted(`regard.${id}`, ({ view }) => regardOf(view, id));
  counted("wanted", ({ view }) => view.wantedFor.length);
  for (const id in content.faction) counted(`standing.${id}`, ({ view }) => view.ledger.standing[id] ?? 0);
  for (const id in content.contract) {
    const read = ({ view }: App): Value =>
      view.contracts.find(({ def }) => def.id === id)?.status ?? "unposted";
    fields.set(`contract.${id}`, { type: [...CONTRACT_STATUSES], read });
  }
  return fields;
}
