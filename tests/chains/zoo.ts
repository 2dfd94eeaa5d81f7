/** Modded creatures, one for each part of the vocabulary that the game's own do not use, or not alone. */
import { stringify } from "smol-toml";
import { modded, type Staging } from "./scene.ts";
import type { Mark } from "./stage.ts";

const HUNT = { do: "hunt" };
const BITE = { name: "bite", damage: 2, wind_up: 6, ticks: 5 };
const hit = (more: object) => ({ attacks: [{ ...BITE, wind_up: 13, ...more }] });
const working = (...effects: object[]) => ({ law: "blows_work", effects });
const habits = (...more: object[]) => ({ habits: [HUNT, ...more] });
const tending = (law: string, range = 6) => ({
  habits: [{ do: "tend", law, range, ticks: 5, cooldown: 50 }],
});

const BEASTS: Record<string, object> = {
  hound: {},
  ape: { moves: ["walk", "climb", "open"] },
  otter: { moves: ["walk", "swim"] },
  eel: { moves: ["swim"], tags: ["flesh"] },
  bat: { moves: ["fly"] },
  gecko: { moves: ["cling"], ...hit({ reach: 3 }) },
  polyp: { moves: [], ...hit({ reach: 2 }) },
  slink: { moves: ["walk", "squeeze"] },
  owl: { night_sight: 6 },
  ghost: { tags: ["unseen"] },
  bloodhound: { step_ticks: 9, sight: 1, hearing: -10, prey: ["hare"], ...habits({ do: "track" }) },
  hare: { tags: ["hare"], habits: [], attacks: [], fears: ["delver"] },
  snob: { spares: ["wet"] },
  trapdoor: habits({ do: "ambush", range: 2 }),
  dropper: {
    moves: ["walk", "cling"],
    ...habits({ do: "ambush", range: 1 }),
    ...hit({ reach: 4, rush: "leap" }),
  },
  crier: habits({ do: "call", sound: "a howl", loudness: 20, cooldown: 600 }),
  wolf: habits({ do: "pack", size: 3 }),
  coward: habits({ do: "flee", while: ["alone"] }),
  shade: habits({ do: "shun", what: ["light"] }),
  chill: { tags: ["cold"], ...habits({ do: "shun", what: ["heat"] }) },
  basker: { attacks: [], habits: [{ do: "seek", what: ["heat"], range: 10 }] },
  lord: { tags: ["lord"] },
  page: { sight: 1, hearing: -10, ...habits({ do: "follow", whom: ["lord"], range: 2 }) },
  snuffer: tending("lamps_are_pinched"),
  toper: tending("oil_is_drunk"),
  meddler: tending("levers_are_pulled"),
  nurse: tending("wounds_are_licked"),
  hen: tending("eggs_are_laid", 0),
  lancer: hit({ shape: "line", reach: 4 }),
  reaper: hit({ shape: "arc" }),
  stamper: hit({ shape: "ring", reach: 2 }),
  archer: hit({ reach: 6, pierce: 2 }),
  spitter: hit({
    shape: "burst",
    reach: 5,
    from: 2,
    ...working({ op: "release", substance: "tar", amount: 1 }),
  }),
  ram: hit(working({ op: "push", amount: 3, mass: 30 })),
  viper: hit(working({ op: "afflict", condition: "blinded", ticks: 30 }, { op: "topple" })),
  leech: hit({ law: "blows_work", user: [{ op: "heal", amount: 2 }] }),
  mason: hit({ shape: "line", reach: 3, damage: 0, ...working({ op: "build", material: "ice" }) }),
  piper: hit({ reach: 6, damage: 0, ...working({ op: "summon", creature: "zoo_hound", amount: 2 }) }),
  sparker: hit({ reach: 4, shape: "line", ...working({ op: "bring", force: "current" }) }),
  jelly: { hp: 14, tags: ["jelly"] },
  urchin: { tags: ["spiny"] },
  slug: { tags: ["slimy"] },
  grub: { tags: ["grub"], hp: 8 },
  phoenix: { tags: ["undying"], hp: 3 },
  torpedo: { tags: ["live", "insulated"] },
  ember: { tags: ["heat"], glow: { colour: "#ff8040", radius: 4 } },
};

const law = (when: string, subject: string[], effects: object[], more = {}) => ({
  text: `A law of ${subject.join(" and ")}.`,
  reaction: { when, subject, effects, ...more },
});

const LAWS = {
  blows_work: { text: "Some blows do more than wound." },
  lamps_are_pinched: law("tends", ["item", "lit"], [{ op: "snuff" }]),
  oil_is_drunk: law("tends", ["liquid", "oily"], [{ op: "drain", amount: 9 }, { op: "heal", amount: 2 }]),
  levers_are_pulled: law("tends", ["voxel", "handle"], [{ op: "swing" }], { unless: ["conductive"] }),
  wounds_are_licked: law("tends", ["creature", "wounded"], [{ op: "heal", amount: 3 }]),
  eggs_are_laid: law("tends", ["creature"], [{ op: "shed", item: "loaf" }]),
  jellies_split: law("hurt", ["jelly"], [{ op: "split" }], { meets: ["blow"] }),
  spines_prick: law("struck", ["spiny"], [{ op: "hurt", amount: 1 }]),
  slugs_trail: law("treads", ["slimy"], [{ op: "release", substance: "tar", amount: 1 }]),
  grubs_hatch: law("hurt", ["grub", "wounded"], [{ op: "turn", creature: "zoo_bat" }]),
  the_undying_rise: law("dies", ["undying"], [{ op: "turn", creature: "zoo_ember" }]),
  cold_feet_glaze: law("touches", ["liquid", "fresh"], [{ op: "become", into: "slush" }], {
    meets: ["cold", "body"],
  }),
};

const PLAIN = {
  ...{ about: "A beast.", letter: "q", art: "rat", hp: 6, height: 1, mass: 2, step_ticks: 4, sight: 12 },
  ...{ tags: ["flesh", "breathes"], habits: [HUNT], attacks: [BITE], remains: "carcass" },
};

export const ZOO = await modded(stringify({
  creature: Object.fromEntries(
    Object.entries(BEASTS).map(([name, parts]) => {
      const tell = [{ sense: "sound", text: `a ${name}`, range: 9 }];
      return [`zoo_${name}`, { ...PLAIN, name, tell, ...parts }];
    }),
  ),
  law: LAWS,
}));

/** A lit staging in which each letter is one of these beasts, or any other mark. */
export function zoo(cast: Record<string, string | Mark>, staging: Staging = {}): Staging {
  const legend = Object.entries(cast).map(([letter, part]) => {
    const mark = typeof part === "string" ? { actor: part } : part;
    return [letter, mark.actor && mark.actor in BEASTS ? { ...mark, actor: `zoo_${mark.actor}` } : mark];
  });
  return { content: ZOO, lit: true, legend: Object.fromEntries(legend), ...staging };
}
