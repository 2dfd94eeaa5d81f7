import assert from "node:assert/strict";
import { pick, streamFor } from "../../core/base/random.ts";
import { killAndResume, type Moment } from "../terminal/killer.ts";
import { scale, seed } from "./soak.ts";

const KILLS = 200;
const KILLS_A_ROOT = 9;

Deno.test("a game in a real terminal that is killed at any moment resumes at the last key shown", async () => {
  const stream = streamFor(`${seed}`, "moments");
  const struck: Moment[] = [];
  for (let root = 0; struck.length < KILLS * scale; root++) {
    const later = Array.from(
      { length: KILLS_A_ROOT - 1 },
      () => pick<Moment>(stream, ["key", "key", "travel", "travel", "choice"]),
    );
    struck.push(
      ...await killAndResume(seed + root, ["choice", ...later]).catch((cause) => {
        throw new Error(`To repeat: SOAK_SEED=${seed} SOAK_SCALE=${scale} deno task soak`, { cause });
      }),
    );
  }
  const counts = Object.entries(Object.groupBy(struck, (moment) => moment)).map(([moment, all]) =>
    `${all.length} ${moment}`
  );
  console.log(`${struck.length} kills: ${counts.join(", ")}`);
  assert(struck.includes("choice"));
});
