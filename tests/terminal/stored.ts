import type { Run } from "../../core/mod.ts";
import { planConnectors } from "../../core/worldgen/connectors.ts";
import { DataRoot } from "../../save/mod.ts";
import { KEEPING } from "../../save/testing/play.ts";
import { CONTENT, scene, type Staging } from "../chains/scene.ts";
import { GAME, type Sandbox } from "../executable.ts";
import { Pty, type Setup } from "./pty.ts";

/** A scene by lantern light that can be stored: a save must have the connectors of its seed. */
export function staged(drawing: string, staging: Staging = {}) {
  const made = scene(drawing, { lit: true, ...staging });
  made.world.state.connectors = planConnectors(CONTENT, made.view.identity.seed);
  return made;
}

/** Stores runs in the data root `data`, and resumes the first of them in a terminal. */
export function resumed(box: Sandbox, runs: Run[], setup: Setup & { flags?: string[] } = {}, game = GAME) {
  const root = DataRoot.open(box.at("data"), KEEPING);
  for (const run of runs) root.create(run);
  root.close();
  return new Pty(box, ["--data-dir", "data", "--load", "1", ...setup.flags ?? []], "", game, setup);
}

/** The first run of `data`, once the game has left it. */
export function leftIn(box: Sandbox): Run {
  const root = DataRoot.open(box.at("data"), KEEPING);
  const { run } = root.load(root.living()[0].id);
  root.close();
  return run;
}
