/** Each hymn is sung in a scene, and what it did and what it cost are read from the world. */
import { LAYER } from "../../../core/mod.ts";
import type { Scene } from "../scene.ts";
import type { Mark } from "../stage.ts";
import { ok, same, type Setting, story, trial } from "../story.ts";

interface Row {
  setting: Setting;
  aim?: string;
  /** The laws that follow from the hymn's own. */
  chain: string;
  before?(s: Scene): void;
  /** As `priceOf` words it. */
  price: string;
  effect(s: Scene): void;
}

const hp = (s: Scene, letter = "@") => s.actor(letter).hp;
const metresTo = (s: Scene, letter: string) => s.actor(letter).cell - s.view.delver.cell;
const wall = (material: string): Mark => ({ stack: [material, material], fill: "brick" });

export const SONGS: Record<string, Row> = {
  curfew: {
    setting: [`@..o.t`],
    before: (s) => s.act("throw", "lantern", "o").await("lamps_light_spills"),
    chain: "curfews_put_out_all > cloth_smothers_fire",
    price: "",
    effect: (s) => same([s.world.state.fires.length, s.item("torch").lit], [0, false]),
  },
  jack_o_lantern: {
    setting: [`@....x....z`],
    aim: "x",
    before: (s) => same(s.view.creatures.length, 0),
    chain: "wisps_burn_alone > wisps_go_out",
    price: "4 drops",
    effect(s) {
      same(s.act("snuff", "lantern").view.creatures.length, 1);
      same(s.await("wisps_go_out").count("wisp"), 0);
    },
  },
  stubble_burning: {
    setting: [`@..z.o`],
    aim: "z",
    chain: "flame_runs_in_a_line > flames_catch",
    price: "10 drops",
    effect: (s) => same([s.is("z", "burning"), s.at("o").burns], [true, true]),
  },
  living_coal: {
    setting: [`@.o.....~`],
    chain: "singers_turn_to_coal > coals_do_not_catch",
    price: "8 drops, aglow",
    effect(s) {
      same([s.walk("east", 2).wait(8).at("o").burns, s.is("@", "burning"), hp(s)], [true, false, 10]);
      same([hp(s.walk("east", 6)), s.is("@", "aglow")], [7, false]);
    },
  },
  rendering: {
    setting: [`@`, { oil: 0, lit: false }],
    chain: "flesh_renders_to_oil",
    price: "4 HP, -12 drops",
    effect: (s) => ok(s.act("light", "lantern").view.isLit),
  },
  false_noon: {
    setting: [`@........g`, { legend: { g: { actor: "snuffer", mood: "asleep" } } }],
    aim: "g",
    chain: "noon_can_be_called > glare_burns_shadows",
    price: "15 drops",
    effect: (s) => same([hp(s, "g"), s.is("g", "blinded")], [s.view.bodies.snuffer.hp - 8, true]),
  },
  wellspring: {
    setting: [`@...s`, { legend: { s: { actor: "oven_newt", mood: "asleep", rise: -1 } } }],
    aim: "s",
    chain: "springs_can_be_sung > water_cracks_furnaces",
    price: "wet, sodden",
    effect: (s) => ok(hp(s.wait(2), "s") <= 0),
  },
  drowned_mans_air: {
    setting: [`@W`, { lit: false }],
    chain: "the_drowned_breathe_anything > the_gilled_need_no_air",
    price: "gilled, waterlogged",
    effect: (s) => same([hp(s.act("step", "east").wait(300)), s.view.delver.cell], [10, s.cellOf("W")]),
  },
  riptide: {
    setting: [`@..w`, {
      legend: { "@": { rise: 5 }, w: { rise: 5, actor: "stoker", mood: "asleep", fluid: ["water", 4] } },
    }],
    aim: "w",
    before: (s) => s.wait(2),
    chain: "the_wet_are_dragged > falls_hurt",
    price: "prone",
    effect: (s) => same(hp(s.await("falls_hurt"), "w"), s.view.bodies.stoker.hp - 6),
  },
  hoarfrost: {
    setting: [`@W.`],
    aim: "east",
    chain: "rime_can_be_sung > rime_freezes_water",
    price: "numb_fingered",
    effect: (s) => same([s.at("W", 1).material, s.view.body.damage], ["ice", -1]),
  },
  ebb: {
    setting: [`@..a`, { legend: { a: { rise: -1, fluid: ["acid", 200] } } }],
    aim: "a",
    chain: "ebbs_can_be_sung > the_ebb_takes_any_liquid",
    price: "6 drops",
    effect: (s) => same(s.at("a").depth, 0),
  },
  washing: {
    setting: [`@`, { rolls: { billhook: { marks: ["keening"] } } }],
    aim: "billhook",
    before: (s) => same(s.attempt("drop", "billhook"), "cursed"),
    chain: "washing_takes_all_marks",
    price: "3 HP",
    effect: (s) => same(s.attempt("drop", "billhook"), null),
  },
  hush: {
    setting: [`@:::z`],
    chain: "held_breath_makes_no_sound",
    price: "hushed, short_of_breath",
    effect: (s) => same([s.walk("east", 3).actor("z").mind.mood, s.view.body.carry], ["asleep", 9]),
  },
  great_bell: {
    setting: [`@....x.....z`],
    aim: "x",
    chain: "bells_can_be_sung > bells_rout_vermin",
    price: "ears_ringing",
    effect: (s) => same([s.actor("z").mind.mood, s.view.body.hearing], ["fleeing", -10]),
  },
  chimney_song: {
    setting: [`@....xm`],
    aim: "x",
    chain: "smoke_can_be_sung > smoke_chokes > mimics_cough_up",
    price: "choking",
    effect: (s) => same(s.await("mimics_cough_up").actor("m").hoards, false),
  },
  threshing: {
    setting: [`...z@r...`],
    chain: "gales_blow_all_round",
    price: "dark",
    effect: (s) => same([metresTo(s, "z"), metresTo(s, "r")], [-4, 4]),
  },
  dead_air: {
    setting: [`@..n`, { legend: { n: { rise: -1, actor: "oven_newt", mood: "asleep" } } }],
    aim: "n",
    chain: "chokedamp_can_be_sung > furnaces_need_air",
    price: "2 HP",
    effect: (s) => same([s.await("furnaces_need_air").at("n").gas, hp(s, "n") < 6], ["chokedamp", true]),
  },
  thistledown: {
    setting: [`@....6`, { legend: { "@": { rise: 5 } } }],
    aim: "6",
    chain: "the_wind_carries_singers",
    price: "dark, prone",
    effect: (s) => same(s.view.delver.cell, s.cellOf("6")),
  },
  footfalls: {
    setting: [`.@#..........z`],
    before: (s) => same(s.view.creatures.length, 0),
    chain: "weight_is_felt_through_stone",
    price: "grounded, heavy_heeled",
    effect: (s) => same([s.view.creatures.length, s.view.body.tags.includes("heavy_footed")], [1, true]),
  },
  respite: {
    setting: [`@.`, { legend: { "@": { rise: 6 } } }],
    chain: "weight_can_be_put_off",
    price: "feathered, slight",
    effect: (s) =>
      same([hp(s.act("step", "east")), s.view.delver.cell, s.view.body.damage], [10, s.cellOf("."), -2]),
  },
  millstone: {
    setting: [`@...d`, { legend: { d: { actor: "smut_spider" } } }],
    aim: "d",
    chain: "millstones_bear_down > the_helpless_drop",
    price: "yoked",
    effect: (s) =>
      same([s.wait(12).actor("d").cell > s.cellOf("d"), s.view.burden > s.view.body.carry], [false, true]),
  },
  last_straw: {
    setting: [`@..p`, { legend: { p: { stack: ["pit_prop", "pit_prop", "pit_prop"] } } }],
    aim: "p",
    chain: "loads_can_be_sung > the_brittle_fails_under_load",
    price: "1 HP",
    effect: (s) => same(s.at("p").material, "air"),
  },
  drystone: {
    setting: [`....\n@.x.\n....`, { pack: ["scale_weight"] }],
    aim: "x",
    chain: "walls_can_be_sung",
    price: "scale_weight",
    effect(s) {
      same([0, 1, 2].map((up) => s.at("x", up).material), Array(3).fill("drystone"));
      same(s.act("step", "east").attempt("step", "east"), "blocked");
    },
  },
  anvil: {
    setting: [`@k`, { pack: ["scrap"], legend: { k: { actor: "tare", mood: "asleep" } } }],
    before: (s) => same(s.attempt("shove", "k"), "too-heavy"),
    chain: "singers_turn_to_iron",
    price: "scrap, anvilled",
    effect: (s) => same([s.view.body.armour, s.attempt("shove", "k"), s.view.body.carry], [3, null, 0]),
  },
  earthing: {
    setting: [`l....\n#....\n..@=Z`, {
      legend: { l: { actor: "linesman", mood: "asleep" }, Z: { item: "dynamo", ground: "iron_plating" } },
    }],
    chain: "singers_can_be_earthed > the_earthed_go_slack",
    price: "3 wear, insulated",
    effect: (s) =>
      same([s.is("l", "earthed"), hp(s.act("step", "east").wait(20)), s.at("=", -1).live], [true, 10, true]),
  },
  leaping_spark: {
    setting: [`@..=========s`, {
      legend: { s: { actor: "stoker", mood: "asleep", ground: "iron_plating" } },
    }],
    aim: "=",
    chain: "sparks_can_be_sung > current_shocks",
    price: "1 HP",
    effect: (s) => same(hp(s, "s"), s.view.bodies.stoker.hp - 3),
  },
  cold_light: {
    setting: [`@g.....z`, { lit: false, legend: { g: { fluid: ["firedamp", 900] } } }],
    chain: "singers_shine_without_flame",
    price: "2 HP, shining",
    effect: (s) => same([s.wait(20).view.creatures.length, s.world.state.fires.length, hp(s)], [1, 0, 8]),
  },
  corposant: {
    setting: [`@..tw`, {
      pack: ["scrap"],
      legend: { t: { actor: "pit_pony", rise: -2 }, w: { actor: "truffle_hog", rise: -2 } },
    }],
    aim: "t",
    chain: "charges_can_be_hung > the_crackling_discharge > current_shocks",
    price: "scrap",
    effect(s) {
      const { pit_pony, truffle_hog } = s.wait(70).view.bodies;
      same([hp(s, "t"), hp(s, "w") < truffle_hog.hp], [pit_pony.hp - 9, true]);
    },
  },
  latch: {
    setting: [`@...d`, { legend: { d: wall("locked_door") } }],
    aim: "d",
    chain: "relays_can_be_sung > relays_turn_locks",
    price: "3 HP",
    effect: (s) => same(s.at("d").material, "unlocked_door"),
  },
  like_poles: {
    setting: [`.s@k......`, {
      legend: { k: { actor: "tare", mood: "asleep" }, s: { actor: "stoker", mood: "asleep" } },
    }],
    chain: "metal_is_repelled",
    price: "5 wear",
    effect: (s) => same([metresTo(s, "k"), metresTo(s, "s")], [6, -1]),
  },
  grace: {
    setting: [`@`, { hp: 5, pack: ["dead_rat"] }],
    chain: "the_dead_feed_the_living",
    price: "-2 HP, dead_rat, rank",
    effect: (s) => same([hp(s), s.wait(300).attempt("sing", "grace")], [7, "no-tool"]),
  },
  fallow: {
    setting: [`c..@..r`, { lit: false, ancestry: "bellfolk", legend: { c: { actor: "chorister" } } }],
    chain: "all_lies_fallow",
    price: "",
    effect: (s) =>
      same([s.actor("c").mind.mood, s.actor("r").mind.mood, s.view.tick >= 40], ["asleep", "asleep", true]),
  },
  seedtime: {
    setting: [`@.....z`],
    aim: "z",
    chain: "spores_can_be_sung > spores_take_root > mould_feeds",
    price: "mouldering",
    effect: (s) => ok(hp(s.wait(60), "z") < 6 && hp(s) < 10),
  },
  bracket: {
    setting: [`@x4`, { pack: ["loaf"] }],
    aim: "x",
    chain: "ladders_can_be_grown",
    price: "loaf",
    effect(s) {
      s.act("step", "east");
      while (s.view.delver.cell < s.cellOf("x") + 4 * LAYER) s.act("ascend");
      same(s.act("step", "east").view.delver.cell, s.cellOf("4"));
    },
  },
  hundred_years: {
    setting: [`@+....z`],
    aim: "+",
    chain: "age_can_be_sung > decay_takes_wood",
    price: "6 wear",
    effect: (s) => same([s.at("+").material, s.actor("z").mind.mood], ["air", "asleep"]),
  },
  laying_out: {
    setting: [`@+....r`],
    chain: "the_dead_go_unnoticed",
    price: "1 HP, laid_out, corpse_limbed",
    effect(s) {
      ok(s.act("open", "east").wait(20).view.creatures.length > 0 && s.actor("r").mind.mood !== "hunting");
      same(s.view.body.damage, -10);
    },
  },
};

