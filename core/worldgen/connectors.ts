/** The seed fixes every connector, and the rooms round its ends, before any floor is laid. */
import { Fault } from "../base/fault.ts";
import { hashOf } from "../base/hash.ts";
import { between, pick, type Stream, streamFor } from "../base/random.ts";
import { type Cell, cellAt, depthOf, type Direction, levelOf, NORTH, SIDE, xOf, yOf } from "../base/space.ts";
import type { End, WayDown } from "../content/places.ts";
import { markIn, roomsWith, tilesOf } from "../content/rooms.ts";
import type { Content, Def } from "../content/schema.ts";
import type { Connector, State } from "../world/state.ts";
import { type Box, enclosing, isFree, moved, placeBeside, remoteness } from "./boxes.ts";
import type { Fittings, Lot, Way } from "./plan.ts";
import { boxOf, turnedRows } from "./stamp.ts";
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

/** The ways down from each floor as far as `deepest`, in order. None depends on any that is deeper. */
export function planWays(content: Content, seed: string, deepest = Infinity, pins?: Pins): Way[] {
  const unmet = [...pins?.connectors ?? []];
  const stream = streamFor(seed, "connectors");
  const floors = Object.values(content.floor).sort((a, b) => a.depth - b.depth);
  const taken = floors.map((): Box[] => []);
  const stair = cellAt(SIDE / 2 + between(stream, -WANDER, WANDER), FIRST_STAIR_Y, levelOf(0));
  return floors.filter(({ depth }) => depth <= deepest).flatMap((upper) =>
    upper.ways_down.flatMap((def) => {
      const isPinned = upper.depth < (pins?.pinnedAbove ?? 0);
      const at = unmet.findIndex(({ kind, top }) => kind === def.way && depthOf(top) === upper.depth);
      const pin = isPinned && at >= 0 ? unmet.splice(at, 1)[0] : undefined;
      // Nor is there a way on from a floor that no way leads to.
      if (isPinned ? !pin : upper.depth > 0 && taken[upper.depth].length === 0) return [];
      const lower = floors[upper.depth + 1];
      const inTown = upper.layout === "street";
      const top = inTown
        ? topInTown(content, upper, stair, def.way)
        : cellAt(SIDE / 2, SIDE / 2, levelOf(upper.depth));
      const draft = wayFrom(
        content,
        def,
        [upper, lower],
        pin?.top ?? top,
        pin?.heading ?? (inTown ? NORTH : 2 * between(stream, 0, 3)),
        stream,
      );
      const way = inTown || pin ? draft : placed(draft, [upper, lower], taken, stream);
      if (!way) {
        throw new Fault(
          "invalid",
          "bad-content",
          `${upper.id} has no room for its ${def.way} on seed ${seed}`,
        );
      }
      for (const floor of inTown ? [lower] : [upper, lower]) taken[floor.depth].push(groundOf(way, floor));
      return way;
    })
  );
}

/** The ground that a connector and its room take up on a floor. */
const groundOf = (way: Way, floor: Floor): Box =>
  enclosing([way.lots.get(floor.depth)!.box, footprintOf(way, floor)]);

function wayFrom(
  content: Content,
  def: WayDown,
  [upper, lower]: Floor[],
  top: Cell,
  heading: Direction,
  stream: Stream,
): Way {
  const kind = def.way;
  const foot = footOf(kind, top, heading, levelOf(upper.depth) - levelOf(lower.depth));
  const fittings = Object.fromEntries(
    Object.entries(def).map((
      [part, value],
    ) => [part, Array.isArray(value) ? pick<unknown>(stream, value) : value]),
  ) as Fittings;
  const lotAt = (floor: Floor, end: End, cell: Cell): Lot => {
    const room = pick(stream, roomsWith(content, floor, end, kind));
    const rows = turnedRows(room.plan, heading / 2);
    const mark = markIn(rows, tilesOf(content, room), end, kind)!;
    return { room, rows, box: boxOf(rows, xOf(cell) - mark.x, yOf(cell) - mark.y) };
  };
  const lots = new Map([[lower.depth, lotAt(lower, "foot_of", foot)]]);
  if (upper.layout !== "street") lots.set(upper.depth, lotAt(upper, "head_of", top));
  return { kind, top, foot, heading, fittings, lots };
}

/** Moves a way to where both of its floors have room for it, close to what they hold already. */
function placed(way: Way, [upper, lower]: Floor[], taken: Box[][], stream: Stream): Way | undefined {
  const [head, foot] = [groundOf(way, upper), groundOf(way, lower)];
  const place = placeBeside(head, taken[upper.depth], stream, (box) => {
    const below = moved(foot, box.x - head.x, box.y - head.y);
    if (!isFree(below, taken[lower.depth])) return Infinity;
    return remoteness(box, taken[upper.depth]) + remoteness(below, taken[lower.depth]);
  });
  if (!place) return;
  const [dx, dy] = [place.x - head.x, place.y - head.y];
  const lots = new Map([...way.lots].map(([depth, lot]) => [depth, { ...lot, box: moved(lot.box, dx, dy) }]));
  return { ...way, top: way.top + dx + dy * SIDE, foot: way.foot + dx + dy * SIDE, lots };
}
