/** `deno task embed`: rewrites assets/floors.ts, so that it builds in every file under assets/data/floors. */
const ASSETS = new URL("../assets/", import.meta.url);

const namesIn = (folder: string): string[] =>
  Array.from(Deno.readDirSync(new URL(folder, ASSETS)), ({ name }) => name)
    .filter((name) => !name.startsWith(".")).sort();

const floors = namesIn("data/floors").map((folder) =>
  namesIn(`data/floors/${folder}`).filter((name) => name.endsWith(".toml")).map((name) => ({
    path: `floors/${folder}/${name}`,
    binding: `${name.replace(/\.toml$/, "").replace(/\W/g, "_")}_${folder.split("_")[0]}`,
  }))
);

// A blank line between floors lets work on two of them merge without conflict.
const byFloor = (line: (file: { path: string; binding: string }) => string): string =>
  floors.map((files) => files.map(line).join("")).join("\n");

Deno.writeTextFileSync(
  new URL("floors.ts", ASSETS),
  `/** The files of each floor, by their paths in assets/data. \`deno task embed\` writes this file. */
${byFloor(({ path, binding }) => `import ${binding} from "./data/${path}" with { type: "text" };\n`)}
export const FLOOR_FILES: Record<string, string> = {
${byFloor(({ path, binding }) => `  "${path}": ${binding},\n`)}};
`,
);
