/** The whole fault matrix of a burial, and a long run of seeded damage. */
import { sweepBurial } from "../../save/testing/faulty.ts";
import { sweepMutations } from "../../save/testing/mutation.ts";
import { scale, seed } from "./soak.ts";

Deno.test("a burial that fails at any step, and at any step of its recovery, is done exactly once", () => {
  console.log(`${sweepBurial(scale < 1 ? "sample" : "every")} histories`);
});

Deno.test("damage to any file gives a classed error or a stated recovery, and never a wrong state", () => {
  console.log(sweepMutations(seed, Math.ceil(2000 * scale)));
});
