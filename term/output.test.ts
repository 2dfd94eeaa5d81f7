import assert from "node:assert/strict";
import { writeAll } from "./output.ts";

Deno.test("writeAll finishes on a stream that takes a little at a time", () => {
  const received: number[] = [];
  const trickle = {
    writeSync(bytes: Uint8Array): number {
      received.push(bytes[0]);
      return 1;
    },
  };
  writeAll(trickle, "Zoë delves\n");
  assert.equal(new TextDecoder().decode(Uint8Array.from(received)), "Zoë delves\n");
});
