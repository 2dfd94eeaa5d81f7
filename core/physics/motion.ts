/** Phase 3. Bodies slide to the cells that they have claimed. Bodies and things fall, float and sink. */
import { METRE, slide } from "../base/fixed.ts";
import { asCell, type Cell, depthOf, LAYER, zOf } from "../base/space.ts";
import { changeNear } from "../world/facts.ts";
import { itemsAt } from "../world/items.ts";
import { causeOf, DEEP } from "../world/matter.ts";
import { type Actor, DELVER, type Item, type Stance } from "../world/state.ts";
import { bodyIs, isBurdened, itemIs, lenderOf, suffers } from "../world/tags.ts";
import { BLOCKS, CLIMBABLE, has, materialAt, UNKNOWN } from "../world/terrain.ts";
import { hasTurn, vicinityOf } from "../world/vicinity.ts";
import { fits } from "../world/ways.ts";
import {
  actorIn,
  eyeOf,
  heightOf,
  reach,
  setPlace,
  type Situation,
  vacate,
  type World,
} from "../world/world.ts";
import { bordersCurrent } from "./current.ts";
import { attest } from "./witness.ts";

/** 9.8 m/s² in fixed point, for each tick of a tenth of a second. */
const GRAVITY = 25;
const BOB_TICKS = 4;

export function fallDamage(situation: Situation, actor: Actor, metres: number): number {
  return Math.max(0, metres - situation.bodies[actor.kind].safe_fall) * situation.content.balance.fall_damage;
}

const sinks = (situation: Situation, actor: Actor): boolean =>
  !bodyIs(situation, actor, "floats") &&
  (bodyIs(situation, actor, "iron") || bodyIs(situation, actor, "sinks") || isBurdened(situation, actor));

/** A creature that swims and needs no air stays at whatever depth it likes. */
const dives = (situation: Situation, actor: Actor): boolean =>
  actor.kind !== DELVER && situation.bodies[actor.kind].moves.swim && !bodyIs(situation, actor, "breathes");

const floats = (situation: Situation, item: Item): boolean =>
  itemIs(situation, item, "wood") || itemIs(situation, item, "buoyant");

/** Puts an actor in another cell, and wakes whatever depended on its being where it was. */
export function relocate(world: World, actor: Actor, cell: Cell): void {
  vacate(world, actor);
  const isLink = bodyIs(world, actor, "conductive") &&
    (bordersCurrent(world, actor.cell) || bordersCurrent(world, cell));
  if (isLink || bodyIs(world, actor, "live")) world.state.circuitsStale = true;
  actor.cell = asCell(cell);
  // What it passes for has moved, or its light has.
  if (actor.mind.mood === "lurking" || actor.kind !== DELVER && world.bodies[actor.kind].glow) {
    world.revision++;
  }
}

/** Whether a flier or a clinger is in a state to keep off the ground. A flier sleeps and feeds on it. */
export function isAloft(situation: Situation, actor: Actor): boolean {
  const { mood } = actor.mind;
  const roosts = (mood === "asleep" || mood === "eating") && !situation.bodies[actor.kind].moves.cling;
  return !roosts && actor.fall === null && actor.stance !== "prone" && !suffers(situation, actor, "helpless");
}

/** How an actor would be held at a cell: on its feet, by its hands, afloat, aloft, or not at all. */
export function holdAt(
  situation: Situation,
  actor: Actor,
  cell: Cell,
): Exclude<Stance, "crouch" | "prone"> | null {
  const { terrain, matter } = situation;
  if (matter.depth[cell] >= DEEP && !sinks(situation, actor)) return "swim";
  if (has(terrain, cell - LAYER, BLOCKS)) return "stand";
  const { moves, height } = situation.bodies[actor.kind];
  const isUp = moves.fly || moves.cling && has(terrain, cell + height * LAYER, BLOCKS);
  if (isUp && isAloft(situation, actor)) return moves.fly ? "fly" : "cling";
  const grip = has(terrain, cell, CLIMBABLE) ? cell : cell - LAYER;
  // A ladder or rope takes hands, and is missed by one who is thrown at it.
  if (!has(terrain, grip, CLIMBABLE) || !moves.climb || actor.stance === "prone") {
    return null;
  }
  return materialAt(terrain, grip)!.shape === "rope" ? "rope" : "climb";
}

/** Where an actor who steps into a cell comes to rest. */
export function restOf(situation: Situation, actor: Actor, cell: Cell): Cell {
  while (cell >= LAYER && !holdAt(situation, actor, cell)) cell -= LAYER;
  return cell;
}

const isHeld = (world: World, actor: Actor): boolean =>
  holdAt(world, actor, actor.cell) !== null || actorIn(world, actor.cell - LAYER, 1, actor) !== undefined;

const liesFirm = ({ terrain, matter }: World, cell: Cell): boolean =>
  matter.depth[cell] < DEEP && has(terrain, cell - LAYER, BLOCKS);

const standsFirm = (world: World, { fall, stance, cell }: Actor): boolean =>
  fall === null && stance === "stand" && liesFirm(world, cell);

/** Whether there is ground under a cell that is only so because its floor has not been formed. Asks for it. */
function overTheUnformed(world: World, cell: Cell): boolean {
  const depth = depthOf(cell - LAYER);
  if (world.terrain.cells[cell - LAYER] !== UNKNOWN || world.state.formed.includes(depth)) return false;
  reach(world, cell - LAYER);
  return Object.values(world.content.floor).some((floor) => floor.depth === depth);
}

