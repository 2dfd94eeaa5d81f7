/** A data root at each stage of a burial, as a kill just after that step would leave it. */
import type { Step } from "../mod.ts";
import type { MemoryDisk } from "./memory_disk.ts";
import { onTheBrink, open, perform } from "./play.ts";

export type Stages = Record<"alive" | "died" | Step, MemoryDisk>;

export function stagesOf(disk?: MemoryDisk, seed?: string): { id: string; stages: Stages } {
  const { disk: live, id, fatal } = onTheBrink(disk, seed);
  const stages = { alive: live.afterKill() } as Stages;
  const store = open(live, { onStep: (_, step) => stages[step] = live.afterKill() }).load(id);
  perform(store.run, [fatal]);
  store.flush();
  stages.died = live.afterKill();
  store.save();
  return { id, stages };
}
