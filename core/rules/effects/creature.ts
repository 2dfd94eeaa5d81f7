/** The deeds that make, change and empty creatures. */
import type { Cell } from "../../base/space.ts";
import type { CodedLaw } from "../../content/laws.ts";
import { relocate } from "../../physics/motion.ts";
import { attest } from "../../physics/witness.ts";
import type { Actor } from "../../world/state.ts";
import { landingOf } from "../../world/ways.ts";
import {
  addActor,
  addItem,
  blankSlots,
  delverOf,
  removeItem,
  setPlace,
  type World,
} from "../../world/world.ts";
import type { Deed } from "../deed.ts";
import { setMood } from "../minds/moods.ts";
import { roomFor } from "./brood.ts";

/** No more are called up or split off while the world holds this many. */
const CROWD = 400;

export function applyToCreature(world: World, { effect, cell, by, to, item }: Deed, cause: number): void {
  switch (effect.op) {
    case "hide":
      to!.windUp = null;
      return setMood(world, to!, "lurking", null, effect.ticks, cause);
    case "filch":
      removeItem(world, item!);
      by!.loot.push(Object.assign(item!, { lit: false, impetus: cause }));
      by!.mind.cause = cause;
      return;
    case "disgorge":
      return disgorge(world, to!, cause);
    case "summon": {
      const dam = by ?? to;
      const living = world.state.actors.filter(({ kind, hp, mind }) =>
        kind === effect.creature && hp > 0 && mind.dam === dam?.id
      );
      for (let count = living.length; count < effect.amount; count++) {
        spawn(world, dam ?? delverOf(world), effect.creature, cell, cause);
      }
      return;
    }
    case "split": {
      const half = to!.hp > 1 ? spawn(world, to!, to!.kind, to!.cell, cause) : undefined;
      if (half) to!.hp -= half.hp = to!.hp >> 1;
      return;
    }
    case "turn":
      return turn(world, to!, effect.creature);
  }
}

/** A brood shares its dam's quarrel. It has no hoard and leaves no remains, so nothing is gained by breeding it. */
function spawn(world: World, dam: Actor, kind: string, near: Cell, cause: number): Actor | undefined {
  const cell = world.state.actors.length < CROWD ? roomFor(world, dam, kind, near) : undefined;
  if (cell === undefined) return;
  const actor = addActor(world, kind, cell);
  const { goal, quarry } = dam.mind;
  const { patience_ticks } = world.content.balance;
  setMood(
    world,
    actor,
    quarry === null ? "idle" : "searching",
    quarry === null ? null : goal,
    quarry === null ? 0 : patience_ticks,
    cause,
  );
  Object.assign(actor.mind, { dam: dam.id, quarry });
  actor.hoards = false;
  actor.readyAt = world.state.tick + world.bodies[kind].step_ticks;
  relocate(world, actor, actor.cell);
  return actor;
}

/** It keeps its wounds, its quarrel and its hoard. One that is dying rises whole. */
function turn(world: World, actor: Actor, kind: string): void {
  const { hp } = world.bodies[kind];
  relocate(world, actor, actor.cell);
  Object.assign(actor, { kind, hp: actor.hp > 0 ? Math.min(actor.hp, hp) : hp, windUp: null });
  Object.assign(actor.mind, blankSlots(world.bodies[kind]));
  world.state.circuitsStale = true;
  world.revision++;
}

function disgorge(world: World, actor: Actor, cause: number): void {
  const ground = landingOf(world.terrain, actor.cell);
  for (const kind of actor.hoards ? world.bodies[actor.kind].hoard : []) {
    addItem(world, kind, ground).impetus = cause;
  }
  actor.hoards = false;
  for (const item of actor.loot.splice(0)) {
    world.state.items.push(Object.assign(item, { impetus: cause }));
    setPlace(world, item, ground);
  }
}

/** What a dead creature leaves. */
export function leaveRemains(world: World, actor: Actor, death: number): void {
  const { remains, hoard } = world.bodies[actor.kind];
  if (remains && actor.mind.dam === null) addItem(world, remains, actor.cell).impetus = death;
  if (actor.loot.length === 0 && !(actor.hoards && hoard.length > 0)) return;
  const law: CodedLaw = "hoards_spill";
  disgorge(
    world,
    actor,
    attest(world, {
      law,
      cell: actor.cell,
      to: actor.kind,
      topic: actor.kind,
      cause: death,
      also: actor.loot[0]?.impetus,
    }),
  );
}
