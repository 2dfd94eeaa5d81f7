import { sweep } from "../floors/sweep.ts";
import { anySeed, soak } from "./soak.ts";

Deno.test("every floor keeps its routes on any seed", () => soak(1000, anySeed, sweep));
