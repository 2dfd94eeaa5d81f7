/** Stages a delver's arrival on a generated floor. From there on it is played by ordinary actions alone. */
import assert from "node:assert/strict";
import { stageFloor } from "../../core/arena/stage.ts";
import {
  type Cell,
  type Content,
  depthOf,
  floorAt,
  identityOf,
  LAYER,
  planFloor,
  Run,
  SIDE,
} from "../../core/mod.ts";
import { perceive } from "../../core/run/tick.ts";
import { addItem } from "../../core/world/world.ts";
import { placesIn } from "../../core/worldgen/boxes.ts";
import { type Plan, spanOf } from "../../core/worldgen/plan.ts";
import { CONTENT } from "../chains/scene.ts";
import { Delve } from "./delve.ts";

export interface Arrival {
  content?: Content;
  /** The first seed to try. */
  seed?: number;
  /** A room or a feature that the seed must give the floor. */
  with?: string;
  /** Whether the creatures are left out: all of them, or all but those in that room. */
  empty?: "floor" | "elsewhere";
  ancestry?: string;
  calling?: string;
  /** Carried besides the kit. */
  pack?: string[];
  tick?: number;
  mode?: "classic" | "story";
}

export class Visit extends Delve {
  constructor(readonly plan: Plan, seed: string, arrival: Arrival) {
    const { content, floor } = plan;
    const delver = {
      seed,
      name: "the delver",
      ancestry: arrival.ancestry ?? "mudborn",
      calling: arrival.calling ?? "lampbearer",
    };
    const world = stageFloor(content, identityOf(content, delver, arrival.mode), floor);
    const kept = arrival.empty === "elsewhere" ? placesIn(lotOf(plan, arrival.with!).box) : [];
    world.state.actors = world.state.actors
      .filter(({ cell }, index) => index === 0 || !arrival.empty || kept.includes(cell % LAYER));
    for (const kind of arrival.pack ?? []) addItem(world, kind, null);
    world.state.tick = arrival.tick ?? 0;
    perceive(world);
    super(seed, delver.calling, { run: new Run(world), world });
  }

  /** Distances ignore height, so a goal that is not one cell is sought only on this floor. */
  override walk(goal: Cell | ((cell: Cell) => boolean)): this {
    const { depth } = this.plan.floor;
    return super.walk(typeof goal === "number" ? goal : (cell) => depthOf(cell) === depth && goal(cell));
  }

  /** The cells on the level of a room's ways out where a letter is drawn, however the room was turned. */
  drawn(room: string, letter: string): Cell[] {
    const { rows, box, spots } = lotOf(this.plan, room);
    const layer = spots.exit[0] - spots.exit[0] % LAYER;
    return rows.flatMap((row, y) =>
      [...row].flatMap((each, x) => each === letter ? [layer + box.x + x + (box.y + y) * SIDE] : [])
    );
  }

  /** The cells of the floor that are now of a material, lowest first. */
  made(material: string): Cell[] {
    const { cells, valueOf } = this.world.terrain;
    const found: Cell[] = [];
    for (let [cell, end] = spanOf(this.plan.floor.depth); cell < end; cell++) {
      if (cells[cell] === valueOf[material]) found.push(cell);
    }
    return found;
  }
}

const lotOf = ({ rooms }: Plan, id: string) =>
  rooms.find(({ room }) => room.id === id) ?? assert.fail(`this seed has no ${id}`);

export function arriveOn(depth: number, arrival: Arrival = {}): Visit {
  const { content = CONTENT, seed: first = 1 } = arrival;
  for (let seed = first; seed < first + 50; seed++) {
    const plan = planFloor(content, `${seed}`, floorAt(content, depth)!);
    const ids = [...plan.rooms.map(({ room }) => room.id), ...plan.features.map(({ id }) => id)];
    if (!arrival.with || ids.includes(arrival.with)) return new Visit(plan, `${seed}`, arrival);
  }
  assert.fail(`no seed gives floor ${depth} a ${arrival.with}`);
}
