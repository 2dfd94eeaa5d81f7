/** The way out for a delver whom a fall or a collapse has shut in. */
import { type Cell, depthOf, isOnRim, LAYER, SIDES } from "../base/space.ts";
import type { CodedLaw } from "../content/laws.ts";
import { holdAt } from "../physics/motion.ts";
import { DEEP } from "../world/matter.ts";
import type { Actor } from "../world/state.ts";
import { BLOCKS, has, materialAt, UNKNOWN } from "../world/terrain.ts";
import { findRoute } from "../world/ways.ts";
import type { Situation } from "../world/world.ts";
import type { Action, Verdict } from "./action.ts";
import { bind } from "./deed.ts";

const LAW: CodedLaw = "the_shut_in_claw";
/** So many cells beyond the floor may be only a pocket or a blind tunnel. */
const LONGEST_BURROW = 100;
/** Level, a step up and a step down, on each side. */
export const CLAW_AIMS = SIDES.flatMap((side) => [side, side + LAYER, side - LAYER]);

/** Whether no walk, crawl, climb or swim leads off the floor, or to anywhere that is not known. */
export function isShutIn(situation: Situation, actor: Actor): boolean {
  const { terrain, matter } = situation;
  const depth = depthOf(actor.cell);
  const swims = (cell: Cell): boolean =>
    matter.depth[cell] >= DEEP && holdAt(situation, actor, cell) === "swim";
  const walker = {
    height: situation.bodies[actor.kind].height,
    opensDoors: true,
    climbs: true,
    crawls: true,
    swims,
  };
  let beyond = 0;
  const isOut = (cell: Cell): boolean =>
    depthOf(cell) !== depth && ++beyond > LONGEST_BURROW ||
    SIDES.some((side) => terrain.cells[cell + side] === UNKNOWN);
  return depth > 0 && !findRoute(terrain, walker, actor.cell, isOut);
}

/** The voxels that must go before there is room to step upright to a cell. None if one is a gate, a lift or the rim. */
function voxelsBefore({ terrain }: Situation, from: Cell, to: Cell): Cell[] {
  const lintel = SIDES.includes(to - LAYER - from)
    ? [from + LAYER, from + 2 * LAYER]
    : SIDES.includes(to - from)
    ? []
    : [to + 2 * LAYER];
  const voxels = [to, to + LAYER, ...lintel].filter((cell) => has(terrain, cell, BLOCKS));
  const isFast = (cell: Cell): boolean => {
    const material = materialAt(terrain, cell);
    return isOnRim(cell) || !!material?.hangs || !!material?.swings_to;
  };
  return has(terrain, to - LAYER, BLOCKS) && !voxels.some(isFast) ? voxels : [];
}

export function judgeClaw(situation: Situation, actor: Actor, cell: Cell): Verdict {
  if (!CLAW_AIMS.includes(cell - actor.cell)) return "out-of-reach";
  const voxels = voxelsBefore(situation, actor.cell, cell);
  if (voxels.length === 0 || !isShutIn(situation, actor)) return "no-use";
  const { ticks, noise } = situation.content.balance.clawing;
  const parties = { by: actor, law: LAW };
  const deeds = [
    ...bind([{ op: "react", topic: actor.kind }], { ...parties, cell, to: actor }),
    ...voxels.flatMap((cell) => bind([{ op: "crumble" }], { ...parties, cell, layer: "material" })),
    ...bind([{ op: "noise", amount: noise, sound: "scraping" }], { ...parties, cell }),
  ];
  return { ticks, deeds };
}

/** The legal clawings, of those that are wanted. */
export function clawingsOf(
  situation: Situation,
  actor: Actor,
  wanted: (action: Action) => boolean,
): Action[] {
  const actions = CLAW_AIMS.map((aim) => ({ verb: "claw", cell: actor.cell + aim } as const))
    .filter((action) => wanted(action) && voxelsBefore(situation, actor.cell, action.cell).length > 0);
  return actions.length > 0 && isShutIn(situation, actor) ? actions : [];
}
