/** The altar, and the choice that an offering leaves open. */
import assert from "node:assert/strict";
import { isRefusal, Run } from "../../core/mod.ts";
import { canonicalHash, restore } from "../../core/run/snapshot.ts";
import { App } from "../../ui/app/app.ts";
import { Session } from "../../ui/app/session.ts";
import { CONTENT, modded } from "../chains/stage.ts";
import { throughSave } from "../determinism/play.ts";
import { playScript, startRun } from "../playthrough.ts";
import { appIn, preferences, press, screenOf, toldBy } from "./sitting.ts";

const CHAPEL = { depth: 0 as const, legend: { _: { item: "altar" } } };
const atAltar = (staging = {}) => appIn("_\n@", { ...CHAPEL, ...staging });

function offer(app: App, kind: string) {
  return app.act({ verb: "offer", item: app.view.pack.find((item) => item.kind === kind)!.id });
}

Deno.test("an offering burns at once, and then nothing can be done but answer", () => {
  const app = atAltar();
  press(app, "confirm");
  assert.equal(app.choose("offer_lamp_oil"), "ok");
  assert(!app.view.pack.some(({ kind }) => kind === "lamp_oil"));
  assert(toldBy(app).includes("The flask of oil burns on the altar."));
  const { run } = app.session;
  const hash = run.hash();
  press(app, "escape", "wait", "explore");
  app.advance(20);
  app.engage({ kind: "explore" }, true);
  assert.equal(app.steer()?.met, false);
  assert.deepEqual([run.dispatch({ verb: "wait" }), run.hash()], ["busy", hash]);
  assert.match(screenOf(app), /Take one[^]*flask of oil[^]*Take nothing/);

  const { sequence, options } = app.view.choice!;
  assert.deepEqual([options.length, options[0]], [4, "borrowed_flame"]);
  assert.equal(run.dispatch({ verb: "answer", sequence, option: "chapel_oil" }), "not-on-offer");
  assert.equal(app.choose("decline"), "ok");
  assert.deepEqual([app.view.choice, app.menus.top], [null, undefined]);
  offer(app, "billhook");
  assert.equal(run.dispatch({ verb: "answer", sequence, option: "decline" }), "not-on-offer");
});

Deno.test("a resumed run asks the same question, and comes to the same end", () => {
  const app = atAltar();
  assert.equal(offer(app, "lantern"), "asked");
  app.choose("yes");
  const resumed = new App(new Session(throughSave(app.session.run)), preferences);
  assert.equal(JSON.stringify(resumed.menus.top!.menu), JSON.stringify(app.menus.top!.menu));
  for (const twin of [app, resumed]) press(twin, "pick2");
  assert.equal(resumed.session.run.hash(), app.session.run.hash());
});

Deno.test("a forecast of an offering draws nothing and leaves no choice", () => {
  const { view, session: { run } } = atAltar();
  const hash = run.hash();
  assert(!isRefusal(view.forecast({ verb: "offer", item: view.lantern!.id })));
  assert.deepEqual([view.choice, run.hash()], [null, hash]);
});

Deno.test("a choice that does not fit its state is refused, even with the hash made right", () => {
  const app = atAltar();
  offer(app, "lamp_oil");
  const snapshot = app.session.run.snapshot();
  const world = restore(CONTENT, snapshot);
  world.state.continuation!.options[0] = "chapel_oil";
  assert.throws(() => Run.resume(CONTENT, { ...snapshot, hash: canonicalHash(world) }), /waiting choice/);
});

Deno.test("every boon turns up, changes what it says, and gives back less than was burnt", () => {
  for (const { id, worth, effects: [effect] } of Object.values(CONTENT.boon).filter(({ lends }) => !lends)) {
    // It is offered only to the cursed, who have a test of their own.
    if (effect.op === "cleanse") continue;
    const apps = function* () {
      for (let seed = 1; seed < 30; seed++) yield atAltar({ seed: `${seed}`, hp: 3 });
    };
    const app = apps().find((app) =>
      offer(app, "billhook") === "ok" && app.view.choice!.options.includes(id)
    )!;
    app.choose(id);
    const { delver, things } = app.view;
    if (effect.op === "heal") assert.equal(delver.hp, 3 + effect.amount + app.view.body.healing);
    else if (effect.op === "afflict") {
      assert.deepEqual(delver.conditions.map(({ id }) => id), [effect.condition]);
    } else {
      assert(effect.op === "shed" && things.some(({ kind }) => kind === effect.item));
      assert(CONTENT.item[effect.item].price < worth);
    }
  }
});

Deno.test("what is worthless is refused, and so is an offering away from the altar", () => {
  assert.equal(offer(atAltar({ pack: ["dead_rat"] }), "dead_rat"), "no-use");
  assert.equal(offer(appIn("@."), "billhook"), "no-service");
});

Deno.test("any effect list may ask, and the rest of it waits for the answer", async () => {
  const content = await modded(`
    [item.wafer]
    name = "wafer"
    about = "Thin."
    letter = "%"
    art = "loaf"
    powers = [{ verb = "eat", law = "food_heals", ticks = 5, itself = [{ op = "consume" }], effects = [
      { op = "ask", pool = "wafer", count = 2 }, { op = "hurt", amount = 1 },
    ] }]
    [boon.salve]
    name = "Salve"
    about = "Heals."
    pools = ["wafer"]
    effects = [{ op = "heal", amount = 3 }]`);
  const eaten = (hp: number) => {
    const app = appIn("@.", { content, hp, pack: ["wafer"] });
    app.act({ verb: "eat", item: app.view.pack.at(-1)!.id });
    return app;
  };
  const standing = (
    { view }: App,
  ) => [view.choice !== null, view.delver.hp, view.pack.at(-1)!.kind === "wafer"];
  const hurt = eaten(5);
  assert.deepEqual(standing(hurt), [true, 5, true]);
  hurt.choose("salve");
  assert.deepEqual(standing(hurt), [false, 7, false]);
  // There is nothing to heal, and so nothing to ask.
  assert.deepEqual(standing(eaten(10)), [false, 9, false]);
});

Deno.test("the chapel's debt adds up, shows, and is paid out of offerings and wages", () => {
  const { fee } = CONTENT.balance.chapel;
  const { price } = CONTENT.item.lamp_oil;
  const run = Run.start(CONTENT, { ...startRun().view.identity, mode: "story" });
  const { records } = playScript(
    `HEXWORK-COMMANDS 1
    pilot reckless
    pilot reckless
    expect debt = ${2 * fee}
    expect hp = 10
    observe screen
    act offer lamp_oil
    expect debt = ${2 * fee - price}
    travel notice_board
    act accept rats_in_granary
    pilot objective
    travel notice_board
    act turn_in rats_in_granary
    expect copper = 13
    expect debt = ${2 * fee - price - 12}`,
    run,
  );
  assert.match(records.find(({ data }) => data.lines).data.lines[0], new RegExp(`owes ${2 * fee}`));
  assert.deepEqual(records[2].data.messages.filter((text: string) => !text.startsWith("Law:")).slice(-3), [
    "You die.",
    "You wake on the chapel floor.",
    `The chapel writes down ${fee} copper against you.`,
  ]);
});
