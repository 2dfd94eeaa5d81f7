/** The whole game as an agenda: each floor is searched and left by a way down, and the last by the Vault. */
import {
  type Cell,
  distance,
  floorAt,
  type Ground,
  heftOf,
  type Sighting,
  type View,
} from "../../core/mod.ts";
import { type Agenda, chore, type Errand, only } from "./agenda.ts";
import { breach, wayOut } from "./breach.ts";
import { BOLDNESS, type Chart } from "./chart.ts";
import { bePaid, errandFor, shop, takeWork } from "./business.ts";
import { forage, Porter } from "./forage.ts";
import { isOwed } from "./goods.ts";
import { Leg } from "./leg.ts";
import { outfit, prizesOf } from "./outfit.ts";
import { everBolder } from "./resorts.ts";
import { oilOf } from "./tactics.ts";
import { changeFloor } from "./travel.ts";
import { openVault } from "./vault.ts";
import { isMissile } from "./worth.ts";

/** No floor is searched for longer than this many ticks. */
const SEARCH_TICKS = 3500;
/** A keeper is fought until it has gone unhurt for so long, with so much oil and such a share of the delver's HP left. */
const DUEL = { ticks: 350, oil: 60, begins: 0.8, ends: 0.5 };

/** With less than this share of its HP, and little oil to rest on, it searches no further. */
const SPENT = 0.4;
/** How many locks it opens on a floor whose shrine it has not seen. */
const MOST_LOCKS = 3;

/** Until the delver is so many floors down or, with no `goal`, has made the Vault Choice. */
export function* campaign(chart: Chart, goal: number, isSteel: boolean): Agenda {
  const { view } = chart;
  const porter = new Porter(view);
  const searched = new Set([0]);
  if (view.depth === 0) yield* takeWork(chart, "notice_board", 1);
  while (view.depth < goal) {
    const { depth } = view;
    const isLast = !floorAt(view.content, depth + 1);
    if (!searched.has(depth)) {
      searched.add(depth);
      yield* clear(chart, porter, isLast);
      continue;
    }
    const stop = yield* everBolder(
      chart,
      isLast ? BOLDNESS.pastKeepers : BOLDNESS.wary,
      () => isLast ? openVault(chart, porter, isSteel) : descend(chart, porter),
    );
    if (!stop.met && view.depth === depth) return stop;
  }
  return { met: true };
}

/** All that a floor has to give: its loot and shrine, its keeper's hoard, the work in hand, and the shops. */
function* clear(chart: Chart, porter: Porter, isLast: boolean): Agenda<void> {
  const { view } = chart;
  const { depth, growth: { upgrades: { length: upgrades } } } = view;
  function* search(boldness: number): Agenda<void> {
    const until = view.tick + SEARCH_TICKS;
    chart.boldness = boldness;
    yield forage(
      chart,
      porter,
      () => view.tick > until || view.delver.hp < SPENT * view.body.hp && oilOf(view) < DUEL.oil,
    );
  }
  yield* search(BOLDNESS.wary);
  const isShrineLost = (): boolean =>
    view.depth === depth && view.growth.upgrades.length === upgrades && prizesOf(view).length === 0;
  if (isShrineLost()) yield* search(BOLDNESS.overPlates);
  for (const tried: Cell[] = []; isShrineLost() && tried.length < MOST_LOCKS;) {
    const behind = wayOut(chart, tried, "lock");
    if (behind === undefined) break;
    tried.push(behind);
    if ((yield* breach(chart, behind, "look behind a lock")).met) yield* search(BOLDNESS.overPlates);
  }
  yield* claim(chart, prizesOf(view));
  if (view.depth !== depth) return;
  const [ground] = view.grounds;
  if (
    ground && !isLast && (canWound(view, ground) || isBehindhand(view)) && oilOf(view) >= DUEL.oil &&
    view.delver.hp >= DUEL.begins * view.body.hp
  ) {
    chart.boldness = BOLDNESS.pastKeepers;
    const before = prizesOf(view).map(({ id }) => id);
    if ((yield duel(chart, ground.post)).met) yield* search(BOLDNESS.overPlates);
    yield* claim(chart, prizesOf(view).filter(({ id }) => !before.includes(id)));
  }
  if (view.objectives.some(({ goal }) => goal.depth === depth)) {
    const until = view.tick + SEARCH_TICKS / 2;
    const work = errandFor(chart, { kind: "objective" }, "do the work in hand");
    yield { ...work, check: () => view.tick > until ? { met: false } : work.check() };
  }
  if (depth === 1 && isOwed(view)) {
    yield* everBolder(
      chart,
      BOLDNESS.pastKeepers,
      () => only({ ...changeFloor(chart, "up", true), doing: "go up to be paid", patience: 60 }),
    );
    chart.boldness = BOLDNESS.pastKeepers;
    yield* bePaid(chart, "notice_board");
  }
  yield* shop(chart);
}

function* claim(chart: Chart, prizes: readonly Sighting[]): Agenda<void> {
  chart.boldness = BOLDNESS.overPlates;
  for (const { cell, kind } of prizes) {
    const { met } = yield* breach(chart, cell, `get to the ${chart.view.content.item[kind].name}`);
    if (met) yield chore("take an upgrade", () => outfit(chart.view));
  }
}

/** Whether the Hexwork's beat would warn on the next floor, so that any upgrade is worth a risk. */
const isBehindhand = ({ depth, growth, content }: View): boolean =>
  depth - growth.upgrades.length >= content.balance.beat.warns;

/** Whether anything that is carried would get through a keeper's hide by more than a scratch. */
function canWound(view: View, { kind }: Ground): boolean {
  if (!kind) return false;
  const { armour, hide } = view.bodies[kind];
  const hefts = view.pack.filter((item) => isMissile(view, item)).map((item) => heftOf(view.content, item));
  return Math.max(0, ...hefts) + view.body.throwing >=
    hide.reduce((sum, layer) => sum + layer.armour, armour) + 2;
}

function duel(chart: Chart, post: Cell): Errand {
  const { view } = chart;
  let last = { hp: Infinity, tick: view.tick };
  const keeper = () => view.creatures.find(({ kind }) => view.bodies[kind].keeper);
  return {
    doing: "fight the keeper",
    patience: 60,
    quarry: ({ kind }) => view.bodies[kind].keeper,
    check() {
      if (view.grounds.length === 0) return { met: true };
      const hp = keeper()?.hp ?? Infinity;
      if (hp < last.hp) last = { hp, tick: view.tick };
      return view.tick > last.tick + DUEL.ticks || view.delver.hp < DUEL.ends * view.body.hp
        ? { met: false }
        : null;
    },
    plan() {
      const target = keeper()?.cell ?? post;
      const route = chart.routeTo((cell) => distance(cell, target) <= 2) ?? chart.routeTowards(target);
      return route?.length ? new Leg(view, route) : { met: false };
    },
  };
}

function* descend(chart: Chart, porter: Porter): Agenda {
  const down = changeFloor(chart, "down", true);
  return yield {
    ...down,
    doing: "go down",
    patience: chart.boldness === BOLDNESS.wary ? 0 : 60,
    check: () => down.check() ?? porter.next() ?? null,
  };
}
