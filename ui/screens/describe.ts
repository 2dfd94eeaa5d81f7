/** Actions and their forecasts in words, for the hint ribbon, the menus and scripts alike. */
import {
  type Action,
  BLOCKS,
  breakerOf,
  type Cell,
  COMPASS,
  type Deed,
  type Forecast,
  has,
  isRefusal,
  type Item,
  materialAt,
  type Refusal,
  type Sighting,
  STRIDE,
  type View,
  zOf,
} from "../../core/mod.ts";
import { barAt } from "../knowledge/range.ts";
import { chiefReaction, tellForecast } from "./foretell.ts";
import { nameOfThing } from "./items.ts";
import { nameDeal } from "./offers.ts";
import { capital, compassTo, itemName, matterName, matterNameAt, seconds, stridesTo, who } from "./words.ts";

export const REFUSALS: Record<Refusal, string> = {
  "blocked": "The way is blocked.",
  "occupied": "Something is in the way.",
  "nothing-there": "There is nothing in reach for that.",
  "out-of-reach": "That is out of reach.",
  "unheeding": "They are in no state to talk.",
  "not-carried": "You are not carrying that.",
  "no-use": "That would do nothing now.",
  "no-oil": "The lantern is dry.",
  "no-tool": "You have nothing to do that with.",
  "too-heavy": "It is too heavy.",
  "too-dark": "It is too dark to read.",
  "unlearned": "It is beyond your Lore.",
  "unheard": "Its god will not hear you.",
  "hoarse": "You are too hoarse to sing.",
  "no-breath": "You have no breath to sing with.",
  "cursed": "The curse holds it fast.",
  "worn": "You must take it off first.",
  "spent": "It is spent.",
  "not-ready": "You are not ready for that.",
  "on-the-weight": "You are standing on the counterweight.",
  "jammed": "It is jammed.",
  "broken": "Its winch is broken.",
  "braced": "It is braced against you.",
  "shut": "Nobody is serving.",
  "unwelcome": "You will not be served here, after what has been heard of you.",
  "sold-out": "There is no more to be had for now.",
  "in-debt": "The chapel does nothing for those who owe it.",
  "lent": "Your kit is only lent, until you have been deeper.",
  "unlawful": "Only a fence would touch that.",
  "not-wanted": "It would fetch nothing here.",
  "till-empty": "There is too little in the till.",
  "no-service": "That cannot be done here.",
  "too-mean": "The god takes no notice of so cheap a thing.",
  "not-on-offer": "That is not on offer.",
  "hands-full": "You have as many contracts in hand as anyone will trust you with.",
  "not-done": "The work is not done yet.",
  "too-poor": "You have too little copper.",
  "busy": "You are busy.",
  "dead": "You are dead.",
};

/** Why something cannot be done, with the figures where the delver has them. */
export function tellRefusal(view: View, refusal: Refusal, action?: Action): string {
  if (refusal === "no-oil" && action?.verb === "trick") {
    return `It needs ${view.content.trick[action.trick].oil} drops in a lit lamp.`;
  }
  if (refusal === "no-oil" && action?.verb !== "light" && view.lantern?.fuel && !view.lantern.lit) {
    return "It needs a lit lamp.";
  }
  if (refusal === "no-use" && action?.verb === "rest") return "You are not hurt.";
  const bar = refusal === "blocked" && action?.verb === "step" &&
    barAt(view, view.delver.cell + STRIDE[action.direction]);
  if (bar) return `The ${bar.name} is in the way.`;
  const lift = refusal === "too-heavy" && action?.verb === "ascend" && view.liftLoad;
  if (!lift) return REFUSALS[refusal];
  const { limit, load } = lift;
  const remedy = load - limit <= view.burden ? `Drop ${load - limit}.` : "Find another way up.";
  return `The lift raises ${limit} stones, and you weigh ${load} with your pack. ${remedy}`;
}

