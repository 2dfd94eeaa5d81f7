/** Shoves, slips, falls, breath and burden. */
import { ok, same, story } from "../story.ts";

const HEAVY = ["spade", "spade", "spade", "spade"];
const LEDGE = { "@": { rise: 5 }, z: { rise: 5, actor: "cable_rat", mood: "asleep" as const } };

export const BODIES = [
  story(
    "ice sends the delver off a ledge, and the pool takes the fall",
    "ice_is_slippery > water_breaks_falls",
    [`@iW`, { legend: { "@": { rise: 5 }, i: { rise: 5, ground: "ice" } } }],
    (s) => {
      const { hp, stance } = s.act("step", "east").wait(10).view.delver;
      same([hp, stance], [10, "swim"]);
    },
  ),
  story(
    "a shove over a ledge kills a rat",
    "shoves_stagger > falls_hurt",
    [`@z.`, { legend: LEDGE }],
    (s) => {
      same(s.act("shove", "z").await("falls_hurt").actor("z").hp, 0);
    },
  ),
  story("a rat shoved against the wall does not answer", "shoves_stagger > the_helpless_do_not_answer", [
    `@r`,
  ], (s) => {
    s.act("shove", "r").act("strike", "r");
    same([s.view.delver.hp, s.actor("r").hp], [10, 3]);
  }),
  story(
    "deep water saves a shoved rat",
    "shoves_stagger > water_breaks_falls",
    [`@zW`, { legend: LEDGE }],
    (s) => {
      same(s.act("shove", "z").await("water_breaks_falls").actor("z").hp, 6);
    },
  ),
  story("oil on a ledge sends a walker over it", "grease_is_slippery > falls_hurt", [`@o.`, {
    ancestry: "bellfolk",
    legend: { "@": { rise: 4 }, o: { rise: 4, fluid: ["oil", 1] } },
  }], (s) => {
    same(s.act("step", "east").view.delver.hp, 6);
  }),
  story(
    "a rat that charges over oil is struck where it lies",
    "grease_is_slippery > the_helpless_do_not_answer",
    [`@.o...r`, { legend: { o: { fluid: ["oil", 1] } } }],
    (s) => {
      s.await("grease_is_slippery").act("strike", "r");
      same([s.view.delver.hp, s.actor("r").hp], [10, 3]);
    },
  ),
  story("ice sends a walker into the pit", "ice_is_slippery > falls_hurt", [`@i.`, {
    legend: { "@": { rise: 3 }, i: { rise: 3, ground: "ice" } },
  }], (s) => {
    same(s.act("step", "east").view.delver.hp, 8);
  }),
  story("thrown tar holds a rat", "crockery_shatters > vessels_spill > tar_holds_feet", [`@...x....r`, {
    pack: ["tar_flask"],
  }], (s) => {
    const { cell } = s.act("throw", "tar_flask", "x").await("tar_holds_feet").actor("r");
    same(s.wait(10).actor("r").cell, cell);
  }),
  story(
    "a heavy pack drags the delver under, to drown",
    "burdens_slow > burdens_sink > water_takes_breath > the_breathless_drown",
    [`@W`, { pack: HEAVY }],
    (s) => {
      same(s.act("step", "east").wait(400).view.outcome, "died");
    },
  ),
  story("a lantern goes out as its pit fills", "liquids_fall > water_drowns_lamps", [`@q+w`, {
    legend: { q: { rise: -1 }, w: { fluid: ["water", 700] } },
  }], (s) => {
    s.act("throw", "lantern", "q").await("water_drowns_lamps");
    ok(s.world.state.items.every(({ lit }) => !lit));
  }),
  story("the Wirewrought sink and rust, but do not drown", "burdens_sink > wet_wire_rusts", [`@W`, {
    ancestry: "wirewrought",
  }], (s) => {
    same(s.act("step", "east").wait(125).view.delver.hp, 12);
  }),
  story("a dive washes oil off", "oil_clings > water_washes", [`@o.W`, {
    legend: { o: { fluid: ["oil", 1] } },
  }], (s) => {
    ok(s.act("step", "east").is("@", "oiled"));
    ok(!s.walk("east", 2).wait(5).is("@", "oiled"));
  }),
  story("a splash wakes a rat that a soft foot would not", "wading_splashes > noise_draws_hunters", [
    `@~..z`,
    { calling: "ratcatcher" },
  ], (s) => {
    same(s.act("step", "east").facts("woke").length, 1);
  }),
  story("rotten boards give way under the delver", "overload_breaks > falls_hurt", [`@b4`, {
    legend: { "@": { rise: 4 }, b: { stack: ["air", "air", "air", "rotten_boards"] } },
  }], (s) => {
    same(s.act("step", "east").view.delver.hp, 6);
  }),
  story("a ladder catches one who goes through the boards", "overload_breaks > ropes_hold", [`@b5`, {
    legend: { "@": { rise: 5 }, b: { stack: ["air", "rope", "knot", "air", "rotten_boards"] } },
  }], (s) => {
    const { hp, stance } = s.act("step", "east").wait(2).view.delver;
    same([hp, stance], [10, "rope"]);
  }),
];
