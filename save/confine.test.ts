import assert from "node:assert/strict";
import { confineWrites, defaultDataRoot } from "./mod.ts";

Deno.test(
  "the default root follows XDG, and is never relative",
  { ignore: Deno.build.os !== "linux" },
  () => {
    assert.equal(defaultDataRoot({ XDG_DATA_HOME: "/xdg", HOME: "/home/a" }), "/xdg/hexwork");
    for (const XDG_DATA_HOME of [undefined, "", "relative"]) {
      assert.equal(defaultDataRoot({ XDG_DATA_HOME, HOME: "/home/a" }), "/home/a/.local/share/hexwork");
    }
    assert.throws(() => defaultDataRoot({ HOME: "" }), { faultClass: "usage", code: "no-data-dir" });
  },
);

Deno.test("a folder that is everyone's cannot be the root", () => {
  for (const path of ["/", "/..", "/dev/shm", "/dev/shm/hexwork", ""]) {
    assert.throws(() => confineWrites(path), { faultClass: "usage", code: "bad-data-dir" });
  }
});
