/** `deno task embed`: rewrites assets/data.ts, so that it builds in every TOML file under assets/data. */
import { readdirSync } from "node:fs";

const ASSETS = new URL("../assets/", import.meta.url);

const paths = readdirSync(new URL("data", ASSETS), { recursive: true, encoding: "utf8" });
const files = paths.filter((path) => path.endsWith(".toml")).sort().map((path) => ({
  path,
  binding: path.replace(/^floors\/|\.toml$/g, "").replace(/^(\d+)[^/]*/, "floor$1").replace(/\W/g, "_"),
}));

Deno.writeTextFileSync(
  new URL("data.ts", ASSETS),
  `/** The content files, by their paths in assets/data. \`deno task embed\` writes this file. */
// deno-fmt-ignore-file
${
    files.map(({ path, binding }) => `import ${binding} from "./data/${path}" with { type: "text" };\n`).join(
      "",
    )
  }
export const DATA_FILES: Record<string, string> = {
${files.map(({ path, binding }) => `  "${path}": ${binding},\n`).join("")}};
`,
);
