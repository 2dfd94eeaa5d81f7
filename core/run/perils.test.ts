import assert from "node:assert/strict";
import { scene, type Staging } from "../../tests/chains/scene.ts";
import { SIDE } from "../base/space.ts";

Deno.test("a cell's peril is the same whether it is asked alone or among its like", () => {
  const legend: Staging["legend"] = { a: { fluid: ["acid", 30] }, s: { fluid: ["smoke", 2400] } };
  const cellar = scene(`@"..a.~WW\n....#.s..\n.o..#a.s.`, { lit: true, legend }).act("light", "east");
  const { view } = cellar;
  const cells = Array.from(
    { length: 27 },
    (_, at) => cellar.cellOf("@") + at % 9 + SIDE * Math.floor(at / 9),
  );
  const met = new Set();
  for (let round = 0; round < 10; round++, cellar.wait(2)) {
    const alone = cells.map((cell) => view.perilAt(cell));
    assert.deepEqual(view.steadily(() => cells.map((cell) => view.perilAt(cell))), alone);
    for (const peril of alone) met.add(peril);
  }
  assert.ok(met.size >= 4, [...met].join());
});
