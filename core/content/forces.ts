/** What acts on things without being one, as the tags that each brings to a reaction. */
import type { Tags } from "../world/nature.ts";

export const FORCES = {
  flame: ["flame", "heat"],
  blast: ["flame", "heat", "blast"],
  heat: ["heat"],
  current: ["current"],
  time: ["time"],
  edge: ["edge"],
  spade: ["spade"],
  search: ["search"],
} satisfies Record<string, Tags>;

/** The force that an item with each tag can be made to bring. */
export const TOOL_FORCES = { bladed: FORCES.edge, digging: FORCES.spade };
