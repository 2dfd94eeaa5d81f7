/** Between the line art and the figures: paints all that the rays pass through, farthest first. */
import type { Scene } from "../scene.ts";
import { Easel } from "./easel.ts";
import { paintFitting } from "./fittings.ts";
import { paintFire } from "./flames.ts";
import { Gases } from "./gases.ts";
import { Gatherer, Shows } from "./gather.ts";
import { drownedIn, paintLiquid, paintSubmerged } from "./liquids.ts";
import { paintCurrent, paintDrafts } from "./tells.ts";

export class MatterPainter {
  readonly easel: Easel;
  readonly #gatherer: Gatherer;
  readonly #gases: Gases;

  constructor(scene: Scene) {
    this.easel = new Easel(scene);
    this.#gatherer = new Gatherer(this.easel);
    this.#gases = new Gases(this.easel);
  }

  /** Returns whether it painted any fire or gas, which would look different on another beat. */
  paint(beat: number): boolean {
    const { easel } = this;
    const { shows } = this.#gatherer;
    easel.beat = beat;
    easel.glow.refresh();
    const cells = this.#gatherer.gather();
    const gassy = cells.filter((cell) => shows.get(cell)! & Shows.Gas);
    if (gassy.length > 0) this.#gases.clear();
    let burns = false;
    for (const cell of cells) {
      if (!easel.take(cell)) continue;
      const bits = shows.get(cell)!;
      if (bits & (Shows.Liquid | Shows.Puddle)) paintLiquid(easel, shows);
      if (bits & Shows.Fitting) paintFitting(easel);
      if (bits & Shows.Fire) paintFire(easel);
      if (bits & Shows.Gas) this.#gases.tint();
      burns ||= (bits & Shows.Fire) !== 0;
    }
    paintDrafts(easel);
    for (const cell of gassy) if (easel.take(cell)) this.#gases.strew();
    paintCurrent(easel, shows);
    const drowned = drownedIn(easel.scene);
    if (drowned !== null) paintSubmerged(easel, drowned);
    return burns || gassy.length > 0;
  }
}
