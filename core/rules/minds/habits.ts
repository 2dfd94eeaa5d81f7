/** Each habit, as the urge that it gives a creature now. Those that only colour its senses give none. */
import { type Cell, distance, isWithin } from "../../base/space.ts";
import type { Habit, HabitOf } from "../../content/creatures.ts";
import { carriedLight } from "../../physics/light.ts";
import { lineIsClear } from "../../physics/rays.ts";
import { itemsWithin } from "../../world/items.ts";
import { type Actor, DELVER } from "../../world/state.ts";
import { type Tags, tagsOfActor, tagsOfItem } from "../../world/tags.ts";
import { inReach } from "../../world/ways.ts";
import { delverOf, type World } from "../../world/world.ts";
import type { Action, Outcome } from "../action.ts";
import { bind } from "../deed.ts";
import { offers } from "./caution.ts";
import { abide, FLIGHT_TICKS, nearest, setOn } from "./eyes.ts";
import { goHome, pace, roost, wander } from "./idling.ts";
import { bears, kinOf, quarryOf, setMood } from "./moods.ts";
import { headFor, WAIT } from "./routes.ts";
import { sniff } from "./scent.ts";
import { tend } from "./tending.ts";
import { approach, backOff, runFrom, STRENGTH, type Urge } from "./urge.ts";

/** `slot` is where the habit's cooldown is kept in the creature's mind. */
type Prompt<Name extends Habit["do"]> = (
  world: World,
  actor: Actor,
  habit: HabitOf<Name>,
  slot: number,
) => Urge | null;

/** How far off a pack keeps while it waits for numbers. */
const HANGING_BACK = 4;
/** How far off a servant knows where its leader is. */
const LEADING = 16;

const isIdle = ({ mind }: Actor): boolean => mind.mood === "idle";
const isHunting = ({ mind }: Actor): boolean => mind.mood === "hunting";

