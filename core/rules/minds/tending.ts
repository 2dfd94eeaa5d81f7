/** The habit of going to something and doing there what a law says: gnawing, snuffing, lighting, mending, laying. */
import { memo } from "../../base/memo.ts";
import { type Cell, cellAt, faceDistance, isWithin, LAYER, SIDE, xOf, yOf, zOf } from "../../base/space.ts";
import type { HabitOf } from "../../content/creatures.ts";
import { lineIsClear } from "../../physics/rays.ts";
import { itemsWithin } from "../../world/items.ts";
import type { Actor } from "../../world/state.ts";
import { type Tags, tagsOfActor, withTag } from "../../world/tags.ts";
import { BLOCKS, has, type Terrain } from "../../world/terrain.ts";
import { inReach } from "../../world/ways.ts";
import type { World } from "../../world/world.ts";
import type { Action, Outcome } from "../action.ts";
import type { Deed } from "../deed.ts";
import { actorParty, fireParty, itemParty, matterIn, type Party } from "../parties.ts";
import { deedsOf, rulesFor } from "../reactions.ts";
import { approach, STRENGTH, type Urge } from "./urge.ts";

/** With nothing to tend, or no way to it, it does not look again for this long. */
const LULL = 20;
/** What a cell may have besides the tags of what is in it. */
const OF_PLACE = ["voxel", "charged", "wall"];

export function tend(world: World, actor: Actor, habit: HabitOf<"tend">, slot: number): Urge {
  function action(): Action | Outcome | null {
    const { tick } = world.state;
    const { cell, deeds } = taskOf(world, actor, habit) ?? {};
    const isThere = deeds && inReach(world.terrain, actor.cell, cell!);
    const move = isThere ? { ticks: habit.ticks, deeds } : deeds ? approach(world, actor, cell!) : null;
    if (isThere || !move) actor.mind.waits[slot] = tick + (isThere ? habit.ticks + habit.cooldown : LULL);
    return move;
  }
  return { strength: STRENGTH.tend, action };
}

/** The nearest thing in line on which the law would act. With no range, that is the creature itself. */
function taskOf(
  world: World,
  actor: Actor,
  { law, range }: HabitOf<"tend">,
): { cell: Cell; deeds: Deed[] } | undefined {
  const tender = tagsOfActor(world, actor);
  const found = range === 0 ? [actorParty(world, actor)] : partiesNear(world, actor, law, range);
  found.sort((a, b) => faceDistance(a.cell, actor.cell) - faceDistance(b.cell, actor.cell));
  for (const { id, tags, cell, layer, item, actor: body, cause } of found) {
    const rule = rulesFor(world.content, tags, tender).find((rule) => rule.law === law);
    if (!rule || !lineIsClear(world, actor.cell, cell)) continue;
    // What only a body can undergo falls on the tender, unless it is tending a body.
    const parties = { cell, layer, item, by: actor, to: body ?? actor, also: cause };
    const deeds = deedsOf(world, rule, id, parties);
    if (deeds.length > 0) return { cell, deeds };
  }
}

function partiesNear(world: World, actor: Actor, law: string, range: number): Party[] {
  const { actors, fires } = world.state;
  const isNear = ({ cell }: { cell: Cell }): boolean => isWithin(cell, actor.cell, range);
  const { subject } = world.content.law[law].reaction!;
  const mayBe = (tag: string): boolean =>
    !["item", "body", "creature", "fire", "voxel", "liquid", "gas"].some((sort) =>
      sort !== tag && subject.includes(sort)
    );
  return [
    ...mayBe("item")
      ? itemsWithin(world, actor.cell, range).map((item) => itemParty(world, item, item.cell!))
      : [],
    ...mayBe("body") || mayBe("creature")
      ? actors.filter((other) => other !== actor && isNear(other)).map((other) => actorParty(world, other))
      : [],
    ...mayBe("fire") ? fires.filter(isNear).map(fireParty) : [],
    ...mayBe("voxel") || mayBe("liquid") || mayBe("gas") ? matterNear(world, actor.cell, subject, range) : [],
  ];
}

/** For each voxel value, 1 if it has the tags of a subject. */
const suitedTo = memo((materials: Terrain["materials"], subject: Tags) =>
  Uint8Array.from(
    materials,
    (def) => def && subject.every((tag) => OF_PLACE.includes(tag) || def.tags.includes(tag)) ? 1 : 0,
  )
);

/** From a metre under the creature's feet to a metre over them. */
function matterNear(world: World, middle: Cell, subject: readonly string[], range: number): Party[] {
  const { terrain, matter } = world;
  const wantsCurrent = subject.includes("charged");
  if (wantsCurrent && matter.charged.length === 0) return [];
  const wantsFluid = !subject.includes("voxel");
  const suits = suitedTo(terrain.materials, subject);
  const [x, y, z] = [xOf(middle), yOf(middle), zOf(middle)];
  const [west, east] = [Math.max(1, x - range), Math.min(SIDE - 2, x + range)];
  const found: Party[] = [];
  for (let level = z - 1; level <= z + 1; level++) {
    for (let row = Math.max(1, y - range); row <= Math.min(SIDE - 2, y + range); row++) {
      for (let cell = cellAt(west, row, level), last = cell + east - west; cell <= last; cell++) {
        if (!suits[terrain.cells[cell]] && !(wantsFluid && matter.depth[cell] | matter.density[cell])) {
          continue;
        }
        const isWall = level === z && has(terrain, cell, BLOCKS) && has(terrain, cell + LAYER, BLOCKS);
        for (const party of matterIn(world, cell)) {
          if (matter.charged.has(cell)) party.tags = withTag(party.tags, "charged");
          if (isWall) party.tags = withTag(party.tags, "wall");
          if (subject.every((tag) => party.tags.includes(tag))) found.push(party);
        }
      }
    }
  }
  return found;
}
