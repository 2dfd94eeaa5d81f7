/** A function of frozen things that keeps each answer for as long as they are kept themselves. */
export function memo<Keys extends object[], T>(work: (...keys: Keys) => T): (...keys: Keys) => T {
  interface Node {
    next: WeakMap<object, Node> | undefined;
    answer: T | undefined;
  }
  const root: Node = { next: undefined, answer: undefined };
  return (...keys) => {
    let node = root;
    for (let index = 0; index < keys.length; index++) {
      const next = node.next ??= new WeakMap<object, Node>();
      let found = next.get(keys[index]);
      if (!found) next.set(keys[index], found = { next: undefined, answer: undefined });
      node = found;
    }
    return node.answer ??= work(...keys);
  };
}

/** The entries of a table of the content. V8 is slow to list them each time. */
export const entriesIn = memo(Object.values) as <T>(table: Readonly<Record<string, T>>) => readonly T[];
