/** The files that are built into the game. */
import { DATA_FILES } from "./data.ts";
import keymap from "./keymap.toml" with { type: "text" };

export const CONTENT_FILES: readonly { name: string; text: string }[] = Object.entries(DATA_FILES)
  .map(([path, text]) => ({ name: `assets/data/${path}`, text }));

/** The same content, already loaded, as JSON. Only the bundle has it: `tools/build.ts` writes it in. */
export const CONTENT_JSON: string | null = null;

export const KEYMAP_FILE = { name: "assets/keymap.toml", text: keymap };
