/** Whether choices can be made and answered, and retired ids replaced. */
import * as v from "valibot";
import { DECLINE, LateEffect } from "../boons.ts";
import { effectListsOf } from "../effect_lists.ts";
import type { DataEffect } from "../laws.ts";
import { RETIRABLE } from "../retired.ts";
import type { Content } from "../schema.ts";
import type { KeyPath } from "../toml.ts";
import type { Problems } from "./problems.ts";

export function* checkBoons(content: Content): Problems {
  if (content.boon[DECLINE]) yield [["boon", DECLINE], "this id is taken"];
  for (const { id, effects, lends } of Object.values(content.boon)) {
    if (!lends && effects.length === 0) yield [["boon", id], "needs effects, or something that it lends"];
  }
  for (const [path, effects] of effectListsOf(content)) yield* asks(content, effects, path);
  yield* retirements(content);
}

function* asks(content: Content, effects: readonly DataEffect[], path: KeyPath): Problems {
  let hasAsked = false;
  for (const [index, effect] of effects.entries()) {
    const at = [...path, index];
    if (hasAsked && !v.is(LateEffect, effect)) yield [at, "this cannot come after an ask"];
    if (effect.op !== "ask") continue;
    hasAsked = true;
    if (!Object.values(content.boon).some(({ pools }) => pools.includes(effect.pool))) {
      yield [[...at, "pool"], `no boon is in the pool "${effect.pool}"`];
    }
  }
}

function* retirements(content: Content): Problems {
  for (const retired of Object.values(content.retired)) {
    for (const table of RETIRABLE) {
      const [heir, at] = [retired[table], ["retired", retired.id, table]];
      if (heir === undefined) continue;
      if (content[table][retired.id]) yield [at, `the ${table} "${retired.id}" is still defined`];
      if (!content[table][heir]) yield [at, `there is no ${table} "${heir}"`];
    }
  }
}
