/** The Deep worsens alike on a floor that is formed already and on one that is formed later. */
import assert from "node:assert/strict";
import { depthOf, floorAt } from "../../core/mod.ts";
import { perceive } from "../../core/run/tick.ts";
import { stagesOf } from "../../core/rules/deep/stages.ts";
import { DAY_TICKS } from "../../core/world/clock.ts";
import type { World } from "../../core/world/world.ts";
import { spanOf } from "../../core/worldgen/plan.ts";
import { CONTENT } from "../chains/scene.ts";
import { playScript, startRun } from "../playthrough.ts";
import { arriveOn } from "./arrive.ts";

function gaugesOf({ state, matter }: World, depth: number) {
  const sum = (field: Uint8Array) =>
    field.subarray(...spanOf(depth)).reduce((total, amount) => total + amount, 0);
  const isHere = ({ cell }: { cell: number | null }) => cell !== null && depthOf(cell) === depth;
  return {
    snuff: -state.items.filter((item) => item.lit && isHere(item)).length,
    seep: sum(matter.depth) + sum(matter.density),
    rise: state.actors.slice(1).filter(isHere).length,
  };
}

const eveOf = (day: number) => (day - 1) * DAY_TICKS - 1;

for (const stage of stagesOf(CONTENT)) {
  Deno.test(`the stage of day ${stage.day} is announced, and changes a floor`, () => {
    const visit = arriveOn(5, { empty: "floor", tick: eveOf(stage.day) });
    visit.act({ verb: "wait" });
    const before = gaugesOf(visit.world, 5);
    visit.act({ verb: "wait" }).act({ verb: "wait" });
    const after = gaugesOf(visit.world, 5);
    for (const { op } of stage.changes) assert.ok(after[op] > before[op], op);
    assert.equal(visit.facts.filter(({ topic, noticed }) => noticed && topic === stage.says).length, 1);
  });
}

Deno.test("a floor that is formed late is as dark, wet and crowded as one that was formed early", () => {
  const last = stagesOf(CONTENT).at(-1)!;
  const [early, late] = [true, false].map((isEarly) => {
    const { world, run } = arriveOn(0, { tick: eveOf(last.day) + 1 });
    for (const forms of isEarly ? [true, false] : [false, true]) {
      world.reached = forms ? 1 << 5 : 0;
      if (forms) perceive(world);
      else run.tick();
    }
    return world;
  });
  assert.deepEqual(gaugesOf(late, 5), gaugesOf(early, 5));
  const risen = late.state.actors.slice(-3).map(({ kind }) => kind);
  assert.ok(risen.every((kind) => floorAt(CONTENT, 6).creatures.some((brood) => brood.kind === kind)));
});

Deno.test("a stage that comes in the night is told on waking", () => {
  const night = "travel inn\ninput confirm\nchoose sleep\n";
  const contract = (last: string) =>
    `travel notice_board\ninput confirm\nchoose rats_in_granary\nchoose ${last}\n`;
  const script = `HEXWORK-COMMANDS 1\n${contract("accept")}pilot objective\n${
    contract("turn_in")
  }${night}${night}`;
  const { records } = playScript(script, startRun());
  assert.ok(JSON.stringify(records.at(-2)).includes(stagesOf(CONTENT)[0].says));
});
