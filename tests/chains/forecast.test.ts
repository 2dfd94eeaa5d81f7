import assert from "node:assert/strict";
import * as fc from "fast-check";
import { between, pick, streamFor } from "../../core/base/random.ts";
import { bestiaryOf } from "../../core/content/check_bestiary.ts";
import {
  type Action,
  damageTo,
  DELVER,
  type Fact,
  type Forecast,
  isRefusal,
  LAYER,
  SIDE,
} from "../../core/mod.ts";
import { CELL_VERBS, ITEM_VERBS } from "../../core/rules/action.ts";
import { checkInvariants } from "../../core/run/snapshot.ts";
import { describeAction } from "../../ui/screens/describe.ts";
import { narrateCause } from "../../ui/screens/narrate.ts";
import { cellars, legalAction } from "./cellars.ts";
import { type Scene, scene, type Staging, type Words } from "./scene.ts";
import { den } from "./stock_creatures.ts";
import { ZOO } from "./zoo.ts";

const total = (wounds: Fact[]): number => wounds.reduce((sum, { amount }) => sum + amount, 0);

/** Plays an action and holds it to its forecast. Returns the parts of the forecast that had something in. */
function playAsForecast(cellar: Scene, action: Action): string[] {
  const { view, world } = cellar;
  const { hit, fall, incoming, harm, ticks, deeds, ensuing } = view.forecast(action) as Forecast;
  const [firstFact, start, hp] = [world.state.nextFact, view.tick, view.delver.hp];
  const [targetHp, targetKind] = [hit?.target.hp ?? 0, hit?.target.kind];
  // What is thrown into the dark, or dropped into it, may meet something that the delver knows nothing of.
  const isBlind = action.verb === "throw"
    ? !view.isLit || view.knowledgeOf(action.cell) !== "seen"
    : fall?.blind || incoming.some(({ fall }) => fall?.blind);
  const unseen = world.state.actors.length - 1 - view.creatures.length;
  const refusal = cellar.attempt(action);
  if (isBlind || action.verb === "throw" && unseen > 0) return [];
  // So may the far leaf of a wide door, or a step onto what lies in wait.
  if (action.verb === "close" && refusal === "occupied") return [];
  assert.equal(refusal, null);
  const since = world.state.facts.filter(({ id }) => id >= firstFact);
  if (since.some(({ law }) => law === "mimics_lurk")) return [];

  const wounds = since.filter(({ kind }) => kind === "hurt");
  const dealt = wounds.filter(({ by, to }) => by === DELVER && to !== DELVER).slice(0, 1);
  assert.equal(total(dealt), hit ? damageTo(deeds.slice(0, 2), hit.target) : 0, "damage dealt");
  if (hit) {
    assert.ok(
      targetHp - hit.damage >= hit.target.hp || hit.target.kind !== targetKind || since.some(isMending),
      "HP left",
    );
    assert.ok(!hit.kills || hit.target.hp <= 0, "the kill");
  }
  // What a fire or a fluid takes depends on the stay, and is held to the forecast in its own test.
  const foretold = [...deeds, ...ensuing, ...incoming.flatMap(({ deeds }) => deeds)]
    .filter(({ effect, to }) => effect.op === "hurt" && to === view.delver).map(({ law }) => law);
  const isOfMatter = ({ law }: Fact): boolean =>
    !!law && view.content.law[law].reaction?.when === "touches" && !foretold.includes(law);
  // One who is felled or driven back stays so for longer than the action would have lasted.
  const isInTime = ({ tick, law }: Fact): boolean => tick < start + ticks || law === "falls_hurt";
  const taken = wounds.filter((wound) => wound.to === DELVER && !isOfMatter(wound) && isInTime(wound));
  const under = (law: string): number => total(taken.filter((wound) => wound.law === law));
  assert.equal(under("blows_are_answered"), hit?.answer ?? 0, "the answer");
  if (view.outcome === "died") {
    assert.ok(
      harm >= hp || wounds.some((wound) => isOfMatter(wound) || !isInTime(wound)),
      "a death was not forecast",
    );
    return ["death"];
  }
  // A wind-up that begins meanwhile stops a long action, perhaps before an older one has landed. And a
  // creature drops its own if it takes fright, falls, or is set upon by another.
  const isUpset = incoming.some(({ by }) => by.hp <= 0 || by.fall || by.mind.mood === "fleeing") ||
    wounds.some(({ to, by }) => to !== DELVER && by !== DELVER);
  if (isUpset || view.tick < start + ticks) {
    assert.ok(total(taken) <= harm, "HP lost in an action that was cut short");
  } else assert.equal(total(taken), harm, "HP lost");
  if (incoming.length === 0) assert.equal(under("falls_hurt"), fall?.damage ?? 0, "the fall");
  const parts = { kill: hit?.kills, answer: hit?.answer, fall: fall?.damage, bite: incoming.length };
  return Object.entries(parts).filter(([, value]) => value).map(([part]) => part);
}

