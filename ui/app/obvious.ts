/** What `confirm` does: the obvious thing, with a fight before all else, and then what is faced. */
import {
  type Action,
  bearing,
  BLOCKS,
  type Cell,
  type Direction,
  distance,
  has,
  NORTH,
  turned,
  type View,
} from "../../core/mod.ts";
import { quarryAmong } from "../knowledge/last_seen.ts";
import { isOnCar } from "../knowledge/safety.ts";
import { isWanted } from "../pilot/loot.ts";
import { type Climb, isRide } from "../pilot/routines.ts";
import { isBystander, isWrecking, verbMenu } from "../screens/actions.ts";
import { aimOf, rankOf, UNDERFOOT_RANK } from "../screens/bearings.ts";
import { boardMenu } from "../screens/contracts.ts";
import { conversationMenu } from "../screens/conversation.ts";
import { describeAction } from "../screens/describe.ts";
import type { Choice } from "../screens/menu.ts";
import { shopMenu } from "../screens/shop.ts";

export interface Obvious {
  /** What it will do and cost, for the ribbon. */
  label: string;
  choice: Choice;
}

/** These come before all that is merely faced, and a theft after it. */
const RANKS = { fight: -10, gettingUp: -2, light: -1, work: -0.5, theft: 100 };

/** How obvious an action is: lower comes first. Undefined for one that must be chosen on purpose. */
function obviousness(view: View, facing: Direction, action: Action, climbing?: Climb): number | undefined {
  const cell = aimOf(view, action);
  const rank = rankOf(view, facing, cell);
  const { stance, conditions } = view.delver;
  switch (action.verb) {
    case "strike":
      return isBystander(view, action) || isAtPeace(view, action.cell) ? undefined : rank + RANKS.fight;
    case "cut":
    case "dig":
      return isWrecking(view, action) ? RANKS.work : undefined;
    case "open":
    case "talk":
    case "invoke":
      return rank;
    case "read":
      return cell === undefined ? undefined : rank;
    case "take":
      if (cell === undefined || isCarrion(view, action.item)) return;
      if (view.things.find(({ id }) => id === action.item)?.owner) {
        return rank === 0 ? RANKS.theft : undefined;
      }
      // Taking a wedge sets something moving.
      return rank === 0 || !has(view.terrain, cell, BLOCKS) ? rank : undefined;
    case "apply":
      return "cell" in action && rank === 0 ? rank : undefined;
    case "close":
    case "pull":
      return rank === 0 ? rank : undefined;
    case "light":
      return "item" in action && !view.isLit && !setsFire(view, action) ? RANKS.light : undefined;
    case "stand":
      return stance === "prone" && !conditions.some(({ id }) => id === "burning")
        ? RANKS.gettingUp
        : undefined;
    case "ascend":
    case "descend": {
      const isOnward = isOnCar(view, view.delver.cell)
        ? isRide(view, action.verb)
        : action.verb === (climbing ?? (stance === "stand" ? "ascend" : "descend"));
      return isOnward && stance !== "swim" ? UNDERFOOT_RANK : undefined;
    }
  }
}

/** Whether the creature at a cell means no harm, and is no contract's quarry. */
function isAtPeace(view: View, at: Cell): boolean {
  const there = view.creatures.filter(({ cell }) => cell === at);
  return there.length > 0 && !view.threats.includes(there[0]) && !quarryAmong(view, there);
}

/** A blow too many must not pick up what it has killed, unless a contract wants that. */
function isCarrion(view: View, item: number): boolean {
  const thing = view.things.find(({ id }) => id === item);
  return !!thing && view.content.item[thing.kind].tags.includes("corpse") && !isWanted(view, thing);
}

function setsFire(view: View, action: Action): boolean {
  const forecast = view.forecast(action);
  return typeof forecast === "object" && forecast.blaze !== null;
}

/** `climbing` is the way that the delver was last going on a ladder or a rope. */
export function obviousChoice(view: View, facing: Direction, climbing?: Climb): Obvious | undefined {
  const services = view.things.filter(({ cell }) => distance(cell, view.delver.cell) <= 1).flatMap(
    ({ kind, cell }) => {
      const { service, offering, name, landmark } = view.content.item[kind];
      const shop = landmark && view.content.shop[landmark];
      if (!service && !offering && !shop) return [];
      const obvious: Obvious = offering
        ? { label: "Make an offering.", choice: { open: () => verbMenu(view, facing, "offer") } }
        : shop
        ? {
          label: service === "bed" ? "Ask for a bed." : `Do business at the ${name}.`,
          choice: { open: () => shopMenu(view, shop.id) },
        }
        : { label: `Read the ${name}.`, choice: { open: () => boardMenu(view, view.content.item[kind]) } };
      return [{ rank: rankOf(view, facing, cell), make: () => obvious }];
    },
  );
  const rankFor = (action: Action): number | undefined => obviousness(view, facing, action, climbing);
  const actions = view.options((action) => rankFor(action) !== undefined).map((action) => {
    const person = action.verb === "talk" && view.creatures.find(({ cell }) => cell === action.cell);
    const choice: Choice = person ? { open: () => conversationMenu(view, person) } : { act: action };
    const make = (): Obvious => ({ label: describeAction(view, action), choice });
    return { rank: rankFor(action)!, make };
  });
  return [...services, ...actions].sort((a, b) => a.rank - b.rank)[0]?.make() ?? sleeperAhead(view, facing);
}

/** One who has been travelled to may be abed, and the ribbon says so. */
function sleeperAhead(view: View, facing: Direction): Obvious | undefined {
  const [sleeper] = view.creatures.filter(({ kind, cell, mind }) =>
    view.bodies[kind].person && mind.mood === "asleep" && distance(cell, view.delver.cell) <= 1
  ).sort((a, b) => rankOf(view, facing, a.cell) - rankOf(view, facing, b.cell));
  return sleeper && {
    label: `${view.bodies[sleeper.kind].name} is asleep.`,
    choice: { act: { verb: "talk", cell: sleeper.cell } },
  };
}

/** The way to face after an action: always one of the four axes, and unchanged if that is near enough. */
export function facingAfter(view: View, facing: Direction, action: Action): Direction {
  const aim = aimOf(view, action);
  const direction = action.verb === "step"
    ? action.direction
    : aim === undefined
    ? null
    : bearing(view.delver.cell, aim);
  return direction === null ? facing : nearestAxis(facing, direction);
}

/** The way that the delver's last steps went. A run does not store its facing, so it resumes with this. */
export function lastFacing({ delver }: View): Direction {
  const cells = [...delver.trail.map(({ cell }) => cell), delver.cell];
  return cells.slice(1).reduce((facing: Direction, cell, index) => {
    const direction = bearing(cells[index], cell);
    return direction === null ? facing : nearestAxis(facing, direction);
  }, NORTH);
}

export function nearestAxis(facing: Direction, direction: Direction): Direction {
  if (direction % 2 === 0) return direction;
  return turned(direction, turned(direction, -facing) < 4 ? -1 : 1);
}
