/** Which standing bargains some foreseen deeds would break. */
import { depthOf } from "../../base/space.ts";
import { standingBargains } from "../../world/favour.ts";
import type { Fact } from "../../world/state.ts";
import { delverOf, type Situation } from "../../world/world.ts";
import { isCued } from "../cues.ts";
import type { Deed } from "../deed.ts";
import { draftOf } from "../effects/enact.ts";

export function bargainsBrokenBy(situation: Situation, deeds: readonly Deed[]): string[] {
  const { content, bodies, state } = situation;
  if (depthOf(delverOf(situation).cell) === 0) return [];
  return standingBargains(content, state.ledger).filter(({ forbids }) =>
    forbids && deeds.some((deed) => {
      const { by = null, to = null, thing = null, ...draft } = draftOf(
        deed,
        deed.effect.op as Fact["kind"],
        null,
      );
      const fact = { ...draft, by, to, thing } as Fact;
      // All that a forecast holds is the delver's doing.
      return isCued({ content, bodies, state: { facts: [] } }, {
        ...content.conduct[forbids].cue,
        own: false,
      }, fact);
    })
  ).map(({ id }) => id);
}
