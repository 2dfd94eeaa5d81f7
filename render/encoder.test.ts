import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { Depth } from "./depth.ts";
import { Encoder, TOLERANCE } from "./encoder.ts";
import { Grid, Role } from "./grid.ts";
import { assertShows, emulator, show } from "./testing/emulator.ts";

const DEPTHS: Depth[] = ["true", "256", "16", "none"];
const PALE = { ink: 0xd0d0d0, ground: 0x101018 };
const utf8 = new TextDecoder();

/** Half of these lie close together, where the tolerance decides. */
const colours = fc.oneof(
  fc.nat(0xffffff),
  fc.tuple(fc.nat(14), fc.nat(14), fc.nat(14)).map(([r, g, b]) => 0x605040 + (r << 16 | g << 8 | b)),
);
const strokes = fc.record({
  x: fc.integer({ min: -2, max: 13 }),
  y: fc.nat(3),
  text: fc.string({ unit: fc.constantFrom(" ", " ", "#", "a", "日", "e\u0301", "\x1b"), maxLength: 6 }),
  style: fc.record({ ink: colours, ground: colours, role: fc.constantFrom(...Object.values(Role)) }),
});
const films = fc.array(fc.array(strokes, { maxLength: 20, size: "max" }), { minLength: 2, maxLength: 6 });

for (const depth of DEPTHS) {
  Deno.test(`any run of frames leaves the right picture at depth ${depth}`, async () => {
    const property = fc.asyncProperty(films, async (film) => {
      const [grid, encoder, screen] = [new Grid(14, 4), new Encoder(depth), emulator(14, 4)];
      for (const frame of film) {
        for (const { x, y, text, style } of frame) grid.text(x, y, text, style);
        await show(screen, encoder.encode(grid));
        assertShows(screen, grid, depth);
        assert.equal(encoder.encode(grid).length, 0, "an unchanged frame costs nothing");
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });
}

Deno.test("a slow fade never drifts beyond the tolerance", async () => {
  const [grid, encoder, screen] = [new Grid(30, 1), new Encoder("true"), emulator(30, 1)];
  for (let step = 0; step < 30; step++) {
    for (let x = 0; x < grid.cols; x++) {
      const ground = (x + step) * 0x010201;
      grid.put(x, 0, 0x23, { ink: 0xffffff - ground, ground, role: Role.Mark });
    }
    await show(screen, encoder.encode(grid));
    assertShows(screen, grid, "true");
  }
});

Deno.test("one ground serves a gradient twice as wide as the tolerance", () => {
  const grid = new Grid(2 * TOLERANCE.ground + 1, 1);
  grid.ground.forEach((_, x) => grid.ground[x] = x);
  assert.equal(utf8.decode(new Encoder("true").encode(grid)).match(/48;2/g)?.length, 1);
});

Deno.test("a panel keeps no ghost of the scene that it covers", async () => {
  const [grid, encoder, screen] = [new Grid(2, 1), new Encoder("true"), emulator(2, 1)];
  grid.ground.fill(PALE.ground + 2);
  await show(screen, encoder.encode(grid));
  grid.fill({ x: 0, y: 0, cols: 2, rows: 1 }, PALE);
  await show(screen, encoder.encode(grid));
  assert.equal(screen.buffer.active.getLine(0)!.getCell(1)!.getBgColor(), PALE.ground);
});

Deno.test("a frame is one synchronized update that takes the shortest way", () => {
  const [grid, encoder] = [new Grid(20, 5), new Encoder("none")];
  encoder.encode(grid);
  grid.text(2, 1, "a  b      c", PALE);
  grid.text(0, 2, "d", PALE);
  grid.text(0, 4, "e", PALE);
  assert.equal(utf8.decode(encoder.encode(grid)), "\x1b[?2026h\x1b[2;3Ha  b\x1b[6Cc\r\nd\x1b[5He\x1b[?2026l");
});

Deno.test("a new size or a reset draws everything, whatever state the terminal is in", async () => {
  const [encoder, screen] = [new Encoder("256"), emulator(6, 2)];
  await show(screen, encoder.encode(new Grid(6, 2)));
  const grid = new Grid(4, 3);
  grid.text(0, 2, "last", PALE);
  screen.resize(4, 3);
  await show(screen, encoder.encode(grid));
  assertShows(screen, grid, "256");

  await show(screen, "\x1b[H\x1b[1;7;31mjunk");
  encoder.reset();
  await show(screen, encoder.encode(grid));
  assertShows(screen, grid, "256");
});

Deno.test("a name keeps the layout straight even where the terminal measures it differently", async () => {
  for (const name of ["日本語", "Zoe\u0308", "🦀🦀", "👨‍👩‍👧‍👦", "🇳🇴", "❤️", "क्षि"]) {
    const [grid, encoder, screen] = [new Grid(16, 1), new Encoder("true"), emulator(16, 1)];
    grid.text(0, 0, "################", PALE);
    await show(screen, encoder.encode(grid));
    const end = grid.text(1, 0, name, PALE);
    await show(screen, encoder.encode(grid));
    const line = screen.buffer.active.getLine(0)!;
    assert.equal(line.translateToString(false, end), "#".repeat(16 - end), name);
    assert(!line.translateToString(false, 1, end).includes("#"), name);
  }
});

Deno.test("no text and no glyph code reaches the terminal as a command", () => {
  const grid = new Grid(40, 2);
  grid.text(0, 0, "\x1b]0;x\x07\x9b2J\u202e\u2066\r\n\ud800", PALE);
  [0x1b, 0x7f, 0x9b, 0x202e, -1, 0x7fffffff].forEach((code, x) => grid.put(x, 1, code, PALE));
  const sent = utf8.decode(new Encoder("none").encode(grid));
  const rows = ["?]0;x??2J?????", "??????"].map((row) => row.padEnd(40));
  assert.equal(sent, `\x1b[?2026h\x1b[m\x1b[H${rows.join("\r\n")}\x1b[?2026l`);
});
