/** A function of frozen things that keeps each answer for as long as they are kept themselves. */
export function memo<Keys extends object[], T>(work: (...keys: Keys) => T): (...keys: Keys) => T {
  interface Node {
    next: WeakMap<object, Node>;
    answer?: T;
  }
  const root: Node = { next: new WeakMap() };
  return (...keys) => {
    let node = root;
    for (const key of keys) {
      if (!node.next.has(key)) node.next.set(key, { next: new WeakMap() });
      node = node.next.get(key)!;
    }
    return node.answer ??= work(...keys);
  };
}
