/** What `--check-content` makes of creatures that are filler, unfair or unplayable, and of deaths with no epitaph. */
import assert from "node:assert/strict";
import { creaturesAreSound, everythingIsOfUse, type Fault, loadContent } from "../../core/mod.ts";
import { withMod, withValues } from "./edits.ts";

const NIP = `name = "nip", damage = 1, wind_up = 6, ticks = 4`;
const SOUND: Record<string, string> = {
  ...{ name: `"beetle"`, about: `"It clicks."`, letter: `"b"`, art: `"rat"`, remains: `"carcass"` },
  ...{ hp: "4", height: "1", step_ticks: "5", sight: "3" },
  habits: `[{ do = "hunt" }]`,
  attacks: `[{ ${NIP} }]`,
  tell: `[{ sense = "sound", text = "clicking", range = 5 }]`,
  uses: `["hoards_spill", "the_dead_bleed"]`,
  hoard: `["loaf"]`,
  blood: `{ substance = "blood", amount = 1 }`,
};
const EPITAPH = `[epitaph.beetle]\nlines = ["One.", "Two."]`;

/** A sound beetle with some keys changed. The last of them is at fault, or the heading if it is left out. */
function beetle(keys: Record<string, string | null>, rest = EPITAPH): string {
  const [blamed, value] = Object.entries(keys).at(-1) ?? [];
  const lines = Object.entries({ ...SOUND, ...keys }).filter(([, value]) => value !== null)
    .map(([key, value]) => `${key} = ${value}${key === blamed ? " #!" : ""}`);
  return [`[creature.beetle]${value === null ? " #!" : ""}`, ...lines, rest].join("\n");
}

const habit = (keys: string) => beetle({ habits: `[{ do = "hunt" }, { ${keys} }]` });
const attack = (keys: string) => beetle({ attacks: `[{ ${NIP}, ${keys} }]` });
const law = (reaction: string) => `[law.odd] #!\ntext = "Odd."\ntell = "Odd."\nreaction = { ${reaction} }`;

