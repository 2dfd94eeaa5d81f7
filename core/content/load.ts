/** TOML files in, frozen definitions out. */
import * as v from "valibot";
import { Fault } from "../base/fault.ts";
import { hashOf } from "../base/hash.ts";
import { Balance } from "./balance.ts";
import { checkBasics } from "./checks/basics.ts";
import { checkBoons } from "./checks/boons.ts";
import { checkContracts } from "./checks/contracts.ts";
import { checkCreatures } from "./checks/creatures.ts";
import { checkCues } from "./checks/cues.ts";
import { checkEffects } from "./checks/effects.ts";
import { checkEndings } from "./checks/endings.ts";
import { checkGear } from "./checks/gear.ts";
import { checkGods } from "./checks/gods.ts";
import { checkHymns } from "./checks/hymns.ts";
import { checkPlaces } from "./checks/places.ts";
import type { Check, Problem } from "./checks/problems.ts";
import { checkReferences } from "./checks/references.ts";
import { checkRepute } from "./checks/repute.ts";
import { checkShops } from "./checks/shops.ts";
import { type Content, TABLE_NAMES, TABLES } from "./schema.ts";
import { type KeyPath, located, readToml, type TextFile } from "./toml.ts";
import { Id } from "./values.ts";

export const ContentFile = v.strictObject({
  ...Object.fromEntries(TABLE_NAMES.map((table) => [table, v.optional(v.record(Id, TABLES[table]))])),
  balance: v.optional(Balance),
});

interface Entry {
  file: TextFile;
  path: string[];
  value: object;
}

/**
 * Reads TOML files into definitions. Any file may hold any table, so a mod adds a file of its own.
 * The first thing wrong is thrown as a `Fault` that names its file and line.
 */
export const loadContent = (files: readonly TextFile[], ...moreChecks: Check[]): Promise<Content> =>
  load(files, [
    checkReferences,
    checkBasics,
    checkCreatures,
    checkPlaces,
    checkContracts,
    checkEndings,
    checkBoons,
    checkGear,
    checkGods,
    checkHymns,
    checkShops,
    checkEffects,
    checkCues,
    checkRepute,
    ...moreChecks,
  ]);

/** For files whose entries are known to fit each other, as the built-in ones are. */
export const loadTrusted = (files: readonly TextFile[]): Promise<Content> => load(files, []);

/** Content that was loaded earlier, from its `JSON.stringify`. Nothing is checked or hashed again. */
export function contentFromJson(json: string): Content {
  const content = JSON.parse(json);
  for (const table of TABLE_NAMES) content[table] = Object.assign(Object.create(null), content[table]);
  return content;
}

async function load(files: readonly TextFile[], checks: readonly Check[]): Promise<Content> {
  const entries = new Map<string, Entry>();
  for (const file of files) {
    for (const entry of await entriesOf(file)) {
      const twin = entries.get(entry.path.join("."));
      if (twin) throw await located(file, [entry.path, `is already defined in ${twin.file.name}`]);
      entries.set(entry.path.join("."), entry);
    }
  }
  const content = assemble(entries);
  for (const check of checks) {
    const [problem] = check(content);
    if (!problem) continue;
    const entry = entries.get(dotted(problem[0].slice(0, 2))) ?? entries.get(`${problem[0][0]}`);
    throw entry ? await located(entry.file, problem) : missing(problem);
  }
  return content;
}

/** A file is read once, however many sets of files it is loaded with. */
const alreadyRead = new WeakMap<TextFile, { text: string; entries: Entry[] }>();

async function entriesOf(file: TextFile): Promise<Entry[]> {
  const { text } = file;
  const known = alreadyRead.get(file);
  if (known?.text === text) return known.entries;
  const { balance, ...tables } = await readToml(file, ContentFile);
  const entries = Object.entries(tables as Record<string, Record<string, object>>).flatMap(([table, defs]) =>
    Object.entries(defs).map(([id, def]): Entry => ({
      file,
      path: [table, id],
      value: frozen({ ...def, id }),
    }))
  );
  if (balance) entries.push({ file, path: ["balance"], value: frozen(balance) });
  alreadyRead.set(file, { text, entries });
  return entries;
}

function assemble(entries: Map<string, Entry>): Content {
  const balance = entries.get("balance")?.value;
  if (!balance) {
    const [first] = entries.values();
    throw new Fault(
      "invalid",
      "bad-content",
      `[balance] is missing from the files that were read${
        first ? `, such as ${first.file.name}` : ""
      }; a mod is a whole copy of assets/data, with its changes`,
    );
  }
  // With no prototype, a reference to "constructor" finds nothing, like any other unknown id.
  const tables = Object.fromEntries(TABLE_NAMES.map((table) => [table, Object.create(null)]));
  for (const key of [...entries.keys()].sort()) {
    const { path: [table, id], value } = entries.get(key)!;
    if (id) tables[table][id] = value;
  }
  Object.values(tables).forEach(Object.freeze);
  let hash: string | undefined;
  return Object.freeze({
    ...tables,
    balance,
    // Art, lessons and the arena's scenes are left out of the hash: redrawing a rat changes no run.
    get hash(): string {
      return hash ??= hashOf({ ...tables, art: null, lesson: null, scene: null, balance });
    },
  }) as Content;
}

/** Arrays are left as they are, since V8 inlines no method of a frozen one. */
function frozen<T>(value: T): T {
  // V8 keeps one copy of a string that has been a key, and compares such strings by their addresses.
  if (typeof value === "string") return Object.keys({ __proto__: null, [value]: 0 })[0] as T;
  if (typeof value !== "object" || value === null) return value;
  if (!Object.isFrozen(value)) { for (const key in value) value[key] = frozen(value[key]); }
  return Array.isArray(value) ? value : Object.freeze(value);
}

const dotted = (path: KeyPath): string => path.join(".");

function missing([path, problem]: Problem): Fault {
  return new Fault("invalid", "bad-content", `[${dotted(path)}] ${problem}: add it to a content file`);
}
