/** What holds of every creature in the content. */
import assert from "node:assert/strict";
import { bestiaryOf } from "../../core/content/checks/bestiary.ts";
import { isDeadly } from "../../core/content/epitaphs.ts";
import { type Def, DELVER, distance, type Fact, habitOf } from "../../core/mod.ts";
import { bestiaryLines, tellUseOf } from "../../ui/screens/bestiary.ts";
import { deathPage } from "../../ui/screens/death.ts";
import { narrate } from "../../ui/screens/narrate.ts";
import { CONTENT, type Scene, scene, type Staging } from "./scene.ts";
import { den } from "./stock_creatures.ts";

const BESTIARY = bestiaryOf(CONTENT);
const LENGTH = 18;

/** A hall with the creature `q` at its far end, round a corner if `bends`. */
function hall(def: Def<"creature">, staging: Staging, bends = false): Scene {
  const row = ".".repeat(LENGTH);
  const drawing = bends
    ? `@${row}\n${"#".repeat(LENGTH - 1)}..\n${"#".repeat(LENGTH - 3)}q...`
    : `.${row}\n@${row.slice(1)}q\n.${row}`;
  return scene(drawing, { ...staging, legend: { q: { ...den(def.id), roams: true } } });
}

/** Walks up to the creature and stands there, and meddles with it if it does nothing. */
function blunder(s: Scene, isOver: () => boolean): void {
  const creature = s.actor("q");
  for (let turn = 0; turn < 400 && !isOver() && s.view.outcome === "alive" && creature.hp > 0; turn++) {
    const away = distance(creature.cell, s.view.delver.cell);
    if (away <= 1 && turn > 60 && creature.mind.quarry === null) s.attempt("strike", "q");
    else if (away <= 1 || ["east", "south", "west"].every((way) => s.attempt("step", way))) s.act("wait");
  }
}

const isHarm = ({ kind, to, law }: Fact): boolean =>
  to === DELVER && (kind === "hurt" || kind === "filch" || kind === "react" && law !== "the_crouched_hide");

for (const def of BESTIARY) {
  Deno.test(`the ${def.name}'s tell comes an action before any harm, lit or dark, ahead or round a corner`, () => {
    for (const [lit, bends] of [[true, false], [false, false], [true, true], [false, true]]) {
      const s = hall(def, { lit }, bends);
      const harm = (): Fact | undefined => s.world.state.facts.find(isHarm);
      let told: Fact | undefined;
      const tell = (): Fact | undefined =>
        told ??= s.view.factsAfter(0).find(({ law, topic }) =>
          law === "tells_come_first" && def.tell.some(({ text }) => text === topic)
        );
      blunder(
        s,
        () => [tell(), harm()].every(Boolean),
      );
      const where = `${lit ? "lit" : "dark"}, ${bends ? "round a corner" : "in the open"}`;
      assert.ok(tell(), `no tell, ${where}`);
      assert.ok(narrate(s.view, tell()!)!.text.includes(tell()!.topic!));
      assert.ok(
        (harm()?.tick ?? Infinity) - tell()!.tick > s.view.body.step_ticks,
        `the tell is too late, ${where}`,
      );
    }
  });

  Deno.test(`the ${def.name}'s page gives its figures, and its outcome is that of a real fight`, () => {
    const s = scene(`.....\n.@q..\n.....`, { lit: true, legend: { q: den(def.id) } });
    const creature = s.actor("q");
    const text = bestiaryLines(s.view, s.view.bodies[def.id], creature).map(({ text }) => text).join("\n");
    assert.doesNotMatch(text, /undefined|NaN|\[object|\{\w+\}/);
    for (
      const part of [
        ...def.uses.map((law) => tellUseOf(CONTENT, def, law)),
        ...def.tell.map(({ text }) => text),
        `${def.hp} HP`,
      ]
    ) {
      assert.ok(text.includes(part), part);
    }
    const [, dealt] = text.match(/blows?, at (\d+) HP/)!;
    s.act("strike", "q");
    assert.equal(s.facts("hurt")[0].amount, +dealt);
    assert.equal(s.view.bestiary.includes(def.id), true);
    if (!habitOf(def, "ambush")) assert.ok(s.facts("sighted").length > 0);
  });

  if (!isDeadly(def)) continue;
  Deno.test(`a death by the ${def.name} earns one of its epitaphs, by the seed`, () => {
    const lines = Array.from({ length: 8 }, (_, seed) => {
      const s = scene(`.....\n.@q..\n.....`, {
        lit: true,
        hp: 1,
        seed: `${seed}`,
        legend: { q: { ...den(def.id), hp: def.hp } },
      });
      for (let turn = 0; turn < 300 && s.view.outcome === "alive"; turn++) {
        if (s.actor("q").mind.provoked || s.attempt("strike", "q")) s.wait(1);
      }
      return deathPage(s.view).body[2].text.slice(1, -1);
    });
    assert.ok(
      new Set(lines).size > 1 && lines.every((line) => CONTENT.epitaph[def.id].lines.includes(line)),
      `${lines}`,
    );
  });
}

Deno.test("a death by a law earns that law's epitaph, whoever was behind it", () => {
  const { view } = scene(`@.`, { hp: 1, legend: { "@": { rise: 5 } } }).act("step", "east");
  assert.ok(CONTENT.epitaph.falls_hurt.lines.includes(deathPage(view).body[2].text.slice(1, -1)));
});
