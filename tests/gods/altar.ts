/** Scenes with an altar, drawn as `_`, at which a bargain is struck by an ordinary offering and answer. */
import { perceive } from "../../core/run/tick.ts";
import { CONTENT, type Scene, scene, type Staging } from "../chains/scene.ts";

/** Every god thinks it worth something. */
export const OFFERING = "hand_bell";

export const withAltar = (god: string, staging: Staging = {}): Staging => ({
  lit: true,
  ...staging,
  pack: [OFFERING, ...staging.pack ?? []],
  legend: { _: { item: `${god}_altar` }, ...staging.legend },
});

/** Stages that the delver has been deep enough for a bargain, and gives an answer to the offer of it. */
export function answer(s: Scene, id: string, option = id): Scene {
  const { ledger } = s.world.state;
  ledger.deepest = Math.max(1, ledger.deepest, CONTENT.bargain[id].from);
  return s.act("offer", OFFERING).act("answer", option);
}

export const offered = (id: string, drawing: string, staging?: Staging, option = id): Scene =>
  answer(scene(drawing, withAltar(CONTENT.bargain[id].god, staging)), id, option);

/** Stages an arrival on the floor where a bargain ends. */
export function comeDue(s: Scene, id: string): Scene {
  s.world.state.ledger.pacts[id].until = 1;
  s.world.state.knowledge.depth = 0;
  perceive(s.world);
  return s.wait(1);
}
