import assert from "node:assert/strict";
import * as fc from "fast-check";
import * as v from "valibot";
import {
  Arena,
  FULL,
  gasAt,
  habitOf,
  Identity,
  LAYER,
  liquidAt,
  materialAt,
  Run,
  SIDE,
  VOLUME,
} from "../../core/mod.ts";
import { INPUTS } from "../../ui/input/inputs.ts";
import { content } from "../playthrough.ts";
import { visit } from "./visit.ts";

type Visit = ReturnType<typeof visit>;

/** In the hall the delver stands on a dais, so the floor is a metre down. */
const floorAhead = ({ view }: Visit, metres = 1, up = 0) =>
  view.delver.cell - metres * SIDE + (up - 1) * LAYER;
const column = (arena: Visit, metres: number, ups: number[]) =>
  ups.map((up) => materialAt(arena.view.terrain, floorAhead(arena, metres, up))!.id);
const total = (field: Uint8Array) => field.reduce((sum, amount) => sum + amount, 0);
const idsIn = (arena: Visit, path: string) =>
  (arena.do(`${path}, observe menu`).data.entries as unknown as { id: string }[]).map(({ id }) => id);

Deno.test("the menus offer every creature, item, material, liquid and gas", () => {
  const offered = (...groups: string[]) =>
    groups.flatMap((group) => idsIn(visit("hall"), `palette, choose ${group}`)).sort();
  const beings = { ...content.creature, ...content.townsperson, ...content.companion };
  assert.deepEqual(offered("creature"), Object.keys(beings).sort());
  assert.deepEqual(offered("item", "fixture"), Object.keys(content.item));
  for (const table of ["material", "liquid", "gas"] as const) {
    assert.deepEqual(offered(table), Object.keys(content[table]));
  }
});

Deno.test("each creature, item and material appears where it is put, can be drawn, and is erased", () => {
  const arena = visit("hall");
  arena.do("cursor");
  for (const group of ["creature", "item", "fixture", "material"]) {
    const ids = idsIn(arena, `palette, choose ${group}`);
    arena.do("escape, escape");
    for (const id of ids.filter((id) => id !== "air")) {
      const shown = group === "creature" && arena.view.bodies[id].disguise || id;
      const body = group === "creature" ? arena.view.bodies[id] : undefined;
      // What lies in wait as nothing, or is unseen, is as hidden in the arena as anywhere.
      const isHidden = !!body &&
        (body.tags.includes("unseen") || !body.disguise && !!habitOf(body, "ambush"));
      const isThere = () =>
        group === "material"
          ? column(arena, 3, [0])[0] !== "air"
          : [...arena.view.creatures, ...arena.view.things]
            .some(({ kind, cell }) => kind === shown && cell === floorAhead(arena, 3));
      assert.equal(arena.do(`palette, choose ${group}, choose ${id}`).code, "ok", id);
      assert.ok(isThere() !== isHidden && arena.screen.at(-2)!.startsWith("3 m ahead"), id);
      arena.do(content.material[id]?.shape === "door" ? "erase, erase" : "erase");
      assert.ok(!isThere(), id);
    }
  }
  arena.do("expect tick = 0");
});

Deno.test("a fluid comes in the amount that was chosen, and again repeats it", () => {
  const arena = visit("hall");
  const { matter } = arena.view;
  arena.do("palette, choose liquid, choose brine");
  assert.deepEqual([liquidAt(matter, floorAhead(arena))!.id, total(matter.depth)], ["brine", FULL / 2]);
  arena.do("palette, choose amount, choose flood, palette, again, advance 50");
  assert.equal(total(matter.depth), FULL / 2 + 8 * FULL);
  arena.do("palette, choose amount, choose splash, choose gas, choose chokedamp");
  assert.deepEqual([gasAt(matter, floorAhead(arena))!.id, total(matter.density)], ["chokedamp", FULL]);
});

Deno.test("one key raises a wall, and another takes it down and digs", () => {
  const arena = visit("hall");
  arena.do("palette, choose material, choose brick, again, again");
  assert.deepEqual(column(arena, 1, [0, 1, 2, 3]), ["brick", "brick", "brick", "air"]);
  arena.do("erase, erase, erase, erase");
  assert.deepEqual(column(arena, 1, [-2, -1, 0, 1]), ["brick", "air", "air", "air"]);
  assert.equal(arena.do("erase, erase").code, "out-of-reach");
});

Deno.test("what is placed obeys the laws: a board on nothing falls, and a placed door opens", () => {
  const arena = visit("hall");
  arena.do("cursor, ascend, ascend, ascend, palette, choose fuel, choose boards, advance 10");
  arena.do("expect law.the_unsupported_falls = 1");
  assert.equal(arena.count("plank"), 1);
  arena.do("cursor, back, palette, choose works, choose door, forward");
  assert.deepEqual(column(arena, 1, [1, 2]), ["doorway", "doorway"]);
});

Deno.test("fire takes only where the laws let it", () => {
  const arena = visit("hall");
  assert.equal(arena.do("cursor, palette, choose fire").code, "no-use");
  arena.do("palette, choose liquid, choose oil, palette, choose fire, expect law.oil_burns = 1");
  assert.equal(arena.view.matter.fires.size, 1);
  arena.do("erase");
  assert.deepEqual([arena.view.matter.fires.size, total(arena.view.matter.depth)], [0, 0]);
  arena.do("palette, choose creature, choose soot_ferret, palette, choose fire, expect law.flames_catch = 1");
});

