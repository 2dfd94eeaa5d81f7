/** What the design asks of every creature and every way to die, beyond what the rules need to run them. */
import { does, effectListsOf } from "../effect_lists.ts";
import { deadlyLaws, isDeadly } from "../epitaphs.ts";
import { stringsUnder } from "../members.ts";
import type { Content, Def } from "../schema.ts";
import { isPassing, tagsOfCreature, tagsOfDelvers } from "../tags.ts";
import type { Problem, Problems } from "./problems.ts";

const LEAST_EPITAPHS = 2;
/** A tell reaches this many metres farther than the creature's attacks do. */
const WARNING = 2;

/** Every creature but the bodies of the townsfolk. */
export function bestiaryOf({ creature, townsperson }: Content): Def<"creature">[] {
  const bodies = Object.values(townsperson).map(({ body }) => body);
  return Object.values(creature).filter(({ id }) => !bodies.includes(id));
}

export function* creaturesAreSound(content: Content): Problems {
  const bestiary = bestiaryOf(content);
  const tastes = tastesOf(content);
  for (const def of bestiary) {
    const problems = [
      ...ofDesign(content, def),
      ...ofTells(def, bestiary),
      ...ofTastes(content, def, tastes),
    ];
    yield* problems.map(([path, problem]): Problem => [["creature", def.id, ...path], problem]);
  }
  const tended = bestiary.flatMap(({ habits }) =>
    habits.flatMap((habit) => habit.do === "tend" ? habit.law : [])
  );
  for (const { id, reaction } of Object.values(content.law)) {
    if (reaction?.when === "tends" && !tended.includes(id)) {
      yield [["law", id], "no creature has a habit of it"];
    }
  }
  yield* ofEpitaphs(content, bestiary);
}

function* ofDesign(content: Content, { remains, keeper, hoard }: Def<"creature">): Problems {
  if (!remains) yield [["remains"], "is missing: each death leaves a corpse"];
  if (keeper && !hoard.some((kind) => does(content.item[kind], "ask"))) {
    yield [["hoard"], "a keeper's must hold an upgrade"];
  }
}

function* ofTells(def: Def<"creature">, bestiary: readonly Def<"creature">[]): Problems {
  const { tell, attacks, glow } = def;
  const reach = Math.max(
    1,
    ...attacks.map(({ reach, shape, radius }) => shape === "burst" ? reach + radius : reach),
  );
  if (tell.length === 0) yield [["tell"], "is missing: something must give it away"];
  else if (tell.every(({ range }) => range < reach + WARNING)) {
    yield [["tell", 0, "range"], `must be at least ${reach + WARNING}, to come before its attacks`];
  }
  for (const [index, { sense, text }] of tell.entries()) {
    if (sense === "light" && !glow) yield [["tell", index, "sense"], "a light needs a `glow`"];
    const twin = bestiary.find((other) => other !== def && other.tell.some((tell) => tell.text === text));
    if (twin) yield [["tell", index, "text"], `is also the tell of ${twin.id}`];
  }
}

/** The tags that a body can have, and those that a sound can. */
type Tastes = Record<"bodies" | "sounds", Set<string>>;

function tastesOf(content: Content): Tastes {
  const effects = effectListsOf(content).flatMap(([, effects]) => effects);
  return {
    bodies: new Set([
      ...Object.values(content.creature).flatMap((def) => tagsOfCreature(content, def)),
      ...tagsOfDelvers(content),
    ]),
    sounds: new Set(effects.flatMap((effect) => effect.op === "noise" && effect.tags || [])),
  };
}

/** A tag that names prey, a leader or a fear must be one that a body, or for a fear a sound, can have. */
function* ofTastes(content: Content, def: Def<"creature">, { bodies, sounds }: Tastes): Problems {
  for (const [path, tag] of stringsUnder(def, ["prey", "spares", "whom", "fears"])) {
    if (bodies.has(tag) || isPassing(content, tag) || path[0] === "fears" && sounds.has(tag)) continue;
    yield [path, `changes nothing: no body has the tag "${tag}"`];
  }
}

function* ofEpitaphs(content: Content, bestiary: readonly Def<"creature">[]): Problems {
  const ways = [
    ...deadlyLaws(content).map((id) => ["law", id]),
    ...bestiary.filter(isDeadly).map(({ id }) => ["creature", id]),
  ];
  for (const [table, id] of ways) {
    const epitaph = content.epitaph[id];
    if (new Set(epitaph?.lines).size >= LEAST_EPITAPHS) continue;
    yield [
      epitaph ? ["epitaph", id, "lines"] : [table, id],
      `a way to die needs two lines in [epitaph.${id}]`,
    ];
  }
  for (const { id } of Object.values(content.epitaph)) {
    if (!content.law[id] && !content.creature[id]) yield [["epitaph", id], "is the id of no law or creature"];
  }
}
