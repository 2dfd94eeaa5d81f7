/** A trial for each law that many creatures share. It stages the creature that it is given as `q`. */
import assert from "node:assert/strict";
import { type Content, habitOf, innateTags } from "../../core/mod.ts";
import { CONTENT, type Scene } from "./scene.ts";
import type { Mark, Staging } from "./stage.ts";
import { ok, type Playing, trial } from "./story.ts";
import type { Stock } from "./uses.ts";

/** A creature in the place that it needs: one that cannot leave the water has a pool, and a clinger a low roof. */
export function den(id: string, content = CONTENT): Mark {
  const { walk, swim, fly, cling } = content.creature[id].moves;
  if (cling) return { actor: id, stack: ["air", "air"], fill: "brick" };
  return { actor: id, ...swim && !walk && !fly ? { rise: -1, fluid: ["water", 200] } : {} };
}

export function creatureStock(content: Content): Stock {
  const bearer = (table: "creature" | "item", tags: readonly string[]): string =>
    Object.values(content[table]).find((def) => innateTags(content, def).some((tag) => tags.includes(tag)))
      ?.id ??
      assert.fail(`no ${table} is made with any of ${tags}, so this use needs a story of its own`);

  const staged = (
    drawing: string,
    plot: (s: Scene) => unknown = () => {},
    more: (id: string) => Staging = () => ({}),
  ): Stock[string] =>
  (id, law) => {
    // It is staged only when it is played, so that a story can stand in where the creature does not suit it.
    function play(): Playing {
      const staging = more(id);
      const legend = { ...staging.legend, q: { ...den(id, content), ...staging.legend?.q } };
      return trial(id, law, [drawing, { content, ...staging, legend }], (s) => {
        plot(s);
        s.await(law);
      }).play();
    }
    return { title: `${id}: ${law}`, laws: [law], play };
  };
  const dark = (): Staging => ({ lit: false });
  /** The other creature `k`, behind a grate from the delver. */
  const beside = (tags: (id: string) => readonly string[], mood?: "asleep") => (id: string): Staging => ({
    lit: false,
    legend: { k: { ...den(bearer("creature", tags(id)), content), mood } },
  });
  const crunch = (s: Scene) => s.act("step", "east");
  const slain = staged(
    `@q`,
    (s) => ok(s.act("strike", "q").actor("q").hp <= 0),
    () => ({ legend: { q: { hp: 1 } } }),
  );

  return {
    hoards_spill: slain,
    the_dead_bleed: slain,
    ambushers_spring: staged(`@q`),
    calls_bring_others: staged(`@:.q`, crunch),
    packs_wait_for_numbers: staged(`@:..q...`, crunch),
    skirmishers_give_ground: staged(`@q.....`),
    the_thin_squeeze_through: staged(`@:.|q`, crunch),
    the_blind_strike_at_sounds: staged(`@:q`, (s) => crunch(s).act("strike", "q")),
    patrols_keep_their_beat: staged(`@.|.....\n..|..q..\n..|.....`, undefined, dark),
    creatures_seek: staged(`@.......|.q..t`, undefined, dark),
    hunters_take_prey: staged(`@.|tqk`, undefined, beside((id) => content.creature[id].prey, "asleep")),
    fear_routs: staged(`@.|tk.q...`, undefined, beside((id) => content.creature[id].fears)),
    servants_follow: staged(
      `@.|k.q`,
      undefined,
      beside((id) => habitOf(content.creature[id], "follow")!.whom),
    ),
    food_distracts: staged(`@.|qe`, undefined, (id) => ({
      lit: false,
      legend: { e: { item: bearer("item", habitOf(content.creature[id], "forage")!.craves) } },
    })),
  };
}
