import assert from "node:assert/strict";
import { Fault } from "../../core/mod.ts";
import { CONTENT } from "../chains/scene.ts";
import { load, twoFloors, withMod, withValues } from "./edits.ts";

const BEETLE = `[creature.beetle]
name = "beetle"
about = "It clicks."
letter = "b"
art = "rat"
hp = 2
height = 1
step_ticks = 5
sight = 3
mass = 2
moves = ["walk"]`;

const ROOM = `[room.den]
name = "the den"
floor = "granary_cellars"
height = 3
plan = '''
##++##
+....+
+....+
##++##
'''`;

const THING = `[item.thing]\nname = "thing"\nabout = "A thing."\nletter = "*"\nart = "cup"`;
const STUFF = `[material.stuff]\nname = "stuff"\ncolour = "#808080"\npattern = "none"`;
const law = (reaction: string): string => `[law.odd]\ntext = "Odd."\n[law.odd.reaction]\n${reaction}`;

/** In each file, `#!` marks the line at fault. */
const BAD_FILES: [what: string, text: string, complaint: RegExp][] = [
  ["bad syntax", BEETLE.replace("hp = 2", "hp = = 2 #!"), /Invalid TOML/],
  ["a key given twice", `${BEETLE}\nhp = 3 #!`, /redefine/],
  ["an unknown key", `${BEETLE}\nwings = 2 #!`, /creature\.beetle\.wings: is not a known key/],
  ["an unknown table", `\n[monster.beetle] #!`, /monster: is not a known key/],
  ["a missing key", BEETLE.replace("]\n", "] #!\n").replace("hp = 2\n", ""), /hp: is missing/],
  ["a misspelt key", BEETLE.replace("hp = 2", "HP = 2 #!"), /HP: is not a known key, and "hp" is missing/],
  [
    "double brackets",
    BEETLE.replace("[creature.beetle]", "[[creature.beetle]] #!"),
    /expected a table, found a list/,
  ],
  [
    "a misspelt effect",
    law(`when = "treads"\neffects = [{ op = "noize" }] #!`),
    /"noize" is not known; the nearest is "noise"$/,
  ],
  [
    "a wrong blank",
    `[law.odd]\ntext = "Odd."\ntell = "{It} squeals." #!`,
    /tell: expected one line, with only \{it\}/,
  ],
  ["a wrong type", BEETLE.replace(`"It clicks."`, "7 #!"), /about: expected string, found 7/],
  ["a number out of range", BEETLE.replace("height = 1", "height = 3 #!"), /from 1 to 2/],
  ["a number that is not whole", BEETLE.replace("hp = 2", "hp = nan #!"), /whole number/],
  ["a wrong word in a list", BEETLE.replace(`["walk"]`, `[\n"walk",\n"dig", #!\n]`), /moves\.1: .*"dig"/],
  ["an escape sequence", BEETLE.replace(`"It clicks."`, `"\\u001b[2J" #!`), /no control characters/],
  ["a bad id", BEETLE.replace("beetle]", "Beetle] #!"), /expected an id/],
  ["a missing reference", `${BEETLE}\nremains = "shell" #!`, /there is no item "shell"/],
  ["a reference to constructor", `${BEETLE}\nremains = "constructor" #!`, /no item "constructor"/],
  ["the id constructor", "\n" + BEETLE.replace("beetle]", "constructor] #!"), /reserved/],
  ["the id prototype", "\n" + BEETLE.replace("beetle]", "prototype] #!"), /reserved/],
  ["the id __proto__", "\n" + BEETLE.replace("beetle]", "__proto__] #!"), /reserved/],
  ["the key toString", `${BEETLE}\ntoString = 1 #!`, /not a known key/],
  ["the id delver", "\n" + BEETLE.replace("beetle]", "delver] #!"), /taken/],
  ["a duplicate", "\n" + BEETLE.replace("beetle]", "cable_rat] #!"), /already defined in .*creatures\.toml/],
  ["a hunter with no attack", `${BEETLE}\nhabits = [{ do = "hunt" }] #!`, /without an attack/],
  [
    "a wind-up too short",
    `${BEETLE}\nattacks = [{ name = "nip", damage = 1, ticks = 1, wind_up = 4 }] #!`,
    /outlast/,
  ],
  [
    "a craving for nothing",
    `${BEETLE}\nhabits = [{ do = "forage", craves = ["fod"] }] #!`,
    /nothing has the tag "fod"/,
  ],
  ["a drawing with a tab", ROOM.replace("plan = '''", "plan = '''#!\t"), /plain ASCII/],
  ["a drawing with an unknown tile", ROOM.replace("'''\n##++##", "'''#!++##"), /no tile is defined for "!"/],
  ["a way out one wide", ROOM.replace("'''\n##++##", "'''#!+###").concat('\ntiles."!" = {}'), /way out/],
  ["a room too tall", ROOM.replace("height = 3", "height = 7 #!"), /at most 6/],
  [
    "a stack that leaves its floor",
    `${ROOM}\ntiles.x = { rise = 4, stack = ["air", "air", "air"] } #!`,
    /at most 6/,
  ],
  ["a room walled with air", `${ROOM}\nwall = "air" #!`, /must be solid/],
  ["a door that swings to nothing", `${STUFF.replace("]", "] #!")}\nshape = "door"`, /swing/],
  ["a wall that swings", `${STUFF}\nshape = "solid"\nswings_to = "air" #!`, /swing/],
  ["a door that swings to air", `${STUFF}\nshape = "door"\nswings_to = "air" #!`, /swing/],
  ["fuel with no light", `${THING}\nfuel = 5 #!`, /needs a light/],
  [
    "a power that nobody can have",
    `${THING}\npowers = [{ verb = "eat", law = "food_heals", ticks = 1, needs = ["gills"], itself = [{ op = "consume" }] }] #!`,
    /gills/,
  ],
  ["a law with no reaction", `\n[law.odd] #!\ntext = "Odd."`, /needs a reaction/],
  [
    "a tag that nothing has",
    law(`when = "lands"\nmeets = ["damp"] #!\neffects = [{ op = "shatter" }]`),
    /"damp"/,
  ],
  ["an unknown effect", law(`when = "lands"\neffects = [{ op = "explode" }] #!`), /"explode"/],
  ["consume on treads", law(`when = "treads"\neffects = [{ op = "consume" }] #!`), /no item/],
  [
    "refuel in a reaction",
    law(`when = "lands"\neffects = [{ op = "refuel", amount = 1 }] #!`),
    /only a power/,
  ],
  [
    "a day spent in a place that is not there",
    `[townsperson.jo]\nname = "Jo"\nabout = "New."\nart = "urchin"\nbody = "keeper"\nhome = "inn"\nday = { 8 = "moon", 20 = "bed" } #!`,
    /"moon" is not/,
  ],
  [
    "a rumour that sways no known faction",
    `[rumour.odd]\ntext = "are odd"\nregard = 1\ndays = 1\nsways = { pirates = 1 } #!`,
    /no faction "pirates"/,
  ],
];

