import { type FactDraft, record } from "../world/facts.ts";
import { DELVER, type Fact } from "../world/state.ts";
import { delverOf, type World } from "../world/world.ts";
import { seesCell } from "./light.ts";

/** Records a fact, as noticed if it involves the delver or happens in sight. */
export function witness(world: World, draft: FactDraft): Fact {
  const noticed = draft.by === DELVER || draft.to === DELVER || seesCell(world, delverOf(world), draft.cell);
  return record(world.state, { ...draft, noticed });
}
