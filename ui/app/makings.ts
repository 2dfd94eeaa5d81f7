/** What a new delver is made of, from the words that a user gave. */
import { type Content, type Def, type Delver, Fault } from "../../core/mod.ts";
import { DEFAULT_NAME } from "../screens/title.ts";

export type Makings = Omit<Delver, "seed">;

/** For a run that nobody watches. */
export const USUAL_SEED = "1";

/** Ancestries or callings, in the order of their numbers. */
export const giftsOf = (content: Content, table: "ancestry" | "calling"): Def<"ancestry">[] =>
  Object.values(content[table]).sort((a, b) => a.number - b.number);

/** Turns numbers and names into ids. */
export function makingsOf(content: () => Content, given: Partial<Makings>): Partial<Makings> {
  const idOf = (table: "ancestry" | "calling"): string | undefined => {
    if (given[table] === undefined) return;
    const word = `${given[table]}`.trim().toLowerCase();
    const gifts = giftsOf(content(), table);
    const gift = gifts.find(({ number, id, name }) => [`${number}`, id, name.toLowerCase()].includes(word));
    if (gift) return gift.id;
    const choices = gifts.map(({ number, name }) => `${number} ${name}`).join(", ");
    throw new Fault("usage", "usage", `the ${table} "${given[table]}" is not one of ${choices}`);
  };
  return { name: given.name, ancestry: idOf("ancestry"), calling: idOf("calling") };
}

/** A delver whom nobody is asked about: as given, and otherwise the first of everything. */
export function delverOf(content: Content, given: Partial<Makings>, seed = USUAL_SEED): Delver {
  const {
    name = DEFAULT_NAME,
    ancestry = giftsOf(content, "ancestry")[0].id,
    calling = giftsOf(content, "calling")[0].id,
  } = makingsOf(() => content, given);
  return { seed, name, ancestry, calling };
}
