/** The line under the ribbon: the one thing most worth knowing now. It walks a newcomer through a contract. */
import {
  daylightAt,
  type Direction,
  distance,
  FULL_SUN,
  isRefusal,
  LOW_OIL,
  type View,
  zOf,
} from "../../core/mod.ts";
import type { Keymap } from "../input/keymap.ts";
import { quarryAmong, type Trace } from "../pilot/last_seen.ts";
import { nearestBoard, placesOf } from "../pilot/places.ts";
import { breakerOf } from "../pilot/breaking_off.ts";
import { isForsworn, isKeyForsworn } from "./bargains.ts";
import { isPayFirst, tellObjective } from "./contracts.ts";
import { tellRefusal } from "./describe.ts";
import type { Tutor } from "./lessons.ts";
import { capital, whereIs, who } from "./words.ts";

/** A companion this many metres off is called to mind. */
const LEFT_BEHIND = 7;

export function tipFor(
  view: View,
  facing: Direction,
  keymap: Keymap,
  tutor: Tutor,
  traces: readonly Trace[],
): string {
  // With the work done, the way home matters more than the tools on the way.
  const { objectives, ledger } = view;
  const isHomeward = objectives.length === 0 &&
    Object.keys(ledger.jobs).some((id) =>
      view.content.contract[id].goals.some(({ depth }) => view.depth <= depth)
    );
  const isOnTheClock = objectives.some(({ secondsLeft, goal, progress }) =>
    secondsLeft !== null || goal.do === "see" && progress > 0
  );
  return plightTip(view, keymap) ?? dangerTip(view, keymap) ?? liftTip(view) ??
    (isHomeward || isOnTheClock ? undefined : tutor.lesson()) ??
    threatTip(view, keymap) ??
    lanternTip(view, keymap) ?? errandTip(view, facing, keymap, traces);
}

function plightTip(view: View, keymap: Keymap): string | undefined {
  const { stance, airless, conditions } = view.delver;
  if (conditions.some(({ id }) => id === "burning")) {
    if (view.perilAt(view.delver.cell)) return "You are on fire. Get clear of the flames first.";
    return stance === "prone"
      ? `You are on fire. ${keymap.label("hold")} Stay down until it is out.`
      : `You are on fire. ${keymap.label("lie")} Lie down, or get into water.`;
  }
  if (airless > 0 && view.perilAt(view.delver.cell)) {
    return "Your breath is running out. Get to clear air.";
  }
  if (stance === "prone") return `You are down. ${keymap.label("forward")} gets you up.`;
}

function dangerTip(view: View, keymap: Keymap): string | undefined {
  const { delver, threats } = view;
  const [striker] = view.strikersAt();
  if (striker) {
    const { name, shape, reach } = view.bodies[striker.kind].attacks[striker.windUp!.slot];
    const advice = shape === "single" && reach === 1
      ? "A step or a blow lands first."
      : "Get off the marked ground.";
    return `${capital(who(view, striker.kind))}'s ${name} will hit this spot. ${advice}`;
  }
  if (delver.hp * 2 >= view.body.hp) return;
  const cures = view.options().filter((action) => {
    const forecast = view.forecast(action);
    return !isRefusal(forecast) && !isForsworn(view, action) && !breakerOf(view, action, forecast.ticks) &&
      forecast.deeds.some(({ effect }) => effect.op === "heal");
  });
  if (cures.some((action) => "item" in action)) {
    return `You are badly hurt. ${keymap.label("inventory")} Your pack holds a cure.`;
  }
  if (threats.length === 0 && view.depth > 0 && cures.some(({ verb }) => verb === "rest")) {
    return `You are badly hurt. ${keymap.label("rest")} rests, and burns oil.`;
  }
}

function liftTip(view: View): string | undefined {
  const action = { verb: "ascend" } as const;
  if (view.liftLoad && view.forecast(action) === "too-heavy") return tellRefusal(view, "too-heavy", action);
}

