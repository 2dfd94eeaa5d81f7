/** What `--check-content` makes of items, wards and upgrades that are filler, unfair or unplayable. */
import assert from "node:assert/strict";
import { everythingIsOfUse, type Fault, loadContent, nothingComesOfNothing } from "../../core/mod.ts";
import { withMod } from "./edits.ts";

const USES = `uses = ["metal_clangs", "metal_conducts"]`;
const item = (keys: string, mark = "", uses = USES) =>
  `[item.thing]${mark}\nname = "thing"\nabout = "A thing."\nletter = "*"\nart = "cup"\nmaterial = "iron_plating"\n${uses}\n${keys}`;
const power = (keys: string) => item(`powers = [{ law = "food_heals", ticks = 1, ${keys} }] #!`);
/** A wedge with one more use, which is at fault. */
const thin = (use: string, keys: string) =>
  item(`tags = ["wedge"]\n${keys}`, "", `uses = ["jams_hold", "${use}"] #!`);
const recipe = (keys: string) => `[recipe.zed] #!\n${keys}`;
const law = (keys: string, mark = "") => `[law.odd]${mark}\ntext = "Odd."\n${keys}`;
const STUFF = `[material.stuff]\nname = "stuff"\nshape = "solid"\ncolour = "#808080"\ntags = ["sharp"]`;
const CUTS = `reaction = { when = "treads", meets = ["sharp"], effects = [{ op = "hurt", amount = 1 }] }`;

