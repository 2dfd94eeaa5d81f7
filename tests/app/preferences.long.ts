/** Settings and keys, changed by keys in the game and by hand in their files. */
import assert from "node:assert/strict";
import { PlayerFiles } from "../../save/mod.ts";
import { MemoryDisk } from "../../save/testing/memory_disk.ts";
import { App } from "../../ui/app/app.ts";
import { Session } from "../../ui/app/session.ts";
import { INPUTS } from "../../ui/input/inputs.ts";
import { Preferences } from "../../ui/preferences/preferences.ts";
import { SETTING_NAMES, SETTINGS } from "../../ui/preferences/settings.ts";
import { scene } from "../chains/scene.ts";
import { screenOf } from "./sitting.ts";

async function sitting(files: Record<string, string> = {}) {
  const disk = new MemoryDisk();
  disk.makeFolder("/data");
  const write = (name: string, text: string) => disk.put(`/data/${name}`, new TextEncoder().encode(text));
  for (const name in files) write(name, files[name]);
  const load = () => Preferences.load(new PlayerFiles("/data", true, disk));
  const preferences = await load();
  const app = new App(new Session(scene("....\n.@..\n....", { lit: true }).run), preferences);
  return {
    ...{ app, preferences, write, load },
    read: (name: string) => new TextDecoder().decode(disk.bytesOf(`/data/${name}`)),
    type: (...keys: string[]) => keys.forEach((key) => app.press(key)),
    choose: (...ids: string[]) => ids.forEach((id) => assert.equal(app.choose(id), "ok", id)),
  };
}

Deno.test("a setting that is changed in the game keeps what was edited by hand meanwhile", async () => {
  const { app, preferences, type, choose, write, read } = await sitting({
    "settings.toml": "mouse = true\n",
  });
  write("settings.toml", "# Mine.\r\nMouse = false # for copying\r\n");
  type("escape");
  choose("settings", "hints");
  assert.match(screenOf(app), /Hints +< off >/);
  await preferences.settled;
  assert.equal(read("settings.toml"), "# Mine.\r\nMouse = false # for copying\r\nhints = false\r\n");
  assert.match(screenOf(app), /Mouse +< off >/);
});

Deno.test("a file that has been broken meanwhile is left alone, and the menu names the line", async () => {
  const { app, preferences, type, choose, write, read } = await sitting();
  write("settings.toml", "\nhints = maybe\n");
  type("=");
  choose("keys");
  await preferences.settled;
  assert.deepEqual([read("settings.toml"), preferences.settings.keys], ["\nhints = maybe\n", "vi"]);
  assert.match(screenOf(app), /not saved: \/data\/settings.toml:2/);
});

Deno.test("every value of every setting is kept, and none changes the run", async () => {
  const { app, preferences, type, choose, load } = await sitting();
  const hash = app.session.run.hash();
  type("=");
  for (const name of SETTING_NAMES) {
    for (const _ of SETTINGS[name].values) {
      choose(name);
      screenOf(app);
      await preferences.settled;
      assert.deepEqual((await load()).settings, preferences.settings);
    }
  }
  assert.equal(app.session.run.hash(), hash);
});

Deno.test("an input can be put on a character of any layout, and the help follows", async () => {
  const { app, preferences, type, choose, load } = await sitting();
  type("=");
  choose("bindings", "wait", "add");
  type("ж", "escape", "escape", "escape", "ж", "?");
  assert.equal(app.view.tick, 1);
  assert.match(screenOf(app), /\. ж +wait/);
  await preferences.settled;
  assert.deepEqual((await load()).keymap.keys("wait"), ["ж", ";"]);
});

Deno.test("a key that is taken names its holder, and moves only if asked to", async () => {
  const { app, preferences, type, choose, load } = await sitting({ "keymap.toml": "[play]\nrest = ['é']\n" });
  type("=");
  choose("bindings", "wait", "add");
  type("é");
  assert.match(screenOf(app), /é is the key for Rest, which would be left with no key/);
  type("enter");
  assert.equal(app.keymap.inputFor("é", false), "rest");
  choose("add");
  type("é");
  choose("yes");
  await preferences.settled;
  const { keymap } = await load();
  assert.deepEqual([keymap.inputFor("é", false), keymap.label("rest")], ["wait", "[no key]"]);
});