/** Takes stock of the delver, and later says what has changed. The lamp's own burning is left out. */
function priceOf({ view }: Scene): () => string {
  const stock = () => ({
    hp: view.delver.hp,
    oil: view.lantern?.fuel ?? 0,
    lit: view.lantern?.lit,
    wear: view.weapon!.wear,
    kinds: view.pack.map(({ kind }) => kind),
  });
  const before = stock();
  return () => {
    const now = stock();
    return [
      now.hp !== before.hp && `${before.hp - now.hp} HP`,
      now.oil !== before.oil && `${before.oil - now.oil} drops`,
      now.wear !== before.wear && `${now.wear - before.wear} wear`,
      before.lit && !now.lit && "dark",
      view.delver.stance === "prone" && "prone",
      ...before.kinds.filter((kind) => !now.kinds.includes(kind)),
      ...view.delver.conditions.map(({ id }) => id).filter((id) => id !== "hoarse" && id !== "hiding"),
    ].filter(Boolean).join(", ");
  };
}

const SUNG = Object.entries(SONGS).map(([id, { setting: [drawing, staging], aim, chain, ...row }]) =>
  story(
    `${id} is sung, and paid for`,
    `hymns_carry > ${chain}`,
    [drawing, { hymns: [id], ...staging }],
    (s) => {
      row.before?.(s);
      const price = priceOf(s);
      s.act("sing", id, ...aim ? [aim] : []);
      same(price(), row.price);
      same(s.attempt("sing", id, ...aim ? [aim] : []), s.is("@", "choking") ? "no-breath" : "hoarse");
      row.effect(s);
    },
  )
);

