/** When the game asks before it acts: a slip of the finger never kills. */
import { type Action, type Forecast, isRefusal, type View } from "../../core/mod.ts";
import { canPelt, canStrike } from "../knowledge/range.ts";
import { perilWatch } from "../knowledge/safety.ts";
import { isRash } from "../screens/foretell_repute.ts";

/** Notes how things stand, and then says whether a threat has come into reach or range or wound up, or a peril has come. */
export function harmWatch(view: View): () => boolean {
  const openings = (): string[] =>
    view.steadily(() =>
      view.threats.flatMap((threat) => [
        ...canStrike(view, threat) ? [`${threat.id} in reach`] : [],
        ...canPelt(view, threat) ? [`${threat.id} in range`] : [],
        ...threat.windUp ? [`${threat.id} lands at ${threat.windUp.landsAt}`] : [],
      ])
    );
  const [before, hasPerilCome] = [openings(), perilWatch(view)];
  return () => openings().some((opening) => !before.includes(opening)) || hasPerilCome();
}

/** Whether one more tick of standing still lets a wind-up land on the delver. */
export function isBlowDue(view: View): boolean {
  const forecast = view.forecast({ verb: "wait" });
  return !isRefusal(forecast) && forecast.incoming.length > 0;
}

/** Null if there is nothing to ask about. Otherwise the law behind the harm, where a law is what names it. */
export function warningOf(view: View, action: Action): { law?: string } | null {
  const forecast = view.forecast(action);
  if (isRefusal(forecast)) return null;
  const { fall, peril, blaze, backwash, deeds, harm } = forecast;
  const ending = deeds.find(({ effect }) => effect.op === "end");
  if (ending) return { law: ending.law };
  if (action.verb === "offer" && action.item === view.lantern?.id) return {};
  if (forecast.breaks.length > 0) return { law: "bargains_bind" };
  if (deeds.some((deed) => isRash(view, deed))) return { law: "deeds_are_witnessed" };
  if (mayBind(forecast)) return { law: "curses_bind" };
  // Caltrops underfoot, or a jolt that comes back through the water.
  const own = deeds.find(({ effect, to, law }) =>
    effect.op === "hurt" && to?.id === view.delver.id && law && view.content.law[law].reaction
  );
  if (own) return { law: own.law };
  if (peril) return { law: peril };
  if (blaze?.reaches) return { law: igniterOf(forecast) };
  if (backwash) return { law: backwash.law };
  return fall?.blind || fall?.damage || harm >= view.delver.hp ? {} : null;
}

const mayBind = ({ deeds }: Forecast): boolean =>
  deeds.some(({ effect: { op }, item }) => (op === "don" || op === "wield") && !item!.appraised);

const igniterOf = ({ deeds, sequels }: Forecast): string | undefined =>
  [...deeds, ...sequels].find(({ effect }) => effect.op === "ignite")?.law;
