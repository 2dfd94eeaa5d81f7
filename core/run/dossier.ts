import { type Privilege, privilegesOf } from "../content/privileges.ts";
import type { Content, Def } from "../content/schema.ts";
import type { Term } from "../content/terms.ts";
import { weaponOf } from "../rules/combat/arms.ts";
import { epilogueOf } from "../rules/deep/endings.ts";
import { loreOf } from "../rules/gods/hymnal.ts";
import { banOn } from "../rules/repute/bans.ts";
import {
  accuserOf,
  type Charge,
  chargeOf,
  crimesKnownTo,
  isOfficer,
  pleasTo,
} from "../rules/repute/charges.ts";
import { allMet } from "../rules/terms.ts";
import type { Bodies, Body } from "../world/body.ts";
import { chainTo } from "../world/facts.ts";
import type { Identity } from "../world/identity.ts";
import { type Actor, DELVER, type Fact, type Item, type State } from "../world/state.ts";
import type { Tale } from "../world/state/repute.ts";
import { burdenOf } from "../world/tags.ts";
import { delverOf, packOf, type World } from "../world/world.ts";
import { floorAt } from "../worldgen/generate.ts";
import { type Guises, withGuises } from "./guises.ts";
import { contractsOf, type ContractView, type Objective, objectivesOf } from "./objectives.ts";

/** The half of the View that needs no eyes: who the delver is, and what is carried, owed, learnt and recalled. */
export class Dossier {
  readonly #world: World;
  readonly #guises: Guises;
  /** What has been read `steadily`, and at which moment of the run. */
  #kept = { moment: "", reads: new Map<string, unknown>() };
  #isSteady = false;
  /** With a kind of item for each guise. */
  readonly content: Content;
  readonly identity: Identity;
  readonly bodies: Bodies;

  constructor(world: World, guises: Guises) {
    this.#world = world;
    this.#guises = guises;
    this.content = withGuises(world.content);
    this.identity = world.identity;
    this.bodies = world.bodies;
  }

  /** Runs work during which the run stands still, so that what is costly to read is read once until it moves on. */
  steadily<T>(work: () => T): T {
    const outer = this.#isSteady;
    const moment = `${this.tick} ${this.#world.revision}`;
    if (moment !== this.#kept.moment) this.#kept = { moment, reads: new Map() };
    this.#isSteady = true;
    try {
      return work();
    } finally {
      this.#isSteady = outer;
    }
  }

  /** Inside `steadily`, makes a reading of that name only once. The name must hold all else that it depends on. */
  kept<T>(name: string, read: () => T): T {
    if (!this.#isSteady) return read();
    const { reads } = this.#kept;
    if (!reads.has(name)) reads.set(name, read());
    return reads.get(name) as T;
  }

  get tick(): number {
    return this.#world.state.tick;
  }

  get outcome(): State["outcome"] {
    return this.#world.state.outcome;
  }

  /** The Vault Choice, once it is made. */
  get ending(): Def<"ending"> | null {
    const { ending } = this.#world.state;
    return ending === null ? null : this.content.ending[ending];
  }

  get epilogue(): string[] {
    return epilogueOf(this.#world);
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

  /** The kinds of creature that the delver has met. */
  get bestiary(): readonly string[] {
    return this.#world.state.knowledge.met;
  }

  get pack(): readonly Readonly<Item>[] {
    return this.kept("pack", () => packOf(this.#world).map((item) => this.#guises.item(item)));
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

  get hymnal(): Readonly<State["knowledge"]["hymnal"]> {
    return this.#world.state.knowledge.hymnal;
  }

  /** The skill, with what wits and calling add. */
  get lore(): number {
    return loreOf(this.#world);
  }

  get growth(): Readonly<Pick<State["growth"], "upgrades" | "pips">> {
    return this.#world.state.growth;
  }

  get weapon(): Readonly<Item> | undefined {
    return weaponOf(this.#world);
  }

  /** The first lamp in the pack. */
  get lantern(): Readonly<Item> | undefined {
    return this.pack.find(({ kind }) => this.content.item[kind].light);
  }

  /** The weight of the pack, in stones. */
  get burden(): number {
    return this.kept("burden", () => burdenOf(this.#world, this.delver));
  }

  get ledger(): Readonly<State["ledger"]> {
    return this.#world.state.ledger;
  }

  /** Those that have been taken, however they ended, and those that are on offer today. */
  get contracts(): ContractView[] {
    return contractsOf(this.#world);
  }

  get objectives(): readonly Objective[] {
    return this.kept("objectives", () => objectivesOf(this.#world));
  }

  /** The latest lines of the gods' ledgers, oldest first. */
  get reckonings(): State["piety"]["lines"] {
    return this.#world.state.piety.lines.map((line) => ({ ...line, fact: this.#guises.fact(line.fact) }));
  }

  meets(terms: readonly Term[]): boolean {
    return allMet(this.#world, terms);
  }

  banOn(kind: string): Def<"ban"> | undefined {
    return banOn(this.#world, kind);
  }

  privilegesOf(faction: string): Privilege[] {
    return privilegesOf(this.#world.content, faction);
  }

  /** The unanswered crimes that some living officer knows of. */
  get wantedFor(): Tale[] {
    const world = this.#world;
    const officers = world.state.actors.filter(({ kind }) => isOfficer(world, kind));
    return [...new Set(officers.flatMap(({ kind }) => crimesKnownTo(world, kind)))];
  }

  /** What an officer at hand has against the delver, and the pleas that are open. */
  get charge(): Charge & { officer: string; pleas: string[] } | null {
    const world = this.#world;
    const officer = accuserOf(world);
    if (!officer) return null;
    const pleas = pleasTo(world, officer).map(({ id }) => id);
    return { ...chargeOf(world, crimesKnownTo(world, officer.kind)), officer: officer.kind, pleas };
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
}
