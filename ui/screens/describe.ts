/** Actions and their forecasts in words, for the hint ribbon, the menus and scripts alike. */
import {
  type Action,
  type Cell,
  COMPASS,
  type Deed,
  type Def,
  isRefusal,
  type Item,
  materialAt,
  type Refusal,
  type View,
} from "../../core/mod.ts";
import { tellForecast } from "./foretell.ts";
import { capital, compassTo, itemName, matterName, stridesTo } from "./words.ts";

export const REFUSALS: Record<Refusal, string> = {
  "blocked": "The way is blocked.",
  "occupied": "Something is in the way.",
  "nothing-there": "There is nothing here to do that to.",
  "out-of-reach": "That is out of reach.",
  "peaceful": "You have no quarrel with them.",
  "not-carried": "You are not carrying that.",
  "no-use": "That would do nothing now.",
  "no-oil": "The lantern is dry.",
  "no-tool": "You have nothing to do that with.",
  "too-heavy": "It is too heavy.",
  "on-the-weight": "You are standing on the counterweight.",
  "jammed": "It is jammed.",
  "braced": "It is braced against you.",
  "no-service": "That cannot be done here.",
  "not-on-offer": "That is not on offer.",
  "not-done": "The work is not done yet.",
  "too-poor": "You cannot pay for it.",
  "busy": "You are busy.",
  "dead": "You are dead.",
};

/** The kind of an item that is carried or has been seen. */
export function kindOf(view: View, id: number): string {
  return [...view.pack, ...view.things].find((item) => item.id === id)!.kind;
}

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

/** Such as "Strike cable-rat". What a tool or a climb acts on is read from its deeds. */
function nameAction(view: View, action: Action, deeds: readonly Deed[]): string {
  if ("item" in action) return nameHandling(view, action, deeds);
  if ("cell" in action) return nameWork(view, action, deeds);
  if ("direction" in action) return `Step ${COMPASS[action.direction]}`;
  if ("option" in action) return view.content.boon[action.option]?.name ?? "Take nothing";
  if ("contract" in action) {
    return `${action.verb === "accept" ? "Accept" : "Turn in"} ${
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
  { verb, cell }: Exclude<Extract<Action, { cell: Cell }>, { item: number }>,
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
    case "light":
    case "cut":
    case "dig": {
      const { effect, item } = deeds.find(({ effect }) => effect.op === "react") ?? {};
      const name = item
        ? itemName(view, item.kind)
        : effect?.op === "react"
        ? matterName(view, effect.topic)
        : nameAt(view, cell) ?? fitting;
      const burns = deeds.some(({ effect }) => effect.op === "ignite" || effect.op === "afflict");
      return `${verb === "light" && deeds.length > 0 && !burns ? "Heat" : capital(verb)} the ${name} ${way}`;
    }
  }
}

function nameHandling(view: View, action: Extract<Action, { item: number }>, deeds: readonly Deed[]): string {
  const name = itemName(view, kindOf(view, action.item));
  if (!("cell" in action)) {
    if (action.verb !== "fill") return `${capital(action.verb)} ${name}`;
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

/** Such as "Strike cable-rat: deal 3. It survives and answers for 3." */
export function describeAction(view: View, action: Action): string {
  const forecast = view.forecast(action);
  if (isRefusal(forecast)) return `${nameAction(view, action, [])}: ${REFUSALS[forecast]}`;
  const outcome = tellForecast(view, forecast);
  return nameAction(view, action, forecast.deeds) + (outcome ? `: ${outcome}` : ".");
}

/** An item as the pack lists it. */
export function labelItem(view: View, item: Item): string {
  const { name, fuel } = view.content.item[item.kind];
  const notes = [
    ...item.conditions.map(({ id }) => view.content.condition[id].name),
    item.id === view.weapon?.id && "in hand",
    fuel && `${item.lit ? "lit" : "unlit"}, ${item.fuel} of ${fuel} drops`,
  ].filter(Boolean);
  return notes.length > 0 ? `${name} (${notes.join(", ")})` : name;
}

/** A kind of item, with its figures taken from the data that the rules run. */
export function aboutItem(view: View, { about, blow, heft, fixed }: Def<"item">): string {
  const figures = [
    blow && `Strikes for ${blow.damage}.`,
    !fixed && heft > 0 && `Weighs ${heft}. Thrown, hurts for ${heft + view.body.throwing}.`,
  ];
  return [about, ...figures.filter(Boolean)].join(" ");
}
