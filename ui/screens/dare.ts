import { type Action, isRefusal, type View } from "../../core/mod.ts";
import { breachOf } from "./bargains.ts";
import { describeAction } from "./describe.ts";
import type { Menu } from "./menu.ts";
import { STYLE, TONES } from "./theme.ts";

/** The question before an action that is known to do harm. The key that asked it answers no. */
export function dareMenu(view: View, action: Action, law?: string): Menu {
  const forecast = view.forecast(action);
  const broken = isRefusal(forecast) ? [] : forecast.breaks;
  return {
    id: "dare",
    title: "Are you sure?",
    body: [
      { text: describeAction(view, action), style: STYLE.alarm },
      ...broken.map((id) => breachOf(view.content, view.content.bargain[id])),
      ...law ? [{ text: view.content.law[law].text, style: TONES.law }] : [],
    ],
    entries: [
      { id: "no", label: "No", choice: { send: "escape" } },
      { id: "yes", label: "Yes, do it", choice: { dare: action } },
    ],
  };
}
