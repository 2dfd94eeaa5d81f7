import assert from "node:assert/strict";
import { type Forecast, isRefusal } from "../../core/mod.ts";
import { CONTENT, modded, type Scene, scene, type Words } from "./scene.ts";

const ANCESTRIES = Object.keys(CONTENT.ancestry);

function forecastOf(staged: Scene, ...words: Words): Forecast {
  const forecast = staged.view.forecast(staged.actionOf(...words));
  assert.ok(!isRefusal(forecast), `${words} is refused: ${forecast}`);
  return forecast;
}

const isAdjacent = (staged: Scene, letter: string) => (): boolean =>
  !isRefusal(staged.view.forecast(staged.actionOf("strike", letter)));

Deno.test("three awake rats, met singly with steel alone, leave exactly 1 of 10 HP", () => {
  const rat = { actor: "cable_rat" };
  for (const stepsForward of [0, 1, 2]) {
    for (let delay = 0; delay < 8; delay++) {
      const cellar = scene(`@+....a+....b+....c`, { lit: true, legend: { a: rat, b: rat, c: rat } });
      assert.equal(cellar.view.delver.hp, 10);
      for (const letter of "abc") {
        while (cellar.view.bump(2).verb === "step") cellar.act("step", "east");
        cellar.act("open", "east").wait(delay);
        const hasMet = isAdjacent(cellar, letter);
        for (let step = 0; step < stepsForward && !hasMet(); step++) cellar.act("step", "east");
        cellar.waitUntil(hasMet).act("strike", letter).act("strike", letter);
        assert.equal(cellar.actor(letter).hp, 0);
      }
      assert.equal(cellar.wait(30).view.delver.hp, 1, `${stepsForward} steps after ${delay} ticks`);
    }
  }
});

Deno.test("a rat costs 3 HP at whatever moment of its wind-up it is struck", () => {
  for (let delay = 0; delay <= CONTENT.creature.cable_rat.attacks[0].wind_up; delay++) {
    for (const calling of Object.keys(CONTENT.calling)) {
      const cellar = scene(`@r`, { calling }).wait(delay).act("strike", "r").act("strike", "r").wait(20);
      assert.equal(cellar.view.delver.hp, 7, `a ${calling} after ${delay} ticks`);
    }
  }
});

Deno.test("a killing blow goes unanswered, and leaves one corpse", () => {
  const cellar = scene(`@r`, { legend: { r: { actor: "cable_rat", hp: 3 } } }).act("strike", "east").wait(20);
  assert.equal(cellar.view.delver.hp, 10);
  assert.deepEqual(cellar.view.things.map(({ kind }) => kind), ["dead_rat"]);
  cellar.expectChain("killing_blows_go_unanswered");
});

Deno.test("a blow that kills with the help of a reaction goes unanswered", async () => {
  const content = await modded(`
    [law.iron_bites]
    text = "Iron bites."
    reaction = { when = "strikes", subject = ["metal"], effects = [{ op = "hurt", amount = 3 }] }`);
  const cellar = scene(`@r`, { content });
  assert.equal(forecastOf(cellar, "strike", "r").harm, 0);
  assert.equal(cellar.act("strike", "r").view.delver.hp, 10);
  assert.equal(cellar.actor("r").hp, 0);
});

Deno.test("a sleeping rat does not answer, and so dies for nothing", () => {
  const cellar = scene(`@z`).act("strike", "z").act("strike", "z").wait(20);
  assert.equal(cellar.view.delver.hp, 10);
  cellar.expectChain("the_unaware_do_not_answer");
});

Deno.test("a feeding rat does not answer, but does once its meal is over", () => {
  const feeding = (): Scene => scene(`@..%r`).wait(1).walk("east", 3);
  assert.equal(feeding().act("strike", "r").view.delver.hp, 10);
  const fed = feeding();
  fed.waitUntil(() => fed.actor("r").mind.mood !== "eating").act("strike", "r");
  assert.equal(fed.view.delver.hp, 7);
});

Deno.test("a corner blocks strikes, steps and throws", () => {
  for (const drawing of ["@#\n.z", "@.\n#z", "@#\n#z", "@+\n.z"]) {
    assert.equal(scene(drawing).attempt("strike", "z"), "out-of-reach");
    assert.equal(scene(drawing).attempt("throw", "billhook", "z"), "blocked");
    assert.equal(scene(drawing.replace("z", ".")).attempt("step", "southeast"), "blocked");
  }
  assert.equal(scene("@.\n.z").attempt("strike", "z"), null);
});

Deno.test("a rat does not bite through a corner, but comes round it", () => {
  assert.equal(scene("@#\n#r").wait(60).view.delver.hp, 10);
  const cellar = scene("@#\n.r");
  cellar.waitUntil(() => cellar.actor("r").windUp);
  assert.equal(cellar.actor("r").cell, cellar.cellOf("."));
});

Deno.test("nothing reaches through the corner between a floor and a ceiling", () => {
  const legend = { "@": { rise: 1 }, r: { actor: "cable_rat", stack: ["air"], fill: "brick" } };
  const cellar = scene(`@r`, { legend });
  assert.equal(cellar.attempt("strike", "r"), "out-of-reach");
  assert.equal(cellar.wait(30).view.delver.hp, 10);
});

Deno.test("a wind-up marks a cell, and hits whoever is there when it lands", () => {
  const stayed = scene(`.@r`).wait(1);
  assert.equal(stayed.actor("r").windUp?.cell, stayed.cellOf("@"));
  assert.equal(stayed.wait(7).view.delver.hp, 7);
  stayed.expectChain("wind_ups_mark_a_place");
  const dodged = scene(`.@r`).wait(7).act("step", "west");
  assert.equal(dodged.view.delver.hp, 10);
  assert.equal(dodged.facts("miss").length, 1);
});

