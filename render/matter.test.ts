import assert from "node:assert/strict";
import { NORTH, type View } from "../core/mod.ts";
import { CONTENT, scene, type Staging } from "../tests/chains/scene.ts";
import { drawMap, Encoder, Grid, type MapOptions, Picture, Role, ZOOMS } from "./mod.ts";

type Mark = NonNullable<Staging["legend"]>[string];

const RECT = { x: 0, y: 0, cols: 80, rows: 18 };
const ROOM = ".....\n.....\n..x..\n.....\n..@..\n.....";

const room = (x: Mark, drawing = ROOM, rest: Staging = {}) =>
  scene(drawing, { lit: true, ...rest, legend: { x, ...rest.legend } });

function pictureOf(view: View, now: number | null = null, picture = new Picture()) {
  const grid = new Grid(RECT.cols, RECT.rows);
  picture.draw(grid, RECT, view, NORTH, now);
  return grid;
}

function mapOf(view: View, options: MapOptions = {}) {
  const grid = new Grid(RECT.cols, RECT.rows);
  drawMap(grid, RECT, view, NORTH, options);
  return grid;
}

const glyphsOf = (grid: Grid) => grid.lines().join("\n");
const meanings = (view: View, options: MapOptions = {}) =>
  drawMap(new Grid(0, 0), RECT, view, NORTH, options).map(({ meaning }) => meaning);

function assertAllDiffer(marks: Record<string, Mark>) {
  const [pictures, maps] = [new Map<string, string>(), new Map<string, string>()];
  for (const [name, mark] of Object.entries({ nothing: {}, ...marks })) {
    const { view } = room(mark);
    for (
      const [seen, glyphs] of [[pictures, glyphsOf(pictureOf(view))], [maps, glyphsOf(mapOf(view))]] as const
    ) {
      assert(!seen.has(glyphs), `${name} looks like ${seen.get(glyphs)}:\n${glyphs}`);
      seen.set(glyphs, name);
    }
  }
}

/** Oil that a thrown lantern has set alight. */
function blaze() {
  const cellar = room({ fluid: ["oil", 24] }).act("throw", "lantern", "x");
  return cellar.waitUntil(() => cellar.view.matter.fires.size > 0);
}

Deno.test("each liquid and gas has glyphs of its own, in the picture and on the map", () => {
  const ids = [...Object.keys(CONTENT.liquid), ...Object.keys(CONTENT.gas)];
  assertAllDiffer(Object.fromEntries(ids.map((id) => [id, { fluid: [id, 40] } as Mark])));
});

Deno.test("thick gas differs from thin, and deep water from a puddle", () => {
  assertAllDiffer({
    thin: { fluid: ["steam", 20] },
    thick: { fluid: ["flour", 200] },
    haze: { fluid: ["flour", 20] },
    puddle: { fluid: ["water", 20] },
    deep: { fluid: ["water", 230], rise: -1 },
  });
});

Deno.test("each fitting and machine has glyphs of its own", () => {
  const stacked =
    "grate rust vent ladder rope frayed_rope wire lever thrown_lever bell gate raised_gate pipe lift_car ice";
  assertAllDiffer({
    ...Object.fromEntries(stacked.split(" ").map((id) => [id, { stack: [id] }])),
    ...Object.fromEntries(["plate", "pressed_plate", "rotten_boards"].map((id) => [id, { ground: id }])),
  });
});

Deno.test("fire shows, flickers by the clock, and changes no hash", () => {
  const { view, run } = blaze();
  const [hash, picture] = [run.hash(), new Picture()];
  const first = glyphsOf(pictureOf(view, 0, picture));
  assert.match(first, /\(\^|\^\)/);
  assert(picture.flickersIn! > 0);
  assert.notEqual(glyphsOf(pictureOf(view, 1000, picture)), first);
  for (const zoom of ZOOMS) assert(meanings(view, { zoom }).some((meaning) => meaning.endsWith("fire")));
  assert.equal(run.hash(), hash);
});

Deno.test("current and drafts show, and like water they write nothing while the run stands still", () => {
  const drawing = "..d..\n..x..\n..x..\n.....\n..@..";
  const [dead, live, drawn] = ["barrel", "dynamo", "flue"].map((item) =>
    room({ stack: ["wire"] }, drawing, { legend: { d: { item } } }).wait(2).view
  );
  const SPARK = /z|\/\\\/|\\\/\\/, MOTE = /\.->|<-\./;
  assert.doesNotMatch(glyphsOf(pictureOf(dead)), MOTE);
  assert.doesNotMatch(glyphsOf(pictureOf(dead)), SPARK);
  assert.match(glyphsOf(pictureOf(live)), SPARK);
  assert.match(glyphsOf(pictureOf(drawn)), MOTE);
  assert(meanings(live).includes("live wire") && meanings(dead).includes("wire"));
  assert(meanings(drawn, { zoom: 4 }).includes("draft north"));
  for (const view of [live, drawn, room({ fluid: ["water", 20] }).view]) {
    const [picture, encoder] = [new Picture(), new Encoder("true")];
    encoder.encode(pictureOf(view, 0, picture));
    assert.equal(encoder.encode(pictureOf(view, 5000, picture)).length, 0);
    assert.equal(picture.flickersIn, null);
  }
});

