/** The facts of creatures' tells, attacks and thefts, in sentences. */
import { COMPASS, type Fact, type View, zOf } from "../../core/mod.ts";
import { type Teller } from "./teller.ts";
import { a, itemName, who } from "./words.ts";

/** A caption's height is reckoned from where the delver stands, so an old one goes without. */
export const RECENT_TICKS = 40;

function whence({ amount, cell, tick }: Fact, view: View): string {
  const rise = view.tick - tick > RECENT_TICKS ? 0 : zOf(cell) - zOf(view.delver.cell);
  const ways = [rise > 1 ? "above" : rise < -1 && "below", COMPASS[amount] && `to the ${COMPASS[amount]}`];
  return ways.filter(Boolean).join(", ") || "close by";
}

/** How each sense takes in a tell. */
export const SENSES = { sound: "hear", smell: "smell", light: "glimpse", mark: "find" };

export const MIND_TELLERS = {
  heard: (fact, view) => `You ${SENSES.sound} ${fact.topic} ${whence(fact, view)}.`,
  smelt: ({ topic }) => `You ${SENSES.smell} ${topic}.`,
  glimpsed: (fact, view) => `You ${SENSES.light} ${fact.topic} ${whence(fact, view)}.`,
  spoor: (fact, view) => `You ${SENSES.mark} ${fact.topic}. The cause is ${whence(fact, view)}.`,
  wind_up: ({ by, topic }, view) => `${who(view, by!)} is about to ${topic}.`,
  miss: ({ by, topic }, view) =>
    `${who(view, by!)}'s ${topic} ${topic === "bite" ? "closes on air" : "misses"}.`,
  crash: ({ to }, view) => `${who(view, to!)} hits the wall, and goes over.`,
  filch: ({ by, thing }, view) => `${who(view, by!)} makes off with the ${itemName(view, thing!)}.`,
  turn: ({ to, topic }, view) => `${who(view, to!)} is now ${a(view.bodies[topic!].name)}.`,
  summon: () => null,
  split: () => null,
  disgorge: () => null,
  hide: ({ to }, view) => `${who(view, to!)} goes to ground.`,
} satisfies Partial<Record<Fact["kind"], Teller>>;
