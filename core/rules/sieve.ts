/**
 * Tells at a glance that nothing in a cell can react, which is nearly always so.
 *
 * Each reaction is given a bit, by the first tag that it must meet. A subject wants the bits of its
 * reactions, and an agent offers those of the reactions that it would do for. No bit in common means no
 * reaction. A bit in common means only that it is worth matching the tags.
 */
import { memo } from "../base/memo.ts";
import { type Cell, FACES, LAYER } from "../base/space.ts";
import { FORCES } from "../content/forces.ts";
import type { Reaction } from "../content/laws.ts";
import type { Content } from "../content/schema.ts";
import { isLiveAt, type Matter, SLOT_BITS } from "../world/matter.ts";
import { holdsAll, type Tags } from "../world/tags.ts";
import type { World } from "../world/world.ts";
import { LAYER_TAGS } from "./parties.ts";

type Side = "subject" | "meets";

/** The bits of each voxel value, and of each kind of liquid and gas. */
type Masks = Record<keyof typeof LAYER_TAGS, Int32Array>;

/** The bits of sets of tags. They depend on the laws alone, so worlds share them. */
class Bits {
  readonly #reactions: { reaction: Reaction; bit: number }[];
  readonly #wanted = new WeakMap<Tags, number>();
  readonly #offered = new WeakMap<Tags, number>();

  constructor(laws: Content["law"]) {
    const reactions = Object.values(laws).flatMap(({ reaction }) =>
      reaction?.when === "touches" ? reaction : []
    );
    const firsts = [...new Set(reactions.map(({ meets }) => meets[0]))];
    // Past 32, bits are shared, which only lets more through.
    this.#reactions = reactions.map((reaction) => ({
      reaction,
      bit: 1 << firsts.indexOf(reaction.meets[0]) % 32,
    }));
  }

  of(tags: Tags, side: Side): number {
    const known = side === "subject" ? this.#wanted : this.#offered;
    let bits = known.get(tags);
    if (bits !== undefined) return bits;
    bits = 0;
    const held = new Set(tags);
    for (const { reaction, bit } of this.#reactions) if (holdsAll(held, reaction[side])) bits |= bit;
    known.set(tags, bits);
    return bits;
  }
}

const bitsOf = memo((laws: Content["law"]) => new Bits(laws));
const joined = memo((own: Tags, lent: Tags): Tags => [...own, ...lent]);

export class Sieve {
  readonly #voxels: Uint8Array;
  readonly #matter: Matter;
  readonly #bits: Bits;
  readonly #wants: Masks;
  readonly #offers: Masks;
  /** What each force offers. */
  readonly time: number;
  readonly #current: number;
  readonly #fire: number;

  constructor({ content, terrain, matter }: World) {
    this.#voxels = terrain.cells;
    this.#matter = matter;
    this.#bits = bitsOf(content.law);
    const masksOf = (side: Side): Masks => {
      const table = (defs: readonly ({ tags: Tags } | undefined)[], lent: Tags): Int32Array =>
        Int32Array.from(defs, (def) => def ? this.#bits.of(joined(def.tags, lent), side) : 0);
      return {
        material: table(terrain.materials, LAYER_TAGS.material),
        liquid: table(matter.liquids, LAYER_TAGS.liquid),
        gas: table(matter.gases, LAYER_TAGS.gas),
      };
    };
    this.#wants = masksOf("subject");
    this.#offers = masksOf("meets");
    this.time = this.offersOf(FORCES.time);
    this.#fire = this.offersOf(FORCES.blast);
    this.#current = this.offersOf(FORCES.current);
  }

  wantsOf(tags: Tags): number {
    return this.#bits.of(tags, "subject");
  }

  offersOf(tags: Tags): number {
    return this.#bits.of(tags, "meets");
  }

  /** Of the voxel, the liquids and the gas in a cell together. */
  wantsAt(cell: Cell): number {
    return this.#at(this.#wants, cell);
  }

  offersAt(cell: Cell): number {
    return this.#at(this.#offers, cell);
  }

  /** Of all the `surroundings` of something that stands at `feet` and breathes at `head`. */
  offersRound(feet: Cell, head: Cell): number {
    const { gas, warmth } = this.#matter;
    const offers = this.#offers;
    return this.offersAt(feet) | offers.gas[gas[head] >> SLOT_BITS] |
      offers.material[this.#voxels[feet - LAYER]] |
      (warmth[feet] > 0 ? this.#fire : 0) |
      (isLiveAt(this.#matter, feet) ? this.#current : 0);
  }

  /** Whether anything in a cell might react with the rest of it, its walls, what is under it, time or current. */
  mayMingle(cell: Cell): boolean {
    let wants = this.wantsAt(cell) | this.wantsAt(cell - LAYER);
    let offers = this.offersAt(cell) | this.offersAt(cell - LAYER) | this.time;
    if (this.#matter.charged.has(cell)) offers |= this.#current;
    for (let face = 0; face < FACES.length; face++) {
      const wall = this.#voxels[cell + FACES[face]];
      wants |= this.#wants.material[wall];
      offers |= this.#offers.material[wall];
    }
    return (wants & offers) !== 0;
  }

  #at(masks: Masks, cell: Cell): number {
    const { liquid, film, gas } = this.#matter;
    return masks.material[this.#voxels[cell]] | masks.gas[gas[cell] >> SLOT_BITS] |
      masks.liquid[liquid[cell] >> SLOT_BITS] | masks.liquid[film[cell] >> SLOT_BITS];
  }
}

export const sieveOf = memo((world: World) => new Sieve(world));
