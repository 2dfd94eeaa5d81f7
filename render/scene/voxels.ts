import { type Cell, LAYER, STRIDE, UNKNOWN, type View } from "../../core/mod.ts";
import { guiseOf, isFitting, isHidden } from "../guise.ts";
import { type FacePattern, type Pattern, PATTERN_BOOK } from "./patterns.ts";
import { AXES, FLIGHTS, POST, ROOFS, type Shape } from "./shapes.ts";
import { type Radiance, radianceOf } from "./tone.ts";

/** How a voxel is drawn. Those from `Flight` up are cut to a shape. */
export const Form = { Empty: 0, Unknown: 1, Cube: 2, Flight: 3, Roof: 4, Post: 5 } as const;

const CUT_FORMS: Readonly<Record<string, number>> = {
  none: Form.Empty,
  stairs: Form.Flight,
  tiles: Form.Roof,
  trunk: Form.Post,
};

/** The look of a material. */
export interface Finish {
  readonly albedo: Radiance;
  readonly pattern: Pattern;
}

/** A terrain as the eye takes it. It copies no cells, so it stays current. */
export class Voxels {
  readonly cells: Uint8Array;
  /** By voxel value. */
  readonly forms: Uint8Array;
  readonly finishes: readonly Finish[];
  /** 1 for what is `Empty` to the rays, and is drawn afterwards. */
  readonly fitted: Uint8Array;
  readonly #hidden: Uint8Array;
  readonly #view: View;

  constructor(view: View) {
    const { cells, materials } = view.terrain;
    this.#view = view;
    const patterns = materials.map((def) => def && (isFitting(def) ? "none" : def.pattern as FacePattern));
    this.fitted = Uint8Array.from(materials, (def) => Number(isFitting(def)));
    this.#hidden = Uint8Array.from(materials, (def) => Number(isHidden(view.content, def)));
    this.cells = cells;
    this.forms = Uint8Array.from(
      patterns,
      (pattern) => pattern ? CUT_FORMS[pattern] ?? Form.Cube : Form.Unknown,
    );
    this.finishes = materials.map((def, value) => ({
      albedo: radianceOf(def?.colour ?? 0),
      pattern: PATTERN_BOOK[patterns[value] ?? "none"],
    }));
  }

  formAt(cell: Cell): number {
    return this.forms[this.cells[cell]];
  }

  /**
   * The value to draw at a cell that is seen from its neighbour `from`. Cutting a flight bares a bit of
   * wall that the delver has never perceived, so the wall above is carried down over it.
   */
  valueSeen(cell: Cell, from: Cell): number {
    const value = this.cells[cell];
    if (this.#hidden[value]) return guiseOf(this.#view, cell);
    if (value !== UNKNOWN || this.formAt(from) !== Form.Flight) return value;
    return this.formAt(cell + LAYER) === Form.Cube ? this.cells[cell + LAYER] : value;
  }

  /** The shape of a voxel whose form is cut. Its neighbours tell which way it lies. */
  shapeAt(cell: Cell): Shape {
    const form = this.formAt(cell);
    return form === Form.Flight ? this.#flightAt(cell) : form === Form.Roof ? this.#roofAt(cell) : POST;
  }

  /** It descends to an open side, and best to one that lines up with the steps above and below it. */
  #flightAt(cell: Cell): Shape {
    let best = 0;
    let bestScore = -1;
    for (let index = 0; index < AXES.length; index++) {
      const stride = STRIDE[AXES[index]];
      if (this.formAt(cell + stride) !== Form.Empty) continue;
      const score = this.formAt(cell + stride - LAYER) + this.formAt(cell - stride + LAYER);
      if (score <= bestScore) continue;
      best = index;
      bestScore = score;
    }
    return FLIGHTS[best];
  }

  /** It falls towards each open side where more roof lies below it, or above it on the other side. */
  #roofAt(cell: Cell): Shape {
    let sides = 0;
    for (let index = 0; index < AXES.length; index++) {
      const stride = STRIDE[AXES[index]];
      const runsOn = this.formAt(cell + stride - LAYER) === Form.Roof ||
        this.formAt(cell - stride + LAYER) === Form.Roof;
      if (runsOn && this.formAt(cell + stride) === Form.Empty) sides |= 1 << index;
    }
    return ROOFS[sides];
  }
}
