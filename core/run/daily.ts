/** Ironcartographer: one seed and one delver for everyone on each day. */
import { digestOf } from "../base/hash.ts";
import { bandOf, cellAt, LAYER } from "../base/space.ts";
import type { Content } from "../content/schema.ts";
import type { Identity } from "../world/identity.ts";
import { BLOCKS, FOOTING, has } from "../world/terrain.ts";
import { depthsReached } from "./chronicle.ts";
import type { View } from "./view.ts";

const POINTS_A_FLOOR = 1000;

export function dailyOf(content: Content, date: string): Pick<Identity, "seed" | "ancestry" | "calling"> {
  const draws = new DataView(digestOf(["daily", date]).buffer);
  const drawn = (table: "ancestry" | "calling", draw: number): string => {
    const gifts = Object.values(content[table]);
    return gifts.find(({ number }) => number === draw % gifts.length + 1)!.id;
  };
  return {
    seed: `${draws.getBigUint64(0)}`,
    ancestry: drawn("ancestry", draws.getUint32(8)),
    calling: drawn("calling", draws.getUint32(12)),
  };
}

/** So much for each floor reached and for the Vault, and one for each square metre of ground mapped below the town. */
export function scoreOf({ chronicle, terrain, ending }: View): number {
  const deepest = depthsReached(chronicle).at(-1)!;
  const end = cellAt(0, 0, bandOf(0).low);
  let ground = 0;
  for (let cell = cellAt(0, 0, bandOf(deepest).low); cell < end; cell++) {
    // What is unknown blocks, so an open cell is a mapped one.
    if (!has(terrain, cell, BLOCKS) && terrain.cells[cell - LAYER] && has(terrain, cell - LAYER, FOOTING)) {
      ground++;
    }
  }
  return (deepest + Number(ending !== null)) * POINTS_A_FLOOR + ground;
}
