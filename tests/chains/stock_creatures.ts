/** A trial for each law that many creatures share. It stages the creature that it is given as `q`. */
import { CONTENT, type Scene } from "./scene.ts";
import type { Mark, Staging } from "./stage.ts";
import { ok, trial } from "./story.ts";
import type { Stock } from "./uses.ts";

/** A creature in the place that it needs: one that cannot leave the water has a pool, and a clinger a low roof. */
export function den(id: string, content = CONTENT): Mark {
  const { walk, swim, fly, cling } = content.creature[id].moves;
  if (cling) return { actor: id, stack: ["air", "air"], fill: "brick" };
  return { actor: id, ...swim && !walk && !fly ? { rise: -1, fluid: ["water", 200] } : {} };
}

const staged =
  (drawing: string, plot: (s: Scene) => unknown, mark: Mark = {}, staging: Staging = {}): Stock[string] =>
  (id, law) =>
    trial(`${id}: ${law}`, law, [drawing, { ...staging, legend: { q: { ...den(id), ...mark } } }], (s) => {
      plot(s);
      s.await(law);
    });

const slain = staged(`@q`, (s) => ok(s.act("strike", "q").actor("q").hp <= 0), { hp: 1 });

export const CREATURE_STOCK: Stock = {
  hoards_spill: slain,
  the_dead_bleed: slain,
  creatures_seek: staged(`@........q....t`, () => {}, {}, { lit: false }),
  patrols_keep_their_beat: staged(`@|.....\n.|..q..\n.|.....`, () => {}, {}, { lit: false }),
  ambushers_spring: staged(`@q`, () => {}),
  calls_bring_others: staged(`@:..q`, (s) => s.act("step", "east")),
  the_thin_squeeze_through: staged(`@:|q`, (s) => s.act("step", "east")),
  the_blind_strike_at_sounds: staged(`@:q`, (s) => s.act("step", "east").act("strike", "q")),
};
