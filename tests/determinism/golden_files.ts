/** The files in tests/fixtures: the frozen content, and a data root from each release. */
import { fileURLToPath } from "node:url";
import { gunzipSync, gzipSync, strFromU8, strToU8 } from "fflate";
import { CONTENT_FILES } from "../../assets/mod.ts";
import { type Content, loadTrusted } from "../../core/mod.ts";
import { RELEASE } from "../../save/formats.ts";
import { DataRoot } from "../../save/mod.ts";
import { KEEPING, liveAndDie, newRun, play } from "../../save/testing/play.ts";

const PACK = new URL("../fixtures/content.json.gz", import.meta.url);
export const ROOTS = fileURLToPath(new URL("../fixtures/roots/", import.meta.url));

/** The built-in content as it was when `RULES_VERSION` was last raised. */
export const frozenContent = (): Promise<Content> =>
  loadTrusted(JSON.parse(strFromU8(gunzipSync(Deno.readFileSync(PACK)))));

export function freezeContent(): void {
  Deno.mkdirSync(new URL(".", PACK), { recursive: true });
  Deno.writeFileSync(PACK, gzipSync(strToU8(JSON.stringify(CONTENT_FILES)), { level: 9, mtime: 0 }));
}

/** Makes this release's root afresh: a buried run, its heir with events after its snapshot, and their vault. */
export function makeRoot(): void {
  const path = ROOTS + RELEASE;
  Deno.mkdirSync(path, { recursive: true });
  Deno.removeSync(path, { recursive: true });
  const root = DataRoot.open(path, KEEPING);
  liveAndDie(root);
  const heir = root.create(newRun("1", "story", root.lineage));
  play(heir, 5);
  heir.save();
  play(heir, 3);
  root.close();
}
