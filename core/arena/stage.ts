/** Worlds that are set up, and not played into being. Only the arena and the rule tests may have one. */
import { type Cell, LAYER, SIDE } from "../base/space.ts";
import type { Content, Def } from "../content/schema.ts";
import { bareWorld } from "../run/genesis.ts";
import type { Identity } from "../world/identity.ts";
import { packOf, type World } from "../world/world.ts";
import { applyPlan } from "../worldgen/apply.ts";
import { planFloor } from "../worldgen/generate.ts";
import { blankPlan, spanOf } from "../worldgen/plan.ts";
import { boxOf, stamp } from "../worldgen/stamp.ts";

/** A world with no connectors, over which no generated floor is ever laid. The delver stands at `cell`. */
export function emptyStage(content: Content, identity: Identity, cell: Cell): World {
  const world = bareWorld(content, identity, cell, []);
  world.state.formed = Object.values(content.floor).map(({ depth }) => depth);
  return world;
}

function lightLamps(world: World): void {
  for (const item of packOf(world)) item.lit = item.fuel > 0;
}

/** Screens name the place by its floor, and in a scene nobody has a contract. */
function contentFor(content: Content, identity: Identity, scene: Def<"scene">): Content {
  const [floor, calling] = [content.floor[scene.floor], content.calling[identity.calling]];
  return {
    ...content,
    floor: { ...content.floor, [floor.id]: { ...floor, name: scene.name } },
    calling: { ...content.calling, [calling.id]: { ...calling, kit: scene.kit ?? calling.kit } },
    contract: {},
  };
}

/** A scene alone in the rock of its floor. The delver knows its shape from the start. */
export function stageScene(content: Content, identity: Identity, scene: Def<"scene">): World {
  const floor = content.floor[scene.floor];
  const plan = blankPlan(content, floor, []);
  const box = boxOf(scene.plan, SIDE - scene.plan[0].length >> 1, SIDE - scene.plan.length >> 1);
  const [start] = stamp(plan, scene, scene.plan, box).start;
  const world = emptyStage(contentFor(content, identity, scene), identity, start);
  applyPlan(world, plan);
  // A floor's fluids are proved to be at rest. A scene's may be drawn in mid-spill.
  for (const cell of plan.fluids.keys()) {
    world.queues[world.matter.depth[cell] > 0 ? "liquids" : "gases"].add(cell);
    world.queues.contacts.add(cell);
  }
  const [first, end] = spanOf(floor.depth);
  for (let layer = first; layer < end; layer += LAYER) {
    for (let y = box.y; y < box.y + box.length; y++) {
      const row = layer + y * SIDE + box.x;
      for (let cell = row; cell < row + box.width; cell++) world.fields.memory.set(cell, plan.cells[cell]);
    }
  }
  lightLamps(world);
  return world;
}

/** The seed's own world, with the delver where one comes in to a floor. */
export function stageFloor(content: Content, identity: Identity, floor: Def<"floor">): World {
  const plan = planFloor(content, identity.seed, floor);
  const world = bareWorld(content, identity, plan.start);
  applyPlan(world, plan);
  if (floor.depth > 0) lightLamps(world);
  return world;
}
