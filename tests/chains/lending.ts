/** For each thing that gear or a draught can lend, a scene that measures it. More is better. */
import { FIGURES, type Perk } from "../../core/mod.ts";
import { CONTENT, type Scene, scene, type Staging } from "./scene.ts";
import { ok } from "./story.ts";

type Probe = [drawing: string, staging: Staging, measure: (s: Scene) => number | boolean];

const stepEast = (s: Scene): Scene => s.act("step", "east");
const wounds = (s: Scene): number => s.view.body.hp - s.view.delver.hp;
const staysAsleep = (s: Scene): boolean => stepEast(s).wait(5).facts("woke").length === 0;
const WEIGHTS = ["scale_weight", "scale_weight", "scale_weight", "scale_weight"];

const PROBES: Record<string, Probe> = {
  armour: [`@r`, {}, (s) => -wounds(s.act("strike", "r"))],
  damage: [`@z`, {}, (s) => -s.act("strike", "z").actor("z").hp],
  carry: [`@......`, { pack: WEIGHTS }, (s) => {
    while (s.view.burden > CONTENT.balance.burden + 3) s.act("drop", "scale_weight");
    return s.view.tick - s.walk("east", 5).view.tick;
  }],
  shoving: [
    `@m.`,
    {},
    (s) => !s.attempt("shove", "m") && !s.attempt("shove", "m") && s.actor("m").cell === s.cellOf("."),
  ],
  throwing: [`@..z`, { pack: ["tin_cup"], lit: true }, (s) => -s.act("throw", "tin_cup", "z").actor("z").hp],
  safe_fall: [`@.`, { legend: { "@": { rise: 5 } } }, (s) => -wounds(stepEast(s).wait(20))],
  breath: [`@u`, { legend: { u: { rise: -2, fluid: ["chokedamp", 4000] } } }, (s) => {
    const { tick } = stepEast(s).view;
    return s.waitUntil(() => wounds(s) > 0, 600).view.tick - tick;
  }],
  hearing: [`@${".".repeat(15)}c`, {
    calling: "sapper",
    legend: { c: { item: "clacker" } },
    rolls: { clacker: { marks: ["wound_up"] } },
  }, (s) => s.wait(40).view.laws.includes("clackers_clack")],
  echo: [`@#.z`, {}, (s) => s.wait(2).view.creatures.length],
  glow: [`@.!`, {}, (s) => s.wait(2).view.things.length],
  floats: [
    `@W`,
    { pack: WEIGHTS.concat(WEIGHTS), legend: { W: { rise: -4, fluid: ["water", 960] } } },
    (s) => stepEast(s).wait(30).view.delver.cell,
  ],
  sure_footed: [
    `@o..`,
    { ancestry: "wickkin", legend: { o: { fluid: ["oil", 1] } } },
    (s) => stepEast(s).view.factsAfter(0).every(({ law }) => law !== "grease_is_slippery"),
  ],
  soft_footed: [`@=.z`, { ancestry: "bellfolk" }, staysAsleep],
};

/**
 * Plays the probe of each virtue of a perk twice, and expects it to go better after `gain`.
 * A tag with no probe is a fault or has a law of its own, so some other part must be to the good.
 */
export function expectLent(lends: Perk, kind: string, gain: (s: Scene) => unknown): void {
  const lent = [
    ...FIGURES.filter((figure) => lends[figure] > 0),
    ...lends.glow ? ["glow"] : [],
    ...lends.tags.filter((tag) => tag in PROBES),
  ];
  ok(lent.length > 0, `the ${kind} lends no virtue that a probe measures`);
  for (const id of lent) {
    ok(id in PROBES, `no probe measures ${id}`);
    const [drawing, staging, measure] = PROBES[id];
    const [bare, gifted] = [false, true].map((isGained) => {
      const s = scene(drawing, { calling: "cantor", ...staging, pack: [kind, ...staging.pack ?? []] });
      if (isGained) gain(s);
      return Number(measure(s));
    });
    ok(gifted > bare, `with the ${kind}, ${id} measures ${gifted}, and without it ${bare}`);
  }
}
