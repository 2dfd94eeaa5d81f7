/** The Vault Choice. It is made once, and the run ends in the tick that makes it. */
import type { World } from "../../world/world.ts";
import { allMet } from "../terms.ts";

/** What else the tick has done to the delver comes too late: no death can undo the choice. */
export function conclude({ state }: World): void {
  if (state.ending === null) return;
  const [delver] = state.actors;
  delver.hp = Math.max(1, delver.hp);
  state.outcome = "won";
}

/** What became of the town, the gods and the delver, a paragraph each. Empty until the run is won. */
export function epilogueOf(world: World): string[] {
  const { ending: chosen } = world.state;
  return Object.values(chosen ? world.content.epilogue : {}).sort((a, b) => a.order - b.order).flatMap((
    { lines },
  ) => lines.find(({ ending = chosen, when }) => ending === chosen && allMet(world, when))?.text ?? []);
}