/** Moves everyone, and tells `landed` of each fall that ends. */
export function move(world: World, landed: (world: World, actor: Actor, from: Cell) => void): void {
  const { tick, actors } = world.state;
  const vicinity = vicinityOf(world);
  for (const actor of actors) {
    const isAtRest = !actor.fall && actor.arrivesAt < tick;
    if (isAtRest && !vicinity.has(actor.cell) && !hasTurn(actor.id, tick)) continue;
    // A step can be overdue, since nobody moves while the delver sleeps.
    if (!actor.fall) slide(actor.at, actor.cell, Math.max(1, actor.arrivesAt - tick));
    if (tick + 1 < actor.arrivesAt || standsFirm(world, actor)) continue;
    if (!actor.fall && isHeld(world, actor)) {
      settle(world, actor);
      continue;
    }
    if (!actor.fall) {
      if (actor.stance === "fly" || actor.stance === "cling") actor.impetus = letGo(world, actor);
      actor.impetus ??= changeNear(world.state, actor.cell - LAYER, 0) ??
        changeNear(world.state, actor.cell, 0);
    }
    const fall = actor.fall ??= { from: actor.cell, speed: 0 };
    actor.windUp = null;
    actor.at.z -= fall.speed += GRAVITY;
    while (actor.at.z < zOf(actor.cell) * METRE && !isHeld(world, actor)) {
      relocate(world, actor, actor.cell - LAYER);
    }
    if (actor.at.z > zOf(actor.cell) * METRE || !isHeld(world, actor)) continue;
    actor.at.z = zOf(actor.cell) * METRE;
    if (overTheUnformed(world, actor.cell)) continue;
    actor.fall = null;
    actor.arrivesAt = tick + 1;
    world.queues.shaken.add(actor.cell - LAYER);
    landed(world, actor, fall.from);
  }
}

/** The fact of a flier's or a clinger's losing its hold. */
function letGo(world: World, actor: Actor): number | null {
  const { cell, kind, impetus } = actor;
  const cause = lenderOf(world.content, actor, ["helpless"])?.cause;
  return cause === undefined
    ? impetus
    : attest(world, { law: "the_helpless_drop", cell, to: kind, topic: kind, cause });
}

/** Gives an actor at rest the stance that its place calls for. A swimmer who is under comes up. */
function settle(world: World, actor: Actor): void {
  const { matter, state, terrain } = world;
  const { cell } = actor;
  const hold = holdAt(world, actor, cell) ?? "stand";
  const isOnGround = (stance: Stance): boolean =>
    stance === "stand" || stance === "crouch" || stance === "prone";
  if (hold !== actor.stance && !(hold === "stand" && isOnGround(actor.stance))) {
    const hasRoom = fits(terrain, cell, world.bodies[actor.kind].height, BLOCKS) &&
      !actorIn(world, cell, world.bodies[actor.kind].height, actor);
    actor.stance = hasRoom ? hold : "crouch";
    if (actor.stance === "rope") {
      attest(world, {
        law: "ropes_hold",
        cell,
        to: actor.kind,
        cause: actor.impetus ?? changeNear(state, cell, 1),
      });
    }
  }
  if (matter.depth[cell] < DEEP) return;
  const cause = actor.impetus ?? causeOf(state, "liquid", matter.liquid[cell]);
  if (hold !== "swim") {
    if (matter.depth[eyeOf(world, actor)] >= DEEP) {
      const also = isBurdened(world, actor)
        ? attest(world, { law: "burdens_slow", cell, to: actor.kind })
        : null;
      actor.impetus = attest(world, { law: "burdens_sink", cell, to: actor.kind, cause, also });
    }
  } else if (
    matter.depth[cell + LAYER] >= DEEP && !dives(world, actor) && state.tick >= actor.readyAt + BOB_TICKS
  ) {
    const height = heightOf(world, actor);
    if (!fits(terrain, cell + LAYER, height, BLOCKS) || actorIn(world, cell + LAYER, height, actor)) return;
    relocate(world, actor, cell + LAYER);
    actor.arrivesAt = state.tick + BOB_TICKS;
  }
}

/** Lets loose things fall a metre, or rise one if they float. Tells `landed` of each that strikes something. */
export function dropThings(
  world: World,
  landed: (world: World, item: Item, on: Actor | undefined) => void,
): void {
  const { terrain, matter: { depth, liquid }, content, state, queues: { loose } } = world;
  const items: Item[] = [];
  while (loose.length > 0) items.push(...itemsAt(world, loose.take()));
  for (const item of items) {
    const { cell } = item;
    if (cell === null || item.fallen === 0 && liesFirm(world, cell)) continue;
    if (content.item[item.kind].fixed || has(terrain, cell, BLOCKS)) continue;
    if (overTheUnformed(world, cell)) {
      loose.add(cell);
      continue;
    }
    if ((depth[cell] >= DEEP || depth[cell - LAYER] >= DEEP) && floats(world, item)) {
      item.fallen = 0;
      if (depth[cell] < DEEP || has(terrain, cell + LAYER, BLOCKS)) continue;
      const cause = causeOf(state, "liquid", liquid[cell]);
      item.impetus = attest(world, {
        law: "light_things_float",
        cell,
        thing: item.kind,
        cause,
        also: item.impetus,
      });
      setPlace(world, item, cell + LAYER);
      continue;
    }
    const isDown = has(terrain, cell - LAYER, BLOCKS);
    if (!isDown) setPlace(world, item, cell - LAYER);
    const struck = isDown ? undefined : actorIn(world, cell - LAYER);
    if (depth[item.cell!] >= DEEP) item.fallen = 0;
    else if (!isDown) item.fallen++;
    if (item.fallen === 0 || !isDown && !struck) continue;
    landed(world, item, struck);
    item.fallen = 0;
  }
}
