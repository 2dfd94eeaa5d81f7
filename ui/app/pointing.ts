/** What the mouse does in a run. It does nothing that keys cannot. */
import { cellOnMap, type MapOptions, type Rect } from "../../render/mod.ts";
import { type Gesture, isIn } from "../input/gesture.ts";
import type { Input } from "../input/inputs.ts";
import { areasOf, threatLines } from "../screens/hud.ts";
import { spotAt, tacticalArea } from "../screens/tactical.ts";
import type { App } from "./app.ts";

const ZOOMS: Partial<Record<Gesture["gesture"], Input>> = { "wheel-up": "zoom-in", "wheel-down": "zoom-out" };
/** The thirds of the picture, from the left. */
const THIRDS: Input[] = ["turn-left", "forward", "turn-right"];

export function point(app: App, size: Pick<Rect, "cols" | "rows">, at: Gesture): void {
  const { menus, lens, view, vantage: { isAbove: fromAbove } } = app;
  const { scene, minimap, ribbon, panel } = areasOf(size);
  const send = (input: Input | undefined): void => void (input && app.input(input));
  function travel(area: Rect, options: MapOptions): void {
    const cell = cellOnMap(area, view, options, at.x, at.y);
    const spot = cell === undefined ? undefined : spotAt(view, cell);
    if (spot) app.take({ visit: spot });
  }

  if (at.gesture === "drag") return menus.top ? undefined : app.vantage.drag(at.cols, at.rows);
  if (app.isPiloted) return send("escape");
  if (menus.top && menus.top.menu.id !== "map") return menus.point(panel, at, send);
  if (at.gesture === "right-click") return send(menus.top ? "escape" : "actions");
  if (at.gesture !== "click") return send(menus.top || fromAbove ? ZOOMS[at.gesture] : undefined);
  if (menus.top) return travel(tacticalArea(size), { ...lens.options, whole: true });
  if (isIn(at, ribbon)) return send("confirm");
  if (!isIn(at, scene)) return;
  const threats = threatLines(size, { view, facing: app.facing, fromAbove });
  if (threats.some(({ area }) => isIn(at, area))) send("face");
  else if (fromAbove) travel(scene, { zoom: lens.zoom });
  else if (isIn(at, minimap)) travel(minimap, {});
  else send(THIRDS[Math.floor(3 * at.x / scene.cols)]);
}
