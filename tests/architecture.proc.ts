/** The shape of the code, read from its syntax trees with the parser of `deno lint`. */
import assert from "node:assert/strict";

/** Source text by its path from the root of the project. */
type Sources = Record<string, string>;

/** The top-level folders, and those that each may import. ui/cli may import term as well. */
const MAY_IMPORT: Record<string, string[]> = {
  core: [],
  assets: [],
  term: [],
  save: ["core"],
  render: ["core"],
  ui: ["core", "save", "render", "assets"],
};

/** The outside world, and the ways round to it. */
const BANNED_GLOBALS = [
  ...["Deno", "Date", "Temporal", "performance", "Intl", "crypto", "console", "process", "navigator"],
  ...["fetch", "setTimeout", "setInterval", "globalThis", "self", "eval"],
];
/** The rest of `Math` is random, or approximated differently from one machine to the next. */
const EXACT_MATHS = ["abs", "ceil", "clz32", "floor", "imul", "max", "min", "round", "sign", "trunc"];

const ROOT = new URL("../", import.meta.url);
const folderOf = (path: string): string => path.split("/")[0];
const isTest = (path: string): boolean => /\.(test|long|proc)\.ts$/.test(path) || path.includes("/testing/");

function* filesIn(folder: string): Generator<string> {
  for (const { name, isDirectory } of Deno.readDirSync(new URL(folder, ROOT))) {
    if (isDirectory) yield* filesIn(`${folder}/${name}`);
    else if (name.endsWith(".ts")) yield `${folder}/${name}`;
  }
}

const PROJECT: Sources = Object.fromEntries(
  Object.keys(MAY_IMPORT).flatMap((folder) => [...filesIn(folder)]).filter((path) => !isTest(path))
    .map((path) => [path, Deno.readTextFileSync(new URL(path, ROOT))]),
);

function visit(path: string, text: string, visitor: Deno.lint.LintVisitor): void {
  Deno.lint.runPlugin({ name: "architecture", rules: { visit: { create: () => visitor } } }, path, text);
}

/** What a file imports, types and dynamic imports included. Its own kind are given as paths from the root. */
function importsOf(path: string, text: string): string[] {
  const specifiers: string[] = [];
  const note = ({ source }: { source: Deno.lint.Expression | null }): void => {
    if (source?.type === "Literal") specifiers.push(`${source.value}`);
  };
  visit(path, text, {
    ImportDeclaration: note,
    ImportExpression: note,
    ExportNamedDeclaration: note,
    ExportAllDeclaration: note,
  });
  return specifiers.map((name) => name.startsWith(".") ? new URL(name, `file:///${path}`).pathname : name);
}

/** The files of the project that each file imports. */
function graphOf(sources: Sources): Map<string, string[]> {
  return new Map(
    Object.entries(sources).map(([path, text]) => [
      path,
      importsOf(path, text).filter((name) => name.startsWith("/")).map((name) => name.slice(1)),
    ]),
  );
}

function crossings(sources: Sources, isWrong: (from: string, to: string) => boolean): string[] {
  return [...graphOf(sources)].flatMap(([from, imports]) =>
    imports.filter((to) => folderOf(to) !== folderOf(from) && isWrong(from, to)).map((to) =>
      `${from} > ${to}`
    )
  );
}

const wrongWays = (sources: Sources): string[] =>
  crossings(sources, (from, to) => {
    const allowed = [...MAY_IMPORT[folderOf(from)], ...from.startsWith("ui/cli/") ? ["term"] : []];
    return !allowed.includes(folderOf(to));
  });

const backDoors = (sources: Sources): string[] =>
  crossings(sources, (_, to) => to !== `${folderOf(to)}/mod.ts`);

function cycles(sources: Sources): string[] {
  const graph = graphOf(sources);
  const cleared = new Set<string>();
  function from(path: string, trail: string[]): string[] {
    if (trail.includes(path)) return [[...trail.slice(trail.indexOf(path)), path].join(" > ")];
    if (cleared.has(path)) return [];
    const found = (graph.get(path) ?? []).flatMap((next) => from(next, [...trail, path]));
    cleared.add(path);
    return found;
  }
  return [...graph.keys()].flatMap((path) => from(path, []));
}

