/** A trial for each law that many items share. It stages the item that it is given, and expects what its data says. */
import { heftOf } from "../../core/mod.ts";
import { expectLent } from "./lending.ts";
import { CONTENT, type Scene } from "./scene.ts";
import type { Mark, Staging } from "./stage.ts";
import { ok, same, type Story, trial } from "./story.ts";

type Plot = (s: Scene, id: string) => void;
type Template = (id: string, law: string) => ReturnType<typeof trial>;

/** A Cantor's kit has no blade, and nothing that heals or feeds a lamp, to be used by mistake. */
const staged = (drawing: string, plot: Plot, staging: Staging = {}): Template => (id, law) => {
  const isInKit = CONTENT.calling.cantor.kit.includes(id);
  return trial(
    `${id}: ${law}`,
    law,
    [drawing, { calling: "cantor", pack: isInKit ? [] : [id], ...staging }],
    (s) => {
      plot(s, id);
      s.await(law, 2000);
    },
  );
};

const thrown = (drawing: string, legend: Record<string, Mark> = {}): Template =>
  staged(drawing, (s, id) => s.wait(1).act("throw", id, "x"), { legend });

const poured = (mark: Mark): Template =>
  staged(`@s`, (s, id) => s.act("pour", id, "east"), { legend: { s: { rise: -1, ...mark } } });

const takeUp: Plot = (s, id) =>
  s.view.weapon?.kind === id || s.act(CONTENT.item[id].slot ? "wear" : "wield", id);

/** Uses the item's power under the law, as whoever can, and expects its first effect. */
const consumed: Template = (id, law) => {
  const { verb, needs, effects: [effect] } = CONTENT.item[id].powers.find((power) => power.law === law)!;
  const ancestry =
    Object.values(CONTENT.ancestry).find(({ tags }) => needs.every((tag) => tags.includes(tag)))!.id;
  return staged(`@`, (s) => {
    const { delver, body, lantern } = s.act(verb, id).view;
    if (effect.op === "heal") same(delver.hp, Math.min(body.hp, 1 + effect.amount));
    else if (effect.op === "refuel") same(lantern!.fuel, effect.amount);
    else ok(effect.op === "afflict" && s.is("@", effect.condition));
    const lends = effect.op === "afflict" && CONTENT.condition[effect.condition].lends;
    if (lends) expectLent(lends, id, (s) => s.act(verb, id));
  }, { ancestry, hp: law === "draughts_take_hold" ? undefined : 1, oil: 0, lit: false })(id, law);
};

const mends: Template = (id, law) => {
  const [power] = CONTENT.item[id].powers.filter((power) => power.law === law);
  const other = ["billhook", "jerkin", "rammer"].find((kind) => {
    const { tags, material, makes } = CONTENT.item[kind];
    const all = [...tags, ...CONTENT.material[material!]?.tags ?? [], ...CONTENT.make[makes[0]]?.tags ?? []];
    return power.suits.every((tag) => all.includes(tag));
  })!;
  return staged(`@`, (s) => ok(s.act("apply", id, other).item(other).wear < 40), {
    pack: [id, other],
    rolls: { [other]: { wear: 40 } },
  })(id, law);
};

const combines: Template = (id, law) => {
  const { parts, product } = Object.values(CONTENT.recipe).find(({ parts }) => parts.includes(id))!;
  const [first, second] = parts[0] === id ? parts : parts.toReversed();
  return staged(`@`, (s) => ok(s.act("combine", first, second).count(product) > 0), { pack: parts })(id, law);
};

const kindles = staged(`@.....`, (s, id) => {
  s.act("throw", id, "east").walk("east", 1);
  while (s.attempt("light", "east") === "no-use") s.act("step", "east");
});

const cuts = (material: string): Template =>
  staged(`@c`, (s) => same(s.act(material === "clay" ? "dig" : "cut", "east").at("c").material, "air"), {
    legend: { c: { stack: [material] } },
  });

