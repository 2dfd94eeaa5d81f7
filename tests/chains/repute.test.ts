/** Witnesses, crimes, pleas and talk, in drawn scenes. */
import assert from "node:assert/strict";
import { regardOf } from "../../core/mod.ts";
import { CONTENT, type Scene, scene } from "./scene.ts";
import { MIDNIGHT, street } from "./street.ts";

const talesOf = ({ view }: Scene) =>
  view.ledger.repute.tales.map(({ rumour, known }) => `${rumour}: ${known.map(({ person }) => person)}`);
const saidBy = (town: Scene) => town.act("talk", "east").facts("say").at(-1)!.topic;

Deno.test("a witness needs a clear line, and light", () => {
  const steal = (drawing: string, staging = {}) =>
    talesOf(scene(drawing, street(staging)).act("take", "loaf"));
  assert.deepEqual(steal(`%@....h`), ["theft: hob"]);
  assert.deepEqual(steal(`%@..+.h`), []);
  assert.deepEqual(steal(`%@....h`, { depth: 1 }), []);
  assert.deepEqual(steal(`%@....h`, { depth: 1, lit: true }), ["theft: hob"]);
});

Deno.test("a theft wakes a sleeper, unless the thief crouches", () => {
  const bedroom = () => scene(`%@.z`, street({ lit: true }));
  assert.deepEqual(talesOf(bedroom().act("take", "loaf")), ["theft: sib"]);
  assert.deepEqual(talesOf(bedroom().act("crouch").act("take", "loaf")), []);
});

Deno.test("a cry tells those who are round the corner, and a murder outlives its victim", () => {
  const town = scene(`s@...\n####.\nh....`, street()).act("strike", "s");
  assert.deepEqual(talesOf(town), ["assault: sib,hob"]);
  const deed = scene(`s@..h`, street({ legend: { s: { actor: "sib", hp: 3 } } })).act("strike", "s");
  assert.deepEqual(talesOf(deed), ["assault: hob", "murder: hob"]);
  assert.equal(regardOf(deed.view, "hob"), -90);
});

Deno.test("a fire that the delver sets in town is arson, and one in the Deep is not", () => {
  const burn = (depth: 0 | 1) =>
    talesOf(scene(`"@....h`, street({ depth, lit: true })).act("light", "west").wait(10));
  assert.deepEqual([burn(0), burn(1)], [["arson: hob"], []]);
});

Deno.test("the Undermarket admires a theft, and keeps a friend's to itself", () => {
  const steal = (undermarket: number) =>
    scene(`%@...y.\n#####.h`, street({ standing: { undermarket } })).act("take", "loaf").wait(31);
  assert.deepEqual([talesOf(steal(0)), regardOf(steal(0).view, "tibby")], [["theft: tibby,hob"], 3]);
  assert.deepEqual(talesOf(steal(10)), ["theft: tibby"]);
});

Deno.test("banned goods are seized with a caution, the next time with a charge, and never from a friend", () => {
  const legend = { a: { item: "acid_flask" } };
  const town = scene(`a@b`, street({ legend, pack: ["grave_wax"] })).wait(3);
  assert.deepEqual([town.count("grave_wax"), town.view.charge], [0, null]);
  town.act("take", "acid_flask").wait(6);
  assert.deepEqual([town.count("acid_flask"), town.view.charge?.fine], [0, 15]);
  assert.equal(
    scene(`@b`, street({ pack: ["grave_wax"], standing: { watch: 25 } })).wait(9).count("grave_wax"),
    1,
  );
});

