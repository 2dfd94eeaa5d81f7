/** Every screen in a real terminal, at the least size and the greatest, and through any change of size. */
import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import { between, streamFor } from "../../core/base/random.ts";
import { alike } from "../../render/colour.ts";
import { TOLERANCE } from "../../render/encoder.ts";
import { RUN_1, Sandbox } from "../executable.ts";
import { arriveOn } from "../floors/arrive.ts";
import { startRun } from "../playthrough.ts";
import { Pty, SIZE } from "./pty.ts";
import { leftIn, resumed, staged } from "./stored.ts";

const LARGEST = { cols: 240, rows: 70 };

/** A resize, and the whole frame that follows it. */
async function resize(pty: Pty, { cols, rows }: typeof SIZE) {
  const from = pty.output.length;
  pty.resize(cols, rows);
  const isDrawn = () =>
    pty.output.includes("\x1b[?2026h\x1b[m", from) && pty.cells.every((cell) => !cell.isBgDefault());
  await pty.until(isDrawn, `a frame of ${cols}x${rows}`);
}

/** A panel has both of its sides on each row, down to its lower corners. */
function assertFramed({ lines, text }: Pty) {
  const top = lines.findIndex((line) => /\+- .* -+\+/.test(line));
  if (top < 0) return;
  const { index: left, 0: { length } } = /\+- .* -+\+/.exec(lines[top])!;
  const sides = lines.slice(top).map((line) => line[left] + line[left + length - 1]).join(" ");
  assert.match(sides, /^\+\+( \|\|)+ \+\+/, text);
}

/** The open screen shows all that is wanted at both sizes. It is left at the least. */
async function check(pty: Pty, wanted: RegExp) {
  await pty.sees(wanted);
  for (const size of [LARGEST, SIZE]) {
    await resize(pty, size);
    await pty.sees(wanted);
    assertFramed(pty);
    assert.match(pty.text, /^[\n -~]+$/);
  }
}

async function closeMenus(pty: Pty, count = 1) {
  await pty.press(...Array(count).fill("escape"));
  await pty.until(() => !pty.text.includes("[Esc] back"), "the menus to close");
}

/** The keys that open each screen of a run, what it must show, and how many menus deep it is. */
const IN_A_RUN: [name: string, keys: string[], wanted: RegExp, depth?: number][] = [
  ["the game's menu", ["escape"], /Menu[^]*Act +\[Space\][^]*Map/],
  ["actions", ["space"], /What can be done here[^]*Light lantern/],
  ["look", ["k"], /\+- (Look|In sight)/],
  ["around", ["/"], /Around you[^]*Facing north/],
  ["the pack", ["i"], /Pack: [^]*Flask of oil/],
  ["a thing", ["i", "enter"], /\+- Lantern[^]*Tin, horn/, 2],
  ["travel", ["t"], /Travel to[^]*The notice board/],
  ["contracts", ["n"], /\+- Contracts/],
  ["the map", ["m"], /Milthollow, at your feet[^]*zoom/],
  ["accounts", ["b"], /Accounts[^]*Copper: 0/],
  ["the gods", ["G"], /The Bellows[^]*The Wick/],
  ["a god's ledger", ["G", "enter"], /\+- The Bellows[^]*Ledger/, 2],
  ["the word in town", ["W"], /The word in town[^]*The Millers/],
  ["hymns", ["H"], /\+- Hymns/],
  ["tricks", ["y"], /Flare/],
  ["the character", ["@"], /Mudborn Lampbearer[^]*Attributes/],
  ["the journal", ["j"], /Journal[^]*Laws, newest first/],
  ["messages", ["j", "b", ..."morn"], /Messages with: morn_[^]*Morning in/, 2],
  ["help", ["?"], /Help[^]*step forward[^]*save and quit/],
  ["settings", ["="], /Settings[^]*Palette +< lantern >[^]*Change keys/],
  ["keys", ["=", "up", "enter"], /\+- Keys[^]*Forward +Up/, 2],
];

Deno.test("the title and each screen of a run are whole at 80x24 and 240x70, and change no hash", async (test) => {
  await using box = new Sandbox();
  box.write("data/settings.toml", "motion = false");
  const pty = new Pty(box, ["--data-dir", "data", "--seed", "1"]);
  await check(pty, /New delver[^]*Settings and keys[^]*Quit/);
  await pty.press("enter");
  await check(pty, /A new delver[^]*Mudborn[^]*Lampbearer/);
  await pty.press("enter");
  await check(pty, /HP +10\/10.*Day 1[^]*facing north[^]*\[\?\] help\n.*notice board/);
  for (const [name, keys, wanted, depth] of IN_A_RUN) {
    await test.step(name, async () => {
      await pty.press(...keys);
      try {
        await check(pty, wanted);
      } finally {
        await closeMenus(pty, depth);
      }
    });
  }

  await test.step("each camera, and free look", async () => {
    for (const key of ["v", "v", "K", ")", "v", "("]) {
      const before = pty.text;
      await pty.press(key);
      await pty.until(() => pty.text !== before, `another view after ${key}`);
    }
  });

  await test.step("any size at any moment", async () => {
    const stream = streamFor("1", "sizes");
    for (const key of "iimm??vvv==kk".repeat(2)) {
      pty.resize(between(stream, 2, 300), between(stream, 1, 90));
      pty.type(key, "(");
      await delay(between(stream, 0, 30));
    }
    await resize(pty, { cols: 2, rows: 1 });
    await resize(pty, SIZE);
    await pty.quit();
  });
  assert.equal(leftIn(box).hash(), startRun().hash());
});

