/** Colour, the link, the mouse, sound, motion and the screen reader, at a real terminal. */
import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import { contrastOf } from "../../render/mod.ts";
import { doFirstContract, Listener } from "../app/newcomers.ts";
import { Sandbox } from "../executable.ts";
import { startRun } from "../playthrough.ts";
import { framesIn, type Pty } from "./pty.ts";
import { leftIn, resumed, staged } from "./stored.ts";

const CELLAR = `
  .t.~.
  ..z..
  .o.%.
  ..@..`;

/** xterm's own colours. */
const BASIC = [0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5]
  .concat(0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff);
const LEVELS = [0, 95, 135, 175, 215, 255];

function colourAt(index: number): number {
  if (index < 16) return BASIC[index];
  if (index >= 232) return 0x010101 * (8 + 10 * (index - 232));
  return [36, 6, 1].reduce((colour, step) => colour << 8 | LEVELS[Math.floor((index - 16) / step) % 6], 0);
}

/** Checks the picture, a menu over it, and the map. */
async function onThreeScreens(pty: Pty, check: () => void) {
  for (const [keys, wanted] of [[[], "Cable-rat"], [["i"], "Pack:"], [["i", "m"], "at your feet"]] as const) {
    await pty.press(...keys);
    await pty.sees(wanted);
    check();
  }
  await pty.quit();
}

for (const [TERM, colours] of [["xterm-256color", 256], ["xterm", 16]] as const) {
  Deno.test(`with ${colours} colours nothing is black on black, and no cell is left to a light theme`, async () => {
    await using box = new Sandbox();
    const pty = resumed(box, [staged(CELLAR).run], { env: { TERM, COLORTERM: "", TERM_PROGRAM: "" } });
    await onThreeScreens(pty, () => {
      for (const cell of pty.cells) {
        assert.ok(cell.isBgPalette() && cell.getBgColor() < colours);
        if (cell.getChars() === " ") continue;
        assert.ok(cell.isFgPalette() && cell.getFgColor() < colours);
        const contrast = contrastOf(colourAt(cell.getFgColor()), colourAt(cell.getBgColor()), "lantern");
        assert.ok(
          contrast >= (cell.isBold() && /[a-z]/i.test(cell.getChars()) ? 3 : 1.2),
          `${cell.getChars()} has ${contrast}`,
        );
      }
    });
  });
}

Deno.test("with NO_COLOR no colour is sent, and creatures and the chosen entry still stand out", async () => {
  await using box = new Sandbox();
  const pty = resumed(box, [staged(CELLAR).run], { env: { NO_COLOR: "1" } });
  await onThreeScreens(pty, () => {
    const { cells, text } = pty;
    const rows = (from: number, to: number) => cells.slice(80 * from, 80 * to);
    assert.ok(cells.every((cell) => cell.isFgDefault() && cell.isBgDefault()));
    assert.ok(rows(3, 19).some((cell) => text.includes("Pack:") ? cell.isInverse() : cell.isBold()));
  });
  assert.match(pty.output, /^[\0-\x7f]*$/);
});

Deno.test("on a slow link frames are dropped, and then detail, but never a key", async () => {
  await using box = new Sandbox();
  const pty = resumed(box, [startRun()], { size: { cols: 120, rows: 36 } });
  await pty.sees("facing north");
  const [whole] = framesIn(pty.output);
  pty.bytesPerSecond = 60_000;
  const from = pty.output.length;
  for (let turn = 0; turn < 24; turn++) await pty.press("left");
  await pty.press("l");
  await pty.sees(/facing north[^]*You light the lantern/);
  const count = framesIn(pty.output.slice(from)).length;
  assert.ok(count < 24, `${count} frames for 24 turns, each of which eases over several`);
  const coarse = await pty.redrawn();
  assert.ok(coarse.length < 0.7 * whole.length, `${coarse.length} bytes of ${whole.length}`);
  await pty.press("left");
  await pty.quit();
  assert.equal(leftIn(box).eventCount, 1);
});

Deno.test("the mouse is not asked for in GNU Screen, which would then hold Escape back", async () => {
  await using box = new Sandbox();
  const pty = resumed(box, [staged(CELLAR).run], { env: { STY: "1.pts-0.host" } });
  await pty.sees("Cable-rat");
  assert.ok(!pty.hasMouse);
  await pty.quit();
});

