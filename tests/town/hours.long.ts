import assert from "node:assert/strict";
import {
  BLOCKS,
  dayOf,
  depthOf,
  distance,
  has,
  hourOf,
  hoursOf,
  isAbed,
  isAtPost,
  keeperAt,
  materialAt,
  personOf,
  placeOf,
  Run,
  STRIDE,
} from "../../core/mod.ts";
import { squaredDistance } from "../../core/base/space.ts";
import { ignite } from "../../core/physics/fire.ts";
import { hauntsFor } from "../../core/rules/town/houses.ts";
import { HOUR_TICKS, HOURS } from "../../core/world/clock.ts";
import { Chart } from "../../ui/pilot/chart.ts";
import { CONTENT } from "../chains/scene.ts";
import { arriveOn } from "../floors/arrive.ts";
import { Delve, off, planOf } from "../floors/delve.ts";
import { playScript } from "../playthrough.ts";
import { assertInOrder, CAMPERS, doorsAmiss, TOWNSFOLK, waitOut } from "./watch.ts";

const travel = ({ run }: Delve, ...places: string[]) =>
  playScript(["HEXWORK-COMMANDS 1", ...places.map((place) => `travel ${place}`), "quit"].join("\n"), run);

const hauntOf = ({ world }: Delve, key: string) => world.state.town.haunts[key][0];
const isLit = (town: Delve, place: string) =>
  town.world.state.items.some(({ cell, lit }) => lit && cell === hauntOf(town, `lamp ${place}`));

function sleep(town: Delve): void {
  town.world.state.ledger.copper += CONTENT.balance.bed_price * 2;
  const day = dayOf(town.world.state.tick);
  town.run.dispatch({ verb: "sleep" });
  while (!town.run.view.ready) town.run.tick();
  assert.equal(dayOf(town.world.state.tick), day + 1);
}

Deno.test("through a day in the street, everyone walks to where they are due, a step at a time", () => {
  const town = new Delve("3");
  const { world, run } = town;
  const folk = TOWNSFOLK.map((id) => personOf(world, id)!);
  const tick = run.tick.bind(run);
  run.tick = () => {
    const before = folk.map(({ cell }) => cell);
    tick();
    // One may step and be changed places with in the same tick.
    assert.ok(folk.every(({ cell }, index) => distance(cell, before[index]) <= 2));
  };
  const seen: Record<number, unknown[]> = {};
  for (let hour = 8; hour < 8 + HOURS; hour++) {
    waitOut(town, hour % HOURS);
    assertInOrder(world, TOWNSFOLK);
    assert.deepEqual(doorsAmiss(world), []);
    const isShut = has(world.terrain, hauntOf(town, "door chandlery"), BLOCKS);
    seen[hour % HOURS] = [
      keeperAt(world, "chandlery")?.kind,
      isShut,
      isLit(town, "chandlery"),
      isLit(town, "street"),
    ];
    assert.ok(keeperAt(world, "inn"), "the inn never shuts");
  }
  assert.deepEqual(seen[12], ["dunnock", false, true, false]);
  assert.deepEqual(seen[2], [undefined, true, false, true]);
  assert.equal(hoursOf(world, "chandlery"), "open from 7:00 to 20:00");
  assert.equal(hoursOf(world, "fence"), "open from 17:00 to 9:00");
});

Deno.test("the town goes on through thirty nights, and its state does not grow", () => {
  const town = new Delve("4");
  const { world, run } = town;
  const { state } = world;
  travel(town, "inn");
  const built = world.terrain.cells.slice();
  const doors = new Set(["door", "doorway"]);
  const sizes: number[] = [];
  for (let night = 1; night <= 30; night++) {
    // Some days are sat out in the taproom, into the small hours.
    for (const hour of night % 10 === 0 ? [13, 20, 3] : []) {
      waitOut(town, hour);
      assertInOrder(world, TOWNSFOLK);
    }
    travel(town, "inn");
    sleep(town);
    assertInOrder(world, TOWNSFOLK);
    assert.deepEqual(doorsAmiss(world), []);
    sizes.push(JSON.stringify([state.town, state.actors, state.items]).length);
  }
  assert.equal(TOWNSFOLK.filter((id) => personOf(world, id)!.hp === world.bodies[id].hp).length, 24);
  assert.deepEqual(state.fires, []);
  const street = state.actors[0].cell;
  assert.ok(built.every((was, cell) => {
    if (world.terrain.cells[cell] !== was) return doors.has(materialAt(world.terrain, cell)!.id);
    return cell < street || world.matter.depth[cell] === 0;
  }));
  assert.ok(sizes.at(-1)! < sizes[0] * 1.1, `${sizes}`);
  assert.ok(state.facts.length < 1000, `${state.facts.length} facts`);
  assert.equal(Run.resume(CONTENT, run.snapshot()).hash(), run.hash());
});

Deno.test("with all the news broken, the changed hours are kept too", () => {
  const town = new Delve("6");
  const { world } = town;
  const midnight = 16 * HOUR_TICKS;
  assert.equal(isAbed(world, "tibby", midnight), false);
  for (const id in CONTENT.news) world.state.ledger.news[id] = 0;
  assert.equal(isAbed(world, "tibby", midnight), true);
  for (const hour of [9, 13, 20]) {
    waitOut(town, hour);
    assertInOrder(world, TOWNSFOLK);
  }
  assert.deepEqual(["ulric", "crake"].map((id) => placeOf(world, id)), ["fence", "chapel"]);
});

