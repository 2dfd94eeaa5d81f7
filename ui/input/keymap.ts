import { type Input, INPUTS } from "./inputs.ts";

export type Bindings = Partial<Record<Input, string[]>>;

/** The keys that no keymap can take away, so that none locks its player out. */
export const FIXED_KEYS: Record<string, Input | "suspend"> = {
  "escape": "escape",
  "ctrl+c": "quit",
  "ctrl+z": "suspend",
};

const LABELS: Record<string, string> = { escape: "Esc" };

export const labelOfKey = (key: string): string =>
  LABELS[key] ?? ([...key].length > 1 ? key[0].toUpperCase() + key.slice(1) : key);

export const keyOfLabel = (label: string): string =>
  Object.keys(LABELS).find((key) => LABELS[key] === label) ??
    ([...label].length > 1 ? label[0].toLowerCase() + label.slice(1) : label);

/** `over` replaces the keys of each input that it names, and takes its keys from any other. */
export function layered(under: Bindings, over: Bindings): Bindings {
  const taken = Object.values(over).flat();
  return Object.fromEntries(
    INPUTS.map((input) => [input, over[input] ?? under[input]?.filter((key) => !taken.includes(key))]),
  );
}

/** Turns keys into named inputs, and named inputs into the labels that screens show. */
export class Keymap {
  constructor(private readonly play: Bindings, private readonly menu: Bindings) {}

  inputFor(key: string, inMenu: boolean): Input | undefined {
    const boundIn = (bindings: Bindings): Input | undefined =>
      INPUTS.find((input) => bindings[input]?.includes(key) || FIXED_KEYS[key] === input);
    return (inMenu ? boundIn(this.menu) : undefined) ?? boundIn(this.play);
  }

  keys(input: Input, inMenu = false): string[] {
    const fixed = Object.keys(FIXED_KEYS).filter((key) => FIXED_KEYS[key] === input);
    return [...new Set([...(inMenu ? this.menu[input] : undefined) ?? this.play[input] ?? [], ...fixed])];
  }

  labels(input: Input, inMenu = false): string[] {
    return this.keys(input, inMenu).map(labelOfKey);
  }

  /** Such as "[Enter]". */
  label(input: Input, inMenu = false): string {
    return `[${this.labels(input, inMenu)[0] ?? "no key"}]`;
  }
}
