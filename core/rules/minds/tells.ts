/** Phase 9, for stealth both ways: what gives a creature away, and what hides the delver. */
import { bearing, type Cell, COMPASS, type Direction, distance, isWithin } from "../../base/space.ts";
import type { Tell } from "../../content/creatures.ts";
import { lightAt } from "../../physics/light.ts";
import { lineIsClear } from "../../physics/rays.ts";
import { carry } from "../../physics/sound.ts";
import { attest } from "../../physics/witness.ts";
import { record } from "../../world/facts.ts";
import { type Actor, DELVER, type Fact } from "../../world/state.ts";
import { inReach } from "../../world/ways.ts";
import { delverOf, eyeOf, FOR_EVER, type World } from "../../world/world.ts";
import { GLARE } from "./caution.ts";
import { isMarked } from "./moods.ts";

const FACTS: Record<Tell["sense"], Fact["kind"]> = {
  sound: "heard",
  smell: "smelt",
  light: "glimpsed",
  mark: "spoor",
};
/** A creature that has been out of range for this long gives itself away afresh. */
const FORGOTTEN = 300;
/** A tell that has a wall in its way is tried once in this many ticks. */
const BEAT = 3;
/** The longest range that a tell may have. */
const FARTHEST = 14;

export function giveTells(world: World): void {
  const { actors, tick, knowledge } = world.state;
  const delver = delverOf(world);
  for (let index = 1; index < actors.length; index++) {
    const actor = actors[index];
    if (knowledge.inSight.includes(actor.id) && world.bodies[actor.kind].keeper) {
      actor.mind.inkling = { cell: actor.cell, heading: null };
    }
    if (!isWithin(actor.cell, delver.cell, FARTHEST)) continue;
    const { keeper, tell: tells } = world.bodies[actor.kind];
    const { told } = actor.mind;
    const away = distance(actor.cell, delver.cell);
    // Whatever is in the way, nothing comes to arm's length, or rears at the delver, untold.
    const isUpon = away <= 1 && inReach(world.terrain, actor.cell, delver.cell) ||
      isMarked(world, actor, delver);
    for (let slot = 0; slot < tells.length; slot++) {
      const tell = tells[slot];
      if (away > tell.range && !isUpon) continue;
      if (tick - (told[slot] ?? -FORGOTTEN) >= FORGOTTEN) {
        const from = isUpon
          ? actor.cell
          : (tick + actor.id) % BEAT === 0
          ? wayOf(world, actor, tell)
          : undefined;
        if (from === undefined) continue;
        give(world, tell, from);
        if (keeper) actor.mind.inkling = { cell: delver.cell, heading: headingOf(delver, tell, from) };
      }
      told[slot] = tick;
    }
  }
}

/** The cell from which a tell comes to the delver. A sound or a smell goes round corners, and only a sound through a door. */
function wayOf(world: World, { cell }: Actor, { sense, range }: Tell): Cell | undefined {
  const delver = delverOf(world);
  if (lineIsClear(world, eyeOf(world, delver), cell, range)) return cell;
  if (sense === "light" || sense === "mark") return;
  const draft = { kind: "noise", cell, amount: range + world.content.balance.door_muffle } as const;
  const [hearing] = carry(world, { source: undefined, tags: undefined, draft }, [delver]);
  return hearing && (sense === "sound" || hearing.through !== "door") ? hearing.from : undefined;
}

/** A smell is taken to lie ahead. */
const headingOf = ({ cell, trail }: Actor, { sense }: Tell, from: Cell): Direction | null =>
  sense === "smell"
    ? bearing(trail.findLast((print) => print.cell !== cell)?.cell ?? cell, cell)
    : bearing(cell, from);

function give(world: World, { sense, text }: Tell, from: Cell): void {
  const { cell } = delverOf(world);
  // A smell has no bearing.
  const place = sense === "smell" ? cell : from;
  const amount = bearing(cell, place) ?? COMPASS.length;
  record(world.state, {
    kind: FACTS[sense],
    law: "tells_come_first",
    cell: place,
    topic: text,
    amount,
    noticed: true,
  });
}

/** A delver who keeps low, out of any strong light, is hiding. */
export function keepHidden(world: World): void {
  const delver = delverOf(world);
  const { cell, stance, conditions } = delver;
  const hides = (stance === "crouch" || stance === "prone") && lightAt(world, cell) < GLARE;
  if (hides === conditions.some(({ id }) => id === "hiding")) return;
  if (!hides) return void (delver.conditions = conditions.filter(({ id }) => id !== "hiding"));
  const cause = attest(world, { law: "the_crouched_hide", cell, to: DELVER, topic: DELVER });
  conditions.push({ id: "hiding", since: world.state.tick, until: FOR_EVER, cause });
}
