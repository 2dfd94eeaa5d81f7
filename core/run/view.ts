import { type Cell, depthOf, type Direction, distance, FACES, LAYER } from "../base/space.ts";
import type { Blow } from "../content/blows.ts";
import type { Attack } from "../content/creatures.ts";
import type { Content, Def } from "../content/schema.ts";
import type { Light } from "../content/values.ts";
import { draftAt } from "../physics/air.ts";
import { carriedLight, DIM, lightAt, seesCell } from "../physics/light.ts";
import { weakPoint } from "../physics/structure.ts";
import type { Action, Refusal } from "../rules/action.ts";
import { answerOf } from "../rules/answers.ts";
import { armourOf, blunted, weaponOf } from "../rules/arms.ts";
import { type Forecast, forecast, unshielded } from "../rules/forecast.ts";
import { handiworkOf } from "../rules/handiwork.ts";
import { canAct } from "../rules/minds.ts";
import { isMarked, isThreat } from "../rules/moods.ts";
import { farCell, optionsOf } from "../rules/options.ts";
import { perilAt } from "../rules/parties.ts";
import { rulesFor } from "../rules/reactions.ts";
import { type ContractStatus, progressOf, statusOf } from "../rules/town.ts";
import { bump } from "../rules/walking.ts";
import type { Bodies, Body } from "../world/body.ts";
import { chainTo } from "../world/facts.ts";
import type { Identity } from "../world/identity.ts";
import { regionAt } from "../world/lineage.ts";
import {
  type Actor,
  type Connector,
  DELVER,
  type Fact,
  type Item,
  type Sighting,
  type Site,
  type State,
} from "../world/state.ts";
import type { Matter } from "../world/matter.ts";
import { burdenOf, loadOf, tagsOfActor, withTag } from "../world/tags.ts";
import { BLOCKS, CLIMBABLE, has, materialAt, OPAQUE, type Terrain, UNKNOWN } from "../world/terrain.ts";
import { delverOf, packOf, type Situation, type World } from "../world/world.ts";
import { floorAt } from "../worldgen/generate.ts";
import { beliefOf, matterInSight, terrainAsKnown } from "./belief.ts";
import { Guises, withGuises } from "./guises.ts";

export interface ContractView {
  def: Def<"contract">;
  status: ContractStatus;
  progress: number;
}

/**
 * A read-only window on what the delver knows. It copies nothing, so it is always current, and reading
 * it never changes the run. Screens, renderer and pilot see the game only through this.
 */
export class View {
  readonly #world: World;
  readonly #guises: Guises;
  /** The tags of the delver when upright and well, and the body that they were taken from. */
  #walker?: { body: Body; tags: readonly string[] };
  /** With a kind of item for each guise. */
  readonly content: Content;
  readonly identity: Identity;
  readonly bodies: Bodies;
  /** The voxels as the delver remembers them: `UNKNOWN` where nothing has been perceived. */
  readonly terrain: Terrain;
  /** Red, green and blue for each cell, from lamps that stand still. It shades what is drawn. */
  readonly glow: Uint16Array;
  /** Liquids, gases, fire and current as they are. Like `glow`, it may be shown only where the eye reaches. */
  readonly matter: Matter;
  /** The kind of liquid that the delver last saw in each cell. */
  readonly puddles: Uint8Array;

  constructor(world: World) {
    this.#world = world;
    this.#guises = new Guises(world);
    this.content = withGuises(world.content);
    this.identity = world.identity;
    this.bodies = world.bodies;
    this.terrain = terrainAsKnown(world);
    this.glow = world.glow;
    this.matter = world.matter;
    this.puddles = world.fields.puddles.cells;
  }

  get tick(): number {
    return this.#world.state.tick;
  }

  get outcome(): State["outcome"] {
    return this.#world.state.outcome;
  }

  /** Whether the delver can act now. */
  get ready(): boolean {
    return this.#world.state.continuation !== null || canAct(this.#world, this.delver);
  }

