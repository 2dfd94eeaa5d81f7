import assert from "node:assert/strict";
import xterm from "@xterm/headless";
import { Run } from "../../core/mod.ts";
import { Grid } from "../../render/mod.ts";
import { castOf } from "../../ui/replay/cast.ts";
import { Reel } from "../../ui/replay/reel.ts";
import { Viewer } from "../../ui/replay/viewer.ts";
import { content, FIRST_CONTRACT, playScript, preferences } from "../playthrough.ts";

const { demo } = playScript(FIRST_CONTRACT);
const newReel = () => new Reel(Run.start(content, demo.identity), demo);
const stateOf = (
  { view, facing, subtitle, place },
) => [place, view.tick, view.delver.cell, view.delver.hp, facing, subtitle];

Deno.test("a seek, forwards or back, comes to what plain playing comes to, and the end still verifies", () => {
  const played = newReel();
  const states = [stateOf(played)];
  while (played.place < played.length - 1) {
    played.finishAction();
    states[played.place] ??= stateOf(played);
  }
  const reel = newReel();
  assert.ok(reel.length > 120, "the run is long enough for a second keyframe");
  for (const place of [reel.length - 2, 3, 101, 100, 99, 0, 110, 57]) {
    for (const _share of reel.seek(place));
    assert.deepEqual(stateOf(reel), states[place]);
  }
  for (const _share of reel.seek(reel.length));
  assert.ok(reel.hasEnded);
});

Deno.test("the viewer's keys pause, step and skip both ways, and a click on the timeline seeks", () => {
  const reel = newReel();
  const viewer = new Viewer(reel, preferences);
  const grid = new Grid(120, 36);
  function after(act) {
    act();
    do viewer.draw(grid, null); while (grid.lines()[0].includes("SEEKING") && (viewer.beat(), true));
    return reel.place;
  }
  const places = ["enter", "right", "right", ".", ",", "left", "home"].map((key) =>
    after(() => viewer.press(key))
  );
  assert.deepEqual(places, [0, 10, 20, 21, 20, 10, 0]);
  assert.equal(viewer.beatMs(), null);
  after(() => viewer.point(grid, { gesture: "click", x: 118, y: 35, cols: 0, rows: 0 }));
  assert.match(grid.lines().join("\n"), /matches the recorded run/);
});

Deno.test("a cast has a header and rising times, is plain ASCII, and shows subtitles in a terminal", async () => {
  const text = [...castOf(newReel(), { cols: 80, rows: 24 })].join("");
  const [header, ...events] = text.trimEnd().split("\n").map((line) => JSON.parse(line));
  assert.deepEqual([header.version, header.width, header.height], [2, 80, 24]);
  assert.ok(events.every(([time], index) => index === 0 || time >= events[index - 1][0]));
  assert.match(text, /^[\n -~]+$/);
  const terminal = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const subtitles = [];
  for (const [, , output] of events) {
    await new Promise((resolve) => terminal.write(output, resolve));
    subtitles.push(terminal.buffer.active.getLine(22).translateToString(true).trim());
  }
  terminal.dispose();
  assert.ok(subtitles.some((subtitle) => subtitle.includes("Rats in the Granary")));
  assert.ok(subtitles.includes("The replay is over, and it matches the recorded run."));
});
