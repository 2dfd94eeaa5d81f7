import type { Direction, View } from "../../core/mod.ts";
import type { Drop } from "../knowledge/drops.ts";
import type { Choice, Menu } from "./menu.ts";
import { STYLE } from "./theme.ts";
import { whereIs } from "./words.ts";

/** The question before travel or explore takes a drop. */
export function dropMenu<Yes>(view: View, facing: Direction, drop: Drop, yes: Yes): Menu<Choice | Yes> {
  const where = drop.from === view.delver.cell ? "here" : whereIs(view, facing, drop.from);
  return {
    id: "dare",
    title: "Take the drop?",
    body: [
      { text: `The way on is over an edge, ${where}.` },
      { text: `You would fall ${drop.metres} m, for ${drop.damage || "no"} damage.`, style: STYLE.alarm },
      { text: "You know of no safe way back up." },
    ],
    entries: [
      { id: "no", label: "No", choice: { send: "escape" } },
      { id: "yes", label: "Yes, go down", choice: yes },
    ],
  };
}
