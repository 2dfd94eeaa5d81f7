/** Steps, and the doors in their way. */
import { type Cell, type Direction, LAYER, NOWHERE, STRIDE } from "../base/space.ts";
import type { Actor } from "../world/state.ts";
import { BLOCKS, has, materialAt } from "../world/terrain.ts";
import { inReach, stepTo } from "../world/ways.ts";
import { actorIn, type Situation } from "../world/world.ts";
import type { Action, Verdict } from "./action.ts";
import { type Deed, react, tagsAt } from "./deed.ts";
import { leavesOf } from "./effects.ts";

export function judgeStep(situation: Situation, actor: Actor, direction: Direction): Verdict {
  const { height, step_ticks: ticks, tags } = situation.bodies[actor.kind];
  const cell = stepTo(situation.terrain, actor.cell, direction, height);
  if (cell === NOWHERE) return "blocked";
  const effect = { op: "move", amount: ticks } as const;
  const deeds: Deed[] = [{ effect, cell, to: actor }];
  const other = actorIn(situation, cell, height, actor);
  if (other) {
    // Townsfolk make way for the delver by changing places, so nobody is ever shut in by a crowd.
    const makesWay = situation.bodies[other.kind].person && actor === situation.state.actors[0];
    if (!makesWay) return "occupied";
    deeds.push({ effect, cell: actor.cell, to: other });
  }
  deeds.push(
    ...react(situation, "treads", tags, tagsAt(situation, cell - LAYER), { cell, by: actor, to: actor }),
  );
  return { ticks, deeds };
}

export function judgeSwing(situation: Situation, actor: Actor, op: "open" | "close", cell: Cell): Verdict {
  const { terrain, content: { balance } } = situation;
  if (!inReach(terrain, actor.cell, cell)) return "out-of-reach";
  if (!materialAt(terrain, cell)?.swings_to || has(terrain, cell, BLOCKS) !== (op === "open")) {
    return "nothing-there";
  }
  const inTheWay = (leaf: Cell): boolean =>
    actorIn(situation, leaf) !== undefined || situation.state.items.some((item) => item.cell === leaf);
  if (op === "close" && leavesOf(situation, cell).some(inTheWay)) return "occupied";
  const deeds: Deed[] = [
    { effect: { op }, cell, by: actor },
    { effect: { op: "noise", amount: balance.door_noise, sound: "a door" }, cell, by: actor },
  ];
  return { ticks: balance.handle_ticks, deeds };
}

/** The actor within reach in a direction, on the same level or a step up or down. */
export function neighbourOf(situation: Situation, actor: Actor, direction: Direction): Actor | undefined {
  const other = actorIn(situation, actor.cell + STRIDE[direction] - LAYER, 3, actor);
  return other && inReach(situation.terrain, actor.cell, other.cell) ? other : undefined;
}

/** What pressing towards a direction means: strike the creature, open the door, or step. */
export function bump(situation: Situation, actor: Actor, direction: Direction): Action {
  const other = neighbourOf(situation, actor, direction);
  if (other && !situation.bodies[other.kind].person) return { verb: "strike", cell: other.cell };
  const cell = actor.cell + STRIDE[direction];
  if (materialAt(situation.terrain, cell)?.shape === "door") return { verb: "open", cell };
  return { verb: "step", direction };
}
