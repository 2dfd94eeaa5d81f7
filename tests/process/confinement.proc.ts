/** What the runtime still lets the process do, once the game has started in each of its ways. */
import assert from "node:assert/strict";
import { fromSource, Sandbox, scriptOf } from "../executable.ts";

/** Loaded into the game's own process, which is why these tests always run the source. */
const PROBE = `
  addEventListener("unload", () => {
    const outcomeOf = (path) => {
      try {
        Deno.writeTextFileSync(path, "");
        return "written";
      } catch (error) {
        return error.name;
      }
    };
    const again = Deno.permissions.requestSync({ name: "write", path: "." }).state;
    console.error(JSON.stringify([again, ...["data/probe", "probe", "data/../probe", "data-2"].map(outcomeOf)]));
  });
`;

const WAYS = [
  ["a stored script", ["--headless-script", "-", "--data-dir", "data"], "written"],
  ["play", ["--data-dir", "data"], "written"],
  ["a script in memory", ["--headless-script", "-"], "NotCapable"],
  ["--arena", ["--arena"], "NotCapable"],
  ["a script in the arena", ["--arena", "--headless-script", "-"], "NotCapable"],
  ["--runs", ["--runs", "--data-dir", "data"], "NotCapable"],
  ["--export-demo", ["--export-demo", "1", "--data-dir", "data"], "NotCapable"],
  ["--replay", ["--replay", "-"], "NotCapable"],
  ["--check-content", ["--check-content"], "NotCapable"],
] as const;

for (const [way, args, inside] of WAYS) {
  const reach = inside === "written" ? "outside the data root" : "anywhere";
  Deno.test(`after ${way}, the runtime refuses a write ${reach}`, async () => {
    await using box = new Sandbox();
    Deno.mkdirSync(box.at("data"));
    const game = fromSource(`--preload=${box.at(box.write("probe.js", PROBE))}`);
    const { stderr } = await box.run(args, { game, stdin: scriptOf() });
    const outcomes = JSON.parse(stderr.trim().split("\n").at(-1)!);
    assert.deepEqual(outcomes, ["denied", inside, "NotCapable", "NotCapable", "NotCapable"]);
  });
}
