/** Bodies leave trails. A creature with a nose follows one as far as it stays dry, or goes up the draft. */
import { type Cell, distance, isWithin } from "../../base/space.ts";
import { habitOf } from "../../content/creatures.ts";
import type { Content } from "../../content/schema.ts";
import { draftAt } from "../../physics/air.ts";
import { attest } from "../../physics/witness.ts";
import { causeOf } from "../../world/matter.ts";
import { type Actor, DELVER } from "../../world/state.ts";
import { innateTags } from "../../world/tags.ts";
import { landingOf } from "../../world/ways.ts";
import { delverOf, eyeOf, type World } from "../../world/world.ts";
import { abide, cares } from "./eyes.ts";
import { bears, preysOn, setMood } from "./moods.ts";

const TRAIL_LENGTH = 120;
const FRESH_TICKS = 600;
/** How many footprints ahead a tracker makes for. */
const LEAD = 3;
/** How many metres a draft carries a scent. */
const DOWNWIND = 12;
const SCENTLESS = ["scentless"];

const tracked = new WeakMap<Content, Set<string>>();

/** The kinds that some tracker hunts. No others need leave a trail. */
function trackedKinds(content: Content): Set<string> {
  if (!tracked.has(content)) {
    const creatures = Object.values(content.creature);
    const prey = creatures.flatMap((def) => habitOf(def, "track") ? def.prey : []);
    const game = creatures.filter((def) => innateTags(content, def).some((tag) => prey.includes(tag)));
    tracked.set(content, new Set([DELVER, ...game.map(({ id }) => id)]));
  }
  return tracked.get(content)!;
}

export function leavePrint(world: World, actor: Actor): void {
  const { kind, cell, trail } = actor;
  if (!trackedKinds(world.content).has(kind)) return;
  const wet = world.matter.depth[cell] > 0 || bears(world, actor, SCENTLESS);
  if (trail.push({ cell, tick: world.state.tick, wet }) > TRAIL_LENGTH) trail.shift();
}

/** Sets a tracker on the scent of its prey, if it has one, and returns the place that it leads to. */
export function sniff(world: World, actor: Actor): Cell | null {
  const { prey } = world.bodies[actor.kind];
  const others = prey.length === 1 && prey[0] === DELVER ? [delverOf(world)] : world.state.actors;
  for (const other of others) {
    if (other.trail.length === 0 && other.kind !== DELVER || !preysOn(world, actor, other)) continue;
    const lead = upwind(world, actor, other) ?? alongTrail(world, actor, other);
    if (!lead || !cares(world, actor, lead.goal)) continue;
    setMood(world, actor, "searching", lead.goal, world.content.balance.patience_ticks, lead.cause);
    return lead.goal;
  }
  return null;
}

interface Lead {
  goal: Cell;
  cause: number;
}

function upwind(world: World, actor: Actor, quarry: Actor): Lead | undefined {
  if (!isWithin(quarry.cell, actor.cell, DOWNWIND) || bears(world, quarry, SCENTLESS)) return;
  let cell = eyeOf(world, quarry);
  for (let metres = 0, draft; metres < DOWNWIND && (draft = draftAt(world, cell)); metres++) {
    cell += draft;
    if (distance(cell, actor.cell) > 1) continue;
    return {
      goal: landingOf(world.terrain, quarry.cell),
      cause: abide(world, actor, "scent_rides_the_draft"),
    };
  }
}

/** The next place on a trail that a creature is standing by, unless it is lost in the wet. */
function alongTrail(world: World, actor: Actor, { trail }: Actor): Lead | undefined {
  const { state, matter } = world;
  const at = trail.findLastIndex((print) =>
    !print.wet && state.tick - print.tick < FRESH_TICKS && isWithin(print.cell, actor.cell, 1)
  );
  if (at < 0 || at === trail.length - 1) return;
  const { mind, cell, kind } = actor;
  if (trail[at + 1].wet) {
    const also = causeOf(state, "liquid", matter.liquid[trail[at + 1].cell]);
    attest(world, { law: "water_breaks_scent", cell, to: kind, topic: kind, cause: mind.cause, also });
    return;
  }
  const ahead = trail.slice(at + 1, at + 1 + LEAD);
  const firstWet = ahead.findIndex(({ wet }) => wet);
  return {
    goal: ahead.at(firstWet < 0 ? -1 : firstWet - 1)!.cell,
    cause: abide(world, actor, "scent_leaves_a_trail"),
  };
}
