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
const SIZED = ["hurt", "heal", "refuel", "mend", "afflict", "push", "pull", "chart", "recharge"];
/** Effects that need no sentence. */
const PLAIN = ["hurt", "heal", "refuel", "mend", "chart"];
/** More creatures than this are counted, not named. */
const NAMED = 3;

function tellSizes(content: Content, effects: readonly DataEffect[]): string {
  return effects.filter(({ op }) => SIZED.includes(op)).map((effect) => {
    const lends = effect.op === "afflict" && content.condition[effect.condition].lends;
    return tellEffects(content, [effect]) + (lends ? `: ${tellPerk(content, lends, false)}` : "");
  }).join(", ");
}

/** The effects by which the part carries the law out itself. */
function ownEffects(bearing: Bearing, law: string): readonly DataEffect[] {
  const { by } = bearing;
  const act = by === "power"
    ? bearing.power
    : by === "blow"
    ? bearing.blow
    : by === "attack" && bearing.attack;
  return act && act.law === law ? act.effects : [];
}

function tellLaw(content: Content, bearing: Bearing, id: string): string {
  const { text, reaction } = content.law[id];
  const effects = reaction?.effects ?? ownEffects(bearing, id);
  const sizes = tellSizes(content, effects);
  if (!reaction && sizes && effects.every(({ op }) => PLAIN.includes(op))) return sizes;
  const pace = reaction && reaction.every > 1 ? ` every ${span(reaction.every)}` : "";
  return clause(text.replace(/\. .*/, "")) + (sizes && ` (${sizes}${pace})`);
}

function tellPart(content: Content, def: Def<"item" | "creature">, bearing: Bearing): string {
  switch (bearing.by) {
    case "power":
      return bearing.power.called ?? bearing.power.verb;
    case "blow":
      return "wielded";
    case "lending":
      return "slot" in def && def.slot ? "worn" : "in hand";
    case "contents":
      return `spilt, as ${matterName({ content }, bearing.substance)}`;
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

const tellKinds = (kinds: readonly Def<"creature">[]): string =>
  kinds.length > NAMED ? `${kinds.length} kinds of creature` : kinds.map(({ name }) => a(name)).join(" or ");

type Told = Record<string, (def: Def<"item">, content: Content) => string>;

/** Coded laws whose sentence alone would not say what this item does. */
const OF_ITEMS: Told = {
  food_distracts: (def, content) => `bait for ${tellKinds(cravers(content, def))}, unaware while eating`,
  fear_routs: (def, content) => `its sound routs ${tellKinds(fearers(content, def))}`,
  lamps_give_light: ({ light }) => `lit, it shows ${light!.radius} m round it`,
  ropes_hold: ({ rope }) => `tied at an edge, it is a way down of ${rope!.length} m`,
  jams_hold: () => "wedges a door, a gate or a lift",
  metal_conducts: () => "laid in a gap, it closes a circuit",
  water_conducts: () => "spilt, it carries a current",
};

/** `detail` is what the caller can add of the entry's own figures. */
export function tellUse(
  content: Content,
  def: Def<"item"> | Def<"creature">,
  law: string,
  detail: (bearing: Bearing) => string | false = () => false,
): string {
  const bearing = bearingOf(content, def, law) ?? { by: "itself" };
  const told = "makes" in def && bearing.by === "itself" && OF_ITEMS[law]?.(def, content);
  const parts = [tellPart(content, def, bearing), told || tellLaw(content, bearing, law), detail(bearing)];
  return `${capital(parts.filter(Boolean).join(": "))}.`;
}
