/** Creatures in words, written from the data that the rules run. */
import {
  type Actor,
  type Attack,
  type Body,
  type Content,
  type Def,
  type Gate,
  type Habit,
  innateTags,
  type View,
} from "../../core/mod.ts";
import { BLANK, heading, type Menu, page, type Paragraph } from "./menu.ts";
import { SENSES } from "./narrate_minds.ts";
import { tellKinds, tellUse } from "./uses.ts";
import { a, capital, clause, itemName, listed, matterName } from "./words.ts";
import { span, tellArea, tellEffects } from "./workings.ts";

type Parts = readonly (string | false | 0 | undefined)[];

const sentence = (text: string): string => text && `${capital(text)}.`;

function tagWords({ condition }: Content, tags: readonly string[], joint: string): string {
  const plain: Record<string, string> = { delver: "you", lit: "whoever carries a flame", wetting: "water" };
  return tags.map((tag) => plain[tag] ?? condition[tag]?.name ?? tag.replaceAll("_", " ")).join(joint);
}

const tellGate = (content: Content, gate: Gate): string =>
  listed([
    gate.while.length > 0 && ` while ${tagWords(content, gate.while, " and ")}`,
    gate.unless.length > 0 && ` unless ${tagWords(content, gate.unless, " or ")}`,
  ], ",");

const MOVES: Record<keyof Body["moves"], string> = {
  walk: "walks",
  climb: "climbs ladders and ropes",
  swim: "swims",
  fly: "flies",
  cling: "clings to the roof",
  squeeze: "squeezes through grates and pipes",
  open: "opens doors",
};

function tellMoves(view: View, { moves, step_ticks }: Body): string {
  const ways = listed(
    Object.entries(MOVES).map(([move, words]) => moves[move as keyof typeof MOVES] && words),
  );
  const lag = step_ticks - view.body.step_ticks;
  const pace = lag === 0 ? "as fast as you" : lag > 0 ? "slower than you" : "faster than you";
  const isBound = moves.swim && !moves.walk && !moves.fly;
  return ways
    ? `It ${ways}${isBound ? " and cannot leave the water" : ""}; ${span(step_ticks)} a step, ${pace}.`
    : "It is rooted.";
}

function tellSenses({ sight, night_sight, hearing }: Body): string {
  return sentence(listed([
    sight === 0 ? "it is blind" : `it sees what is lit for ${sight} m`,
    night_sight && `${night_sight} m in the dark`,
    hearing && `and hears ${Math.abs(hearing)} m ${hearing > 0 ? "farther" : "less far"} than most`,
  ]));
}

function tellHabit(
  content: Content,
  { prey, spares, disguise }: Body | Def<"creature">,
  habit: Habit,
): string {
  const any = (tags: readonly string[]): string => tagWords(content, tags, " or ");
  switch (habit.do) {
    case "hunt":
      return `hunts ${any(prey)}${spares.length > 0 ? `, but nothing ${any(spares)}` : ""}`;
    case "track":
      return "follows a scent";
    case "forage":
      return `stops to eat ${any(habit.craves)}`;
    case "roam":
      return `roams ${habit.range} m from home`;
    case "patrol":
      return `walks a beat within ${habit.range} m`;
    case "guard":
      return `guards ${habit.range} m round its post`;
    case "ambush":
      return `${disguise ? `passes for ${a(content.item[disguise].name)}` : "lies hidden"} until ${
        habit.range ? `you are within ${habit.range} m` : "it is meddled with"
      }`;
    case "call":
      return `calls others from ${habit.loudness} m`;
    case "pack":
      return `hangs back until there are ${habit.size}`;
    case "keep_away":
      return `keeps ${habit.range} m off`;
    case "flee":
      return "runs";
    case "shun":
      return `shuns ${any(habit.what)}`;
    case "seek":
      return `seeks ${any(habit.what)}`;
    case "follow":
      return `follows ${any(habit.whom)}`;
    case "tend":
      return clause(content.law[habit.law].text);
  }
}

function tellAttack(view: View, attack: Attack): string {
  const { content } = view;
  const { name, damage, wind_up, rush, reach, shape, from, cooldown, pierce, effects, user } = attack;
  const dealt = view.blunted(view.delver, attack);
  return `${capital(name)}${tellGate(content, attack)}: ` + listed([
    damage && `${dealt} to you${dealt < damage ? ` through your armour, of ${damage}` : ""}`,
    pierce && `ignoring ${pierce} of armour`,
    rush === "charge"
      ? `a straight run from ${reach} m`
      : (shape !== "single" || reach > 1) && tellArea(attack),
    rush === "leap" && "landing there",
    from > 1 && `not nearer than ${from} m`,
    `after ${span(wind_up)}`,
    cooldown && `once in ${span(cooldown)}`,
    tellEffects(content, effects),
    user.length > 0 && `on itself: ${tellEffects(content, user)}`,
  ]) + ".";
}

