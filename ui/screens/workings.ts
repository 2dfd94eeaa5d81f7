/** Effects, powers, blows and perks in words, written from the data that the rules run. */
import {
  type Blow,
  type Content,
  type DataEffect,
  type Figure,
  FIGURES,
  type Perk,
  type Power,
  SECOND,
  type Working,
} from "../../core/mod.ts";
import { a, clause, listed, seconds, signed } from "./words.ts";

const spaced = (id: string): string => id.replaceAll("_", "-");
const MINUTE = 60 * SECOND;

/** A length of time as one would say it: "1.5 s", "30 s", "5 min". */
export const span = (ticks: number): string =>
  ticks >= 2 * MINUTE
    ? `${Math.round(ticks / MINUTE)} min`
    : ticks % SECOND
    ? seconds(ticks)
    : `${ticks / SECOND} s`;

const nameOf = ({ item, liquid, gas, material }: Content, id: string): string =>
  item[id] ? a(item[id].name) : (liquid[id] ?? gas[id] ?? material[id]).name;

type Words = {
  [Op in DataEffect["op"]]?: string | ((effect: DataEffect & { op: Op }, content: Content) => string);
};

/** An operation that is not here goes by its own name. */
const WORDS: Words = {
  hurt: ({ amount }) => `hurts for ${amount}`,
  heal: ({ amount }) => `heals ${amount}`,
  refuel: ({ amount }) => `gives a lamp ${amount} drops`,
  noise: ({ amount, sound }) => `${sound}, heard for ${amount} m`,
  become: ({ into }, content) => `leaves ${nameOf(content, into)}`,
  release: ({ substance }, content) => `lets out ${nameOf(content, substance)}`,
  shed: ({ item }, content) => `yields ${nameOf(content, item)}`,
  afflict({ condition, ticks }, content) {
    const { name, lasting } = content.condition[condition];
    return lasting ? name : `${name} for ${span(ticks)}`;
  },
  cure: ({ condition }, content) => `no longer ${content.condition[condition].name}`,
  cleanse: ({ tag }) => `no longer ${spaced(tag)}`,
  push: ({ amount, mass }) => `drives up to ${mass} stones ${amount} m back`,
  pull: ({ amount, mass }) => `drags up to ${mass} stones ${amount} m nearer`,
  bring: ({ force, radius }) => `brings ${spaced(force)}${radius ? ` to all within ${radius} m` : ""}`,
  build: ({ material, height }, content) =>
    `builds ${nameOf(content, material)}${height > 1 ? `, ${height} m high` : ""}`,
  wear: ({ amount }) => `wears by ${amount}`,
  mend: ({ amount }) => `mends ${amount} of wear`,
  recharge: ({ amount }) => `gives back ${amount} charges`,
  chart: ({ amount }) => `maps all within ${amount} m`,
  ask: ({ count }) => count > 1 ? `offers one gift of ${count}` : "offers a gift",
  teach: "teaches a recipe",
  leap: "takes you there",
  lull: "puts it to sleep, unless it is after you",
  appraise: "shows it for what it is",
  place: "stays there",
  consume: "used up",
  topple: "knocks it down",
  scare: "puts it to flight",
  lure: "draws it on",
  snuff: "puts out a lamp",
  grab: ({ ticks }) => `holds for ${span(ticks)}`,
  steal: ({ craves }) => `steals ${craves.length > 0 ? craves.map(spaced).join(" or ") : "from the pack"}`,
  summon: ({ creature, amount }, content) =>
    `calls up ${a(content.creature[creature].name)}${amount > 1 ? `, or up to ${amount}` : ""}`,
  turn: ({ creature }, content) => `turns into ${a(content.creature[creature].name)}`,
  hide: ({ ticks }) => `hides for ${span(ticks)}`,
  disgorge: "gives up its hoard",
};

export function tellEffects(content: Content, effects: readonly DataEffect[]): string {
  return listed(effects.map((effect) => {
    const words = WORDS[effect.op] as string | ((effect: DataEffect, content: Content) => string) | undefined;
    return typeof words === "function" ? words(effect, content) : words ?? `${effect.op}s`;
  }));
}

export function tellArea({ shape, reach, radius }: Pick<Working, "shape" | "reach" | "radius">): string {
  const within = reach > 1 ? `within ${reach} m` : "in reach";
  if (shape === "line") return `along a line of ${reach} m`;
  if (shape === "ring") return `all round, ${within}`;
  if (shape === "burst") return `${radius} m round a spot ${within}`;
  return shape === "arc" ? "across three cells" : within;
}

