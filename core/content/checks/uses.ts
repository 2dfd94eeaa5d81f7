/** The two-uses law, as far as it can be told from the data. The tests execute the rest. */
import { memo } from "../../base/memo.ts";
import type { DataEffect } from "../laws.ts";
import { FIGURES } from "../perks.ts";
import type { Content, Def } from "../schema.ts";
import { type Bearing, bearingOf, isOwnSubject } from "../uses.ts";
import { bestiaryOf } from "./bestiary.ts";
import type { Problems } from "./problems.ts";

type Entry = Def<"item"> | Def<"creature">;

/** A law that bears on more than this share of the items, or of the creatures, is no use of any one of them. */
const COMMON = { item: 1 / 10, creature: 1 / 2 };
/** Laws that hold for many items, but in a way that is particular to each, or that costs it its other use. */
const PARTICULAR = ["things_combine", "thrown_things_hurt", "food_distracts"];
/** What is worth no more than this is there to be thrown away, so a common law is a use of it. */
const JUNK = 2;
/** The least heft that makes a missile of a thing. */
const MISSILE = 3;
const INWARD: readonly DataEffect["op"][] = ["afflict", "cure", "become", "crumble", "wear", "recharge"];
const FIGURE =
  /\b(\d+|a|one|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty|thirty) (second|minute)|\b(\d+|two|three|four|five|six|seven|eight|nine|ten) (metre|pace|cell)/i;

const entriesOf = memo((content: Content) => ({
  item: Object.values(content.item).filter(({ fixed }) => !fixed),
  creature: bestiaryOf(content),
}));

export function* usesAreReal(content: Content): Problems {
  for (const table of ["item", "creature"] as const) {
    for (const def of entriesOf(content)[table]) {
      const at = [table, def.id, "uses"];
      if (new Set(def.uses).size < 2) yield [at, "needs two uses at least, under different laws"];
      for (const [index, law] of def.uses.entries()) {
        const bearing = bearingOf(content, def, law);
        const flaw = bearing ? flawOf(content, def, law, bearing) : `nothing in it brings ${law} into play`;
        if (flaw) yield [[...at, index], flaw];
        if (FIGURE.test(content.law[law].text)) {
          yield [["law", law, "text"], "gives a time or a distance, which a use's line takes from the data"];
        }
      }
    }
  }
}

const isCommon = memo((content: Content, law: Def<"law">) => {
  const isSo = (table: "item" | "creature"): boolean => {
    const entries: Entry[] = entriesOf(content)[table];
    const bearers = entries.filter((def) => bearingOf(content, def, law.id)?.by === "itself");
    return !PARTICULAR.includes(law.id) && bearers.length > entries.length * COMMON[table];
  };
  return { item: isSo("item"), creature: isSo("creature") };
});

/** Why a use that is true is still too thin to count. */
function flawOf(content: Content, def: Entry, id: string, bearing: Bearing): string | false {
  const law = content.law[id];
  const isOwn = bearing.by === "itself";
  if (!("makes" in def)) return isOwn && isCommon(content, law).creature && `${id} is true of most creatures`;
  if (isOwn && def.price > JUNK && isCommon(content, law).item) {
    return `${id} is true of many things, and is a use only of junk worth ${JUNK} or less`;
  }
  if (isOwnSubject(content, def, law) && law.reaction!.effects.every(({ op }) => INWARD.includes(op))) {
    return `${id} changes nothing but the thing itself`;
  }
  if (bearing.by === "power" && bearing.power.law === id && bearing.power.at === "self") {
    const { shape, effects } = bearing.power;
    const isHarm = shape === "single" && effects.length > 0 &&
      effects.every((effect) => ails(content, effect));
    return isHarm && `${id} does nothing but harm its user`;
  }
  if (id === "thrown_things_hurt") return def.heft < MISSILE && `a missile needs a heft of ${MISSILE}`;
  if (id === "weapons_strike") {
    return def.blow!.damage <= content.balance.bare_blow.damage && "it strikes no harder than a bare hand";
  }
  return id === "gear_lends" && !lendsMore(content, def) && "it lends nothing that its other uses do not";
}

function ails({ condition }: Content, effect: DataEffect): boolean {
  if (effect.op !== "afflict") return effect.op === "hurt";
  const { harmful, tags } = condition[effect.condition];
  return harmful || tags.includes("helpless") || tags.includes("stunned");
}

function lendsMore({ law }: Content, { lends, uses }: Def<"item">): boolean {
  const { glow, tricks, attributes, tags } = lends!;
  const figures = FIGURES.filter((figure) => figure !== "armour" || !uses.includes("armour_blunts_blows"));
  const warding = uses.flatMap((id) => law[id].ward?.tags ?? []);
  return !!glow || tricks.length > 0 || Object.values(attributes).some((points) => points > 0) ||
    figures.some((figure) => lends![figure] > 0) || tags.some((tag) => !warding.includes(tag));
}
