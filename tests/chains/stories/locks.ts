/** Locks, broken works, and the passing of the days. */
import { DAY_TICKS } from "../../../core/world/clock.ts";
import { ok, same, story, trial } from "../story.ts";

const gate = { stack: ["iron_gate", "iron_gate"], fill: "brick" };

const mending = (law: string, work: string, verb: "apply" | "pour", item: string, into = "winch") =>
  trial(`${item} mends a ${work}`, law, [`@x`, { pack: [item], legend: { x: { stack: [work] } } }], (s) => {
    const before = s.count(item);
    same([s.act(verb, item, "east").wait(10).at("x").material, s.count(item)], [into, before - 1]);
  });

export const LOCKS = [
  trial("a key opens both leaves of a gate, and nothing else does by hand", "keys_open_locks", [`@G`, {
    pack: ["iron_key", "tin_cup"],
    legend: { G: gate },
  }], (s) => {
    ok(s.attempt("apply", "tin_cup", "east") && s.attempt("open", "east") && s.attempt("pull", "east"));
    same([s.act("apply", "iron_key", "east").at("G", 1).material, s.count("iron_key")], ["open_gate", 0]);
  }),
  story("a lever draws the bolt of a gate", "metal_conducts > current_draws_bolts", [`ZL-G\n.@..`, {
    legend: { G: gate },
  }], (s) => {
    same(s.act("pull", "L").wait(3).at("G").material, "open_gate");
  }),
  mending("cogs_mend_winches", "stripped_winch", "apply", "cog"),
  mending("oil_frees_winches", "seized_winch", "pour", "lamp_oil"),
  mending("wax_stops_cracks", "burst_main", "apply", "tallow_lump", "pipe"),
  mending("wire_splices_conduits", "parted_conduit", "apply", "dead_rat", "pipe"),
  mending("wood_splints_props", "sprung_prop", "apply", "plank", "timber"),
  mending("rope_belts_winches", "bare_winch", "apply", "rope_coil"),
  trial(
    "by the last stage some torches are out",
    "the_deep_worsens",
    [`@tttttttt`, { tick: 20 * DAY_TICKS }],
    (s) => {
      ok(s.wait(1).world.state.items.some(({ kind, lit }) => kind === "torch" && !lit));
    },
  ),
];