/** An item that is carried or has been seen. */
const thingOf = (view: View, id: number): Item | Sighting =>
  [...view.pack, ...view.things].find((item) => item.id === id)!;

export const kindOf = (view: View, id: number): string => thingOf(view, id).kind;

const PLAIN_NAMES = {
  stand: "Stand up",
  crouch: "Crouch",
  lie: "Lie down",
  search: "Search all in reach",
  listen: "Listen for a second",
  rest: "Rest until healed",
  sleep: "Sleep until morning",
  wait: "Wait",
};

/** The creature at a cell, or else the thing. */
function nameAt(view: View, cell: Cell): string | undefined {
  const creature = view.creatures.find((creature) => creature.cell === cell);
  const thing = view.things.find((thing) => thing.cell === cell);
  return creature ? view.bodies[creature.kind].name : thing && itemName(view, thing.kind);
}

/** Such as " at cable-rat", " 3 m north, 2 up" or " on billhook". Empty for what is aimed at nothing. */
function nameAim(view: View, action: Action): string {
  if ("other" in action) {
    return ` ${action.verb === "combine" ? "with" : "on"} ${nameOfThing(view, thingOf(view, action.other))}`;
  }
  if (!("cell" in action)) return "";
  const [from, target] = [view.delver.cell, nameAt(view, action.cell)];
  const [metres, rise] = [stridesTo(from, action.cell), zOf(action.cell) - zOf(from)];
  const height = rise ? `, ${Math.abs(rise)} ${rise > 0 ? "up" : "down"}` : "";
  return target && (metres > 1 || view.creatures.some(({ cell }) => cell === action.cell))
    ? ` at ${target}`
    : ` ${metres > 1 ? `${metres} m ` : ""}${compassTo(from, action.cell)}${height}`;
}

/** Such as "Strike cable-rat". What a tool or a climb acts on is read from its deeds. */
function nameAction(view: View, action: Action, deeds: readonly Deed[]): string {
  if ("plea" in action) return view.content.plea[action.plea].name;
  if (action.verb === "deal") return nameDeal(view, action);
  if ("trick" in action) return view.content.trick[action.trick].name + nameAim(view, action);
  if ("hymn" in action) {
    return `${capital(action.verb)} ${view.content.hymn[action.hymn].name}${nameAim(view, action)}`;
  }
  if ("item" in action) return nameHandling(view, action, deeds);
  if ("cell" in action) return nameWork(view, action, deeds);
  if ("direction" in action) return `Step ${COMPASS[action.direction]}`;
  if ("option" in action) {
    return (view.content.boon[action.option] ?? view.content.bargain[action.option])?.name ?? "Take nothing";
  }
  if ("contract" in action) {
    return `${{ accept: "Accept", turn_in: "Turn in", abandon: "Give up" }[action.verb]} ${
      view.content.contract[action.contract].name
    }`;
  }
  if (action.verb !== "ascend" && action.verb !== "descend") return PLAIN_NAMES[action.verb];
  const means = deeds[0]?.effect.op === "haul"
    ? "Ride the lift"
    : view.delver.stance === "swim"
    ? "Swim"
    : "Climb";
  return `${means} ${action.verb === "ascend" ? "up" : "down"}`;
}

