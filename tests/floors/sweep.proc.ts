/** It needs no permissions, but is too long for the quick suite. The soak sweeps a thousand more. */
import { sweep } from "./sweep.ts";

for (let seed = 1; seed <= 20; seed++) {
  Deno.test(`every floor of seed ${seed} keeps its routes: as laid, settled, set off and worsened`, () =>
    sweep(`${seed}`));
}
