/** A forecast in words: what an action does and costs. */
import {
  bargainsOf,
  costOfRest,
  type Deed,
  DELVER,
  type Forecast,
  heftOf,
  isHelpless,
  isUnawareOf,
  materialAt,
  type View,
} from "../../core/mod.ts";
import { isSlow } from "../knowledge/safety.ts";
import { tellGearDeed } from "./foretell_gear.ts";
import { tellHymnDeed } from "./foretell_hymns.ts";
import { tellReputeDeed, tellStanding } from "./foretell_repute.ts";
import {
  a,
  capital,
  clause,
  fixtureAt,
  isFelt,
  isPlural,
  itemName,
  matterName,
  signed,
  stridesTo,
  who,
  withSubject,
} from "./words.ts";

/** Such as "deal 3. It survives and answers for 3." Empty if that is plain. */
export function tellForecast(view: View, forecast: Forecast): string {
  const { fall, incoming, deeds, din, harm } = forecast;
  const parts = new Set([
    ...tellBlow(view, forecast),
    ...tellShove(forecast),
    ...deeds.flatMap((deed) =>
      tellHymnDeed(view, deed, deeds) ?? tellDeed(view, deed, forecast) ?? tellGearDeed(view, deed, deeds) ??
        []
    ),
    ...deeds.flatMap((deed) => tellReputeDeed(view, deed) ?? []),
    ...deeds[0]?.effect.op === "plead" ? deeds.flatMap((deed) => tellStanding(view, deed)) : [],
    ...fall
      ? [fall.blind ? "a drop into the dark" : `fall ${fall.metres} m, for ${fall.damage || "no"} damage`]
      : [],
    ...tellSequels(view, forecast),
    ...tellCorrosion(view, forecast),
    ...tellPeril(view, forecast),
    ...tellBlaze(view, forecast),
    ...tellBackwash(view, forecast),
    ...incoming.flatMap((landing) => tellLanding(view, landing)),
    ...din > 0 ? [`the din hurts you for ${din}`] : [],
    ...forecast.breaks.map((id) => `that breaks ${view.content.bargain[id].name}`),
    ...harm >= view.delver.hp ? ["that kills you"] : [],
  ]);
  return [...parts].map((part, index) => `${index > 0 ? capital(part) : part}.`).join(" ");
}

function tellBlow(view: View, { hit, deeds, ensuing }: Forecast): string[] {
  if (!hit) return [];
  const { target, damage, answer, kills } = hit;
  if (["use", "trick", "sing"].includes(deeds[0].effect.op)) {
    return [`deal ${damage}`, kills ? "it dies" : "it survives"];
  }
  const excuse = isUnawareOf(view, target, view.delver)
    ? "too unaware"
    : isHelpless(view, target)
    ? "in no state"
    : view.answerOf(target)
    ? "too far off"
    : undefined;
  const survival = answer > 0
    ? `it survives and answers for ${answer}`
    : `it survives, ${excuse ? `${excuse} to` : "and cannot"} answer`;
  const isBlunted = deeds.some(({ law, to }) => law === "armour_blunts_blows" && to === target);
  const turning = ensuing.find(({ effect, to }) => effect.op === "turn" && to === target)?.effect;
  return [
    `deal ${damage}${isBlunted ? " through its armour" : ""}`,
    ...kills ? ["it dies"] : damage < target.hp ? [survival] : [],
    ...turning?.op === "turn" ? [`it becomes ${a(view.bodies[turning.creature].name)}`] : [],
  ];
}

