/** Makes something costly at its first use, so that a launch does not pay for it. */
export function lazily<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => made ??= make();
}
