import assert from "node:assert/strict";
import {
  applyPalette,
  asSeen,
  blue,
  contrastOf,
  green,
  Grid,
  LEAST_CONTRAST,
  PALETTES,
  red,
  Role,
  type Style,
} from "../../render/mod.ts";
import { content } from "../../tests/playthrough.ts";
import { STYLE, TONES } from "./theme.ts";

type Palette = typeof PALETTES[number];

function shown(style: Style, palette: Palette, gamma = 1) {
  const grid = new Grid(1, 1);
  grid.text(0, 0, "x", style);
  applyPalette(grid, palette, gamma);
  return [grid.ink[0], grid.ground[0]] as const;
}

Deno.test("the contrast ratio is that of WCAG 2", () => {
  assert.equal(contrastOf(0xffffff, 0x000000, "lantern").toFixed(1), "21.0");
  assert.equal(contrastOf(0x767676, 0xffffff, "lantern").toFixed(2), "4.54");
});

Deno.test("all text and every creature keep their contrast in each palette, for the eye it is made for", () => {
  const creatures = Object.values(content.creature).flatMap(({ art }) =>
    [content.art[art], ...content.art[art].paints].map((
      { ink, backing },
    ): [string, Style] => [art, { ink, ground: backing, role: Role.Sprite }])
  );
  const faint = PALETTES.flatMap((palette) =>
    [...Object.entries<Style>({ ...STYLE, ...TONES }), ...creatures].flatMap(([name, style]) => {
      const least = LEAST_CONTRAST[palette][style.role === Role.Sprite ? "figure" : "text"];
      const ratio = contrastOf(...shown(style, palette, 2), palette);
      return ratio < least ? `${name} in ${palette}: ${ratio.toFixed(1)}` : [];
    })
  );
  assert.deepEqual(faint, []);
});

Deno.test("colours that an eye confuses are told apart better in its palette", () => {
  const confused = {
    protan: [0xc04030, 0x607020],
    deutan: [0xd05040, 0x70a040],
    tritan: [0x4080e0, 0x209890],
  };
  for (const [eye, pair] of Object.entries(confused) as [Palette, number[]][]) {
    const gapIn = (palette: Palette) => {
      const [a, b] = pair.map((ground) =>
        asSeen(shown({ ink: 0, ground, role: Role.Surface }, palette)[1], eye)
      );
      return Math.hypot(red(a) - red(b), green(a) - green(b), blue(a) - blue(b));
    };
    assert.ok(gapIn(eye) > 1.5 * gapIn("lantern"), `${eye}: ${gapIn(eye)} against ${gapIn("lantern")}`);
  }
});

Deno.test("gamma brightens scenery and leaves text alone", () => {
  assert.deepEqual(shown({ ink: 0x404040, ground: 0x101010, role: Role.Edge }, "lantern", 2), [
    0x808080,
    0x404040,
  ]);
  assert.deepEqual(shown(STYLE.dim, "lantern", 2), [STYLE.dim.ink, STYLE.dim.ground]);
});
