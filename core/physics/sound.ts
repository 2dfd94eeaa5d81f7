/** Phase 9. Sound goes round corners, a metre costs one of its loudness, and a shut door costs more. */
import { type Cell, faceDistance, FACES, isWithin } from "../base/space.ts";
import { WorkList } from "../base/worklist.ts";
import { BEST_HEARING } from "../content/creatures.ts";
import { type Actor, DELVER } from "../world/state.ts";
import { suffers } from "../world/tags.ts";
import { AIRTIGHT, BARS, has, OPAQUE } from "../world/terrain.ts";
import type { Noise, World } from "../world/world.ts";

export interface Hearing {
  listener: Actor;
  /** The cell next to the listener from which the sound came. */
  from: Cell;
  /** What it came through on the way. */
  through: "door" | "pipe" | null;
}

/** How much farther a listener hears who stands still for it. */
const KEEN = 10;

/** Each cell's mark is the loudness left there. */
const reached = new WorkList();

/** How loud a sound must be at its source, over the way that it travels, for an actor to hear it. */
function deafness(world: World, actor: Actor): number {
  const asleep = actor.mind.mood === "asleep" ? world.content.balance.sleep_deafness : 0;
  return asleep - world.bodies[actor.kind].hearing - (suffers(world, actor, "keen") ? KEEN : 0);
}

/** Whether an actor would hear a noise if nothing were in the way. */
export function isInEarshot(world: World, actor: Actor, { draft: { cell, amount } }: Noise): boolean {
  const mayBe = actor.kind === DELVER || isWithin(actor.cell, cell, amount + BEST_HEARING + KEEN);
  return mayBe && faceDistance(actor.cell, cell) < amount - deafness(world, actor);
}

/** Which of some listeners, all in earshot, hear a noise. */
export function carry(world: World, { draft }: Noise, listeners: readonly Actor[]): Hearing[] {
  if (listeners.length === 0) return [];
  const keenest = Math.min(...listeners.map((actor) => deafness(world, actor)));
  flood(world, draft.cell, draft.amount - keenest, listeners);
  return listeners.filter((actor) => reached.marks[actor.cell] + keenest > deafness(world, actor))
    .map((listener) => ({ listener, ...traceBack(world, listener.cell) }));
}

function flood(
  { terrain, content }: World,
  source: Cell,
  loudness: number,
  listeners: readonly Actor[],
): void {
  const { cells, traits } = terrain;
  const behindDoors: Cell[][] = [];
  const isUnreached = ({ cell }: Actor): boolean => reached.marks[cell] === 0;
  reached.clear();
  reached.add(source, loudness);
  let next = 0;
  for (let left = loudness - 1; left > 0 && listeners.some(isUnreached); left--) {
    for (const end = reached.length; next < end; next++) {
      for (let face = 0; face < FACES.length; face++) {
        const cell = reached.cells[next] + FACES[face];
        if (reached.marks[cell] !== 0) continue;
        const trait = traits[cells[cell]];
        if ((trait & AIRTIGHT) === 0) reached.add(cell, left);
        else if ((trait & BARS) === 0) {
          (behindDoors[Math.max(0, left - content.balance.door_muffle)] ??= []).push(cell);
        }
      }
    }
    for (const cell of behindDoors[left] ?? []) reached.add(cell, left);
  }
}

/** A sound's bearing is that of its last few metres. */
const BEARING_METRES = 4;

/** Follows a sound back to its source. */
function traceBack({ terrain }: World, cell: Cell): Omit<Hearing, "listener"> {
  const way: Omit<Hearing, "listener"> = { from: cell, through: null };
  for (let step = 0;; step++) {
    // Starting from another face each time keeps a slanting way from reading as a straight one.
    const faces = step % 2 ? FACES : FACES.toReversed();
    const face = faces.find((face) => reached.marks[cell + face] > reached.marks[cell]);
    if (face === undefined) return way;
    cell += face;
    if (step < BEARING_METRES) way.from = cell;
    if (has(terrain, cell, OPAQUE) && !has(terrain, cell, BARS)) way.through = "door";
    else if (has(terrain, cell, OPAQUE) && !has(terrain, cell, AIRTIGHT)) way.through = "pipe";
  }
}