const colouredCells = (pty: Pty) =>
  pty.cells.map((cell) => ({ glyph: cell.getChars(), ink: cell.getFgColor(), ground: cell.getBgColor() }));

Deno.test("the town's business is whole at both sizes, and frames that were diffed match a fresh one", async () => {
  await using box = new Sandbox();
  box.write("data/settings.toml", "motion = false");
  const pty = resumed(box, [startRun()]);
  async function visit(labels: string[], ribbon: string, wanted: RegExp) {
    await pty.press("t");
    for (const label of labels) await pty.choose(label);
    await pty.sees(`[Enter] ${ribbon}`);
    await pty.press("enter");
    await check(pty, wanted);
    await closeMenus(pty);
  }
  await pty.sees("Day 1");
  await visit(["The notice board"], "Read the notice board", /Notice board[^]*Rats in the Granary/);
  await visit(["Somebody", ""], "Talk", /\+- [A-Z][^]*"/);
  await visit(["The bar"], "Ask for a bed", /The Gilded Whetstone[^]*Sleep until morning[^]*Buy loaf/);
  await visit(["The chapel altar"], "Make an offering", /\+- Offer[^]*lantern/);

  await pty.press("left", "left", "up", "up", "l");
  await pty.sees("You light the lantern");
  const diffed = colouredCells(pty);
  await pty.redrawn();
  colouredCells(pty).forEach(({ glyph, ink, ground }, at) => {
    const isInked = glyph !== " ";
    assert.equal(diffed[at].glyph, glyph);
    // Each of the two is within the tolerance of what was asked for.
    assert.ok(alike(diffed[at].ground, ground, 2 * TOLERANCE.ground), `ground ${at}`);
    assert.ok(!isInked || alike(diffed[at].ink, ink, 2 * TOLERANCE.ink), `ink ${at}`);
  });
  await pty.quit();
});

/** Beside the regulator in the opened Vault. */
function atTheVault() {
  const visit = arriveOn(12, { empty: "floor" });
  const [wheel] = visit.lying("vault_wheel");
  visit.reach(wheel.cell!).act({ verb: "invoke", item: wheel.id });
  visit.reach(visit.lying("regulator")[0].cell!);
  // A run is stored before its first event.
  visit.world.state.eventCount = 0;
  return visit.run;
}

Deno.test("a death, its last moments, the question after it, the lineage and an ending are whole at both sizes", async () => {
  await using box = new Sandbox();
  box.write("data/settings.toml", "motion = false\nretelling = true");
  const cellar = staged("r\n@", { hp: 2 });
  const pty = resumed(box, [cellar.run, atTheVault()]);
  await pty.sees("Cable-rat");
  await pty.press("j");
  await pty.choose("Bestiary");
  await check(pty, /\+- Bestiary[^]*able-rat/);
  await closeMenus(pty, 2);
  await pty.press("enter");
  await check(pty, /Are you sure[^]*Yes, do it/);
  await pty.press("b");
  await check(pty, /You are dead[^]*How it came about[^]*See the last moments/);
  await pty.press("left");
  await check(pty, /END[^]*\[Esc\] leave[^]*it matches the recorded run/);
  await pty.press("escape");
  await pty.sees("You are dead");
  await pty.press("escape");
  await check(pty, /Was this death worth retelling\?[^]*Yes[^]*No/);
  await pty.choose("Yes");
  await pty.sees("New delver");
  assert.equal(Deno.readTextFileSync(box.at("data/runs", RUN_1, "retelling.txt")), "yes\n");
  await pty.choose("Lineage");
  await check(pty, /Lineage: 1 gone before/);
  await pty.press("escape");
  await pty.sees("New delver");
  await pty.choose("Replays");
  await check(pty, /Replays[^]*floor 1, day 1, worth retelling/);
  await pty.press("escape");
  await pty.sees("New delver");
  await pty.choose("Continue");
  await pty.sees("Floor 12");
  await pty.press("enter");
  await pty.sees("Are you sure");
  await pty.press("b");
  await check(pty, /The Vault Choice[^]*Afterwards/);
  await pty.quit();
});
