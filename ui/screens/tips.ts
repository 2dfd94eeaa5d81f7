/** The line under the ribbon: the one thing most worth knowing now. It walks a newcomer through a contract. */
import {
  type Action,
  type Actor,
  breakerOf,
  daylightAt,
  type Direction,
  distance,
  FULL_SUN,
  isRefusal,
  isUnawareOf,
  LOW_OIL,
  standingBargains,
  type View,
  zOf,
} from "../../core/mod.ts";
import type { Keymap } from "../input/keymap.ts";
import { quarryAmong, type Trace } from "../knowledge/last_seen.ts";
import { nearestBoard, placesOf, waysOf } from "../knowledge/places.ts";
import { canPelt, canStrike, isOverhead } from "../knowledge/range.ts";
import { isPenned } from "../knowledge/safety.ts";
import { stonesOf } from "../knowledge/stones.ts";
import { isForsworn, isKeyForsworn } from "./bargains.ts";
import { rankOf } from "./bearings.ts";
import { isPayFirst, tellObjective } from "./contracts.ts";
import { tellRefusal } from "./describe.ts";
import type { Tutor } from "./lessons.ts";
import { refillsOf } from "./pack.ts";
import { featuresInSight } from "./sights.ts";
import { noiseOfStep } from "./status.ts";
import { capital, itemName, whereIs, who } from "./words.ts";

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
  const hasQuarryAsleep = quarryAmong(view, view.threats)?.mind.mood === "asleep";
  // The tip is about the creature that the ribbon offers to strike.
  const [beside] = view.threats.filter((threat) => canStrike(view, threat))
    .sort((a, b) => rankOf(view, facing, a.cell) - rankOf(view, facing, b.cell));
  const hunter = beside?.mind.mood === "asleep"
    ? undefined
    : beside ?? view.threats.find(({ mind }) => mind.mood === "hunting");
  return plightTip(view, keymap) ?? dangerTip(view, keymap) ?? liftTip(view) ??
    (isHomeward || isOnTheClock || hasQuarryAsleep || isOilOut(view) ? undefined : tutor.lesson(facing)) ??
    threatTip(view, facing, keymap, hunter) ?? lanternTip(view, keymap) ??
    threatTip(view, facing, keymap, beside ?? view.threats[0]) ??
    errandTip(view, facing, keymap, traces);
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
  if (conditions.some(({ id }) => id === "choking")) {
    return `You are choking. Get to clear air, or ${keymap.label("crouch")} crouch under smoke.`;
  }
  if (conditions.some(({ id }) => id === "held")) {
    return `You are held, and a step away is answered. ${keymap.label("shove")} shoves, and breaks the grip.`;
  }
  if (stance === "prone") return `You are down. ${keymap.label("forward")} gets you up.`;
  const down = stance === "rope" && view.forecast({ verb: "descend" });
  if (down && (isRefusal(down) || down.fall)) {
    return `The rope ends here. A step lets go of it, and ${keymap.label("ascend")} climbs back.`;
  }
}

function dangerTip(view: View, keymap: Keymap): string | undefined {
  const { delver } = view;
  const [striker] = view.strikersAt();
  if (striker) {
    const { name, shape, reach } = view.bodies[striker.kind].attacks[striker.windUp!.slot];
    const blow = view.forecast({ verb: "strike", cell: striker.cell });
    const advice = !isRefusal(blow) && blow.hit?.kills && blow.incoming.length === 0
      ? "Kill it first, or step aside."
      : shape !== "single" || reach !== 1 || isRefusal(blow)
      ? "Get off the marked ground."
      : priceOfTrading(view, striker) >= delver.hp
      ? "Step away: blows will not win."
      : "Step aside, or trade blows.";
    return `${capital(who(view, striker.kind))}'s ${name} will hit this spot. ${advice}`;
  }
  // In a quiet town, a bed is the cheaper cure.
  const needsCure = delver.hp * 2 < view.body.hp && (view.depth > 0 || view.threats.length > 0);
  return lostFightTip(view, keymap) ?? (needsCure ? cureTip(view, keymap) : undefined);
}

