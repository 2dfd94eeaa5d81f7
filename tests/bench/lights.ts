/** Relighting a floor with 32 lamps, beside rot-js. */
import { pick, streamFor } from "../../core/base/random.ts";
import { type Cell, cellAt, has, LAYER, levelOf, OPAQUE, SIDE, xOf, yOf } from "../../core/mod.ts";
import { relight } from "../../core/physics/light.ts";
import { bareWorld } from "../../core/run/genesis.ts";
import { findRoute } from "../../core/world/ways.ts";
import { addItem } from "../../core/world/world.ts";
import { floorAt, planFloor } from "../../core/worldgen/generate.ts";
import { applyPlan } from "../../core/worldgen/apply.ts";
import { content } from "../playthrough.ts";
import { FOV, Lighting } from "./peers.ts";
import { peer, type Row } from "./row.ts";
import { freshRun, median, repeat, timed } from "./sample.ts";

const LAMPS = 32;
const FLOORS = 12;
const ROUNDS = 40;

/** The same lanterns on the same floor. rot-js gets its slice at the height of their flames. */
function race(): { ours: number; theirs: number }[] {
  const { identity } = freshRun().view;
  const plan = planFloor(content, identity.seed, floorAt(content, 1)!);
  const world = bareWorld(content, identity, plan.start);
  applyPlan(world, { ...plan, items: [] });
  const level = cellAt(0, 0, levelOf(1));
  const ground = new Set<Cell>();
  findRoute(plan, { height: 2, opensDoors: true }, plan.start, (cell) => {
    if (cell >= level && cell < level + LAYER) ground.add(cell);
    return false;
  });
  const { radius } = content.item.lantern.light!;
  const isClear = (x: number, y: number): boolean =>
    x > 0 && y > 0 && x < SIDE && y < SIDE && !has(plan, level + LAYER + x + y * SIDE, OPAQUE);
  const theirs = new Lighting(() => 0, { range: radius }).setFOV(new FOV.PreciseShadowcasting(isClear));
  const stream = streamFor(identity.seed, "lamps");
  const lamps = repeat(LAMPS, () => {
    const cell = pick(stream, [...ground]);
    ground.delete(cell);
    addItem(world, "lantern", cell).lit = true;
    theirs.setLight(xOf(cell), yOf(cell), [255, 184, 104]);
    return cell;
  });
  const shades = new Uint16Array(3 * LAYER);
  return repeat(ROUNDS, () => {
    // As if a voxel had changed at every lamp: each is taken out, cast again and put back.
    for (const cell of lamps) world.altered.add(cell);
    world.revision++;
    const ours = timed(() => relight(world));
    if (world.beams.size !== LAMPS) throw new Error(`${world.beams.size} lamps were lit`);
    return {
      ours,
      theirs: timed(() => theirs.compute((x, y, colour) => shades.set(colour, 3 * (x + y * SIDE)))),
    };
  });
}

export function* lights(): Iterable<Row> {
  const races = repeat(FLOORS, race).flat();
  const theirs = median(races.map(({ theirs }) => theirs));
  yield {
    work: `Relighting ${LAMPS} lights`,
    value: median(races.map(({ ours }) => ours)),
    unit: "ms",
    reference: peer("rot-js 2.2.1, 2D, sight cached", theirs),
    target: theirs / 2,
  };
}
