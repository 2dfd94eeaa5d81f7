/** Steps, climbs and stances, and the doors and levers on the way. */
import { type Cell, type Direction, distance, LAYER, NOWHERE, STRIDE } from "../../base/space.ts";
import { isBroken, isHung, isJammed } from "../../physics/lifts.ts";
import { holdAt } from "../../physics/motion.ts";
import { weakPoint } from "../../physics/structure.ts";
import { itemsAt } from "../../world/items.ts";
import { DEEP, WADING } from "../../world/matter.ts";
import type { Actor, Stance } from "../../world/state.ts";
import { isBurdened, loadOf, tagsOfActor, tagsOfItem } from "../../world/tags.ts";
import { BLOCKS, CLIMBABLE, has, materialAt } from "../../world/terrain.ts";
import { fits, inReach, stepTo } from "../../world/ways.ts";
import { actorIn, delverOf, heightOf, type Situation } from "../../world/world.ts";
import type { Action, Outcome, Verdict } from "../action.ts";
import { bind, type Deed } from "../deed.ts";
import { leavesOf } from "../effects/cell.ts";
import { isLurking } from "../minds/moods.ts";
import { addLiquids } from "../parties.ts";
import { react, tagsAt } from "../reactions.ts";
import { gaitOf, liftOf, stepOf } from "./gaits.ts";

/** What each stance adds to a step, in ticks. */
const STANCE_TICKS: Record<Stance, number> = {
  stand: 0,
  crouch: 2,
  prone: 4,
  climb: 1,
  swim: 2,
  rope: 2,
  fly: 0,
  cling: 0,
};

function paceOf(situation: Situation, actor: Actor): number {
  const { moves, step_ticks, person } = situation.bodies[actor.kind];
  // Water is no hindrance to what lives in it.
  if (moves.swim && !person && situation.matter.depth[actor.cell] >= WADING) return step_ticks;
  const wades = actor.stance !== "swim" && situation.matter.depth[actor.cell] >= WADING;
  return step_ticks + STANCE_TICKS[actor.stance] + Number(wades) +
    Number(isBurdened(situation, actor));
}

/** What comes of meddling with a thing that is really a creature: the time is lost, and it is found out. */
export function foiledBy(situation: Situation, actor: Actor, lurker: Actor): Outcome {
  const parties = { cell: lurker.cell, by: actor, to: lurker, law: "mimics_lurk" };
  return { ticks: situation.content.balance.handle_ticks, deeds: bind([{ op: "reveal" }], parties) };
}

/** An actor's coming to a cell, with whatever it treads on there, and whatever gives way under it. */
export function arrival(
  situation: Situation,
  actor: Actor,
  cell: Cell,
  ticks: number,
  by?: Actor,
  law?: string,
): Deed[] {
  const deeds: Deed[] = [{ effect: { op: "move", amount: ticks }, cell, to: actor, by, law }];
  const hold = holdAt(situation, actor, cell);
  const weak = hold === "swim" || hold === "fly" || hold === "cling"
    ? undefined
    : weakPoint(situation, cell, loadOf(situation, actor));
  for (const item of itemsAt(situation, cell)) {
    const parties = { cell, to: actor, item, cause: item.impetus };
    deeds.push(
      ...react(
        situation,
        "treads",
        tagsOfActor(situation, actor),
        tagsOfItem(situation, item),
        parties,
        "item",
      ),
    );
  }
  if (weak === undefined) return deeds;
  const topic = materialAt(situation.terrain, weak)!.id;
  const parties = { cell: weak, by: by ?? actor, layer: "material", law: "overload_breaks" } as const;
  return [...deeds, ...bind([{ op: "react", topic }, { op: "crumble" }], parties)];
}

/** The cell to which an actor would be moved in a direction, if the way there is free. */
export function wayFor(
  situation: Situation,
  actor: Actor,
  from: Cell,
  direction: Direction,
): Cell | undefined {
  const height = heightOf(situation, actor);
  const cell = stepTo(situation.terrain, from, direction, height);
  return cell === NOWHERE || actorIn(situation, cell, height, actor) ? undefined : cell;
}

