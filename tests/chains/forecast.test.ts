import assert from "node:assert/strict";
import { type Action, type Forecast, isRefusal, LAYER } from "../../core/mod.ts";
import { describeAction } from "../../ui/screens/describe.ts";
import { playAsForecast } from "./forecast.ts";
import { type Scene, scene, type Staging, type Words } from "./scene.ts";

Deno.test("an action that no demo could hold is refused", () => {
  const cellar = scene(`@.`);
  const item = cellar.view.pack[0].id;
  assert.equal(cellar.attempt({ verb: "throw", item, cell: -1 }), "out-of-reach");
  assert.equal(cellar.attempt({ verb: "step", direction: 8 }), "out-of-reach");
  assert.equal(cellar.run.eventCount, 0);
});

Deno.test("the forecast counts a bite aimed where the delver's head will be", () => {
  const legend = { "@": { rise: 2 }, r: { actor: "cable_rat" } };
  const cellar = scene(`@.r`, { lit: true, legend, pack: ["loaf"], hp: 9 }).act("step", "east");
  assert.equal(cellar.actor("r").windUp?.cell, cellar.view.delver.cell + LAYER);
  assert.deepEqual(playAsForecast(cellar, cellar.actionOf("eat", "loaf")), ["bite"]);
});

const MATTER: Staging["legend"] = {
  o: { fluid: ["oil", 2] },
  w: { fluid: ["water", 2] },
  a: { fluid: ["acid", 2] },
  $: { item: "flour_sack" },
  C: { stack: ["clay", "clay"] },
  K: { stack: ["wire"] },
  b: { ground: "rotten_boards" },
  x: {},
};

Deno.test("each law that a forecast of the room's verbs names then acts", () => {
  const cases: [string, Words[], string[]][] = [
    [`@o`, [["light", "o"]], ["oil_burns"]],
    [`@K`, [["cut", "K"]], ["blades_cut_wire"]],
    [`@C`, [["dig", "C"]], ["spades_dig_earth"]],
    [`@$`, [["cut", "$"]], ["blades_slit_sacks"]],
    [`@w`, [["step", "east"]], ["water_wets"]],
    [`@a`, [["step", "east"]], ["acid_burns_flesh"]],
    [`@b`, [["step", "east"]], ["overload_breaks"]],
    [`@ra`, [["shove", "r"]], ["acid_burns_flesh"]],
    [`@..o`, [["throw", "lantern", "o"]], ["lamps_light_spills"]],
    [`@.....t`, [["throw", "flour_sack", "t"]], ["sacks_burst", "lamps_set_off_dust"]],
    [`@"`, [["light", '"'], ["pour", "water_flask", '"']], ["water_quenches"]],
    [`@"`, [["light", '"'], ["pour", "lamp_oil", '"']], ["oil_burns"]],
  ];
  for (const [drawing, actions, laws] of cases) {
    const cellar = scene(drawing, {
      lit: true,
      legend: MATTER,
      pack: ["spade", "flour_sack", "water_flask"],
    });
    for (const words of actions.slice(0, -1)) cellar.act(...words);
    const action = cellar.actionOf(...actions.at(-1)!);
    const { deeds, sequels } = cellar.view.forecast(action) as Forecast;
    const foretold = [...deeds, ...sequels].filter(({ effect }) => effect.op === "react").map(({ law }) =>
      law!
    );
    cellar.act(action).wait(30);
    const acted = cellar.world.state.facts.map(({ law }) => law);
    assert.deepEqual(laws.filter((law) => !foretold.includes(law)), [], `not foretold in ${drawing}`);
    assert.deepEqual(foretold.filter((law) => !acted.includes(law)), [], `did not act in ${drawing}`);
  }
});

Deno.test("no throw of flour blows the delver up unwarned, and a far one at a torch is not warned of", () => {
  const warned = new Set<boolean>();
  for (const width of [1, 2, 7]) {
    for (const lamp of "xt") {
      for (let metres = 1; metres <= 7; metres++) {
        const row = ".".repeat(12);
        const rows = Array(width).fill(row).with(
          width >> 1,
          `..@${".".repeat(metres - 1)}${lamp}`.padEnd(12, "."),
        );
        const cellar = scene(rows.join("\n"), { lit: true, legend: MATTER, pack: ["flour_sack"] });
        const action = cellar.actionOf("throw", "flour_sack", lamp);
        const { reaches = false } = (cellar.view.forecast(action) as Forecast).blaze ?? {};
        assert.ok(reaches || cellar.act(action).wait(60).view.delver.hp === 10, rows.join("\n"));
        if (lamp === "t" && metres >= 5) warned.add(reaches);
      }
    }
  }
  assert.deepEqual([...warned], [false]);
});

Deno.test("a blast that a Bellfolk sets off is forecast to hurt the ears", () => {
  const cellar = scene(`@.....t`, { ancestry: "bellfolk", lit: true, pack: ["flour_sack"] });
  const action = cellar.actionOf("throw", "flour_sack", "t");
  assert.equal((cellar.view.forecast(action) as Forecast).harm, 1);
  assert.equal(cellar.act(action).view.delver.hp, 9);
});

Deno.test("no option or forecast gives away a hidden vent, a mimic or what lies in the dark", () => {
  const said = (mark: NonNullable<Staging["legend"]>[string], drawing: string): string[] => {
    const { view } = scene(drawing, { legend: { x: mark }, pack: ["flour_sack"] });
    const throws = view.pack.map(({ id }): Action => ({ verb: "throw", item: id, cell: view.farCell(2, 4) }));
    return [...view.options(), ...throws].map((action) =>
      describeAction(view, action) + (view.forecast(action) as Forecast).deeds?.length
    );
  };
  assert.deepEqual(
    said({ stack: ["hidden_vent", "brick"] }, `.@x`),
    said({ stack: ["brick", "brick"] }, `.@x`),
  );
  assert.deepEqual(said({ actor: "mimic" }, `.@x`), said({ item: "flour_sack" }, `.@x`));
  const [wet, dry] = [{ fluid: ["water", 200] as [string, number], rise: -1 }, { rise: -1 }].map((x) => {
    const cellar = scene(`@...x`, { lit: true, legend: { x } }).act("snuff", "lantern");
    const forecast = cellar.view.forecast(cellar.actionOf("throw", "lamp_oil", "x")) as Forecast;
    return [...forecast.deeds, ...forecast.sequels].map(({ effect }) => effect);
  });
  assert.deepEqual(wet, dry);
});

Deno.test("fresh oil is forecast to run burning to whoever lights it, and settled oil is not", () => {
  const reaches = (cellar: Scene, ...words: Words) => {
    const forecast = cellar.view.forecast(cellar.actionOf(...words));
    return !isRefusal(forecast) && forecast.blaze?.reaches;
  };
  const cellar = scene(`......@......`, { lit: true }).act("pour", "lamp_oil", "east");
  assert.equal(reaches(cellar, "light", "east"), true);
  cellar.walk("west", 6).wait(100);
  while (cellar.view.forecast(cellar.actionOf("light", "east")) === "no-use") cellar.act("step", "east");
  assert.equal(reaches(cellar, "light", "east"), false);
  assert.equal(reaches(scene(`@-Z`, { lit: true }).wait(1), "pour", "lamp_oil", "east"), true);
});
