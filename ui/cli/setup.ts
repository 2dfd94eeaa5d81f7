/** What the commands have in common before a run begins: content, the delver, and a resumed run. */
import { join } from "node:path";
import { CONTENT_FILES, CONTENT_JSON } from "../../assets/mod.ts";
import {
  type Content,
  contentFromJson,
  creaturesAreSound,
  dailyIdentityOf,
  type Delver,
  everythingIsOfUse,
  everythingIsPlaced,
  Fault,
  floorsCanBeBuilt,
  floorsHoldUp,
  identityOf,
  loadContent,
  loadTrusted,
  nothingComesOfNothing,
  Run,
  scenesCanBeStaged,
  type TextFile,
} from "../../core/mod.ts";
import { DataRoot, type Keeping, LIMITS, readLimited, type RunStore, textFile } from "../../save/mod.ts";
import { epitaphOf } from "../app/epitaph.ts";
import { giftsOf, type Makings } from "../app/lobby.ts";
import { Session } from "../app/session.ts";
import { DEFAULT_NAME } from "../screens/title.ts";
import { warn } from "./failure.ts";
import { type Flags, spelled, usage } from "./flags.ts";

const CONTENT_BYTES = 8 * 1024 * 1024;
/** As deep as `floors/01_granary_cellars`. */
const DEEPEST_FOLDER = 2;

export const workLimitOf = (flags: Flags): number => flags.workLimit ?? LIMITS.workTicks;

/** The embedded content, or that of a content root. Only `--check-content` builds floors to try it. */
export function contentOf({ contentRoot, checkContent }: Flags): Promise<Content> {
  const files = contentRoot === undefined ? CONTENT_FILES : contentFilesIn(contentRoot);
  if (checkContent) {
    return loadContent(
      files,
      everythingIsOfUse,
      creaturesAreSound,
      nothingComesOfNothing,
      everythingIsPlaced,
      floorsCanBeBuilt,
      scenesCanBeStaged,
      floorsHoldUp,
    );
  }
  if (contentRoot) return loadContent(files, scenesCanBeStaged);
  return CONTENT_JSON ? Promise.resolve(contentFromJson(CONTENT_JSON)) : loadTrusted(files);
}

export const provedContent = (files: readonly TextFile[]): Promise<Content> =>
  loadContent(files, everythingIsOfUse, creaturesAreSound, floorsCanBeBuilt, scenesCanBeStaged);

function namesIn(folder: string): string[] {
  try {
    return Array.from(Deno.readDirSync(folder), ({ name }) => name).sort();
  } catch {
    throw new Fault("invalid", "bad-content", `the content root ${folder} is not a folder that can be read`);
  }
}

/** The TOML files in a folder and in those inside it, as paths from it. No link to a folder is followed. */
function tomlIn(folder: string, depth = 0): string[] {
  // Editors and file managers leave hidden twins beside the files that they touch.
  return namesIn(folder).filter((name) => !name.startsWith(".")).flatMap((name) => {
    if (/\.toml$/i.test(name)) return [name];
    const goesOn = depth < DEEPEST_FOLDER && Deno.lstatSync(join(folder, name)).isDirectory;
    return goesOn ? tomlIn(join(folder, name), depth + 1).map((inner) => join(name, inner)) : [];
  });
}

export function contentFilesIn(root: string): TextFile[] {
  const folder = namesIn(root).includes("data") ? join(root, "data") : root;
  const names = tomlIn(folder);
  if (names.length === 0) {
    throw new Fault(
      "invalid",
      "bad-content",
      `${folder} holds no .toml files; start from a copy of assets/data`,
    );
  }
  let budget = CONTENT_BYTES;
  return names.map((name) => {
    const bytes = readLimited(join(folder, name), budget, "content file");
    budget -= bytes.length;
    return textFile(join(folder, name), bytes);
  });
}

/** What the flags say of a new delver, with numbers and names turned into ids. */
export function makingsOf(content: Content, flags: Flags): Partial<Makings> {
  const idOf = (table: "ancestry" | "calling"): string | undefined => {
    const word = flags[table]?.trim().toLowerCase();
    if (word === undefined) return;
    const gifts = giftsOf(content, table);
    const gift = gifts.find(({ number, id, name }) => [`${number}`, id, name.toLowerCase()].includes(word));
    if (gift) return gift.id;
    throw usage(
      `--${table} "${flags[table]}" is not one of ${gifts.map((g) => `${g.number} ${g.name}`).join(", ")}`,
    );
  };
  return { name: flags.name, ancestry: idOf("ancestry"), calling: idOf("calling") };
}

/** A delver whom nobody is asked about: as the flags say, and otherwise the first of everything. */
export function delverOf(content: Content, flags: Flags, seed: string): Delver {
  const {
    name = DEFAULT_NAME,
    ancestry = giftsOf(content, "ancestry")[0].id,
    calling = giftsOf(content, "calling")[0].id,
  } = makingsOf(content, flags);
  return { seed, name, ancestry, calling };
}

export const randomSeed = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString();

export function openRoot(path: string, content: Content, flags: Flags, onStep?: Keeping["onStep"]): DataRoot {
  return DataRoot.open(path, { content, workLimit: workLimitOf(flags), epitaphOf, onStep });
}

/** Resumes the run of `--load`. A seed or a mode that was given must be the run's own. */
export function resume(root: DataRoot, flags: Flags): RunStore {
  const id = flags.load!;
  return root.load(id, ({ seed, mode }) => {
    if (flags.seed !== undefined && flags.seed !== seed) {
      throw new Fault(
        "invalid",
        "seed-mismatch",
        `${id} has seed ${seed}, not ${flags.seed}; leave out --seed`,
      );
    }
    const wanted = flags.story ? "story" : flags.daily ? "daily" : mode;
    if (wanted === mode) return;
    throw new Fault(
      "invalid",
      "mode-mismatch",
      `${id} is a ${mode} run, not a ${wanted} one; leave out --${wanted}`,
    );
  });
}

/** The run of a script or of the autopilot. Without a `root` it lives in memory. */
export function sessionOf(flags: Flags, content: Content, delver: Delver, root: DataRoot | null): Session {
  const begin = (): Run => {
    if (flags.date) return Run.start(content, dailyIdentityOf(content, flags.date, delver.name));
    const mode = flags.story ? "story" : "classic";
    return Run.start(content, identityOf(content, delver, mode, root?.lineage));
  };
  if (!root) return new Session(begin(), undefined, workLimitOf(flags));
  const store = flags.load ? resume(root, flags) : root.create(begin());
  for (const notice of [...root.notices, ...store.notices.splice(0)]) warn(notice);
  return new Session(store.run, store, workLimitOf(flags));
}

const quoted = (word: string): string =>
  /^[\w./:@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

/** Some of the flags as they were given, for a command that a shell can run again. */
export const repeated = (flags: Flags, ...names: (keyof Flags)[]): string =>
  names.flatMap((name) => {
    const value = flags[name];
    if (value === undefined) return [];
    if (value === true) return [spelled(name)];
    return [spelled(name), quoted(typeof value === "object" ? `${value.cols}x${value.rows}` : `${value}`)];
  }).map((word) => ` ${word}`).join("");