const BAD: [what: string, text: string, complaint: RegExp][] = [
  ["one use", beetle({ uses: `["hoards_spill"]` }), /needs two/],
  ["a use that it has not", beetle({ uses: `["hoards_spill", "salt_withers"]` }), /brings salt_withers/],
  ["a use that any creature has", beetle({ uses: `["hoards_spill", "falls_hurt"]` }), /most creatures/],
  [
    "an attack that harms by a law with no tell",
    `${attack(`law = "odd", effects = [{ op = "afflict", condition = "burning" }]`).replace(" #!", "")}
    [law.odd] #!\ntext = "Odd."`,
    /needs a tell.*the beetle/,
  ],
  [
    "a hide that harms by a law with no tell",
    `${beetle({ tags: `["quilled"]` }).replace(" #!", "")}\n${
      law(`when = "struck", subject = ["quilled"], effects = [{ op = "hurt", amount = 1 }]`).replace(
        `tell = "Odd."`,
        "",
      )
    }`,
    /needs a tell.*the beetle/,
  ],
  ["no tell", beetle({ tell: null }), /give it away/],
  [
    "a tell that comes too late",
    beetle({ attacks: `[{ ${NIP}, reach = 4 }]`, tell: SOUND.tell }),
    /at least 6/,
  ],
  ["a light with no glow", beetle({ tell: SOUND.tell.replace("sound", "light") }), /needs a `glow`/],
  ["another's tell", beetle({ tell: SOUND.tell.replace("clicking", "ozone") }), /also the tell of cable_rat/],
  ["no remains", beetle({ remains: null }), /leaves a corpse/],
  ["a keeper with no upgrade", beetle({ keeper: "true", hoard: `["loaf"]` }), /must hold an upgrade/],
  [
    "a bigger beetle",
    `${beetle({})}\n${
      beetle({ hp: "9", tell: SOUND.tell.replace("clicking", "clacking") }).replace(" #!", "").replaceAll(
        ".beetle]",
        ".big_beetle]",
      ).replace("]", "] #!")
    }`,
    /differs from "beetle" only in numbers/,
  ],
  ["a tag that nothing reads", beetle({ tags: `["shiny"]` }), /no rule reads "shiny"/],
  ["prey that no body is", beetle({ prey: `["crockery"]` }), /no body has the tag "crockery"/],
  ["prey with no hunt", beetle({ habits: "[]", prey: `["vermin"]` }), /without the habit `hunt`/],
  ["a fear of nothing that moves", beetle({ fears: `["crockery"]` }), /no body has the tag "crockery"/],
  ["a tracker that does not hunt", beetle({ habits: `[{ do = "track" }]` }), /without the habit `hunt`/],
  ["a rooted rambler", beetle({ moves: "[]", habits: `[{ do = "roam", range = 2 }]` }), /cannot move/],
  ["a habit said twice", habit(`do = "hunt"`), /repeats/],
  ["a habit that never holds", habit(`do = "flee", while = ["vermin"]`), /never has the tag "vermin"/],
  ["a habit that is no habit", habit(`do = "dance"`), /"dance"/],
  [
    "tending by another's law",
    habit(`do = "tend", law = "gleaners_glean", range = 2, ticks = 1`),
    /never has the tag/,
  ],
  ["tending by no tending law", habit(`do = "tend", law = "oil_burns", range = 2, ticks = 1`), /"tends"/],
  [
    "a law that nobody tends",
    law(`when = "tends", subject = ["item"], effects = [{ op = "consume" }]`),
    /no creature/,
  ],
  ["a disguise with no ambush", beetle({ disguise: `"loaf"` }), /`ambush`/],
  ["a patch that cannot be left in time", attack(`shape = "burst"`), /2 steps out of it, 8 ticks/],
  ["effects under no law", attack(`effects = [{ op = "topple" }]`), /needs a `law`/],
  [
    "an effect with nothing to act on",
    attack(`law = "grips_hold", effects = [{ op = "ignite" }]`),
    /bring "flame"/,
  ],
  [
    "an attack that is never used",
    beetle({ attacks: `[{ ${NIP} }, { ${NIP}, shape = "arc" }]` }),
    /never used/,
  ],
  [
    "a summons of nothing",
    attack(`law = "grips_hold", user = [{ op = "summon", creature = "imp", amount = 1 }]`),
    /"imp"/,
  ],
  ["a killer with no epitaph", beetle({}, "").replace("]", "] #!"), /two lines in \[epitaph.beetle\]/],
  ["a killer with one epitaph", beetle({}, `[epitaph.beetle]\nlines = ["One."] #!`), /two lines/],
  [
    "a deadly law with none",
    law(`when = "treads", meets = ["loose"], effects = [{ op = "hurt", amount = 1 }]`),
    /two lines/,
  ],
  ["an epitaph for nothing", `\n[epitaph.boredom] #!\nlines = ["One.", "Two."]`, /no law or creature/],
];

const check = (text: string) => loadContent(withMod(text), everythingIsOfUse, creaturesAreSound);

for (const [what, text, complaint] of BAD) {
  Deno.test(`${what} is rejected, with its line`, async () => {
    const line = text.split("\n").findIndex((row) => row.includes("#!")) + 1;
    await assert.rejects(check(text), (fault: Fault) => {
      assert.match(fault.message, complaint);
      assert.ok(fault.message.startsWith(`mod.toml:${line}: `), fault.message);
      return true;
    });
  });
}

Deno.test("the beetle that these faults are made from is sound", async () => {
  assert.ok((await check(beetle({}))).creature.beetle);
});

Deno.test("a law of the game cannot lose its epitaphs", async () => {
  const files = withValues({ "epitaph.current_shocks": undefined });
  await assert.rejects(
    loadContent(files, creaturesAreSound),
    /laws_works.toml:\d+: law.current_shocks: a way to die/,
  );
});
