/** Shapes, effects, armour, and the laws of being hurt. */
import assert from "node:assert/strict";
import { type Cell, type Forecast, LAYER, xOf, yOf } from "../../core/mod.ts";
import { describeAction } from "../../ui/screens/describe.ts";
import { intentOf } from "../../ui/screens/words.ts";
import { Battle } from "../../ui/pilot/battle.ts";
import { Chart } from "../../ui/pilot/chart.ts";
import { CONTENT, type Scene, scene, type Words } from "./scene.ts";
import { zoo } from "./zoo.ts";
import { same } from "./story.ts";

const rearing = (s: Scene): Scene => s.waitUntil(() => s.actor("q").windUp);
const landed = (s: Scene): Scene => rearing(s).waitUntil(() => !s.actor("q").windUp);
const hint = (s: Scene, ...words: Words): string => describeAction(s.view, s.actionOf(...words));
const rowsOf = (drawing: string): string[] => drawing.trim().split(/\s+/);

const SHAPES = {
  lancer: `....... xx@xq.. .......`,
  reaper: `...x... ...@q.. ...x...`,
  stamper: `..xxxxx ..xxxxx ..x@qxx ..xxxxx ..xxxxx`,
  spitter: `xxx.... x@x.q.. xxx....`,
  archer: `....... @.....q .......`,
};

for (const [beast, picture] of Object.entries(SHAPES)) {
  Deno.test(`a ${beast}'s wind-up marks what is drawn, and hits all who are there and no others`, () => {
    const rows = rowsOf(picture);
    const s = rearing(scene(rows.join("\n"), zoo({ q: beast })));
    const row = rows.findIndex((line) => line.includes("@"));
    const [left, top] = [xOf(s.cellOf("@")) - rows[row].indexOf("@"), yOf(s.cellOf("@")) - row];
    const letterAt = (cell: Cell): string => rows[yOf(cell) - top][xOf(cell) - left];
    const marked = s.view.marks.filter((cell) => Math.abs(cell - s.cellOf("@")) < LAYER / 2).map(letterAt)
      .filter((letter) => letter !== "q");
    same(marked.sort().join(""), picture.replace(/[^x@]/g, "").split("").sort().join(""));
    const sleeper = { actor: "hare", mood: "asleep" as const };
    const crowd = landed(scene(rows.join("\n"), zoo({ q: beast, x: sleeper, ".": sleeper })));
    const struck = crowd.facts("hurt").filter(({ by }) => by === `zoo_${beast}`).map(({ cell }) =>
      letterAt(cell)
    );
    same(struck.sort(), marked);
  });
}

Deno.test("the pilot walks out of a wide mark, though it takes two steps", () => {
  for (const q of ["stamper", "spitter", "lancer", "reaper"]) {
    const s = rearing(
      scene(
        `.......\n.......\n.......\n...@${q === "spitter" ? "." : ""}q.\n.......\n.......`,
        zoo({ q: { actor: q, hp: 6 } }, { hp: 2 }),
      ),
    );
    const { landsAt } = s.actor("q").windUp!;
    const battle = new Battle(new Chart(s.view), () => "fight", false);
    while (s.view.tick <= landsAt) s.act(battle.vet(battle.next() ?? { verb: "wait" }));
    same(s.view.delver.hp, 2, q);
  }
});

Deno.test("an attack is chosen by range and by cooldown", () => {
  const s = scene(`@...q`, {
    lit: true,
    legend: { q: { actor: "grate_mother" }, "@": { fluid: ["water", 1] } },
  });
  s.waitUntil(() => s.facts("wind_up").length === 2);
  same(s.facts("wind_up").map(({ topic }) => topic), ["roar", "rake"]);
});

Deno.test("a door that is shut in time stops a lance, and the hint knows it", () => {
  const s = rearing(scene(`@'.q`, zoo({ q: "lancer" }))).wait(11);
  assert.match(hint(s, "listen"), /lands for 2/);
  same([
    (s.view.forecast(s.actionOf("close", "east")) as Forecast).harm,
    s.act("close", "east").wait(5).view.delver.hp,
  ], [0, 10]);
});

Deno.test("a push over an edge is foretold with its fall", () => {
  const up = { rise: 4 };
  const s = rearing(scene(`..4@q`, zoo({ "@": up, q: { actor: "ram", ...up } }))).wait(8);
  assert.match(hint(s, "listen"), /lands for 2\. You go 2 m\. You fall 4 m, for 4 damage\./);
  same(s.act("listen").view.delver.hp, 4);
});

Deno.test("an attack's effects afflict, spill, build, call up, mend and bring a force", () => {
  const after = (q: string, drawing: string, more = {}): Scene =>
    landed(scene(drawing, zoo({ q: { actor: q, hp: 3 }, ...more })));
  const bitten = after("viper", `@q`);
  same([bitten.is("@", "blinded"), bitten.view.delver.stance], [true, "prone"]);
  same(after("spitter", `x@.q`).at("x").liquid, "tar");
  same(after("mason", `@x.q`).at("x").material, "ice");
  same(after("leech", `@q`).actor("q").hp, 5);
  same(
    rearing(scene(`.@q`, zoo({ q: { actor: "leech", hp: 3 } }))).act("step", "west").wait(13).actor("q").hp,
    3,
  );
  same(after("sparker", `@=q`).view.delver.hp, 10 - 2 - 3);
  const piped = after("piper", `....\n@..q\n....`).wait(25);
  same(piped.world.state.actors.filter(({ kind }) => kind === "zoo_hound").length, 2);
});