export const HABITS: { [Name in Habit["do"]]: Prompt<Name> } = {
  hunt: () => null,
  tend,

  track(world, actor) {
    const goal = isIdle(actor) || actor.mind.mood === "searching" ? sniff(world, actor) : null;
    return goal === null ? null : { strength: STRENGTH.track, action: () => approach(world, actor, goal) };
  },

  forage(world, actor, { craves }) {
    const metres = Math.max(2, world.bodies[actor.kind].sight >> 1);
    const [food] = itemsWithin(world, actor.cell, metres).filter((item) =>
      tagsOfItem(world, item).some((tag) => craves.includes(tag)) &&
      lineIsClear(world, actor.cell, item.cell!)
    ).sort((a, b) => distance(a.cell!, actor.cell) - distance(b.cell!, actor.cell));
    if (!food) return null;
    const cell = food.cell!;
    const isNearer = distance(actor.cell, cell) < distance(actor.cell, delverOf(world).cell);
    return {
      strength: isNearer ? STRENGTH.nearerFood : STRENGTH.forage,
      action: () =>
        inReach(world.terrain, actor.cell, cell)
          ? { verb: "eat", item: food.id }
          : approach(world, actor, cell),
    };
  },

  roam(world, actor, { range }) {
    const isRestless = isIdle(actor) && world.state.tick >= actor.mind.until;
    return isRestless ? { strength: STRENGTH.roam, action: () => wander(world, actor, range) } : null;
  },

  patrol(world, actor, { range }) {
    const action = (): Action | null => goHome(world, actor, range) ?? pace(world, actor, range);
    return isIdle(actor) ? { strength: STRENGTH.patrol, action, law: "patrols_keep_their_beat" } : null;
  },

  guard(world, actor, { range }) {
    const strays = world.bodies[actor.kind].habits.some((habit) =>
      habit.do === "roam" || habit.do === "patrol"
    );
    return isIdle(actor)
      ? { strength: STRENGTH.guard, action: () => goHome(world, actor, strays ? range : 1) }
      : null;
  },

  ambush(world, actor) {
    const hide = (): Outcome => ({
      ticks: world.bodies[actor.kind].step_ticks,
      deeds: bind([{ op: "hide", ticks: 1 }], { cell: actor.cell, to: actor }),
    });
    const action = (): Action | Outcome => goHome(world, actor, 1) ?? roost(world, actor) ?? hide();
    return isIdle(actor) && actor.conditions.every(({ id }) => world.content.condition[id].tags.length === 0)
      ? { strength: STRENGTH.ambush, action }
      : null;
  },

  call(world, actor, { sound, loudness, cooldown }, slot) {
    function action(): Outcome {
      actor.mind.waits[slot] = world.state.tick + cooldown;
      const deeds = bind([{ op: "noise", amount: loudness, sound, tags: ["call"] }], {
        cell: actor.cell,
        by: actor,
      });
      return { ticks: world.bodies[actor.kind].step_ticks, deeds };
    }
    const isOnToSomething = isHunting(actor) || actor.mind.mood === "skulking" ||
      actor.mind.mood === "searching" && actor.mind.goal !== null && world.bodies[actor.kind].sight === 0;
    return isOnToSomething ? { strength: STRENGTH.call, action, law: "calls_bring_others" } : null;
  },

  pack(world, actor, { size }) {
    const { goal, provoked, mood } = actor.mind;
    if (goal === null || provoked || mood === "skulking" || mood === "fleeing") return null;
    const away = distance(actor.cell, goal);
    if (away > HANGING_BACK || away <= 1 || !isHunting(actor) && world.bodies[actor.kind].sight > 0) {
      return null;
    }
    if (kinOf(world, actor).filter(({ mind }) => mind.goal !== null).length + 1 >= size) return null;
    const action = (): Action => away < HANGING_BACK && backOff(world, actor, goal) || WAIT;
    return { strength: STRENGTH.pack, action, law: "packs_wait_for_numbers" };
  },

  keep_away(world, actor, { range }) {
    const { goal } = actor.mind;
    return isHunting(actor) && distance(actor.cell, goal!) < range
      ? {
        strength: STRENGTH.keep_away,
        action: () => backOff(world, actor, goal!),
        law: "skirmishers_give_ground",
      }
      : null;
  },

  flee(world, actor) {
    function action(): Action | null {
      const danger = actor.mind.goal!;
      // One that is cornered fights on.
      const move = backOff(world, actor, danger) && runFrom(world, actor, danger);
      if (move) {
        setMood(world, actor, "fleeing", danger, FLIGHT_TICKS, abide(world, actor, "the_beaten_flee"));
      }
      return move;
    }
    return isHunting(actor) ? { strength: STRENGTH.flee, action } : null;
  },

  shun(world, actor, { what }) {
    if (actor.mind.provoked || !offers(world, actor.cell, what)) return null;
    const isGoal = (cell: Cell): boolean => !offers(world, cell, what);
    const action = (): Action | null =>
      headFor(world, actor, { isGoal, mark: actor.cell, within: 0, flees: true });
    return { strength: STRENGTH.shun, action, law: "creatures_shun" };
  },

  seek(world, actor, { what, range }) {
    const lure = isHunting(actor) ? undefined : lureFor(world, actor, what, range);
    if (lure === undefined) return null;
    const action = (): Action | null => distance(actor.cell, lure) <= 1 ? WAIT : approach(world, actor, lure);
    return { strength: STRENGTH.seek, action, law: "creatures_seek" };
  },

  follow(world, actor, { whom, range }) {
    const leader = isHunting(actor)
      ? undefined
      : nearest(world, actor, LEADING, (other) => bears(world, other, whom));
    if (!leader) return null;
    const foe = leader.kind === DELVER
      ? nearest(world, actor, LEADING, (other) => isHunting(other) && other.mind.quarry === leader.id)
      : isHunting(leader) && quarryOf(world, leader);
    if (foe && foe !== actor && world.bodies[actor.kind].attacks.length > 0) {
      setOn(world, actor, foe, "servants_follow", leader.mind.cause);
      actor.mind.provoked = true;
      return null;
    }
    const action = (): Action | null =>
      distance(actor.cell, leader.cell) <= range ? WAIT : approach(world, actor, leader.cell);
    return { strength: STRENGTH.follow, action, law: "servants_follow" };
  },
};

/** The nearest fire, lamp, thing or body in line with one of some tags. Any lamp has `light`, and any fire `heat` too. */
function lureFor(world: World, actor: Actor, what: Tags, range: number): Cell | undefined {
  const { fires, actors } = world.state;
  const wants = (tag: string): boolean => what.includes(tag);
  const isNear = ({ cell }: { cell: Cell }): boolean => isWithin(cell, actor.cell, range);
  const shines = (other: Actor): boolean =>
    !!(other.kind === DELVER ? carriedLight(world) : world.bodies[other.kind].glow);
  return [
    ...wants("light") || wants("heat") ? fires.filter(isNear) : [],
    ...itemsWithin(world, actor.cell, range).filter((item) =>
      item.lit && wants("light") || tagsOfItem(world, item).some(wants)
    ),
    ...actors.filter((other) =>
      other.kind !== actor.kind && isNear(other) &&
      (wants("light") && shines(other) || tagsOfActor(world, other).some(wants))
    ),
  ].map(({ cell }) => cell!).sort((a, b) => distance(a, actor.cell) - distance(b, actor.cell))
    .find((cell) => lineIsClear(world, actor.cell, cell));
}
