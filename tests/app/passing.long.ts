import assert from "node:assert/strict";
import { depthOf, distance, findRoute } from "../../core/mod.ts";
import { addActor } from "../../core/world/world.ts";
import { spanOf } from "../../core/worldgen/plan.ts";
import { risksOf, upright } from "../../core/worldgen/walks.ts";
import { App } from "../../ui/app/app.ts";
import { Session } from "../../ui/app/session.ts";
import { scene } from "../chains/scene.ts";
import { arriveOn } from "../floors/arrive.ts";
import { appIn, preferences, press, toldBy } from "./sitting.ts";

const legend = { K: { actor: "tithe_sack" }, X: {} };

/** Travels to X for as long as that gets anywhere. Returns how near it came to the keeper. */
function pressOn(drawing: string) {
  const played = scene(drawing, { lit: true, legend });
  const { world, view } = played;
  world.fields.memory.paste(0, world.terrain.cells);
  const app = new App(new Session(played.run), preferences);
  let nearest = Infinity;
  for (let tick = -1; tick < view.tick;) {
    tick = view.tick;
    app.engage({ kind: "visit", place: { id: "x", name: "X", sign: played.cellOf("X"), isStoodOn: true } });
    while (app.isPiloted) {
      app.steer();
      nearest = Math.min(nearest, distance(view.delver.cell, played.cellOf("K")));
    }
  }
  return { told: toldBy(app), nearest, hasArrived: view.delver.cell === played.cellOf("X") };
}

const PAST = ["@.......................X", ".###########K###########."];

Deno.test("travel stops at a keeper's tell, and again at the edge of its ground", () => {
  const { told, nearest, hasArrived } = pressOn(
    ["@.......................X", "...........#K#..........."].join("\n"),
  );
  assert.ok(told.includes("The keeper of this floor has given itself away, and it is near."));
  assert.equal(told.at(-1), "The way on lies past the keeper. Walk it yourself.");
  assert.deepEqual([nearest > 1, hasArrived], [true, false]);
});

Deno.test("travel takes a longer way that keeps out of a keeper's sight", () => {
  const { nearest, hasArrived } = pressOn([...PAST, `.${"#".repeat(23)}.`, ".".repeat(25)].join("\n"));
  assert.deepEqual([nearest > 1, hasArrived], [true, true]);
});

Deno.test("the key for down does not take the delver past a keeper at the head of the stair", () => {
  const { run, world, view, plan } = arriveOn(1, { empty: "floor" });
  const { top } = plan.ways.find(({ kind, top }) => kind === "stairwell" && depthOf(top) === 1)!;
  const route = findRoute(plan, upright(risksOf(plan)), plan.start, (cell) => cell === top)!;
  world.state.connectors = world.state.connectors.filter(({ kind }) => kind === "stairwell");
  const [first, end] = spanOf(1);
  world.fields.memory.paste(first, world.terrain.cells.subarray(first, end));
  addActor(world, "tithe_sack", route.at(-3)!);
  const app = new App(new Session(run), preferences);
  for (let tick = -1; tick < view.tick && view.depth === 1;) {
    tick = view.tick;
    press(app, "descend");
  }
  assert.equal(toldBy(app).at(-1), "The way on lies past the keeper. Walk it yourself.");
  assert.deepEqual([view.depth, view.grounds[0].holds(view.delver.cell)], [1, false]);
});

Deno.test("a keeper known by its tell has the same ground, wherever along that bearing it is and whatever is unseen", () => {
  const [first, ...others] = ["@....K....", "@......K..", "@....K#..."].map((drawing) => {
    const { view } = scene(drawing, { legend }).wait(3);
    const [{ kind, post, holds }] = view.grounds;
    return [kind, post, Array.from({ length: 10 }, (_, metres) => holds(view.delver.cell + metres))];
  });
  for (const other of others) assert.deepEqual(other, first);
});

Deno.test("a ladder that stays on the floor says where it ends", () => {
  const app = appIn("@H.", {
    lit: true,
    legend: { "@": { rise: 3 }, H: { stack: ["ladder", "ladder", "ladder"] } },
  });
  press(app, "descend");
  assert.equal(toldBy(app).at(-1), "It goes no lower.");
});
