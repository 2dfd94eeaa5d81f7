/** What keys do and must not do at a real terminal. Players of other roguelikes have met each of these faults. */
import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import { fromSource, PROJECT, Sandbox } from "../executable.ts";
import { leftIn, resumed, staged } from "./stored.ts";

const HALL = ".....\n".repeat(3) + "..@..\n" + ".....\n".repeat(3);

Deno.test("keys that are queued do not go on waiting or resting beside an enemy", async () => {
  await using box = new Sandbox();
  const pty = resumed(box, [staged("@.....R", { hp: 8 }).run]);
  await pty.sees("Cable-rat");
  await pty.press(...".".repeat(30), ..."r;".repeat(30));
  await pty.sees("will hit this spot");
  await pty.quit();
  assert.equal(leftIn(box).view.delver.hp, 8);
});

/** Each action rings the bell, and then takes longer than a dozen repeats of a key. */
const SLOW = `
  import { Run } from "file://${PROJECT}/core/mod.ts";
  const { dispatch } = Run.prototype;
  Run.prototype.dispatch = function (action) {
    Deno.stdout.writeSync(Uint8Array.of(7));
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 600);
    return dispatch.call(this, action);
  };`;

Deno.test("steps stop when the key is let go, though its repeats have piled up", async () => {
  await using box = new Sandbox();
  const game = fromSource(`--preload=${box.at(box.write("slow.js", SLOW))}`);
  const pty = resumed(box, [staged(".\n".repeat(14) + "@").run], {}, game);
  await pty.sees("HP");
  await pty.press("up");
  await pty.until(() => pty.output.includes("\x07"), "the first step to begin");
  pty.type(...Array(12).fill("up"));
  await pty.until(() => pty.output.split("\x07").length > 2, "the second");
  await pty.quit();
  assert.equal(leftIn(box).eventCount, 2);
});

Deno.test("a question is not answered before it is seen, and one that is declined leaves no trace", async (test) => {
  await using box = new Sandbox();
  const ledge = staged("..\n@8", { hp: 2, legend: { "@": { rise: 8 } } });
  const pty = resumed(box, [ledge.run]);
  await pty.sees("HP");

  await test.step("keys that are typed ahead", async () => {
    await pty.press("up", "b", "down", "enter");
    await pty.sees(/Are you sure[^]*>a No/);
    await pty.press("enter");
    await pty.until(() => !pty.text.includes("Are you sure"), "the question to go");
  });

  await test.step("keys that are pressed while the question is still on its way", async () => {
    pty.bytesPerSecond = 1500;
    await pty.press("up");
    await delay(300);
    assert.doesNotMatch(pty.text, /Are you sure/);
    pty.type("b");
    await pty.sees(/Are you sure[^]*>a No/);
    pty.bytesPerSecond = Infinity;
    await pty.press("escape");
    await pty.until(() => !pty.text.includes("Are you sure"), "the question to go");
  });

  await test.step("the replay holds only the step aside and the step that was dared", async () => {
    await pty.press("d", "up");
    await pty.sees("Are you sure");
    await pty.press("b");
    await pty.sees("You are dead");
    await pty.press("left");
    await pty.sees(/it matches the recorded run[^]* 2 of 2 /);
  });
});

/** Left and right, as the arrows and the keypad send them. */
const ENCODINGS = {
  "arrows in xterm, GNOME Terminal, WezTerm and macOS Terminal": ["\x1b[D", "\x1b[C"],
  "arrows in application mode, as tmux may leave them": ["\x1bOD", "\x1bOC"],
  "the keypad with Num Lock": ["4", "6"],
  "the application keypad of xterm, tmux and macOS Terminal": ["\x1bOt", "\x1bOv"],
  "kitty's arrows with Num Lock": ["\x1b[1;129D", "\x1b[1;129C"],
  "kitty's and WezTerm's keypad": ["\x1b[57417u", "\x1b[57418u"],
  "the same with Num Lock": ["\x1b[57403;129u", "\x1b[57405;129u"],
};
/** The keypad from 1 to 9 without Num Lock, in xterm and in tmux. */
const PADS = [
  ["[F", "[B", "[6~", "[D", "[E", "[C", "[H", "[A", "[5~"],
  ["[4~", "OB", "[6~", "OD", "OE", "OC", "[1~", "OA", "[5~"],
].map((pad) => pad.map((key) => `\x1b${key}`));

Deno.test("every terminal's keys, and any layout", async (test) => {
  await using box = new Sandbox();
  // The emulator would put its answer to a frame of the flame between the halves of a key.
  box.write("data/settings.toml", "motion = false");
  const hall = staged(HALL);
  const pty = resumed(box, [hall.run]);
  await pty.sees("facing north");

  for (const [name, [left, right]] of Object.entries(ENCODINGS)) {
    await test.step(name, async () => {
      await pty.press(left);
      await pty.sees("facing west");
      await pty.press(right);
      await pty.sees("facing north");
    });
  }

  await test.step("a key that SSH splits is one key; a paste and an unknown sequence are none", async () => {
    await pty.press("\x1b[200~lQ\r\x1b[201~", "\x1b[99~", "\x1b[");
    await pty.press("D");
    await pty.sees("facing west");
    await pty.press("right");
    await pty.sees("facing north");
  });

  await test.step("an input is put on a Cyrillic key with arrows and Enter alone", async () => {
    await pty.press("escape");
    await pty.sees("Menu");
    await pty.choose("Settings and keys");
    await pty.choose("Change keys");
    await pty.choose("Inventory");
    await pty.choose("Add a key");
    await pty.sees("Press the key");
    await pty.press("ш");
    await pty.sees("Keys: ш");
    await pty.press("escape", "escape", "escape");
    await pty.until(() => !pty.text.includes("+-"), "the menus to close");
    await pty.press("ш");
    await pty.sees("Pack:");
    await pty.press("ш");
  });

  await test.step("the keypad's digits do what its arrows do", async () => {
    for (const pad of [[..."123456789"], ...PADS]) {
      await pty.press(...pad);
      for (const point of ["southwest", "south", "southeast"] as const) hall.act("step", point);
      hall.act("wait").wait(9);
      for (const point of ["northwest", "north", "northeast"] as const) hall.act("step", point);
    }
    await pty.quit();
    assert.equal(leftIn(box).hash(), hall.run.hash());
  });
});

Deno.test("a terminal that is closed in live time ends the game, with no signal to tell it", async () => {
  await using box = new Sandbox();
  const pty = resumed(box, [staged(HALL).run]);
  await pty.sees("HP");
  await pty.press("p", "l");
  await pty.sees(/LIVE[^]*You snuff/);
  assert.equal(await pty.hangUp(), 4);
  assert.equal(leftIn(box).view.lantern!.lit, false);
  assert.match(Deno.readTextFileSync(box.at("data/blackbox/current.log")), /fault terminal-closed\nend\n$/);
});
