/** What the rules make of some content: the final hashes of a few games, and the shapes of what is stored. */
import { streamFor } from "../../core/base/random.ts";
import { type Content, Entry, hashOf, RunSnapshot } from "../../core/mod.ts";
import { legalAction } from "../chains/cellars.ts";
import { scene } from "../chains/scene.ts";
import { arriveOn } from "../floors/arrive.ts";
import { deluge } from "./deluge.ts";
import { begin, playAtRandom } from "./play.ts";

export type Hashes = Record<string, string>;

const GAMES: Record<string, (content: Content) => string> = {
  fight: (content) => scene(`@.:.R\n..+.z`, { content, lit: true }).walk("east", 2).wait(20).run.hash(),
  blast: (content) =>
    scene(`@.....xtz\n.....~~o"`, { content, pack: ["flour_sack"] })
      .act("throw", "flour_sack", "x").wait(120).run.hash(),
  circuit: (content) =>
    scene(`ZL-~~z\n.@....`, { content, pack: ["acid_flask"] })
      .act("pull", "L").act("throw", "acid_flask", "z").wait(60).run.hash(),
  deluge(content) {
    const { run } = deluge("1", content);
    for (let tick = 0; tick < 100; tick++) run.tick();
    return run.hash();
  },
  "seed 1": (content) => playAtRandom(begin("1", "mudborn", "lampbearer", content), 600).finalHash,
  "seed 2": (content) => playAtRandom(begin("2", "wickkin", "sapper", content), 600).finalHash,
};

/** Each floor has minds, laws and a layout that no other game meets. */
function visit(content: Content, depth: number): string {
  const { run } = arriveOn(depth, { content });
  const stream = streamFor(`${depth}`, "play");
  while (run.view.tick < 100 && run.isRunning) {
    if (run.view.ready) run.dispatch(legalAction(run.view, stream));
    run.tick();
  }
  return run.hash();
}

/** The keys of a schema that say what it takes. The rest are functions and wording. */
const SHAPING = ["type", "literal", "key", "value", "item", "items", "rest", "wrapped", "options", "pipe"];

/** A schema as plain data, so that a field which no game happens to fill is pinned too. */
function shapeOf(schema: unknown): unknown {
  if (Array.isArray(schema)) return schema.map(shapeOf);
  if (typeof schema !== "object" || schema === null) return `${schema}`;
  const { entries = {}, ...parts } = schema as { entries?: object } & Record<string, unknown>;
  return [
    SHAPING.filter((key) => key in parts).map((key) => [key, shapeOf(parts[key])]),
    Object.fromEntries(Object.entries(entries).map(([key, entry]) => [key, shapeOf(entry)])),
  ];
}

export function playAll(content: Content): Hashes {
  return Object.fromEntries([
    ["the shape of the state", hashOf(shapeOf(RunSnapshot))],
    ["the shape of an event", hashOf(shapeOf(Entry))],
    ...Object.entries(GAMES).map(([name, play]) => [name, play(content)]),
    ...Object.values(content.floor).map(({ depth }) => depth).sort((a, b) => a - b)
      .map((depth) => [`floor ${depth}`, visit(content, depth)]),
  ]);
}