  /** The choice that must be answered before anything else is done. `item` is the kind that was spent for it. */
  get choice(): { sequence: number; item: string | null; options: readonly string[] } | null {
    const waiting = this.#world.state.continuation;
    return waiting &&
      { sequence: waiting.sequence, item: this.#guises.kind(waiting.item), options: waiting.options };
  }

  get chronicle(): Readonly<State["chronicle"]> {
    return this.#world.state.chronicle;
  }

  get delver(): Readonly<Actor> {
    return delverOf(this.#world);
  }

  get body(): Body {
    return this.bodies[DELVER];
  }

  get depth(): number {
    return this.#world.state.knowledge.depth;
  }

  get floor(): Def<"floor"> {
    return floorAt(this.content, this.depth)!;
  }

  /** Changes whenever `terrain` does. */
  get mapRevision(): number {
    return this.#world.mapRevision;
  }

  /** Everyone else whom the delver perceives now. */
  get creatures(): readonly Readonly<Actor>[] {
    const { actors, knowledge } = this.#world.state;
    return actors.filter((actor) => knowledge.inSight.includes(actor.id));
  }

  /** The creatures that would attack, nearest first. */
  get threats(): readonly Readonly<Actor>[] {
    const { cell } = this.delver;
    return this.creatures.filter((actor) => isThreat(this.#world, actor))
      .sort((a, b) => distance(a.cell, cell) - distance(b.cell, cell));
  }

  /** The creatures whose wind-ups would hit the delver, standing at a cell. */
  strikersAt(feet = this.delver.cell): Readonly<Actor>[] {
    return this.creatures.filter((actor) => isMarked(this, actor, this.delver, feet));
  }

  /** The places where someone of full height would be standing to be hit by a wind-up, and marks in mid-air. */
  get marks(): Cell[] {
    const { terrain } = this;
    const places = this.creatures.flatMap(({ windUp }) => windUp?.cells ?? []).flatMap((cell) => {
      if (has(terrain, cell, BLOCKS)) return [];
      const isHead = !has(terrain, cell - LAYER, BLOCKS) && has(terrain, cell - 2 * LAYER, BLOCKS);
      return isHead ? cell - LAYER : cell;
    });
    return [...new Set(places)];
  }

  /** The kinds of creature that the delver has met. */
  get bestiary(): readonly string[] {
    return this.#world.state.knowledge.met;
  }

  armourOf(actor: Actor): number {
    return armourOf(this.#world, actor);
  }

  /** What a blow comes to against a body as it is now. */
  blunted(to: Actor, { damage, pierce }: Pick<Blow, "damage" | "pierce">): number {
    return damage && blunted(this.#world, to, damage, pierce).amount;
  }

  /** The attack with which a creature would answer a blow, if it is in a state to. */
  answerOf(creature: Actor): Attack | undefined {
    return answerOf(this.#world, creature);
  }

  /** Items and fixtures, where they were last seen. */
  get things(): readonly Readonly<Sighting>[] {
    return this.#world.state.knowledge.things.map((thing) => this.#guises.thing(thing));
  }

  /** The named rooms that the delver has seen. */
  get places(): readonly Readonly<Extract<Site, { kind: "place" }>>[] {
    return this.#world.state.sites.filter((site) => site.kind === "place").filter(({ known }) => known);
  }

  /** The connectors of which the delver has seen an end, and those of the floors that a forebear mapped. */
  get connectors(): readonly Readonly<Connector>[] {
    const { cells } = this.terrain;
    const { charted } = this.identity.lineage;
    const isKnown = (end: Cell): boolean =>
      cells[end] !== UNKNOWN || charted.includes(regionAt(depthOf(end)));
    return this.#world.state.connectors.filter(({ top, foot }) => isKnown(top) || isKnown(foot));
  }

  /** Where things that are in sight lie burning. */
  get burningCells(): Cell[] {
    const world = this.#world;
    return world.state.items.flatMap(({ cell, conditions }) =>
      cell !== null && conditions.some(({ id }) => id === "burning") && seesCell(world, this.delver, cell)
        ? [cell]
        : []
    );
  }

  get pack(): readonly Readonly<Item>[] {
    return packOf(this.#world).map((item) => this.#guises.item(item));
  }

  /** The kinds with a family that the delver has learnt or inherited. */
  get knownKinds(): string[] {
    const { kinds } = this.#world.state.knowledge;
    return Object.keys(kinds).filter((kind) => kinds[kind] === "known");
  }

  /** The guises that have been used once. */
  get triedGuises(): string[] {
    const { kinds } = this.#world.state.knowledge;
    return Object.keys(kinds).filter((kind) => kinds[kind] === "tried").map((kind) => this.#guises.kind(kind))
      .sort();
  }

  get recipes(): readonly string[] {
    return this.#world.state.knowledge.recipes;
  }

  get growth(): Readonly<Pick<State["growth"], "upgrades" | "pips">> {
    return this.#world.state.growth;
  }

  get weapon(): Readonly<Item> | undefined {
    return weaponOf(this.#world);
  }

  /** The first lamp in the pack. */
  get lantern(): Readonly<Item> | undefined {
    const lamp = this.#world.state.items.find(({ kind, cell }) =>
      cell === null && this.content.item[kind].light
    );
    return lamp && this.#guises.item(lamp);
  }

  get carriedLight(): Light | undefined {
    return carriedLight(this.#world);
  }

  /** Whether there is enough light on the delver to see by, and so to be seen by. */
  get isLit(): boolean {
    return lightAt(this.#world, this.delver.cell) >= DIM;
  }

  /** The weight of the pack, in stones. */
  get burden(): number {
    return burdenOf(this.#world, this.delver);
  }

  get ledger(): Readonly<State["ledger"]> {
    return this.#world.state.ledger;
  }

  get contracts(): ContractView[] {
    const world = this.#world;
    return Object.values(this.content.contract)
      .map((def) => ({ def, status: statusOf(world, def), progress: progressOf(world, def) }));
  }

  /** The laws in the journal, in the order in which they were learnt. */
  get laws(): readonly string[] {
    return this.#world.state.knowledge.laws;
  }

  /** The facts that the delver noticed, after the one with this id. */
  factsAfter(id: number): readonly Readonly<Fact>[] {
    const { facts } = this.#world.state;
    return facts.slice(facts.findLastIndex((fact) => fact.id <= id) + 1).filter((fact) => fact.noticed)
      .map((fact) => this.#guises.fact(fact));
  }

  /** The chain of causes that ends in the delver's death, unseen ones too. Empty while the delver lives. */
  get causesOfDeath(): readonly Readonly<Fact>[] {
    return this.outcome === "died"
      ? chainTo(this.#world.state.facts, this.delver.lastWound).map((fact) => this.#guises.fact(fact))
      : [];
  }

  knowledgeOf(cell: Cell): "seen" | "remembered" | "unknown" {
    const world = this.#world;
    if (this.terrain.cells[cell] === UNKNOWN) return "unknown";
    const shows = (open: Cell): boolean =>
      !has(this.terrain, open, OPAQUE) && seesCell(world, this.delver, open);
    const isSeen = has(this.terrain, cell, OPAQUE) ? FACES.some((face) => shows(cell + face)) : shows(cell);
    return isSeen ? "seen" : "remembered";
  }

  /** The offset to the neighbour towards which the air moves at a cell; 0 where it is still. */
  draftAt(cell: Cell): number {
    return draftAt(this.#world, cell);
  }

  /** Liquids, gases, fire and current where the eye reaches, and none elsewhere. */
  matterInSight(): Matter {
    return matterInSight(this.#world);
  }

  /** The law by which what is in sight at a cell would harm the delver. */
  perilAt(cell: Cell): string | null {
    const { delver } = this;
    const inThe = (situation: Situation): string | null =>
      perilAt(situation, delver, cell) ??
        (delver.conditions.length > 0 ? perilAt(situation, unshielded(delver), cell) : null);
    // Few cells hold any harm, and the truth is the quicker to ask.
    return inThe(this.#world) && inThe(this.#believed());
  }

  /** Whether the ground at a cell, as remembered, would give way under the delver or throw a walker down. */
  footingAt(cell: Cell): "weak" | "slippery" | "sound" {
    const { content, terrain, delver } = this;
    const world = this.#world;
    const ground = materialAt(terrain, cell - LAYER);
    const mayBreak = ground?.bears || has(terrain, cell, CLIMBABLE);
    if (mayBreak && weakPoint(this.#believed(), cell, loadOf(world, delver)) !== undefined) {
      return "weak";
    }
    const puddle = this.matter.liquids[this.puddles[cell]];
    if (this.#walker?.body !== this.body) {
      this.#walker = {
        body: this.body,
        tags: tagsOfActor(world, { ...delver, stance: "stand", conditions: [] }),
      };
    }
    const walker = this.#walker.tags;
    const throws = (tags?: readonly string[]): boolean =>
      !!tags && rulesFor(content, walker, tags).some(({ effects }) => effects[0].op === "slip");
    return throws(ground?.tags) || throws(puddle && withTag(puddle.tags, "liquid")) ? "slippery" : "sound";
  }

  /** What an action would do, as far as the delver can tell. */
  forecast(action: Action): Forecast | Refusal {
    return forecast(this.#believed(), action);
  }

  /** The legal actions that aim a power or a trick, or that put two things together. */
  handiwork(): Action[] {
    return handiworkOf(this.#believed());
  }

  /** Every legal action but steps, throws and handiwork. */
  options(): Action[] {
    return optionsOf(this.#believed());
  }

  /** What pressing towards a direction would try to do. */
  bump(direction: Direction): Action {
    return bump(this.#believed(), this.delver, direction);
  }

  /** The target of a throw of so many metres in a direction, or as far as it goes. */
  farCell(direction: Direction, metres?: number): Cell {
    return farCell(this.#world, direction, metres);
  }

  #believed(): Situation {
    return beliefOf(this.#world, this.terrain, this.creatures, this.#guises);
  }
}
