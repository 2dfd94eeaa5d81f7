/** The delver: figures, attributes, skills, tricks and upgrades, each with what it does. */
import { BEST_SCORE, blowWith, figuresAt, MASTERY, type View } from "../../core/mod.ts";
import { BLANK, heading, type Menu, page, type Paragraph } from "./menu.ts";
import { STYLE } from "./theme.ts";
import { signed } from "./words.ts";
import { span, tellBlowOf, tellFigures, tellPerk, tellTrick } from "./workings.ts";

const section = (title: string, lines: Paragraph[]): Paragraph[] =>
  lines.length > 0 ? [BLANK, heading(title), ...lines] : [];
const aside = (text: string): Paragraph => ({ text, style: STYLE.dim });

export function characterPage(view: View): Menu {
  const { content, identity, body, delver, growth } = view;
  const gifts = [content.ancestry[identity.ancestry], content.calling[identity.calling]];
  const attributes = Object.values(content.attribute).flatMap((def) => {
    const score = body.attributes[def.id];
    const steps = def.steps.map(({ points, lends }) => `each ${points}: ${tellFigures(lends)}`);
    return [
      { text: `${def.name} ${score} of ${BEST_SCORE}: ${tellFigures(figuresAt(def, score)) || "plain"}.` },
      aside(`  From 10, ${steps.join("; ")}.`),
    ];
  });
  const skills = Object.values(content.skill).flatMap(({ id, name, about, ranks }) => {
    const pips = growth.pips[id] ?? 0;
    return [
      { text: `${name} ${pips} of ${MASTERY}. ${about}` },
      ...ranks.map(({ at, lends }): Paragraph => ({
        text: `  At ${at}: ${tellPerk(content, lends, false)}.`,
        style: at > pips ? STYLE.dim : undefined,
      })),
    ];
  });
  const upgrades = growth.upgrades.map((id) => content.boon[id])
    .map(({ name, lends }) => ({ text: `${name}: ${tellPerk(content, lends!)}.` }));
  return page("character", `${identity.name}, ${body.about}`, [
    {
      text:
        `HP ${delver.hp} of ${body.hp}. Armour ${body.armour}. Load ${view.burden} of ${body.carry} stones.`,
    },
    {
      text: `${view.weapon ? "The weapon" : "A bare hand"} ${
        tellBlowOf(content, blowWith(view, view.weapon))
      }.`,
    },
    {
      text:
        `Breath ${span(body.breath)}. Hearing ${signed(body.hearing)} m. Falls ${body.safe_fall} m unhurt. ` +
        `Shoves ${body.shoving} stones.`,
    },
    BLANK,
    ...gifts.map(({ name, about }) => ({ text: `${name}. ${about}` })),
    ...section("Tricks", body.tricks.map((id) => ({ text: tellTrick(content, id) }))),
    ...section("Attributes", attributes),
    ...section(`Skills: ${content.balance.practice.uses} new uses of each count on a floor`, skills),
    ...section(`Upgrades: each also ${signed(content.balance.upgrade_hp)} HP`, upgrades),
  ]);
}
