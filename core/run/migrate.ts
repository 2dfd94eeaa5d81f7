/** Carries a run over to other rules or content. What comes out is stored as an anchor. */
import * as v from "valibot";
import { Fault } from "../base/fault.ts";
import { Field } from "../base/field.ts";
import { CellQueue } from "../base/queue.ts";
import type { Content } from "../content/schema.ts";
import { signed } from "../rules/effects/choices.ts";
import { Edition, editionOf, Hash, Identity, Outcome, RULES_VERSION } from "../world/identity.ts";
import { SLOT_BITS } from "../world/matter.ts";
import { currentId, renamed, type Tables } from "../world/names.ts";
import { Count, each, type FieldName, FIELDS, paletteIds, QUEUES, State } from "../world/state.ts";
import { blankSlots, type World, worldOf } from "../world/world.ts";
import { hasPlannedConnectors, planConnectors } from "../worldgen/connectors.ts";
import { floorAt, isJoined, planFloor } from "../worldgen/generate.ts";
import { Run, type RunSnapshot } from "./run.ts";
import { assertPlayable, checkInvariants, hashOfParts, restore, Snapshot, snapshotOf } from "./snapshot.ts";
import { perceive } from "./tick.ts";

const OldWorld = v.strictObject({
  identity: Identity,
  state: v.looseObject({ edition: Edition, outcome: Outcome, tick: Count, eventCount: Count }),
  fields: v.pipe(v.record(v.string(), Snapshot.entries.fields.entries.material), v.maxEntries(32)),
  queues: v.record(v.string(), v.unknown()),
  hash: Hash,
});
export type OldWorld = v.InferOutput<typeof OldWorld>;

/** What the snapshots of all rules have in common. */
export const AnySnapshot = v.strictObject({ ...OldWorld.entries, checkpoint: v.nullable(OldWorld) });
export type AnySnapshot = v.InferOutput<typeof AnySnapshot>;

/** For each rules version after which the state changed shape, what gives it the shape of the next. */
export type Upgrades = Record<number, (world: OldWorld) => OldWorld>;
const UPGRADES: Upgrades = {};

type Palette = keyof State["palette"];

/** The palette into which each field points, and the bits under the pointer. Null for a field of amounts. */
const POINTERS: Record<FieldName, [Palette, number] | null> = {
  material: ["material", 0],
  memory: ["material", 0],
  puddles: ["liquid", 0],
  liquid: ["liquid", SLOT_BITS],
  film: ["liquid", SLOT_BITS],
  gas: ["gas", SLOT_BITS],
  depth: null,
  filmDepth: null,
  density: null,
};

const refuse = (why: string): Fault => new Fault("invalid", "other-rules", why);

/**
 * The run of a snapshot, under this release's rules and this content, as of event `eventCount`. Throws a
 * `Fault` if the snapshot is damaged, is of later rules, or names what is gone and has no replacement.
 */
export function migrate(content: Content, old: AnySnapshot, eventCount: number, upgrades = UPGRADES): Run {
  const { checkpoint, ...own } = old;
  const [world, then] = [own, checkpoint].map((part) => part && carriedOver(content, part, upgrades));
  return Run.resume(content, { ...asOf(world!, eventCount), checkpoint: then && snapshotOf(then) });
}

/** The same run, as of a later event. It passes over events that could not be played. */
export function skipTo(content: Content, { checkpoint, ...own }: RunSnapshot, eventCount: number): Run {
  return Run.resume(content, { ...asOf(restore(content, own), eventCount), checkpoint });
}

function asOf(world: World, eventCount: number): Snapshot {
  world.state.eventCount = eventCount;
  resign(world.state);
  return snapshotOf(world);
}

function resign(state: State): void {
  state.continuation &&= signed(state, state.continuation);
}