Deno.test("each plea costs what it says, and is open only on its terms", () => {
  const standing = { millers: 10, chapel: 10, undermarket: 10 };
  const caught = (staging = {}) =>
    scene(`%@b`, street({ copper: 20, ...staging })).act("take", "loaf").wait(3);
  const after = (plea: string, news: string[] = []) => {
    const town = caught({ standing, news }).act({ verb: "plead", plea });
    const { ledger, tick, wantedFor } = town.view;
    return [
      ledger.copper,
      ledger.debt > 0,
      ledger.standing.millers,
      town.count("loaf"),
      tick >= 8640,
      wantedFor.length,
    ];
  };
  assert.deepEqual(after("pay"), [10, false, 10, 0, false, 0]);
  assert.deepEqual(after("vouch"), [20, false, 2, 0, false, 0]);
  assert.deepEqual(after("penance"), [20, true, 10, 0, false, 0]);
  assert.deepEqual(after("bribe"), [5, false, 10, 1, false, 0]);
  assert.deepEqual(after("wink", ["watch_bought"]), [15, false, 10, 1, false, 0]);
  assert.deepEqual(after("cells"), [20, false, 10, 0, true, 0]);
  assert.deepEqual(after("resist"), [20, false, 10, 1, false, 2]);
  assert.deepEqual(caught().view.charge!.pleas, ["pay", "cells", "resist"]);
  assert.equal(caught().attempt({ verb: "plead", plea: "vouch" }), "not-on-offer");
  assert.equal(caught({ copper: 9 }).attempt({ verb: "plead", plea: "pay" }), "too-poor");
  assert.equal(scene(`@b`, street()).attempt({ verb: "plead", plea: "cells" }), "no-service");
});

Deno.test("one who resists is set upon, and can still give in", () => {
  const town = scene(`%@b`, street({ copper: 40 })).act("take", "loaf").wait(3).act({
    verb: "plead",
    plea: "resist",
  });
  town.waitUntil(() => town.view.delver.hp < 10).act({ verb: "plead", plea: "pay" }).wait(60);
  assert.deepEqual([town.view.delver.hp, town.view.ledger.copper, town.view.threats], [8, 40 - 25, []]);
});

Deno.test("the curfew holds only once it is rung, and not for a friend of the Watch", () => {
  const out = (staging = {}) =>
    talesOf(scene(`@...b`, street({ lit: true, tick: MIDNIGHT, ...staging })).wait(6));
  const news = ["curfew_rung"];
  assert.deepEqual([out(), out({ news }), out({ news, standing: { watch: 10 } })], [[], [
    "night_walking: brannock",
  ], []]);
});

Deno.test("talk gives what is new first, gives a gift once, and then goes round", () => {
  const town = scene(`@s`, street({ standing: { millers: 10 }, news: ["bread_rationed"] }));
  const said = Array.from({ length: 7 }, () => saidBy(town));
  const lines = CONTENT.voice.sib.lines.map(({ text }) => text);
  assert.deepEqual(said, [lines[0], lines[1], ...lines.slice(-3), lines[1], lines.at(-3)]);
  assert.equal(town.count("loaf"), 1);
});

Deno.test("a person remarks on what they know, and one who was wronged has no more to say", () => {
  const town = scene(`%@s`, street()).act("take", "loaf");
  assert.match(saidBy(town)!, /you stole \{thing\} from me/);
  assert.equal(saidBy(town), CONTENT.voice.sib.greets.cold);
  assert.equal(scene(`@z`, street()).attempt("talk", "east"), "unheeding");
});

Deno.test("a keeper's death that nobody saw counts only once it is told", () => {
  const legend = { K: { actor: "grate_mother", hp: 1 } };
  const deep = scene(`K@.+h`, street({ depth: 1, lit: true, legend })).act("strike", "K");
  assert.deepEqual(talesOf(deep), ["keeper_slain: "]);
  deep.act("step", "east").act("open", "east").act("step", "east");
  assert.match(saidBy(deep)!, /you put down the Grate-mother/);
  assert.equal(regardOf(deep.view, "hob"), 4);
});

Deno.test("amends are not made while a second loaf is still in the pack", () => {
  const town = scene(`%@.s\n%...`, street()).act("take", "loaf").act("take", "loaf");
  const isAnswered = () => town.act("drop", "loaf").view.ledger.repute.tales[0].answered;
  assert.deepEqual([isAnswered(), isAnswered()], [false, true]);
});
