import assert from "node:assert/strict";
import { Gate } from "./gate.ts";

Deno.test("after an alarm no key counts until its frame has been out long enough to be seen", () => {
  const gate = new Gate();
  gate.startle();
  assert.deepEqual([gate.admits("enter", 5000), gate.admits("ctrl+c", 5000)], [false, true]);
  gate.sending(6000)();
  gate.sending(6090)();
  assert.deepEqual([gate.admits("b", 6099), gate.admits("enter", 6100)], [false, true]);
});

Deno.test("a frame that was drawn before the alarm does not end it, however late it is shown", () => {
  const gate = new Gate();
  const shown = gate.sending(0);
  gate.startle();
  shown();
  assert.ok(!gate.admits("enter", 5000));
});

Deno.test("a key that is held through an alarm counts again only once it has been let go", () => {
  const gate = new Gate();
  assert.ok(gate.admits("r", 0));
  gate.startle();
  gate.sending(1)();
  for (let at = 90; at < 3000; at += 90) assert.ok(!gate.admits("r", at));
  assert.ok(gate.admits("r", 3200));
});

Deno.test("repeats that pile up behind a slow step count as one, and keys typed in a burst all count", () => {
  const gate = new Gate();
  const pile = Array(8).fill("up");
  assert.deepEqual(gate.thinned(pile, 0), pile);
  gate.admits("up", 0);
  gate.ready(400);
  assert.deepEqual([gate.thinned(pile, 401), gate.thinned([...pile, "left"], 401).length], [["up"], 9]);
});
