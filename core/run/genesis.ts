import { Field } from "../base/field.ts";
import { CellQueue } from "../base/queue.ts";
import { streamFor } from "../base/random.ts";
import { type Cell, depthOf } from "../base/space.ts";
import type { Content } from "../content/schema.ts";
import { refit } from "../rules/learning.ts";
import type { Identity } from "../world/identity.ts";
import { currentId } from "../world/names.ts";
import { DELVER, each, FIELDS, newLedger, paletteIds, QUEUES, type State } from "../world/state.ts";
import { addActor, addItem, type World, worldOf } from "../world/world.ts";
import { applyPlan } from "../worldgen/apply.ts";
import { planConnectors } from "../worldgen/connectors.ts";
import { floorAt, planFloor } from "../worldgen/generate.ts";

/** What an heir knows of things from the start. A lineage may name what this content lacks. */
function loreOf(
  content: Content,
  { mode, calling, lineage: { lore } }: Identity,
): Pick<State["knowledge"], "kinds" | "recipes" | "misfits" | "hymnal"> {
  const current = (ids: string[], table: "item" | "recipe" | "hymn"): string[] => [
    ...new Set(ids.flatMap((id) => currentId(content, id, [table]) ?? [])),
  ];
  // The arena hides nothing.
  const known = mode === "arena" ? Object.keys(content.item) : current(lore.kinds, "item");
  const kinds = Object.fromEntries(
    known.filter((id) => content.item[id].family).map((id) => [id, "known" as const]),
  );
  const copied = mode === "arena" ? Object.keys(content.hymn) : [...content.calling[calling].hymns];
  const hymnal = { copied, translated: current([...copied, ...lore.hymns], "hymn") };
  return { kinds, recipes: current(lore.recipes, "recipe"), misfits: [], hymnal };
}

/** A world with nothing formed in it but the delver, who stands at `cell` with a calling's kit. */
export function bareWorld(
  content: Content,
  identity: Identity,
  cell: Cell,
  connectors = planConnectors(content, identity.seed),
): World {
  const state: State = {
    edition: { rulesVersion: identity.rulesVersion, contentHash: identity.contentHash },
    tick: 0,
    eventCount: 0,
    outcome: "alive",
    ending: null,
    raisings: 0,
    asked: 0,
    continuation: null,
    piety: { unread: 0, lines: [] },
    chronicle: [],
    nextId: 1,
    nextFact: 1,
    streams: { minds: streamFor(identity.seed, "minds"), boons: streamFor(identity.seed, "boons") },
    palette: paletteIds(content),
    batches: { liquid: {}, gas: {} },
    fires: [],
    plumes: [],
    lifts: [],
    changes: [],
    switches: [],
    task: null,
    circuitsStale: true,
    attested: {},
    formed: [],
    connectors,
    sites: [],
    town: { haunts: {}, routes: {} },
    worsenedOn: 0,
    pinnedAbove: 0,
    actors: [],
    items: [],
    facts: [],
    tallies: {},
    ledger: { ...newLedger(), deepest: depthOf(cell) },
    growth: { upgrades: [], pips: {}, practice: [] },
    knowledge: {
      depth: depthOf(cell),
      laws: [],
      met: [],
      inSight: [],
      things: [],
      quietUntil: 0,
      ...loreOf(content, identity),
    },
  };
  const world = worldOf(
    content,
    identity,
    state,
    each(FIELDS, () => new Field()),
    each(QUEUES, () => new CellQueue()),
  );
  addActor(world, DELVER, cell);
  const kit = [...content.calling[identity.calling].kit, ...content.ancestry[identity.ancestry].kit]
    .map((kind) => addItem(world, kind, null));
  state.ledger.wielded = kit.find((item) => content.item[item.kind].blow)?.id ?? null;
  state.ledger.market.kit = kit.map(({ id }) => id);
  for (const item of kit) {
    const { slot, family } = content.item[item.kind];
    item.worn = !!slot && !kit.some((other) => other.worn && content.item[other.kind].slot === slot);
    if (family) state.knowledge.kinds[item.kind] = "known";
  }
  refit(world);
  return world;
}

/** The world of a new run: the town, and the delver in its street. */
export function newWorld(content: Content, identity: Identity): World {
  const town = planFloor(content, identity.seed, floorAt(content, 0)!);
  const world = bareWorld(content, identity, town.start);
  applyPlan(world, town);
  return world;
}