Deno.test("the mouse, sound and motion, each set in the game", async (test) => {
  await using box = new Sandbox();
  const cellar = staged("sss\n...\n...\n...\n.@.\n.w.", {
    legend: { w: { actor: "bolt_weevil" }, s: { fluid: ["smoke", 120] } },
  });
  const pty = resumed(box, [cellar.run]);
  await pty.sees("Bolt-weevil");
  async function set(label: string, value: string) {
    await pty.press("escape");
    await pty.choose("Settings and keys");
    await pty.sees("Palette");
    await pty.click(label);
    await pty.sees(new RegExp(`${label} +< ${value} >`));
    await pty.click("[Esc] back");
    await pty.until(() => !pty.text.includes("[Esc] back"), "the menus to close");
  }
  async function sentDuring(work: () => Promise<void>) {
    const from = pty.output.length;
    await work();
    await pty.react();
    return pty.output.slice(from);
  }
  /** Wounds the weevil, which answers. */
  const strike = (hp: number) =>
    sentDuring(async () => {
      await pty.press("enter");
      await pty.sees(new RegExp(`HP +${hp}/10[^]*\\(a blow, ahead\\)`));
    });
  // deno-lint-ignore no-control-regex
  const SOUNDS = /\x07|,~/g;

  await test.step("a click on the picture turns", async () => {
    await pty.press("\x1b[<0;3;12M\x1b[<0;3;12m");
    await pty.sees("facing west");
    await pty.press("right");
    await pty.sees("facing north");
  });

  await test.step("with motion off the screen stands still, a turn is one frame, and a drag orbits", async () => {
    const from = pty.output.length;
    await pty.until(() => framesIn(pty.output.slice(from)).length > 3, "the smoke to stir");
    await set("Motion", "off");
    assert.deepEqual(framesIn(await sentDuring(() => delay(400))), []);
    const turn = await sentDuring(async () => {
      await pty.press("left");
      await pty.sees("facing west");
    });
    assert.equal(framesIn(turn).length, 1);
    await pty.press("v", "v");
    await pty.react();
    const before = pty.text;
    await pty.press("\x1b[<0;30;10M\x1b[<32;50;10M\x1b[<0;50;10m");
    await pty.until(() => pty.text !== before && pty.text.includes("facing west"), "the camera to orbit");
  });

  await test.step("captions, the bell and tones", async () => {
    await set("Sound", "captions");
    assert.equal((await strike(8)).match(SOUNDS), null);
    await set("Sound", "bell");
    assert.deepEqual((await strike(6)).match(SOUNDS), ["\x07"]);
    await set("Sound", "tones");
    assert.deepEqual((await strike(4)).match(SOUNDS), [",~", ",~"]);
  });

  await test.step("the mouse can be left to the terminal", async () => {
    await set("Mouse", "off");
    assert.ok(!pty.hasMouse);
  });
  await pty.quit();
  assert.equal(
    Deno.readTextFileSync(box.at("data/settings.toml")),
    'motion = false\nsound = "tones"\nmouse = false\n',
  );
});

Deno.test("--screen-reader only ever adds plain lines, and they are those from which the contract is done", async () => {
  const run = startRun();
  const listener = new Listener(run);
  doFirstContract(listener);
  await using box = new Sandbox();
  const pty = resumed(box, [startRun()], { flags: ["--screen-reader"], size: { cols: 40, rows: 10 } });
  let [said, isAlarmed] = ["", true];
  for (const { key, lines, alarms } of listener.transcript) {
    if (isAlarmed) await pty.react();
    pty.type(key);
    said += lines.map((line) => `${line}\r\n`).join("");
    await pty.until(
      () => pty.output.replaceAll("\r\r", "\r").endsWith(said),
      `after ${key}:\n${lines.join("\n")}`,
    );
    isAlarmed = alarms;
  }
  assert.match(said, /^[\r\n -~]+You are paid 25 copper[\r\n -~]+$/);
  await pty.quit();
  assert.equal(leftIn(box).hash(), run.hash());
});
