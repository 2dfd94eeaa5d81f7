/** Whether each god can be met, each conduct matters, and each bargain has both a gift and a price. */
import { DECLINE } from "../boons.ts";
import type { Content } from "../schema.ts";
import { tagsIn } from "../tags.ts";
import { misplaced } from "./effects.ts";
import type { Problems } from "./problems.ts";

export function* checkGods(content: Content): Problems {
  const things = new Set([...Object.keys(content.item), ...tagsIn(content)]);
  for (const { id, altar, relishes } of Object.values(content.god)) {
    if (content.item[altar.item].offering?.god !== id) {
      yield [["god", id, "altar", "item"], `"${altar.item}" takes no offerings for this god`];
    }
    const stray = relishes.find((name) => !things.has(name));
    if (stray) yield [["god", id, "relishes"], `nothing is called or tagged "${stray}"`];
  }
  const bargains = Object.values(content.bargain);
  for (const { id, favour } of Object.values(content.conduct)) {
    const stray = Object.keys(favour).find((god) => !content.god[god]);
    if (stray) yield [["conduct", id, "favour", stray], `there is no god "${stray}"`];
    const isTerm = bargains.some(({ forbids, demands }) => forbids === id || demands?.conduct === id);
    if (!isTerm && Object.keys(favour).length === 0) yield [["conduct", id], "no god or bargain heeds it"];
  }
  for (const { id, effects, lends, forbids, demands, forfeit } of bargains) {
    const at = ["bargain", id];
    if (id === DECLINE || content.boon[id]) yield [at, "this id is taken by a boon"];
    if (!lends && effects.length === 0) yield [at, "needs effects, or something that it lends"];
    if (!forbids && !demands) yield [at, "needs something that it forbids or demands"];
    yield* misplaced(effects, ["body"], [...at, "effects"]);
    yield* misplaced(forfeit.effects, ["body"], [...at, "forfeit", "effects"]);
  }
}
