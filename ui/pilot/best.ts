/** The option that is worth most; of equals, the first. */
export function best<T>(options: readonly T[], worth: (option: T) => number): T | undefined {
  let top: { option: T; worth: number } | undefined;
  for (const option of options) {
    const own = worth(option);
    if (!top || own > top.worth) top = { option, worth: own };
  }
  return top?.option;
}