Deno.test("a change goes into the file that was read, whatever the case of its name", async () => {
  const { preferences, read } = await sitting({ "Settings.toml": "mouse = false\n" });
  preferences.set("hints", false);
  await preferences.settled;
  assert.equal(read("Settings.toml"), "mouse = false\nhints = false\n");
});

Deno.test("a fault in either file names its line and its cause", async () => {
  const faults: [string, string, RegExp][] = [
    ["settings.toml", "\nhint = true", /settings.toml:2: hint: is not a known key/],
    [
      "settings.toml",
      "\n\nKeys = 'emacs'",
      /settings.toml:3: keys: "emacs" is not known; it is one of standard, vi/,
    ],
    [
      "keymap.toml",
      "[play]\nwait = ['x']\nRest = ['x']",
      /keymap.toml:3: play.rest: "x" is already the key for wait/,
    ],
    ["keymap.toml", "[play]\nwait = ['ctrl+c']", /keymap.toml:2: .*already the key for quit/],
    ["keymap.toml", "[play]\n\nwait = ['retrun']", /keymap.toml:3: .*"retrun" is not a key/],
    ["keymap.toml", "[play]\ninventory = ['Ctrl+I']", /keymap.toml:2: .*sends "ctrl\+i" as "tab"/],
    ["keymap.toml", "wait = ['x']", /keymap.toml:1: wait: .*under \[play\]/],
    ["keymap.toml", "#".repeat(65537), /over the limit of 65536 bytes/],
  ];
  for (const [name, text, message] of faults) await assert.rejects(sitting({ [name]: text }), message);
});

Deno.test("a keymap reads the same with a byte-order mark, CRLF and capitals", async () => {
  const { app } = await sitting({
    "keymap.toml": "\uFEFF[Play]\r\n\r\nWAIT = ['Ctrl+W', 'F5', 'W', 'e\u0301']\r\n",
  });
  assert.deepEqual(app.keymap.keys("wait"), ["ctrl+w", "f5", "W", "é"]);
});

Deno.test("the vi set leaves no input of the standard set without a key", async () => {
  const [standard, vi] = await Promise.all([sitting(), sitting({ "settings.toml": "keys = 'VI'" })]);
  const bound = ({ app }: typeof vi) => INPUTS.filter((input) => app.keymap.keys(input).length > 0);
  assert.deepEqual([bound(vi), vi.app.keymap.inputFor("k", false)], [bound(standard), "forward"]);
});

Deno.test("the keypad's digits do what their arrows do, in play and in menus", async () => {
  const { app: { keymap } } = await sitting();
  const keys = "end down pagedown left begin right home up pageup".split(" ");
  for (const inMenu of [false, true]) {
    assert.deepEqual(
      keys.map((_, at) => keymap.inputFor(`${at + 1}`, inMenu)),
      keys.map((key) => keymap.inputFor(key, inMenu)),
    );
  }
});

Deno.test("the key that raised a question does not answer it, though it is a pick", async () => {
  const { app, type } = await sitting({ "keymap.toml": "[play]\neast = ['b']" });
  const ledge = new App(
    new Session(scene("@.", { lit: true, legend: { "@": { rise: 5 } } }).run),
    app.preferences,
  );
  ledge.press("b");
  ledge.press("b");
  assert.deepEqual([ledge.menus.top?.menu.id, ledge.session.run.eventCount], ["dare", 0]);
  type("b");
  assert.equal(app.session.run.eventCount, 1);
});

Deno.test("the message history is narrowed by what is typed", async () => {
  const { app, type, choose } = await sitting();
  for (const text of ["A rat squeals.", "Water drips."]) app.log.say(text);
  type("j");
  choose("messages");
  type(..."WATT", "backspace");
  assert.match(screenOf(app), /with: WAT_ -+\+.*\n.*Water drips.*\n.*\+--/);
});

Deno.test("a file whose name has other capitals is read, and a change keeps what it held", async () => {
  const { preferences, load } = await sitting({ "Settings.TOML": "gamma = 2\n" });
  preferences.set("hints", false);
  await preferences.settled;
  assert.partialDeepStrictEqual((await load()).settings, { gamma: 2, hints: false });
});
