/** The delver's state and surroundings in sentences: all that the play screen shows, for those who listen. */
import {
  BLOCKS,
  COMPASS,
  type Direction,
  has,
  hourOf,
  isRefusal,
  LAYER,
  materialAt,
  STRIDE,
  turned,
  type View,
  zOf,
} from "../../core/mod.ts";
import { placesOf } from "../knowledge/places.ts";
import { dateOf } from "./clock.ts";
import { nameOfThing } from "./items.ts";
import { draftOn } from "./look.ts";
import { featuresInSight, thingsInSight } from "./sights.ts";
import { lightWords } from "./status.ts";
import { breathLeft, capital, fixtureAt, intentOf, plightOf, whereIs } from "./words.ts";

const MOST_LISTED = 6;
/** A place that is farther above or below than this many metres is on another floor. */
const NEAR_HEIGHT = 10;
const WAYS = [["Ahead", 0], ["right", 2], ["behind", 4], ["left", 6]] as const;

export const placeSentence = ({ floor, depth, tick }: View): string =>
  `${floor.name}${depth > 0 ? `, floor ${depth}` : ""}, ${dateOf(tick)}.`;

export const healthSentence = ({ delver, body }: View): string => `${delver.hp} of ${body.hp} HP.`;

export function plightSentence(view: View): string {
  const { delver, body, burden } = view;
  const breath = breathLeft(view);
  const parts = [
    lightWords(view)[0],
    ...plightOf(view, delver),
    ...burden > body.carry ? ["burdened"] : [],
    ...delver.airless > 0 ? [`breath for ${breath} s`] : [],
  ];
  return `${parts.join(", ")}.`;
}

export function threatSentences(view: View, facing: Direction): string[] {
  return [...new Set([...view.strikersAt(), ...view.threats])].slice(0, MOST_LISTED).map((threat) => {
    const { name, hp } = view.bodies[threat.kind];
    return `${capital(name)}, ${threat.hp} of ${hp} HP, ${whereIs(view, facing, threat.cell)}: ${
      intentOf(view, threat)
    }.`;
  });
}

function wayTowards(view: View, direction: Direction): string {
  const forecast = view.forecast({ verb: "step", direction });
  if (!isRefusal(forecast)) return forecast.harm > 0 ? "danger" : "open";
  const cell = view.delver.cell + STRIDE[direction];
  const creature = view.creatures.find((creature) => creature.cell === cell);
  if (creature) return view.bodies[creature.kind].name;
  const bar = [cell, cell + LAYER].find((cell) => has(view.terrain, cell, BLOCKS));
  return bar === undefined ? "no way" : fixtureAt(view, bar) ?? materialAt(view.terrain, bar)!.name;
}

/** Such as "Facing north. Ahead open, right brick, behind open, left door." */
export const waysSentence = (view: View, facing: Direction): string =>
  `Facing ${COMPASS[facing]}. ${
    WAYS.map(([side, turn]) => `${side} ${wayTowards(view, turned(facing, turn))}`).join(", ")
  }.`;

export function surroundings(view: View, facing: Direction): string[] {
  const { threats, creatures, lantern, ledger, tick } = view;
  const list = (title: string, all: { name: string; cell: number }[]): string[] => {
    const listed = all.slice(0, MOST_LISTED).map(({ name, cell }) =>
      `${name}, ${whereIs(view, facing, cell)}`
    );
    const rest = all.length > MOST_LISTED ? `; and ${all.length - MOST_LISTED} more` : "";
    return all.length > 0 ? [`${title}: ${listed.join("; ")}${rest}.`] : [];
  };
  const others = creatures.filter((creature) => !threats.includes(creature));
  const draft = draftOn(view);
  return [
    `${placeSentence(view)} It is ${hourOf(tick)} o'clock.`,
    `${healthSentence(view)} ${lantern ? `${lantern.fuel} oil` : "No lantern"}, ${ledger.copper} copper. ${
      plightSentence(view)
    }`,
    waysSentence(view, facing),
    ...threatSentences(view, facing),
    ...list("Others", others.map(({ kind, cell }) => ({ name: view.bodies[kind].name, cell }))),
    ...list("Features", featuresInSight(view)),
    ...list(
      "Things",
      thingsInSight(view).map((thing) => ({ name: nameOfThing(view, thing), cell: thing.cell })),
    ),
    ...list(
      "Places",
      placesOf(view).filter(({ sign }) => Math.abs(zOf(sign) - zOf(view.delver.cell)) <= NEAR_HEIGHT).map((
        { name, sign },
      ) => ({ name, cell: sign })),
    ),
    ...draft ? [`A draft blows ${draft}.`] : [],
  ];
}
