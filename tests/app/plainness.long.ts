/** What a newcomer is told when a key does nothing, a journey stops, or a chore could be shorter. */
import assert from "node:assert/strict";
import type { App } from "../../ui/app/app.ts";
import { ribbonOf, tipOf } from "../../ui/app/draw.ts";
import { onDate } from "../../ui/screens/clock.ts";
import { appIn, labelsOf, press, screenOf, toldBy } from "./sitting.ts";

const lastTold = (app: App) => toldBy(app).at(-1)!;

Deno.test("a key that has nothing to act on says what was missing", () => {
  const app = appIn("@|.");
  press(app, "face");
  assert.equal(lastTold(app), "No threat is in sight.");
  press(app, "confirm");
  assert.match(lastTold(app), /^Nothing is at hand\. \[Space\]/);
  press(app, "east");
  assert.equal(lastTold(app), "The iron grate is in the way.");
});

Deno.test("a floor is not called seen while a creature stands in the only way on", () => {
  const app = appIn(`@z${".".repeat(24)}`);
  press(app, "explore");
  assert.equal(lastTold(app), "The cable-rat is in the way of the rest of this floor.");
});

Deno.test("a spider that pounces at footsteps stops explore once or twice, and never lands", () => {
  const row = ".".repeat(40);
  const legend = { s: { actor: "smut_spider", roams: true } };
  const app = appIn(`${row}\n@....s${row.slice(6)}\n${row}`, { lit: true, legend });
  let presses = 0;
  while (presses++ < 20 && !toldBy(app).some((text) => text.startsWith("You have seen all"))) {
    press(app, "explore");
  }
  assert.ok(toldBy(app).some((text) => text.includes("about to pounce")));
  assert.ok(presses <= 6, `${presses} presses`);
  assert.equal(app.view.delver.hp, app.view.body.hp);
});

Deno.test("a stack keeps its letter when one of it is used", () => {
  const app = appIn("@.", { lit: true, hp: 2, pack: ["poultice", "hand_bell", "poultice"] });
  const placeOfCure = () => labelsOf(app).findIndex((label) => label.startsWith("Bran poultice"));
  press(app, "inventory");
  const before = placeOfCure();
  app.choose("poultice");
  press(app, "confirm", "inventory");
  assert.ok(app.view.delver.hp > 2);
  assert.equal(placeOfCure(), before);
});

Deno.test("the keys that the game's menu lists work while it is open", () => {
  const app = appIn("@.");
  press(app, "escape", "inventory");
  assert.equal(app.menus.top!.menu.id, "inventory");
});

Deno.test("a hunter round a corner is said to be so", () => {
  const app = appIn("@.\n#r", { lit: true, legend: { r: { actor: "cable_rat", mood: "hunting" } } });
  assert.match(tipOf(app), /^No blow goes round a corner/);
});

Deno.test("with no oil left to pour, the tip says where oil is, ahead of any lesson", () => {
  const app = appIn("@.", { lit: true, oil: 5, calling: "ropewright" });
  assert.match(tipOf(app), /^The lantern is low, and you have no oil/);
});

Deno.test("the ribbon warns of a thing that would overload the pack", () => {
  const pack = ["scale_weight", "scale_weight", "scale_weight"];
  const app = appIn("w\n@", { lit: true, pack, legend: { w: { item: "scale_weight" } } });
  assert.match(ribbonOf(app), /Take .*scale weight: it slows you, at \d+ stones of 12/);
});

Deno.test("look tells what undoes ice", () => {
  const app = appIn("@i", { lit: true, legend: { i: { stack: ["ice", "ice"] } } });
  press(app, "look");
  assert.match(screenOf(app), /Heat melts ice/);
});

Deno.test("several contracts can be taken at one reading of the board", () => {
  const app = appIn("?\n@", { depth: 0 });
  press(app, "confirm");
  for (let taken = 0; taken < 2; taken++) {
    press(app, "confirm");
    assert.equal(app.choose("accept_and_read_on"), "ok");
  }
  assert.equal(Object.keys(app.view.ledger.jobs).length, 2);
  assert.equal(app.menus.top!.menu.id, "notice_board");
});

Deno.test("the last page is dated as the header is", () => {
  const dawn = Array.from({ length: 2000 }, (_, at) => at * 10).find((tick) => onDate(tick) === "at dawn 2");
  assert.match(screenOf(appIn("@.", { lit: true, tick: dawn })), /Dawn 2/);
});

Deno.test("a quarry that dies out of sight is said to, and is no longer somewhere to go", () => {
  const legend = { p: { rise: -12 }, r: { actor: "cable_rat", mood: "hunting" } };
  const app = appIn("?...\n@rp.", { lit: true, legend });
  app.act({ verb: "accept", contract: "rats_in_granary" });
  press(app, "shove");
  app.advance(40);
  assert.ok(toldBy(app).includes("Out of your sight, the cable-rat dies."), toldBy(app).join("\n"));
  assert.deepEqual(app.lastSeen.here, []);
});
