/** Reads and edits TOML, and finds the line of a fault. It is the only importer of the TOML libraries. */
import { parse, TomlError } from "smol-toml";
import type { AST } from "toml-eslint-parser";
import * as v from "valibot";
import { adviceOn } from "../base/advice.ts";
import { Fault } from "../base/fault.ts";

export interface TextFile {
  name: string;
  text: string;
}

export type KeyPath = readonly (string | number)[];

/** An error in one of the user's TOML files. */
function fileFault(file: TextFile, line: number, problem: string): Fault {
  return new Fault("invalid", "bad-content", `${file.name}:${line}: ${problem}`, line);
}

/**
 * The text without the marks that editors leave. One parser keeps carriage returns inside multi-line
 * strings, where they would join the drawings, and the other refuses a byte-order mark. An accent that was
 * saved apart from its letter would change the hash of the content.
 */
const plainText = ({ text }: TextFile): string =>
  text.replace(/^\uFEFF+/, "").replaceAll("\r\n", "\n").normalize();

export function parseToml(file: TextFile): Record<string, unknown> {
  try {
    return parse(plainText(file));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw fileFault(file, error.line, error.message.split("\n")[0]);
  }
}

/** The text with the values at some paths set, in whatever letter case it has them. Comments and layout stay. */
export async function editToml(file: TextFile, edits: readonly [KeyPath, unknown][]): Promise<string> {
  const { patch } = await import("@decimalturn/toml-patch");
  const root = parseToml(file);
  for (const [path, value] of edits) {
    const spelt = (table: object, key: KeyPath[number]): string =>
      Object.keys(table).findLast((other) => isSameKey(other, key)) ?? `${key}`;
    const table = path.slice(0, -1).reduce(
      (outer, key) => (outer[spelt(outer, key)] ??= {}) as typeof root,
      root,
    );
    table[spelt(table, path.at(-1)!)] = value;
  }
  return patch(file.text.trim() ? file.text : "\n", root);
}

const isSameKey = (a: KeyPath[number], b?: KeyPath[number]): boolean =>
  `${a}`.toLowerCase() === `${b}`.toLowerCase();

/** The line of the value at `path`, or of the nearest thing round it if there is none. */
async function lineOf(file: TextFile, path: KeyPath): Promise<number> {
  const { parseTOML, getStaticTOMLValue, ParseError } = await import("toml-eslint-parser");
  let best = { shared: 0, line: 1 };

  function visit(node: AST.TOMLNode, at: KeyPath): void {
    const differs = at.findIndex((key, index) => !isSameKey(key, path[index]));
    const shared = differs < 0 ? at.length : differs;
    if (shared > best.shared) best = { shared, line: node.loc.start.line };
    if (node.type === "TOMLArray") node.elements.forEach((element, index) => visit(element, [...at, index]));
    if (node.type !== "TOMLTable" && node.type !== "TOMLInlineTable" && node.type !== "TOMLTopLevelTable") {
      return;
    }
    for (const child of node.body) {
      if (child.type === "TOMLTable") visit(child, child.resolvedKey);
      else visit(child.value, [...at, ...getStaticTOMLValue(child.key)]);
    }
  }

  try {
    visit(parseTOML(plainText(file), { tomlVersion: "1.1" }).body[0], []);
  } catch (error) {
    // This parser is the stricter of the two. What it stumbles on is worth a look as well.
    if (!(error instanceof ParseError)) throw error;
    return error.lineNumber;
  }
  return best.line;
}

/** Checks a parsed TOML file against a schema, and reports the first fault by its line. */
export async function readToml<T>(file: TextFile, schema: v.GenericSchema<unknown, T>): Promise<T> {
  const parsed = parseToml(file);
  const reserved = reservedKeyIn(parsed);
  if (reserved) throw await located(file, [reserved, "is a reserved word; choose another"]);
  const result = v.safeParse(schema, parsed, { abortPipeEarly: true });
  if (result.success) return result.output;
  throw await located(file, problemIn(result.issues));
}

/** The schemas drop these keys in silence, which would lose a whole entry. */
const RESERVED = ["__proto__", "constructor", "prototype"];

function reservedKeyIn(value: unknown): KeyPath | undefined {
  if (typeof value !== "object" || value === null) return;
  for (const key of Object.keys(value)) {
    const rest = RESERVED.includes(key) ? [] : reservedKeyIn((value as Record<string, unknown>)[key]);
    if (rest) return [Array.isArray(value) ? Number(key) : key, ...rest];
  }
}

type Issue = v.BaseIssue<unknown>;

const pathOf = ({ path }: Issue): KeyPath => path?.map(({ key }) => key as string | number) ?? [];
const isStray = ({ expected }: Issue): boolean => expected === "never";

/** The first thing wrong. A key that is missing has often been misspelt, and then the misspelling is named. */
function problemIn([first, ...rest]: readonly Issue[]): [KeyPath, string] {
  const [path, table] = [pathOf(first), first.path?.at(-1)?.input];
  if (isStray(first) || first.received !== "undefined") return [path, complaint(first)];
  if (Array.isArray(table)) {
    return [path.slice(0, -1), "expected a table, found a list; write [name], not [[name]]"];
  }
  const stray = rest.find((issue) => isStray(issue) && issue.path?.at(-1)?.input === table);
  return stray
    ? [pathOf(stray), `is not a known key, and "${path.at(-1)}" is missing`]
    : [path, "is missing"];
}

function complaint(issue: Issue): string {
  const { message, expected, received, input } = issue;
  if (!message.startsWith("Invalid")) return message;
  if (isStray(issue)) return "is not a known key";
  const words = [...expected?.matchAll(/"(\w+)"/g) ?? []].map(([, word]) => word);
  const advice = typeof input === "string" && words.length > 1 && adviceOn(input, words);
  return advice
    ? `${received} is not known; ${advice}`
    : `expected ${expected?.replace(/[()]/g, "")}, found ${received}`;
}

export async function located(file: TextFile, [path, problem]: [KeyPath, string]): Promise<Fault> {
  return fileFault(file, await lineOf(file, path), `${path.join(".")}: ${problem}`);
}
