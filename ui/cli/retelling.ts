/** The question after a death, for those who have asked for it in the settings. */
import type { RunStore } from "../../save/mod.ts";
import { MenuStack } from "../app/menu_stack.ts";
import type { Keymap } from "../input/keymap.ts";
import { epitaphLine } from "../screens/death.ts";
import { drawMenu } from "../screens/menu.ts";
import { TONES } from "../screens/theme.ts";
import { drawBanner } from "../screens/title.ts";
import type { Screen } from "./screen.ts";

/** Undefined if the player would rather not say. */
export async function askRetelling(
  screen: Screen,
  keymap: Keymap,
  { run }: RunStore,
): Promise<boolean | undefined> {
  const menus = new MenuStack<boolean>();
  const epitaph = epitaphLine(run.view);
  let answer: boolean | undefined;
  menus.open({
    id: "retelling",
    title: "Was this death worth retelling?",
    body: epitaph ? [{ text: `"${epitaph}"`, style: TONES.speech }] : [],
    entries: [{ id: "yes", label: "Yes", choice: true }, { id: "no", label: "No", choice: false }],
  });
  await screen.show({
    name: () => "retelling",
    press(key) {
      const input = keymap.inputFor(key, true);
      if (input) answer = menus.navigate(input === "quit" ? "escape" : input) ?? undefined;
    },
    draw: (grid) => drawMenu(grid, drawBanner(grid), menus.top!, keymap),
    isOver: () => answer !== undefined || !menus.top,
  });
  return answer;
}
