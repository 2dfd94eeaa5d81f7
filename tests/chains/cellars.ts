/** Random scenes and random play, for properties. */
import * as fc from "fast-check";
import { between, pick, type Stream } from "../../core/base/random.ts";
import { type Action, isRefusal, type View } from "../../core/mod.ts";
import { CONTENT, type Staging } from "./scene.ts";
import type { Mark } from "./stage.ts";

const WIDTH = 6;
const LETTERS = [...`..........##+':"1234Bt%!rRRzhw`];
const LEGEND: Record<string, Mark> = {
  h: { actor: "cable_rat", rise: 1, roams: true },
  w: { actor: "cable_rat", hp: 2, roams: true },
};
const PACK = ["scale_weight", "loaf", "poultice", "lamp_oil", "tin_cup"];

/** The arguments of `scene` for a small crowded cellar with ledges, doors, lights and rats. */
export const cellars: fc.Arbitrary<[string, Staging]> = fc.record({
  letters: fc.array(fc.constantFrom(...LETTERS), { minLength: 30, maxLength: 30 }),
  start: fc.nat(29),
  rise: fc.constantFrom(0, 0, 1, 2, 4),
  ancestry: fc.constantFrom(...Object.keys(CONTENT.ancestry)),
  calling: fc.constantFrom(...Object.keys(CONTENT.calling)),
  lit: fc.boolean(),
  oil: fc.integer({ min: 1, max: 60 }),
  seed: fc.nat().map(String),
}).map(({ letters, start, rise, ...staging }) => [
  letters.with(start, "@").map((letter, index) => (index % WIDTH ? "" : "\n") + letter).join(""),
  { ...staging, pack: PACK, legend: { ...LEGEND, "@": { rise } } },
]);

/** Something that the View says is legal. Steps and blows come oftener than the rest. */
export function legalAction(view: View, stream: Stream): Action {
  for (;;) {
    const action = anyAction(view, stream);
    if (!isRefusal(view.forecast(action))) return action;
  }
}

function anyAction(view: View, stream: Stream): Action {
  const direction = between(stream, 0, 7);
  const kind = between(stream, 0, 9);
  if (kind < 6) return view.bump(direction);
  if (kind < 9 || view.pack.length === 0) return pick(stream, view.options());
  const cell = pick(stream, [view.farCell(direction), ...view.creatures.map((creature) => creature.cell)]);
  return { verb: "throw", item: pick(stream, view.pack).id, cell };
}
