import assert from "node:assert/strict";
import { COMPASS, identityOf, Run, type View } from "../core/mod.ts";
import { CONTENT, scene } from "../tests/chains/scene.ts";
import { drawMap, Encoder, Grid, luminance, Picture, type Rect, Role } from "./mod.ts";

const NORTH = COMPASS.indexOf("north");
const EAST = COMPASS.indexOf("east");
const WEST = COMPASS.indexOf("west");
const SMALL: Rect = { x: 0, y: 0, cols: 80, rows: 17 };

const newRun = (): Run =>
  Run.start(
    CONTENT,
    identityOf(CONTENT, { seed: "1", name: "Ash", ancestry: "mudborn", calling: "lampbearer" }),
  );

function draw(view: View, facing: number, picture = new Picture(), now: number | null = null): Grid {
  const grid = new Grid(SMALL.cols, SMALL.rows);
  picture.draw(grid, SMALL, view, facing, now);
  return grid;
}

/** The glyphs of creatures and things, in reading order. */
function figuresIn({ glyph, role }: Grid): string {
  return String.fromCharCode(...glyph.filter((_, at) => (role[at] & ~Role.Daylit) === Role.Sprite));
}

const brightness = ({ ground }: Grid): number => ground.reduce((sum, colour) => sum + luminance(colour), 0);

Deno.test("drawing changes no hash", () => {
  const run = newRun();
  const hash = run.hash();
  for (let facing = 0; facing < COMPASS.length; facing++) {
    drawMap(draw(run.view, facing), SMALL, run.view, facing, { whole: true });
  }
  assert.equal(run.hash(), hash);
});

Deno.test("a newcomer sees the notice board and the inn's sign", () => {
  assert.match(figuresIn(draw(newRun().view, NORTH)), /INN.*RATS|RATS.*INN/);
});

Deno.test("a rat in the next cell shows in the dark, even with a wall behind and a corner between", () => {
  for (const row of ["r..", ".r.", "..r", "r#.", ".#r"]) {
    const { view } = scene(`#####\n#${row}#\n#.@.#\n#####`);
    assert.match(figuresIn(draw(view, NORTH)), /#=#=#/, row);
  }
});

Deno.test("a thing shows in the next cell and underfoot", () => {
  const cellar = scene("###\n#%#\n#@#\n###");
  assert.match(figuresIn(draw(cellar.view, NORTH)), /_\/_\/_/);
  assert.match(figuresIn(draw(cellar.act("step", "north").view, NORTH)), /_\/_\/_/);
});

Deno.test("sleep and a wind-up are told in glyphs, with the cell that will be hit", () => {
  assert.match(figuresIn(draw(scene("######\n#@..z#\n######", { lit: true }).view, EAST)), /z Z/);
  const fight = scene("####\n#@r#\n####", { lit: true });
  fight.waitUntil(() => fight.actor("r").windUp);
  assert.match(figuresIn(draw(fight.view, EAST)), /!!!/);
  assert.match(draw(fight.view, WEST).lines().at(-1)!, /x x x/);
});

Deno.test("the lantern makes a room several times brighter than touch does", () => {
  const room = "#######\n#.....#\n#.....#\n#.....#\n#..@..#\n#######";
  const [dark, lit] = [false, true].map((lit) => brightness(draw(scene(room, { lit }).view, NORTH)));
  assert(lit > 2 * dark, `${lit} against ${dark}`);
});

Deno.test("a still scene encodes to nothing", () => {
  const [{ view }, picture, encoder] = [newRun(), new Picture(), new Encoder("true")];
  encoder.encode(draw(view, NORTH, picture, 0));
  assert.equal(encoder.encode(draw(view, NORTH, picture, 5000)).length, 0);
});

Deno.test("a turn shows in its first frame, goes the short way, and ends on the picture at rest", () => {
  const [{ view }, picture, grid] = [newRun(), new Picture(), new Grid(SMALL.cols, SMALL.rows)];
  const boardColumn = (): number => Math.max(...grid.lines().map((line) => line.indexOf("RATS")));
  assert.equal(picture.draw(grid, SMALL, view, NORTH, 0), false);
  const before = boardColumn();
  assert.equal(picture.draw(grid, SMALL, view, WEST, 1000), true);
  assert(boardColumn() > before);
  assert.equal(picture.draw(grid, SMALL, view, WEST, 1120), false);
  assert.deepEqual(grid, draw(view, WEST));
});

Deno.test("any rectangle is safe, and nothing is drawn outside it", () => {
  const [{ view }, picture] = [newRun(), new Picture()];
  for (
    const [x, y, cols, rows] of [[2, 2, 0, 0], [2, 2, 1, 1], [3, 1, 1, 9], [1, 3, 7, 1], [-5, -3, 9, 7], [
      6,
      6,
      31,
      13,
    ]]
  ) {
    const [grid, rect] = [new Grid(12, 12), { x, y, cols, rows }];
    picture.draw(grid, rect, view, NORTH, 0);
    drawMap(grid, rect, view, NORTH, { whole: true });
    grid.fill(rect, { ink: 0, ground: 0, role: Role.Surface });
    assert.deepEqual(grid, new Grid(12, 12));
  }
});
