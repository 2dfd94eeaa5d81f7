/** Ways of moving, and the habits that the game's own creatures do not show. */
import assert from "node:assert/strict";
import { depthOf, distance, LAYER, zOf } from "../../core/mod.ts";
import { checkInvariants } from "../../core/run/snapshot.ts";
import { type Scene, scene } from "./scene.ts";
import type { Mark } from "./stage.ts";
import { zoo } from "./zoo.ts";
import { same } from "./story.ts";

/** Whether the delver, who stands still, is bitten in time. */
function isReached(s: Scene, ticks = 200): boolean {
  for (let tick = 0; tick < ticks && s.view.delver.hp === 10; tick++) checkInvariants(s.wait(1).world);
  return s.view.delver.hp < 10;
}

const moodOf = (s: Scene, letter = "q"): string => s.actor(letter).mind.mood;
const LADDER: Mark = { stack: Array(4).fill("ladder") };

const BARRIERS: [what: string, drawing: string, legend: Record<string, Mark>, passes: string[]][] = [
  ["a ledge with a ladder", `@H..q`, { "@": { rise: 4 }, H: LADDER }, ["ape", "bat", "gecko"]],
  ["a bare ledge", `@...q`, { "@": { rise: 4 } }, ["bat", "gecko"]],
  ["a chasm", `@...q`, { "@": { rise: 5 }, q: { rise: 5 } }, ["bat", "gecko"]],
  ["a pool", `@WWWq`, {}, ["otter", "bat", "gecko"]],
  ["a grate", `@.|.q`, {}, ["slink"]],
  ["a drop of two metres", `@..q`, { q: { rise: 2 } }, ["hound", "ape", "otter", "bat", "gecko", "slink"]],
];

for (const [what, drawing, legend, passes] of BARRIERS) {
  Deno.test(`${what} is crossed by these and no others: ${passes.join(", ")}`, () => {
    const crosses = (actor: string): boolean =>
      isReached(scene(drawing, zoo({ ...legend, q: { ...legend.q, actor } })));
    same(["hound", "ape", "otter", "bat", "gecko", "slink"].filter(crosses), passes);
  });
}

Deno.test("a door stops a hound and not an ape, unless it is wedged", () => {
  const shutOn = (q: string): Scene =>
    scene(`@'......q`, zoo({ q }, { pack: ["plank"] })).wait(1).act("close", "east");
  same([isReached(shutOn("hound")), isReached(shutOn("ape"))], [false, true]);
  same(isReached(shutOn("ape").act("jam", "plank", "east")), false);
});

Deno.test("an eel keeps to the water, and is stranded without it", () => {
  const pool = (drawing: string): Scene =>
    scene(
      drawing,
      zoo({ q: { actor: "eel", rise: -1, fluid: ["water", 200] }, w: { rise: -1, fluid: ["water", 200] } }),
    );
  same([isReached(pool(`@wwq`)), isReached(pool(`@.wq`))], [true, false]);
  const dry = scene(`@..q`, zoo({ q: "eel" })).wait(40);
  same(dry.actor("q").cell, dry.cellOf("q"));
});

Deno.test("a rooted thing never moves and cannot be shoved, but has its reach", () => {
  same([isReached(scene(`@..q`, zoo({ q: "polyp" }))), isReached(scene(`@.q`, zoo({ q: "polyp" })))], [
    false,
    true,
  ]);
  same(scene(`@q.`, zoo({ q: "polyp" })).attempt("shove", "q"), "too-heavy");
});

Deno.test("a flier is over the puddle, the plate and the rotten boards, and not in them", () => {
  const s = scene(
    `@apb..q`,
    zoo({ q: "bat", a: { fluid: ["acid", 1] }, p: { ground: "plate" }, b: { ground: "rotten_boards" } }),
  );
  assert.ok(isReached(s));
  same([s.actor("q").hp, s.actor("q").stance, s.at("p", -1).material], [6, "fly", "plate"]);
});

Deno.test("a clinger starts under the roof, and drops on what passes beneath", () => {
  const s = scene(`3#@..q.`, zoo({ q: "dropper" }));
  same([s.actor("q").cell, s.view.creatures], [s.cellOf("q") + 5 * LAYER, []]);
  assert.ok(!isReached(s.act("step", "east"), 30) && isReached(s.act("step", "east")));
  same(zOf(s.actor("q").cell), zOf(s.view.delver.cell));
});

Deno.test("a shaft is a way after the delver for what climbs or flies, and for no hound", () => {
  const follows = (actor: string): boolean => {
    const up = { rise: 9 };
    const s = scene(
      `q999@H....`,
      zoo({ "@": up, q: { ...up, actor }, H: { stack: Array(9).fill("ladder") } }),
    );
    s.wait(1).act("step", "east");
    while (s.view.delver.cell > s.cellOf("H") && s.view.outcome === "alive") s.act("descend");
    return depthOf(s.walk("east", 4).act("snuff", "lantern").wait(100).actor("q").cell) === 1;
  };
  same(["hound", "ape", "bat"].map(follows), [false, true, true]);
});

Deno.test("a hound goes the long way round to a ledge", () => {
  assert.ok(isReached(scene(`@.....q\n3#####.\n321....`, zoo({ "@": { rise: 3 }, q: "hound" }))));
});

Deno.test("a delver on a ledge gets one throw at a rat, and no more", () => {
  const s = scene(`@..r.\n###..\n###..\n##...`, {
    lit: true,
    pack: Array(3).fill("cudgel"),
    legend: { "@": { rise: 3 } },
  });
  for (let turn = 0; turn < 40; turn++) {
    if (s.view.threats.length === 0 || s.attempt("throw", "cudgel", "r")) s.wait(3);
  }
  assert.ok(s.actor("r").hp > 0);
});

