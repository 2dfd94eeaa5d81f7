/** When the game asks before it acts: a slip of the finger never kills. */
import { type Action, type Forecast, isRefusal, type View } from "../../core/mod.ts";

/** Null if there is nothing to ask about. Otherwise the law behind the harm, where a law is what names it. */
export function warningOf(view: View, action: Action): { law?: string } | null {
  const forecast = view.forecast(action);
  if (isRefusal(forecast)) return null;
  const { fall, hit, peril, blaze } = forecast;
  if (peril) return { law: peril };
  if (blaze?.reaches) return { law: igniterOf(forecast) };
  return fall?.blind || fall?.damage || (hit?.answer ?? 0) >= view.delver.hp ? {} : null;
}

const igniterOf = ({ deeds, sequels }: Forecast): string | undefined =>
  [...deeds, ...sequels].find(({ effect }) => effect.op === "ignite")?.law;
