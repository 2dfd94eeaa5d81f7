/** Phase 8. Light is coloured and shadowed, and it decides who sees whom. */
import {
  type Cell,
  cellAt,
  distance,
  FACES,
  LAYER,
  levelOf,
  squaredDistance,
  xOf,
  yOf,
  zOf,
} from "../base/space.ts";
import type { Light } from "../content/values.ts";
import { sunAt } from "../world/clock.ts";
import { type Actor, DELVER } from "../world/state.ts";
import { suffers } from "../world/tags.ts";
import { has, OPAQUE } from "../world/terrain.ts";
import { type Beam, delverOf, eyeOf, type Situation, type World } from "../world/world.ts";
import { CLEAR, Fan, lineIsClear } from "./rays.ts";

/** The light at a lamp itself. */
export const FULL_LIGHT = 255;
/** The least light by which anything can be made out. */
export const DIM = 3;
/** Daylight fades to nothing over this many layers below the street. */
const DAYLIGHT_REACH = 6;

const fan = new Fan();

/** The light of a lamp at a squared distance. It reaches zero at the lamp's radius. */
export function falloff(radius: number, range: number): number {
  const edge = radius * radius;
  return range >= edge ? 0 : (FULL_LIGHT * (edge - range) * 8 / (edge * (8 + range))) | 0;
}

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
  for (const item of situation.state.items) {
    if (!item.lit || item.cell !== null) continue;
    const light = situation.content.item[item.kind].light!;
    if (!best || light.radius > best.radius) best = light;
  }
  return best;
}

/** The light at a cell from the sky and from lamps that stand still. */
export function standingLightAt(world: World, cell: Cell): number {
  const { glow } = world;
  return Math.max(glow[cell * 3], glow[cell * 3 + 1], glow[cell * 3 + 2]) +
    daylightAt(world.state.tick, zOf(cell));
}

/** The light at a cell that is in the delver's line of sight. */
export function lightAt(world: World, cell: Cell): number {
  const range = squaredDistance(eyeOf(world, delverOf(world)), cell);
  return standingLightAt(world, cell) + falloff(carriedLight(world)?.radius ?? 0, range);
}

/** Whether an actor makes out a cell: one next to it always, others if they are lit and in line. */
export function seesCell(world: World, viewer: Actor, cell: Cell): boolean {
  const away = distance(viewer.cell, cell);
  if (away > world.bodies[viewer.kind].sight) return false;
  if (away <= 1) return true;
  return !suffers(world, viewer, "blind") && lightAt(world, cell) >= DIM &&
    lineIsClear(world, eyeOf(world, viewer), cell);
}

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

/** Every light that stands still, by a key that lasts as long as it does. */
function lampsOf({ state, content }: World): Map<number, { cell: Cell; light: Light }> {
  const lamps = new Map<number, { cell: Cell; light: Light }>();
  for (const { id, kind, lit, cell } of state.items) {
    if (lit && cell !== null) lamps.set(id, { cell, light: content.item[kind].light! });
  }
  for (const { cell } of state.fires) {
    const key = -1 - cellAt(xOf(cell) & -HEARTH, yOf(cell) & -HEARTH, zOf(cell) & -HEARTH);
    if (!lamps.has(key)) lamps.set(key, { cell, light: FIRELIGHT });
  }
  return lamps;
}

/** Redoes the lamps that were lit, snuffed or moved, and those within whose reach a voxel changed. */
export function relight(world: World): void {
  if (world.litRevision === world.revision) return;
  world.litRevision = world.revision;
  const { beams, altered } = world;
  const lamps = lampsOf(world);
  for (const [key, beam] of beams) {
    const moved = lamps.get(key)?.cell !== beam.cell;
    if (!moved && !altered.some((cell) => distance(cell, beam.cell) <= beam.radius + 1)) continue;
    shine(world.glow, beam, -1);
    beams.delete(key);
  }
  for (const [key, { cell, light }] of lamps) {
    if (beams.has(key)) continue;
    const beam = castBeam(world, cell, light);
    shine(world.glow, beam, 1);
    beams.set(key, beam);
  }
  altered.clear();
}

function castBeam(world: World, cell: Cell, { colour, radius }: Light): Beam {
  const flame = has(world.terrain, cell + LAYER, OPAQUE) ? cell : cell + LAYER;
  const { cells, shares, ranges, length } = fan.spread(world, flame, radius);
  const levels = new Uint8Array(length);
  for (let index = 0; index < length; index++) {
    levels[index] = falloff(radius, ranges[index]) * shares[index] / CLEAR;
  }
  return { cell, radius, colour, cells: cells.slice(0, length), levels };
}

function shine(glow: Uint16Array, { colour, cells, levels }: Beam, sign: 1 | -1): void {
  const red = (colour >> 16) + 1, green = (colour >> 8 & 255) + 1, blue = (colour & 255) + 1;
  for (let index = 0; index < cells.length; index++) {
    const at = cells[index] * 3;
    glow[at] += sign * (levels[index] * red >> 8);
    glow[at + 1] += sign * (levels[index] * green >> 8);
    glow[at + 2] += sign * (levels[index] * blue >> 8);
  }
}