Deno.test("a run saved while the street is full goes on as it would have", () => {
  const town = new Delve("5");
  waitOut(town, 17);
  for (let tick = 0; tick < 30; tick++) town.run.tick();
  assert.ok(Object.keys(town.world.state.town.routes).length > 3);
  const resumed = Run.resume(CONTENT, structuredClone(town.run.snapshot()));
  for (let tick = 0; tick < 300; tick++) [town.run, resumed].forEach((run) => run.tick());
  assert.equal(resumed.hash(), town.run.hash());
});

Deno.test("hours spent below move the town on", () => {
  const town = new Delve("1").among(TOWNSFOLK);
  travel(town, "down");
  assert.equal(depthOf(town.run.view.delver.cell), 1);
  waitOut(town, 23);
  assertInOrder(town.world, TOWNSFOLK);
  assert.deepEqual(doorsAmiss(town.world), []);
});

Deno.test("travel leads to every counter while it is kept, and to everyone in town", () => {
  const town = new Delve("2");
  const { world, run } = town;
  for (const landmark of new Set(TOWNSFOLK.flatMap((id) => CONTENT.townsperson[id].post ?? []).toSorted())) {
    travel(town, landmark);
    assert.ok(distance(run.view.delver.cell, hauntOf(town, `post ${landmark}`)) <= 2, landmark);
  }
  for (const id of TOWNSFOLK) {
    travel(town, id);
    assert.equal(distance(run.view.delver.cell, personOf(world, id)!.cell), 1, id);
  }
});

Deno.test("a dead keeper's shop is shut for the day, and the heir opens it in the morning", () => {
  const town = new Delve("1");
  const { world } = town;
  personOf(world, "dunnock")!.hp = 0;
  town.run.tick();
  assert.ok(world.state.facts.some(({ topic, noticed }) => noticed && /Dunnock\. Old Wen will/.test(topic!)));
  assert.deepEqual([placeOf(world, "dunnock"), hoursOf(world, "chandlery")], [null, "kept by nobody"]);
  assert.ok(!town.run.view.folk.some(({ id }) => id === "dunnock"));
  travel(town, "inn");
  sleep(town);
  assert.equal(keeperAt(world, "chandlery")?.kind, "wen");
  assertInOrder(world, TOWNSFOLK);
});

Deno.test("a keeper runs from a fire at her counter, and goes back when it is out", () => {
  const town = new Delve("1");
  const { world } = town;
  const [post, sib] = [hauntOf(town, "post bakehouse"), personOf(world, "sib")!];
  assert.equal(town.material(post - 1), "sacks");
  ignite(world, post - 1, "material", 1);
  town.until(() => distance(sib.cell, post) > 2, 60);
  town.until(() => world.state.fires.length === 0 && isAtPost(world, "sib"), 2400);
});

Deno.test("Lampsend is in every game, with its three landmarks", () => {
  for (let seed = 1; seed <= 12; seed++) {
    const landmarks = planOf(`${seed}`, 6).items.flatMap(({ kind }) => CONTENT.item[kind].landmark ?? []);
    assert.deepEqual(landmarks.toSorted(), ["lampsend", "lampsend_board", "lampsend_store"]);
  }
});

Deno.test("Lampsend's four keep their hours, its store never shuts, and its doors are shut behind a visitor", () => {
  const camp = arriveOn(6, { with: "lampsend", empty: "elsewhere" });
  const { world } = camp;
  camp.reach(hauntOf(camp, "post lampsend_board"));
  assert.equal(camp.run.view.folk.length > 0, true);
  for (let hours = 0; hours < HOURS; hours++) {
    waitOut(camp, (hourOf(world.state.tick) + 1) % HOURS);
    assertInOrder(world, CAMPERS);
    assert.ok(keeperAt(world, "lampsend_store"));
  }
  assert.equal(CAMPERS.length, 4);
  assert.ok(hauntsFor(world, "door").every(([, door]) => has(world.terrain, door, BLOCKS)));
});

Deno.test("a walk across the green goes round the mouth of the well", () => {
  for (const seed of ["1", "7"]) {
    const town = new Delve(seed);
    const well = town.world.state.connectors.find(({ kind }) => kind === "well")!;
    const sides = [[off(well, 0), off(well, 2)], [off(well, 0, -1), off(well, 2, 1)]];
    for (const [from, to] of sides) {
      for (const cell of new Chart(town.walk(from).view).routeTo((cell) => cell === to)!) town.walk(cell);
      assert.deepEqual([town.here, town.hasSeen("ropes_hold")], [to, false], `seed ${seed}`);
    }
  }
});

Deno.test("a delver who stands in a door, or just inside it, keeps nobody in", () => {
  for (const isInside of [false, true]) {
    const town = new Delve("3");
    const door = hauntOf(town, "door chandlery");
    const post = hauntOf(town, "post chandlery");
    const [within] = [0, 2, 4, 6].map((way) => door + STRIDE[way])
      .sort((a, b) => squaredDistance(a, post) - squaredDistance(b, post));
    town.walk(isInside ? within : door);
    waitOut(town, 20);
    assertInOrder(town.world, ["dunnock"]);
    assert.notEqual(placeOf(town.world, "dunnock"), "chandlery");
  }
});