/** Nobody changes places with the delver, but one who `jostles`. */
export function judgeStep(
  situation: Situation,
  actor: Actor,
  direction: Direction,
  jostles = false,
): Verdict {
  const height = heightOf(situation, actor);
  const cell = stepOf(gaitOf(situation, actor), actor.cell, direction);
  if (cell === NOWHERE) return "blocked";
  const metres = distance(actor.cell, cell);
  const ticks = paceOf(situation, actor) * metres;
  const deeds = arrival(situation, actor, cell, ticks);
  if (metres > 1) {
    deeds.push({
      effect: { op: "react", topic: actor.kind },
      cell,
      to: actor,
      law: "the_thin_squeeze_through",
    });
  }
  const other = actorIn(situation, cell, height, actor);
  if (other) {
    const isDelver = other === delverOf(situation);
    if (isDelver && !jostles || !situation.bodies[actor.kind].person) return "occupied";
    if (isLurking(other)) return foiledBy(situation, actor, other);
    // Townsfolk make way by changing places, so nobody is ever shut in by a crowd.
    const hasRoom = fits(situation.terrain, actor.cell, heightOf(situation, other), BLOCKS);
    if (!situation.bodies[other.kind].person || !hasRoom) return "occupied";
    deeds.push({ effect: { op: "move", amount: ticks }, cell: actor.cell, to: other });
    if (isDelver) deeds.push({ effect: { op: "jostle" }, cell, by: actor, to: other });
  }
  const parties = { cell, by: actor, to: actor };
  if (isBurdened(situation, actor)) {
    deeds.push({
      effect: { op: "react", topic: actor.kind },
      ...parties,
      law: "burdens_slow",
      source: { cell },
    });
  }
  const tags = tagsOfActor(situation, actor);
  deeds.push(...react(situation, "treads", tags, tagsAt(situation, cell - LAYER), parties));
  for (const liquid of has(situation.terrain, cell - LAYER, BLOCKS) ? addLiquids(situation, cell, []) : []) {
    deeds.push(...react(situation, "treads", tags, liquid.tags, { ...parties, cause: liquid.cause }));
  }
  // A slip carries on for one more cell, over an edge if there is one.
  const slip = deeds.findIndex(({ effect }) => effect.op === "slip");
  const beyond = slip < 0 || other ? undefined : wayFor(situation, actor, cell, direction);
  if (beyond !== undefined) {
    deeds.splice(slip, 0, ...arrival(situation, actor, beyond, ticks, actor, deeds[slip].law));
  }
  return { ticks, deeds };
}

/** Up or down through the air, a ladder, a rope or deep water; or, on a lift's car, with the car. */
export function judgeClimb(situation: Situation, actor: Actor, way: 1 | -1): Verdict {
  const { terrain, matter, state } = situation;
  const aloft = liftOf(gaitOf(situation, actor), actor.cell, way);
  if (aloft !== NOWHERE) {
    if (actorIn(situation, aloft, heightOf(situation, actor), actor)) return "occupied";
    const ticks = paceOf(situation, actor) + distance(actor.cell, aloft) - 1;
    return { ticks, deeds: arrival(situation, actor, aloft, ticks) };
  }
  const lift = state.lifts.find(({ car }) => car === actor.cell - LAYER && isHung(situation, car));
  if (lift && way > 0 && isBroken(situation, lift)) return "broken";
  const canRaise = lift && isHung(situation, lift.weight) && loadOf(situation, actor) <= lift.load;
  if (lift && lift.car !== (way > 0 ? lift.top : lift.foot) && (way < 0 || canRaise)) {
    return haul(situation, actor, lift.car, way);
  }
  if (lift && way > 0 && isHung(situation, lift.weight) && !canRaise) return "too-heavy";
  const cell = actor.cell + way * LAYER;
  const lower = Math.min(cell, actor.cell);
  const swims = matter.depth[lower] >= DEEP &&
    (way < 0 || matter.depth[cell] >= DEEP && holdAt(situation, actor, cell));
  if (!swims && !has(terrain, lower, CLIMBABLE) && !(way > 0 && has(terrain, cell, CLIMBABLE))) {
    return "nothing-there";
  }
  const height = heightOf(situation, actor);
  if (actor.stance === "prone" || !fits(terrain, cell, height, BLOCKS)) return "blocked";
  if (actorIn(situation, cell, height, actor)) return "occupied";
  const ticks = paceOf(situation, actor);
  return { ticks, deeds: arrival(situation, actor, cell, ticks) };
}

