/** How a run is won, and what the dead say to those who come after. */
import { CONTENT } from "../scene.ts";
import type { Mark } from "../stage.ts";
import { ok, same, story, trial } from "../story.ts";

const legend: Record<string, Mark> = {
  V: { stack: ["vault_leaf", "vault_leaf"], fill: "brick" },
  W: { item: "vault_wheel", stack: ["furniture"] },
  R: { item: "regulator", stack: ["furniture"] },
};
const PHIAL = Object.values(CONTENT.item).find(({ family }) => family)!.id;

export const ENDINGS = [
  story("the wheel swings both leaves of the Vault door, once", "tools_bring_forces > wheels_draw_bolts", [
    "#VV#\nW@..",
    { legend },
  ], (s) => {
    s.act({ verb: "invoke", item: s.view.things[0].id });
    same(s.at("V").material, "open_vault");
  }),
  trial("the regulator ends the run", "the_vault_is_chosen_once", ["R@", { legend }], (s) => {
    s.run.dispatch({ verb: "invoke", item: s.view.things[0].id });
    same([s.view.outcome, s.attempt("wait")], ["won", "dead"]);
  }),
  trial("a ghost tells what it carried and what it died by, and goes", "the_dead_warn", [
    "@...x",
    { known: [], ghost: { at: "x", item: PHIAL, law: "oil_burns", killer: "cable_rat" } },
  ], (s) => {
    const { view } = s;
    same([view.things.map(({ kind }) => kind), view.knownKinds.includes(PHIAL)], [["ghost"], false]);
    s.walk("east", 2).wait(20);
    same([view.things.map(({ kind }) => kind), view.laws.includes("oil_burns")], [["ghost"], true]);
    s.walk("east", 1);
    ok(view.knownKinds.includes(PHIAL) && view.laws.includes("oil_burns") && view.bestiary.length === 1);
    same(view.things, []);
  }),
];
