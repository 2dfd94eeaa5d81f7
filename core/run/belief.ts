/** The world with all that the delver does not know left out. Forecasts are judged on this. */
import { memo } from "../base/memo.ts";
import { type Cell, distance, isWithin, LAYER } from "../base/space.ts";
import { winchOf } from "../physics/lifts.ts";
import { seesCell } from "../physics/light.ts";
import { disguisesIn } from "../rules/sightings.ts";
import type { Matter } from "../world/matter.ts";
import { type Actor, DELVER, type Item, type Lift, type Sighting } from "../world/state.ts";
import { paletteOf, type Terrain } from "../world/terrain.ts";
import { delverOf, newItem, type Situation, type World } from "../world/world.ts";
import { type Guises, withGuises } from "./guises.ts";

/** The remembered terrain, in which a hidden vent is the plain wall that it looks like. */
export function terrainAsKnown({ content, state, remembered }: World): Terrain {
  const material = { ...content.material };
  for (const def of Object.values(material)) {
    if (!def.tags.includes("hidden")) continue;
    material[def.id] = { ...def, shape: "solid", tags: def.tags.filter((tag) => tag !== "hidden") };
  }
  return { ...paletteOf({ ...content, material }, state.palette.material), cells: remembered.cells };
}

/** Liquids, gases, fire and current where the eye reaches, and none elsewhere. */
export function matterInSight(world: World): Matter {
  const { matter } = world;
  const sees = (cell: Cell): boolean => seesCell(world, delverOf(world), cell);
  // It copies nothing, and only single cells can be read.
  const seen = (field: Uint8Array): Uint8Array =>
    new Proxy(field, {
      get(_, key): number {
        const cell = Number(key);
        return field[cell] && sees(cell) ? field[cell] : 0;
      },
    });
  return {
    ...matter,
    liquid: seen(matter.liquid),
    depth: seen(matter.depth),
    film: seen(matter.film),
    filmDepth: seen(matter.filmDepth),
    gas: seen(matter.gas),
    density: seen(matter.density),
    fires: new Map([...matter.fires].filter(([cell]) => sees(cell) || sees(cell + LAYER))),
    charged: { has: (cell) => matter.charged.has(cell) && sees(cell), length: matter.charged.length },
  };
}

/** A hand on a lift's rope tells where the car is, whether the weight still hangs, and whether the winch turns. */
function withLifts(world: World, terrain: Terrain, lifts: readonly Lift[]): Terrain {
  const truth = world.terrain.cells;
  const news = lifts.flatMap((lift) => [lift.car, lift.weight, ...winchOf(lift)])
    .filter((cell) => terrain.cells[cell] !== truth[cell]);
  if (news.length === 0) return terrain;
  const cells = terrain.cells.slice();
  for (const cell of news) cells[cell] = truth[cell];
  return { ...terrain, cells };
}

/** A sighting never changes, so one item stands for it for as long as it is remembered. */
const recalled = memo((thing: Sighting): Item => Object.assign(newItem(thing.id, thing.kind, 0), thing));

/** No action does anything, by itself or at once, to what lies more than so many metres off. */
const HORIZON = 16;

/** What is in the pack or in reach as it seems to be, and all else that is near as it was last seen. */
function itemsAsKnown(world: World, guises: Guises): Item[] {
  const { items, knowledge } = world.state;
  const here = delverOf(world).cell;
  const isAtHand = ({ cell }: Pick<Item, "cell">): boolean => cell === null || isWithin(cell, here, 1);
  return [
    ...items.filter(isAtHand),
    ...disguisesIn(world).filter(isAtHand),
    ...knowledge.things.filter((thing) => isWithin(thing.cell, here, HORIZON) && !isAtHand(thing))
      .map((thing) => recalled(thing)),
  ].map((item) => guises.item(item)).sort((a, b) => a.id - b.id);
}

export function beliefOf(
  world: World,
  terrain: Terrain,
  creatures: readonly Actor[],
  guises: Guises,
): Situation {
  const { bodies, state: { tick, ledger, tallies, continuation, knowledge, growth } } = world;
  const delver = delverOf(world);
  const lifts = world.state.lifts.filter(({ top, foot, car }) =>
    [top, foot, car].some((cell) => distance(cell + LAYER, delver.cell) <= 1)
  );
  return {
    content: withGuises(world.content),
    bodies,
    recipes: world.recipes.filter(({ id }) =>
      knowledge.recipes.includes(id) || bodies[DELVER].tags.includes("handy")
    ),
    lots: world.lots,
    terrain: withLifts(world, terrain, lifts),
    matter: matterInSight(world),
    state: {
      tick,
      ledger,
      tallies,
      continuation,
      knowledge,
      growth,
      lifts,
      batches: { liquid: {}, gas: {} },
      actors: [delver, ...creatures],
      items: itemsAsKnown(world, guises),
    },
  };
}
