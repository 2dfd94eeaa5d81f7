/** What is found on a floor, and in what state. */
import { memo } from "../base/memo.ts";
import { between, chance, pick, type Stream, streamFor } from "../base/random.ts";
import type { Content, Def } from "../content/schema.ts";
import { lastsOf } from "../world/gear.ts";
import type { Item } from "../world/state.ts";
import { innateTags } from "../world/tags.ts";
import { FOR_EVER } from "../world/world.ts";

const findable = memo((content: Content) => Object.values(content.item).filter(({ found }) => found));
const rollable = memo((content: Content) => Object.values(content.condition).filter(({ rolled }) => rolled));

/** The kinds that can be drawn at a depth. */
export const lootAt = (content: Content, depth: number): Def<"item">[] =>
  findable(content).filter(({ found }) => found && found.from <= depth && depth <= found.to);

export const drawLoot = (content: Content, depth: number, stream: Stream): string =>
  drawFrom(lootAt(content, depth), stream);

/** Things of kinds that start unknown, to be laid in one place. */
export function drawCache(content: Content, depth: number, stream: Stream): string[] {
  const kinds = lootAt(content, depth).filter(({ family }) => family);
  return Array.from({ length: kinds.length && content.balance.caches.each }, () => drawFrom(kinds, stream));
}

function drawFrom(kinds: readonly Def<"item">[], stream: Stream): string {
  let left = between(stream, 1, kinds.reduce((sum, { found }) => sum + found!.weight, 0));
  return kinds.find(({ found }) => (left -= found!.weight) <= 0)!.id;
}

/** What sets one thing apart from the rest of its kind. `marks` are the ids of its conditions. */
export type Roll = Pick<Item, "make" | "wear" | "fuel" | "charges"> & { marks: string[] };

/** The rolls for the things of one floor, in the order in which its plan lists them. */
export function rollsOf(content: Content, seed: string, depth: number, kinds: readonly string[]): Roll[] {
  const stream = streamFor(seed, `floor ${depth} things`);
  return kinds.map((kind) => rollOf(content, content.item[kind], depth, stream));
}

function rollOf(content: Content, def: Def<"item">, depth: number, stream: Stream): Roll {
  const { id: kind, makes, fuel = 0, charges = 0 } = def;
  if (def.fixed || depth === 0) return { make: null, wear: 0, fuel, charges, marks: [] };
  const { odd_make, used } = content.balance;
  const make = makes.length > 1 && chance(stream, odd_make) ? pick(stream, makes.slice(1)) : null;
  const lasts = lastsOf(content, { kind, make });
  const someOf = (full: number): number => full && between(stream, Math.ceil(full / 3), full);
  const tags = [...innateTags(content, def, make), ...def.slot || def.blow ? ["gear"] : []];
  const marks = rollable(content).filter(({ rolled }) =>
    rolled && rolled.from <= depth && rolled.suits.every((tag) => tags.includes(tag)) &&
    chance(stream, rolled.chance)
  );
  // Nothing is both blessed and cursed, or cursed twice over.
  const hidden = marks.filter(({ seems }) => seems);
  const kept = hidden.length > 0 ? pick(stream, hidden) : undefined;
  return {
    make,
    wear: lasts > 1 && chance(stream, used) ? between(stream, 1, Math.floor(lasts * 3 / 4)) : 0,
    fuel: someOf(fuel),
    charges: someOf(charges),
    marks: marks.filter((mark) => !mark.seems || mark === kept).map(({ id }) => id),
  };
}

export function vary(content: Content, item: Item, { marks, ...figures }: Roll): void {
  Object.assign(item, figures);
  item.appraised = !marks.some((id) => content.condition[id].seems);
  item.conditions = marks.map((id) => {
    const ticks = content.condition[id].rolled?.ticks;
    return { id, since: item.madeAt, until: ticks ? item.madeAt + ticks : FOR_EVER, cause: null };
  });
}
