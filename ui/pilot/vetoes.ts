/** The moves that the pilot leaves to the player. */
import { type Action, isRefusal, standingBargains, type View } from "../../core/mod.ts";
import { missed, type Stop } from "./orders.ts";

/** The stop for a move that would break a bargain or, unless the pilot `fights`, let a blow land. */
export function vetoOf(view: View, move: Action, fights: boolean): Stop | undefined {
  const fearsBlows = !fights && view.marks.length > 0;
  if (!fearsBlows && standingBargains(view.content, view.ledger).length === 0) return;
  const forecast = view.forecast(move);
  if (isRefusal(forecast)) return;
  const { breaks: [bargain], incoming: [landing] } = forecast;
  if (bargain) return missed(`Going on would break ${view.content.bargain[bargain].name}.`);
  if (!fearsBlows || !landing) return;
  const { name, person } = view.bodies[landing.by.kind];
  return missed(`Going on would let ${person ? name : `the ${name}`} hit you.`);
}
