/** The ways to aim a power or a trick, and to put two things together. There are too many to list each frame. */
import { type Cell, COMPASS, distance, LAYER } from "../../base/space.ts";
import type { Working } from "../../content/gear.ts";
import type { Def } from "../../content/schema.ts";
import { BLOCKS, FOOTING, has } from "../../world/terrain.ts";
import { delverOf, packOf, type Situation } from "../../world/world.ts";
import { type Action, isRefusal } from "../action.ts";
import { refusalToSing } from "../gods/singing.ts";
import { judge } from "../judge.ts";
import { farCell } from "../options.ts";
import { isPart } from "./recipes.ts";

/** In each column: level, and then each place to stand above and below, nearest first. */
const RISES = [1, -1, 2, -2, 3, -3, 4, -4];

/** The creatures and things within reach, and then the places out along each point of the compass. */
function aimsOf(situation: Situation, reach: number): Cell[] {
  const { terrain, state } = situation;
  const here = delverOf(situation).cell;
  const isGround = (cell: Cell): boolean =>
    !has(terrain, cell, BLOCKS) && has(terrain, cell - LAYER, FOOTING);
  const beings = [...state.actors, ...state.items].flatMap(({ cell }) => cell ?? []);
  const places = COMPASS.flatMap((_, direction) =>
    Array.from({ length: reach }, (_, out) => farCell(situation, direction, out + 1))
      .flatMap((cell) => [cell, ...RISES.map((rise) => cell + rise * LAYER).filter(isGround)])
  );
  return [...new Set([...beings, ...places])].filter((cell) =>
    cell !== here && distance(cell, here) <= reach
  );
}

const targetsOf = (situation: Situation, { at, reach }: Working): object[] =>
  at === "cell"
    ? aimsOf(situation, reach).map((cell) => ({ cell }))
    : at === "item"
    ? packOf(situation).map(({ id }) => ({ other: id }))
    : [];

/** The legal ways to sing one hymn. */
export function songsOf(situation: Situation, hymn: Def<"hymn">): Action[] {
  if (refusalToSing(situation, hymn)) return [];
  const songs = (hymn.at === "self" ? [{}] : targetsOf(situation, hymn)).map((target) => {
    const whom = "cell" in target && situation.state.actors.find(({ cell }) => cell === target.cell)?.id;
    return { verb: "sing", hymn: hymn.id, ...target, ...whom && { whom } } as Action;
  });
  return songs.filter((song) => !isRefusal(judge(situation, delverOf(situation), song)));
}

export function handiworkOf(situation: Situation): Action[] {
  const { content, bodies } = situation;
  const delver = delverOf(situation);
  const pack = packOf(situation);
  const parts = pack.filter(({ kind }) => isPart(content, kind));
  const actions = [
    ...bodies[delver.kind].tricks.flatMap((trick) =>
      targetsOf(situation, content.trick[trick]).map((target) => ({ verb: "trick", trick, ...target }))
    ),
    ...pack.flatMap(({ id, kind }) =>
      content.item[kind].powers.flatMap((power) =>
        targetsOf(situation, power).map((target) => ({ verb: power.verb, item: id, ...target }))
      )
    ),
    ...parts.flatMap((item) => parts.map((other) => ({ verb: "combine", item: item.id, other: other.id }))),
  ] as Action[];
  return actions.filter((action) => !isRefusal(judge(situation, delver, action)));
}
