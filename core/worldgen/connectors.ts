/** The seed fixes every connector, the rooms round its ends and the shape of each floor before any is laid. */
import { Fault } from "../base/fault.ts";
import { hashOf } from "../base/hash.ts";
import { memo } from "../base/memo.ts";
import { between, pick, type Stream, streamFor } from "../base/random.ts";
import { type Cell, cellAt, depthOf, type Direction, levelOf, NORTH, SIDE, xOf, yOf } from "../base/space.ts";
import { type End, ROLES, type WayDown } from "../content/places.ts";
import { type Below, depthOfFoot, floorsOf, marksIn, roomsWith, tilesOf } from "../content/rooms.ts";
import type { Content, Def } from "../content/schema.ts";
import type { Connector, State } from "../world/state.ts";
import { type Box, enclosing, gapTo, isFree, leavesPorch, middleOf, moved } from "./boxes.ts";
import { lonelinessOn, offerOn, type Plot } from "./lots.ts";
import type { Fittings, Lot, Way } from "./plan.ts";
import { about, beside, cheapest, type Offer } from "./seating.ts";
import { ANY, ARRIVAL, DESCENT, seatsFor, type Shape, shapeOf } from "./sketch.ts";
import { boxOf, tossings } from "./stamp.ts";
import { topInTown } from "./street.ts";
import { connectorsOf, footOf, footprintOf } from "./works.ts";

type Floor = Def<"floor">;

/** The town's stair starts this far from the north edge, which leaves room for a floor beyond its foot. */
const FIRST_STAIR_Y = 40;
const WANDER = 5;

/** The connectors that a run laid under other content. The floors below must meet them where they are. */
export type Pins = Pick<State, "connectors" | "pinnedAbove">;

export const planConnectors = (content: Content, seed: string, pins?: Pins): Connector[] =>
  planWays(content, seed, Infinity, pins).flatMap(connectorsOf);

/** Whether the connectors of a state are the ones that this content lays for its seed. */
export const hasPlannedConnectors = (content: Content, seed: string, state: Pins): boolean =>
  hashOf(planConnectors(content, seed, state)) === hashOf(state.connectors);

export const planWays = (content: Content, seed: string, deepest = Infinity, pins?: Pins): Way[] =>
  frameOf(content, seed, pins).waysFrom(deepest);

const latest = memo((_content: Content): { frame?: Frame } => ({}));

/** A run asks for the same frame at each floor, so the latest is kept unless it is pinned. */
export function frameOf(content: Content, seed: string, pins?: Pins): Frame {
  if (pins?.pinnedAbove) return new Frame(content, seed, pins);
  const kept = latest(content);
  return kept.frame = kept.frame?.seed === seed ? kept.frame : new Frame(content, seed);
}

/** The ways down from each floor, laid from the top as they are asked for. None depends on a deeper floor's. */
class Frame {
  readonly #ways: Way[] = [];
  readonly #floors: readonly Floor[];
  /** The ways that are still to be laid, in order. */
  readonly #unlaid: [upper: Floor, def: WayDown][];
  /** By depth: the ground of each connector that ends there, and of each that only passes through. */
  readonly #ends: Box[][];
  readonly #passing: Box[][];
  readonly #shapes: Shape[] = [];
  readonly #stair: Cell;
  readonly #unmet: Connector[];
  readonly #pinnedAbove: number;

