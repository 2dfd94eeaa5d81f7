/** Gossip and clocks in the generated town, and their screens. */
import assert from "node:assert/strict";
import { dayOf, knows, regardOf, Run } from "../../core/mod.ts";
import { newWorld } from "../../core/run/genesis.ts";
import { perceive } from "../../core/run/tick.ts";
import { App } from "../../ui/app/app.ts";
import { Session } from "../../ui/app/session.ts";
import guide from "../../docs/modding/repute.md" with { type: "text" };
import { modded, scene } from "../chains/scene.ts";
import { street } from "../chains/street.ts";
import { content, playScript, startRun } from "../playthrough.ts";
import { appIn, labelsOf, preferences, press, screenOf, toldBy } from "./sitting.ts";

const play = (run: Run, ...lines: string[]) =>
  playScript(["HEXWORK-COMMANDS 1", ...lines, ""].join("\n"), run);
const SLEEP = ["travel inn", "input confirm", "choose sleep"];

/** A new run, with copper enough for many nights. */
function lodger(): Run {
  const world = newWorld(content, startRun().view.identity);
  world.state.ledger.copper = 1000;
  perceive(world);
  return new Run(world);
}

Deno.test("a tale goes round through a night that is slept, by those who knew it, and never to Lampsend", () => {
  const run = lodger();
  play(run, "travel bakehouse", "input right", "input forward", "act take loaf", "choose yes");
  const [tale] = run.view.ledger.repute.tales;
  assert.ok(knows(tale, "sib") && !knows(tale, "dunnock") && tale.known.length < 4);
  play(run, ...SLEEP);
  assert.equal(regardOf(run.view, "dunnock"), -15);
  assert.ok(!knows(tale, "dorn"));
  const order = tale.known.map(({ person }) => person);
  assert.ok(tale.known.every(({ from }, index) => from === null || order.indexOf(from) < index));
  assert.equal(run.view.ledger.repute.clocks.curfew, 2 + 1);
});

Deno.test("left alone the clocks strike on their days, move prices, and the raid stops the Undermarket's", () => {
  const run = lodger();
  const loaf = () => run.view.stallOf("inn").offers.find(({ topic }) => topic === "loaf")!.price;
  play(run, "travel inn");
  const cheap = loaf();
  for (let night = 0; night < 18; night++) play(run, ...SLEEP);
  const days = Object.entries(run.view.ledger.news).map(([id, tick]) => [id, dayOf(tick)]);
  assert.deepEqual(Object.fromEntries(days), {
    ...{ bread_rationed: 7, oil_tithed: 10, smugglers_run: 11, curfew_rung: 13 },
    ...{ fence_raided: 14, great_vigil: 15 },
  });
  assert.ok(loaf() > cheap && run.view.banOn("petard"));
  const app = new App(new Session(run), preferences);
  press(app, "repute");
  app.choose("undermarket");
  assert.match(screenOf(app, 100, 40), /The buying of the Watch \[#+\.+\] stopped/);
});

Deno.test("every belonging lies where it can be seen to be owned, and explore leaves it", () => {
  const { view } = startRun();
  const folk = Object.values(content.townsperson).filter(({ home }) => home !== "lampsend");
  const owned = view.things.filter(({ owner }) => owner).map(({ owner, kind }) => `${owner} ${kind}`);
  assert.deepEqual(owned.sort(), folk.flatMap(({ id, owns }) => owns.map((kind) => `${id} ${kind}`)).sort());
  const app = appIn(`@..%`, street());
  press(app, "explore");
  assert.ok(app.view.pack.every(({ owner }) => !owner));
});

Deno.test("no crime is done by a slip: a watched theft and a blow both ask, and confirm only talks", () => {
  const app = appIn(`%@s`, street());
  assert.equal(press(app, "take"), "asked");
  assert.match(screenOf(app), /theft from Sib Arkle\. Sib Arkle will see/);
  press(app, "confirm", "turn-right", "confirm");
  assert.equal(app.menus.top!.menu.id, "conversation");
  press(app, "escape", "actions");
  assert.match(labelsOf(app).findLast((label) => label.startsWith("Strike"))!, /A crime/);
  assert.equal(app.choose("strike_east"), "asked");
  assert.deepEqual(app.view.ledger.repute.tales, []);
});

Deno.test("a conversation stays open, and shows each reply", () => {
  const app = appIn(`s\n@`, street());
  press(app, "confirm");
  assert.match(screenOf(app), /Sib Arkle: "Quick, love/);
  press(app, "confirm");
  assert.match(screenOf(app), /\| Sib Arkle: "Flour in the air/);
});

Deno.test("a fall in the street is no assault", () => {
  const app = appIn(`@.h`, street({ legend: { "@": { rise: 4 } } }));
  press(app, "east");
  app.choose("yes");
  assert.ok(toldBy(app).some((text) => text.startsWith("The fall hurts")));
  assert.deepEqual(app.view.ledger.repute.tales, []);
});

Deno.test("in live time a challenge opens its menu, and the cells pass at once", () => {
  const app = appIn(`%@b`, street(), true);
  press(app, "take");
  app.choose("yes");
  press(app, "pause-step");
  for (let tick = 0; tick < 10; tick++) app.tick();
  assert.equal(app.choose("cells"), "ok");
  for (let tick = 0; tick < 5; tick++) app.tick();
  assert.equal(dayOf(app.view.tick), 2);
});

Deno.test("the example in the modding guide starts a tale", async () => {
  const mod = await modded(guide.match(/```toml\n(.*?)```/s)![1]);
  assert.equal(regardOf(scene(`@..b`, street({ content: mod })).act("lie").view, "brannock"), -10);
});
