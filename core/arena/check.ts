import { carriable } from "../content/checks/basics.ts";
import { drawing, fitsSquare, headroomAt, parts } from "../content/checks/drawings.ts";
import type { Problems } from "../content/checks/problems.ts";
import { tilesOf } from "../content/rooms.ts";
import type { Content, Def } from "../content/schema.ts";
import { BLOCKS, paletteOf } from "../world/terrain.ts";

/** A scene, walls included, fits in a square of this side. */
const SCENE_SIDE = 40;

/** A content check: every scene can be built, and has one place for the delver to stand. */
export function* scenesCanBeStaged(content: Content): Problems {
  for (const scene of Object.values(content.scene)) {
    const at = ["scene", scene.id];
    const { depth } = content.floor[scene.floor];
    const { plan, height, kit = [], tries } = scene;
    if (content.floor[scene.id]) yield [at, "a floor has this id"];
    if (depth === 0) yield [[...at, "floor"], "must be below ground"];
    if (height > headroomAt(depth)) yield [[...at, "height"], `at most ${headroomAt(depth)}`];
    yield* fitsSquare(plan, SCENE_SIDE, [...at, "plan"]);
    yield* parts(content, scene, at);
    yield* drawing(content, content.floor[scene.floor], scene, at);
    if (!hasOneStart(content, scene)) {
      yield [[...at, "plan"], 'needs exactly one tile with spot = "start", and room to stand on it'];
    }
    yield* carriable(content, kit, [...at, "kit"]);
    for (const [index, { until }] of tries.entries()) {
      if (!content.law[until]) yield [[...at, "tries", index, "until"], `there is no law "${until}"`];
    }
  }
}

function hasOneStart(content: Content, scene: Def<"scene">): boolean {
  const floor = content.floor[scene.floor];
  const tiles = tilesOf(floor, scene);
  const starts = [...scene.plan.join("").replace(/[ #+]/g, "")].map((letter) => tiles[letter])
    .filter((tile) => tile?.spot === "start");
  if (starts.length !== 1) return false;
  const [{ rise, stack, fill = floor.air, creature }] = starts;
  const { traits } = paletteOf(content, [stack[0] ?? fill, stack[1] ?? fill]);
  return !creature && rise + 2 <= scene.height && ((traits[1] | traits[2]) & BLOCKS) === 0;
}