function nameWork(
  view: View,
  { verb, cell }: Exclude<
    Extract<Action, { cell: Cell }>,
    { item: number } | { trick: string } | { hymn: string }
  >,
  deeds: readonly Deed[],
): string {
  const way = compassTo(view.delver.cell, cell);
  const fitting = materialAt(view.terrain, cell)?.name;
  switch (verb) {
    case "strike":
    case "shove":
      return `${capital(verb)} ${nameAt(view, cell)}`;
    case "talk":
      return `Talk to ${nameAt(view, cell)}`;
    case "open":
      return "Open the door";
    case "close":
      return "Shut the door";
    case "pull":
      return deeds[0]?.effect.op === "haul" ? "Call the lift" : `Pull the ${fitting} ${way}`;
    case "claw":
      return `Claw ${["a step down", "a way", "a step up"][zOf(cell) - zOf(view.delver.cell) + 1]} ${way}`;
    case "light":
    case "cut":
    case "dig": {
      const { effect, item } = chiefReaction(deeds) ?? {};
      const name = item
        ? itemName(view, item.kind)
        : effect?.op === "react"
        ? matterNameAt(view, effect.topic, cell)
        : nameAt(view, cell) ?? fitting;
      const burns = deeds.some(({ effect }) => effect.op === "ignite" || effect.op === "afflict");
      return `${verb === "light" && deeds.length > 0 && !burns ? "Heat" : capital(verb)} the ${name} ${way}`;
    }
  }
}

function nameHandling(view: View, action: Extract<Action, { item: number }>, deeds: readonly Deed[]): string {
  const name = nameOfThing(view, thingOf(view, action.item));
  const opening = deeds[0]?.effect;
  const word = opening?.op === "use" ? opening.topic : action.verb;
  if (opening?.op === "shutter") return `${capital(opening.topic)} the ${name}'s shutter`;
  if ("other" in action || action.verb === "apply" || action.verb === "set") {
    return `${capital(word)} ${name}${nameAim(view, action)}`;
  }
  if (!("cell" in action)) {
    if (action.verb !== "fill") return `${capital(word)} ${name}`;
    const { effect } = deeds[0] ?? {};
    const held = effect?.op === "become" && view.content.item[effect.into].holds;
    return held ? `Fill ${name} with ${matterName(view, held.substance)}` : `Fill the lantern from ${name}`;
  }
  const way = compassTo(view.delver.cell, action.cell);
  switch (action.verb) {
    case "pour":
      return `Pour ${name} ${way}`;
    case "tie":
      return `Tie ${name} at the edge ${way}`;
    case "jam":
      return `Jam the ${materialAt(view.terrain, deeds[0]?.cell ?? action.cell)?.name} ${way} with ${name}`;
    case "throw": {
      const target = nameAt(view, action.cell);
      const flight = deeds[0] ? `${stridesTo(view.delver.cell, deeds[0].cell)} m ` : "";
      return `Throw ${name} ${target ? `at ${target}` : flight + way}`;
    }
  }
}

/** Why a throw will not reach the creature or thing that it is aimed at, if it will not. */
function tellMiss(view: View, target: Cell, { deeds, hit }: Forecast): string | undefined {
  if (!nameAt(view, target) || hit?.target.cell === target) return;
  const short = stridesTo(deeds[0].cell, target);
  // What is thrown at something solid drops at its foot.
  if (short <= Number(has(view.terrain, target, BLOCKS))) return;
  const other = view.creatures.find(({ cell }) => stridesTo(cell, deeds[0].cell) === 0);
  return other ? `${who(view, other.kind)} is in the way.` : `it will fall ${short} m short.`;
}

/** Such as "Strike cable-rat: deal 3. It survives and answers for 3." */
export function describeAction(view: View, action: Action): string {
  const forecast = view.forecast(action);
  if (isRefusal(forecast)) return `${nameAction(view, action, [])}: ${tellRefusal(view, forecast, action)}`;
  const miss = action.verb === "throw" ? tellMiss(view, action.cell, forecast) : undefined;
  const rest = tellForecast(view, forecast);
  const breaker = breakerOf(view, action, forecast.ticks);
  const time = `it takes ${seconds(forecast.ticks)}, and `;
  const risk = breaker &&
    `${rest.includes(time) ? "" : time}${who(view, breaker.kind)} may break it off.`;
  const outcome = [miss, rest, risk].flatMap((part) => part || [])
    .map((part, index) => index > 0 ? capital(part) : part).join(" ");
  return nameAction(view, action, forecast.deeds) + (outcome ? `: ${outcome}` : ".");
}
