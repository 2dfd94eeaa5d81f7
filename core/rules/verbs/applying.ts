/** Putting a thing to a lock or a broken work. The laws that ask for something `applied` decide what comes of it. */
import type { Cell } from "../../base/space.ts";
import type { Actor, Item } from "../../world/state.ts";
import { withTag } from "../../world/tags.ts";
import { inReach } from "../../world/ways.ts";
import { packOf, type Situation } from "../../world/world.ts";
import { type Action, isRefusal, type Verdict } from "../action.ts";
import type { Deed } from "../deed.ts";
import { itemParty, touchDeeds, voxelParty } from "../parties.ts";
import { rulesFor, tagsAt } from "../reactions.ts";

const HANDLINGS = 3;

export function judgeApply(situation: Situation, actor: Actor, item: Item, cell: Cell): Verdict {
  const { terrain, content } = situation;
  if (!inReach(terrain, actor.cell, cell)) return "out-of-reach";
  const voxel = voxelParty(situation, cell);
  if (!voxel) return "nothing-there";
  const thing = itemParty(situation, item, cell);
  const agent = { ...thing, tags: withTag(thing.tags, "applied"), cause: null };
  const rule = rulesFor(content, voxel.tags, agent.tags).find(({ meets }) => meets.includes("applied"));
  const deeds = rule ? touchDeeds(situation, rule, voxel, agent) : [];
  if (deeds.length === 0) return "no-use";
  const use: Deed = { effect: { op: "use", topic: "apply" }, cell, by: actor, item };
  return { ticks: HANDLINGS * content.balance.handle_ticks, deeds: [use, ...deeds] };
}

/** Each thing in the pack that can be put to a voxel at one of some cells. */
export function fittingsOf(situation: Situation, actor: Actor, cells: readonly Cell[]): Action[] {
  const asks = (tag: string): boolean => tag === "lock" || tag === "broken";
  return cells.filter((cell) => tagsAt(situation, cell).some(asks)).flatMap((cell) =>
    packOf(situation).filter((item) => !isRefusal(judgeApply(situation, actor, item, cell)))
      .map(({ id }): Action => ({ verb: "apply", item: id, cell }))
  );
}
