/** What the pilot will not do, and what it keeps an eye on. */
import {
  type Action,
  type Cell,
  type Content,
  type Forecast,
  isRefusal,
  LAYER,
  materialAt,
  memo,
  STRIDE,
  type View,
} from "../../core/mod.ts";

/** A harm that comes as seldom as this, as rust does, is worth walking through. */
const MILD_TICKS = 50;

export const isSlow = ({ content }: View, law: string): boolean =>
  (content.law[law].reaction?.every ?? 0) >= MILD_TICKS;

export const isGrave = (view: View, peril: string | null): boolean => peril !== null && !isSlow(view, peril);

export const isSafe = (view: View, { harm, fall, peril, blaze }: Forecast): boolean =>
  harm === 0 && !fall && !isGrave(view, peril) && !blaze?.reaches;

/** The action, if it is legal and safe, and breaks no bargain. */
export function ifSafe(view: View, action: Action): Action | undefined {
  const forecast = view.forecast(action);
  return !isRefusal(forecast) && isSafe(view, forecast) && forecast.breaks.length === 0 ? action : undefined;
}

/** Notes the harm that is within a step of the delver, and then says whether more has come. */
export function perilWatch(view: View): () => boolean {
  const near = (): Cell[] =>
    [0, ...STRIDE].map((stride) => view.delver.cell + stride).filter((cell) => view.perilAt(cell));
  const before = near();
  return () => near().some((cell) => !before.includes(cell));
}

/** Whether the worst that a kind of creature can do is to put out a lamp. */
export const isHarmless = ({ bodies }: View, kind: string): boolean =>
  bodies[kind].attacks.every(({ damage, effects }) =>
    damage === 0 && effects.every(({ op }) => op === "snuff")
  );

/** Whether a kind of creature cannot follow the delver over dry ground. */
export const isPenned = ({ bodies }: View, kind: string): boolean =>
  !bodies[kind].moves.walk && !bodies[kind].moves.fly;

const disguisesOf = memo((content: Content) =>
  new Set(Object.values(content.creature).map(({ disguise }) => disguise))
);

/** Whether a kind of item is one that some creature passes for. */
export const mayBite = ({ content }: View, kind: string): boolean => disguisesOf(content).has(kind);

const liftPartsOf = memo((content: Content) =>
  new Map(
    Object.values(content.floor).flatMap(({ ways_down }) => ways_down).flatMap((way) =>
      way.way === "lift_car" ? [[way.car, "car"], [way.weight, "weight"]] as const : []
    ),
  )
);

/** The part of a lift that is the ground at a cell, if any. */
export function liftPartUnder({ terrain, content }: View, cell: Cell): "car" | "weight" | undefined {
  const ground = materialAt(terrain, cell - LAYER);
  return ground?.hangs ? liftPartsOf(content).get(ground.id) : undefined;
}

/** Whether a cell is the place of a lift's rider. */
export const isOnCar = (view: View, cell: Cell): boolean => liftPartUnder(view, cell) === "car";
