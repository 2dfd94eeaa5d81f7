/** Dodging and saving, swept over every creature and every moment. */
import assert from "node:assert/strict";
import { bestiaryOf } from "../../core/content/checks/bestiary.ts";
import { isRefusal, Run } from "../../core/mod.ts";
import { CONTENT, scene, type Words } from "./scene.ts";
import { den } from "./stock_creatures.ts";
import { same } from "./story.ts";
import { ZOO, zoo } from "./zoo.ts";

Deno.test("the slowest delver, caught at any moment, can walk out of every attack of every creature", () => {
  for (const def of Object.values(ZOO.creature).filter(({ attacks }) => attacks.length > 0)) {
    for (const gap of new Set(def.attacks.map(({ from }) => from))) {
      const row = ".".repeat(7 + gap + 3);
      const middle = `${".".repeat(6)}@${".".repeat(gap - 1)}q...`;
      const drawing = [...Array(5).fill(row), middle, ...Array(5).fill(row)].join("\n");
      const legend = { q: { ...den(def.id, ZOO), hp: def.hp }, "@": { ground: "grain" } };
      const s = scene(drawing, { content: ZOO, lit: true, ancestry: "wirewrought", legend, pack: ["scrap"] });
      s.attempt("search");
      for (let turn = 0; turn < 60 && s.view.strikersAt().length === 0; turn++) s.attempt("listen");
      const { windUp } = s.actor("q");
      while (windUp && s.view.tick <= windUp.landsAt) s.dodge();
      same(s.view.delver.hp, s.view.body.hp, def.id);
    }
  }
});

Deno.test("whatever the delver is doing, a wind-up leaves time for one step", () => {
  const doings: Words[] = [
    ["wait"],
    ["step", "north"],
    ["strike", "south"],
    ["snuff", "lantern"],
    ["fill", "lamp_oil"],
    ["eat", "dead_rat"],
    ["throw", "dead_rat", "north"],
    ["sleep"],
  ];
  const staging = { calling: "cantor", lit: true, oil: 50, hp: 7, copper: 8, pack: ["lamp_oil", "dead_rat"] };
  let dodges = 0;
  for (const ancestry of Object.keys(CONTENT.ancestry)) {
    for (const doing of doings) {
      for (let delay = 0; delay < 5; delay++) {
        const cellar = scene(`t...\n....\n.@.r\n&z##`, { ...staging, ancestry }).wait(delay);
        const rat = cellar.actor("r");
        const isNight = (): boolean => cellar.view.delver.mind.mood === "asleep";
        if (isRefusal(cellar.run.dispatch(cellar.actionOf(...doing))) || isNight() && !rat.windUp) continue;
        cellar.waitUntil(() => rat.windUp).waitUntil(() => cellar.view.ready);
        const { landsAt, cell } = rat.windUp!;
        assert.ok(cellar.view.tick <= landsAt, `${ancestry} is still at ${doing}`);
        cellar.act("step", "west").waitUntil(() => cellar.view.tick > landsAt);
        assert.ok(!cellar.facts("hurt").some((wound) => wound.to === "delver" && wound.cell === cell));
        dodges++;
      }
    }
  }
  assert.ok(dodges > 120, `only ${dodges} cases ran`);
});

Deno.test("a crowd of every kind plays on alike through a save", () => {
  const kinds = bestiaryOf(ZOO).map(({ id }) => id);
  for (let first = 0; first < kinds.length; first += 8) {
    const cast = Object.fromEntries(
      kinds.slice(first, first + 8).map((id, at) => ["abcdeghk"[at], { ...den(id, ZOO), roams: true }]),
    );
    const drawing = `a.o.b..c..t\n.2.~..#..:.\nd..."@.+..e\n..|..L..%..\ng....h....k`.replace(
      /[abcdeghk]/g,
      (letter) => cast[letter] ? letter : ".",
    );
    const { run } = scene(drawing, zoo(cast, { pack: ["tin_cup"], ancestry: "wirewrought" }));
    let twin = Run.resume(ZOO, structuredClone(run.snapshot()));
    for (let tick = 0; tick < 90; tick++) {
      if (tick % 30 === 15) twin = Run.resume(ZOO, structuredClone(twin.snapshot()));
      [run, twin].forEach((either) => either.tick());
    }
    same(twin.hash(), run.hash(), kinds.slice(first, first + 8).join());
  }
});
