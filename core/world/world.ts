import type { Field } from "../base/field.ts";
import { footOf } from "../base/fixed.ts";
import type { CellQueue } from "../base/queue.ts";
import { asCell, type Cell, depthOf, FACES, type Floors, floorsFrom, LAYER, VOLUME } from "../base/space.ts";
import { WorkList } from "../base/worklist.ts";
import { habitOf } from "../content/creatures.ts";
import type { Perk } from "../content/perks.ts";
import type { Content, Def } from "../content/schema.ts";
import type { Light } from "../content/values.ts";
import { type Bodies, bodiesOf, type Body } from "./body.ts";
import { delverBody, perksOf } from "./delver.ts";
import { type FactDraft, noteChange } from "./facts.ts";
import type { Identity } from "./identity.ts";
import { forgetPlaces } from "./items.ts";
import { type Matter, matterOf } from "./matter.ts";
import type { Actor, FieldName, Item, Mood, QueueName, State } from "./state.ts";
import { AIRTIGHT, BLOCKS, has, materialAt, paletteOf, type Terrain } from "./terrain.ts";

export { packOf } from "./items.ts";

/** What it takes to judge an action. The world is one, and so is what the delver knows of it. */
export interface Situation {
  readonly content: Content;
  readonly bodies: Bodies;
  readonly terrain: Terrain;
  readonly matter: Matter;
  readonly recipes: readonly Def<"recipe">[];
  /** What the forebears left to the auction house. */
  readonly lots: Identity["lineage"]["lots"];
  readonly state: Pick<
    State,
    | "tick"
    | "actors"
    | "items"
    | "ledger"
    | "tallies"
    | "batches"
    | "lifts"
    | "continuation"
    | "knowledge"
    | "growth"
  >;
}

/** The light that one lamp adds to the field, kept so that it can be taken out again. */
export interface Beam {
  cell: Cell;
  light: Light;
  /** The first `length` of each are in use. */
  cells: Int32Array;
  levels: Uint8Array;
  length: number;
}

/** What one group of flues or fires adds to the pull on the air, kept likewise. */
export interface Stir {
  /** All that it was worked out from, but the voxels. Blank once one of those has changed. */
  sources: string;
  cells: Int32Array;
  pulls: Int8Array;
  /** No voxel outside this span bears on it. */
  first: Cell;
  last: Cell;
}

/** A sound made in this tick, which becomes a fact only if it is heard. */
export interface Noise {
  source: Actor | undefined;
  tags: readonly string[] | undefined;
  draft: FactDraft & { amount: number };
}

/** The state, with all that is derived from it. What is derived is rebuilt on load and never saved. */
export interface World extends Situation {
  readonly identity: Identity;
  readonly state: State;
  readonly bodies: Record<string, Body>;
  /** What the delver's body was last derived from. */
  readonly fit: { perks: Perk[]; upgrades: number };
  readonly fields: Readonly<Record<FieldName, Field>>;
  readonly queues: Readonly<Record<QueueName, CellQueue>>;
  readonly remembered: Terrain;
  /** How many items lie in each cell. */
  readonly heaps: Uint16Array;
  /** How strongly the air is drawn to each cell. Read it through `airOf`, which keeps it fresh. */
  readonly air: { pull: Int16Array; stirs: Map<number, Stir>; isStale: boolean };
  /** The unformed floors that something has reached in this tick, a bit for each depth. */
  reached: number;
  /** The laws that batches have undergone in this tick, and where. See `cross` in physics/witness.ts. */
  readonly crossings: { cells: Int32Array; noted: number[] };
  /** Red, green and blue for each cell, from every light but the delver's own. */
  readonly glow: Uint16Array;
  readonly beams: Map<number, Beam>;
  /** Voxels changed since the light was last brought up to date. */
  readonly altered: WorkList;
  readonly noises: Noise[];
  /** Counts changes to voxels and to items on the ground, so that work on a still world is skipped. */
  revision: number;
  /** The revision, and the delver's floor, for which the light was last brought up to date. */
  litRevision: number;
  litDepth: number;
  /** Counts the times that a cell has become wet or dry. */
  wetRevision: number;
  /** Counts changes to the delver's memory of the terrain. */
  mapRevision: number;
  /** Whatever the last look round depended on. */
  lastLook: readonly number[];
  /** The floors that it reached into. Nothing is seen beyond them. */
  inView: Floors;
}