const SLEEPER = { actor: "soot_ferret", mood: "asleep" } as const;
const lures = staged(
  `@.....x......r`,
  (s, id) => same(s.act("throw", id, "x").actor("r").mind.mood, "searching"),
  { lit: false },
);

const TEMPLATES: Record<string, Template> = {
  weapons_strike: staged(`@z`, (s, id) => {
    takeUp(s, id);
    same(s.act("strike", "z").actor("z").hp, 6 - CONTENT.item[id].blow!.damage);
  }),
  thrown_things_hurt: staged(`@..z`, (s, id) => {
    same(s.act("throw", id, "z").actor("z").hp, 6 - heftOf(CONTENT, { kind: id, make: null }));
  }),
  armour_blunts_blows: staged(`@z`, (s, id) => {
    takeUp(s, id);
    same(s.act("shove", "z").await("armour_blunts_blows").view.delver.hp, 7 + CONTENT.item[id].lends!.armour);
  }),
  gear_lends: staged(`@`, (s, id) => {
    takeUp(s, id);
    expectLent(CONTENT.item[id].lends!, id, (s) => takeUp(s, id));
  }),
  lamps_give_light: staged(`@...!`, (s, id) => {
    same([s.view.things.length, s.act("light", id).view.things.length], [0, 1]);
  }, { lit: false }),
  food_heals: consumed,
  dressings_heal: consumed,
  draughts_heal: consumed,
  draughts_take_hold: consumed,
  oil_mends_its_own: consumed,
  fuel_feeds_lamps: consumed,
  patches_mend: mends,
  things_combine: combines,
  reading_teaches: staged(`@`, (s, id) => same(s.act("read", id).view.recipes.length, 1)),
  food_distracts: staged(`@..x..r`, (s, id) => {
    s.act("throw", id, "x").waitUntil(() => s.actor("r").mind.mood === "eating");
  }, { lit: false }),
  jams_hold: staged(`@+`, (s, id) => same(s.act("jam", id, "east").attempt("open", "east"), "jammed")),
  ropes_hold: staged(`@.`, (s, id) => {
    same(s.act("tie", id, "east").act("step", "east").view.delver.stance, "rope");
  }, { legend: { "@": { rise: 5 } } }),
  vessels_fill: staged(`@W`, (s, id) => same(s.act("fill", id).count(id), 0)),
  blades_cut_fibre: cuts("sacks"),
  blades_cut_wire: cuts("wire"),
  spades_dig_earth: cuts("clay"),
  things_burn: kindles,
  oil_burns: kindles,
  metal_clangs: lures,
  crockery_shatters: lures,
  things_hold_plates_down: thrown(`@.x`, { x: { ground: "plate" } }),
  metal_conducts: thrown(`@..xZ\n###q#`, { q: { ...SLEEPER, stack: ["wire"] } }),
  water_conducts: thrown(`@....xZ`, { x: SLEEPER }),
  smells_draw_noses: thrown(`@..x|..f`, { f: SLEEPER }),
  bells_rout_vermin: thrown(`@.x.r`),
  tar_holds_feet: thrown(`@...x....r`),
  grease_is_slippery: thrown(`@...x....r`),
  acid_burns_flesh: thrown(`@....xm`),
  blood_reeks: thrown(`@..x`),
  dust_blinds: thrown(`@.......xz`),
  fumes_fell: thrown(`@.......xz`),
  chokedamp_takes_breath: thrown(`@.......xz`),
  lamps_set_off_dust: thrown(`@.......xt`),
  frost_freezes_water: thrown(`@.xW`),
  frost_glazes_puddles: thrown(`@.x~`),
  heat_drives_off_quicksilver: thrown(`@....x-Z`, { x: { fluid: ["oil", 9] } }),
  acid_eats_iron: poured({ ground: "grate" }),
  brine_rusts_iron: poured({ ground: "iron_plating" }),
  water_softens_clay: poured({ ground: "clay" }),
  spirits_evaporate: poured({}),
};

export const STOCK: Record<string, (id: string) => Story> = Object.fromEntries(
  Object.entries(TEMPLATES).map(([law, template]) => [law, (id: string) => template(id, law)]),
);
