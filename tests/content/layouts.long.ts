/** What an author can say of a floor, and what is refused. */
import assert from "node:assert/strict";
import {
  depthOf,
  distance,
  everythingIsPlaced,
  floorsBelow,
  floorsCanBeBuilt,
  floorsHoldUp,
  LAYER,
  loadContent,
  planFloor,
  type TextFile,
} from "../../core/mod.ts";
import { trialOf } from "../../core/run/trial.ts";
import { isIn } from "../../core/worldgen/boxes.ts";
import { CONTENT } from "../chains/scene.ts";
import { arriveOn } from "../floors/arrive.ts";
import { twoFloors, withMod, withValues } from "./edits.ts";

const WORKS = "floor.grateworks";
/** For a Grateworks that has lost its ferrets. */
const NO_HUNT = { "contract.ferrets_in_the_flues": undefined };
const SEEDS = ["1", "2", "3", "4", "5", "6"];

/** The Grateworks as the last floor, with one more room. */
function withRoom(plan: string, room: object, values: object = {}): TextFile[] {
  const own = { name: "the test", floor: "grateworks", always: true, height: 4, plan, ...room };
  return withValues(
    { "room.test": own, [`${WORKS}.creatures`]: [], ...NO_HUNT, ...values },
    twoFloors(CONTENT),
  );
}

const BOX = (inside: string) => `###++###\n#......#\n#.${inside}.#\n#......#\n########`;
const water = (amount: number) => ({ substance: "water", amount });

Deno.test("tiles pick by seed: each for itself, all together, and from the floor's tables", async () => {
  const tiles = {
    a: { one_of: "xy" },
    b: { one_of: "xy", together: true },
    c: { item_from: "odds" },
    x: { ground: "ash" },
    y: { ground: "straw" },
  };
  const content = await loadContent(withRoom("###++###\n#aaaaaa#\n#bbbbbb#\n#c.....#\n########", { tiles }, {
    [`${WORKS}.item_tables`]: { odds: ["plank", "loaf"] },
  }));
  const seen = SEEDS.map((seed) => {
    const visit = arriveOn(2, { content, seed: Number(seed) });
    const grounds = (letter: string) =>
      new Set(visit.drawn("test", letter).map((cell) => visit.material(cell - LAYER)));
    const [spot] = visit.drawn("test", "c");
    return {
      a: grounds("a").size,
      b: [...grounds("b")].join(),
      c: visit.plan.items.find(({ cell }) => cell === spot)!.kind,
    };
  });
  const all = (key: "a" | "b" | "c") => [...new Set(seen.map((each) => each[key]))].sort();
  assert.deepEqual([all("a").at(-1), all("b"), all("c")], [2, ["ash", "straw"], ["loaf", "plank"]]);
});

Deno.test("a group nests together", async () => {
  const creatures = [{ kind: "cable_rat", group: [3, 4] }];
  const content = await loadContent(
    withValues({ ...NO_HUNT, [`${WORKS}.creatures`]: creatures }, twoFloors(CONTENT)),
  );
  for (const seed of SEEDS) {
    const rats = planFloor(content, seed, content.floor.grateworks).actors.filter(({ kind }) =>
      kind === "cable_rat"
    );
    assert.ok([3, 4].includes(rats.length) && rats.every(({ cell }) => distance(cell, rats[0].cell) <= 3));
  }
});

Deno.test("a raised room is reached by steps, and a running one runs when it is formed", async () => {
  const tiles = { w: { fluid: water(20) } };
  const content = await loadContent(withRoom(BOX(".w.."), { tiles, level: 2, runs: true }));
  const visit = arriveOn(2, { content, empty: "floor" });
  const [spring] = visit.drawn("test", "w");
  assert.equal(visit.walk(spring).world.matter.depth[spring] < 20, true);
  assert.equal(Math.floor(spring / LAYER) - Math.floor(visit.plan.start / LAYER), 2);
  assert.equal(trialOf("1", visit.plan), null);
});

Deno.test("a keeper whose room holds the stair is on the way down, and can be passed", async () => {
  const { plan, tiles } = CONTENT.room.firebox;
  const content = await loadContent(withValues({
    "room.firebox.plan": [plan[0], "#.>" + plan[1].slice(3), ...plan.slice(2)].join("\n"),
    "room.firebox.tiles": { ...tiles, ">": { head_of: "stairwell" } },
  }));
  const { rooms, ways } = planFloor(content, "1", content.floor.grateworks);
  const stair = ways.find(({ kind, top }) => kind === "stairwell" && depthOf(top) === 2)!;
  assert.deepEqual(rooms.filter(({ box }) => isIn(box, stair.top)).map(({ room }) => room.role), ["keeper"]);
});

