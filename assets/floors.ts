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

import art_03 from "./data/floors/03_cisterns/art.toml" with { type: "text" };
import creatures_03 from "./data/floors/03_cisterns/creatures.toml" with { type: "text" };
import floor_03 from "./data/floors/03_cisterns/floor.toml" with { type: "text" };
import items_03 from "./data/floors/03_cisterns/items.toml" with { type: "text" };
import laws_03 from "./data/floors/03_cisterns/laws.toml" with { type: "text" };

import art_04 from "./data/floors/04_wire_choir/art.toml" with { type: "text" };
import creatures_04 from "./data/floors/04_wire_choir/creatures.toml" with { type: "text" };
import floor_04 from "./data/floors/04_wire_choir/floor.toml" with { type: "text" };
import items_04 from "./data/floors/04_wire_choir/items.toml" with { type: "text" };
import laws_04 from "./data/floors/04_wire_choir/laws.toml" with { type: "text" };

import art_05 from "./data/floors/05_tallow_kitchens/art.toml" with { type: "text" };
import creatures_05 from "./data/floors/05_tallow_kitchens/creatures.toml" with { type: "text" };
import floor_05 from "./data/floors/05_tallow_kitchens/floor.toml" with { type: "text" };
import items_05 from "./data/floors/05_tallow_kitchens/items.toml" with { type: "text" };
import laws_05 from "./data/floors/05_tallow_kitchens/laws.toml" with { type: "text" };
import rooms_05 from "./data/floors/05_tallow_kitchens/rooms.toml" with { type: "text" };

import art_06 from "./data/floors/06_bell_foundry/art.toml" with { type: "text" };
import creatures_06 from "./data/floors/06_bell_foundry/creatures.toml" with { type: "text" };
import floor_06 from "./data/floors/06_bell_foundry/floor.toml" with { type: "text" };
import items_06 from "./data/floors/06_bell_foundry/items.toml" with { type: "text" };
import laws_06 from "./data/floors/06_bell_foundry/laws.toml" with { type: "text" };
import rooms_06 from "./data/floors/06_bell_foundry/rooms.toml" with { type: "text" };

import art_07 from "./data/floors/07_ossuary_gardens/art.toml" with { type: "text" };
import creatures_07 from "./data/floors/07_ossuary_gardens/creatures.toml" with { type: "text" };
import floor_07 from "./data/floors/07_ossuary_gardens/floor.toml" with { type: "text" };
import items_07 from "./data/floors/07_ossuary_gardens/items.toml" with { type: "text" };
import laws_07 from "./data/floors/07_ossuary_gardens/laws.toml" with { type: "text" };

import art_08 from "./data/floors/08_counterweight_stacks/art.toml" with { type: "text" };
import creatures_08 from "./data/floors/08_counterweight_stacks/creatures.toml" with { type: "text" };
import floor_08 from "./data/floors/08_counterweight_stacks/floor.toml" with { type: "text" };
import items_08 from "./data/floors/08_counterweight_stacks/items.toml" with { type: "text" };
import laws_08 from "./data/floors/08_counterweight_stacks/laws.toml" with { type: "text" };

import art_09 from "./data/floors/09_acid_archive/art.toml" with { type: "text" };
import creatures_09 from "./data/floors/09_acid_archive/creatures.toml" with { type: "text" };
import floor_09 from "./data/floors/09_acid_archive/floor.toml" with { type: "text" };
import items_09 from "./data/floors/09_acid_archive/items.toml" with { type: "text" };
import laws_09 from "./data/floors/09_acid_archive/laws.toml" with { type: "text" };

import art_10 from "./data/floors/10_propped_mine/art.toml" with { type: "text" };
import creatures_10 from "./data/floors/10_propped_mine/creatures.toml" with { type: "text" };
import floor_10 from "./data/floors/10_propped_mine/floor.toml" with { type: "text" };
import items_10 from "./data/floors/10_propped_mine/items.toml" with { type: "text" };
import laws_10 from "./data/floors/10_propped_mine/laws.toml" with { type: "text" };

