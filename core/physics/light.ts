/** Phase 8. Light is coloured and shadowed, and it decides who sees whom. */
import {
  type Cell,
  cellAt,
  depthOf,
  distance,
  FACES,
  LAYER,
  levelOf,
  SIDE,
  squaredDistance,
  xOf,
  yOf,
  zOf,
} from "../base/space.ts";
import type { WorkList } from "../base/worklist.ts";
import type { Light } from "../content/values.ts";
import { sunAt } from "../world/clock.ts";
import { lightOf } from "../world/gear.ts";
import { lampsInPack, lampsOf } from "../world/items.ts";
import { type Actor, DELVER } from "../world/state.ts";
import { suffers } from "../world/tags.ts";
import { has, OPAQUE } from "../world/terrain.ts";
import { vicinityOf } from "../world/vicinity.ts";
import { type Beam, delverOf, eyeOf, type Situation, type World } from "../world/world.ts";
import { CLEAR_BITS, Fan, lineIsClear } from "./rays.ts";

/** The light at a lamp itself. */
export const FULL_LIGHT = 255;
/** The least light by which anything can be made out. */
export const DIM = 3;
/** How far the delver maps, and notices things, below ground. */
export const SIGHT_BELOW = 40;
/** Daylight fades to nothing over this many layers below the street. */
const DAYLIGHT_REACH = 6;
const SUNLESS = cellAt(0, 0, levelOf(0) - DAYLIGHT_REACH);

const fan = new Fan();

/** The light of a lamp at a squared distance. It reaches zero at the lamp's radius. */
export function falloff(radius: number, range: number): number {
  const edge = radius * radius;
  return range >= edge ? 0 : (FULL_LIGHT * (edge - range) * 8 / (edge * (8 + range))) | 0;
}

const curves: Uint8Array[] = [];

/** `falloff` at each squared distance within a radius. */
export const curveOf = (radius: number): Uint8Array =>
  curves[radius] ??= new Uint8Array(radius * radius + 1).map((_, range) => falloff(radius, range));

export function daylightAt(tick: number, z: number): number {
  const reach = Math.max(0, Math.min(DAYLIGHT_REACH, z - levelOf(0) + DAYLIGHT_REACH));
  return reach && (sunAt(tick) * reach / DAYLIGHT_REACH) | 0;
}

/**
 * The strongest light that the delver gives off. It moves with every step and shines from the eye, so
 * it is worked out along the line of sight and never enters the field.
 */
export function carriedLight(situation: Situation): Light | undefined {
  let best = situation.bodies[DELVER].glow;
  for (const item of lampsInPack(situation)) {
    if (!item.lit) continue;
    const light = lightOf(situation.content, item);
    if (!best || light.radius > best.radius) best = light;
  }
  return best;
}

/** The light at a cell from the sky and from lamps that stand still. */
export function standingLightAt(world: World, cell: Cell): number {
  const { glow } = world;
  const daylight = cell < SUNLESS ? 0 : daylightAt(world.state.tick, zOf(cell));
  return Math.max(glow[cell * 3], glow[cell * 3 + 1], glow[cell * 3 + 2]) + daylight;
}

/** The light at a cell that is in the delver's line of sight. */
export function lightAt(world: World, cell: Cell): number {
  const range = squaredDistance(eyeOf(world, delverOf(world)), cell);
  return standingLightAt(world, cell) + falloff(carriedLight(world)?.radius ?? 0, range);
}

/** A shuttered lamp shows nothing to those who are beyond its glimmer. */
function isShutOff(world: World, viewer: Actor): boolean {
  const light = carriedLight(world);
  return !!light && viewer.kind !== DELVER && distance(viewer.cell, delverOf(world).cell) >= light.radius &&
    lampsInPack(world).some(({ kind }) => world.content.item[kind].shuttered === light);
}

/** Whether an actor makes out a cell: one next to it always, others if they are lit and in line. */
export function seesCell(world: World, viewer: Actor, cell: Cell): boolean {
  const away = distance(viewer.cell, cell);
  if (away > world.bodies[viewer.kind].sight) return false;
  if (away <= 1) {
    return !isSealedCorner(
      world,
      eyeOf(world, viewer),
      xOf(cell) - xOf(viewer.cell),
      yOf(cell) - yOf(viewer.cell),
    );
  }
  const isLit = standingLightAt(world, cell) >= DIM ||
    lightAt(world, cell) >= DIM && !isShutOff(world, viewer);
  return isLit && !suffers(world, viewer, "blind") && lineIsClear(world, eyeOf(world, viewer), cell);
}

const isSealedCorner = ({ terrain }: World, eye: Cell, dx: number, dy: number): boolean =>
  dx !== 0 && dy !== 0 && has(terrain, eye + dx, OPAQUE) && has(terrain, eye + dy * SIDE, OPAQUE);