  constructor(private readonly content: Content, readonly seed: string, pins?: Pins) {
    this.#floors = floorsOf(content);
    this.#unlaid = this.#floors.flatMap((upper) =>
      upper.ways_down.map((def): [Floor, WayDown] => [upper, def])
    );
    this.#ends = this.#floors.map(() => []);
    this.#passing = this.#floors.map(() => []);
    this.#stair = cellAt(
      SIDE / 2 + between(streamFor(seed, "connectors"), -WANDER, WANDER),
      FIRST_STAIR_Y,
      levelOf(0),
    );
    this.#unmet = [...pins?.connectors ?? []];
    this.#pinnedAbove = pins?.pinnedAbove ?? 0;
  }

  /** The ways down from each floor as far as `deepest`, in order. */
  waysFrom(deepest: number): Way[] {
    for (; this.#unlaid[0]?.[0].depth <= deepest; this.#unlaid.shift()) {
      const [upper, def] = this.#unlaid[0];
      if (upper.depth < this.#pinnedAbove) this.#meet(upper, def, this.#unmet);
      // There is no way on from a floor that no way leads to.
      else if (upper.depth > 0 && !this.#stairTo(upper.depth)) continue;
      else if (upper.layout === "rooms") this.#add(this.#placed(upper, def));
      else this.#add(this.#drafted(upper, def, topInTown(this.content, upper, this.#stair, def), NORTH));
    }
    return this.#ways.filter(({ top }) => depthOf(top) <= deepest);
  }

  /** A floor as far as its connectors fix it. Its sketch is fitted once the stair down to it is placed. */
  plotOf(floor: Below): Plot {
    const { depth } = floor;
    const [rooms, passing] = [this.#ends[depth], this.#passing[depth]];
    const shape = this.#shapes[depth] ??= shapeOf(
      this.content,
      floor,
      this.#stairTo(depth)!.lots.get(depth)!.box,
      rooms,
      passing,
      streamFor(this.seed, `shape ${depth}`),
    );
    return { floor, shape, rooms: [...rooms], taken: [...rooms, ...passing, ...shape.clear] };
  }

  /** Each way draws by itself, so that one which is pinned is fitted as it was when it was placed. */
  #streamOf(upper: Floor, def: WayDown, what: string): Stream {
    return streamFor(this.seed, `${what} of way ${upper.ways_down.indexOf(def)} from ${upper.depth}`);
  }

  #stairTo(depth: number): Way | undefined {
    return this.#ways.find(({ kind, foot }) => kind === "stairwell" && depthOf(foot) === depth);
  }

  #add(way: Way): void {
    this.#ways.push(way);
    for (let depth = Math.max(1, depthOf(way.top)); depth <= depthOf(way.foot); depth++) {
      (way.lots.has(depth) ? this.#ends : this.#passing)[depth].push(groundOf(way, this.#floors[depth]));
    }
  }

  #meet(upper: Floor, def: WayDown, unmet: Connector[]): void {
    const at = unmet.findIndex(({ kind, top, foot }) =>
      kind === def.way && depthOf(top) === upper.depth && depthOf(foot) === depthOfFoot(upper, def)
    );
    if (at < 0) return;
    const [{ top, heading }] = unmet.splice(at, 1);
    // The floor below takes its shape at the same point as if this way were being placed.
    const lower = this.#floors[upper.depth + 1];
    if (upper.depth > 0 && lower.layout === "rooms" && this.#stairTo(lower.depth)) this.plotOf(lower);
    this.#add(this.#drafted(upper, def, top, heading));
  }

  #drafted(upper: Floor, def: WayDown, top: Cell, heading: Direction): Way {
    const [kind, lower] = [def.way, this.#floors[depthOfFoot(upper, def)]];
    const stream = this.#streamOf(upper, def, "fittings");
    const foot = footOf(kind, top, heading, levelOf(upper.depth) - levelOf(lower.depth));
    const fittings = Object.fromEntries(
      Object.entries(def).map((
        [part, value],
      ) => [part, Array.isArray(value) ? pick<unknown>(stream, value) : value]),
    ) as Fittings;
    const lotAt = (floor: Floor, end: End, cell: Cell): Lot => {
      const room = pick(stream, roomsWith(this.content, floor, end, kind));
      const rows = tossings(room.plan)[heading / 2];
      const [mark] = marksIn(rows, tilesOf(floor, room), end, kind);
      return { room, rows, box: boxOf(rows, xOf(cell) - mark.x, yOf(cell) - mark.y) };
    };
    const lots = new Map([[lower.depth, lotAt(lower, "foot_of", foot)]]);
    if (upper.layout !== "street") lots.set(upper.depth, lotAt(upper, "head_of", top));
    return { kind, top, foot, heading, fittings, lots };
  }

  /** A way where both of its floors have room for it: on its seats, or else close to what they hold already. */
  #placed(upper: Below, def: WayDown): Way {
    const stream = this.#streamOf(upper, def, "place");
    const lower = this.#floors[upper.depth + 1] as Below;
    const middle = cellAt(SIDE / 2, SIDE / 2, levelOf(upper.depth));
    const draft = this.#drafted(upper, def, middle, 2 * between(stream, 0, 3));
    const [head, foot] = [groundOf(draft, upper), groundOf(draft, lower)];
    const [dx, dy] = [foot.x - head.x, foot.y - head.y];
    const fixed = [upper, lower].map(({ depth }) => [...this.#ends[depth], ...this.#passing[depth]]);
    // The floor below is shaped round the foot of its stair, and so has no wishes about that.
    const isFirst = def === upper.ways_down[0];
    const above = wishOf(this.plotOf(upper), draft, isFirst, stream);
    const below = isFirst ? undefined : wishOf(this.plotOf(lower), draft, false, stream);
    const place = (offer: Offer, barred: Box[][]): Box | undefined =>
      cheapest((tries) => offer(head, tries), (box) => {
        const under = { ...foot, x: box.x + dx, y: box.y + dy };
        const fits = isFree(box, barred[0]) && isFree(under, barred[1]) && leavesPorch(box) &&
          leavesPorch(under);
        return fits ? above.costOf(box) + (below?.costOf(under) ?? 0) : Infinity;
      });
    const fromEither: Offer = (box, tries) => {
      if (!below || tries & 1) return above.offer(box, tries);
      const { x, y } = below.offer(foot, tries >> 1);
      return { ...box, x: x - dx, y: y - dy };
    };
    // As a last resort it stands in the way of the sketches, which then go round it.
    const box = place(fromEither, [above.barred, below?.barred ?? fixed[1]]) ??
      place(beside(above.barred, upper.gap, stream), fixed);
    if (box) return shifted(draft, box.x - head.x, box.y - head.y);
    throw new Fault(
      "invalid",
      "bad-content",
      `${upper.id} has no room for its ${def.way} on seed ${this.seed}`,
    );
  }
}