/** Such as "along a line of 3 m, 0.5 s: drives up to 4 stones 2 m back. Takes 1 charge." */
export function tellWorking(content: Content, working: Working & Partial<Power>): string {
  const { at, shape, ticks, needs, unless, suits, spares, tool, oil, spends, itself = [] } = working;
  const tags = (ids: string[]): string => listed(ids.map((id) => content.condition[id]?.name ?? spaced(id)));
  const where = at === "item"
    ? "on a thing in the pack"
    : (at === "cell" || shape !== "single") && tellArea(working);
  const does = listed([
    tellEffects(content, working.effects),
    working.user.length > 0 && `you: ${tellEffects(content, working.user)}`,
    tellEffects(content, itself),
  ], "; ");
  const terms = [
    suits.length > 0 && `Only on: ${tags(suits)}.`,
    spares.length > 0 && `Not on: ${tags(spares)}.`,
    needs.length > 0 && `Needs: ${tags(needs)}.`,
    unless.length > 0 && `Not while: ${tags(unless)}.`,
    tool && `Needs ${spaced(tool)} in the pack.`,
    oil && `Burns ${oil} drops.`,
    spends && `Takes ${spends} charge${spends > 1 ? "s" : ""}.`,
  ];
  return listed([`${listed([where, span(ticks)])}: ${does}.`, ...terms], " ");
}

export function tellBlowOf(content: Content, blow: Blow): string {
  const { damage, ticks, shape, reach, pierce, noise, effects } = blow;
  return listed([
    `strikes for ${damage} in ${span(ticks)}`,
    (shape !== "single" || reach > 1) && tellArea(blow),
    pierce && `through ${pierce} of armour`,
    noise && `heard for ${noise} m`,
    tellEffects(content, effects),
  ]);
}

const FIGURE_WORDS: Record<Figure, (amount: number) => string> = {
  hp: (amount) => `${signed(amount)} HP`,
  damage: (amount) => `${signed(amount)} to blows`,
  armour: (amount) => `${signed(amount)} armour`,
  carry: (amount) => `${signed(amount)} to the load you bear`,
  shoving: (amount) => `${signed(amount)} to the weight you can shove`,
  throwing: (amount) => `${signed(amount)} to throws`,
  healing: (amount) => `${signed(amount)} to remedies`,
  breath: (amount) => `${signed(amount / SECOND)} s of breath`,
  hearing: (amount) => `${signed(amount)} m of hearing`,
  echo: (amount) => `creatures felt through walls, ${signed(amount)} m`,
  lore: (amount) => `${signed(amount)} Lore`,
  safe_fall: (amount) => `${signed(amount)} m to a safe fall`,
  wick_ticks: (amount) => `${signed(amount / SECOND)} s from each drop of oil`,
};

export const tellFigures = (figures: Partial<Record<Figure, number>>): string =>
  listed(FIGURES.map((figure) => figures[figure] && FIGURE_WORDS[figure](figures[figure])));

/** The tags that code reads, and that so have no law to speak for them. */
const TAG_WORDS: Record<string, string> = {
  floats: "you float, whatever you carry",
  sinks: "you sink in deep water",
  handy: "you see what will combine",
  trained_voice: "you can sing while hoarse, for HP",
};

/** The laws that a tag brings into play for whoever has it, and those that it keeps off. */
function lawsOfTag({ law }: Content, tag: string): string[] {
  return TAG_WORDS[tag] ? [TAG_WORDS[tag]] : Object.values(law).flatMap(({ text, ward, reaction }) => {
    const gist = clause(text.replace(/\. .*/, ""));
    if ((ward?.tags ?? reaction?.subject)?.includes(tag)) return gist;
    return reaction?.unless.includes(tag) ? `exempt from "${gist}"` : [];
  });
}

/** More laws than this under one tag are the journal's business. */
const LAWS_TOLD = 3;

export function tellPerk(content: Content, perk: Perk, inFull = true): string {
  return listed([
    tellFigures(perk),
    ...Object.entries(perk.attributes).map(([id, points]) =>
      `${signed(points)} ${content.attribute[id].name}`
    ),
    perk.glow && `a glow of ${perk.glow.radius} m`,
    ...perk.tricks.map((id) => `the trick ${content.trick[id].name}`),
    ...perk.tags.map((tag) => {
      const laws = inFull ? lawsOfTag(content, tag) : [];
      return spaced(tag) + (laws.length > 0 && laws.length <= LAWS_TOLD ? ` (${laws.join("; ")})` : "");
    }),
  ]);
}

export function tellTrick(content: Content, id: string): string {
  const trick = content.trick[id];
  return `${trick.name}, ${tellWorking(content, trick)}`;
}
