/** What a forecast says of gear, powers and tricks. */
import { blowWith, type Deed, DELVER, isFrayed, lastsOf, lendsOf, type View } from "../../core/mod.ts";
import { a, itemName, stridesTo, who, withSubject } from "./words.ts";
import { tellBlowOf, tellEffects, tellPerk } from "./workings.ts";

export function tellGearDeed(
  view: View,
  { effect, cell, to, item, law }: Deed,
  deeds: Deed[],
): string | undefined {
  const { content } = view;
  // A law that has a line of its own, or that is a reaction, has had its say.
  const isUntold = !!law && !content.law[law].tell && !content.law[law].reaction && !content.law[law].ward;
  const subject = (): string => to ? who(view, to.kind) : `the ${itemName(view, item!.kind)}`;
  switch (effect.op) {
    case "wield":
      return `it ${tellBlowOf(content, blowWith(view, item))}`;
    case "don":
      return content.item[item!.kind].lends && tellPerk(content, lendsOf(content, item!)!, false);
    case "upgrade":
      return tellPerk(content, content.boon[effect.topic].lends!, false);
    case "appraise":
      return deeds.some(({ effect }) => effect.op === "don" || effect.op === "wield")
        ? "it is blessed or cursed, and a curse will bind"
        : "you learn what it is";
    case "use":
      return content.guise[item?.kind ?? ""] && "you do not know what it will do";
    case "shutter":
      return effect.topic === "shut" ? "you see little, and are not seen from afar" : undefined;
    case "misfit":
      return "untried";
    case "make":
      return `you get ${a(itemName(view, effect.topic))}`;
    case "recipe":
      return deeds[0].effect.op === "combine" ? undefined : "you learn a recipe";
    case "fray": {
      if (effect.amount < 0) return `${-effect.amount} of wear mended`;
      const after = { ...item!, wear: item!.wear + effect.amount };
      if (after.wear >= lastsOf(content, after)) return `${subject()} breaks`;
      return isFrayed(content, after) && !isFrayed(content, item!)
        ? `${subject()} begins to fail`
        : undefined;
    }
    case "move":
      return law && !content.law[law].reaction
        ? withSubject(`{it} goes ${stridesTo(to!.cell, cell)} m`, subject())
        : undefined;
    case "afflict":
    case "cure":
      return isUntold && law !== "shoves_stagger"
        ? withSubject(`{it} is ${tellEffects(content, [effect])}`, subject())
        : undefined;
    case "chart":
      return `you map all within ${effect.amount} m`;
    case "noise":
      return law && deeds[0].law === law && deeds[0].by?.kind === DELVER && !content.law[law].reaction
        ? `it is heard for ${effect.amount} m`
        : undefined;
  }
}
