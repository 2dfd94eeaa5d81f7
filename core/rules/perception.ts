/** Closes each tick: brings the delver's saved knowledge up to date with what can be perceived. */
import { memo } from "../base/memo.ts";
import {
  bearing,
  type Cell,
  depthOf,
  FACES,
  floorsFrom,
  isWithin,
  LAYER,
  levelOf,
  NOWHERE,
  STRIDE,
  zOf,
} from "../base/space.ts";
import { isRiding } from "../physics/lifts.ts";
import {
  carriedLight,
  curveOf,
  DIM,
  seesActor,
  seesVoxel,
  SIGHT_BELOW,
  standingLightAt,
} from "../physics/light.ts";
import { Fan } from "../physics/rays.ts";
import { sunAt } from "../world/clock.ts";
import { record } from "../world/facts.ts";
import { SLOT_BITS, surfaceOf } from "../world/matter.ts";
import { type Actor, DELVER } from "../world/state.ts";
import { suffers } from "../world/tags.ts";
import { UNKNOWN } from "../world/terrain.ts";
import { vicinityOf } from "../world/vicinity.ts";
import { stepTo } from "../world/ways.ts";
import { actorIn, delverOf, eyeOf, heightOf, reach, type World } from "../world/world.ts";
import { isLurking, isMarked, isUnseen } from "./minds/moods.ts";
import { noteThings } from "./sightings.ts";

/** The delver knows every stone of the town, so in its streets it is enough to notice changes nearby. */
const SIGHT_AT_HOME = 3;
/** What is felt without light: the cells all round, from under the feet to over the head. */
const ARMS_LENGTH = [0, ...STRIDE].flatMap((stride) => [-2, -1, 0, 1, 2].map((up) => stride + up * LAYER));

const AROUND = Int32Array.from(FACES);

const fan = new Fan();

/** Maps the terrain and the things in sight, and asks for any unformed floor that the delver's gaze reaches. Returns false if nothing could have changed since the last look. */
export function lookRound(world: World): boolean {
  const delver = delverOf(world);
  const radius = carriedLight(world)?.radius ?? 0;
  const isBlind = suffers(world, delver, "blind");
  const sun = sunAt(world.state.tick);
  const { revision, wetRevision, lastLook } = world;
  const look = [delver.cell, eyeOf(world, delver), revision, wetRevision, Number(isBlind), radius, sun];
  if (look.every((part, index) => part === lastLook[index])) return false;
  world.lastLook = look;
  mapTerrain(world, radius);
  noteThings(world, fan, radius);
  return true;
}

function learn(world: World, cell: Cell): void {
  const truth = world.terrain.cells[cell];
  if (truth === UNKNOWN) reach(world, cell);
  else if (world.remembered.cells[cell] !== truth) {
    world.fields.memory.set(cell, truth);
    world.mapRevision++;
  }
}

/** The doors of the town swing all day, and are noticed from as far as they can be seen. */
function noteDoors(world: World): void {
  const { haunts } = world.state.town;
  for (const key in haunts) {
    const [door] = haunts[key];
    const isStale = world.remembered.cells[door] !== world.terrain.cells[door];
    if (!isStale || !seesVoxel(world, delverOf(world), door)) continue;
    learn(world, door);
    learn(world, door + LAYER);
  }
}

/** The greatest squared distance at which a lamp shows anything. */
const lamplitOf = memo((curve: Uint8Array) => curve.findLastIndex((level) => level >= DIM));