function threatTip(view: View, keymap: Keymap): string | undefined {
  const [threat] = view.threats;
  if (!threat) return;
  if (threat.mind.mood === "asleep") {
    const { cell } = threat;
    if (isForsworn(view, { verb: "strike", cell })) return "It sleeps. A bargain forbids you that blow.";
    return "It sleeps, and will not answer a first blow. Keep off the spilt grain.";
  }
  if (distance(threat.cell, view.delver.cell) <= 1) {
    return `A blow that does not kill is answered. ${keymap.label("actions")} shows what else can be done.`;
  }
  const hold = `${keymap.label("hold")} lets it come.`;
  if (isKeyForsworn(view, "throw")) return `A bargain forbids you to throw. ${hold}`;
  const canHit = view.pack.some(({ id }) => {
    const forecast = view.forecast({ verb: "throw", item: id, cell: threat.cell });
    return !isRefusal(forecast) && forecast.hit?.target.id === threat.id;
  });
  return canHit
    ? `${keymap.label("throw")} throws from out of reach, unanswered. ${hold}`
    : `No throw would hurt it from here. ${hold}`;
}

function lanternTip(view: View, keymap: Keymap): string | undefined {
  const { lantern } = view;
  if (!lantern) return;
  const key = keymap.label("lantern");
  const full = view.content.item[lantern.kind].fuel ?? 0;
  const goingDown = view.objectives.some(({ goal }) => goal.depth > 0);
  const isNeeded = view.depth > 0 || goingDown;
  if (isNeeded && lantern.fuel <= full * LOW_OIL && view.options(({ verb }) => verb === "fill").length > 0) {
    return `The lantern is low. ${keymap.label("inventory")} Fill it from a flask.`;
  }
  if (!view.isLit && lantern.fuel > 0 && !isKeyForsworn(view, "lantern")) {
    return `It is dark. ${key} lights your lantern.`;
  }
  const inSun = daylightAt(view.tick, zOf(view.delver.cell)) === FULL_SUN;
  if (lantern.lit && inSun && !goingDown) return `Your lantern is burning oil in daylight. ${key} snuffs it.`;
}

function errandTip(view: View, facing: Direction, keymap: Keymap, traces: readonly Trace[]): string {
  const travel = `${keymap.label("travel")} travels.`;
  const where = (id: string): string => {
    const place = placesOf(view).find((place) => place.id === id);
    return place && view.depth === 0 ? `: ${whereIs(view, facing, place.sign)}.` : ".";
  };
  const { objectives, ledger } = view;
  const [next] = objectives;
  if (isPayFirst(view)) {
    const board = nearestBoard(view) === "notice_board" ? "the notice board" : "a board";
    return `Be paid at ${board}${where("notice_board")} ${travel}`;
  }
  const { companion } = next ?? {};
  if (companion && distance(companion.cell, view.delver.cell) > LEFT_BEHIND) {
    return `${view.bodies[companion.kind].name} calls after you, ${whereIs(view, facing, companion.cell)}.`;
  }
  if (next && view.depth !== next.goal.depth) {
    const way = view.depth < next.goal.depth ? "down" : "up";
    const clock = next.secondsLeft === null ? "" : ` ${next.secondsLeft} s left.`;
    return `Take the stair ${way}${where(way)}${clock} ${travel}`;
  }
  const quarry = quarryAmong(view, traces);
  if (quarry) {
    return `${capital(who(view, quarry.kind))} was last seen ${
      whereIs(view, facing, quarry.cell)
    }. ${travel}`;
  }
  if (next?.cell) return `${tellObjective(next)}. ${capital(whereIs(view, facing, next.cell))}. ${travel}`;
  if (next) return `${tellObjective(next)}. ${keymap.label("explore")} explores.`;
  const isNew = Object.keys(ledger.contracts).length === 0;
  if (!isNew && view.depth > 0) return `You have no contract in hand. ${keymap.label("explore")} explores.`;
  if (!isNew && view.delver.hp < view.body.hp) return `Sleep at the inn${where("inn")} ${travel}`;
  return `Find work at the notice board${where("notice_board")}${isNew ? " Arrows walk." : ""} ${travel}`;
}
