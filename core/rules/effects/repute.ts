/** The effects that change what the town knows of the delver, and what it holds against them. */
import { footOf } from "../../base/fixed.ts";
import { relocate } from "../../physics/motion.ts";
import type { Fact } from "../../world/state.ts";
import { removeItem, type World } from "../../world/world.ts";
import type { Deed } from "../deed.ts";
import { setMood } from "../minds/moods.ts";
import { crimesKnownTo, isOfficer } from "../repute/charges.ts";
import { taleOf, tell } from "../repute/tales.ts";
import { footingNear } from "../town/hours.ts";
import { hauntsFor } from "../town/houses.ts";
import { standingPlaceBy } from "../town/landmarks.ts";

export function applyToRepute(world: World, { effect, to, item }: Deed, cause: number, fact?: Fact): void {
  const { repute } = world.state.ledger;
  switch (effect.op) {
    case "clock":
      repute.clocks[effect.topic] = (repute.clocks[effect.topic] ?? 0) + effect.amount;
      return;
    case "rumour":
      tell(taleOf(world, { rumour: effect.topic, thing: null, victim: null, cause }), effect.person);
      return;
    case "say": {
      const { line, tale, about = null } = effect;
      const person = to!.kind;
      fact!.thing = about;
      if (line !== undefined) {
        repute.said[person] = [...(repute.said[person] ?? []).filter((one) => one !== line), line];
      }
      if (tale === undefined) return;
      // An amount marks a tale that the delver has just told.
      fact!.amount = Number(tell(repute.tales[tale], person));
      repute.tales[tale].known.find((one) => one.person === person)!.remarked = true;
      return;
    }
    case "plead":
      repute.challenge = null;
      if (world.content.plea[effect.topic].outcome === "defiance") return;
      for (const tale of crimesKnownTo(world, to!.kind)) tale.answered = true;
      for (const actor of world.state.actors) {
        if (!isOfficer(world, actor.kind) || actor.mind.quarry === null) continue;
        actor.windUp = null;
        setMood(world, actor, "idle", null, 0, null);
      }
      return;
    case "seize":
      return removeItem(world, item!);
    case "jail": {
      const [cell] = hauntsFor(world, "cell").flatMap(([, cell]) => footingNear(world, cell) ?? []);
      relocate(world, to!, cell ?? standingPlaceBy(world, "watch_house"));
      to!.at = footOf(to!.cell);
    }
  }
}
