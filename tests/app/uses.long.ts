/** The uses that are told from the figures say what then happens. */
import assert from "node:assert/strict";
import { usesOf } from "../../ui/screens/items.ts";
import { CONTENT, scene } from "../chains/scene.ts";

Deno.test("a flyball's lines give the hurt of its throw, and what it makes", () => {
  const s = scene(`@..z`, { lit: true, pack: ["flyball"] });
  const lines = usesOf(s.view, s.item("flyball"));
  const [{ amount }] = s.act("throw", "flyball", "z").facts("hurt");
  assert.deepEqual(lines, [
    `Thrown, hurts for ${amount}.`,
    `With a ${CONTENT.item.rope_coil.name}, it makes a ${CONTENT.item.flyball_flail.name}.`,
  ]);
});

Deno.test("every use of every item has a line", () => {
  const { view } = scene(`@`);
  for (const kind of Object.keys(CONTENT.item)) {
    for (const line of usesOf(view, { kind, make: null })) assert.match(line, /^\S.+[.!?]$/, kind);
  }
});
