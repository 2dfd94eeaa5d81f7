import type { Lives } from "../app/lives.ts";
import type { Stage } from "../app/stage.ts";
import { drawMenu, opened, page } from "../screens/menu.ts";
import { STYLE } from "../screens/theme.ts";

/** How long a proof runs between two frames. */
const SLICE_MS = 50;

/** Wakes a delver who has died in Story. If the checkpoint takes a while to prove, it shows how far that is. */
export function revivalOf(lives: Lives): Stage {
  const work = lives.revive();
  let share: number | null = 0;
  let hasQuit = false;
  function beat(): void {
    for (const until = performance.now() + SLICE_MS; share !== null && performance.now() < until;) {
      const step = work.next();
      share = step.done ? null : step.value;
    }
  }
  beat();
  return {
    name: () => "revival",
    press(key) {
      hasQuit = lives.app.keymap.inputFor(key, true) === "quit";
      if (hasQuit) lives.app.leaving = "game";
    },
    draw(grid) {
      const area = { x: 0, y: 0, cols: grid.cols, rows: grid.rows };
      const text = `The chapel checks its books: ${Math.floor(share! * 100)}%`;
      grid.fill(area, STYLE.text);
      drawMenu(
        grid,
        area,
        opened(page("revival", "Proving the checkpoint", [{ text }])),
        lives.app.keymap,
        false,
      );
    },
    tell: () => ({ standing: { revival: "The chapel checks its books." } }),
    beatMs: () => 1,
    beat,
    isOver: () => hasQuit || share === null,
  };
}
