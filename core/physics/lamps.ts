/** Phase 6, for lamps: a wick lives on its oil. */
import { lampsOf } from "../world/items.ts";
import { DELVER } from "../world/state.ts";
import { delverOf, type World } from "../world/world.ts";
import { witness } from "./witness.ts";

/** A lamp warns when it is down to this share of its fill. */
export const LOW_OIL = 1 / 5;

export function burnLamps(world: World): void {
  for (const lamp of lampsOf(world)) {
    if (!lamp.lit || lamp.fuel === 0 || ++lamp.burnt < world.bodies[DELVER].wick_ticks) continue;
    lamp.burnt = 0;
    lamp.fuel--;
    if (lamp.fuel === 0) {
      lamp.lit = false;
      world.revision++;
    } else if (lamp.fuel !== Math.floor(world.content.item[lamp.kind].fuel! * LOW_OIL)) continue;
    const cell = lamp.cell ?? delverOf(world).cell;
    witness(world, {
      kind: lamp.lit ? "burnt_low" : "burnt_out",
      law: "lamps_burn_oil",
      cell,
      thing: lamp.kind,
      cause: lamp.impetus,
    });
  }
}