/** In each file, `#!` marks the line at fault. */
const BAD: [what: string, text: string, complaint: RegExp][] = [
  ["an item with one use", item("", "", `uses = ["metal_clangs"] #!`), /two uses/],
  [
    "one use said twice",
    item("", "", USES.replace("metal_conducts", "metal_clangs") + " #!"),
    /different laws/,
  ],
  ["a use that any metal has", thin("metal_clangs", "price = 30"), /true of many things/],
  ["a pebble for a missile", thin("thrown_things_hurt", "heft = 2"), /heft of 3/],
  ["a weapon no better than a fist", thin("weapons_strike", "blow = { damage = 1, ticks = 3 }"), /bare hand/],
  [
    "a charm with only faults",
    thin("gear_lends", `slot = "charm"\nlends = { hearing = -2 }`),
    /lends nothing/,
  ],
  [
    "a use that is only the thing's own end",
    thin("the_dead_rot", "").replace(`"wedge"`, `"wedge", "corpse"`),
    /nothing but the thing itself/,
  ],
  [
    "a use that only harms the user",
    thin(
      "draughts_take_hold",
      `powers = [{ verb = "drink", law = "draughts_take_hold", ticks = 1, effects = [{ op = "afflict", condition = "blinded" }] }]`,
    ),
    /harm its user/,
  ],
  [
    "a use whose law gives a figure in prose",
    `${
      thin(
        "odd",
        `powers = [{ verb = "apply", law = "odd", ticks = 1, effects = [{ op = "chart", amount = 4 }] }]`,
      ).replace(" #!", "")
    }
    [law.odd]\ntext = "It maps ten paces round." #!`,
    /takes from the data/,
  ],
  [
    "an item that harms by touch with no tell",
    `${item(`tags = ["sharp"]`)}\n${law(CUTS.replace(`["sharp"]`, `["item", "sharp"]`), " #!")}`,
    /needs a tell.*the thing/,
  ],
  [
    "a power that harms with no tell",
    `${
      item(`powers = [{ verb = "apply", law = "odd", ticks = 1, effects = [{ op = "hurt", amount = 1 }] }]`)
    }\n${law("", " #!")}`,
    /needs a tell.*the thing/,
  ],
  [
    "a blow that harms under no law",
    item(`blow = { damage = 2, ticks = 3, effects = [{ op = "hurt", amount = 1 }] } #!`),
    /needs a law/,
  ],
  [
    "a recipe whose product wears down to its part",
    `${item(`lasts = 9\ndebris = "scrap"`)}\n${
      recipe(`parts = ["scrap", "whetstone"]\nkeeps = "whetstone"\nproduct = "thing"`)
    }`,
    /something for nothing: the scrap/,
  ],
  [
    "a recipe that only needs water",
    recipe(`parts = ["water_flask", "whetstone"]\nkeeps = "whetstone"\nproduct = "flask"`),
    /something for nothing: the water_flask/,
  ],
  [
    "a prop that melts to the stuff that it was made of",
    `${
      item(
        `powers = [{ verb = "set", at = "cell", law = "set_things_wait", ticks = 1, effects = [{ op = "build", material = "tallow" }], itself = [{ op = "consume" }] }]`,
      )
    }
    ${recipe(`parts = ["tallow_lump", "whetstone"]\nkeeps = "whetstone"\nproduct = "thing"`)}`,
    /something for nothing: the tallow_lump/,
  ],
  [
    "a remedy that is never used up",
    power(`verb = "eat", effects = [{ op = "heal", amount = 1 }]`),
    /something for nothing/,
  ],
  ["a use in prose", item("", "", `uses = ["jams_hold", "Cures all ills."] #!`), /expected an id/],
  [
    "a use that it has not",
    item("", "", USES.replace("metal_conducts", "oil_burns") + " #!"),
    /brings oil_burns/,
  ],
  ["a use under no law", item("", "", USES.replace("metal_conducts", "wishes") + " #!"), /no law "wishes"/],
  [
    "a bigger loaf",
    item(
      `tags = ["food", "kindling", "buoyant"]
      powers = [{ verb = "eat", law = "food_heals", ticks = 9, needs = ["flesh"], effects = [{ op = "heal", amount = 9 }], itself = [{ op = "consume" }] }]`,
      " #!",
      `uses = ["food_heals", "food_distracts"]`,
    ).replace(/material.*/, ""),
    /differs from "loaf" only in numbers/,
  ],
  ["a tag that nothing reads", item(`tags = ["shiny"] #!`), /no rule reads "shiny"/],
  [
    "a lent tag that nothing reads",
    item(`slot = "head"\nlends = { tags = ["lucky"] } #!`),
    /no rule reads "lucky"/,
  ],
  [
    "a force that no law meets",
    power(`verb = "apply", effects = [{ op = "bring", force = "awe" }]`),
    /reads "awe"/,
  ],
  ["a condition that nothing reads", `\n[condition.smug] #!\nname = "smug"`, /no rule reads it/],
  [
    "an effect with nothing to act on",
    power(`verb = "eat", itself = [{ op = "hurt", amount = 1 }]`),
    /no body to act on/,
  ],
  [
    "a blow that ignites",
    law(`reaction = { when = "strikes", subject = ["bladed"], effects = [{ op = "ignite" }] } #!`),
    /bring "flame"/,
  ],
  ["a hazard with no tell", `${STUFF}\npattern = "grain"\n${law(CUTS, " #!")}`, /needs a tell/],
  [
    "a hazard that is not drawn",
    `${STUFF.replace("]", "] #!")}\npattern = "none"\n${law(`tell = "Ow."\n${CUTS}`)}`,
    /plain to see/,
  ],
  [
    "a gas with no law",
    `[gas.haze]\nname = "haze"\nabout = "Thin."\ncolour = "#808080"\nletter = "h"\nlift = 0\ntags = [] #!`,
    /no law names/,
  ],
  ["a phial that its weight gives away", item(`family = "phial" #!\nheft = 3`), /would tell it from/],
  ["a ward against nothing", law(`ward = { tags = ["masked"], against = ["falls_hurt"] } #!`), /no reaction/],
  ["a virtue that is never lent", item(`lends = { armour = 1 } #!`), /never lent/],
  ["an attribute that is none", item(`slot = "head"\nlends = { attributes = { luck = 1 } } #!`), /"luck"/],
  ["a meal aimed at a cell", power(`verb = "eat", at = "cell", effects = [{ op = "lull" }]`), /is at self/],
  ["charges that it lacks", power(`verb = "eat", spends = 1, effects = [{ op = "lull" }]`), /its charges/],
  [
    "two recipes of the same parts",
    `[recipe.zed]\nproduct = "loaf"\nparts = ["scrap", "plank"] #!`,
    /"boathook" too/,
  ],
];

for (const [what, text, complaint] of BAD) {
  Deno.test(`${what} is reported with its file and line`, async () => {
    const line = text.split("\n").findIndex((row) => row.includes("#!")) + 1;
    await assert.rejects(
      loadContent(withMod(text), everythingIsOfUse, nothingComesOfNothing),
      (fault: Fault) => {
        assert.match(fault.message, complaint);
        return fault.message.startsWith(`mod.toml:${line}:`) || assert.fail(fault.message);
      },
    );
  });
}

Deno.test("the built-in content, and a plain item with two uses, pass", async () => {
  assert.ok(
    (await loadContent(withMod(item(`tags = ["wedge", "metal"]`)), everythingIsOfUse, nothingComesOfNothing))
      .item.thing,
  );
});
