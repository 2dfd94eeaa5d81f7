/** The arena in memory, played by script lines through the interpreter of `--headless-script`. */
import type { Delver } from "../../core/mod.ts";
import { Stagehand } from "../../ui/arena/stagehand.ts";
import { Interpreter } from "../../ui/headless/interpreter.ts";
import { Parser } from "../../ui/headless/syntax.ts";
import { content as builtIn, preferences } from "../playthrough.ts";

const PLAIN = { seed: "1", name: "the delver", ancestry: "mudborn", calling: "lampbearer" };

export function visit(scene: string, { content = builtIn, workLimit = Infinity, ...delver }: Options = {}) {
  const stagehand = new Stagehand(content, {
    delver: () => ({ ...PLAIN, ...delver }),
    preferences,
    workLimit,
  });
  const records: { code: string; data: Record<string, string[]> }[] = [];
  const size = { cols: 80, rows: 24 };
  const interpreter = new Interpreter(stagehand, size, (record) => records.push(JSON.parse(record)));
  const parser = new Parser("script", content, Infinity);
  parser.read("HEXWORK-COMMANDS 1");
  const arena = {
    stagehand,
    /** Runs commands with commas between them. A bare word is an input. Returns the last record. */
    do(commands: string) {
      for (const command of commands.split(", ")) {
        const line = parser.read(command.includes(" ") || command === "save" ? command : `input ${command}`)!;
        for (const _step of interpreter.run(line));
      }
      return records.at(-1)!;
    },
    get view() {
      return stagehand.view;
    },
    /** All that the script has been told. */
    get told() {
      return records.flatMap(({ data }) => data.messages ?? []).join("\n");
    },
    get screen() {
      return arena.do("observe screen").data.lines.map((line) => line.trim());
    },
    hash: () => stagehand.app.session.run.hash(),
    count: (kind: string) =>
      [...arena.view.creatures, ...arena.view.things].filter((it) => it.kind === kind).length,
  };
  arena.do(`escape, choose scenes, choose ${scene}`);
  return arena;
}

type Options = Partial<Delver & { content: typeof builtIn; workLimit: number }>;
