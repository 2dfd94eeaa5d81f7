/** Whether each ending can be chosen, and each line of an epilogue told. */
import { effectListsOf } from "../effect_lists.ts";
import type { Content } from "../schema.ts";
import type { Problems } from "./problems.ts";

export function* checkEndings(content: Content): Problems {
  const chosen = effectListsOf(content).flatMap(([, list]) => list.map((e) => e.op === "end" && e.ending));
  for (const id in content.ending) {
    if (!chosen.includes(id)) yield [["ending", id], "nothing brings it about"];
  }
  for (const { id, lines } of Object.values(content.epilogue)) {
    const hidden = lines.findIndex((line, index) =>
      lines.slice(0, index).some(({ ending = line.ending, when }) =>
        ending === line.ending && when.length === 0
      )
    );
    if (hidden >= 0) yield [["epilogue", id, "lines", hidden], "comes after a line that always fits"];
  }
}