Deno.test("no two floors have the same layout or the same walls", () => {
  const floors = floorsBelow(CONTENT);
  const layouts = floors.map(({ sketches, passage, main_way, hall }) =>
    JSON.stringify([sketches, passage, main_way, hall])
  );
  assert.deepEqual([new Set(layouts).size, new Set(floors.map(({ wall }) => wall)).size], [12, 12]);
});

const VAULTED = "########\n#.x....#\n###GG###\n#......#\n###++###";
const SEAL = { name: "seal", shape: "solid", colour: "#808080", pattern: "rock" };
const shallow = (values: Record<string, unknown>) => () => withValues(values, twoFloors(CONTENT));

const FAULTS: [what: string, files: () => TextFile[], complaint: RegExp][] = [
  [
    "a floor with no landmark",
    shallow({ "room.flue_hall.role": undefined }),
    /no room with role = "landmark"/,
  ],
  ["a landmark with nothing to say", shallow({ "room.flue_hall.about": undefined }), /needs an `about`/],
  [
    "a lesson with no tool",
    shallow({ "room.smoke_house.lesson.item": "spade" }),
    /no tile supplies its spade/,
  ],
  [
    "a shrine that stands open",
    shallow({ "room.pickling_shop.tiles.C": {} }),
    /behind no lock, hazard or creature/,
  ],
  ["a floor with no rope", shallow({ [`${WORKS}.supplies`]: ["lamp_oil", "poultice"] }), /has no rope/],
  [
    "a floor with no healing",
    shallow({ [`${WORKS}.supplies`]: ["lamp_oil", "rope_coil"] }),
    /has no healing/,
  ],
  ["a plate with no tell", shallow({ "room.iron_walk.tiles.p.tell": undefined }), /needs a tell/],
  ["a sketch with no arrival", shallow({ [`${WORKS}.sketches`]: ["====="] }), /needs one "A"/],
  [
    "a seat on the main way",
    shallow({ [`${WORKS}.sketches`]: ["A  ==K==\n   =====\n   ====="] }),
    /too cramped for firebox/,
  ],
  ["a section of odd width", shallow({ [`${WORKS}.main_way.section`]: "..." }), /even number/],
  [
    "a lock with one key",
    shallow({ "material.seal": { ...SEAL, tags: ["lock"] } }),
    /two laws/,
  ],
  [
    "a table that the floor lacks",
    () => withRoom(BOX("x..."), { tiles: { x: { item_from: "odds" } } }),
    /no item table/,
  ],
  [
    "a gate whose only key is behind it",
    () =>
      withRoom(VAULTED, { tiles: { x: { item: "iron_key" }, G: { stack: ["seal", "seal"], height: 2 } } }, {
        "material.seal": { ...SEAL, tags: ["lock", "bolted"], swings_to: "unsealed" },
        "material.unsealed": { ...SEAL, shape: "open", swings_to: "seal" },
        [`${WORKS}.supplies`]: ["lamp_oil", "rope_coil", "poultice"],
      }),
    /iron_key at .* cannot be reached/,
  ],
  [
    "a room that floods the floor with acid",
    () =>
      withRoom(BOX("....").replaceAll(".", "a"), {
        runs: true,
        tiles: { a: { fluid: { substance: "acid", amount: 900 } } },
      }, { [`${WORKS}.door_chance`]: 0 }),
    /once it has settled/,
  ],
  [
    "a beam that nothing holds up",
    () => withRoom(BOX(".b.."), { tiles: { b: { stack: ["air", "air", "boards"] } } }),
    /nothing holds up the boards/,
  ],
];

for (const [what, files, complaint] of FAULTS) {
  Deno.test(`${what} is refused, with its file and line`, async () => {
    const message = new RegExp(`^\\S+\\.toml:\\d+: .*${complaint.source}`);
    await assert.rejects(loadContent(files(), floorsCanBeBuilt, floorsHoldUp), {
      code: "bad-content",
      message,
    });
  });
}

Deno.test("what no floor can hold is refused, and all that is built in can be held", async () => {
  assert.deepEqual([...everythingIsPlaced(CONTENT)], []);
  const strays = [
    `[material.stray]\nname = "stray"\nshape = "solid"\ncolour = "#808080"\npattern = "rock"`,
    `[item.stray]\nname = "stray"\nabout = "Lost."\nletter = "*"\nart = "cup"`,
    `[creature.stray]\nname = "stray"\nabout = "Lost."\nletter = "s"\nart = "rat"\nhp = 1\nheight = 1\nstep_ticks = 3\nsight = 1`,
    `[feature.stray]\nplan = "t"`,
    `[room.stray]\nname = "stray"\nheight = 3\nplan = '''\n#++#\n#..#\n####\n'''`,
  ];
  for (const text of strays) {
    await assert.rejects(loadContent(withMod(text), everythingIsPlaced), {
      message: /^mod.toml:1: .*no floor can hold it/,
    });
  }
});