function cureTip(view: View, keymap: Keymap): string | undefined {
  const healingBy = (action: Action): number => {
    const forecast = view.forecast(action);
    if (isRefusal(forecast) || isForsworn(view, action) || breakerOf(view, action, forecast.ticks)) return 0;
    return forecast.deeds.reduce((sum, { effect }) => sum + (effect.op === "heal" ? effect.amount : 0), 0);
  };
  const cures = view.options().filter(healingBy).sort((a, b) => healingBy(b) - healingBy(a));
  const [best] = cures.flatMap((action) => "item" in action ? [action.item] : []);
  const cure = view.pack.find(({ id }) => id === best);
  if (cure) {
    return `You are badly hurt. ${keymap.label("inventory")} Your pack holds a cure: ${
      itemName(view, cure.kind)
    }.`;
  }
  if (view.threats.length === 0 && view.depth > 0 && cures.some(({ verb }) => verb === "rest")) {
    const { oil, hp } = view.content.balance.rest;
    return `You are badly hurt. ${keymap.label("rest")} rests, and burns ${oil} oil for each ${hp} HP.`;
  }
}

function liftTip(view: View): string | undefined {
  const action = { verb: "ascend" } as const;
  if (view.liftLoad && view.forecast(action) === "too-heavy") return tellRefusal(view, "too-heavy", action);
}

/** What striking a foe in reach until it dies would cost in answers, if it answers every blow but the last. */
function priceOfTrading(view: View, foe: Actor): number {
  const forecast = view.forecast({ verb: "strike", cell: foe.cell });
  const hit = !isRefusal(forecast) && forecast.hit;
  return hit && hit.damage > 0 ? (Math.ceil(foe.hp / hit.damage) - 1) * hit.answer : 0;
}

function lostFightTip(view: View, keymap: Keymap): string | undefined {
  const foe = view.threats.find((foe) => priceOfTrading(view, foe) >= view.delver.hp);
  return foe && `Trading blows would kill you. ${keymap.label("actions")} shows what else can be done.`;
}

function threatTip(view: View, facing: Direction, keymap: Keymap, threat?: Actor): string | undefined {
  if (!threat) return;
  if (threat.fall) return `It is falling. ${keymap.label("hold")} waits.`;
  const { keeper, hp, habits, sight } = view.bodies[threat.kind];
  if (
    keeper && threat.mind.mood === "hunting" && threat.hp === hp &&
    habits.some((habit) => habit.do === "guard")
  ) {
    return `Blows alone will not beat a keeper. ${
      keymap.label("look")
    } looks at it. Back away, and it stays.`;
  }
  if (keeper) {
    return `Blows alone will not beat a keeper. Go round it, or ${
      keymap.label("look")
    } look for its weakness.`;
  }
  const isUnready = threat.mind.mood === "asleep" || isUnawareOf(view, threat, view.delver);
  if (
    isUnready && standingBargains(view.content, view.ledger).some(({ forbids }) => forbids === "backstabbing")
  ) {
    return "It has not noticed you, and a bargain forbids you to strike it so.";
  }
  if (isUnready && isOverhead(view, threat)) {
    const mayThrow = !isKeyForsworn(view, "throw") && canPelt(view, threat);
    return `It is overhead, out of reach of a blow.${mayThrow ? ` ${keymap.label("throw")} throws.` : ""}`;
  }
  if (threat.mind.mood === "asleep") {
    const loose = featuresInSight(view, distance(threat.cell, view.delver.cell))
      .find(({ tags }) => tags.includes("loose"));
    const isLoud = !canStrike(view, threat) && noiseOfStep(view, facing) > view.content.balance.blow_noise;
    const care = isLoud
      ? ` ${keymap.label("crouch")} Crouch: you walk loudly.`
      : loose
      ? ` Keep off the ${loose.name}.`
      : "";
    return `It sleeps, and will not answer a first blow.${care}`;
  }
  if (isUnawareOf(view, threat, view.delver)) {
    return "It has not noticed you, and will not answer a first blow.";
  }
  const price = priceOfTrading(view, threat);
  if (price > 0) {
    return `A blow that does not kill is answered: ${price} HP in all. ${
      keymap.label("actions")
    } shows other ways.`;
  }
  if (
    distance(threat.cell, view.delver.cell) <= 1 &&
    canStrike(view, threat)
  ) {
    return "A blow now will not be answered.";
  }
  const isHunting = threat.mind.mood === "hunting";
  if (threat.mind.mood === "idle") {
    const mayThrow = !isKeyForsworn(view, "throw") && canPelt(view, threat);
    return `It has not noticed you yet. Leave it be${
      mayThrow ? `, or ${keymap.label("throw")} throw first` : ""
    }.`;
  }
  if (!sight && threat.mind.mood === "searching" && view.delver.stance === "stand") {
    return `It hunts by ear. ${keymap.label("crouch")} crouches, and so you can creep away.`;
  }
  const hold = isHunting && isPenned(view, threat.kind)
    ? "It cannot follow on dry ground."
    : isHunting && habits.some((habit) => habit.do === "keep_away")
    ? "It keeps off: corner it."
    : `${keymap.label("hold")} ${isHunting ? "lets it come" : "waits"}.`;
  if (distance(threat.cell, view.delver.cell) <= 1 && zOf(threat.cell) === zOf(view.delver.cell)) {
    return `No blow goes round a corner. ${hold}`;
  }
  if (isKeyForsworn(view, "throw")) return `A bargain forbids you to throw. ${hold}`;
  return canPelt(view, threat)
    ? `${keymap.label("throw")} throws from out of reach, unanswered. ${hold}`
    : `${
      threat.mind.mood === "searching" ? "It is looking for you" : "No throw would hurt it from here"
    }. ${hold}`;
}