for (const [what, text, complaint] of BAD_FILES) {
  Deno.test(`${what} is reported with its file and line`, async () => {
    const line = text.split("\n").findIndex((row) => row.includes("#!")) + 1;
    await assert.rejects(load(withMod(text)), (fault) => {
      assert.ok(fault instanceof Fault, `${fault}`);
      assert.deepEqual([fault.faultClass, fault.code, fault.line], ["invalid", "bad-content", line]);
      assert.ok(fault.message.startsWith(`mod.toml:${line}: `), fault.message);
      assert.match(fault.message, complaint);
      return true;
    });
  });
}

Deno.test("the files that these faults are made from are sound", async () => {
  const content = await load(withMod([BEETLE, ROOM, THING, `${STUFF}\nshape = "solid"`].join("\n")));
  assert.ok(content.creature.beetle && content.room.den && content.item.thing && content.material.stuff);
});

Deno.test("a byte-order mark and CRLF do not move the line", async () => {
  const text = "\uFEFF" + `${BEETLE}\nwings = 2`.replaceAll("\n", "\r\n");
  await assert.rejects(load(withMod(text)), { line: 12 });
});

const CELLARS = "floor.granary_cellars";
const { id: _id, ...cellars } = CONTENT.floor.granary_cellars;
const nest = Object.entries(cellars.tiles).find(([, tile]) => tile.spot === "nest")![0];

