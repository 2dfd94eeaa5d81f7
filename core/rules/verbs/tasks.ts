/** The delver's longer actions take effect at their end, and are broken off by danger. */
import * as v from "valibot";
import type { Content } from "../../content/schema.ts";
import { record } from "../../world/facts.ts";
import { DELVER } from "../../world/state.ts";
import { delverOf, type World } from "../../world/world.ts";
import { Action, isRefusal, type Outcome } from "../action.ts";
import { enact } from "../effects/enact.ts";
import { isVoice } from "../gods/singing.ts";
import { judge } from "../judge.ts";
import { perform } from "../minds/think.ts";

/** However long these keep the delver busy, they do their work from the start. */
const AT_ONCE: readonly Action["verb"][] = ["deal", "step", "ascend", "descend", "strike", "listen", "sleep"];

export interface Intent {
  action: Action;
  outcome: Outcome;
}

/** Whether an action of so many ticks takes effect only at its end. */
export const isLong = ({ balance }: Content, { verb }: Action, ticks: number): boolean =>
  ticks > balance.handle_ticks && !AT_ONCE.includes(verb);

export function begin(world: World, { action, outcome: { ticks, deeds } }: Intent): void {
  const waits = isLong(world.content, action, ticks);
  world.state.task = waits ? action : null;
  perform(world, delverOf(world), { ticks, deeds: waits ? deeds.filter(isVoice) : deeds });
}

/** In its last tick a task is judged again, since the world has gone on meanwhile. */
export function finishTask(world: World): void {
  const { state } = world;
  const { task } = state;
  const delver = delverOf(world);
  if (!task || state.tick + 1 < delver.readyAt || delver.hp <= 0) return;
  state.task = null;
  const verdict = v.is(Action, task) ? judge(world, delver, task) : "no-use";
  if (!isRefusal(verdict)) enact(world, verdict.deeds, delver.mind.cause);
  else record(state, { kind: "broke_off", cell: delver.cell, by: DELVER, noticed: true });
}