function haul(situation: Situation, actor: Actor, car: Cell, amount: 1 | -1): Verdict {
  const deeds: Deed[] = [{ effect: { op: "haul", amount }, cell: car, by: actor, law: "lifts_balance" }];
  return { ticks: situation.content.balance.handle_ticks, deeds };
}

export function judgeStance(
  situation: Situation,
  actor: Actor,
  stance: "stand" | "crouch" | "prone",
): Verdict {
  const { height } = situation.bodies[actor.kind];
  if (actor.stance === stance || holdAt(situation, actor, actor.cell) !== "stand") return "no-use";
  const hasRoom = fits(situation.terrain, actor.cell, height, BLOCKS) &&
    !actorIn(situation, actor.cell, height, actor);
  if (stance === "stand" && !hasRoom) return "blocked";
  const deeds: Deed[] = [{ effect: { op: "stance", topic: stance }, cell: actor.cell, by: actor, to: actor }];
  return { ticks: actor.stance === "prone" ? situation.content.balance.handle_ticks : 1, deeds };
}

/** Which verb swings the voxel at a cell: a door opens and closes, and a lever is pulled. */
function swingOf({ terrain, content }: Situation, cell: Cell): "open" | "close" | "pull" | undefined {
  const def = materialAt(terrain, cell);
  if (!def?.swings_to) return;
  if (def.shape === "door") return "open";
  return content.material[def.swings_to].shape === "door"
    ? "close"
    : def.tags.includes("handle")
    ? "pull"
    : undefined;
}

export function judgeSwing(
  situation: Situation,
  actor: Actor,
  verb: "open" | "close" | "pull",
  cell: Cell,
): Verdict {
  const { terrain, state, content: { balance } } = situation;
  if (!inReach(terrain, actor.cell, cell)) return "out-of-reach";
  // A pull on the empty shaft of a lift calls its car.
  const lift = state.lifts.find(({ top, foot, car }) =>
    [top, foot].includes(cell - LAYER) && car !== cell - LAYER
  );
  if (verb === "pull" && lift && isHung(situation, lift.car) && isHung(situation, lift.weight)) {
    if (isBroken(situation, lift)) return "broken";
    // Whoever stood on the weight would be carried off by it.
    return actor.cell === lift.weight + LAYER
      ? "on-the-weight"
      : haul(situation, actor, lift.car, lift.car < cell ? 1 : -1);
  }
  if (swingOf(situation, cell) !== verb) return "nothing-there";
  const leaves = leavesOf(situation, cell);
  if (leaves.some((leaf) => isJammed(situation, leaf))) return "jammed";
  if (verb === "close" && leaves.some((leaf) => actorIn(situation, leaf))) return "occupied";
  const deeds: Deed[] = [
    {
      effect: { op: verb === "pull" ? "swing" : verb },
      cell,
      by: actor,
      law: situation.bodies[actor.kind].person ? undefined : "hands_open_doors",
    },
    {
      effect: { op: "noise", amount: balance.door_noise, sound: verb === "pull" ? "a clunk" : "a door" },
      cell,
      by: actor,
    },
  ];
  return { ticks: balance.handle_ticks, deeds };
}

/** The actor within reach in a direction, on the same level or a step up or down. */
export function neighbourOf(situation: Situation, actor: Actor, direction: Direction): Actor | undefined {
  const other = actorIn(situation, actor.cell + STRIDE[direction] - LAYER, 3, actor);
  return other && inReach(situation.terrain, actor.cell, other.cell) ? other : undefined;
}

/** What pressing towards a direction means: strike the creature, get up, open the door, or step. */
export function bump(situation: Situation, actor: Actor, direction: Direction): Action {
  const other = neighbourOf(situation, actor, direction);
  const isFoe = other && (!situation.bodies[other.kind].person || other.mind.quarry === actor.id);
  if (isFoe) return { verb: "strike", cell: other.cell };
  if (actor.stance === "prone") {
    return { verb: judgeStance(situation, actor, "stand") === "blocked" ? "crouch" : "stand" };
  }
  const cell = actor.cell + STRIDE[direction];
  if (materialAt(situation.terrain, cell)?.shape === "door") return { verb: "open", cell };
  return { verb: "step", direction };
}