Deno.test("armour blunts a bite in the hint, in the list of threats and in fact, unless it is pierced", () => {
  for (const [q, damage] of [["hound", 1], ["archer", 2]] as const) {
    const s = scene(`@+q`, zoo({ q }, { pack: ["jerkin"] })).act("wear", "jerkin").act("open", "east");
    assert.match(intentOf(rearing(s).view, s.actor("q")), new RegExp(`for ${damage}$`));
    same(landed(s).view.delver.hp, 10 - damage);
  }
});

Deno.test("a hide blunts a blow and no law, until its condition is met", () => {
  const s = scene(`@q`, { lit: true, legend: { q: { actor: "bolt_weevil" } } });
  assert.match(hint(s, "strike", "q"), /deal 1 through its armour\. It survives and answers for 2\./);
  assert.match(intentOf(s.view, s.actor("q")), /^armour 2/);
  const shocked = scene(`@.q=Z`, {
    legend: {
      q: { actor: "bolt_weevil", ground: "iron_plating" },
      Z: { item: "dynamo", ground: "iron_plating" },
    },
  });
  same(shocked.wait(2).actor("q").hp, CONTENT.creature.bolt_weevil.hp - 3);
});

Deno.test("a jelly splits under a blow and not in a fall, and its halves leave nothing", () => {
  const s = scene(`@q.\n...`, zoo({ q: "jelly" })).act("strike", "q");
  same(s.view.creatures.map(({ hp }) => hp), [6, 5]);
  const fallen = scene(`@q.`, zoo({ "@": { rise: 4 }, q: { actor: "jelly", rise: 4 } })).act("shove", "q")
    .wait(15);
  same([fallen.actor("q").hp, fallen.world.state.actors.length], [10, 2]);
  const small = scene(`@q\n..`, zoo({ q: { actor: "jelly", hp: 5 } })).act("strike", "q");
  for (const { cell } of small.view.creatures) small.act({ verb: "strike", cell });
  same([small.view.creatures, small.count("carcass")], [[], 1]);
});

Deno.test("spines prick a striker and not a thrower, and the hint says so", () => {
  const s = scene(`@q`, zoo({ q: "urchin" }));
  assert.match(hint(s, "strike", "q"), /answers for 2\. You take 1\./);
  same(s.act("strike", "q").view.delver.hp, 7);
  same(scene(`@..q`, zoo({ q: "urchin" })).act("throw", "billhook", "q").view.delver.hp, 10);
});

Deno.test("a slug leaves a trail", () => {
  same(scene(`@..xq`, zoo({ q: "slug" })).wait(2).at("x").liquid, "tar");
});

Deno.test("a creature turns into another at half its HP, and one that is killed may rise as another", () => {
  const s = scene(`@q`, zoo({ q: "grub" }));
  same([s.act("strike", "q").actor("q").kind, s.act("strike", "q").actor("q").kind, s.actor("q").hp], [
    "zoo_grub",
    "zoo_bat",
    2,
  ]);
  const risen = scene(`@q`, zoo({ q: "phoenix" }));
  assert.match(hint(risen, "strike", "q"), /deal 3\. It becomes an ember\./);
  same([risen.act("strike", "q").actor("q").hp, risen.actor("q").kind, risen.count("carcass")], [
    6,
    "zoo_ember",
    0,
  ]);
});

Deno.test("a kill that bursts is foretold, with what it costs", () => {
  const s = scene(`@q`, { lit: true, legend: { q: { actor: "damp_bladder", hp: 1 } } });
  assert.match(hint(s, "strike", "q"), /It dies\..*goes off\..*blast catches you for 6/);
  same([(s.view.forecast(s.actionOf("strike", "q")) as Forecast).harm, s.act("strike", "q").view.delver.hp], [
    6,
    4,
  ]);
});

Deno.test("a live body shocks through a blade and through water, and not through a cudgel", () => {
  const cost = (calling: string): number =>
    10 - scene(`@q`, zoo({ q: "torpedo" }, { calling })).act("strike", "q").view.delver.hp;
  same([cost("lampbearer"), cost("cantor")], [2 + 3, 2]);
  const wet = { fluid: ["water", 1] as [string, number] };
  same(
    scene(`@wq`, zoo({ "@": wet, w: wet, q: { actor: "torpedo", mood: "asleep", ...wet } })).wait(2).view
      .delver.hp,
    7,
  );
});

Deno.test("a hot body glows, and lights the straw that it sleeps on; a cold one glazes a puddle", () => {
  const s = scene(
    `@......q`,
    zoo({ q: { actor: "ember", ground: "straw", mood: "asleep" } }, { lit: false }),
  );
  same(s.view.creatures, [s.actor("q")]);
  s.await("tinder_burns", 10);
  same(
    scene(`@..q`, zoo({ q: { actor: "chill", fluid: ["water", 1], mood: "asleep" } })).wait(2).at("q").liquid,
    "slush",
  );
});

Deno.test("a blow on the holder breaks its grip", () => {
  const s = scene(`@..K`, { lit: true, pack: ["tin_cup"], legend: { K: { actor: "tithe_sack" } } });
  s.act("throw", "tin_cup", "K").await("tongues_drag").waitUntil(() => s.view.ready);
  assert.match(hint(s, "step", "west"), /wrench free, and are answered for 4/);
  same(s.act("strike", "K").is("@", "held"), false);
});