/** How it would go, trading blows to the end: with one in sight as it is, or else with a fresh one. */
export function tellFight(view: View, body: Body, actor?: Actor): string {
  const { dealt, blows, cost } = view.tradeOf(body, actor);
  const price = cost >= view.delver.hp ? "would kill you" : `cost you ${cost ? `${cost} HP` : "nothing"}`;
  const work = blows > 1 ? `${blows} blows, at ${dealt} HP each` : `1 blow, at ${dealt} HP`;
  return `Steel alone takes ${work}. Its answers ${price}.`;
}

/** The laws of its own being hurt, struck or killed. */
function lawsOfBody({ content }: View, body: Body): string[] {
  const tags = innateTags(content, body);
  return Object.values(content.law).filter(({ reaction }) =>
    reaction && ["hurt", "dies", "struck"].includes(reaction.when) &&
    reaction.subject.some((tag) => tags.includes(tag))
  ).map(({ text }) => text);
}

/** The habits whose law leaves out what they are turned on. */
const AIMED: readonly Habit["do"][] = ["hunt", "forage", "seek", "shun", "follow"];

export function tellUseOf(content: Content, def: Def<"creature">, law: string): string {
  const { hoard, blood, fears, tags } = def;
  if (law === "hoards_spill") {
    return `Killed, it gives up ${hoard.map((kind) => a(content.item[kind].name)).join(" and ")}.`;
  }
  if (law === "the_dead_bleed" && blood) {
    return `Killed, it spills ${matterName({ content }, blood.substance)}.`;
  }
  if (law === "fear_routs") {
    const timid = Object.values(content.creature).filter(({ fears }) =>
      fears.some((tag) => tags.includes(tag))
    );
    return sentence(listed([
      timid.length > 0 && `it routs ${tellKinds(timid)}`,
      fears.length > 0 && `it runs from whatever is ${tagWords(content, fears, " or ")}`,
    ], "; "));
  }
  return tellUse(
    content,
    def,
    law,
    (bearing) =>
      bearing.by === "habit" && AIMED.includes(bearing.habit.do) &&
      `: it ${tellHabit(content, def, bearing.habit)}`,
  );
}

export function bestiaryLines(view: View, body: Body, actor?: Actor): Paragraph[] {
  const { content } = view;
  const { hp, mass, material, hide, glow, blood, remains, hoard, fears, habits, attacks, tell, uses } = body;
  const section = (title: string, lines: Parts): Paragraph[] =>
    lines.some(Boolean) ? [BLANK, heading(title), ...lines.flatMap((text) => text ? { text } : [])] : [];
  const habit = (one: Habit): string =>
    `- ${sentence(listed([tellGate(content, one).trim(), tellHabit(content, body, one)], ": "))}`;
  return [
    { text: body.about },
    ...section("In a fight", [
      sentence(listed([
        `${actor ? `${actor.hp} of ` : ""}${hp} HP`,
        `${mass} stone${mass > 1 ? "s" : ""}`,
        ...hide.map((layer) => `armour ${layer.armour}${tellGate(content, layer)}`),
      ], "; ")),
      tellFight(view, body, actor),
      ...attacks.map((attack) => `- ${tellAttack(view, attack)}`),
      ...lawsOfBody(view, body),
    ]),
    ...section("Its ways", [
      `${tellMoves(view, body)} ${tellSenses(body)}`,
      ...habits.map(habit),
      fears.length > 0 &&
      `- Fears ${fears.map((tag) => a(tagWords(content, [tag], ""))).join(" or ").replace("a you", "you")}.`,
      sentence(
        listed(tell.map(({ sense, text, range }) => `you ${SENSES[sense]} ${text} from ${range} m`), "; "),
      ),
    ]),
    ...section("What it is good for", [
      ...uses.map((law) => `- ${tellUseOf(content, content.creature[body.id], law)}`),
      sentence(listed([
        material && `made of ${matterName(view, material)}`,
        glow && `glows for ${glow.radius} m`,
        blood && `bleeds ${matterName(view, blood.substance)}`,
        remains && `leaves ${a(itemName(view, remains))}`,
        hoard.length > 0 && !uses.includes("hoards_spill") &&
        `hoards ${hoard.map((kind) => a(itemName(view, kind))).join(" and ")}`,
      ], "; ")),
    ]),
  ];
}

/** The journal's list of the kinds that have been met. */
export function bestiaryMenu(view: View): Menu {
  const entries = view.bestiary.map((id) => view.bodies[id]).map((body) => ({
    id: body.id,
    label: `${body.letter}  ${capital(body.name)}${body.keeper ? ", a keeper" : ""}`,
    detail: body.about,
    choice: { open: () => page(body.id, capital(body.name), bestiaryLines(view, body)) },
  }));
  return { id: "bestiary", title: `Bestiary: ${entries.length}`, body: [], entries };
}
