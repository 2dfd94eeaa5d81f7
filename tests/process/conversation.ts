/** A script on standard input, sent a line at a time. */
import assert from "node:assert/strict";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import type { Sandbox } from "../executable.ts";

/** Starts the game and sends the header. Resolves once the `start` record has come. */
export async function converse(sandbox: Sandbox, ...args: string[]) {
  const child = sandbox.spawn(["--headless-script", "-", ...args]);
  const input = child.stdin.getWriter();
  const output = Readable.from(child.stdout);
  const lines = createInterface({ input: output })[Symbol.asyncIterator]();
  const stderr = text(child.stderr);
  const game = {
    kill: (signal: Deno.Signal) => child.kill(signal),
    send: (characters: string) => input.write(new TextEncoder().encode(characters)),
    /** The next record but for milestones. */
    async next() {
      for (;;) {
        const { done, value } = await lines.next();
        if (done) assert.fail(`the game has ended: ${await stderr}`);
        const record = JSON.parse(value);
        if (record.record_kind !== "milestone") return record;
      }
    },
    async ask(line: string) {
      await game.send(`${line}\n`);
      return game.next();
    },
    /** Waits for the game to end by itself, with its standard input still open. */
    async ended() {
      const { code } = await child.status;
      await input.abort();
      return { code, stderr: await stderr };
    },
  };
  assert.equal((await game.ask("HEXWORK-COMMANDS 1")).record_kind, "start");
  return game;
}
