/** The files of each floor, by their paths in assets/data. `deno task embed` writes this file. */
import art_01 from "./data/floors/01_granary_cellars/art.toml" with { type: "text" };
import creatures_01 from "./data/floors/01_granary_cellars/creatures.toml" with { type: "text" };
import floor_01 from "./data/floors/01_granary_cellars/floor.toml" with { type: "text" };
import items_01 from "./data/floors/01_granary_cellars/items.toml" with { type: "text" };
import laws_01 from "./data/floors/01_granary_cellars/laws.toml" with { type: "text" };

import art_02 from "./data/floors/02_grateworks/art.toml" with { type: "text" };
import creatures_02 from "./data/floors/02_grateworks/creatures.toml" with { type: "text" };
import floor_02 from "./data/floors/02_grateworks/floor.toml" with { type: "text" };
import laws_02 from "./data/floors/02_grateworks/laws.toml" with { type: "text" };

export const FLOOR_FILES: Record<string, string> = {
  "floors/01_granary_cellars/art.toml": art_01,
  "floors/01_granary_cellars/creatures.toml": creatures_01,
  "floors/01_granary_cellars/floor.toml": floor_01,
  "floors/01_granary_cellars/items.toml": items_01,
  "floors/01_granary_cellars/laws.toml": laws_01,

  "floors/02_grateworks/art.toml": art_02,
  "floors/02_grateworks/creatures.toml": creatures_02,
  "floors/02_grateworks/floor.toml": floor_02,
  "floors/02_grateworks/laws.toml": laws_02,
};
