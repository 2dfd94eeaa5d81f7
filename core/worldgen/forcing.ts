/** What is reached by one who opens whatever can be opened. To have more means never shuts a way. */
import { memo } from "../base/memo.ts";
import { type Cell, type Direction, LAYER, STRIDE } from "../base/space.ts";
import { effectsOfItem } from "../content/effect_lists.ts";
import { FORCES, TOOL_FORCES } from "../content/forces.ts";
import { openingsOf, opens } from "../content/openings.ts";
import type { Content, Def } from "../content/schema.ts";
import { innateTags, type Tags } from "../world/tags.ts";
import { BARS, has, materialAt } from "../world/terrain.ts";
import { isHeld, stepTo } from "../world/ways.ts";
import type { Plan } from "./plan.ts";
import { circuitOf, CRAWLER, creep, CROUCHED, reaches, type Walk } from "./walks.ts";

/**
 * All that is reached by one who has only a flame and hands, and opens whatever yields to those, to a lever
 * in reach, or to the things found on the way. `means` is what that delver has in the end.
 */
export function force(plan: Plan, crept: Walk): { forced: Walk; means: Tags[] } {
  const { content } = plan;
  const forced = new Set(crept);
  const kinds = new Set<string>();
  const means: Tags[] = [FORCES.flame, FORCES.search];
  for (let size = 0; size < forced.size;) {
    size = forced.size;
    for (const { kind, cell } of plan.items) {
      if (kinds.has(kind) || content.item[kind].fixed || !reaches(plan, forced, cell)) continue;
      kinds.add(kind);
      means.push(...meansIn(content, content.item[kind]).filter((tags) => tags.length > 0));
    }
    const yields = yieldingTo(plan, means, forced);
    // A set is iterated to its end, so what lies behind one opening is tried in the same round.
    for (const from of forced) {
      for (let direction = 0; direction < STRIDE.length; direction += 2) {
        const ahead = from + STRIDE[direction];
        for (let gap = ahead; gap <= ahead + LAYER && has(plan, gap, BARS); gap += LAYER) {
          if (forced.has(gap) || !yields(gap) || !entersThrough(plan, from, direction, gap)) continue;
          for (const cell of creep(plan, gap, (cell) => forced.has(cell))) forced.add(cell);
        }
      }
    }
  }
  return { forced, means };
}

/** Whether a step ends in a voxel once that alone is out of the way. All else is still there to stand on. */
function entersThrough(plan: Plan, from: Cell, direction: Direction, gap: Cell): boolean {
  const value = plan.cells[gap];
  plan.cells[gap] = plan.valueOf[plan.floor.air];
  const to = stepTo(plan, from, direction, CROUCHED, BARS);
  plan.cells[gap] = value;
  return to === gap && isHeld(plan, CRAWLER, to);
}

/** Which voxels give way to some means, or to the current from the switches that can be worked. */
function yieldingTo(plan: Plan, means: readonly Tags[], forced: Walk): (cell: Cell) => boolean {
  const { content, cells, materials } = plan;
  const isThrown = (cell: Cell): boolean =>
    materialAt(plan, cell)!.tags.includes("handle")
      ? reaches(plan, forced, cell)
      : forced.has(cell + LAYER) && means.some((tags) => tags.includes("weighty"));
  const lifted = new Set(
    [...circuitOf(plan, isThrown)].filter((cell) =>
      openingsOf(content, materialAt(plan, cell)!).some(({ meets }) => meets.includes("current"))
    ),
  );
  // Nothing is known of what lies outside the plan, so none of that yields.
  const answers = [false];
  return (cell) =>
    (answers[cells[cell]] ??= opens(content, materials[cells[cell]], means)) || lifted.has(cell);
}

/** What an item lets its bearer bring to bear on a voxel. */
export const meansIn = memo((content: Content, def: Def<"item">): Tags[] => {
  const [tags, { holds }] = [innateTags(content, def, null), def];
  const [liquid, gas] = [content.liquid, content.gas].map((table) => holds && table[holds.substance]);
  return [
    [...tags, "item", "applied"],
    ...Object.entries(TOOL_FORCES).map(([tag, force]) => tags.includes(tag) ? force : []),
    liquid ? [...liquid.tags, "liquid", "shallow"] : [],
    gas ? [...gas.tags, "gas", "thick"] : [],
    gas?.tags.includes("explosive") ? FORCES.blast : [],
    // Current is left to the circuits, since a gate drops again once a power's has gone.
    ...effectsOfItem(def).flatMap((effect) =>
      effect.op === "bring" && effect.force !== "current" ? [[effect.force]] : []
    ),
  ];
});