import art_11 from "./data/floors/11_unlit_nave/art.toml" with { type: "text" };
import creatures_11 from "./data/floors/11_unlit_nave/creatures.toml" with { type: "text" };
import floor_11 from "./data/floors/11_unlit_nave/floor.toml" with { type: "text" };
import items_11 from "./data/floors/11_unlit_nave/items.toml" with { type: "text" };
import laws_11 from "./data/floors/11_unlit_nave/laws.toml" with { type: "text" };

import art_12 from "./data/floors/12_vault/art.toml" with { type: "text" };
import creatures_12 from "./data/floors/12_vault/creatures.toml" with { type: "text" };
import floor_12 from "./data/floors/12_vault/floor.toml" with { type: "text" };
import items_12 from "./data/floors/12_vault/items.toml" with { type: "text" };
import laws_12 from "./data/floors/12_vault/laws.toml" with { type: "text" };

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

  "floors/03_cisterns/art.toml": art_03,
  "floors/03_cisterns/creatures.toml": creatures_03,
  "floors/03_cisterns/floor.toml": floor_03,
  "floors/03_cisterns/items.toml": items_03,
  "floors/03_cisterns/laws.toml": laws_03,

  "floors/04_wire_choir/art.toml": art_04,
  "floors/04_wire_choir/creatures.toml": creatures_04,
  "floors/04_wire_choir/floor.toml": floor_04,
  "floors/04_wire_choir/items.toml": items_04,
  "floors/04_wire_choir/laws.toml": laws_04,

  "floors/05_tallow_kitchens/art.toml": art_05,
  "floors/05_tallow_kitchens/creatures.toml": creatures_05,
  "floors/05_tallow_kitchens/floor.toml": floor_05,
  "floors/05_tallow_kitchens/items.toml": items_05,
  "floors/05_tallow_kitchens/laws.toml": laws_05,
  "floors/05_tallow_kitchens/rooms.toml": rooms_05,

  "floors/06_bell_foundry/art.toml": art_06,
  "floors/06_bell_foundry/creatures.toml": creatures_06,
  "floors/06_bell_foundry/floor.toml": floor_06,
  "floors/06_bell_foundry/items.toml": items_06,
  "floors/06_bell_foundry/laws.toml": laws_06,
  "floors/06_bell_foundry/rooms.toml": rooms_06,

  "floors/07_ossuary_gardens/art.toml": art_07,
  "floors/07_ossuary_gardens/creatures.toml": creatures_07,
  "floors/07_ossuary_gardens/floor.toml": floor_07,
  "floors/07_ossuary_gardens/items.toml": items_07,
  "floors/07_ossuary_gardens/laws.toml": laws_07,

  "floors/08_counterweight_stacks/art.toml": art_08,
  "floors/08_counterweight_stacks/creatures.toml": creatures_08,
  "floors/08_counterweight_stacks/floor.toml": floor_08,
  "floors/08_counterweight_stacks/items.toml": items_08,
  "floors/08_counterweight_stacks/laws.toml": laws_08,

  "floors/09_acid_archive/art.toml": art_09,
  "floors/09_acid_archive/creatures.toml": creatures_09,
  "floors/09_acid_archive/floor.toml": floor_09,
  "floors/09_acid_archive/items.toml": items_09,
  "floors/09_acid_archive/laws.toml": laws_09,

  "floors/10_propped_mine/art.toml": art_10,
  "floors/10_propped_mine/creatures.toml": creatures_10,
  "floors/10_propped_mine/floor.toml": floor_10,
  "floors/10_propped_mine/items.toml": items_10,
  "floors/10_propped_mine/laws.toml": laws_10,

  "floors/11_unlit_nave/art.toml": art_11,
  "floors/11_unlit_nave/creatures.toml": creatures_11,
  "floors/11_unlit_nave/floor.toml": floor_11,
  "floors/11_unlit_nave/items.toml": items_11,
  "floors/11_unlit_nave/laws.toml": laws_11,

  "floors/12_vault/art.toml": art_12,
  "floors/12_vault/creatures.toml": creatures_12,
  "floors/12_vault/floor.toml": floor_12,
  "floors/12_vault/items.toml": items_12,
  "floors/12_vault/laws.toml": laws_12,
};
