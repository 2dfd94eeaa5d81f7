import assert from "node:assert/strict";
import { checkInvariants } from "../../core/run/snapshot.ts";
import { chainTo } from "../../core/world/facts.ts";
import { type Scene, scene, type Staging } from "./scene.ts";

export interface Playing {
  /** The laws in the delver's journal at the end. */
  journal: readonly string[];
  /** Whether a law acted in a fact that names an item or a creature, or that follows from one that does. */
  proves(entry: string, law: string): boolean;
}

export interface Story {
  title: string;
  laws: string[];
  /** Plays it, the first time that it is asked. */
  play(): Playing;
}

export type Setting = [drawing: string, staging?: Staging];

/**
 * A scene in which one law leads to another, as `chain` says: "oil_burns > fire_smokes". `plot` plays it and
 * asserts its outcome. The lantern is lit unless the staging says otherwise.
 */
export function story(title: string, chain: string, setting: Setting, plot: (cellar: Scene) => void): Story {
  const laws = chain.split(" > ");
  assert.ok(new Set(laws).size > 1, `"${title}" has one law, so it is a trial`);
  return played(title, laws, setting, plot);
}

/** Like a story, but of one law. */
export const trial = (title: string, law: string, setting: Setting, plot: (cellar: Scene) => void): Story =>
  played(title, [law], setting, plot);

function played(title: string, laws: string[], [drawing, staging]: Setting, plot: (s: Scene) => void): Story {
  let playing: Playing | undefined;
  function perform(): Playing {
    const cellar = scene(drawing, { lit: true, ...staging });
    plot(cellar);
    checkInvariants(cellar.expectChain(...laws).world);
    const proofs = proofsIn(cellar);
    return { journal: cellar.view.laws, proves: (entry, law) => proofs.has(`${entry} ${law}`) };
  }
  return { title, laws, play: () => playing ??= perform() };
}

function proofsIn({ world: { state: { facts } } }: Scene): Set<string> {
  return new Set(
    facts.filter(({ law }) => law).flatMap(({ id, law }) =>
      chainTo(facts, id).flatMap(({ by, to, thing }) => [by, to, thing].map((entry) => `${entry} ${law}`))
    ),
  );
}

export const same: (actual: unknown, expected: unknown, message?: string) => void = assert.deepEqual;
export const ok: (value: unknown, message?: string) => void = assert.ok;
