/** What all hymns have in common. Each one's own effect and price are in stories/hymns.ts. */
import assert from "node:assert/strict";
import { isRefusal } from "../../core/mod.ts";
import { hymnsAt } from "../../core/worldgen/inscriptions.ts";
import { wrap } from "../../render/mod.ts";
import { hymnsMenu } from "../../ui/screens/hymns.ts";
import { tellHymn } from "../../ui/screens/tell_hymn.ts";
import { CONTENT, scene } from "./scene.ts";
import { SONGS } from "./stories/hymns.ts";
import { same } from "./story.ts";

const ALL = Object.keys(CONTENT.hymn);

Deno.test("each god has six hymns, and each hymn a row in the table", () => {
  const counts = Object.keys(CONTENT.god).map((id) =>
    ALL.filter((hymn) => CONTENT.hymn[hymn].god === id).length
  );
  same([counts, Object.keys(SONGS).sort()], [Array(6).fill(6), ALL]);
});

Deno.test("no run holds a hymn twice or leaves a stone blank, and each is in some run", () => {
  const { stones } = CONTENT.balance.hymns;
  const runs = Array.from(
    { length: 200 },
    (_, seed) => stones.map((_, depth) => hymnsAt(CONTENT, `${seed}`, depth)),
  );
  for (const run of runs) {
    same([run.map(({ length }) => length), new Set(run.flat()).size], [stones, run.flat().length]);
  }
  same([...new Set(runs.flat(2))].sort(), ALL);
});

Deno.test("a hymn is heard from its first note, and no farther than it carries", () => {
  const moodAt = (metres: number) => {
    const cellar = scene(`@${".".repeat(metres - 1)}r`, { hymns: ["cold_light"] });
    cellar.run.dispatch(cellar.actionOf("sing", "cold_light"));
    same(cellar.is("@", "shining"), false);
    return cellar.actor("r").mind.mood;
  };
  same([moodAt(6), moodAt(12)], ["searching", "idle"]);
});

Deno.test("a wind-up cuts a hymn short, and nothing is paid", () => {
  const cellar = scene(`@..R`, { hymns: ["rendering"], lit: true, oil: 5 }).act("sing", "rendering");
  same([cellar.facts("broke_off").length, cellar.view.delver.hp, cellar.is("@", "hoarse")], [1, 10, false]);
});

Deno.test("a hymn that is sung at a creature follows it", () => {
  const cellar = scene(`@......R`, { hymns: ["millstone"], lit: true }).act("sing", "millstone", "R");
  same([cellar.actor("R").cell === cellar.cellOf("R"), cellar.is("R", "borne_down")], [false, true]);
});

Deno.test("nobody sings under water but one who needs no air", () => {
  const sunk = (ancestry: string) =>
    scene(`@W`, { hymns: ["cold_light"], ancestry, pack: Array(8).fill("scale_weight") }).act("step", "east")
      .wait(20).attempt("sing", "cold_light");
  same([sunk("mudborn"), sunk("wirewrought")], ["no-breath", null]);
});

Deno.test("the voice comes back when the hymn's time is up", () => {
  const cellar = scene(`@`, { hymns: ["cold_light"] }).act("sing", "cold_light");
  same([cellar.wait(290).attempt("sing", "cold_light"), cellar.wait(12).attempt("sing", "cold_light")], [
    "hoarse",
    null,
  ]);
});

Deno.test("copying and study need light, and study needs Lore", () => {
  const cellar = scene(`@T`, { legend: { T: { item: "inscription", hymn: "false_noon" } } });
  same(cellar.attempt("read", "inscription"), "too-dark");
  same(cellar.act("light", "lantern").act("read", "inscription").attempt("study", "false_noon"), "unlearned");
});

Deno.test("a hymn takes the cheapest thing that will do, and never what is in use", () => {
  const cellar = scene(`@`, { hymns: ["anvil"] });
  same(cellar.attempt("sing", "anvil"), "no-tool");
  const { view } = scene(`@`, { hymns: ["anvil"], pack: ["billhook", "scrap"] }).act("sing", "anvil");
  same(view.pack.map(({ kind }) => kind), ["lantern", "billhook", "lamp_oil", "billhook"]);
});

Deno.test("current wears the gear that keeps it out, and none of one whom a hymn has earthed", () => {
  const wearOf = (pack: string[], hymns: string[]) => {
    const legend = { Z: { item: "dynamo", ground: "iron_plating" } };
    const cellar = scene(`@=Z`, { legend, hymns, pack: ["jerkin", ...pack], donned: true });
    for (const hymn of hymns) cellar.act("sing", hymn);
    const before = cellar.view.pack.map(({ wear }) => wear);
    cellar.act("step", "east").wait(40);
    assert.ok(cellar.view.delver.hp === 10 && cellar.view.laws.includes("insulation_stops_current"));
    return cellar.view.pack.filter(({ wear }, index) => wear > before[index]).map(({ kind }) => kind);
  };
  same([wearOf([], ["earthing"]), wearOf(["rat_pelt"], [])], [[], ["rat_pelt"]]);
});

Deno.test("the screen lists every hymn, tells each in three lines, and offers only what can be sung", () => {
  const { view } = scene(`.....\n.@.~r\n..+..`, {
    hymns: ALL,
    lit: true,
    pack: ["scrap", "loaf", "scale_weight"],
  });
  same(hymnsMenu(view, 0).entries.map(({ id }) => id), [...ALL, "hymnal"]);
  for (const hymn of Object.values(CONTENT.hymn)) {
    assert.ok(wrap(tellHymn(view, hymn), 74).length <= 3, hymn.id);
    assert.ok(view.songsOf(hymn).every((song) => !isRefusal(view.forecast(song))), hymn.id);
  }
});

Deno.test("an angry god will not hear its hymns, and a gracious one spares the voice", () => {
  const sung = (filament: number) => {
    const cellar = scene(`@`, { hymns: ["cold_light"], favour: { filament } });
    return cellar.attempt("sing", "cold_light") ?? cellar.wait(160).is("@", "hoarse");
  };
  same([-5, -4, 10].map(sung), ["unheard", true, false]);
});
