/** The files in tests/fixtures: the frozen content, and two data roots from each release. */
import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gunzipSync, gzipSync, strFromU8, strToU8 } from "fflate";
import { CONTENT_FILES } from "../../assets/mod.ts";
import { type Content, loadTrusted } from "../../core/mod.ts";
import { RELEASE } from "../../save/formats.ts";
import { DataRoot, PlayerFiles } from "../../save/mod.ts";
import { FIRST, KEEPING, liveAndDie, newRun, play } from "../../save/testing/play.ts";
import { Preferences } from "../../ui/preferences/preferences.ts";
import { SETTING_NAMES, SETTINGS } from "../../ui/preferences/settings.ts";

const PACK = new URL("../fixtures/content.json.gz", import.meta.url);
export const ROOTS = fileURLToPath(new URL("../fixtures/roots/", import.meta.url));
export const BURIALS = fileURLToPath(new URL("../fixtures/burials/", import.meta.url));

/** The built-in content as it was when `RULES_VERSION` was last raised. */
export const frozenContent = (): Promise<Content> =>
  loadTrusted(JSON.parse(strFromU8(gunzipSync(Deno.readFileSync(PACK)))));

export function freezeContent(): void {
  Deno.mkdirSync(new URL(".", PACK), { recursive: true });
  Deno.writeFileSync(PACK, gzipSync(strToU8(JSON.stringify(CONTENT_FILES)), { level: 9, mtime: 0 }));
}

/** Opens this release's root in a folder of roots, emptied. */
function openAfresh(roots: string, keeping = KEEPING): DataRoot {
  rmSync(roots + RELEASE, { recursive: true, force: true });
  Deno.mkdirSync(roots, { recursive: true });
  return DataRoot.open(roots + RELEASE, keeping);
}

/** A buried run, its heir with events after its snapshot, and their vault. */
export function makeRoot(): void {
  const root = openAfresh(ROOTS);
  liveAndDie(root);
  const heir = root.create(newRun("1", "story", root.lineage));
  play(heir, 5);
  heir.save();
  play(heir, 3);
  root.close();
}

/** Adds to that root the files that the player's answers and choices leave. */
export async function makePlayerFiles(): Promise<void> {
  const root = DataRoot.open(ROOTS + RELEASE, KEEPING);
  root.noteRetelling(FIRST, true);
  const preferences = await Preferences.load(new PlayerFiles(ROOTS + RELEASE, true));
  for (const name of SETTING_NAMES) {
    preferences.set(
      name,
      SETTINGS[name].values.findLast((value) => value !== SETTINGS[name].usual)!,
    );
  }
  preferences.bind("wait", ["é", "ctrl+w"]);
  await preferences.settled;
  assert.equal(preferences.problem, null);
  root.close();
}

/** A root whose one burial was cut short as soon as it had its pending marker. */
export function makeBurial(): void {
  const root = openAfresh(BURIALS, {
    ...KEEPING,
    onStep: (_, step) => assert.notEqual(step, "pending", "cut short"),
  });
  assert.throws(() => liveAndDie(root), /cut short/);
  root.close();
}
