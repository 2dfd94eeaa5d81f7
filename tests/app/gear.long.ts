/** Gear through the controller: menus, forecasts, the log, and what the delver is not told. */
import assert from "node:assert/strict";
import { bequeath, bequestOf, identityOf, newLineage, Run } from "../../core/mod.ts";
import type { App } from "../../ui/app/app.ts";
import { OBSERVATIONS } from "../../ui/headless/observe.ts";
import { actionNamed, actionsOnOffer, commandOf } from "../../ui/screens/commands.ts";
import { describeAction } from "../../ui/screens/describe.ts";
import type { Choice, Menu } from "../../ui/screens/menu.ts";
import { CONTENT, scene, type Staging } from "../chains/scene.ts";
import { throughSave } from "../determinism/play.ts";
import { appIn, labelsOf, press, screenOf, toldBy } from "./sitting.ts";

const cellar = (drawing: string, staging: Staging = {}) => appIn(drawing, { lit: true, ...staging });
const named = (app: App, words: string) =>
  actionNamed(app.view, words.split(" ")) ?? assert.fail(`no ${words}`);
const act = (app: App, words: string) => app.act(named(app, words));
const forecastOf = (app: App, words: string) => describeAction(app.view, named(app, words));

/** Every menu under one, as data. */
function unfolded({ entries, ...menu }: Menu<unknown>): unknown {
  const under = (choice: unknown) =>
    choice && "open" in (choice as Choice) && (choice as { open(): Menu }).open();
  return [
    menu,
    entries.map(({ choice, ...entry }) => [entry, under(choice) && unfolded(under(choice) as Menu)]),
  ];
}

/** All that a player, a script or the pilot can be shown. */
function allShown(app: App): string {
  const { view } = app;
  const menus = (["inventory", "actions", "look", "character", "journal"] as const).map((screen) => {
    app.input(screen);
    const menu = unfolded(app.menus.top!.menu);
    app.menus.closeAll();
    return menu;
  });
  const { inventory, around, actions, knowledge, log } = OBSERVATIONS;
  const forecasts = actionsOnOffer(view).map((action) => view.forecast(action));
  const observed = [inventory, around, actions, knowledge, log].map((observe) => observe(app));
  return JSON.stringify([
    menus,
    observed,
    forecasts,
    view.pack,
    view.things,
    view.factsAfter(0),
    screenOf(app),
  ]);
}

const PHIALS = Object.values(CONTENT.item).filter(({ family }) => family).map(({ id }) => id);

Deno.test("one unknown kind reads exactly as another, but for the guise that the seed dealt it", () => {
  const shown = PHIALS.map((kind) => {
    const legend = { p: { item: kind }, q: { item: kind }, _: { item: "altar" } };
    const app = cellar(`_..\n@p.\n..q`, { known: [], pack: [kind], legend, hp: 5 });
    act(app, "take");
    const guise = CONTENT.guise[app.view.pack.at(-1)!.kind];
    const colour = guise.name.split(" ")[0];
    return allShown(app).replace(new RegExp(colour, "gi"), "X").replace(/ {2,}/g, " ");
  });
  assert.equal(new Set(shown).size, 1);
  assert.deepEqual(PHIALS.filter((kind) => shown[0].includes(kind)), []);
});

Deno.test("guises differ from kind to kind, and from seed to seed", () => {
  const dealt = (seed: string) =>
    scene(`@`, { seed, known: [], pack: PHIALS }).view.pack.slice(3).map(({ kind }) => kind);
  assert.equal(new Set(dealt("1")).size, PHIALS.length);
  assert.deepEqual(dealt("1"), dealt("1"));
  assert.notDeepEqual(dealt("1"), dealt("2"));
});

Deno.test("once is tried and twice is known, and a cure is not refused to the healthy while it is unknown", () => {
  const app = cellar(`@..x`, { known: [], pack: ["mending_phial", "mending_phial", "mending_phial"] });
  const guise = app.view.pack.at(-1)!.kind;
  assert.match(forecastOf(app, `drink ${guise}`), /you do not know what it will do/);
  assert.equal(act(app, `drink ${guise}`), "ok");
  press(app, "inventory");
  assert.match(labelsOf(app).at(-1)!, /phial \(tried\) x2$/);
  assert.doesNotMatch(toldBy(app).join(), /mending/);
  act(app, `throw ${guise} east`);
  assert.ok(toldBy(app).includes("Now you know it: a phial of mending."));
  assert.equal(app.view.forecast({ verb: "drink", item: app.view.pack.at(-1)!.id }), "no-use");
});

Deno.test("a blessing and each curse read alike, until the thing is put on", () => {
  const marks = Object.values(CONTENT.condition).filter(({ seems }) => seems).map(({ id }) => id);
  const apps = marks.map((mark) =>
    cellar(`@z`, { pack: ["jerkin", "font_water", "assay_glass"], rolls: { jerkin: { marks: [mark] } } })
  );
  assert.equal(new Set(apps.map(allShown)).size, 1);
  for (const [index, app] of apps.entries()) {
    assert.equal(act(app, "wear jerkin"), "asked");
    app.choose("yes");
    assert.ok(toldBy(app).includes(`The leather jerkin is ${CONTENT.condition[marks[index]].name}.`));
    assert.equal(!!actionNamed(app.view, ["remove", "jerkin"]), marks[index] === "blessed");
  }
});