const BAD_VALUES: [what: string, values: Record<string, unknown>, complaint: RegExp][] = [
  ["no balance", { balance: undefined }, /\[balance\] is missing/],
  ["a coded law left out", { "law.doors_muffle": undefined }, /\[law\.doors_muffle\] is missing/],
  ["a delver with no HP", { "ancestry.wickkin.hp": -10 }, /balance\.toml:\d+: .*no HP/],
  ["a fixture in a kit", { "calling.cantor.kit": ["torch"] }, /delvers\.toml:\d+: .*cannot be carried/],
  ["air that is not open", { [`${CELLARS}.air`]: "rock" }, /cellars\/floor\.toml:\d+: .*air: .*must be open/],
  ["air that is a doorway", { [`${CELLARS}.air`]: "doorway" }, /air: .*must be open/],
  ["rock that is open", { [`${CELLARS}.rock`]: "air" }, /rock: .*must be solid/],
  [
    "a floor with no way down to it",
    { [`${CELLARS}.ways_down`]: cellars.ways_down.slice(1) },
    /must begin with a stairwell/,
  ],
  [
    "a contract on no floor",
    { "contract.pells_tally.goals.0.depth": 5 },
    /goals.0.depth: there is no floor 5/,
  ],
  ["a contract at no place", { "contract.pells_tally.goals.0.at": "attic" }, /no room or landmark "attic"/],
  [
    "a contract in another floor's room",
    { "contract.pells_tally.goals.0.at": "flue_hall" },
    /floor 1 has no room/,
  ],
  [
    "a contract in a sealed room",
    { "contract.pells_tally.goals.0.at": "coopers_store" },
    /cannot be reached/,
  ],
  [
    "a contract in a room that is safe only in its doorway",
    {
      "room.oubliette": {
        ...{ name: "the oubliette", floor: "granary_cellars", always: true, height: 3 },
        plan: "#####\n#~~~#\n#~~~#\n#~~~#\n#++##\n",
        tiles: { "~": { rise: -1, fluid: { substance: "acid", amount: 20 } } },
      },
      "contract.pells_tally.goals.0.at": "oubliette",
    },
    /goals.0.at: "oubliette" cannot be reached safely on seed 1/,
  ],
  ["a contract at a lift that is not there", { "contract.the_sack_hoist.goals.0.at": "lift" }, /has no lift/],
  ["a contract for goods that nothing gives", { "contract.hot_bread.advance": [] }, /nothing gives/],
  ["a contract to wreck rock", { "contract.untaxed_bales.goals.0.material": "rock" }, /two laws/],
  ["a contract from nobody", { "contract.pells_tally.from": "inn" }, /no board or townsperson/],
  [
    "a contract that waits on itself",
    { "contract.the_sack_hoist.terms.0.contract": "the_sack_hoist" },
    /never offered/,
  ],
  ["more quarry than there is", { "contract.rats_in_granary.goals.0.count": 4 }, /holds only 3/],
  [
    "too few loot spots",
    { [`${CELLARS}.supplies`]: Array(33).fill(["lamp_oil", "rope_coil", "poultice"]).flat() },
    /cellars\/floor\.toml:\d+: .*too few/,
  ],
  [
    "a nest inside a wall",
    { [`${CELLARS}.tiles.${nest}.fill`]: "rock" },
    /cellars\/floor\.toml:\d+: .*no room to stand/,
  ],
  ["a puddle that would spread", { "room.wire_closet.tiles.~.fluid.amount": 9 }, /water at .* would run/],
  ["a gas that fades", { "room.choke_pit.tiles.v.fluid.substance": "smoke" }, /cannot lie at rest/],
  ["a cistern with no lid and no steps", { "room.pickling_shop.tiles.~.stack": [] }, /has no way out/],
  ["a rope of stone", { [`${CELLARS}.ways_down.2.line`]: ["stone"] }, /line: .*must be a rope/],
  [
    "a shaft with no foot",
    { "room.dynamo_pit": undefined, "room.shaft_foot": undefined },
    /no room with a tile foot_of = "shaft"/,
  ],
  ["a town with one way down", { "floor.milthollow.ways_down": [{ way: "stairwell" }] }, /at least 3/],
  ["a door that is a wall", { [`${CELLARS}.door`]: "rock" }, /door: .*must be a door/],
];

for (const [what, values, complaint] of BAD_VALUES) {
  Deno.test(`${what} is refused`, async () => {
    await assert.rejects(load(withValues(values, twoFloors(CONTENT))), {
      code: "bad-content",
      message: complaint,
    });
  });
}
