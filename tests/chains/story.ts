import assert from "node:assert/strict";
import { checkInvariants } from "../../core/run/snapshot.ts";
import { type Scene, scene, type Staging } from "./scene.ts";

export interface Story {
  title: string;
  laws: string[];
  /** Plays it, the first time that it is asked, and gives the laws in the delver's journal. */
  play(): readonly string[];
}

/**
 * A scene in which one law leads to another, as `chain` says: "oil_burns > fire_smokes". `plot` plays it and
 * asserts its outcome. The lantern is lit unless the staging says otherwise.
 */
export function story(
  title: string,
  chain: string,
  [drawing, staging]: [string, Staging?],
  plot: (cellar: Scene) => void,
): Story {
  const laws = chain.split(" > ");
  let journal: readonly string[] | undefined;
  function perform(): readonly string[] {
    const cellar = scene(drawing, { lit: true, ...staging });
    plot(cellar);
    checkInvariants(cellar.expectChain(...laws).world);
    return cellar.view.laws;
  }
  return { title, laws, play: () => journal ??= perform() };
}

export const { deepEqual: same, ok } = assert;
