/** What a poured liquid will do to the locks that it may run to. It changes nothing. */
import { memo } from "../../base/memo.ts";
import { type Cell, SIDES } from "../../base/space.ts";
import type { Content } from "../../content/schema.ts";
import { type Tags, withTag } from "../../world/tags.ts";
import type { Situation } from "../../world/world.ts";
import type { Deed } from "../deed.ts";
import { foreseeTouch, voxelParty } from "../parties.ts";
import { rulesFor } from "../reactions.ts";
import { runOf } from "./runoff.ts";
import { spillsOf } from "./sequels.ts";

/** A lock, or the ruin of one, and what a liquid does to it: nothing, if there are no deeds. */
export interface Corrosion {
  material: string;
  deeds: Deed[];
}

const locksOf = memo((content: Content) => {
  const locks = Object.values(content.material).filter(({ tags }) => tags.includes("lock"));
  const ruins = Object.values(content.law).flatMap(({ reaction }) =>
    reaction?.meets.includes("liquid") &&
      locks.some(({ tags }) => reaction.subject.every((tag) => tag === "voxel" || tags.includes(tag)))
      ? reaction.effects.flatMap((effect) => effect.op === "become" ? effect.into : [])
      : []
  );
  return { locks, ids: [...locks.map(({ id }) => id), ...ruins] };
});

const worksOnLocks = (content: Content, liquid: Tags): boolean =>
  locksOf(content).locks.some(({ tags }) =>
    rulesFor(content, withTag(tags, "voxel"), liquid).some(({ when }) => when === "touches")
  );

/** The nearest lock to a spill of something that works on some locks. */
export function corrosionOf(after: Situation, deeds: readonly Deed[]): Corrosion | null {
  const { content } = after;
  for (const spill of spillsOf(after, deeds)) {
    if (spill.layer !== "liquid" || spill.isIncidental || !worksOnLocks(content, spill.tags)) continue;
    const touched = [...runOf(after, spill.cell, spill.amount)]
      .flatMap((cell): Cell[] => [cell, ...SIDES.map((side) => cell + side)]);
    const lock = touched.map((cell) => voxelParty(after, cell))
      .find((voxel) => voxel && locksOf(content).ids.includes(voxel.id));
    if (lock) return { material: lock.id, deeds: foreseeTouch(after, [lock], [spill]) };
  }
  return null;
}
