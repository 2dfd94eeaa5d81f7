import type { Cell, Direction, View } from "../core/mod.ts";
import { type Gaze, USUAL_GAZE } from "./gaze.ts";
import type { Grid, Rect } from "./grid.ts";
import { Caster } from "./scene/cast.ts";
import { drawCursor } from "./scene/cursor.ts";
import { markDanger } from "./scene/danger.ts";
import { Figures } from "./scene/figures.ts";
import { lightFaces } from "./scene/lighting.ts";
import { drawLines } from "./scene/lines.ts";
import { MatterPainter } from "./scene/matter/painter.ts";
import { Pen } from "./scene/pen.ts";
import { Rig } from "./scene/rig.ts";
import { Scene } from "./scene/scene.ts";
import { Shader } from "./scene/shade.ts";
import { paintSky } from "./scene/sky.ts";
import { drawFigures } from "./scene/stamping.ts";

/** How often flames and gases stir while the run stands still. */
const FLICKER_MS = 140;

/** A scene with the tools that work on it. They last until the run or the size changes. */
interface Studio {
  readonly scene: Scene;
  readonly rig: Rig;
  readonly caster: Caster;
  readonly shader: Shader;
  readonly pen: Pen;
  readonly matter: MatterPainter;
  readonly figures: Figures;
}

/**
 * The first-person view: a dim lit ground in each cell, under brighter line art, under drawn figures.
 * It owns the eased camera and creature positions, and nothing of the run.
 */
export class Picture {
  /** After `draw`: the milliseconds until fire or gas in the picture next stirs; null if there is none. */
  flickersIn: number | null = null;
  #studio: Studio | undefined;

  /**
   * Draws into `rect`. `now` is wall-clock milliseconds, or null to draw at rest. Returns true while
   * something is still easing, so that the caller asks for another frame. The cell `aim` is outlined.
   */
  draw(
    grid: Grid,
    rect: Rect,
    view: View,
    facing: Direction,
    now: number | null,
    aim?: Cell,
    gaze: Gaze = USUAL_GAZE,
  ): boolean {
    if (rect.cols < 1 || rect.rows < 1) return false;
    const isFresh = !this.#studio || !suits(this.#studio.scene, view, rect, gaze);
    if (isFresh) this.#studio = studioFor(view, rect, gaze);
    const { scene, rig, caster, shader, pen, matter, figures } = this.#studio!;
    const { camera, canvas, skyline } = scene;

    scene.refresh(gaze);
    rig.carry(camera, view, facing, gaze, skyline.isOutdoors(view.delver.cell), isFresh ? null : now);
    canvas.clear();
    caster.cast();
    lightFaces(scene);
    shader.shade();
    paintSky(scene);
    drawLines(scene, pen);
    const stirs = matter.paint(scene.beat + Math.floor((now ?? 0) / FLICKER_MS));
    markDanger(scene);
    if (rig.isTurning) canvas.smear();
    const burns = drawFigures(matter.easel, figures.gather(now));
    this.flickersIn = now !== null && (stirs || burns) ? FLICKER_MS - now % FLICKER_MS : null;
    if (aim !== undefined) drawCursor(matter.easel, aim);
    canvas.copyTo(grid, rect);
    return rig.isMoving || figures.isMoving;
  }
}

function suits(scene: Scene, view: View, { cols, rows }: Rect, { fieldOfView }: Gaze): boolean {
  return scene.view === view && scene.camera.fieldOfView === fieldOfView && scene.canvas.cols === cols &&
    scene.canvas.rows === rows;
}

function studioFor(view: View, { cols, rows }: Rect, gaze: Gaze): Studio {
  const scene = new Scene(view, cols, rows, gaze);
  return {
    scene,
    rig: new Rig(),
    caster: new Caster(scene),
    shader: new Shader(scene),
    pen: new Pen(scene.camera, scene.canvas),
    matter: new MatterPainter(scene),
    figures: new Figures(scene),
  };
}
