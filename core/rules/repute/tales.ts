/** How a tale begins, and comes to be known. */
import type { Tale } from "../../world/state/repute.ts";
import type { Situation, World } from "../../world/world.ts";
import { knows } from "./regard.ts";

/** More than this many are too many to keep straight, and the pettiest is forgotten. */
const MOST_TALES = 48;
/** The same again within this many ticks is part of the same tale. */
const ONE_OCCASION = 100;

/** A good deed is one tale however often it is done. So is any that does no worse than raise eyebrows. */
export function taleOf(world: World, deed: Pick<Tale, "rumour" | "thing" | "victim" | "cause">): Tale {
  const { tick, ledger: { repute: { tales } } } = world.state;
  const { rumour } = world.content;
  const same = tales.find((tale) =>
    tale.rumour === deed.rumour && tale.victim === deed.victim && tale.thing === deed.thing &&
    (!rumour[tale.rumour].crime || !tale.answered && tick < tale.tick + ONE_OCCASION)
  );
  if (same) return same;
  if (tales.length >= MOST_TALES) {
    const weight = (tale: Tale): number => tale.answered ? 0 : Math.abs(rumour[tale.rumour].regard);
    tales.splice(tales.indexOf(tales.toSorted((a, b) => weight(a) - weight(b))[0]), 1);
  }
  tales.push({ ...deed, tick, known: [], weighed: [], answered: false });
  return tales.at(-1)!;
}

/** Returns whether it was news to them. */
export function tell(tale: Tale, person: string, from: string | null = null): boolean {
  return !knows(tale, person) && tale.known.push({ person, from, remarked: false }) > 0;
}

/** Such as "you stole the loaf from Sib". The thing is left for the View to name, which may not know it. */
export function wordsOf(
  { content, bodies }: Pick<Situation, "content" | "bodies">,
  tale: Pick<Tale, "rumour" | "victim">,
  teller?: string,
): string {
  const body = tale.victim && bodies[tale.victim];
  const name = body ? `${body.person ? "" : "the "}${body.name}` : "somebody";
  return `you ${content.rumour[tale.rumour].text}`.replace("{victim}", tale.victim === teller ? "me" : name);
}