Deno.test("night sight needs no light, and is not fooled by a crouch", () => {
  const inTheDark = (q: string): boolean =>
    isReached(scene(`@....q`, zoo({ q }, { lit: false })).act("crouch"));
  same([inTheDark("hound"), inTheDark("owl")], [false, true]);
});

Deno.test("a crouch hides the delver at the edge of a torch's light, and not under it", () => {
  const isSeen = (drawing: string, crouches: boolean): boolean => {
    const s = scene(drawing, zoo({ q: "hound" }, { lit: false, calling: "ratcatcher" }));
    if (crouches) s.act("crouch");
    return moodOf(s.act("open", "east").wait(3)) === "hunting";
  };
  const edge = `t....@+....q`;
  same([isSeen(edge, false), isSeen(edge, true), isSeen(`t@+....q`, true)], [true, false, true]);
});

Deno.test("what is unseen shows only at arm's length, or when something clings to it", () => {
  const s = scene(`@...~..q`, zoo({ q: "ghost", "~": { fluid: ["water", 1] } })).wait(4);
  same([s.view.creatures, s.view.factsAfter(0).filter(({ by }) => by === "zoo_ghost")], [[], []]);
  s.waitUntil(() => s.view.creatures.length > 0);
  assert.ok(s.is("q", "wet") && distance(s.actor("q").cell, s.view.delver.cell) > 1);
});

Deno.test("a throw into the dark does not name what it hits", () => {
  const s = scene(`@...z`).act("throw", "billhook", "z");
  same([s.actor("z").hp, s.view.factsAfter(0).filter(({ to }) => to === "cable_rat")], [4, []]);
});

Deno.test("a bloodhound follows the trail of a hare that has run from the delver", () => {
  const s = scene(`####q#######\n@.h.........`, zoo({ q: "bloodhound", h: "hare" }));
  s.waitUntil(() => s.actor("h").hp < 6).expectChain("scent_leaves_a_trail");
});

Deno.test("a hunter leaves alone what it spares", () => {
  const s = scene(`@+..q`, zoo({ q: "snob", "@": { fluid: ["water", 1] } })).wait(2).act("open", "east");
  same([isReached(s, 60), s.view.threats], [false, []]);
});

Deno.test("three wolves come, and not all from one side", () => {
  const s = scene(`.........a\n..@......b\n.........c`, zoo({ a: "wolf", b: "wolf", c: "wolf" }));
  const wolves = [..."abc"].map((letter) => s.actor(letter));
  s.waitUntil(() => wolves.filter(({ cell }) => distance(cell, s.view.delver.cell) <= 1).length > 1).wait(12);
  assert.ok(wolves.some((a) => wolves.some((b) => distance(a.cell, b.cell) > 1)) && s.view.delver.hp < 10);
});

Deno.test("a coward comes on in company, runs when alone, and fights when cornered", () => {
  const cast = zoo({ q: "coward", k: "coward" });
  same([isReached(scene(`@..qk.....`, cast)), isReached(scene(`@..q......`, cast), 60)], [true, false]);
  assert.ok(isReached(scene(`@q`, cast)));
});

Deno.test("a shade keeps out of the lantern's glare until it is struck", () => {
  const s = scene(`@........q`, zoo({ q: "shade" }, { pack: ["tin_cup"] }));
  assert.ok(!isReached(s, 100));
  const near = scene(`@..q......`, zoo({ q: "shade" }, { pack: ["tin_cup"] }));
  assert.ok(isReached(near.act("throw", "tin_cup", "q")));
});

Deno.test("one beast leaves a fire and another comes to it", () => {
  const s = scene(
    `.@Tq...b`,
    zoo({ T: { ground: "timber", fluid: ["tar", 1] }, q: { actor: "chill", fill: "air" }, b: "basker" }, {
      ancestry: "wirewrought",
    }),
  );
  s.act("light", "T").await("creatures_shun").await("creatures_seek").wait(8);
  assert.ok(s.actor("q").cell > s.cellOf("q") && s.actor("b").cell < s.cellOf("b"));
});

const TENDED: [what: string, drawing: string, q: Mark, holds: (s: Scene) => boolean][] = [
  ["snuffs a torch", `@|q...t`, { actor: "snuffer" }, (s) => !s.item("torch").lit],
  ["drinks oil, and is mended", `@|q...o`, { actor: "toper", hp: 2 }, (s) => s.actor("q").hp > 2],
  ["pulls a lever", `@|q...L`, { actor: "meddler" }, (s) => s.at("L").material === "thrown_lever"],
  ["heals another", `@|q...h`, { actor: "nurse" }, (s) => s.actor("h").hp === 5],
  ["lays, and lays again", `@|q`, { actor: "hen" }, (s) => s.count("loaf") === 2],
];

for (const [what, drawing, q, holds] of TENDED) {
  Deno.test(`a creature that tends ${what}`, () => {
    const s = scene(
      drawing,
      zoo({ q, o: { fluid: ["oil", 1] }, h: { actor: "hound", hp: 2, mood: "asleep" } }),
    );
    assert.ok(!holds(s));
    s.waitUntil(() => holds(s), 100);
  });
}

Deno.test("a fed cat goes for what hunts the delver", () => {
  const s = scene(`c.x.@+...q\n.....#####`, zoo({ c: "mill_cat", q: "hound" }, { pack: ["loaf"] }));
  s.act("throw", "loaf", "x").await("cats_follow_their_dinner").wait(20).act("open", "east").act(
    "step",
    "southwest",
  );
  s.waitUntil(() => s.facts("hurt").some(({ by, to }) => by === "mill_cat" && to === "zoo_hound"));
});