Deno.test("an answer spends the wind-up, and a blow from out of reach does not", () => {
  const answered = scene(`@r`).wait(5).act("strike", "r");
  assert.equal(answered.actor("r").windUp, null);
  assert.equal(answered.wait(5).view.delver.hp, 7);
  const pelted = scene(`.@r`, { lit: true }).wait(1).act("step", "west").act("throw", "billhook", "r");
  assert.equal(pelted.actor("r").windUp?.cell, pelted.cellOf("@"));
});

Deno.test("a wind-up never catches a delver who has leapt from a ledge", () => {
  const legend = { "@": { rise: 4 }, r: { actor: "cable_rat", rise: 4 } };
  for (const ancestry of ANCESTRIES) {
    const cellar = scene(`.r\n@.`, { ancestry, legend }).act("step", "east");
    assert.deepEqual(cellar.facts("hurt").map(({ law }) => law), ["falls_hurt"], ancestry);
  }
});

Deno.test("a rat that has reared up is not lost in the dark until its bite has landed", () => {
  const cellar = scene(`.@r`).wait(3).act("step", "west");
  assert.deepEqual(forecastOf(cellar, "step", "east").incoming.map(({ by }) => by), [cellar.actor("r")]);
  assert.equal(cellar.act("step", "east").view.delver.hp, 7);
});

Deno.test("a thrown thing hurts by its weight, and is answered only from within reach", () => {
  const far = scene(`@...r`, { lit: true, pack: ["scale_weight"] }).act("throw", "scale_weight", "r");
  assert.deepEqual([far.actor("r").hp, far.view.delver.hp], [3, 10]);
  far.expectChain("thrown_things_hurt");
  const near = scene(`@r`, { pack: ["scale_weight"] }).act("throw", "scale_weight", "r");
  assert.deepEqual([near.actor("r").hp, near.view.delver.hp], [3, 7]);
});

Deno.test("townsfolk change places with the delver", () => {
  const street = scene(`@p`, { depth: 0 });
  assert.equal(street.act("step", "east").actor("p").cell, street.cellOf("@"));
});

Deno.test("a harmless creature that is struck goes on about its business", () => {
  const legend = { s: { actor: "stroller", roams: true } };
  const cellar = scene(`@s..\n....`, { legend }).act("strike", "s");
  assert.equal(cellar.waitUntil(() => cellar.actor("s").cell !== cellar.cellOf("s")).actor("s").hp, 7);
});

Deno.test("a death is traced back through its causes, and then time stands still", () => {
  const cellar = scene(`@:...z`, { hp: 3 }).act("step", "east");
  cellar.waitUntil(() => cellar.view.outcome === "died");
  assert.deepEqual(cellar.view.causesOfDeath.map(({ kind, law }) => [kind, law]), [
    ["noise", "loose_ground_crunches"],
    ["woke", "noise_draws_hunters"],
    ["mood", null],
    ["wind_up", "wind_ups_mark_a_place"],
    ["hurt", "wind_ups_mark_a_place"],
  ]);
  const hash = cellar.run.hash();
  assert.equal(cellar.attempt("wait"), "dead");
  assert.equal(cellar.wait(5).run.hash(), hash);
});

Deno.test("a death by an answer is traced to the delver's own blow", () => {
  const { view } = scene(`@r`, { hp: 2 }).act("strike", "r");
  assert.equal(view.delver.hp, 0);
  assert.deepEqual(view.causesOfDeath.map(({ by, law }) => [by, law]), [
    ["delver", null],
    ["cable_rat", "blows_are_answered"],
  ]);
});

Deno.test("shoves cannot keep a hunter from ever striking", () => {
  const cellar = scene(`@r`).act("shove", "r").act("strike", "r");
  cellar.waitUntil(() => cellar.actor("r").windUp);
  assert.equal(cellar.attempt("shove", "r"), "braced");
});

Deno.test("a poultice works when it is done, and a wind-up breaks it off unspent", () => {
  const cellar = scene(`@..r`, { hp: 5, lit: true, pack: ["poultice"] }).act("apply", "poultice");
  assert.deepEqual([cellar.view.delver.hp, cellar.count("poultice"), cellar.facts("broke_off").length], [
    5,
    1,
    1,
  ]);
  assert.equal(cellar.act("strike", "r").view.delver.hp, 2);
});

Deno.test("a weight thrown out over a drop falls on the rat below", () => {
  const cellar = scene(`@z`, { pack: ["scale_weight"], legend: { "@": { rise: 5 } } });
  assert.equal(cellar.act("throw", "scale_weight", "east").wait(8).actor("z").hp, 3);
});

Deno.test("nothing is seen through a sealed corner", () => {
  assert.deepEqual(scene(`@#\n#z`, { lit: true }).view.creatures, []);
});

Deno.test("the trade that is foretold is the fight that follows", () => {
  const s = scene(`@q`, { lit: true, legend: { q: { actor: "cable_rat", mood: "hunting" } } });
  const [rat, body] = [s.actor("q"), s.view.bodies.cable_rat];
  for (const actor of [rat, undefined]) {
    assert.deepEqual(s.view.tradeOf(body, actor), { dealt: 3, blows: 2, cost: 3 });
  }
  s.act("strike", "q");
  assert.deepEqual(s.view.tradeOf(body, rat), { dealt: 3, blows: 1, cost: 0 });
  assert.deepEqual([s.act("strike", "q").view.delver.hp, rat.hp], [7, 0]);
});
