import {
  type Cell,
  type Connector,
  depthOf,
  type Direction,
  distance,
  floorAt,
  type Sighting,
  turned,
  type View,
  xOf,
  yOf,
  zOf,
} from "../../core/mod.ts";
import { isAboard, type Lift, liftsOf } from "./lifts.ts";
import { stonesOf } from "./stones.ts";

/** Somewhere that can be travelled to by name. */
export interface Place {
  id: string;
  name: string;
  /** The fixture, or the near end of a way up or down. */
  sign: Cell;
  /** Whether it is ground to end on, and not something to end beside. */
  isStoodOn?: boolean;
  /** The lift that is to be ridden from there. */
  lift?: Lift;
}

export const WAY_NAMES: Partial<Record<Connector["kind"], string>> = {
  shaft: "shaft",
  well: "well",
  rope_anchor: "rope",
};

/** A floor's name as it stands inside a sentence: "the Cisterns". */
export const floorInProse = ({ content }: Pick<View, "content">, depth: number): string =>
  floorAt(content, depth)!.name.replace(/^The /, "the ");

interface Way {
  kind: Connector["kind"];
  near: Cell;
  far: Cell;
  heading: Direction;
}

/** The known ways up or down from here that are walked or climbed: a stair first, and then the nearest. */
export function waysOf(view: View, way: "up" | "down"): Way[] {
  const { cell } = view.delver;
  const cost = ({ kind, near }: Way): number => kind === "stairwell" ? 0 : 1 + distance(cell, near);
  return view.connectors.flatMap((connector): Way[] => {
    const { kind, top, foot, heading } = connector;
    const ends = way === "down"
      ? { near: top, far: foot, heading }
      : { near: foot, far: top, heading: turned(heading, 4) };
    const isHere = depthOf(ends.near) === view.depth || isOnStair(cell, connector);
    return isHere && (kind === "stairwell" || kind in WAY_NAMES) ? [{ kind, ...ends }] : [];
  }).sort((a, b) => cost(a) - cost(b));
}

/** The places that the delver knows, those that the work in hand calls for first. */
export function placesOf(view: View): Place[] {
  const places: Place[] = [];
  for (const id of ["down", "up"] as const) {
    const [way] = waysOf(view, id);
    if (!way) continue;
    const { near, far, kind } = way;
    // Part of a stair counts as the floor that it leads to.
    const end = depthOf(far) === view.depth
      ? `the ${id === "down" ? "foot" : "head"} of the stair`
      : floorInProse(view, depthOf(far));
    const name = `${id} ${kind === "stairwell" ? "" : `the ${WAY_NAMES[kind]} `}to ${end}`;
    // From halfway along, it is the far end that one is making for.
    places.push({
      id,
      name,
      sign: view.connectors.some((stair) => isOnStair(view.delver.cell, stair)) ? far : near,
    });
  }
  for (const { kind, cell } of view.things) {
    const { landmark, name } = view.content.item[kind];
    if (landmark) places.push({ id: landmark, name: `the ${name}`, sign: cell });
  }
  for (const { kind, cell } of stonesOf(view).slice(0, 1)) {
    places.push({ id: kind, name: `the ${view.content.item[kind].name}`, sign: cell });
  }
  // Of places that share an id, as altars do, the one on this floor is meant.
  const floorsOff = ({ cell }: { cell: Cell }): number => Math.abs(depthOf(cell) - view.depth);
  for (const { id, name, cell } of view.places.toSorted((a, b) => floorsOff(a) - floorsOff(b))) {
    if (!places.some((place) => place.id === id)) places.push({ id, name, sign: cell });
  }
  for (const { kind, top, foot } of view.connectors) {
    const sign = kind === "well" ? [top, foot].find((end) => depthOf(end) === view.depth) : undefined;
    if (sign !== undefined) places.push({ id: kind, name: "the well's rope", sign });
  }
  for (const lift of liftsOf(view)) {
    if (depthOf(lift.near) !== view.depth && !isAboard(view, lift)) continue;
    const depth = depthOf(lift.far);
    places.push({
      id: `lift_${depth}`,
      name: `the lift to ${floorInProse(view, depth)}`,
      sign: lift.near,
      lift,
    });
  }
  const wanted = placeWanted(view);
  return places.sort((a, b) => Number(b.id === wanted) - Number(a.id === wanted));
}

/** The landmark of the nearest known board at which contracts are paid. */
export function nearestBoard({ things, content, delver }: View): string | undefined {
  const climb = ({ cell }: { cell: Cell }): number => Math.abs(zOf(cell) - zOf(delver.cell));
  const [board] = things.filter(({ kind }) => content.item[kind].service === "contracts").sort((a, b) =>
    climb(a) - climb(b)
  );
  return board && content.item[board.kind].landmark;
}

function placeWanted(view: View): string | undefined {
  const { objectives, ledger } = view;
  const isPayDue = Object.keys(ledger.jobs).length > objectives.length;
  if (isPayDue || Object.keys(ledger.contracts).length === 0) return nearestBoard(view);
  return objectives.length > 0 ? "down" : "inn";
}

/** Whether a cell is on the steps between two ends, in either lane. */
export function isOnStair(cell: Cell, { kind, top, foot }: Connector): boolean {
  const stepsDown = zOf(top) - zOf(cell);
  const fromTop = Math.max(Math.abs(xOf(cell) - xOf(top)), Math.abs(yOf(cell) - yOf(top)));
  return kind === "stairwell" && stepsDown > 0 && zOf(cell) > zOf(foot) && fromTop === stepsDown;
}

/** The shrines that have been seen on this floor, and have a gift left. */
export const shrinesOf = ({ things, content, depth }: View): Sighting[] =>
  things.filter(({ kind, cell }) =>
    depthOf(cell) === depth &&
    content.item[kind].powers.some(({ effects }) =>
      effects.some((effect) => effect.op === "ask" && effect.pool === "shrine")
    )
  );
