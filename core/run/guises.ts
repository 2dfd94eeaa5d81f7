/** How things seem to a delver who does not know them yet. All that the View shows of items passes here. */
import { shuffled, streamFor } from "../base/random.ts";
import type { Content, Def } from "../content/schema.ts";
import { isUnknown } from "../world/gear.ts";
import type { Fact, Item } from "../world/state.ts";
import type { World } from "../world/world.ts";

const membersOf = <T extends { family?: string }>(table: Readonly<Record<string, T>>, family?: string): T[] =>
  Object.values(table).filter((def) => def.family === family);

const guised = new WeakMap<Content, Content>();

/** The content with each guise as a kind of item, which has only what its whole family has in common. */
export function withGuises(content: Content): Content {
  if (guised.has(content)) return guised.get(content)!;
  const [item, art] = [content.item, content.art].map((table) => Object.assign(Object.create(null), table));
  for (const { id, name, family, colour } of Object.values(content.guise)) {
    const members = membersOf(content.item, family);
    const [like] = members;
    art[id] = { ...content.art[like.art], id, ink: colour };
    item[id] = {
      ...like,
      id,
      name,
      art: id,
      about: "You do not know what it is.",
      price: Math.min(...members.map(({ price }) => price)),
      holds: undefined,
      found: undefined,
      uses: [],
      powers: like.powers.map((power) => ({
        ...power,
        ...{ law: "use_teaches", needs: [], unless: [], effects: [], user: [] },
      })),
    } satisfies Def<"item">;
  }
  const result = { ...content, item, art };
  guised.set(content, result).set(result, result);
  return result;
}

export class Guises {
  readonly #world: World;
  /** The guise that the seed has dealt to each kind that has a family. */
  readonly #dealt = new Map<string, string>();

  constructor(world: World) {
    this.#world = world;
    const { content, identity } = world;
    for (const family of new Set(Object.values(content.guise).map(({ family }) => family))) {
      const deck = shuffled(streamFor(identity.seed, `guises ${family}`), membersOf(content.guise, family));
      membersOf(content.item, family).filter(({ id }) => !content.guise[id]).forEach(({ id }, index) =>
        this.#dealt.set(id, deck[index].id)
      );
    }
  }

  /** Nothing is hidden once a run has ended for good. */
  get #areOff(): boolean {
    const { identity: { mode }, state: { outcome } } = this.#world;
    return outcome !== "alive" && mode !== "story";
  }

  /** The kind that a kind passes for. Any other id is left as it is. */
  kind<Id extends string | null>(id: Id): Id {
    const guise = id === null ? undefined : this.#dealt.get(id);
    return guise && isUnknown(this.#world, id!) && !this.#areOff ? guise as Id : id;
  }

  /** The same object, unless its kind is unknown. */
  thing<Thing extends { kind: string }>(thing: Thing): Thing {
    const kind = this.kind(thing.kind);
    return kind === thing.kind ? thing : { ...thing, kind };
  }

  item(item: Item): Item {
    const { condition } = this.#world.content;
    if (item.appraised || this.#areOff) return this.thing(item);
    const conditions = item.conditions.map((mark) => ({ ...mark, id: condition[mark.id].seems ?? mark.id }));
    return this.thing({ ...item, conditions });
  }

  fact(fact: Fact): Fact {
    const [thing, topic] = [this.kind(fact.thing), this.kind(fact.topic)];
    return thing === fact.thing && topic === fact.topic ? fact : { ...fact, thing, topic };
  }
}
