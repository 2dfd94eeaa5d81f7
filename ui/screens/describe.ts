/** Actions and their forecasts in words, for the hint ribbon, the menus and scripts alike. */
import {
  type Action,
  COMPASS,
  type Def,
  DELVER,
  type Forecast,
  isRefusal,
  isUnaware,
  type Item,
  type Refusal,
  type View,
} from "../../core/mod.ts";
import { capital, compassTo, itemName, who } from "./words.ts";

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

/** Such as "Strike cable-rat". */
export function nameAction(view: View, action: Action): string {
  const whoIsAt = (cell: number): string | undefined => {
    const creature = view.creatures.find((creature) => creature.cell === cell);
    return creature && view.bodies[creature.kind].name;
  };
  switch (action.verb) {
    case "wait":
      return "Wait";
    case "sleep":
      return "Sleep until morning";
    case "step":
      return `Step ${COMPASS[action.direction]}`;
    case "strike":
      return `Strike ${whoIsAt(action.cell)}`;
    case "talk":
      return `Talk to ${whoIsAt(action.cell)}`;
    case "open":
      return "Open the door";
    case "close":
      return "Shut the door";
    case "accept":
    case "turn_in":
      return `${action.verb === "accept" ? "Accept" : "Turn in"} ${
        view.content.contract[action.contract].name
      }`;
  }
  if (!("item" in action)) return capital(action.verb);
  const name = itemName(view, kindOf(view, action.item));
  if (action.verb === "fill") return `Fill the lantern from ${name}`;
  if (action.verb !== "throw") return `${capital(action.verb)} ${name}`;
  const target = whoIsAt(action.cell);
  return `Throw ${name} ${target ? `at ${target}` : compassTo(view.delver.cell, action.cell)}`;
}

/** What it does and costs, such as "deal 3. It survives and answers for 3." Empty if that is plain. */
export function tellForecast(view: View, { hit, fall, incoming, deeds, harm }: Forecast): string {
  const parts: string[] = [];
  if (hit) {
    const fate = hit.answer > 0
      ? `It survives and answers for ${hit.answer}`
      : hit.kills
      ? "It dies"
      : `It survives, ${isUnaware(hit.target) ? "too unaware" : "too far off"} to answer`;
    parts.push(`deal ${hit.damage}`, fate);
  }
  if (fall) {
    parts.push(
      fall.blind ? "a drop into the dark" : `fall ${fall.metres} m, for ${fall.damage || "no"} damage`,
    );
  }
  for (const { effect, to } of deeds) {
    if (effect.op === "heal" && to?.kind === DELVER) parts.push(`heal ${effect.amount}`);
    if (effect.op === "refuel") parts.push(`${effect.amount} drops more`);
    if (effect.op === "copper") {
      parts.push(`${effect.amount < 0 ? "pay" : "get"} ${Math.abs(effect.amount)} copper`);
    }
    if (effect.op === "shatter") parts.push("it shatters");
  }
  for (const { kind } of incoming) {
    const { name, damage } = view.bodies[kind].attack!;
    parts.push(`then ${who(view, kind)}'s ${name} lands for ${damage}`);
  }
  if (harm >= view.delver.hp) parts.push("That kills you");
  return parts.map((part, index) => `${index > 0 ? capital(part) : part}.`).join(" ");
}

/** Such as "Strike cable-rat: deal 3. It survives and answers for 3." */
export function describeAction(view: View, action: Action): string {
  const forecast = view.forecast(action);
  const outcome = isRefusal(forecast) ? REFUSALS[forecast] : tellForecast(view, forecast);
  return outcome ? `${nameAction(view, action)}: ${outcome}` : `${nameAction(view, action)}.`;
}

/** An item as the pack lists it. */
export function labelItem(view: View, item: Item): string {
  const { name, fuel } = view.content.item[item.kind];
  const notes = [
    item.id === view.weapon?.id && "in hand",
    fuel && `${item.lit ? "lit" : "unlit"}, ${item.fuel} of ${fuel} drops`,
  ].filter(Boolean);
  return notes.length > 0 ? `${name} (${notes.join(", ")})` : name;
}

/** A kind of item, with its figures taken from the data that the rules run. */
export function aboutItem(view: View, { about, blow, heft, fixed }: Def<"item">): string {
  const figures = [
    blow && `Strikes for ${blow.damage}.`,
    !fixed && heft > 0 && `Thrown, hurts for ${heft + view.body.throwing}.`,
  ];
  return [about, ...figures.filter(Boolean)].join(" ");
}