/** A power is exact only in big integers, or when it is a whole power of two. */
function isExactPower({ left, right }: Deno.lint.BinaryExpression): boolean {
  if (left.type !== "Literal" || right.type !== "Literal") return false;
  return typeof left.value === "bigint" || left.value === 2 && Number.isInteger(right.value);
}

function impuritiesOf(path: string, text: string): string[] {
  const found = importsOf(path, text).filter((name) => name.startsWith("node:"));
  visit(path, text, {
    Identifier({ name, parent, range }) {
      const isKey = parent.type === "Property" && !parent.computed && !parent.shorthand &&
        parent.key.range[0] === range[0];
      if (isKey) return;
      const member =
        parent.type === "MemberExpression" && !parent.computed && parent.property.type === "Identifier"
          ? parent.property.name
          : "";
      if (BANNED_GLOBALS.includes(name) || /^toLocale|^localeCompare$/.test(name)) found.push(name);
      if (name === "Math" && !EXACT_MATHS.includes(member)) found.push(`Math.${member}`);
    },
    BinaryExpression(node) {
      if (node.operator === "**" && !isExactPower(node)) found.push("**");
    },
    AssignmentExpression({ operator }) {
      if (operator === "**=") found.push(operator);
    },
  });
  return found.map((what) => `${path} uses ${what}`);
}

const impurities = (sources: Sources): string[] =>
  Object.entries(sources).flatMap(([path, text]) =>
    folderOf(path) === "core" ? impuritiesOf(path, text) : []
  );

Deno.test("imports run one way", () => {
  assert.deepEqual(wrongWays(PROJECT), []);
  const planted = {
    "core/a.ts": `import type { Store } from "../save/mod.ts";`,
    "render/a.ts": `export * from "../ui/mod.ts";`,
    "save/a.ts": `await import("../tests/chains/scene.ts");`,
    "ui/app/a.ts": `export { Terminal } from "../../term/mod.ts";`,
    "ui/cli/a.ts": `import "../../term/mod.ts";`,
  };
  assert.deepEqual(wrongWays(planted).map(folderOf), ["core", "render", "save", "ui"]);
});

Deno.test("top-level folders meet only through their mod.ts", () => {
  assert.deepEqual(backDoors(PROJECT), []);
  const planted = { "ui/a.ts": `import "../core/run/run.ts"; import "../core/mod.ts"; import "./app/b.ts";` };
  assert.deepEqual(backDoors(planted), ["ui/a.ts > core/run/run.ts"]);
});

Deno.test("no file imports itself, by however long a way", () => {
  assert.deepEqual(cycles(PROJECT), []);
  const planted = { "ui/a.ts": `import "./b.ts";`, "ui/b.ts": `import type { A } from "./a.ts";` };
  assert.deepEqual(cycles(planted), ["ui/a.ts > ui/b.ts > ui/a.ts"]);
});

Deno.test("core knows no clock, system, locale, chance or approximate maths", () => {
  assert.ok(Object.hasOwn(PROJECT, "core/run/tick.ts"));
  assert.deepEqual(impurities(PROJECT), []);
  const lapses = [
    ...[
      "Deno.cwd()",
      "x = { get: fetch }",
      "x = { [Date]: 1 }",
      "new Date()",
      "performance.now()",
      "Math.random()",
      "Math.sin(1)",
      "const { pow } = Math",
    ],
    ...[
      `Math["exp"](1)`,
      "x ** 0.5",
      "x **= 2",
      "a.localeCompare(b)",
      "n.toLocaleString()",
      `import "node:fs"`,
    ],
  ];
  for (const text of lapses) assert.equal(impurities({ "core/a.ts": text }).length, 1, text);
  assert.deepEqual(impurities({ "core/a.ts": `// Date\nMath.floor(2 ** 31); "Math.random"; 3n ** 9n` }), []);
  assert.deepEqual(impurities({ "core/a.ts": "x = { fetch: 1 }" }), []);
  assert.notDeepEqual(impurities({ "core/a.ts": "x = { fetch }" }), []);
});
