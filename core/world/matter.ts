/**
 * Liquids, gases, fire and current, as they lie in the voxels.
 *
 * A cell holds `depth` measures of liquid, of which the top `filmDepth` are a lighter `film` floating on
 * the `liquid`, and `density` measures of one `gas`. Each of the three is named by a byte: its kind times
 * `SLOTS`, plus the slot of its batch. Slot 0 is for what has lain there since the floor was made.
 */
import type { Field } from "../base/field.ts";
import type { CellQueue } from "../base/queue.ts";
import { type Cell, LAYER, VOLUME, WARMED } from "../base/space.ts";
import type { Content, Def } from "../content/schema.ts";
import type { FieldName, Fire, State } from "./state.ts";

/** The measures in a cubic metre. */
export const FULL = 240;
/** From this depth a cell floats a body, and covers a head. */
export const DEEP = 180;
/** From this depth it slows a walker, and carries what can only swim. */
export const WADING = FULL / 4;
/** A gas thinner than this does nothing. */
export const TRACE = 6;
export const THICK = 48;

export const SLOT_BITS = 3;
const SLOTS = 1 << SLOT_BITS;

export type Phase = "liquid" | "gas";
/** The fields that hold the bytes of each phase. */
export const NAMED_IN = { liquid: ["liquid", "film"], gas: ["gas"] } as const;

export interface Matter
  extends Readonly<Record<"liquid" | "depth" | "film" | "filmDepth" | "gas" | "density", Uint8Array>> {
  /** By kind. Undefined at 0. */
  readonly liquids: readonly (Def<"liquid"> | undefined)[];
  readonly gases: readonly (Def<"gas"> | undefined)[];
  /** The least density at which the gas of each byte hides; more than any density if it never does. */
  readonly murkAt: Uint16Array;
  /** Of the gas or liquid of each byte, for the hot loops. `lingers` is 0 for a gas that never fades. */
  readonly liftOf: Int16Array;
  readonly lingersOf: Uint16Array;
  /** 1 for a gas that never fades, and so comes to rest and has to be woken. */
  readonly restsOf: Uint8Array;
  readonly viscosityOf: Uint8Array;
  /** 1 for a liquid that carries current. */
  readonly conductsOf: Uint8Array;
  readonly fires: Map<Cell, Fire>;
  /** How many fires are in each cell or within warming distance of it. Where there are none, nobody need look. */
  readonly warmth: Uint8Array;
  readonly charged: Pick<CellQueue, "has" | "length">;
}

export function matterOf(
  content: Content,
  state: State,
  fields: Record<FieldName, Field>,
  charged: CellQueue,
): Matter {
  const gases = [undefined, ...state.palette.gas.map((id) => content.gas[id])];
  const liquids = [undefined, ...state.palette.liquid.map((id) => content.liquid[id])];
  const bytes = { length: 256 };
  const matter: Matter = {
    liquid: fields.liquid.cells,
    depth: fields.depth.cells,
    film: fields.film.cells,
    filmDepth: fields.filmDepth.cells,
    gas: fields.gas.cells,
    density: fields.density.cells,
    liquids,
    gases,
    murkAt: Uint16Array.from(bytes, (_, byte) => gases[byte >> SLOT_BITS]?.hides ? THICK : 256),
    liftOf: Int16Array.from(bytes, (_, byte) => gases[byte >> SLOT_BITS]?.lift ?? 0),
    lingersOf: Uint16Array.from(bytes, (_, byte) => gases[byte >> SLOT_BITS]?.lingers ?? 0),
    restsOf: Uint8Array.from(bytes, (_, byte) => Number(byte >= SLOTS && !gases[byte >> SLOT_BITS]?.lingers)),
    viscosityOf: Uint8Array.from(bytes, (_, byte) => liquids[byte >> SLOT_BITS]?.viscosity ?? 1),
    conductsOf: Uint8Array.from(
      bytes,
      (_, byte) => liquids[byte >> SLOT_BITS]?.tags.includes("conductive") ? 1 : 0,
    ),
    fires: new Map(),
    warmth: new Uint8Array(VOLUME),
    charged,
  };
  for (const fire of state.fires) indexFire(matter, fire, 1);
  return matter;
}

/** Enters a fire in what is derived from the list of them, or takes it out. */
export function indexFire({ fires, warmth }: Matter, fire: Fire, sign: 1 | -1): void {
  if (sign > 0) fires.set(fire.cell, fire);
  else fires.delete(fire.cell);
  warmth[fire.cell] += sign;
  for (const offset of WARMED) warmth[fire.cell + offset] += sign;
}

/** The byte of the liquid that shows at a cell's surface; 0 if it is dry. */
export const surfaceOf = (matter: Matter, cell: Cell): number => matter.film[cell] || matter.liquid[cell];

export const liquidAt = (matter: Matter, cell: Cell): Def<"liquid"> | undefined =>
  matter.liquids[surfaceOf(matter, cell) >> SLOT_BITS];

export const gasAt = (matter: Matter, cell: Cell): Def<"gas"> | undefined =>
  matter.density[cell] >= TRACE ? matter.gases[matter.gas[cell] >> SLOT_BITS] : undefined;

export const isMurky = (matter: Matter, cell: Cell): boolean =>
  matter.density[cell] >= matter.murkAt[matter.gas[cell]];

/** Whether current reaches something that stands at a cell. */
export const isLiveAt = ({ charged }: Matter, feet: Cell): boolean =>
  charged.length > 0 && (charged.has(feet) || charged.has(feet - LAYER));

/** The fire whose flames fill a cell: its own, or that of the burning ground under it. */
export function flameAt({ fires, warmth }: Matter, cell: Cell): Fire | undefined {
  if (warmth[cell] === 0) return;
  const under = fires.get(cell - LAYER);
  return fires.get(cell) ?? (under?.fuel === "material" ? under : undefined);
}

/** The fact behind the batch that a byte names. */
export const causeOf = (state: Pick<State, "batches">, phase: Phase, byte: number): number | null =>
  state.batches[phase][byte]?.cause ?? null;

/** The byte of a batch's kind with no story. */
export const nativeOf = (byte: number): number => byte & -SLOTS;

/** The byte for more of a substance from one origin. The kind's oldest batch makes way, and loses its story. */
export function batchFor(
  { state, fields }: { state: State; fields: Record<FieldName, Field> },
  phase: Phase,
  id: string,
  origin: number | null,
): number {
  const first = state.palette[phase].indexOf(id) + 1 << SLOT_BITS;
  if (origin === null) return first;
  const batches = state.batches[phase];
  let oldest = first + 1;
  for (let byte = first + 1; byte < first + SLOTS; byte++) {
    if (batches[byte]?.origin === origin) return byte;
    if ((batches[byte]?.madeAt ?? -1) < (batches[oldest]?.madeAt ?? -1)) oldest = byte;
  }
  if (batches[oldest]) { for (const name of NAMED_IN[phase]) fields[name].replace(oldest, first); }
  batches[oldest] = { origin, cause: origin, laws: [], madeAt: state.tick };
  return oldest;
}

/** Of two batches of one kind that run together, the one with the later story. */
export function laterOf(state: State, phase: Phase, a: number, b: number): number {
  return a === b || (causeOf(state, phase, a) ?? 0) >= (causeOf(state, phase, b) ?? 0) ? a : b;
}
