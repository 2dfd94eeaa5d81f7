/** Landmarks, tells, traps and locks, on generated floors. */
import assert from "node:assert/strict";
import { bearing, type Cell, distance, floorsBelow, inReach, LAYER, SIDES } from "../../core/mod.ts";
import { CONTENT } from "../chains/stage.ts";
import { playScript } from "../playthrough.ts";
import { arriveOn, type Visit } from "./arrive.ts";

const FLOORS = floorsBelow(CONTENT);
const told = (visit: Visit) => visit.facts.filter(({ kind }) => kind === "told").map(({ topic }) => topic);

for (const { id, depth } of FLOORS) {
  Deno.test(`the landmark of ${id} is announced once, and can then be travelled to`, () => {
    const visit = arriveOn(depth, { empty: "floor" });
    const { room } = visit.plan.rooms.find(({ room }) => room.role === "landmark")!;
    const { cell } = visit.plan.sites.find((site) => site.kind === "place" && site.id === room.id)!;
    visit.walk(cell).walk(visit.plan.start);
    assert.equal(told(visit).filter((text) => text === room.about).length, 1);
    playScript(`HEXWORK-COMMANDS 1\ntravel ${room.id}`, visit.run);
    assert.equal(distance(visit.here, cell), 1);
  });
}

for (const { id, trap } of Object.values(CONTENT.feature)) {
  if (!trap) continue;
  Deno.test(`the ${id} is told of a step before it acts`, () => {
    const visit = arriveOn(FLOORS.find(({ features }) => id in features)!.depth, {
      with: id,
      seed: 2,
      ancestry: "wickkin",
      empty: "floor",
    });
    const anchor = visit.plan.features.find((feature) => feature.id === id)!.cell;
    const tell = visit.plan.sites.filter((site) => site.kind === "tell")
      .sort((a, b) => distance(a.cell, anchor) - distance(b.cell, anchor))[0];
    const cell = anchor - anchor % LAYER + tell.cell % LAYER;
    visit.walk((here) => SIDES.includes(cell - here));
    assert.ok(told(visit).includes(tell.text));
    visit.act({ verb: "step", direction: bearing(visit.here, cell)! }).until(
      () => visit.hasSeen(trap.law),
      50,
    );
  });
}

/** Floor 3, with a shared room in place of those that play its role. */
function floorWith(room: string, pack: string[] = []): Visit {
  const { role } = CONTENT.room[room];
  const others = (id: string) => CONTENT.room[id].role !== role || id === room;
  const floor = CONTENT.floor.cisterns as typeof FLOORS[number];
  const borrows = [...new Set([...floor.borrows.filter(others), room])];
  const content = {
    ...CONTENT,
    room: Object.fromEntries(
      Object.entries(CONTENT.room).filter(([id, def]) => def.floor !== floor.id || others(id)),
    ),
    floor: { ...CONTENT.floor, cisterns: { ...floor, borrows, supplies: [...floor.supplies, "iron_key"] } },
  };
  return arriveOn(3, { content, empty: "floor", pack });
}

function kneel(visit: Visit): void {
  const [shrine] = visit.lying("shrine");
  visit.reach(shrine.cell!).act({ verb: "invoke", item: shrine.id });
  assert.equal(visit.view.choice!.options.length, 3);
}

const outside = (visit: Visit, cell: Cell) => visit.walk((here) => SIDES.includes(cell - here));

for (const [room, letter] of [["gated_shrine", "G"], ["locked_shrine", "K"]]) {
  Deno.test(`a key that is found on the floor opens the ${room}, and is spent`, () => {
    const visit = floorWith(room).fetch("iron_key");
    const [cell] = visit.drawn(room, letter);
    const fitting = { verb: "apply", item: visit.carried("iron_key"), cell };
    assert.ok(
      outside(visit, cell).view.options().some((action) =>
        JSON.stringify(action) === JSON.stringify(fitting)
      ),
    );
    kneel(visit.act(fitting));
    assert.ok(!visit.view.pack.some(({ kind }) => kind === "iron_key"));
  });
}

Deno.test("the lever draws the bolt of the bolted shrine", () => {
  const visit = floorWith("bolted_shrine");
  const [cell] = visit.drawn("bolted_shrine", "/");
  visit.walk((here) => inReach(visit.world.terrain, here, cell) && visit.material(here) === "air");
  visit.act({ verb: "pull", cell }).until(() => visit.hasSeen("current_draws_bolts"));
  kneel(visit.act({ verb: "pull", cell }));
});

Deno.test("a spade goes round the door of the locked shrine", () => {
  const visit = floorWith("locked_shrine", ["spade"]);
  const [cell] = visit.drawn("locked_shrine", "C");
  kneel(outside(visit, cell).act({ verb: "dig", cell }).act({ verb: "dig", cell: cell + LAYER }));
});

Deno.test("the tell of the hoarder's cell leads a search to its vent", () => {
  const visit = floorWith("hoarders_cell");
  const [cell] = visit.drawn("hoarders_cell", "h");
  assert.ok(told(outside(visit, cell)).includes(CONTENT.room.hoarders_cell.tiles[","].tell!));
  visit.act({ verb: "search" }).act({ verb: "pull", cell }).act({ verb: "crouch" });
  assert.equal(visit.act({ verb: "step", direction: bearing(visit.here, cell)! }).here, cell);
});
