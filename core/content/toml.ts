/** The only importer of the TOML libraries. */
import { parse, TomlError } from "smol-toml";
import type { AST } from "toml-eslint-parser";
import { Fault } from "../base/fault.ts";

export interface TextFile {
  name: string;
  text: string;
}

export type KeyPath = readonly (string | number)[];

/** An error in one of the user's TOML files. */
export function fileFault(file: TextFile, line: number, problem: string): Fault {
  return new Fault("invalid", "bad-content", `${file.name}:${line}: ${problem}`, line);
}

/**
 * The text without the marks that editors leave. One parser keeps carriage returns inside multi-line
 * strings, where they would join the drawings, and the other refuses a byte-order mark.
 */
const plainText = ({ text }: TextFile): string => text.replace(/^\uFEFF+/, "").replaceAll("\r\n", "\n");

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
export async function lineOf(file: TextFile, path: KeyPath): Promise<number> {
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