Deno.test("matter in the dark or behind a wall changes nothing", () => {
  for (const [drawing, lit] of [["x\n.\n.\n.\n@", false], ["x\n#\n.\n@", true]] as const) {
    const [bare, ...others] = [{}, { fluid: ["acid", 60] }, { fluid: ["smoke", 200] }]
      .map((mark) => room(mark as Mark, drawing, { lit }).view);
    for (const view of others) {
      assert.deepEqual(pictureOf(view), pictureOf(bare));
      assert.deepEqual(mapOf(view), mapOf(bare));
    }
  }
});

Deno.test("a puddle is remembered in the dark, and a gas is not", () => {
  const { view } = room({ fluid: ["tar", 3] }, ".x.\n.g.\n...\n...\n...\n...\n.@.", {
    legend: { g: { fluid: ["steam", 40] } },
  })
    .act("snuff", "lantern");
  assert.deepEqual(meanings(view).filter((meaning) => /tar|steam/.test(meaning)), ["tar"]);
  assert.match(glyphsOf(pictureOf(view)), /t/);
});

Deno.test("a cloud of flour hides what was seen behind it", () => {
  const cellar = room({}, "B\n.\nx\n.\n.\n.\n@", { pack: ["flour_sack"] });
  const showsBarrel = () =>
    pictureOf(cellar.view).role.some((role, at) => role === Role.Sprite && at % RECT.cols < 60);
  assert(showsBarrel());
  cellar.act("throw", "flour_sack", "x").waitUntil(() =>
    cellar.view.knowledgeOf(cellar.cellOf("B")) !== "seen"
  );
  assert.equal(cellar.view.things.length, 1);
  assert(!showsBarrel());
});

Deno.test("a hidden vent looks exactly like the wall that it is in", () => {
  for (const wall of ["brick", "limestone"]) {
    const legend = { w: { fill: wall } };
    const [plain, vented] = [wall, "hidden_vent"].map((id) =>
      room({ stack: [id], fill: wall }, "wwxww\n.....\n..@..", { legend }).view
    );
    assert.deepEqual(pictureOf(vented), pictureOf(plain));
    for (const zoom of ZOOMS) assert.deepEqual(mapOf(vented, { zoom }), mapOf(plain, { zoom }));
  }
});

Deno.test("the legend lists each sign that is drawn, and no other", () => {
  const { view } = blaze().wait(12);
  for (const zoom of ZOOMS) {
    const cells = mapOf(view, { zoom }).lines().flatMap((line) => line.match(zoom === 1 ? /./g : /../g)!);
    const drawn = new Set(cells.filter((symbol) => symbol.trim() !== ""));
    assert.deepEqual(
      new Set(drawMap(new Grid(0, 0), RECT, view, NORTH, { zoom }).map(({ symbol }) => symbol)),
      drawn,
    );
  }
});

Deno.test("a slice shows its own height, and the map warns of harm", () => {
  const { view } = room({ rise: -2, fluid: ["acid", 20] }, "xxx\nxxx\n.@.");
  assert(meanings(view).includes("drop: harm"));
  assert(meanings(view, { slice: -2 }).includes("acid: harm"));
  assert(meanings(view, { slice: -2 }).includes("you, 2 m above"));
  for (const slice of [-1000, 1000]) assert.equal(meanings(view, { slice }).length, 1);
});

Deno.test("the eye drops with a crouch, and a flask shows what it holds", () => {
  const cellar = room({ item: "acid_flask" }, "...\n.x.\n.@.\n...");
  const standing = glyphsOf(pictureOf(cellar.view));
  assert.match(standing, /\(a+\)/);
  cellar.act("crouch");
  assert.notEqual(glyphsOf(pictureOf(cellar.view)), standing);
});

Deno.test("a cursor shows behind a wall, in the picture and on the map", () => {
  const cellar = room({}, "x\n#\n.\n@");
  const [aim, grid] = [cellar.cellOf("x"), new Grid(RECT.cols, RECT.rows)];
  new Picture().draw(grid, RECT, cellar.view, NORTH, null, aim);
  assert(grid.role.includes(Role.Bold) && !pictureOf(cellar.view).role.includes(Role.Bold));
  assert.match(glyphsOf(mapOf(cellar.view, { aim })), /\[\]/);
  assert(meanings(cellar.view, { aim }).includes("cursor"));
});
