/**
 * Games whose final hashes are kept in golden.json, with the rules and content that gave them.
 * `deno run -A tests/determinism/golden.ts` records them afresh.
 */
import { RULES_VERSION } from "../../core/mod.ts";
import { CONTENT, scene } from "../chains/scene.ts";
import { deluge } from "./deluge.ts";
import golden from "./golden.json" with { type: "json" };
import { begin, playAtRandom } from "./play.ts";

const GAMES: Record<string, () => string> = {
  fight: () => scene(`@.:.R\n..+.z`, { lit: true }).walk("east", 2).wait(20).run.hash(),
  blast: () =>
    scene(`@.....xtz\n.....~~o"`, { pack: ["flour_sack"] }).act("throw", "flour_sack", "x").wait(120).run
      .hash(),
  circuit: () =>
    scene(`ZL-~~z\n.@....`, { pack: ["acid_flask"] }).act("pull", "L").act("throw", "acid_flask", "z").wait(
      60,
    ).run.hash(),
  deluge() {
    const { run } = deluge("1");
    for (let tick = 0; tick < 100; tick++) run.tick();
    return run.hash();
  },
  "seed 1": () => playAtRandom(begin("1"), 600).finalHash,
  "seed 2": () => playAtRandom(begin("2", "wickkin", "sapper"), 600).finalHash,
};

export const playAll = (): Record<string, string> =>
  Object.fromEntries(Object.entries(GAMES).map(([name, play]) => [name, play()]));

/** What has changed since the hashes were recorded, and so excuses a change in them. */
export const CHANGED: string | null = golden.rulesVersion !== RULES_VERSION
  ? "RULES_VERSION"
  : golden.contentHash !== CONTENT.hash
  ? "the content"
  : null;

export const REFRESH = "run `deno run -A tests/determinism/golden.ts`";

/** The games that now end otherwise. */
export const strayed = (hashes: Record<string, string>): string[] =>
  Object.entries(golden.hashes).flatMap(([name, hash]) =>
    name in hashes && hashes[name] !== hash ? name : []
  );

if (import.meta.main) {
  const hashes = playAll();
  if (!CHANGED && strayed(hashes).length > 0) {
    console.error(
      "The same content now plays otherwise. Raise RULES_VERSION in core/world/identity.ts first.",
    );
    Deno.exit(1);
  }
  const record = { rulesVersion: RULES_VERSION, contentHash: CONTENT.hash, hashes };
  Deno.writeTextFileSync(new URL("golden.json", import.meta.url), `${JSON.stringify(record, null, 2)}\n`);
}