/** Whether the lantern is low below ground, with nothing to fill it from. */
function isOilOut(view: View): boolean {
  const { lantern, depth, content } = view;
  return !!lantern && depth > 0 && lantern.fuel <= (content.item[lantern.kind].fuel ?? 0) * LOW_OIL &&
    refillsOf(view).length === 0;
}

function lanternTip(view: View, keymap: Keymap): string | undefined {
  const { lantern } = view;
  if (!lantern) return;
  const key = keymap.label("lantern");
  const full = view.content.item[lantern.kind].fuel ?? 0;
  const goingDown = view.objectives.some(({ goal }) => goal.depth > 0);
  const isNeeded = view.depth > 0 || goingDown;
  if (isNeeded && lantern.fuel <= full * LOW_OIL && refillsOf(view).length > 0) {
    return `The lantern is ${lantern.fuel > 0 ? "low" : "dry"}. ${
      keymap.label("inventory")
    } Fill it from a flask.${isPayFirst(view) ? " Then go and be paid." : ""}`;
  }
  if (!view.isLit && lantern.fuel > 0 && !isKeyForsworn(view, "lantern")) {
    return `It is dark. ${key} lights your lantern.`;
  }
  if (isOilOut(view) && !isPayFirst(view)) {
    return `The lantern is ${lantern.fuel > 0 ? "low" : "dry"}, and you have no oil. The town sells it: ${
      keymap.label("ascend")
    } goes up.`;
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
    const onward = view.depth > 0 ? ` Or go on: ${keymap.label("explore")} explores.` : "";
    return `Be paid at ${board}${where("notice_board")} ${travel}${onward}`;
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
  if (view.depth > 0) {
    const down = waysOf(view, "down").length > 0 ? ` ${keymap.label("descend")} goes down.` : "";
    return `You have no contract in hand. ${keymap.label("explore")} explores. ${travel}${down}`;
  }
  if (!isNew && view.delver.hp < view.body.hp) return `Sleep at the inn to heal${where("inn")} ${travel}`;
  const outings = isNew ? [] : [
    ...ledger.copper > 0 ? ["visit a shop"] : [],
    ...stonesOf(view).length > 0 ? ["copy the inscription"] : [],
  ];
  if (outings.length > 0) return `Find work at the board, or ${outings.join(", or ")}. ${travel}`;
  return `Find work at the notice board${where("notice_board")}${isNew ? " Arrows walk." : ""} ${travel}`;
}