function tellLanding(view: View, { by, deeds, fall }: Forecast["incoming"][number]): string[] {
  const { name } = view.bodies[by.kind].attacks[by.windUp!.slot];
  const onYou = deeds.filter(({ to }) => to?.kind === DELVER);
  const damage = onYou.reduce((sum, { effect }) => sum + (effect.op === "hurt" ? effect.amount : 0), 0);
  const more = onYou.flatMap((deed) => {
    const { effect, item, cell } = deed;
    if (effect.op === "filch") return `it takes your ${itemName(view, item!.kind)}`;
    if (effect.op === "move") return `you go ${stridesTo(view.delver.cell, cell)} m`;
    if (effect.op === "snuff") return "your lamp goes out";
    if (effect.op === "topple") return "you go down";
    const condition = effect.op === "afflict" && view.content.condition[effect.condition];
    return condition && isFelt(view.content, condition) ? `that leaves you ${condition.name}` : [];
  });
  return [
    `then ${who(view, by.kind)}'s ${name} lands${damage ? ` for ${damage}` : ""}`,
    ...more,
    ...fall
      ? [
        fall.blind
          ? "you fall into the dark"
          : `you fall ${fall.metres} m, for ${fall.damage || "no"} damage`,
      ]
      : [],
  ];
}

function tellShove({ shove }: Forecast): string[] {
  if (!shove) return [];
  const { target, moves, fall } = shove;
  if (!fall) return [moves ? "it staggers back a pace" : "it staggers where it stands"];
  if (fall.blind) return ["it falls into the dark"];
  const fate = fall.damage >= target.hp ? ["it dies"] : [];
  return [`it falls ${fall.metres} m${fall.damage ? ` for ${fall.damage}` : ", unhurt"}`, ...fate];
}

function tellDeed(view: View, deed: Deed, { hit, deeds }: Forecast): string | undefined {
  const { effect, to, law } = deed;
  switch (effect.op) {
    case "hurt":
      // A forecast's `hit` is the first whom the delver hurts. These are the rest.
      if (to === hit?.target || law === "blows_are_answered" && hit) return;
      if (law === "grips_hold") return `you wrench free, and are answered for ${effect.amount}`;
      return withSubject(`{it} takes ${effect.amount}`, who(view, to!.kind));
    case "heal":
      return to?.kind === DELVER && law !== "rest_burns_oil" ? `heal ${effect.amount}` : undefined;
    case "refuel":
      if (effect.amount > 0) return `${effect.amount} drops more`;
      if (law !== "rest_burns_oil") return `it burns ${-effect.amount} drops`;
      return `${-effect.amount} drops for each ${view.content.balance.rest.hp} HP${tellRestCost(view)}`;
    case "copper":
      return `${effect.amount < 0 ? "pay" : "get"} ${Math.abs(effect.amount)} copper`;
    case "debt":
      return `${Math.abs(effect.amount)} ${effect.amount < 0 ? "off" : "onto"} the chapel's debt`;
    case "end":
      return `the run ends, and you have ${view.content.ending[effect.ending].deed}`;
    case "ask":
      return deed.god && bargainsOf(view.content, view.ledger, deed.god).length > 0
        ? `a bargain with ${view.content.god[deed.god].name} to consider`
        : "a boon to choose";
    case "favour":
      return `${signed(effect.amount)} with ${view.content.god[effect.topic].name}`;
    case "take": {
      const [load, { carry }] = [view.burden + heftOf(view.content, deed.item!), view.body];
      return load > carry && load > view.burden ? `it slows you, at ${load} stones of ${carry}` : undefined;
    }
    case "offer":
      return "it burns";
    case "shatter":
      return `it ${breakingOf(view, deed.item!.kind)}`;
    case "tie":
      return `it hangs ${effect.amount} m`;
    case "place":
      return law === "jams_hold" ? "it holds as it is" : undefined;
    case "stance":
      return effect.topic === "crouch" ? "slow, quiet and sure of foot" : undefined;
    case "react":
      // The name of the action has said what a rest is, and what a tool is put to.
      return law === "rest_burns_oil"
        ? undefined
        : tellReaction(view, deed, !!deed.source && !to && isAbout(deed, chiefReaction(deeds)));
  }
}

/** The reaction that a tool's work is named for: the one that starts a fire, or else the first. */
export function chiefReaction(deeds: readonly Deed[]): Deed | undefined {
  const isReaction = ({ effect }: Deed): boolean => effect.op === "react";
  const fire = deeds.findIndex(({ effect }) => effect.op === "ignite");
  return deeds.slice(0, Math.max(0, fire)).findLast(isReaction) ?? deeds.find(isReaction);
}