Deno.test("each curse costs what it says, and the altar or wearing the thing out ends it", () => {
  const under = (mark: string, more = {}) =>
    scene(`_\n@z`, {
      pack: ["bodkin", "hand_bell"],
      legend: { _: { item: "altar" } },
      rolls: { bodkin: { marks: [mark], ...more } },
      hp: 10,
    }).act("wield", "bodkin");
  assert.deepEqual([under("leaden").view.body.carry, under("thirsting").view.body.wick_ticks], [8, 40]);
  const worn = under("leaden", { wear: 49 }).act("strike", "z");
  assert.deepEqual([worn.count("bodkin"), worn.view.body.carry], [0, 12]);
  const chapel = under("leaden");
  assert.equal(chapel.attempt("offer", "bodkin"), "cursed");
  for (const gift of ["hand_bell", "billhook", "lamp_oil", "lantern"]) {
    const offers = chapel.act("offer", gift).view.choice!.options.includes("unbinding");
    chapel.act("answer", offers ? "unbinding" : "decline");
    if (offers) break;
  }
  assert.equal(chapel.attempt("drop", "bodkin"), null);
});

Deno.test("a slot holds one thing, and what is worn must come off before it is let go", () => {
  const s = scene(`@.`, { pack: ["jerkin", "mail_shirt", "felt_slippers"] });
  s.act("wear", "jerkin").act("wear", "felt_slippers").act("wear", "mail_shirt");
  assert.deepEqual(s.view.pack.filter(({ worn }) => worn).map(({ kind }) => kind), [
    "mail_shirt",
    "felt_slippers",
  ]);
  assert.deepEqual([s.attempt("drop", "mail_shirt"), s.attempt("throw", "mail_shirt", ".")], [
    "worn",
    "worn",
  ]);
  assert.deepEqual([s.view.body.armour, throughSave(s.run).view.body.armour], [2, 2]);
  assert.equal(s.act("remove", "mail_shirt").view.body.armour, 0);
});

Deno.test("armour blunts an answer as the hint says, and a fall not at all", () => {
  const app = cellar(`@r`, { pack: ["jerkin"] });
  const s = scene(`@.`, { pack: ["jerkin"], legend: { "@": { rise: 4 } } });
  assert.equal(s.act("wear", "jerkin").act("step", "east").view.delver.hp, 6);
  assert.match(forecastOf(app, "wear jerkin"), /\+1 armour/);
  const fight = scene(`@+r`, { pack: ["jerkin"], lit: true }).act("wear", "jerkin").act("open", "east");
  fight.waitUntil(() => fight.actor("r").windUp);
  const action = fight.actionOf("strike", "r");
  assert.match(describeAction(fight.view, action), /answers for 2/);
  assert.equal(fight.act(action).view.delver.hp, 8);
});

Deno.test("wear lowers the figure, mending restores it, and the last blow is forecast to break the blade", () => {
  const app = cellar(`z@z\nz.z`, { pack: ["whetstone"], rolls: { billhook: { wear: 62 } } });
  assert.match(forecastOf(app, "strike east"), /deal 3.*begins to fail/);
  act(app, "strike east");
  assert.match(forecastOf(app, "strike west"), /deal 2/);
  const s = scene(`@z`, { pack: ["whetstone"], rolls: { billhook: { wear: 89 } } });
  assert.match(describeAction(s.view, s.actionOf("strike", "z")), /billhook breaks/);
  assert.deepEqual([s.act("strike", "z").count("billhook"), s.count("scrap"), s.view.weapon], [
    0,
    1,
    undefined,
  ]);
  const mended = cellar(`@`, { pack: ["whetstone"], rolls: { billhook: { wear: 89 } } });
  act(mended, "apply whetstone billhook");
  press(mended, "character");
  assert.match(screenOf(mended), /strikes for 3/);
});

Deno.test("a make lends its tags, its weight and its price", () => {
  const of = (make: string | null) => {
    const app = cellar(`@z`, { rolls: { billhook: { make } } });
    press(app, "inventory");
    app.choose("billhook");
    return /Weighs (\d).*Worth (\d+)/.exec(app.menus.top!.menu.body.at(-1)!.text)!.slice(1).map(Number);
  };
  assert.deepEqual([of(null), of("bronze"), of("flint")], [[2, 14], [3, 26], [1, 7]]);
  const noise = (make: string | null) => {
    const s = scene(`z.....@r`, { rolls: { billhook: { make } } });
    return s.act("strike", "r").facts("woke").length;
  };
  assert.deepEqual([noise(null), noise("flint")], [1, 0]);
});

Deno.test("what is wet will not be read or lit, and nothing is read in the dark", () => {
  const wet = { marks: ["wet"] };
  const s = scene(`@`, {
    lit: true,
    pack: ["petard", "survey_leaf"],
    rolls: { petard: wet, survey_leaf: wet },
  });
  assert.deepEqual([s.attempt("apply", "petard"), s.attempt("read", "survey_leaf")], ["no-use", "no-use"]);
  assert.equal(scene(`@`, { pack: ["survey_leaf"] }).attempt("read", "survey_leaf"), "too-dark");
});

