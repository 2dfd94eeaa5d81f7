import { type Cell, depthOf, type Direction, distance, FACES, LAYER, STRIDE } from "../base/space.ts";
import type { Blow } from "../content/blows.ts";
import type { Attack } from "../content/creatures.ts";
import type { Def } from "../content/schema.ts";
import type { Light } from "../content/values.ts";
import { draftAt } from "../physics/air.ts";
import { carriedLight, DIM, lightAt, seesCell } from "../physics/light.ts";
import { weakPoint } from "../physics/structure.ts";
import type { Action, Refusal } from "../rules/action.ts";
import { isShutIn } from "../rules/clawing.ts";
import { answerOf } from "../rules/combat/answers.ts";
import { armourOf, blunted } from "../rules/combat/arms.ts";
import { type Trade, tradeOf } from "../rules/foresight/duel.ts";
import { type Fall, fallOf, type Forecast, forecast } from "../rules/foresight/forecast.ts";
import { hoarsenessOf, refusalToSing } from "../rules/gods/singing.ts";
import { type Stall, stallOf } from "../rules/market/shops.ts";
import { isMarked, isThreat } from "../rules/minds/moods.ts";
import { canAct } from "../rules/minds/think.ts";
import { farCell, optionsOf } from "../rules/options.ts";
import { rulesFor } from "../rules/reactions.ts";
import { isWatching } from "../rules/repute/witnesses.ts";
import { type Almanac, isDead } from "../rules/town/folk.ts";
import { stationOf } from "../rules/town/hours.ts";
import { handiworkOf, songsOf } from "../rules/verbs/handiwork.ts";
import { bump } from "../rules/verbs/walking.ts";
import type { Body } from "../world/body.ts";
import { regionAt } from "../world/lineage.ts";
import type { Matter } from "../world/matter.ts";
import type { Actor, Connector, Sighting, Site } from "../world/state.ts";
import { loadOf, tagsOfActor, withTag } from "../world/tags.ts";
import { BLOCKS, CLIMBABLE, has, materialAt, OPAQUE, type Terrain, UNKNOWN } from "../world/terrain.ts";
import type { Situation, World } from "../world/world.ts";
import { beliefOf, matterInSight, terrainAsKnown } from "./belief.ts";
import { Dossier } from "./dossier.ts";
import { type Ground, groundsOf } from "./grounds.ts";
import { Guises } from "./guises.ts";
import { Perils } from "./perils.ts";

type Surface = "sharp" | "slippery" | "sound";

/**
 * A read-only window on what the delver knows. It copies nothing, so it is always current, and reading
 * it never changes the run. Screens, renderer and pilot see the game only through this.
 */
export class View extends Dossier {
  readonly #world: World;
  readonly #guises: Guises;
  /** For each ground and puddle, what it would do to a body that is upright and well. */
  #footings?: { body: Body; surfaces: Map<number, Surface> };
  /** The voxels as the delver remembers them: `UNKNOWN` where nothing has been perceived. */
  readonly terrain: Terrain;
  /** Red, green and blue for each cell, from lamps that stand still. It shades what is drawn. */
  readonly glow: Uint16Array;
  /** Liquids, gases, fire and current as they are. Like `glow`, it may be shown only where the eye reaches. */
  readonly matter: Matter;
  /** The kind of liquid that the delver last saw in each cell. */
  readonly puddles: Uint8Array;

  constructor(world: World) {
    const guises = new Guises(world);
    super(world, guises);
    this.#world = world;
    this.#guises = guises;
    this.terrain = terrainAsKnown(world);
    this.glow = world.glow;
    this.matter = world.matter;
    this.puddles = world.fields.puddles.cells;
  }

