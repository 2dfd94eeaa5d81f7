/** The files of each floor, by their paths in assets/data. `deno task embed` writes this file. */
import floor_01 from "./data/floors/01_granary_cellars/floor.toml" with { type: "text" };

import floor_02 from "./data/floors/02_grateworks/floor.toml" with { type: "text" };

export const FLOOR_FILES: Record<string, string> = {
  "floors/01_granary_cellars/floor.toml": floor_01,

  "floors/02_grateworks/floor.toml": floor_02,
};
