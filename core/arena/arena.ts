import type { Content, Def } from "../content/schema.ts";
import { type Delver, identityOf, Run } from "../run/run.ts";
import { perceive } from "../run/tick.ts";
import type { Identity } from "../world/identity.ts";
import type { World } from "../world/world.ts";
import { applyEdit, type Edit, type EditRefusal } from "./edits.ts";
import { stageFloor, stageScene } from "./stage.ts";

/** Where the arena can be set: in a ready scene, or on a floor as the seed makes it. */
export type Setting = Def<"scene"> | Def<"floor">;

/**
 * A run whose world can be edited. It makes that world itself, so no other run can be, and its mode is
 * one that no save or demo may have.
 */
export class Arena {
  readonly run: Run;
  readonly #world: World;

  constructor(content: Content, delver: Delver, setting: Setting) {
    const identity: Identity = { ...identityOf(content, delver), mode: "arena" };
    this.#world = "tries" in setting
      ? stageScene(content, identity, setting)
      : stageFloor(content, identity, setting);
    perceive(this.#world);
    this.run = new Run(this.#world);
  }

  /** Changes the world between ticks. No time passes. */
  edit(edit: Edit): EditRefusal | null {
    const refusal = applyEdit(this.#world, edit);
    this.#world.revision++;
    perceive(this.#world);
    return refusal;
  }
}