const isAbout = (deed: Deed, other?: Deed): boolean =>
  deed.layer === other?.layer && deed.item === other?.item;

/** How a thing breaks. */
export const breakingOf = (view: View, kind: string): string =>
  view.content.item[kind].tags.includes("bagged") ? "bursts" : "shatters";

/** The line of the law under which a reaction opens. */
function tellReaction(
  view: View,
  { effect, law, by, to, item, layer, cell }: Deed,
  isNamed = false,
): string | undefined {
  const { tell } = view.content.law[law!];
  if (!tell || effect.op !== "react") return;
  const matter = layer === "material"
    ? fixtureAt(view, cell) ?? materialAt(view.terrain, cell)?.name
    : layer && matterName(view, effect.topic);
  const name = to
    ? who(view, to.kind)
    : `the ${matter ?? (item ? itemName(view, item.kind) : matterName(view, effect.topic))}`;
  const subject = !isNamed ? name : isPlural(name) ? "they" : "it";
  return clause(withSubject(tell, subject, by && who(view, by.kind)));
}

function tellSequels(view: View, { sequels }: Forecast): string[] {
  const { conditions } = view.delver;
  return sequels.flatMap((deed, index) => {
    const { effect } = sequels[index + 1] ?? deed;
    // One who is wet already need not be told of getting wet.
    const isOldNews = deed.to?.kind === DELVER && effect.op === "afflict" &&
      conditions.some(({ id }) => id === effect.condition);
    const told = isOldNews ? undefined : tellReaction(view, deed);
    if (!told) return [];
    const when = isSlow(view, deed.law!) ? "in time " : "";
    return [when + (effect.op === "hurt" ? withHurt(told, effect.amount, deed.law!, view) : told)];
  });
}

function tellRestCost(view: View): string {
  const cost = costOfRest(view);
  return cost ? `, about ${cost.drops} in all, which leaves ${cost.left}` : "";
}

function tellCorrosion(view: View, { corrosion }: Forecast): string[] {
  if (!corrosion) return [];
  const { material, deeds } = corrosion;
  const name = `the ${view.content.material[material].name}`;
  const law = deeds[0]?.law;
  const tell = law && view.content.law[law].tell;
  if (!tell) return [`it does nothing to ${name}`];
  return [
    (isSlow(view, law) ? "in time " : "") + clause(withSubject(tell, name)),
    ...deeds.some(({ effect }) => effect.op === "become") ? ["no key will open it then"] : [],
  ];
}

/** A law's line with the HP that it takes: "the blast catches you for 6", "you are drowning: 2 HP". */
export function withHurt(told: string, amount: number, law: string, view: View): string {
  return view.content.law[law].tell?.endsWith("{it}.")
    ? `${told} for ${amount}`
    : `${told}, at a cost of ${amount} HP`;
}

/** A harm that is only put off, and so is not among the sequels. */
function tellPeril(view: View, { peril, deeds, sequels }: Forecast): string[] {
  const tell = peril && ![...deeds, ...sequels].some(({ law }) => law === peril) &&
    view.content.law[peril].tell;
  return tell ? [`before long ${clause(withSubject(tell, "you"))}`] : [];
}

const tellBackwash = (view: View, { backwash }: Forecast): string[] =>
  backwash
    ? [
      `the ${matterName(view, backwash.liquid)} may ${
        backwash.isLive ? "bring the current" : "run"
      } to your feet`,
    ]
    : [];

function tellBlaze(view: View, { blaze }: Forecast): string[] {
  if (!blaze) return [];
  const { fuel, at, reaches } = blaze;
  const spark = at && `the ${view.content.item[at]?.name ?? at}`;
  const reach = fuel in view.content.gas
    ? `the blast ${at ? "would" : "will"} catch you`
    : `the fire ${at ? "would" : "will"} spread to you`;
  const fate = fuel in view.content.gas ? `reach ${spark} and explode` : `run to ${spark} and catch`;
  return [
    ...spark ? [`the ${matterName(view, fuel)} may ${fate}`] : [],
    ...reaches ? [reach] : [],
  ];
}
