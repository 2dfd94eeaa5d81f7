/** Each bargain's gift is played with and without it, and its terms are both kept and broken. */
import assert from "node:assert/strict";
import { isRefusal } from "../../core/mod.ts";
import { chainTo } from "../../core/world/facts.ts";
import { CONTENT, type Scene, type Staging, type Words } from "../chains/scene.ts";
import { comeDue, offered } from "./altar.ts";

interface Row {
  drawing: string;
  staging?: Staging;
  /** Plays, and measures what the gift changes. */
  gift(s: Scene): unknown;
  without: unknown;
  with: unknown;
  /** What must be done before the forbidden action can be. */
  first?(s: Scene): unknown;
  /** The action that it forbids; or what it demands, done to one of `a`, `b` and `c`. */
  price: Words | ((s: Scene, letter: string) => void);
  /** The HP that the forfeit takes, at once or in time. */
  hurts: number;
}

const hp = (s: Scene) => s.view.delver.hp;
const lost = (s: Scene) => s.view.body.hp - hp(s);
const isDead = (s: Scene, letter: string) => s.actor(letter).hp <= 0;
const killRat = (s: Scene) => s.act("strike", "r").act("strike", "r");
const noiseOf = (s: Scene, ...words: Words) => {
  const forecast = s.view.forecast(s.actionOf(...words));
  return isRefusal(forecast) ? forecast : forecast.noise;
};

const rats = (mark = {}): Staging => ({
  legend: Object.fromEntries([..."abc"].map((letter) => [letter, { actor: "cable_rat", ...mark }])),
});
/** Three weak rats that sleep in the open. */
const OPEN = `
  _@..a
  .....
  c...b`;
const sleepers = rats({ hp: 2, mood: "asleep" });

/** Uses a trick until a rat is dead, and says whether it could. */
function slay(s: Scene, trick: string, letter: string): boolean {
  if (isDead(s, letter)) return true;
  s.waitUntil(() => !s.is("@", "winded"));
  return s.attempt("trick", trick, letter) === null && isDead(s.wait(30), letter);
}

const TABLE: Record<string, Row> = {
  borrowed_flame: {
    drawing: "_@",
    staging: { oil: 50 },
    gift: (s) => 50 - s.wait(480).view.lantern!.fuel,
    without: 8,
    with: 3,
    price: ["snuff", "lantern"],
    hurts: 3,
  },
  salamanders_coat: {
    drawing: "_@o\n#~#",
    staging: { legend: { "~": { rise: -1, fluid: ["water", 60] }, o: { rise: -1, fluid: ["oil", 40] } } },
    gift: (s) => s.act("light", "east").walk("east", 1).wait(2).is("@", "burning"),
    without: true,
    with: false,
    price: ["step", "south"],
    hurts: 3,
  },
  tinder_hand: {
    drawing: OPEN,
    staging: rats({ hp: 1, mood: "asleep" }),
    gift: (s) => slay(s, "kindle", "a"),
    without: false,
    with: true,
    price: (s, letter) => slay(s, "kindle", letter),
    hurts: 6,
  },
  running_water: {
    drawing: "_@\n#r",
    staging: { hp: 4 },
    gift: hp,
    without: 4,
    with: 10,
    first: killRat,
    price: ["rest"],
    hurts: 0,
  },
  drowned_breath: {
    drawing: "_@W\n#o#",
    staging: {
      ancestry: "bellfolk",
      legend: { W: { rise: -2, fluid: ["water", 480] } },
      pack: ["scale_weight"],
    },
    gift: (s) => s.walk("east", 1).wait(10).act("descend").wait(5).view.delver.airless > 0,
    without: true,
    with: false,
    price: ["light", "o"],
    hurts: 3,
  },
  spring_tide: {
    drawing: OPEN,
    staging: sleepers,
    gift: (s) => slay(s, "surge", "a"),
    without: false,
    with: true,
    price: (s, letter) => slay(s, "surge", letter),
    hurts: 4,
  },
  open_house: {
    drawing: "_@'.\n#s##",
    staging: { legend: { s: { fluid: ["smoke", 1200] } } },
    gift: (s) => s.wait(30).is("@", "choking"),
    without: true,
    with: false,
    price: ["close", "east"],
    hurts: 0,
  },
  fair_warning: {
    drawing: "_@#r\n#z##",
    gift: (s) => s.wait(1).view.creatures.length,
    without: 1,
    with: 2,
    price: ["strike", "z"],
    hurts: 0,
  },
  gale_in_a_bag: {
    drawing: "_@.a\n...b\nc...",
    staging: sleepers,
    gift: (s) => s.attempt("trick", "gale") === null && isDead(s, "a"),
    without: false,
    with: true,
    price: (s, letter) => isDead(s, letter) || s.act("trick", "gale"),
    hurts: 4,
  },
  heavy_hand: {
    drawing: "_@z\n#.#",
    gift: (s) => s.act("strike", "z").actor("z").hp,
    without: 3,
    with: 2,
    price: ["throw", "billhook", "south"],
    hurts: 0,
  },
  falls_deferred: {
    drawing: "a_b\nc@.",
    staging: {
      pack: ["scale_weight", "scale_weight", "scale_weight"],
      legend: {
        ...rats({ hp: 1, mood: "asleep", rise: 4 }).legend,
        _: { item: "plumb_altar", rise: 4 },
        "@": { rise: 4 },
      },
    },
    gift: (s) => lost(s.walk("east", 1).wait(10)),
    without: 4,
    with: 0,
    price: (s, letter) => s.act("throw", "scale_weight", letter),
    hurts: 6,
  },
  millstone_coat: {
    drawing: "_@r",
    staging: { hp: 9 },
    gift: (s) => 9 - hp(s.act("strike", "r")),
    without: 3,
    with: 1,
    first: killRat,
    price: ["rest"],
    hurts: 3,
  },
  wire_light: {
    drawing: "_@.....r",
    staging: { lit: false },
    gift: (s) => s.wait(1).view.creatures.length,
    without: 0,
    with: 1,
    price: ["light", "lantern"],
    hurts: 2,
  },
  live_skin: {
    drawing: "_@r\n#z#",
    gift: (s) => s.act("remove", "billhook").act("strike", "r").actor("r").hp,
    without: 5,
    with: 1,
    price: ["strike", "z"],
    hurts: 3,
  },
  long_spark: {
    drawing: OPEN,
    staging: sleepers,
    gift: (s) => slay(s, "arc", "a"),
    without: false,
    with: true,
    price: (s, letter) => slay(s, "arc", letter),
    hurts: 4,
  },
  creeping_damp: {
    drawing: "_@:\n#r#",
    gift: (s) => noiseOf(s, "step", "east"),
    without: 13,
    with: 0,
    price: ["strike", "r"],
    hurts: 0,
  },
  second_flesh: {
    drawing: "_@",
    staging: { hp: 8, pack: ["loaf"] },
    gift: hp,
    without: 8,
    with: 14,
    price: ["eat", "loaf"],
    hurts: 3,
  },
  long_sleep: {
    drawing: "_...a.....b.....c\n@................\n.z###############",
    staging: { ...sleepers, calling: "ratcatcher" },
    gift: (s) => s.attempt("trick", "spore", "z") === null && s.is("z", "drowsy"),
    without: false,
    with: true,
    price: (s, letter) => s.walk("east", letter === "a" ? 4 : 6).act("strike", letter),
    hurts: 3,
  },
};

