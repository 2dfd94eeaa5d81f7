/** How contracts are offered, judged and failed. Each scene has a board at `?`, which is also the site of the goals. */
import assert from "node:assert/strict";
import { CONTRACT_TYPES } from "../../core/content/contracts.ts";
import {
  bearing,
  distance,
  inReach,
  loadTrusted,
  MOST_IN_HAND,
  rivalsOf,
  type View,
} from "../../core/mod.ts";
import { offersFrom } from "../../core/rules/contracts/offers.ts";
import { DAY_TICKS } from "../../core/world/clock.ts";
import { Chart } from "../../ui/pilot/chart.ts";
import { contractMenu } from "../../ui/screens/contracts.ts";
import { CONTENT_FILES } from "../../assets/mod.ts";
import { CONTENT, type Scene, scene, type Staging } from "../chains/scene.ts";

const ALL = Object.values(CONTENT.contract);
const HERE = `depth = 1, at = "notice_board", text = "Do it"`;
const JOBS = {
  wreck:
    `goals = [{ do = "wreck", ${HERE}, material = "bales" }]\naftermath = [{ op = "news", news = "acid_run" }]`,
  bring:
    `goals = [{ do = "bring", ${HERE}, item = "tin_cup" }]\ndays = 1\nforfeit = [{ op = "debt", amount = 7 }]`,
  timed: `goals = [{ do = "see", ${HERE}, dark = true, seconds = 2, within = 5 }]`,
  spare: `goals = [{ do = "bring", ${HERE}, item = "petard" }]
breaches = [{ cue = { facts = ["died"], to = ["cable_rat"], own = true }, rule = "No.", says = "Broken." }]`,
  lead: `companion = "perrin"\ngoals = [{ do = "lead", depth = 2, at = "stair", text = "Go" }]`,
};
const text = Object.entries(JOBS).map(([id, rest]) =>
  `[contract.a_${id}]\nname = "A"\ntext = "A"\ntype = "escort"\nurgent = true\nfaction = "watch"\ncopper = 9\nstanding = 2\n${rest}`
).join("\n");
const content = await loadTrusted([...CONTENT_FILES, { name: "mod.toml", text }]);

const HALL = `.......\n.......\n.......\n...?@..\n.......\n.......\n.......`;
const taking = (id: string, drawing = HALL, staging: Staging = {}): Scene =>
  scene(drawing, { content, lit: true, ...staging }).act("accept", id);
const statusIn = ({ view }: { view: View }, id: string) =>
  view.contracts.find(({ def }) => def.id === id)?.status;

Deno.test("there are contracts of every type, for the town and every floor, some in chains and some at odds", () => {
  assert.ok(ALL.length >= 40);
  assert.deepEqual(new Set(ALL.map(({ type }) => type)), new Set(Object.keys(CONTRACT_TYPES)));
  assert.equal(new Set(ALL.flatMap(({ goals }) => goals.map(({ depth }) => depth))).size, 13);
  assert.ok(ALL.filter(({ terms }) => terms.some(({ of }) => of === "contract")).length >= 6);
  assert.ok(ALL.filter((contract) => rivalsOf(CONTENT, contract).length > 0).length >= 10);
});

Deno.test("a delver who takes what is posted, floor by floor, is offered every contract", () => {
  const offered = new Set<string>();
  for (const outcome of ["paid", "failed"] as const) {
    const { world } = scene("@", { standing: { millers: 10, chapel: 10 } });
    const { ledger } = world.state;
    for (ledger.deepest = 0; ledger.deepest <= 11; ledger.deepest++, world.state.tick += DAY_TICKS) {
      for (const { from } of ALL) {
        const offers = offersFrom(world, from);
        assert.ok(offers.length <= 5);
        for (const { id } of offers) offered.add(id);
        const id = offers.find((offer) => rivalsOf(CONTENT, offer).length === 0)?.id;
        if (id) ledger.contracts[id] = id === "the_millers_boy" ? outcome : "paid";
      }
    }
  }
  assert.deepEqual(ALL.filter(({ id }) => !offered.has(id)).map(({ id }) => id), []);
});

Deno.test("the page of a contract names those of its goods that are banned, on the days that they are", () => {
  const bansOn = (id: string, news: string[] = []) => {
    const { view } = scene(HALL, { content, news });
    const contract = { ...view.contracts[0], def: content.contract[id] };
    return contractMenu(view, contract).body.find(({ text }) => text.startsWith("Banned"))?.text;
  };
  assert.match(bansOn("past_the_watch")!, /acid, in town: the Watch seizes it/);
  assert.match(bansOn("a_decent_burial")!, /bones/);
  assert.match(bansOn("grave_goods")!, /wax/);
  assert.deepEqual([bansOn("a_bring"), bansOn("a_spare")], [undefined, undefined]);
  assert.match(bansOn("a_spare", ["curfew_rung"])!, /Petard/);
});

