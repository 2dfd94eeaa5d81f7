/** Melting, boiling and freezing. */
import { ok, same, story } from "../story.ts";

const trough = { rise: -1, fluid: ["oil", 30] as [string, number] };
const puddle = (substance: string, amount: number, mark = {}) => ({
  rise: -1,
  fluid: [substance, amount] as [string, number],
  ...mark,
});

export const HEAT = [
  story(
    "fire melts a wall of ice, and the water lifts the oil",
    "oil_burns > heat_melts_ice > light_liquids_float",
    [
      `@oI.`,
      { legend: { o: trough, I: { stack: ["ice"] } } },
    ],
    (s) => {
      same(s.act("light", "o").await("heat_melts_ice").wait(10).at("I").material, "air");
    },
  ),
  story("a fire boils a basin, and the steam scalds", "oil_burns > heat_boils_water > steam_scalds", [`o@`, {
    pack: ["water_flask"],
    legend: {
      o: { fluid: ["oil", 30], stack: ["air"], fill: "brick", rise: -1 },
      "@": { rise: -1, stack: ["air", "air"], fill: "brick" },
    },
  }], (s) => {
    ok(s.act("pour", "water_flask", "o").act("light", "o").await("steam_scalds").view.delver.hp < 10);
  }),
  story("water puts out a burning floor", "wood_burns > water_quenches", [`@b`, {
    pack: ["water_flask"],
    legend: { b: { ground: "boards" } },
  }], (s) => {
    same(s.act("light", "b").act("pour", "water_flask", "b").wait(100).at("b", -1).material, "boards");
  }),
  story("steam runs down a wall of ice as water", "water_quenches > steam_condenses", [`@b.I`, {
    pack: ["water_flask"],
    legend: { b: { ground: "boards" }, I: { fill: "ice" } },
  }], (s) => {
    same(
      s.act("light", "b").act("pour", "water_flask", "b").await("steam_condenses").at("I").material,
      "ice",
    );
  }),
  story("melted tallow scalds whoever melted it", "heat_melts_tallow > hot_tallow_scalds", [`@T`, {
    legend: { T: { stack: ["tallow"] } },
  }], (s) => {
    same(s.act("light", "east").await("hot_tallow_scalds").view.delver.hp, 9);
  }),
  story("melted tallow sets in water, and can be picked up", "heat_melts_tallow > water_sets_tallow", [
    `@Tw`,
    { legend: { T: { stack: ["tallow"] }, w: puddle("water", 100) } },
  ], (s) => {
    ok(s.act("light", "east").await("water_sets_tallow").count("tallow_lump") > 0);
  }),
  story(
    "quicksilver under burning oil poisons the air",
    "oil_burns > heat_drives_off_quicksilver > acid_mist_stings",
    [`@o`, { pack: ["quicksilver_flask"], legend: { o: trough } }],
    (s) => {
      same(
        s.act("pour", "quicksilver_flask", "o").act("light", "o").act("crouch").await("acid_mist_stings").view
          .delver.hp,
        9,
      );
    },
  ),
  story("frost makes a bridge of a pool", "vessels_spill > frost_freezes_water", [`@xW.`, {
    pack: ["frost_flask"],
  }], (s) => {
    same(s.act("throw", "frost_flask", "x").wait(20).at("W", 1).material, "ice");
    same(s.walk("east", 2).view.delver.stance, "prone");
  }),
  story("frost glazes a puddle, and heat thaws it", "frost_glazes_puddles > heat_thaws_slush", [`@w`, {
    pack: ["frost_flask"],
    legend: { w: puddle("water", 4) },
  }], (s) => {
    same(s.act("pour", "frost_flask", "w").wait(10).at("w").liquid, "slush");
    ok(s.act("light", "w").facts("react").some(({ law }) => law === "heat_thaws_slush"));
  }),
  story("frost bites the wet", "water_wets > frost_bites_the_wet", [`@.`, {
    pack: ["frost_flask"],
    legend: { "@": { fluid: ["brine", 1] } },
  }], (s) => {
    same(s.act("pour", "frost_flask", "east").act("crouch").await("frost_bites_the_wet").view.delver.hp, 9);
  }),
  story("frost puts out burning oil", "oil_burns > frost_kills_fire", [`@o`, {
    pack: ["frost_flask"],
    legend: { o: trough },
  }], (s) => {
    same(s.act("light", "o").act("pour", "frost_flask", "o").wait(5).at("o").burns, false);
  }),
  story("a lump of tallow melts by a fire, and feeds it", "oil_burns > heat_melts_tallow", [`@ot`, {
    legend: { o: trough, t: { item: "tallow_lump" } },
  }], (s) => {
    s.act("light", "o").await("heat_melts_tallow");
    same([s.count("tallow_lump"), s.at("t").liquid], [0, "hot_tallow"]);
  }),
];
