/** The careful pilot's business in Milthollow and Lampsend: contracts and the shops. */
import { type Action, depthOf, type View } from "../../core/mod.ts";
import { placesOf } from "../knowledge/places.ts";
import { ifSafe } from "../knowledge/safety.ts";
import { type Agenda, chore, type Errand } from "./agenda.ts";
import { best } from "./best.ts";
import type { Chart } from "./chart.ts";
import { doneWork, isOwed } from "./goods.ts";
import { gainFrom } from "./load.ts";
import { missionFor, type ShortGoal } from "./missions.ts";

/** A copper is spent for no fewer points of worth than this. */
const THRIFT = 2.5;
/** The worth of a hymn that can be sung. */
const HYMN_WORTH = 40;

export const errandFor = (chart: Chart, goal: ShortGoal, doing: string): Errand =>
  Object.assign(
    missionFor(chart, goal, { careful: true, leaves: new Set(chart.view.things.map(({ id }) => id)) }),
    { doing },
  );

function* callAt(chart: Chart, id: string, doing: string, next: () => Action | undefined): Agenda<void> {
  const { view } = chart;
  if (!placesOf(view).some((place) => place.id === id && depthOf(place.sign) === view.depth)) return;
  const { met } = yield { ...errandFor(chart, { kind: "travel", place: id }, doing), patience: 60 };
  if (met) yield chore(doing, next);
}

/** Takes the hunts that lie no deeper than a floor. */
export function takeWork(chart: Chart, board: string, deepest: number): Agenda<void> {
  const { view } = chart;
  return callAt(chart, board, "find work", () => {
    const work = view.contracts.find(({ status, def }) =>
      status === "offered" && def.from === board &&
      def.goals.every((goal) =>
        goal.do === "slay" && goal.depth <= deepest && !view.bodies[goal.creature].keeper
      )
    );
    return work && ifSafe(view, { verb: "accept", contract: work.def.id });
  });
}

export function bePaid(chart: Chart, board: string): Agenda<void> {
  const { view } = chart;
  return callAt(
    chart,
    board,
    "be paid",
    () => isOwed(view) ? ifSafe(view, { verb: "turn_in", contract: doneWork(view)!.def.id }) : undefined,
  );
}

/** The offers of a shop that are worth their price, with how well each pays. */
function bargainsAt(view: View, shop: string): { action: Action; rate: number }[] {
  return view.stallOf(shop).offers.flatMap(({ sort, topic, price, item, refusal, action }) => {
    if (refusal) return [];
    const worth = sort === "buy"
      ? gainFrom(view, { id: -1, kind: topic, make: item?.make ?? null })
      : sort === "translate"
      ? HYMN_WORTH
      : 0;
    return worth > THRIFT * price ? [{ action, rate: worth / Math.max(1, price) }] : [];
  });
}

/** Goes round the shops of this floor whose wares are wanted, the most wanted first. */
export function* shop(chart: Chart): Agenda<void> {
  const { view } = chart;
  const { content } = view;
  const left = Object.values(content.shop).filter(({ lawless }) => !lawless);
  for (;;) {
    const appeal = ({ wares }: typeof left[number]): number =>
      Math.max(
        0,
        ...wares.map(({ item: kind }) => {
          const price = content.item[kind].price ?? Infinity;
          return price > view.ledger.copper
            ? 0
            : gainFrom(view, { id: -1, kind, make: null }) / Math.max(1, price);
        }),
      );
    const next = best(left, appeal);
    if (!next || appeal(next) <= THRIFT) return;
    left.splice(left.indexOf(next), 1);
    yield* callAt(
      chart,
      next.id,
      "buy supplies",
      () => best(bargainsAt(view, next.id), ({ rate }) => rate)?.action,
    );
  }
}
