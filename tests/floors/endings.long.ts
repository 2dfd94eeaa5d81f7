/** The Vault Choice, from a staged arrival on floor 12. */
import assert from "node:assert/strict";
import { bequestOf, distance, Run, scoreOf } from "../../core/mod.ts";
import { FIRST, FOLDER, load, open, ROOT } from "../../save/testing/play.ts";
import { MemoryDisk } from "../../save/testing/memory_disk.ts";
import { listRuns } from "../../save/mod.ts";
import { App } from "../../ui/app/app.ts";
import { epitaphOf } from "../../ui/app/epitaph.ts";
import { Session } from "../../ui/app/session.ts";
import { preferences, screenOf } from "../app/sitting.ts";
import { CONTENT } from "../chains/scene.ts";
import { type Arrival, arriveOn, type Visit } from "./arrive.ts";

const FIXTURES = { mend: "regulator", still: "great_brake", seat: "wrights_seat" };

const invoke = (visit: Visit, kind: string) => ({ verb: "invoke", item: visit.lying(kind)[0].id } as const);
const beside = (visit: Visit, kind: string) => visit.reach(visit.lying(kind)[0].cell!);

/** With the floor emptied, opens the Vault and stands before one of its fixtures. */
function before(kind: string, arrival: Arrival = {}): Visit {
  const visit = arriveOn(12, { empty: "floor", ...arrival });
  return beside(beside(visit, "vault_wheel").act(invoke(visit, "vault_wheel")), kind);
}

for (const [ending, fixture] of Object.entries(FIXTURES)) {
  Deno.test(`the ${fixture} asks first, and then ends the run with "${ending}"`, () => {
    const visit = before(fixture);
    const app = new App(new Session(visit.run), preferences);
    const score = scoreOf(app.view);
    assert.equal(app.input("confirm"), "asked");
    app.input("confirm");
    assert.equal(app.view.outcome, "alive", "the key that asked answers no");
    app.input("confirm");
    app.choose("yes");
    assert.deepEqual([app.view.outcome, app.view.ending?.id], ["won", ending]);
    assert.ok(screenOf(app).includes(CONTENT.ending[ending].name));
    assert.ok(epitaphOf(visit.run).includes(CONTENT.ending[ending].deed));
    assert.equal(scoreOf(app.view), score + 1000);
    assert.partialDeepStrictEqual(bequestOf(app.view), { forebear: { ending }, ghost: null });
  });
}

Deno.test("the Hexwright breaks off a turn of the wheel, unless he is pegged", () => {
  const visit = arriveOn(12, { with: "vault_door", empty: "elsewhere", pack: ["sprag"] });
  // It is the wheel that is on trial, and not whether a fresh delver lives to reach it.
  visit.world.state.actors[0].hp = 500;
  const [wright] = visit.creatures("hexwright");
  const isShut = () => visit.made("vault_leaf").length > 0;
  beside(visit, "vault_wheel").act(invoke(visit, "vault_wheel"));
  assert.ok(isShut() && visit.facts.some(({ kind }) => kind === "broke_off"));
  visit.until(() => !wright.windUp && distance(wright.cell, visit.here) <= 2);
  beside(visit, "vault_wheel").act({ verb: "throw", item: visit.carried("sprag"), cell: wright.cell });
  visit.act(invoke(visit, "vault_wheel"));
  assert.ok(!isShut() && wright.hp > 0);
});

Deno.test("a choice made in the tick of a mortal wound stands, in Story too", () => {
  const { run, world, view } = before("regulator", { mode: "story" });
  view.delver.conditions.push({ id: "burning", since: 0, until: 1e6, cause: null });
  const doomed = () => {
    const copy = Run.resume(CONTENT, structuredClone(run.snapshot()));
    copy.dispatch({ verb: "wait" });
    return copy.awaitsChapel;
  };
  world.state.actors[0].hp = 1;
  for (let ticks = 0; !doomed(); ticks++) {
    assert.ok(ticks < 30);
    run.dispatch({ verb: "wait" });
  }
  run.dispatch({ verb: "invoke", item: view.things.find(({ kind }) => kind === "regulator")!.id });
  assert.deepEqual([view.outcome, run.awaitsChapel, run.isOver], ["won", false, true]);
});

for (const mode of ["classic", "story"] as const) {
  Deno.test(`in ${mode}, no kill or reload after the choice lets it be made again`, () => {
    const visit = before("great_brake", { mode });
    // A store takes a run only from its first event.
    visit.world.state.eventCount = 0;
    const run = Run.resume(CONTENT, structuredClone(visit.run.snapshot()));
    const disk = new MemoryDisk();
    const kills: MemoryDisk[] = [];
    const store = open(disk, { onStep: () => kills.push(disk.afterKill()) }).create(run);
    kills.length = 0;
    run.dispatch(invoke(visit, "great_brake"));
    store.flush();
    kills.push(disk.afterKill());
    assert.equal(run.dispatch(invoke(visit, "great_brake")), "dead");
    store.save();
    assert.equal(kills.length, 8);
    for (const killed of kills) {
      assert.throws(() => load(killed), /has ended/);
      assert.partialDeepStrictEqual(listRuns(ROOT, killed), [{ id: FIRST, outcome: "won" }]);
      assert.match(new TextDecoder().decode(killed.bytesOf(`${FOLDER}/epitaph.md`)), /stilled the Hexwork/);
    }
  });
}

Deno.test("an ending tells of the run's debts, standing, news and ledgers", () => {
  function epilogueAfter(fixture: string, change = (_ledger) => {}) {
    const visit = before(fixture);
    change(visit.world.state.ledger);
    visit.run.dispatch(invoke(visit, fixture));
    const screen = screenOf(new App(new Session(visit.run), preferences));
    assert.ok(screen.includes(visit.view.epilogue[0].slice(0, 40)));
    return visit.view.epilogue;
  }
  const plain = epilogueAfter("regulator");
  const eventful = epilogueAfter("regulator", (ledger) => {
    Object.assign(ledger, { debt: 12, standing: { millers: 30 }, favour: { wick: 10, mould: -6 } });
    ledger.news.fence_raided = 0;
  });
  const told = [/great axle/, /rag shop/, /still owe/, /Wick has you down/, /Mould has not forgotten/];
  told.forEach((line, index) => assert.match(eventful[index], line));
  assert.deepEqual(plain.filter((text) => told.some((line) => line.test(text))), []);
  assert.notEqual(epilogueAfter("great_brake")[0], plain[0]);
});
