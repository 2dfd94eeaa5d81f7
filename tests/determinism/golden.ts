/**
 * The hashes in golden.json. Those of the frozen content can change only with the rules, so they may change only
 * with `RULES_VERSION`. Those of the built-in content also cover what has been added to it since.
 *
 *     deno run -A tests/determinism/golden.ts                after a change to the content or RULES_VERSION
 *     deno run -A tests/determinism/golden.ts --unreleased   makes everything afresh, this release's roots too
 */
import { RULES_VERSION } from "../../core/mod.ts";
import { CONTENT } from "../chains/scene.ts";
import golden from "./golden.json" with { type: "json" };
import { freezeContent, frozenContent, makeBurial, makePlayerFiles, makeRoot } from "./golden_files.ts";
import { type Hashes, playAll } from "./golden_games.ts";

export const REFRESH = "run `deno run -A tests/determinism/golden.ts`";
export const RAISE = `raise RULES_VERSION in core/world/identity.ts, and ${REFRESH}`;

/** The names of the recorded hashes that now come out otherwise. */
export const strayed = (recorded: Hashes, hashes: Hashes): string[] =>
  Object.keys(recorded).filter((name) => hashes[name] !== recorded[name]);

/** The same for the frozen content. Rules that can no longer read it or play it have changed too. */
export async function strayedOnFrozen(): Promise<string[]> {
  try {
    return strayed(golden.frozen, playAll(await frozenContent()));
  } catch (error) {
    return [`the frozen content (${error})`];
  }
}

if (import.meta.main) {
  const isUnreleased = Deno.args.includes("--unreleased");
  const freezes = isUnreleased || RULES_VERSION > golden.rulesVersion;
  const builtIn = playAll(CONTENT);
  const changed = freezes ? [] : [
    ...RULES_VERSION < golden.rulesVersion ? ["RULES_VERSION, downwards"] : await strayedOnFrozen(),
    ...golden.contentHash === CONTENT.hash ? strayed(golden.builtIn, builtIn) : [],
  ];
  if (changed.length > 0) {
    console.error(`The rules have changed (${[...new Set(changed)].join(", ")}): ${RAISE}`);
    Deno.exit(1);
  }
  if (freezes) freezeContent();
  if (isUnreleased) {
    makeRoot();
    await makePlayerFiles();
    makeBurial();
  }
  const frozen = freezes ? builtIn : golden.frozen;
  const record = { rulesVersion: RULES_VERSION, frozen, contentHash: CONTENT.hash, builtIn };
  Deno.writeTextFileSync(new URL("golden.json", import.meta.url), `${JSON.stringify(record, null, 2)}\n`);
}
