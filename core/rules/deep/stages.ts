/** As the days pass the Deep worsens. A stage only sets things going, and the laws do the rest. */
import { stir } from "../../base/hash.ts";
import { memo } from "../../base/memo.ts";
import { type Cell, depthOf, distance, LAYER } from "../../base/space.ts";
import { floorsBelow } from "../../content/rooms.ts";
import type { Content, Def } from "../../content/schema.ts";
import { release } from "../../physics/release.ts";
import { dayOf } from "../../world/clock.ts";
import { record } from "../../world/facts.ts";
import { BLOCKS, FOOTING, has } from "../../world/terrain.ts";
import { fits } from "../../world/ways.ts";
import { actorIn, addActor, delverOf, type World } from "../../world/world.ts";

/** Nothing comes up this near the delver. */
const BERTH = 10;

export const stagesOf = memo((content: Content): readonly Def<"stage">[] =>
  Object.values(content.stage).sort((a, b) => a.day - b.day)
);

/** Announces each stage whose day has come, and brings it on every floor that is formed. */
export function passStages(world: World): void {
  const { state } = world;
  for (const stage of stagesOf(world.content)) {
    if (stage.day <= state.worsenedOn || stage.day > dayOf(state.tick)) continue;
    state.worsenedOn = stage.day;
    const { cell } = delverOf(world);
    const { id } = record(state, {
      kind: "told",
      law: "the_deep_worsens",
      cell,
      topic: stage.says,
      noticed: true,
    });
    for (const depth of state.formed) worsen(world, stage, depth, id);
  }
}

/** Brings a floor that has just been formed to the stage of the others. */
export function catchUp(world: World, depth: number): void {
  for (const stage of stagesOf(world.content)) {
    if (stage.day <= world.state.worsenedOn) worsen(world, stage, depth, null);
  }
}

export function worsen(
  world: World,
  { day, changes }: Def<"stage">,
  depth: number,
  cause: number | null,
): void {
  const lot = (cell: Cell): number => stir(stir(day, cell), depth);
  const sites = (wanted: string): Cell[] =>
    world.state.sites.flatMap(({ kind, cell }) => kind === wanted && depthOf(cell) === depth ? [cell] : []);
  for (const change of changes.filter(({ depths: [from, to] }) => from <= depth && depth <= to)) {
    if (change.op === "snuff") {
      snuff(world, (cell) => depthOf(cell) === depth && lot(cell) % 100 < change.percent);
    } else if (change.op === "rise") {
      rise(
        world,
        depth,
        sites("lair").sort((a, b) => lot(a) - lot(b)),
        change.count,
      );
    } else for (const cell of sites("seep")) release(world, cell, change.substance, change.amount, cause);
  }
}

/** Plain lamps fail. A fixture that glows because it does something else goes on. */
function snuff(world: World, fails: (cell: Cell) => boolean): void {
  for (const item of world.state.items) {
    if (!item.lit || item.cell === null || !fails(item.cell)) continue;
    if (!world.content.item[item.kind].tags.includes("lamp")) continue;
    item.lit = false;
    world.revision++;
  }
}

/** Creatures of the floor below take up the lairs that are free. */
function rise(world: World, depth: number, lairs: readonly Cell[], count: number): void {
  const { terrain, content } = world;
  const floors = floorsBelow(content);
  const { creatures } = floors.find((floor) => floor.depth === depth + 1) ?? floors.at(-1)!;
  const free = lairs.filter((cell) =>
    fits(terrain, cell, 2, BLOCKS) && has(terrain, cell - LAYER, FOOTING) && !actorIn(world, cell, 2) &&
    distance(cell, delverOf(world).cell) > BERTH
  );
  for (const cell of creatures.length > 0 ? free.slice(0, count) : []) {
    addActor(world, creatures[stir(depth, cell) % creatures.length].kind, cell);
  }
}
