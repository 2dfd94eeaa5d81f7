import type { Field } from "../base/field.ts";
import { footOf } from "../base/fixed.ts";
import { type Cell, LAYER, VOLUME } from "../base/space.ts";
import { WorkList } from "../base/worklist.ts";
import type { Content } from "../content/schema.ts";
import { type Bodies, bodiesOf } from "./body.ts";
import type { FactDraft } from "./facts.ts";
import type { Identity } from "./identity.ts";
import type { Actor, FieldName, Item, Mood, State } from "./state.ts";
import { paletteOf, type Terrain } from "./terrain.ts";

/** What it takes to judge an action. The world is one, and so is what the delver knows of it. */
export interface Situation {
  readonly content: Content;
  readonly bodies: Bodies;
  readonly terrain: Terrain;
  readonly state: Pick<State, "tick" | "actors" | "items" | "ledger" | "tallies">;
}

/** The light that one lamp adds to the field, kept so that it can be taken out again. */
export interface Beam {
  cell: Cell;
  radius: number;
  colour: number;
  cells: Int32Array;
  levels: Uint8Array;
}

/** A sound made in this tick, which becomes a fact only if it is heard. */
export interface Noise {
  source: Actor;
  draft: FactDraft & { amount: number };
}

/** The state, with all that is derived from it. What is derived is rebuilt on load and never saved. */
export interface World extends Situation {
  readonly identity: Identity;
  readonly state: State;
  readonly fields: Readonly<Record<FieldName, Field>>;
  readonly remembered: Terrain;
  /** Red, green and blue for each cell, from every light but the delver's own. */
  readonly glow: Uint16Array;
  readonly beams: Map<number, Beam>;
  /** Voxels changed since the light was last brought up to date. */
  readonly altered: WorkList;
  readonly noises: Noise[];
  /** Counts changes to voxels and to items on the ground, so that work on a still world is skipped. */
  revision: number;
  litRevision: number;
  /** Counts changes to the delver's memory of the terrain. */
  mapRevision: number;
  /** Whatever the last look round depended on. */
  lastLook: string;
}

export function worldOf(
  content: Content,
  identity: Identity,
  state: State,
  fields: Record<FieldName, Field>,
): World {
  const palette = paletteOf(content, state.palette);
  return {
    content,
    identity,
    state,
    fields,
    bodies: bodiesOf(content, identity),
    terrain: { ...palette, cells: fields.material.cells },
    remembered: { ...palette, cells: fields.memory.cells },
    glow: new Uint16Array(VOLUME * 3),
    beams: new Map(),
    altered: new WorkList(),
    noises: [],
    revision: 0,
    litRevision: -1,
    mapRevision: 0,
    lastLook: "",
  };
}

export const delverOf = (situation: Situation): Actor => situation.state.actors[0];

export const eyeOf = (situation: Situation, actor: Actor): Cell =>
  actor.cell + (situation.bodies[actor.kind].height - 1) * LAYER;

export const packOf = (situation: Situation): Item[] =>
  situation.state.items.filter((item) => item.cell === null);

/** The living actor, other than `except`, whose body is in the column from `cell` up to `height`. */
export function actorIn(situation: Situation, cell: Cell, height = 1, except?: Actor): Actor | undefined {
  for (const actor of situation.state.actors) {
    const rise = actor.cell - cell;
    if (rise % LAYER !== 0 || actor === except || actor.hp <= 0) continue;
    if (rise < height * LAYER && -rise < situation.bodies[actor.kind].height * LAYER) return actor;
  }
}

export function setVoxel(world: World, cell: Cell, material: string): void {
  world.fields.material.set(cell, world.terrain.valueOf[material]);
  world.altered.add(cell);
  world.revision++;
}

export function addActor(world: World, kind: string, cell: Cell, mood: Mood = "idle"): Actor {
  const actor: Actor = {
    id: world.state.nextId++,
    kind,
    hp: world.bodies[kind].hp,
    cell,
    at: footOf(cell),
    arrivesAt: 0,
    readyAt: 0,
    fall: null,
    windUp: null,
    lastWound: null,
    mind: { mood, until: 0, cause: null, goal: null, home: cell },
  };
  world.state.actors.push(actor);
  return actor;
}

/** A new item, on the ground or, with no cell, in the pack. Fixed lamps start lit; others start full. */
export function addItem(world: World, kind: string, cell: Cell | null): Item {
  const { fixed, light, fuel = 0 } = world.content.item[kind];
  const item: Item = { id: world.state.nextId++, kind, cell, lit: fixed && !!light, fuel, burnt: 0 };
  world.state.items.push(item);
  world.revision++;
  return item;
}
