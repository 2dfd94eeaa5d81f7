import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { Sandbox, scriptOf } from "../executable.ts";
import { Pty } from "./pty.ts";

const player = Deno.env.get("PATH")!.split(delimiter).map((folder) => join(folder, "asciinema")).find(
  existsSync,
);

Deno.test("an exported cast is an asciicast of the whole run", async (test) => {
  await using box = new Sandbox();
  const stdin = scriptOf("input lantern", "travel notice_board");
  await box.succeed(["--headless-script", "-", "--data-dir", "data"], { stdin });
  const demo = box.write(
    "run.hexdemo",
    (await box.succeed(["--data-dir", "data", "--export-demo", "1"])).bytes,
  );
  const cast = await box.succeed(["--replay", demo, "--export-ansi", "--size", "80x24"]);
  const [header, ...events] = cast.records;
  assert.partialDeepStrictEqual(header, { version: 2, width: 80, height: 24 });
  const times = events.map(([time]) => time);
  assert.deepEqual(times, times.toSorted((a, b) => a - b));
  assert.match(
    stripVTControlCharacters(events.map(([, , output]) => output).join("")),
    /Milthollow[^]*recorded/,
  );
  await test.step({
    name: "asciinema plays it, where that is installed",
    ignore: !player,
    async fn() {
      const env = { LC_ALL: "C.UTF-8", ASCIINEMA_CONFIG_HOME: box.at("asciinema") };
      const pty = new Pty(box, ["play", "--speed", "4", box.write("run.cast", cast.bytes)], "", [player!], {
        env,
      });
      await pty.sees(/Milthollow[^]*You light the lantern[^]*it matches the recorded run/);
      assert.equal(await pty.ended(), 0);
    },
  });
});
