/** The question after a death, for those who have asked for it in the settings. */
import type { RunStore } from "../../save/mod.ts";
import { MenuStack } from "../app/menu_stack.ts";
import type { Input } from "../input/inputs.ts";
import type { Keymap } from "../input/keymap.ts";
import { epitaphLine } from "../screens/death.ts";
import { drawMenu } from "../screens/menu.ts";
import { TONES } from "../screens/theme.ts";
import { drawBanner, underBanner } from "../screens/title.ts";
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
  function send(input: Input | undefined): void {
    if (input) answer = menus.navigate(input === "quit" ? "escape" : input) ?? undefined;
  }
  await screen.show({
    startles: true,
    name: () => "retelling",
    press: (key) => menus.press(key, keymap, send),
    point: (grid, at) => menus.point(underBanner(grid), at, send),
    draw(grid) {
      drawBanner(grid);
      drawMenu(grid, underBanner(grid), menus.top!, keymap);
    },
    tell: () => ({ menu: menus.top }),
    isOver: () => answer !== undefined || !menus.top,
  });
  return answer;
}
