/** A new run whose truth can be read, and what should hold of its town at any settled hour. */
import assert from "node:assert/strict";
import { distance, hourOf, isAbed, isAtPost, isDead, personOf } from "../../core/mod.ts";
import { stintOf } from "../../core/rules/town/folk.ts";
import { stationOf } from "../../core/rules/town/hours.ts";
import { hauntsFor, isDoorAmiss } from "../../core/rules/town/houses.ts";
import { HOUR_TICKS } from "../../core/world/clock.ts";
import type { World } from "../../core/world/world.ts";
import { CONTENT } from "../chains/scene.ts";
import type { Delve } from "../floors/delve.ts";

const livesOn = (floor: string): string[] =>
  Object.values(CONTENT.townsperson).filter(({ home }) => CONTENT.room[home].floor === floor).map(({ id }) =>
    id
  );

export const TOWNSFOLK = livesOn("milthollow");
export const CAMPERS = livesOn("bell_foundry");

/** Lets time pass, awake, to the last tick of the next hour that has this number. */
export function waitOut({ run, world }: Delve, hour: number): void {
  do run.tick(); while (
    run.isRunning && (hourOf(world.state.tick) !== hour || (world.state.tick + 1) % HOUR_TICKS)
  );
}

export function assertInOrder(world: World, folk: string[]): void {
  const when = `at tick ${world.state.tick}`;
  for (const id of folk.filter((id) => !isDead(world, id))) {
    const [actor, stint] = [personOf(world, id)!, stintOf(world, id)];
    assert.equal(actor.mind.mood === "asleep", isAbed(world, id), `${id} sleeps by the hours ${when}`);
    assert.equal(isAtPost(world, id), stint === "post", `${id} keeps the post ${when}`);
    const slack = stint === "rounds" ? Infinity : stint === "bed" ? 0 : 4;
    assert.ok(distance(actor.cell, stationOf(world, id)!) <= slack, `${id} has not reached ${stint} ${when}`);
  }
}

export const doorsAmiss = (world: World): string[] =>
  hauntsFor(world, "door").filter(([room, door]) => isDoorAmiss(world, room, door)).map(([room]) => room);
