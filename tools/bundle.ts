/** `deno task bundle`: builds dist/hexwork.js. */
import { join } from "node:path";
import { bundleTo, DIST } from "./build.ts";

const path = join(DIST, "hexwork.js");
bundleTo(path);
console.log(`Built ${path} (${Math.round(Deno.statSync(path).size / 1024)} KiB).`);
