/** Floor 10 as it is generated, played with nothing but what lies on it. */
import assert from "node:assert/strict";
import { distance, LAYER } from "../../core/mod.ts";
import { arriveOn } from "./arrive.ts";

Deno.test("Old Lintel follows the delver to a prop of the first heading, and is pinned by his own heave", () => {
  const visit = arriveOn(10, { with: "first_heading", empty: "elsewhere" });
  const [lintel] = visit.creatures("old_lintel");
  const props = () => visit.drawn("first_heading", "I").filter((cell) => visit.material(cell) === "pit_prop");
  const isUnderRoof = (cell: number) => visit.material(cell + 4 * LAYER) === "bad_roof";
  for (let turn = 0; turn < 600 && props().length === 4; turn++) {
    const { windUp, cell: his } = lintel;
    const [prop] = props().sort((a, b) => distance(a, visit.here) - distance(b, visit.here));
    const isBait = (cell: number) =>
      distance(cell, prop) === 2 && distance(cell, his) >= distance(prop, his) + 2;
    if (windUp) visit.towards((cell) => !windUp.cells.includes(cell) && !isUnderRoof(cell));
    else if (isUnderRoof(his)) visit.towards((cell) => distance(cell, his) === 1 && !isUnderRoof(cell));
    else visit.towards(isBait);
  }
  visit.until(() => lintel.conditions.some(({ id }) => id === "pinned"), 10);
  assert.deepEqual([lintel.hp, visit.view.delver.hp], [46, 10]);
});
