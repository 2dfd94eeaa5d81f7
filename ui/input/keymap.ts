import * as v from "valibot";
import { KEYMAP_FILE } from "../../assets/mod.ts";
import { readToml } from "../../core/mod.ts";
import { type Input, INPUTS } from "./inputs.ts";

const Bindings = v.record(v.picklist(INPUTS), v.array(v.string()));
const KeymapFile = v.strictObject({ play: Bindings, menu: Bindings });
type Bindings = v.InferOutput<typeof Bindings>;

const LABELS: Record<string, string> = { escape: "Esc", enter: "Enter", space: "Space" };

/** Turns keys into named inputs, and named inputs into the labels that screens show. */
export class Keymap {
  private constructor(private readonly play: Bindings, private readonly menu: Bindings) {}

  static async load(): Promise<Keymap> {
    const { play, menu } = await readToml(KEYMAP_FILE, KeymapFile);
    return new Keymap(play, menu);
  }

  inputFor(key: string, inMenu: boolean): Input | undefined {
    const boundIn = (bindings: Bindings): Input | undefined =>
      INPUTS.find((input) => bindings[input]?.includes(key));
    return (inMenu ? boundIn(this.menu) : undefined) ?? boundIn(this.play);
  }

  labels(input: Input): string[] {
    return (this.play[input] ?? this.menu[input] ?? []).map((key) =>
      LABELS[key] ?? (key.length > 1 ? key[0].toUpperCase() + key.slice(1) : key)
    );
  }

  /** Such as "[Enter]". */
  label(input: Input): string {
    return `[${this.labels(input)[0] ?? input}]`;
  }
}