export const HYMNS = [
  ...SUNG,
  story("a stone is copied, and teaches the Lore to read it", "stones_keep_hymns > practice_tells", [`@T`, {
    legend: { T: { item: "inscription", hymn: "hush" } },
  }], (s) => {
    same(s.attempt("study", "hush"), "not-on-offer");
    same([s.act("read", "inscription").view.lore, s.view.hymnal.copied], [3, ["hush"]]);
    same([s.attempt("read", "chalked_stone"), s.attempt("sing", "hush")], ["no-use", "not-on-offer"]);
  }),
  trial(
    "a Cantor reads what another cannot",
    "lore_translates",
    [`@T`, {
      calling: "cantor",
      legend: { T: { item: "inscription", hymn: "stubble_burning" } },
    }],
    (s) =>
      same(
        s.act("read", "inscription").act("study", "stubble_burning").view.hymnal.translated.at(-1),
        "stubble_burning",
      ),
  ),
  story("a Cantor sings twice running, and bleeds", "hymns_carry > trained_voices_strain", [`@..x`, {
    calling: "cantor",
  }], (s) => same([1, 2].map(() => hp(s.act("sing", "great_bell", "x"))), [10, 8])),
  story("a price can be the last HP", "hymns_carry > hymns_are_paid_for", [`@`, {
    hymns: ["cold_light"],
    hp: 2,
  }], (s) => same(s.act("sing", "cold_light").view.outcome, "died")),
  trial("grain is silent under the hushed", "the_hushed_tread_on_air", [`@:`, {
    hymns: ["hush"],
  }], (s) => ok(!s.act("sing", "hush").act("step", "east").view.laws.includes("loose_ground_crunches"))),
  story("a crackling foe comes too near", "the_crackling_discharge > current_shocks", [`@......s`, {
    hymns: ["corposant"],
    pack: ["scrap"],
    legend: { s: { actor: "sop", mood: "asleep" } },
  }], (s) => ok(s.act("sing", "corposant", "s").walk("east", 4).await("current_shocks").is("s", "numbed"))),
  story("a coal steps in a puddle", "singers_turn_to_coal > water_cracks_a_coal", [`@..~`, {
    hymns: ["living_coal"],
  }], (s) => same(hp(s.act("sing", "living_coal").walk("east", 3)), 7)),
  story("rime catches a wet rat", "rime_can_be_sung > rime_stiffens_the_wet", [`@...w`, {
    hymns: ["hoarfrost"],
    legend: { w: { rise: -1, actor: "cable_rat", mood: "asleep", fluid: ["water", 8] } },
  }], (s) => ok(s.wait(2).act("sing", "hoarfrost", "w").is("w", "frozen"))),
  story("a lever is thrown through a grate", "relays_can_be_sung > relays_throw_levers", [`@..x|L`, {
    hymns: ["latch"],
  }], (s) => same(s.act("sing", "latch", "|").at("L").material, "thrown_lever")),
  story("a gate is aged to rust", "age_can_be_sung > decay_rusts_iron", [`@|`, {
    hymns: ["hundred_years"],
  }], (s) => same(s.act("sing", "hundred_years", "|").at("|").material, "rust")),
  story("a sung wall does not last", "walls_can_be_sung > drystone_slips", [`@.x`, {
    hymns: ["drystone"],
    pack: ["scale_weight"],
  }], (s) => {
    s.act("sing", "drystone", "x").waitUntil(
      () => [0, 1, 2].some((up) => s.at("x", up).material === "air"),
      3000,
    );
  }),
];