  /** Whether the delver can act now. */
  get ready(): boolean {
    const { outcome, continuation } = this.#world.state;
    return outcome === "alive" && (continuation !== null || canAct(this.#world, this.delver));
  }

  /** What the living keepers of this floor guard, once each has been seen or has given its tell. */
  get grounds(): Ground[] {
    return this.kept("grounds", () => groundsOf(this.#world, this.terrain));
  }

  /** Changes whenever `terrain` does. */
  get mapRevision(): number {
    return this.#world.mapRevision;
  }

  /** Everyone else whom the delver perceives now. */
  get creatures(): readonly Readonly<Actor>[] {
    const { actors, knowledge } = this.#world.state;
    return this.kept("creatures", () => actors.filter((actor) => knowledge.inSight.includes(actor.id)));
  }

  /** The creatures that would attack, nearest first. */
  get threats(): readonly Readonly<Actor>[] {
    const { cell } = this.delver;
    return this.kept("threats", () =>
      this.creatures.filter((actor) => isThreat(this.#world, actor))
        .sort((a, b) => distance(a.cell, cell) - distance(b.cell, cell)));
  }

  /** The townsfolk in sight who can see the delver. */
  get onlookers(): readonly Readonly<Actor>[] {
    return this.creatures.filter((actor) =>
      actor.kind in this.content.townsperson && isWatching(this.#world, actor)
    );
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

  /** Trading blows to the end: with one in sight as it is, or else with a fresh one. */
  tradeOf(body: Body, actor?: Actor): Trade {
    return tradeOf(this.#world, body, actor);
  }

  /** Items and fixtures, where they were last seen. */
  get things(): readonly Readonly<Sighting>[] {
    return this.kept(
      "things",
      () => this.#world.state.knowledge.things.map((thing) => this.#guises.thing(thing)),
    );
  }

  /** Those of `things` that lie on the delver's floor. */
  get thingsHere(): readonly Readonly<Sighting>[] {
    const { things, depth } = this.#world.state.knowledge;
    return this.kept(
      "things here",
      () => things.filter(({ cell }) => depthOf(cell) === depth).map((thing) => this.#guises.thing(thing)),
    );
  }

  /** Whether a forebear mapped the floor of a cell. The heir then knows its landmarks, but not the ways between. */
  #isCharted(cell: Cell): boolean {
    return depthOf(cell) > 0 && this.identity.lineage.lore.regions.includes(regionAt(depthOf(cell)));
  }

  /** The named rooms that the delver has seen, and those of this floor if a forebear mapped it. */
  get places(): readonly Readonly<Extract<Site, { kind: "place" }>>[] {
    return this.#world.state.sites.filter((site) => site.kind === "place").filter(({ known, cell }) =>
      known || depthOf(cell) === this.depth && this.#isCharted(cell)
    );
  }

  /** The living folk of this floor whose homes the delver knows, each with the cell at which they are due. */
  get folk(): { id: string; cell: Cell }[] {
    return Object.keys(this.content.townsperson).flatMap((id) => {
      const cell = isDead(this.#world, id) ? undefined : stationOf(this.#world, id);
      const isKnown = cell !== undefined && depthOf(cell) === this.depth &&
        this.terrain.cells[cell] !== UNKNOWN;
      return isKnown ? { id, cell } : [];
    });
  }

  /** The schedules of the town are common knowledge. */
  get almanac(): Almanac {
    const { tick, ledger } = this.#world.state;
    return { content: this.content, state: { tick, ledger } };
  }

  /** The connectors of which the delver has seen an end, and those of the floors that a forebear mapped, but no hidden vent. */
  get connectors(): readonly Readonly<Connector>[] {
    return this.kept("connectors", () => this.#knownConnectors());
  }

  #knownConnectors(): Connector[] {
    const { cells } = this.terrain;
    const isKnown = (end: Cell): boolean => cells[end] !== UNKNOWN || this.#isCharted(end);
    // A cover may have been shown up by smoke since the delver last saw it.
    const isHidden = (cover: Cell): boolean =>
      [this.#world.terrain, { ...this.#world.terrain, cells }]
        .some((terrain) => materialAt(terrain, cover)?.tags.includes("hidden"));
    return this.#world.state.connectors.filter(({ kind, top, foot, heading }) =>
      (isKnown(top) || isKnown(foot)) && !(kind === "vent" && isHidden(top + STRIDE[heading]))
    );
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

  get carriedLight(): Light | undefined {
    return carriedLight(this.#world);
  }

  /** Whether there is enough light on the delver to see by, and so to be seen by. */
  get isLit(): boolean {
    return lightAt(this.#world, this.delver.cell) >= DIM;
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
    return this.kept("matter", () => matterInSight(this.#world));
  }

  /** The law by which what is in sight at a cell would harm the delver. */
  perilAt(cell: Cell): string | null {
    return this.perils.at(cell);
  }

  /** Answers `perilAt` for many cells, until the run moves on. */
  get perils(): Perils {
    return this.kept("perils", () => new Perils(this.#world, () => this.#believed()));
  }

  /** Whether the ground at a cell, as remembered, would give way under the delver, hurt, or call for a crouch: it is slick, or bursts. */
  footingAt(cell: Cell): "weak" | Surface {
    const { terrain } = this;
    const mayBreak = materialAt(terrain, cell - LAYER)?.bears || has(terrain, cell, CLIMBABLE);
    if (mayBreak && weakPoint(this.#believed(), cell, this.#load) !== undefined) return "weak";
    const { body } = this;
    if (this.#footings?.body !== body) this.#footings = { body, surfaces: new Map() };
    const { surfaces } = this.#footings;
    const key = this.puddles[cell] << 8 | terrain.cells[cell - LAYER];
    let surface = surfaces.get(key);
    if (surface === undefined) surfaces.set(key, surface = this.#surfaceAt(cell));
    return surface;
  }

  get #load(): number {
    return this.kept("load", () => loadOf(this.#world, this.delver));
  }

  #surfaceAt(cell: Cell): Surface {
    const { content } = this;
    const walker = tagsOfActor(this.#world, { ...this.delver, stance: "stand", conditions: [] });
    const puddle = this.matter.liquids[this.puddles[cell]];
    const rules = [materialAt(this.terrain, cell - LAYER)?.tags, puddle && withTag(puddle.tags, "liquid")]
      .flatMap((tags) => tags ? rulesFor(content, walker, tags) : []);
    const trodden = rules.filter(({ when }) => when === "treads");
    if (trodden.some(({ effects }) => effects.some(({ op }) => op === "hurt"))) return "sharp";
    const slips = rules.some(({ effects: [{ op }] }) => op === "slip") ||
      trodden.some(({ effects: [{ op }] }) => op === "release");
    return slips ? "slippery" : "sound";
  }

  /** The fall that the delver would take from a cell in the air. */
  fallFrom(cell: Cell): Fall | null {
    return fallOf(this.#believed(), this.delver, [], cell);
  }

  /** The stones that the lift at hand will raise, and those that the delver would put on it. Null away from one. */
  get liftLoad(): { limit: number; load: number } | null {
    const lift = this.#believed().state.lifts[0];
    return lift ? { limit: lift.load, load: loadOf(this.#world, this.delver) } : null;
  }

  /** Whether a fall or a collapse has left the delver with no known way off the floor. */
  get isShutIn(): boolean {
    return isShutIn(this.#believed(), this.delver);
  }

  /** What an action would do, as far as the delver can tell. */
  forecast(action: Action): Forecast | Refusal {
    return forecast(this.#believed(), action);
  }

  /** The legal actions that aim a power or a trick, or that put two things together. */
  handiwork(): Action[] {
    return handiworkOf(this.#believed());
  }

  /** The legal ways to sing a hymn. */
  songsOf(hymn: Def<"hymn">): Action[] {
    return songsOf(this.#believed(), hymn);
  }

  /** Why a hymn cannot be sung now, wherever it is aimed. */
  refusalToSing(hymn: Def<"hymn">): Refusal | undefined {
    return refusalToSing(this.#believed(), hymn);
  }

  hoarsenessOf(hymn: Def<"hymn">): number {
    return hoarsenessOf(this.#world, hymn);
  }

  /** Every legal action but steps, throws and handiwork. It is quicker to say which are `wanted` than to filter them. */
  options(wanted?: (action: Action) => boolean): Action[] {
    return optionsOf(this.#believed(), wanted);
  }

  /** What a shop offers to the delver where the delver stands. A lot is shown as it seems. */
  stallOf(shop: string): Stall {
    const stall = stallOf(this.#believed(), this.content.shop[shop]);
    for (const offer of stall.offers) {
      if (offer.sort === "lot") offer.item = offer.deeds[0].item = this.#guises.item(offer.item!);
    }
    return stall;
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
    return this.kept("belief", () => beliefOf(this.#world, this.terrain, this.creatures, this.#guises));
  }
}
