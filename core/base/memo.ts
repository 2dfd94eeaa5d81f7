/** A function of frozen things that keeps each answer for as long as they are kept themselves. */
export function memo<Keys extends object[], T>(work: (...keys: Keys) => T): (...keys: Keys) => T {
  interface Node {
    next?: WeakMap<object, Node>;
    answer?: T;
  }
  const root: Node = {};
  return (...keys) => {
    let node = root;
    for (const key of keys) {
      const next = node.next ??= new WeakMap<object, Node>();
      if (!next.has(key)) next.set(key, {});
      node = next.get(key)!;
    }
    return node.answer ??= work(...keys);
  };
}