Deno.test("every bargain is in the table, and there are three for each god", () => {
  assert.deepEqual(Object.keys(TABLE).sort(), Object.keys(CONTENT.bargain));
  const counts = Map.groupBy(Object.values(CONTENT.bargain), ({ god }) => god);
  for (const god in CONTENT.god) assert(counts.get(god)!.length >= 3);
});

for (const [id, row] of Object.entries(TABLE)) {
  const { god, forfeit, lends } = CONTENT.bargain[id];
  const { kept, broken } = CONTENT.balance.favour;
  const struck = (option = id) => offered(id, row.drawing, row.staging, option);
  const lastLine = (s: Scene) => s.view.reckonings.findLast((line) => line.god === god)!.amount;
  const hasGift = (s: Scene) => s.world.fit.perks.includes(lends!);

  Deno.test(`${id}: the gift`, () => {
    assert.deepEqual([row.gift(struck("decline")), row.gift(struck())], [row.without, row.with]);
  });

  Deno.test(`${id}: kept, it pays favour and the gift goes back`, () => {
    const s = struck();
    for (const letter of "abc") if (typeof row.price === "function") row.price(s, letter);
    assert(hasGift(s.wait(1)));
    comeDue(s, id);
    assert.deepEqual([s.view.ledger.pacts[id].is, lastLine(s), hasGift(s)], ["kept", kept, false]);
  });

  Deno.test(`${id}: broken, it costs the gift, favour and the forfeit`, () => {
    const s = struck();
    if (typeof row.price === "function") comeDue(s, id);
    else {
      row.first?.(s);
      const forecast = s.view.forecast(s.actionOf(...row.price));
      assert.deepEqual(!isRefusal(forecast) && forecast.breaks, [id], "it is foreseen");
      s.act(...row.price).wait(1);
    }
    assert.deepEqual([s.view.ledger.pacts[id].is, lastLine(s), hasGift(s)], ["broken", -broken, false]);
    for (const effect of forfeit.effects) if (effect.op === "afflict") assert(s.is("@", effect.condition));
    const [{ id: breach }] = s.wait(100).facts("broken");
    const wounds = s.facts("hurt").filter(({ id }) =>
      chainTo(s.world.state.facts, id).some(({ id }) => id === breach)
    );
    assert.equal(wounds.reduce((sum, { amount }) => sum + amount, 0), row.hurts);
  });
}
