/** The delver's body is derived: the plain delver, and all that ancestry, calling, growth and gear add. */
import { NO_CREATURE } from "../content/creatures.ts";
import { BEST_SCORE, type Figure, FIGURES, type Figures, type Perk, PLAIN_SCORE } from "../content/perks.ts";
import type { Content, Def } from "../content/schema.ts";
import { type Body, bodyOf, DELVER_HEIGHT } from "./body.ts";
import { perksOfGods } from "./favour.ts";
import { equipmentOf, isFrayed } from "./gear.ts";
import type { Identity } from "./identity.ts";
import { DELVER, type Item, type State } from "./state.ts";

const halves = new WeakMap<Perk, Perk>();

/** What an item lends. A frayed one lends half of each figure that is to the good. */
export function lendsOf(content: Content, item: Item): Perk | undefined {
  const { lends } = content.item[item.kind];
  if (!lends || !isFrayed(content, item)) return lends;
  if (!halves.has(lends)) {
    const figures = FIGURES.map((figure) => [figure, Math.min(lends[figure], lends[figure] >> 1)]);
    halves.set(lends, { ...lends, ...Object.fromEntries(figures) });
  }
  return halves.get(lends);
}

/** All that the state adds to the delver. While it adds the same, the list holds the same objects. */
export function perksOf(content: Content, state: State): Perk[] {
  const { growth: { upgrades, pips }, ledger, actors: [delver] } = state;
  const perks: Perk[] = [];
  const add = (perk: Perk | undefined): unknown => perk && perks.push(perk);
  for (const id of upgrades) add(content.boon[id].lends);
  for (const id in content.skill) {
    for (const { at, lends } of content.skill[id].ranks) if (pips[id] >= at) add(lends);
  }
  for (const item of equipmentOf({ content, state })) {
    add(lendsOf(content, item));
    for (const { id } of item.conditions) add(content.condition[id].lends);
  }
  for (const { id } of delver?.conditions ?? []) add(content.condition[id].lends);
  perksOfGods(content, ledger).forEach(add);
  return perks;
}

/** What an attribute adds at a score. */
export function figuresAt({ steps }: Def<"attribute">, score: number): Figures {
  const added = (figure: Figure): number =>
    steps.reduce((sum, { points, lends }) => sum + lends[figure] * ((score - PLAIN_SCORE) / points | 0), 0);
  return Object.fromEntries(FIGURES.map((figure) => [figure, added(figure)])) as Figures;
}

/** The least of each figure that the rules can work with. Hearing may go below nothing. */
const LEAST: Partial<Figures> = { hp: 1, breath: 1, wick_ticks: 1, hearing: -10, damage: -10 };
/** Farther than any line in the world. */
const AS_FAR_AS_THE_EYE_GOES = 200;

export function delverBody(
  content: Content,
  identity: Pick<Identity, "name" | "ancestry" | "calling">,
  gained: readonly Perk[] = [],
  upgrades = 0,
): Body {
  const { balance } = content;
  const ancestry = content.ancestry[identity.ancestry];
  const calling = content.calling[identity.calling];
  const perks = [ancestry, calling, ...gained];
  const scoreOf = (id: string): number =>
    Math.max(
      1,
      Math.min(BEST_SCORE, perks.reduce((sum, perk) => sum + (perk.attributes[id] ?? 0), PLAIN_SCORE)),
    );
  const attributes = Object.fromEntries(Object.keys(content.attribute).map((id) => [id, scoreOf(id)]));
  const { breath, safe_fall, wick_ticks, burden: carry, mass } = balance;
  const parts: Partial<Figures>[] = [
    { hp: balance.hp + upgrades * balance.upgrade_hp, breath, safe_fall, wick_ticks, carry, shoving: mass },
    ...perks,
    ...Object.values(content.attribute).map((def) => figuresAt(def, attributes[def.id])),
  ];
  const total = (figure: Figure): number =>
    Math.max(LEAST[figure] ?? 0, parts.reduce((sum, part) => sum + (part[figure] ?? 0), 0));
  return bodyOf(content, {
    ...Object.fromEntries(FIGURES.map((figure) => [figure, total(figure)])) as Figures,
    id: DELVER,
    name: identity.name,
    about: `${ancestry.name} ${calling.name}`,
    letter: "@",
    art: DELVER,
    person: true,
    height: DELVER_HEIGHT,
    sight: AS_FAR_AS_THE_EYE_GOES,
    mass,
    ...NO_CREATURE,
    step_ticks: balance.step_ticks + ancestry.step_ticks + calling.step_ticks,
    attributes,
    tags: [...new Set(perks.flatMap(({ tags }) => tags))],
    tricks: [...new Set(perks.flatMap(({ tricks }) => tricks))],
    glow: perks.flatMap(({ glow }) => glow ?? []).sort((a, b) => b.radius - a.radius)[0],
  });
}