/** Where a floor would have its end of a way. The seats of other rooms with a role are kept for them. */
function wishOf(
  plot: Plot,
  way: Way,
  isDescent: boolean,
  stream: Stream,
): { offer: Offer; costOf: (box: Box) => number; barred: Box[] } {
  const { shape, floor, taken } = plot;
  const { role } = way.lots.get(floor.depth)!.room;
  const own = [role && ROLES[role], isDescent && DESCENT].find((letter) =>
    letter && seatsFor(shape, letter)[0]
  );
  const reserved = shape.seats.filter(({ letter }) => ![ANY, ARRIVAL, DESCENT, own].includes(letter));
  const barred = [...taken, ...reserved.map(({ box }) => box)];
  if (!own) return { barred, offer: offerOn(plot, stream), costOf: lonelinessOn(plot) };
  const seats = seatsFor(shape, own);
  return { barred, offer: about(seats, stream), costOf: (box) => 4 * gapTo(middleOf(box), seats) };
}

/** The ground that a connector and its room take up on a floor. */
function groundOf(way: Way, floor: Floor): Box {
  const lot = way.lots.get(floor.depth);
  return enclosing([footprintOf(way, floor), ...lot ? [lot.box] : []]);
}

function shifted(way: Way, dx: number, dy: number): Way {
  const lots = new Map([...way.lots].map(([depth, lot]) => [depth, { ...lot, box: moved(lot.box, dx, dy) }]));
  return { ...way, top: way.top + dx + dy * SIDE, foot: way.foot + dx + dy * SIDE, lots };
}
