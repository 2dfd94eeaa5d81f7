import assert from "node:assert/strict";
import * as fc from "fast-check";
import { BLACK, luminance } from "./colour.ts";
import { type Depth, develop, Emphasis, Print } from "./depth.ts";
import { Grid, Role, type Style } from "./grid.ts";
import { Ansi, colourOf256, saturation } from "./indexed.ts";

const LANTERN_LIT = 0x6a4a28;

/** How a character looks at a depth, on a square that line art would dot. */
function look(depth: Depth, character: string, style: Style) {
  const [grid, print] = [new Grid(2, 1), new Print(2)];
  grid.text(1, 0, character, style);
  develop(grid, depth, print);
  const { glyph, ink, ground, emphasis } = print;
  return { glyph: String.fromCharCode(glyph[1]), ink: ink[1], ground: ground[1], emphasis: emphasis[1] };
}

Deno.test("with 256 colours, grounds are grey underground but for water and flame, and coloured by day", () => {
  const isGrey = (ground: number, role: number) =>
    saturation(colourOf256(look("256", " ", { ink: BLACK, ground, role }).ground)) === 0;
  assert(isGrey(LANTERN_LIT, Role.Surface));
  assert(!isGrey(0x303848, Role.Liquid));
  assert(!isGrey(0xff9020, Role.Sprite));
  assert(!isGrey(0x508a40, Role.Daylit));
  assert(!isGrey(0x508a40, Role.Mark | Role.Daylit));
});

Deno.test("with 16 colours, the picture is line art on black", () => {
  const goblin = look("16", "g", { ink: 0x90f070, ground: LANTERN_LIT, role: Role.Sprite });
  assert.deepEqual(goblin, { glyph: "g", ink: 10, ground: Ansi.Black, emphasis: Emphasis.Bold });
  assert.equal(look("16", "_", { ink: 0xffffff, ground: LANTERN_LIT, role: Role.Rim }).ink, Ansi.Yellow);
});

Deno.test("line art shows lit floors and water, and keeps the secrets of the dark", () => {
  const blank = (role: number, ground: number) => look("none", " ", { ink: BLACK, ground, role }).glyph;
  assert.equal(blank(Role.Floor, LANTERN_LIT), ".");
  assert.equal(blank(Role.Liquid, LANTERN_LIT), "~");
  assert.equal(blank(Role.Surface, LANTERN_LIT), " ");
  assert.equal(blank(Role.Floor, BLACK), " ");
});

Deno.test("a bar is reverse video where there are no grounds", () => {
  const bar = { ink: BLACK, ground: 0x802020, role: Role.Highlight };
  assert.deepEqual(look("16", " ", bar), { glyph: " ", ink: 1, ground: 0, emphasis: Emphasis.Reverse });
  assert.equal(look("none", " ", bar).emphasis, Emphasis.Reverse);
});

Deno.test("a glyph is never lost on its ground", async () => {
  const colours = fc.oneof(fc.constant(BLACK), fc.nat(0xffffff));
  const roles = fc.constantFrom(...Object.values(Role));
  const property = fc.property(colours, colours, roles, (other, ground, role) => {
    for (const ink of [other, ground]) {
      for (const depth of ["256", "16"] as const) {
        const cell = look(depth, "x", { ink, ground, role });
        assert.notEqual(cell.ink, cell.ground);
      }
      const text = look("true", "x", { ink, ground, role: Role.Text });
      assert(Math.abs(luminance(text.ink) - luminance(text.ground)) >= 16);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});