Deno.test("a faction offers nothing to one who is unwelcome", () => {
  const factionsAt = (watch: number) =>
    scene("@", { standing: { watch } }).view.contracts.map(({ def }) => def.faction);
  assert.deepEqual([factionsAt(-9).includes("watch"), factionsAt(-10).includes("watch")], [true, false]);
});

Deno.test("no more than four are held, and giving one up costs its standing", () => {
  const board = scene(HALL, { content });
  const ids = Object.keys(JOBS).map((id) => `a_${id}`);
  for (const id of ids.slice(0, MOST_IN_HAND)) board.act("accept", id);
  assert.equal(board.attempt("accept", ids[MOST_IN_HAND]), "hands-full");
  board.act("abandon", ids[0]).act("accept", ids[MOST_IN_HAND]);
  assert.deepEqual([statusIn(board, ids[0]), board.view.ledger.standing.watch], ["failed", -2]);
  assert.equal(board.attempt("accept", ids[0]), "not-on-offer");
});

for (const means of ["cut", "light", "pour"] as const) {
  Deno.test(`a work is wrecked by whatever the laws allow: ${means}`, () => {
    const hall = taking("a_wreck", HALL, { pack: ["acid_flask"] });
    const cell = hall.view.objectives[0].cell!;
    for (const next of new Chart(hall.view).routeTo((near) => inReach(hall.view.terrain, near, cell))!) {
      hall.act({ verb: "step", direction: bearing(hall.view.delver.cell, next)! });
    }
    const item = hall.view.pack.find(({ kind }) => kind === "acid_flask")!.id;
    hall.act(means === "pour" ? { verb: means, item, cell } : { verb: means, cell });
    hall.waitUntil(() => statusIn(hall, "a_wreck") === "fulfilled");
    assert.ok("acid_run" in hall.view.ledger.news);
  });
}

Deno.test("goods count wherever they came from, only while they are carried, and are handed over", () => {
  const board = taking("a_bring", HALL, { pack: ["tin_cup"] });
  assert.equal(board.act("drop", "tin_cup").attempt("turn_in", "a_bring"), "not-done");
  board.act("take", "tin_cup").act("turn_in", "a_bring");
  assert.deepEqual([board.count("tin_cup"), board.view.ledger.copper], [0, 9]);
});

Deno.test("work that is not done by its last day fails, with its forfeit; work that is done keeps", () => {
  const [late, done] = [[], ["tin_cup"]].map((pack) =>
    taking("a_bring", HALL, { pack, tick: DAY_TICKS - 5 })
  );
  assert.equal(statusIn(late.wait(3), "a_bring"), "accepted");
  assert.deepEqual([statusIn(late.wait(1), "a_bring"), statusIn(done.wait(9), "a_bring")], [
    "failed",
    "fulfilled",
  ]);
  assert.deepEqual([late.view.ledger.debt >= 7, late.view.ledger.standing.watch], [true, -2]);
});

Deno.test("a watch in the dark is kept only with the lantern out, and only in time", () => {
  assert.equal(statusIn(taking("a_timed").wait(55), "a_timed"), "failed");
  assert.equal(statusIn(taking("a_timed").act("snuff", "lantern").wait(25), "a_timed"), "fulfilled");
});

Deno.test("a breach fails a contract at once, and says why", () => {
  const board = taking("a_spare", `?@z`, { legend: { z: { actor: "cable_rat", mood: "asleep", hp: 1 } } });
  assert.equal(statusIn(board.act("strike", "east"), "a_spare"), "failed");
  assert.ok(board.facts("told").some(({ topic }) => topic === "Broken."));
});

Deno.test("a companion follows, is hunted like the delver, and takes the contract to the grave", () => {
  const walk = taking("a_lead", `..............\n?@............`).walk("east", 10).wait(20);
  assert.ok(distance(walk.view.objectives[0].companion!.cell, walk.view.delver.cell) <= 2);
  const den = taking("a_lead", `?@.....R`, { hp: 10 });
  den.waitUntil(() => den.facts("hurt").some(({ to }) => to === "perrin"));
  const fatal = taking("a_lead");
  const { cell } = fatal.view.objectives[0].companion!;
  fatal.world.state.actors.find((actor) => actor.cell === cell)!.hp = 0;
  assert.equal(statusIn(fatal.wait(1), "a_lead"), "failed");
});
