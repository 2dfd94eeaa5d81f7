/** The content that a command plays with: the game's own, or that of `--content-root`. */
import { join } from "node:path";
import { CONTENT_FILES, CONTENT_JSON } from "../../assets/mod.ts";
import {
  type Content,
  contentFromJson,
  creaturesAreSound,
  everythingIsOfUse,
  everythingIsPlaced,
  Fault,
  floorsCanBeBuilt,
  floorsHoldUp,
  lazily,
  loadContent,
  loadTrusted,
  nothingComesOfNothing,
  scenesCanBeStaged,
  type TextFile,
} from "../../core/mod.ts";
import { readLimited, textFile } from "../../save/mod.ts";
import type { Flags } from "./flags.ts";

const CONTENT_BYTES = 8 * 1024 * 1024;
/** As deep as `floors/01_granary_cellars`. */
const DEEPEST_FOLDER = 2;

const QUICK_CHECKS = [everythingIsOfUse, creaturesAreSound, floorsCanBeBuilt, scenesCanBeStaged];
/** The arena does without these, since a thing is tried there before it has a place or a price below. */
const WHOLE_GAME_CHECKS = [nothingComesOfNothing, everythingIsPlaced, floorsHoldUp];

export const contentOf = async (flags: Flags): Promise<Content> => (await deferredContentOf(flags))();

/** Whatever can be wrong with the content is thrown at once. The bundle's own is unpacked at its first use. */
export async function deferredContentOf(flags: Flags): Promise<() => Content> {
  if (CONTENT_JSON && !flags.contentRoot && !flags.checkContent) {
    return lazily(() => contentFromJson(CONTENT_JSON!));
  }
  const content = await loaded(flags);
  return () => content;
}

/** Only `--check-content` builds floors to try it. */
function loaded({ contentRoot, checkContent }: Flags): Promise<Content> {
  const files = contentRoot === undefined ? CONTENT_FILES : contentFilesIn(contentRoot);
  if (checkContent) return loadContent(files, ...QUICK_CHECKS, ...WHOLE_GAME_CHECKS);
  return contentRoot ? loadContent(files, scenesCanBeStaged) : loadTrusted(files);
}

export const provedContent = (files: readonly TextFile[]): Promise<Content> =>
  loadContent(files, ...QUICK_CHECKS);

function namesIn(folder: string): string[] {
  try {
    return Array.from(Deno.readDirSync(folder), ({ name }) => name).sort();
  } catch {
    throw new Fault("invalid", "bad-content", `the content root ${folder} is not a folder that can be read`);
  }
}

const unread = (path: string, why: string): Fault =>
  new Fault("invalid", "bad-content", `${path} would not be read, since ${why}`);

/** The TOML files in a folder and in those inside it, as paths from it. No link to a folder is followed. */
function tomlIn(folder: string, depth = 0): string[] {
  // Editors and file managers leave hidden twins beside the files that they touch.
  return namesIn(folder).filter((name) => !name.startsWith(".")).flatMap((name) => {
    const path = join(folder, name);
    if (/\.toml\.txt$/i.test(name)) throw unread(path, "its name does not end in .toml");
    if (/\.toml$/i.test(name)) {
      if (depth > DEEPEST_FOLDER) throw unread(path, `it is more than ${DEEPEST_FOLDER} folders deep`);
      return [name];
    }
    const goesOn = depth <= DEEPEST_FOLDER && Deno.lstatSync(path).isDirectory;
    return goesOn ? tomlIn(path, depth + 1).map((inner) => join(name, inner)) : [];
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