function carriedOver(content: Content, old: OldWorld, upgrades: Upgrades): World {
  const { identity, state, fields, queues } = upgraded(old, upgrades);
  const rename = (id: string, tables: Tables): string => {
    const heir = currentId(content, id, tables);
    if (heir) return heir;
    throw refuse(
      `the content has no ${tables[0]} "${id}"; give the --content-root that has it, or name its ` +
        `replacement under [retired.${id}]`,
    );
  };
  for (const table of ["ancestry", "calling"] as const) {
    if (!content[table][identity[table]]) {
      throw refuse(`the content has no ${table} "${identity[table]}"; give the --content-root that has it`);
    }
  }
  const next = {
    ...renamed(State, state, rename),
    edition: editionOf(content),
    palette: paletteIds(content),
  };
  assertPlayable(content, identity, next.edition);
  const repoint = (byte: number, palette: Palette, bits: number, named = rename): number => {
    if (byte >> bits === 0) return byte;
    const id = named(state.palette[palette][(byte >> bits) - 1], [palette]);
    return next.palette[palette].indexOf(id) + 1 << bits | byte & (1 << bits) - 1;
  };
  for (const phase of ["liquid", "gas"] as const) {
    // The story of a spill that has long dried up holds nothing back.
    const ifKept = (id: string, tables: Tables): string => currentId(content, id, tables) ?? "";
    const batches = Object.entries(next.batches[phase])
      .map(([byte, batch]) => [repoint(Number(byte), phase, SLOT_BITS, ifKept), batch] as const);
    next.batches[phase] = Object.fromEntries(batches.filter(([byte]) => byte >> SLOT_BITS > 0));
  }
  const repointed = each(FIELDS, (name) => {
    const [field, pointer] = [Field.unpack(fields[name], 256), POINTERS[name]];
    return pointer ? mapped(field, (byte) => repoint(byte, ...pointer)) : field;
  });
  return fitted(
    worldOf(content, identity, next, repointed, each(QUEUES, (name) => new CellQueue(queues[name]))),
  );
}

/** Checks an old world against its hash, and gives it the shape that these rules declare. */
function upgraded(old: OldWorld, upgrades: Upgrades): Snapshot {
  const { rulesVersion } = old.state.edition;
  if (rulesVersion > RULES_VERSION) {
    throw refuse(
      `it has rules ${rulesVersion} and this release has rules ${RULES_VERSION}; open it with a newer HEXWORK`,
    );
  }
  const fields = each(Object.keys(old.fields), (name) => Field.unpack(old.fields[name], 256));
  if (hashOfParts({ ...old, fields }) !== old.hash) {
    throw new Fault("invalid", "corrupt", "its state does not match its hash");
  }
  let world = old;
  for (let version = rulesVersion; version < RULES_VERSION; version++) {
    world = upgrades[version]?.(world) ?? world;
  }
  return v.parse(Snapshot, {
    ...world,
    // A fact is told from the definitions that it names, which may now say something else.
    state: { ...world.state, facts: [], attested: {} },
    fields: each(FIELDS, (name) => world.fields[name] ?? []),
    queues: each(QUEUES, (name) => world.queues[name] ?? []),
  });
}

/** `map` is asked once about each value that the field holds, and about no other. */
function mapped(field: Field, map: (byte: number) => number): Field {
  const known: number[] = [0];
  const result = new Field();
  result.paste(0, field.cells.map((byte) => known[byte] ??= map(byte)));
  return result;
}

/** Trims what the new definitions no longer allow, and proves that the run can go on. */
function fitted(world: World): World {
  const { state, content, bodies } = world;
  for (const actor of state.actors) {
    const body = bodies[actor.kind];
    actor.hp = Math.min(actor.hp, body.hp);
    if (actor.windUp && actor.windUp.slot >= body.attacks.length) actor.windUp = null;
    Object.assign(actor.mind, blankSlots(body));
  }
  for (const item of state.items) {
    const { fuel = 0, light, blow } = content.item[item.kind];
    item.fuel = Math.min(item.fuel, fuel);
    item.lit &&= !!light;
    if (!blow && state.ledger.wielded === item.id) state.ledger.wielded = null;
  }
  state.knowledge.laws = [...new Set(state.knowledge.laws)];
  state.tallies = retallied(content, state.tallies);
  state.circuitsStale = true;
  resign(state);
  try {
    pinConnectors(world);
    checkInvariants(world);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    throw refuse(`under this content ${error.message}; give the --content-root that it was played with`);
  }
  perceive(world);
  return world;
}

function retallied(content: Content, tallies: State["tallies"]): State["tallies"] {
  const sums: State["tallies"] = {};
  for (const [key, count] of Object.entries(tallies)) {
    const [kind, who, depth] = key.split(":");
    const heir = `${kind}:${currentId(content, who, ["creature", "townsperson"]) ?? who}:${depth}`;
    sums[heir] = (sums[heir] ?? 0) + count;
  }
  return sums;
}

/** If the new content would lay the ways down elsewhere, the floors still to come must meet the old ones. */
function pinConnectors({ state, content, identity: { seed } }: World): void {
  const deepest = Math.max(...state.formed);
  if (!floorAt(content, deepest)) throw refuse(`there is no floor ${deepest}`);
  if (hasPlannedConnectors(content, seed, state)) return;
  state.pinnedAbove = deepest + 1;
  state.connectors = planConnectors(content, seed, state);
  const next = isJoined(state, deepest + 1) && floorAt(content, deepest + 1);
  if (next) planFloor(content, seed, next, state);
}