function mapTerrain(world: World, carriedRadius: number): void {
  const { terrain: { cells: truth }, remembered: { cells: memory }, matter, fields: { puddles } } = world;
  const delver = delverOf(world);
  // V8 would fetch an imported constant anew at each use.
  const unknown = UNKNOWN;
  for (const offset of ARMS_LENGTH) learn(world, delver.cell + offset);
  const atHome = zOf(delver.cell) >= levelOf(0);
  if (atHome) noteDoors(world);
  const radius = suffers(world, delver, "blind") ? 1 : atHome ? SIGHT_AT_HOME : SIGHT_BELOW;
  const { cells, ranges, length } = fan.spread(world, eyeOf(world, delver), radius);
  const { lowest, highest } = fan;
  const vicinity = vicinityOf(world);
  world.inView = floorsFrom(
    depthOf(Math.min(highest + LAYER, vicinity.last)),
    depthOf(Math.max(lowest - LAYER, vicinity.first)),
  );
  const lamplit = lamplitOf(curveOf(carriedRadius));
  // Farthest first: a dark cell through which something lit is seen is known to be open.
  for (let index = length - 1; index >= 0; index--) {
    const cell = cells[index];
    const lit = ranges[index] <= lamplit || standingLightAt(world, cell) >= DIM;
    if (!lit && !fan.isTraced(index)) continue;
    // All that is nearer than the edge of the delver's own light is lit anyway.
    if (ranges[index] > lamplit) fan.traceBack(index);
    if (memory[cell] !== truth[cell]) learn(world, cell);
    if (!lit) continue;
    const puddle = matter.depth[cell] && surfaceOf(matter, cell) >> SLOT_BITS;
    if (puddle !== puddles.cells[cell]) puddles.set(cell, puddle);
    for (let face = 0; face < 6; face++) {
      const next = cell + AROUND[face];
      if (memory[next] !== truth[next] || truth[next] === unknown) learn(world, next);
    }
  }
}

/** Whether a step would run into someone, who is then felt however dark it is. */
function isInTheWay(world: World, delver: Actor, other: Actor): boolean {
  if (!isWithin(other.cell, delver.cell, 2)) return false;
  const [direction, height] = [bearing(delver.cell, other.cell), heightOf(world, delver)];
  const to = direction === null ? NOWHERE : stepTo(world.terrain, delver.cell, direction, height);
  return to !== NOWHERE && actorIn(world, to, height, delver) === other;
}

/** Notes who is in sight, and the floor that the delver stands on. */
export function noteActors(world: World): void {
  const { state } = world;
  const { knowledge } = state;
  const delver = delverOf(world);
  const depth = depthOf(delver.cell);
  // The floors that a lift passes through are not entered.
  if (depth !== knowledge.depth && !isRiding(world, delver.cell)) {
    knowledge.depth = depth;
    if (depth > state.ledger.deepest) state.ledger.offered = {};
    state.ledger.deepest = Math.max(state.ledger.deepest, depth);
    record(state, { kind: "entered", cell: delver.cell, by: DELVER, amount: depth, noticed: true });
  }
  const { echo } = world.bodies[DELVER];
  // One that has reared up at a place near the delver or in sight is known until it strikes,
  // so no mark is hidden by the dark.
  const isRearing = (actor: Actor): boolean =>
    actor.windUp !== null && (knowledge.inSight.includes(actor.id) || isMarked(world, actor, delver) ||
      actor.windUp.cells.some((cell) => isWithin(cell, delver.cell, 1)) ||
      seesVoxel(world, delver, actor.windUp.cell));
  const shows = (actor: Actor): boolean =>
    isWithin(actor.cell, delver.cell, echo) || isInTheWay(world, delver, actor) ||
    world.inView.has(actor.cell) && seesActor(world, delver, actor) &&
      (!isUnseen(world, actor) || isWithin(actor.cell, delver.cell, 1));
  const vicinity = vicinityOf(world);
  const perceived = state.actors.filter((actor) =>
    actor !== delver && vicinity.has(actor.cell) && !isLurking(actor) && (isRearing(actor) || shows(actor))
  );
  for (const actor of perceived) {
    const { kind, cell, mind } = actor;
    if (world.bodies[kind].person) continue;
    if (!knowledge.met.includes(kind)) knowledge.met.push(kind);
    if (knowledge.inSight.includes(actor.id)) continue;
    record(state, { kind: "sighted", cell, by: kind, topic: mind.mood, noticed: true });
  }
  knowledge.inSight = perceived.map((actor) => actor.id);
}
