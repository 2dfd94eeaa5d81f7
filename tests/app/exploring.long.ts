/** Explore neither goes round in circles nor walks on past what matters. */
import assert from "node:assert/strict";
import { distance } from "../../core/mod.ts";
import { App } from "../../ui/app/app.ts";
import { Session } from "../../ui/app/session.ts";
import { scene } from "../chains/scene.ts";
import { appIn, labelsOf, preferences, press, screenOf, toldBy } from "./sitting.ts";

const isDone = (app: App) => toldBy(app).some((text) => text.startsWith("You have seen all"));

function pressesToFinish(app: App): number {
  let presses = 0;
  for (; presses < 12 && !isDone(app); presses++) press(app, "explore");
  return presses;
}

Deno.test("a sleeper that closes the short way does not make two ways take turns", () => {
  const app = appIn(
    `
    ....f..........
    .#############.
    .#############.
    @#############.
    .#############.
    .#############.
    .#############.
    .#############.
    ...............
    ##############.
    ##########x....`,
    { lit: true, calling: "ratcatcher", legend: { f: { actor: "soot_ferret", mood: "asleep" } } },
  );
  assert.ok(pressesToFinish(app) <= 3);
  assert.equal(app.view.delver.hp, app.view.body.hp);
});

Deno.test("explore walks away from a conger that hunts, and leaves its bank until last", () => {
  const staged = scene(
    `
    ################eW#.
    x##############.....
    .##############@####
    .##############.####
    ................####`,
    { lit: true, legend: { e: { rise: -1, fluid: ["water", 240], actor: "conger", mood: "hunting" } } },
  );
  const app = new App(new Session(staged.run), preferences);
  assert.equal(app.view.threats.length, 1);
  const hasSeenFarEnd = () => app.view.knowledgeOf(staged.cellOf("x")) !== "unknown";
  app.input("explore");
  while (app.isPiloted && !hasSeenFarEnd()) app.steer();
  assert.ok(hasSeenFarEnd(), toldBy(app).join(" "));
  assert.equal(app.view.delver.hp, app.view.body.hp);
});

Deno.test("at a rope's end over water, explore does not call the floor seen", () => {
  const app = appIn("@hW\n#WW", {
    lit: true,
    legend: { "@": { rise: 8 }, h: { stack: [...Array(3).fill("air"), ...Array(6).fill("rope")] } },
  });
  press(app, "east", "descend", "explore");
  assert.deepEqual([app.view.depth, app.view.delver.stance], [1, "rope"]);
  assert.match(toldBy(app).at(-1)!, /The rope does not reach the ground/);
});

Deno.test("explore goes up to a contract's sleeping quarry, and from there goes on", () => {
  const staged = scene("?@......z\n#.#######\n#.......x", { lit: true, calling: "ratcatcher" })
    .act("accept", "rats_in_granary");
  const app = new App(new Session(staged.run), preferences);
  press(app, "explore");
  assert.equal(distance(app.view.delver.cell, staged.cellOf("z")), 1);
  assert.equal(toldBy(app).at(-1), "Here is your quarry, the cable-rat.");
  press(app, "explore");
  assert.ok(isDone(app));
});

Deno.test("near death, explore has to be asked twice", () => {
  const app = appIn("@...\n###.\nx...", { lit: true, hp: 1 });
  const { tick } = app.view;
  press(app, "explore");
  assert.equal(app.view.tick, tick);
  assert.match(screenOf(app), /You are badly hurt\. Explore again/);
  press(app, "explore");
  assert.ok(isDone(app));
});

Deno.test("with only the conger's bank left, explore sits out a snatch and gets by", () => {
  const app = appIn(
    `
    #####e######
    #####w######
    @...........
    ###########.
    ########x...`,
    {
      lit: true,
      legend: {
        w: { rise: -1, fluid: ["water", 240] },
        e: { rise: -1, fluid: ["water", 240], actor: "conger" },
      },
    },
  );
  assert.ok(pressesToFinish(app) <= 6);
  assert.ok(toldBy(app).some((text) => text.includes("is about to snatch")));
  assert.equal(app.view.delver.hp, app.view.body.hp);
});

Deno.test("explore stops at the sight of a shrine, and travel lists it until it is spent", () => {
  const app = appIn("@....\n####.\n####.\nS....", { lit: true, legend: { S: { item: "shrine" } } });
  press(app, "explore");
  assert.match(toldBy(app).at(-1)!, /You see a shrine/);
  press(app, "travel");
  assert.match(labelsOf(app)[0], /^The shrine/);
  press(app, "confirm", "confirm", "confirm", "confirm", "travel");
  assert.doesNotMatch(labelsOf(app).join(), /shrine/);
});

Deno.test("travel to what is shut off ends as near as it can, and does not search the whole floor", () => {
  const app = appIn(`S|..@${".".repeat(30)}\n${"#".repeat(34)}.\n${"#".repeat(30)}x....`, {
    lit: true,
    legend: { S: { item: "shrine" } },
  });
  const { cell } = app.view.delver;
  press(app, "travel", "confirm");
  assert.match(
    toldBy(app).at(-1)!,
    /^You know of no way nearer to the shrine\. The iron grate is in the way/,
  );
  assert.equal(app.view.delver.cell, cell - 2);
});