export function worldOf(
  content: Content,
  identity: Identity,
  state: State,
  fields: Record<FieldName, Field>,
  queues: Record<QueueName, CellQueue>,
): World {
  const palette = paletteOf(content, state.palette.material);
  // The outermost voxels are never formed. Nothing enters them, so all else has six neighbours.
  fields.material.fence();
  const fit = { perks: perksOf(content, state), upgrades: state.growth.upgrades.length };
  const heaps = new Uint16Array(VOLUME);
  for (const { cell } of state.items) if (cell !== null) heaps[cell]++;
  return {
    content,
    identity,
    state,
    fields,
    queues,
    heaps,
    matter: matterOf(content, state, fields, queues.charged),
    air: { pull: new Int16Array(VOLUME), stirs: new Map(), isStale: true },
    reached: 0,
    crossings: { cells: new Int32Array(1 << 11), noted: [] },
    fit,
    bodies: bodiesOf(content, delverBody(content, identity, fit.perks, fit.upgrades)),
    recipes: Object.values(content.recipe),
    lots: identity.lineage.lots,
    terrain: { ...palette, cells: fields.material.cells },
    remembered: { ...palette, cells: fields.memory.cells },
    glow: new Uint16Array(VOLUME * 3),
    beams: new Map(),
    altered: new WorkList(),
    noises: [],
    revision: 0,
    litRevision: -1,
    litDepth: -1,
    wetRevision: 0,
    mapRevision: 0,
    lastLook: [],
    inView: floorsFrom(0, 0),
  };
}

/** The tick at which a lasting condition would wear off. */
export const FOR_EVER = 2 ** 31 - 1;

export const delverOf = (situation: Situation): Actor => situation.state.actors[0];

export const heightOf = (situation: Pick<Situation, "bodies">, { kind, stance }: Actor): number =>
  stance === "crouch" || stance === "prone" ? 1 : situation.bodies[kind].height;

export const eyeOf = (situation: Situation, actor: Actor): Cell =>
  actor.cell + (heightOf(situation, actor) - 1) * LAYER;

/** Whether a living actor has any part in the column from `cell` up to `height`. */
export function isIn(situation: Situation, actor: Actor, cell: Cell, height = 1): boolean {
  const rise = actor.cell - cell;
  if (rise >= height * LAYER || rise < -LAYER || Math.abs(rise) % LAYER !== 0) return false;
  return actor.hp > 0 && -rise < heightOf(situation, actor) * LAYER;
}

export const actorIn = (situation: Situation, cell: Cell, height = 1, except?: Actor): Actor | undefined =>
  situation.state.actors.find((actor) => isIn(situation, actor, cell, height) && actor !== except);

/** Says that something has come to a cell or changed in it, so that what is there may react, or fall. */
export function disturb({ queues, heaps }: World, cell: Cell): void {
  queues.contacts.add(cell);
  if (heaps[cell + LAYER] > 0) queues.loose.add(cell + LAYER);
  if (heaps[cell] === 0) return;
  queues.loose.add(cell);
  queues.exposed.add(cell);
}

/** Changes a voxel, and wakes all that rested on it, against it or behind it. */
export function setVoxel(world: World, cell: Cell, material: string, cause: number | null): void {
  const { queues, matter, state, air } = world;
  const wasAirtight = has(world.terrain, cell, AIRTIGHT);
  world.fields.material.set(cell, world.terrain.valueOf[material]);
  world.altered.add(cell);
  world.revision++;
  state.circuitsStale = true;
  for (const stir of has(world.terrain, cell, AIRTIGHT) === wasAirtight ? [] : air.stirs.values()) {
    if (cell < stir.first || cell > stir.last) continue;
    stir.sources = "";
    air.isStale = true;
  }
  noteChange(state, cell, cause);
  for (const near of [cell, ...FACES.map((face) => cell + face)]) {
    if (matter.depth[near] > 0) queues.liquids.add(near);
    if (matter.density[near] > 0) queues.gases.add(near);
    disturb(world, near);
    queues.shaken.add(near);
  }
}

