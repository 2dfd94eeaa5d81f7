/** Noise, light, scent and blows. */
import { ok, same, story } from "../story.ts";

export const HUNT = [
  story(
    "grain wakes a rat, which comes, sees the lantern and bites",
    "loose_ground_crunches > noise_draws_hunters > light_betrays > wind_ups_mark_a_place",
    [`@:....z`],
    (s) => {
      s.act("step", "east").await("wind_ups_mark_a_place").wait(8);
      same(s.view.delver.hp, 7);
    },
  ),
  story("a step on stone brings a rat out of the dark", "hard_ground_rings > noise_draws_hunters", [
    `@....r....t`,
    { lit: false },
  ], (s) => {
    same(s.act("step", "east").actor("r").mind.mood, "searching");
  }),
  story("Bellfolk wake a sleeper by walking", "heavy_feet_toll > noise_draws_hunters", [`@...z`, {
    ancestry: "bellfolk",
  }], (s) => {
    same(s.act("step", "east").actor("z").mind.mood, "hunting");
  }),
  story("claws are heard through a door", "claws_scratch > doors_muffle", [`@.+.R..`], (s) => {
    same(s.await("doors_muffle").facts("heard")[0].topic, "scratching");
  }),
  story("claws are heard along a pipe", "claws_scratch > pipes_carry_sound", [`@.PPP.R..`, {
    legend: { P: { stack: ["pipe"], fill: "brick" } },
  }], (s) => {
    same(s.await("pipes_carry_sound").facts("heard")[0].amount, 2);
  }),
  story("a thrown cudgel wakes a rat by where it falls", "what_lands_thuds > noise_draws_hunters", [
    `@..x.z`,
    { pack: ["cudgel"] },
  ], (s) => {
    same(s.act("throw", "cudgel", "x").facts("woke").length, 1);
  }),
  story("a thrown cup draws a rat to it", "metal_clangs > noise_draws_hunters", [`@.....x......r.t`, {
    lit: false,
    pack: ["tin_cup"],
  }], (s) => {
    same(s.act("throw", "tin_cup", "x").actor("r").mind.goal, s.cellOf("x"));
  }),
  story(
    "a blade on one rat wakes another",
    "metal_rings_on_metal > noise_draws_hunters",
    [`z.....@r`],
    (s) => {
      same(s.act("strike", "r").facts("woke").length, 1);
    },
  ),
  story("a rat at its food does not answer", "food_distracts > the_unaware_do_not_answer", [`@..%r`], (s) => {
    s.await("food_distracts").walk("east", 3).act("strike", "r");
    same([s.view.delver.hp, s.actor("r").hp], [10, 3]);
  }),
  story(
    "a rat that has seen the lantern answers a blow",
    "light_betrays > blows_are_answered",
    [`@..r`],
    (s) => {
      same(s.await("wind_ups_mark_a_place").act("strike", "r").view.delver.hp, 7);
    },
  ),
  story(
    "a thrown blade wounds a sleeper, which comes for the thrower",
    "thrown_things_hurt > wind_ups_mark_a_place",
    [`@..z`],
    (s) => {
      same(s.act("throw", "billhook", "z").await("wind_ups_mark_a_place").actor("z").hp, 4);
    },
  ),
  story(
    "a rat that has been hit by one throw takes half of the next",
    "thrown_things_hurt > the_pelted_duck",
    [`@....r`, { pack: ["cog", "cog"] }],
    (s) => {
      same(s.act("throw", "cog", "r").actor("r").hp, 4);
      same(s.act("throw", "cog", "r").actor("r").hp, 3);
    },
  ),
  story("a keeper gets over a scratch", "hurt_keepers_are_tended > keepers_mend", [`@......K`, {
    legend: { K: { actor: "descant_coil" } },
    pack: ["cog"],
  }], (s) => {
    const { hp } = s.actor("K");
    same(s.act("throw", "cog", "K").actor("K").hp, hp - 1);
    same(s.act({ verb: "crouch" }).await("keepers_mend", 110).actor("K").hp, hp);
  }),
  story(
    "a kill leaves a corpse, which rots, stinks and is gone",
    "killing_blows_go_unanswered > the_dead_rot > rot_ends",
    [`@z`, { lit: false }],
    (s) => {
      s.act("strike", "z").act("strike", "z").await("the_dead_rot", 1000);
      same(s.count("carrion"), 1);
      same(s.await("rot_ends", 1300).count("carrion"), 0);
    },
  ),
  story("carrion draws a ferret", "rot_stinks > smells_draw_noses", [`@.|c.f`, {
    legend: { c: { item: "carrion" } },
  }], (s) => {
    same(s.await("smells_draw_noses").actor("f").mind.goal, s.cellOf("c"));
  }),
  story("a blade spills a sleeper's blood", "the_unaware_do_not_answer > blades_draw_blood", [`@z`], (s) => {
    same(s.act("strike", "z").at("z").liquid, "weak_acid");
  }),
  story("a rat's blood draws a ferret", "the_dead_bleed > blood_reeks > smells_draw_noses", [`@z|..f`, {
    legend: { f: { actor: "soot_ferret", mood: "asleep" } },
  }], (s) => {
    s.act("strike", "z").act("strike", "z");
    same(s.await("smells_draw_noses").actor("f").mind.mood, "searching");
  }),
  story("a ferret follows the trail as far as the water", "scent_leaves_a_trail > water_breaks_scent", [
    `fT@"""""""w"""""`,
    { legend: { T: { fluid: ["tar", 1] }, w: { fluid: ["water", 1] } } },
  ], (s) => {
    ok(s.walk("east", 13).await("water_breaks_scent").actor("f").cell < s.cellOf("w"));
  }),
  story("a bell sends a rat running", "bells_ring_where_they_land > bells_rout_vermin", [`@..x.r.......`, {
    pack: ["hand_bell"],
  }], (s) => {
    ok(s.act("throw", "hand_bell", "x").wait(20).actor("r").cell > s.cellOf("r"));
  }),
  story(
    "a sack that is handled is a mimic, and bites",
    "mimics_lurk > wind_ups_mark_a_place",
    [`@m`],
    (s) => {
      same(s.act({ verb: "take", item: s.actor("m").id }).wait(12).view.delver.hp, 6);
    },
  ),
  story(
    "a long rest empties the lantern",
    "rest_burns_oil > lamps_burn_oil",
    [`@`, { hp: 5, oil: 6 }],
    (s) => {
      s.act("rest").await("lamps_burn_oil");
      same([s.view.delver.hp, s.view.lantern!.lit], [6, false]);
    },
  ),
];
