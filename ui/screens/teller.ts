/** What the tables of sentences for facts are made of. */
import type { Fact, View } from "../../core/mod.ts";
import { itemName } from "./words.ts";

export type Teller = (fact: Fact, view: View) => string | null;

export const thing = (fact: Fact, view: View): string => `the ${itemName(view, fact.thing!)}`;

/** For what is told by the reaction that it is part of, or by the fact before it. */
export const untold: Teller = () => null;