Deno.test("nothing is put inside a body or a wall, and a refusal changes nothing", () => {
  const arena = visit("hall");
  arena.do("cursor, palette, choose creature, choose cable_rat");
  const before = arena.hash();
  for (const attempt of ["again", "palette, choose material, choose rock", "back, back, back, again"]) {
    assert.equal(arena.do(attempt).code, "occupied", attempt);
  }
  for (const pick of ["item, choose loaf", "liquid, choose water", "creature, choose mimic"]) {
    assert.equal(arena.do(`south, south, south, south, palette, choose ${pick}`).code, "occupied", pick);
  }
  assert.equal(arena.hash(), before);
});

Deno.test("the cursor moves as the delver would, takes no time, and says what it is on", () => {
  const arena = visit("flour");
  arena.do("cursor, forward, forward, turn-left");
  assert.equal(arena.screen.at(-2)!.split("  ")[0], "5 m ahead: cable-rat, on straw.");
  arena.do("escape, turn-right, cursor, forward");
  assert.equal(arena.stagehand.hud().aim, arena.view.delver.cell + 4);
  arena.do("camera, forward, expect tick = 0");
  assert.equal(arena.stagehand.hud().aim, arena.view.delver.cell + 4 - SIDE);
});

Deno.test("any item goes into the pack, and healing makes the delver whole", () => {
  const arena = visit("hall");
  arena.do("escape, choose give, choose spade, expect item.spade = 1");
  arena.do(
    "advance 70, cursor, back, back, back, palette, choose fire, advance 10, expect hp < 10, expect oil < 100",
  );
  arena.do("escape, escape, choose heal, expect oil = 100, advance 20, expect hp = 10");
});

Deno.test("a reset gives the scene as it began, and keeps the pick and the pace", () => {
  const arena = visit("hall");
  const fresh = arena.hash();
  arena.do("pause-step, palette, choose item, choose loaf, advance 30, forward, reset");
  assert.deepEqual([arena.hash(), arena.stagehand.app.live], [fresh, true]);
  arena.do("again");
  assert.equal(arena.count("loaf"), 1);
});

Deno.test("a death is told, and sets the scene again", () => {
  const arena = visit("hall");
  const fresh = arena.hash();
  arena.do("palette, choose creature, choose cable_rat, advance 500, expect outcome = alive");
  assert.equal(arena.hash(), fresh);
  assert.match(arena.told, /bite hits you[^]*You die\.[^]*the scene is set again/);
  assert.match(arena.screen.join("\n"), /How it came about[^]*cable-rat's bite/);
  assert.equal(arena.do("escape, forward").code, "ok");
});

Deno.test("so does a death that comes while the next input waits for the delver", () => {
  const arena = visit("hall");
  arena.do("cursor, back, back, back, palette, choose fixture, choose dynamo, escape");
  while (arena.view.delver.hp > 1) arena.do("advance 1");
  arena.do("cursor, back, back, back, palette, choose gas, choose flour, escape");
  assert.equal(arena.view.ready, false);
  assert.equal(arena.do("wait").code, "dead");
  arena.do("expect outcome = alive, expect hp = 10");
});

Deno.test("the work limit counts across resets", () => {
  const arena = visit("hall", { workLimit: 100 });
  arena.do("advance 60, reset, advance 40");
  assert.throws(() => arena.do("wait"), { code: "work-limit", message: /more than 100 ticks/ });
});

Deno.test("the seed makes the floors, and nothing else varies", () => {
  const hashOf = (seed: string) => {
    const arena = visit("granary_cellars", { seed });
    arena.do("palette, choose liquid, choose water, advance 20, expect depth = 1");
    return arena.hash();
  };
  assert.equal(hashOf("5"), hashOf("5"));
  assert.notDeepEqual(
    ...["5", "6"].map((seed) => visit("granary_cellars", { seed }).view.delver.cell) as [number, number],
  );
});

Deno.test("no save or demo can have the arena's identity, and its help promises none", () => {
  const arena = visit("hall");
  assert.equal(arena.do("expect mode = arena, save").code, "not-stored");
  assert.ok(!v.is(Identity, arena.view.identity));
  assert.doesNotMatch(arena.do("help, observe menu").data.text.join(), /save/);
});

Deno.test("an edit at any cell of the world is done or refused", () => {
  const delver = { seed: "1", name: "Ada", ancestry: "mudborn", calling: "lampbearer" };
  const arena = new Arena(content, delver, Object.values(content.floor).find(({ depth }) => depth === 0)!);
  for (const cell of [-1, 0, SIDE - 1, VOLUME - LAYER / 2, VOLUME]) {
    assert.equal(arena.edit({ op: "fluid", id: "water", amount: FULL, cell }), "out-of-reach");
  }
});

Deno.test("whatever is placed and pressed, the world holds together", async () => {
  const groups = ["creature", "item", "fixture", "material", "fuel", "works", "liquid", "gas"];
  const step = fc.oneof(
    fc.constantFrom(...INPUTS.filter((input) => !["quit", "explore", "escape"].includes(input))),
    fc.constantFrom("again", "erase", "cursor", "advance 15", "palette, choose fire"),
    fc.tuple(fc.constantFrom(...groups), fc.nat()),
  );
  const settings = fc.constantFrom(...Object.keys(content.scene));
  await fc.assert(
    fc.property(settings, fc.array(step, { minLength: 60, maxLength: 60 }), (setting, steps) => {
      const arena = visit(setting);
      for (const step of steps) {
        arena.stagehand.app.menus.closeAll();
        if (typeof step === "string") arena.do(step);
        else {
          const ids = idsIn(arena, `palette, choose ${step[0]}`);
          arena.do(`choose ${ids[step[1] % ids.length]}`);
        }
      }
      // Resuming checks every invariant that a save must meet.
      const { run } = arena.stagehand.app.session;
      assert.equal(Run.resume(arena.view.content, run.snapshot()).hash(), run.hash());
    }),
    { numRuns: 5, seed: 1 },
  );
});
