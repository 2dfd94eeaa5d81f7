/** What an item or a creature is good for. A line is the part of it that acts, the law, and the law's figures. */
import {
  type Bearing,
  bearingOf,
  type Content,
  cravers,
  type DataEffect,
  type Def,
  fearers,
} from "../../core/mod.ts";
import { a, capital, clause, matterName } from "./words.ts";
import { span, tellEffects, tellPerk } from "./workings.ts";

/** Effects whose size a law's sentence leaves out. */
const SIZED = ["hurt", "heal", "refuel", "mend", "afflict", "push", "pull", "chart"];
/** More creatures than this are counted, not named. */
const NAMED = 3;

/** What a condition is good or bad for, as far as a line has room. */
function tellCondition(content: Content, id: string): string {
  const { lends, tags } = content.condition[id];
  const ward = Object.values(content.law).find(({ ward }) => ward?.tags.join() === id);
  const told = lends ? tellPerk(content, lends, false) : ward ? gistOf(ward) : tags.join(", ");
  return told && `: ${told}`;
}

const gistOf = ({ text }: Def<"law">): string => clause(text.replace(/\. .*/, ""));

const tellInFull = (content: Content, effects: readonly DataEffect[]): string =>
  effects.map((effect) =>
    tellEffects(content, [effect]) + (effect.op === "afflict" ? tellCondition(content, effect.condition) : "")
  ).join(", ");

const isShared = ({ item }: Content, law: string): boolean =>
  Object.values(item).filter(({ powers }) => powers.some((power) => power.law === law)).length > 1;

function tellLaw(content: Content, bearing: Bearing, id: string): string {
  const law = content.law[id];
  const { by } = bearing;
  const act = by === "power"
    ? bearing.power
    : by === "blow"
    ? bearing.blow
    : by === "attack" && bearing.attack;
  const own = act && act.law === id ? act.effects : [];
  // A sentence that covers several items' powers says less than this one's effects do.
  if (by === "power" && own.length > 0 && isShared(content, id)) return tellInFull(content, own);
  const { effects = own, every = 1, unless = [] } = law.reaction ?? {};
  // A condition that only makes the law wait is not worth a mention.
  const sizes = effects.filter((effect) =>
    SIZED.includes(effect.op) &&
    !(effects.length > 1 && effect.op === "afflict" && unless.includes(effect.condition))
  );
  const pace = every > 1 ? `every ${span(every)}: ` : "";
  return gistOf(law) + (sizes.length > 0 ? ` (${pace}${tellEffects(content, sizes)})` : "");
}

function tellPart(content: Content, def: Def<"item" | "creature">, bearing: Bearing, told: string): string {
  switch (bearing.by) {
    case "power":
      return bearing.power.called ?? bearing.power.verb;
    case "blow":
      return "wielded";
    case "lending":
      return "slot" in def && def.slot ? "worn" : "in hand";
    case "contents": {
      const name = matterName({ content }, bearing.substance);
      return told.includes(name) ? "spilt" : `spilt, as ${name}`;
    }
    case "attack":
      return `its ${bearing.attack.name}`;
    case "blood":
      return `it bleeds ${matterName({ content }, bearing.substance)}`;
    case "remains":
      return `dead, it is ${a(content.item[bearing.item].name)}`;
    default:
      return "";
  }
}

export const tellKinds = (kinds: readonly Def<"creature">[]): string =>
  kinds.length > NAMED ? `${kinds.length} kinds of creature` : kinds.map(({ name }) => a(name)).join(" or ");

type Told = Record<string, (def: Def<"item">, content: Content) => string>;

/** Coded laws whose sentence alone would not say what this item does. */
const OF_ITEMS: Told = {
  food_distracts: (def, content) => `bait for ${tellKinds(cravers(content, def))}`,
  fear_routs: (def, content) => `its sound routs ${tellKinds(fearers(content, def))}`,
  lamps_give_light: ({ light }) => `lit, it shows ${light!.radius} m round it`,
  ropes_hold: ({ rope }) => `tied at an edge, it is a way down of ${rope!.length} m`,
  noise_draws_hunters: ({ powers }, content) =>
    `draws hunters: ${
      tellEffects(content, powers.flatMap(({ effects }) => effects.filter(({ op }) => op === "noise")))
    }`,
  jams_hold: () => "wedges a door, a gate or a lift",
  metal_conducts: () => "laid in a gap, it closes a circuit",
  water_conducts: () => "spilt, it carries a current",
};

/** `detail` is what the caller can add, before the stop, of the entry's own figures. */
export function tellUse(
  content: Content,
  def: Def<"item"> | Def<"creature">,
  law: string,
  detail: (bearing: Bearing) => string | false = () => false,
): string {
  const bearing = bearingOf(content, def, law) ?? { by: "itself" };
  const told = "makes" in def && OF_ITEMS[law]?.(def, content) || tellLaw(content, bearing, law);
  const parts = [tellPart(content, def, bearing, told), told];
  return `${capital(parts.filter(Boolean).join(": "))}${detail(bearing) || ""}.`;
}