/** Like `seesCell`, but a wall is seen by the light that falls on any of its faces. */
export function seesVoxel(world: World, viewer: Actor, cell: Cell): boolean {
  const shows = (open: Cell): boolean => !has(world.terrain, open, OPAQUE) && seesCell(world, viewer, open);
  return has(world.terrain, cell, OPAQUE) ? FACES.some((face) => shows(cell + face)) : shows(cell);
}

export function seesActor(world: World, viewer: Actor, other: Actor): boolean {
  const head = eyeOf(world, other);
  return seesCell(world, viewer, other.cell) || head !== other.cell && seesCell(world, viewer, head);
}

/** Fires shine as one lamp for each cube of this side that has any. */
const HEARTH = 4;
const FIRELIGHT: Light = { colour: 0xff8030, radius: 6 };

/** The lights that stand still in the vicinity, each by a key that lasts as long as it does. */
function lightsOf(world: World): Map<number, { cell: Cell; light: Light }> {
  const { state, content, bodies } = world;
  const lamps = new Map<number, { cell: Cell; light: Light }>();
  const vicinity = vicinityOf(world);
  for (const item of lampsOf(world)) {
    const { id, lit, cell } = item;
    if (lit && cell !== null && vicinity.has(cell)) lamps.set(id, { cell, light: lightOf(content, item) });
  }
  for (const { id, kind, cell } of state.actors) {
    const light = kind !== DELVER && vicinity.has(cell) && bodies[kind].glow;
    if (light) lamps.set(id, { cell, light });
  }
  for (const { cell } of state.fires) {
    if (!vicinity.has(cell)) continue;
    const key = -1 - cellAt(xOf(cell) & -HEARTH, yOf(cell) & -HEARTH, zOf(cell) & -HEARTH);
    if (!lamps.has(key)) lamps.set(key, { cell, light: FIRELIGHT });
  }
  return lamps;
}

/**
 * Redoes the lamps that were lit, snuffed or moved, and those within whose reach a voxel changed. Those
 * more than a floor from the delver are left dark, since no eye is there to see by them.
 */
export function relight(world: World): void {
  const depth = depthOf(delverOf(world).cell);
  if (world.litRevision === world.revision && world.litDepth === depth) return;
  world.litRevision = world.revision;
  world.litDepth = depth;
  const { beams, glow, altered } = world;
  const lamps = lightsOf(world);
  for (const [key, beam] of beams) {
    const lamp = lamps.get(key);
    if (lamp?.cell === beam.cell && lamp.light === beam.light && !reachesAny(beam, altered)) continue;
    shine(glow, beam, -1);
    if (lamp) shine(glow, cast(world, Object.assign(beam, lamp)), 1);
    else beams.delete(key);
  }
  for (const [key, { cell, light }] of lamps) {
    if (beams.has(key)) continue;
    const beam = cast(world, { cell, light, cells: new Int32Array(0), levels: new Uint8Array(0), length: 0 });
    shine(glow, beam, 1);
    beams.set(key, beam);
  }
  altered.clear();
}

/** Whether a beam could be changed by any of some cells. */
function reachesAny({ cell, light: { radius } }: Beam, { cells, length }: WorkList): boolean {
  // The flame may stand a metre over its lamp.
  const reach = radius + 1;
  for (let index = 0; index < length; index++) {
    const isNear = Math.abs(cells[index] - cell) < (reach + 1) * LAYER;
    if (isNear && squaredDistance(cells[index], cell) <= reach * reach) return true;
  }
  return false;
}

function cast(world: World, beam: Beam): Beam {
  const { cell, light: { radius } } = beam;
  const flame = has(world.terrain, cell + LAYER, OPAQUE) ? cell : cell + LAYER;
  const { cells, shares, ranges, length } = fan.spread(world, flame, radius);
  const curve = curveOf(radius);
  if (length > beam.cells.length) {
    beam.cells = new Int32Array(length + (length >> 1));
    beam.levels = new Uint8Array(beam.cells.length);
  }
  const { cells: lit, levels } = beam;
  let count = 0;
  for (let index = 0; index < length; index++) {
    lit[count] = cells[index];
    levels[count] = curve[ranges[index]] * shares[index] >> CLEAR_BITS;
    if (levels[count] > 0) count++;
  }
  beam.length = count;
  return beam;
}

function shine(glow: Uint16Array, { light: { colour }, cells, levels, length }: Beam, sign: 1 | -1): void {
  const red = (colour >> 16) + 1, green = (colour >> 8 & 255) + 1, blue = (colour & 255) + 1;
  for (let index = 0; index < length; index++) {
    // Told that these fit in 32 bits, V8 checks none of them for overflow.
    const at = Math.imul(cells[index], 3), level = levels[index];
    glow[at] += Math.imul(sign, level * red >> 8);
    glow[at + 1 | 0] += Math.imul(sign, level * green >> 8);
    glow[at + 2 | 0] += Math.imul(sign, level * blue >> 8);
  }
}