const isMending = ({ kind }: Fact): boolean => kind === "heal";

for (const def of bestiaryOf(ZOO)) {
  Deno.test(`the forecast is what happens in a fight with the ${def.name}`, () => {
    let bites = 0;
    for (let seed = 0; seed < 6; seed++) {
      const stream = streamFor(`${seed}`, def.id);
      const cellar = scene(seed % 2 ? `..2....\n.q.@..k\n.".'.#.\n..#..q.` : `.....\n.@q..\n.....`, {
        content: ZOO,
        seed: `${seed}`,
        lit: seed !== 3,
        ancestry: seed % 3 ? "mudborn" : "wirewrought",
        pack: ["scale_weight", "jerkin", "poultice", "tin_cup"],
        legend: { q: { ...den(def.id, ZOO), roams: true }, k: den(pick(stream, bestiaryOf(ZOO)).id, ZOO) },
      });
      for (let turn = 0; turn < 16 && cellar.view.outcome === "alive"; turn++) {
        const isMarked = cellar.view.strikersAt().length > 0 && turn % 2 === 0;
        const action: Action = isMarked ? { verb: "listen" } : legalAction(cellar.view, stream);
        assert.doesNotMatch(describeAction(cellar.view, action), /undefined|NaN|\{\w+\}/);
        bites += Number(playAsForecast(cellar, action).includes("bite"));
        checkInvariants(cellar.world);
      }
      for (const fact of cellar.world.state.facts) {
        // A tell may well speak of "something". Anywhere else it stands for a party that has no name.
        const told = (narrateCause(cellar.view, fact) ?? "").replace(
          fact.law === "tells_come_first" ? fact.topic! : "",
          "",
        );
        assert.doesNotMatch(told, /undefined|NaN|null|something|\{\w+\}/);
      }
    }
    bitten.set(def.id, bites);
  });
}

const bitten = new Map<string, number>();

Deno.test("most of those fights held a wind-up to its forecast", () => {
  assert.ok(bitten.values().filter(Boolean).toArray().length * 2 >= bitten.size);
});

Deno.test("the forecast from the View is what happens", async () => {
  const met = new Set<string>();
  const property = fc.property(cellars, ([drawing, staging]) => {
    const cellar = scene(drawing, staging);
    const stream = streamFor(staging.seed!, "play");
    for (let turn = 0; turn < 25 && cellar.view.outcome === "alive"; turn++) {
      for (const part of playAsForecast(cellar, legalAction(cellar.view, stream))) met.add(part);
      checkInvariants(cellar.world);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
  assert.deepEqual([...met].sort(), ["answer", "bite", "death", "fall", "kill"]);
});

Deno.test("a refused action changes no hash, and is refused for the reason that the View gives", async () => {
  const reasons = new Set<string>();
  const property = fc.property(cellars, ([drawing, staging]) => {
    const { run, view, world } = scene(drawing, staging);
    const stream = streamFor(staging.seed!, "play");
    const near = (): number => between(stream, -3, 3);
    const hash = run.hash();
    const attempts = Array.from({ length: 30 }, (_, index): Action[] => {
      const cell = view.delver.cell + near() + near() * SIDE + (near() % 2) * LAYER;
      const item = index % world.state.nextId;
      return [
        ...CELL_VERBS.map((verb) => ({ verb, cell })),
        ...ITEM_VERBS.map((verb) => ({ verb, item })),
        { verb: "step", direction: index % 8 },
        { verb: "sleep" },
      ];
    }).flat();
    for (const action of attempts) {
      const forecast = view.forecast(action);
      if (!isRefusal(forecast)) continue;
      assert.equal(run.dispatch(action), forecast, JSON.stringify(action));
      reasons.add(forecast);
    }
    assert.equal(run.hash(), hash);
  });
  await fc.assert(property, { seed: 2, numRuns: 40 });
  assert.ok(reasons.size >= 6, `only ${[...reasons]}`);
});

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