Deno.test("the game asks before a step on to caltrops, and before a jolt that would come back", () => {
  const legend = { c: { item: "caltrops" }, "@": { fluid: ["water", 1] as [string, number] } };
  assert.equal(cellar(`@c`, { legend }).input("east"), "asked");
  assert.equal(act(cellar(`@~`, { legend, pack: ["spark_jar"] }), "apply spark_jar east"), "asked");
});

Deno.test("a cork jacket floats a Wirewrought", () => {
  const s = scene(`@W`, { ancestry: "wirewrought", pack: ["cork_jacket"] });
  assert.equal(s.act("wear", "cork_jacket").act("step", "east").wait(5).view.delver.stance, "swim");
});

Deno.test("a recipe is found by trying, and a try that fails is not offered again", () => {
  const app = cellar(`@`, { pack: ["plank", "tar_flask", "plank", "tar_flask", "brine_flask"] });
  assert.equal(
    forecastOf(app, "combine plank tar_flask").split(":")[1],
    forecastOf(app, "combine plank brine_flask").split(":")[1],
  );
  act(app, "combine plank brine_flask");
  assert.equal(actionNamed(app.view, ["combine", "brine_flask", "plank"]), undefined);
  act(app, "combine tar_flask plank");
  assert.ok(toldBy(app).includes("Recipe: plank and flask of tar make a pitch brand."));
  assert.match(forecastOf(app, "combine plank tar_flask"), /you get a pitch brand/);
  press(app, "journal");
  assert.ok(labelsOf(app).includes("Recipes: 1"));
});

Deno.test("every recipe makes its product and uses up its parts, and a Tinker sees it beforehand", () => {
  for (const { id, parts, keeps, product } of Object.values(CONTENT.recipe)) {
    const s = scene(`@`, { calling: "tinker", pack: parts });
    const before = [...parts, product].map((kind) => s.count(kind));
    const action = s.actionOf("combine", ...parts);
    assert.ok(describeAction(s.view, action).includes(CONTENT.item[product].name), id);
    s.act(action);
    const used = parts.map((kind) => kind === keeps ? 0 : parts[0] === parts[1] ? -2 : -1);
    assert.deepEqual(
      [...parts, product].map((kind, index) => s.count(kind) - before[index]),
      [...used, 1],
      id,
    );
  }
});

Deno.test("an heir knows the recipes and the kinds that were known, and not those that were only tried", () => {
  const s = scene(`@.`, {
    known: [],
    lit: true,
    legend: { "@": { rise: 14 } },
    pack: ["ox_phial", "ox_phial", "gill_phial", "tinkers_note"],
  });
  s.act("drink", "ox_phial").act("drink", "ox_phial").act("drink", "gill_phial").act("read", "tinkers_note");
  assert.equal(s.act("step", "east").view.outcome, "died");
  const lineage = bequeath(newLineage(), bequestOf(s.view));
  const { view } = Run.start(
    CONTENT,
    identityOf(CONTENT, { ...s.view.identity, seed: "2" }, "classic", lineage),
  );
  assert.deepEqual([view.knownKinds, view.triedGuises, view.recipes], [["ox_phial"], [], ["pitch_brand"]]);
});

Deno.test("whatever any item or trick offers can be named, forecast, done and told", () => {
  const legend = {
    o: { fluid: ["oil", 1] as [string, number] },
    c: { item: "tin_cup" },
    l: { stack: ["rust"] },
  };
  const tricks = Object.values(CONTENT.boon).filter(({ lends }) => lends?.tricks.length);
  const stagings: [Staging, string][] = [
    ...Object.values(CONTENT.item).filter(({ fixed }) => !fixed)
      .map(({ id }): [Staging, string] => [{ pack: [id, "jerkin"] }, id]),
    ...tricks.map(({ id, lends }): [Staging, string] => [{ upgrades: [id] }, lends!.tricks[0]]),
    ...Object.values(CONTENT.calling).map((
      { id, tricks },
    ): [Staging, string] => [{ calling: id }, tricks[0]]),
  ];
  for (const [staging, id] of stagings) {
    const start = () => cellar(`+o.c\nl@z.\n.~..`, { ...staging, legend, hp: 8, oil: 50 });
    const { view } = start();
    const own = [...view.options(), ...view.handiwork()].filter((action) =>
      commandOf(view, action)[1] === id
    );
    for (const action of new Map(own.toReversed().map((action) => [action.verb, action])).values()) {
      if (["drop", "pour", "jam", "combine"].includes(action.verb)) continue;
      const app = start();
      const words = commandOf(view, action).join(" ");
      const hint = forecastOf(app, words);
      if (act(app, words) === "asked") app.choose("yes");
      assert.ok(app.log.total > 0, words);
      assert.doesNotMatch([hint, ...toldBy(app)].join(" "), /undefined|null|NaN|[{}_]|\.\./, words);
    }
  }
});
