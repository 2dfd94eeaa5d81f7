/** Whether voices, rumours, pleas and clocks fit the rules that run them. */
import type { Content } from "../schema.ts";
import type { Problems } from "./problems.ts";

export function* checkRepute({ townsperson, voice, rumour, faction, plea, clock }: Content): Problems {
  for (const id in townsperson) if (!voice[id]) yield [["townsperson", id], `needs a [voice.${id}]`];
  for (const { id, lines, ...remarks } of Object.values(voice)) {
    if (!townsperson[id]) yield [["voice", id], `there is no townsperson "${id}"`];
    for (const key of ["scolds", "praises"] as const) {
      if (!remarks[key].includes("{tale}")) yield [["voice", id, key], "must hold {tale}"];
    }
    if (lines.every(({ terms, dealings }) => terms.length + dealings.length > 0)) {
      yield [["voice", id, "lines"], "needs one with no terms and no dealings"];
    }
  }
  for (const def of Object.values(rumour)) {
    for (const key of ["among", "sways"] as const) {
      const stray = Object.keys(def[key]).find((id) => !faction[id]);
      if (stray) yield [["rumour", def.id, key], `there is no faction "${stray}"`];
    }
  }
  for (const outcome of ["cells", "defiance"]) {
    const pleas = Object.values(plea).filter((def) => def.outcome === outcome);
    if (pleas.length !== 1) {
      yield [["plea", pleas.at(-1)?.id ?? outcome], `exactly one must end in "${outcome}"`];
    }
  }
  for (const { id, moves } of Object.values(clock)) {
    const index = moves.findIndex(({ cue, rumour }) => !cue === !rumour);
    if (index >= 0) yield [["clock", id, "moves", index], "needs a cue or a rumour, and not both"];
  }
}