/** Moves an item to the ground at a cell or, with none, into the pack. */
export function setPlace(world: World, item: Item, cell: Cell | null): void {
  if (item.cell !== null) world.heaps[item.cell]--;
  if (cell !== null) world.heaps[cell]++;
  for (const place of [item.cell, cell]) {
    if (place === null) continue;
    disturb(world, place);
    disturb(world, place - LAYER);
  }
  if (cell !== null && materialAt(world.terrain, cell - LAYER)?.bears) world.queues.shaken.add(cell - LAYER);
  item.cell = cell && asCell(cell);
  forgetPlaces(world);
  item.worn &&= cell === null;
  world.state.circuitsStale = true;
  world.revision++;
  if (world.content.item[item.kind].draws) world.air.isStale = true;
}

/** Wakes what an actor has been holding down or holding open, now that it is leaving. */
export function vacate(world: World, actor: Actor): void {
  for (let cell = actor.cell - LAYER; cell <= eyeOf(world, actor); cell += LAYER) {
    world.queues.contacts.add(cell);
  }
}

/** Asks for the floor of a cell to be formed at the end of the tick. */
export function reach(world: World, cell: Cell): void {
  world.reached |= 1 << depthOf(cell);
}

export function removeItem(world: World, item: Item): void {
  const { state } = world;
  setPlace(world, item, null);
  state.items = state.items.filter((other) => other !== item);
  if (state.ledger.wielded === item.id) state.ledger.wielded = null;
}

export function addActor(world: World, kind: string, cell: Cell, mood: Mood = "idle"): Actor {
  const body = world.bodies[kind];
  cell = asCell(cell);
  const actor: Actor = {
    id: world.state.nextId++,
    kind,
    hp: body.hp,
    cell,
    at: footOf(cell),
    arrivesAt: 0,
    readyAt: 0,
    fall: null,
    windUp: null,
    lastWound: null,
    impetus: null,
    stance: "stand",
    braced: false,
    airless: 0,
    lastGasp: null,
    conditions: [],
    mind: {
      mood: habitOf(body, "ambush") ? "lurking" : mood,
      until: 0,
      cause: null,
      goal: null,
      home: cell,
      wary: [],
      quarry: null,
      provoked: false,
      dam: null,
      heading: 0,
      ...blankSlots(body),
    },
    trail: [],
    hoards: body.hoard.length > 0,
    loot: [],
  };
  if (body.glow) world.revision++;
  world.state.actors.push(actor);
  return actor;
}

export const blankSlots = ({ attacks, habits, tell }: Body): Pick<Actor["mind"], "waits" | "told"> => ({
  waits: Array(attacks.length + habits.length).fill(0),
  told: tell.map(() => null),
});

/** How far a clinger goes between the ground and the roof. */
export const LONGEST_THREAD = 12;

/** Puts a new creature where it rests: a clinger under the roof, if there is one. */
export function hangUp(world: World, actor: Actor): void {
  const { height, moves } = world.bodies[actor.kind];
  for (let cell = actor.cell; moves.cling && cell <= actor.cell + LONGEST_THREAD * LAYER; cell += LAYER) {
    if (actorIn(world, cell, height, actor)) return;
    if (!has(world.terrain, cell + height * LAYER, BLOCKS)) continue;
    return void Object.assign(actor, {
      cell,
      at: footOf(cell),
      stance: cell === actor.cell ? "stand" : "cling",
    });
  }
}

export function newItem(id: number, kind: string, madeAt: number): Item {
  return {
    id,
    kind,
    cell: null,
    lit: false,
    worn: false,
    owner: null,
    make: null,
    wear: 0,
    charges: 0,
    appraised: true,
    fuel: 0,
    burnt: 0,
    madeAt,
    fallen: 0,
    impetus: null,
    conditions: [],
  };
}

/** A new item, on the ground or, with no cell, in the pack. Fixed lamps start lit; others start full. */
export function addItem(world: World, kind: string, cell: Cell | null): Item {
  const { fixed, light, fuel = 0, charges = 0 } = world.content.item[kind];
  const item = newItem(world.state.nextId++, kind, world.state.tick);
  item.lit = fixed && !!light;
  item.fuel = fuel;
  item.charges = charges;
  world.state.items.push(item);
  setPlace(world, item, cell);
  return item;
}
