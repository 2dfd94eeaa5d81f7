/** The built-in content with a change made to it. */
import assert from "node:assert/strict";
import { stringify } from "smol-toml";
import { CONTENT_FILES } from "../../assets/mod.ts";
import { memo } from "../../core/base/memo.ts";
import { parseToml } from "../../core/content/toml.ts";
import { type Content, floorsCanBeBuilt, loadContent, type TextFile } from "../../core/mod.ts";

export const load = (files: readonly TextFile[]): Promise<Content> => loadContent(files, floorsCanBeBuilt);

export const withMod = (text: string): TextFile[] => [...CONTENT_FILES, { name: "mod.toml", text }];

type Tree = Record<string, unknown>;

const treeOf = memo(parseToml);

/** Sets values by their dotted paths, or with undefined removes them, whichever file holds the entry. */
export function withValues(
  values: Record<string, unknown>,
  files: readonly TextFile[] = CONTENT_FILES,
): TextFile[] {
  const trees = files.map((file) => treeOf(file));
  const edited = new Set<number>();
  for (const [dotted, value] of Object.entries(values)) {
    const path = dotted.split(".");
    const key = path.at(-1)!;
    const parentIn = (tree: Tree) =>
      path.slice(0, -1).reduce<Tree | undefined>((node, key) => node?.[key] as Tree | undefined, tree);
    const holder = trees.find((tree) => parentIn(tree)?.[key]) ?? trees.find(parentIn) ?? assert.fail(dotted);
    const index = trees.indexOf(holder);
    if (!edited.has(index)) trees[index] = structuredClone(holder);
    edited.add(index);
    if (value === undefined) delete parentIn(trees[index])![key];
    else parentIn(trees[index])![key] = value;
  }
  // The loader does not read a file again, so those with no change are handed back as they are.
  return files.map((file, index) => edited.has(index) ? { ...file, text: stringify(trees[index]) } : file);
}

/** The built-in content as it would be if the Deep ended at the second floor. */
export const twoFloors = memo(({ floor, room, contract }: Content): TextFile[] => {
  const isDeep = (id?: string): boolean => !!id && floor[id].depth > 2;
  return withValues({
    ...Object.fromEntries(Object.keys(floor).filter(isDeep).map((id) => [`floor.${id}`, undefined])),
    ...Object.fromEntries(
      Object.values(room).filter((def) => isDeep(def.floor) && def.role !== "camp").map((
        { id },
      ) => [`room.${id}`, undefined]),
    ),
    ...Object.fromEntries(
      Object.values(contract).filter(({ goals }) => goals.some(({ depth }) => depth > 2))
        .map(({ id }) => [`contract.${id}`, undefined]),
    ),
    // Its folk are named all over the content, so the camp moves up.
    "room.lampsend.floor": "grateworks",
    "floor.milthollow.ways_down": floor.milthollow.ways_down.filter((way) => !("to" in way)),
    "floor.grateworks.ways_down": [],
  });
});
