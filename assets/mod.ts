/** The files that are built into the game. */
import arena from "./data/arena.toml" with { type: "text" };
import art from "./data/art.toml" with { type: "text" };
import art_beasts from "./data/art_beasts.toml" with { type: "text" };
import art_fixtures from "./data/art_fixtures.toml" with { type: "text" };
import art_gear from "./data/art_gear.toml" with { type: "text" };
import art_people from "./data/art_people.toml" with { type: "text" };
import art_works from "./data/art_works.toml" with { type: "text" };
import balance from "./data/balance.toml" with { type: "text" };
import boons from "./data/boons.toml" with { type: "text" };
import creatures from "./data/creatures.toml" with { type: "text" };
import delvers from "./data/delvers.toml" with { type: "text" };
import epitaphs from "./data/epitaphs.toml" with { type: "text" };
import features from "./data/features.toml" with { type: "text" };
import fixtures from "./data/fixtures.toml" with { type: "text" };
import growth from "./data/growth.toml" with { type: "text" };
import items from "./data/items.toml" with { type: "text" };
import items_arms from "./data/items_arms.toml" with { type: "text" };
import items_phials from "./data/items_phials.toml" with { type: "text" };
import items_tools from "./data/items_tools.toml" with { type: "text" };
import laws from "./data/laws.toml" with { type: "text" };
import laws_air from "./data/laws_air.toml" with { type: "text" };
import laws_fire from "./data/laws_fire.toml" with { type: "text" };
import laws_fluids from "./data/laws_fluids.toml" with { type: "text" };
import laws_gear from "./data/laws_gear.toml" with { type: "text" };
import laws_minds from "./data/laws_minds.toml" with { type: "text" };
import laws_works from "./data/laws_works.toml" with { type: "text" };
import lessons from "./data/lessons.toml" with { type: "text" };
import locks from "./data/locks.toml" with { type: "text" };
import materials from "./data/materials.toml" with { type: "text" };
import matter from "./data/matter.toml" with { type: "text" };
import milthollow from "./data/milthollow.toml" with { type: "text" };
import recipes from "./data/recipes.toml" with { type: "text" };
import remains from "./data/remains.toml" with { type: "text" };
import rooms from "./data/rooms.toml" with { type: "text" };
import stages from "./data/stages.toml" with { type: "text" };
import things from "./data/things.toml" with { type: "text" };
import town from "./data/town.toml" with { type: "text" };
import tricks from "./data/tricks.toml" with { type: "text" };
import { FLOOR_FILES } from "./floors.ts";
import keymap from "./keymap.toml" with { type: "text" };

const DATA = {
  arena,
  art,
  art_beasts,
  art_fixtures,
  art_gear,
  art_people,
  art_works,
  balance,
  boons,
  creatures,
  delvers,
  epitaphs,
  features,
  fixtures,
  growth,
  items,
  items_arms,
  items_phials,
  items_tools,
  laws,
  laws_air,
  laws_fire,
  laws_fluids,
  laws_gear,
  laws_minds,
  laws_works,
  lessons,
  locks,
  materials,
  matter,
  milthollow,
  recipes,
  remains,
  rooms,
  stages,
  things,
  town,
  tricks,
};

export const CONTENT_FILES: readonly { name: string; text: string }[] = [
  ...Object.entries(DATA).map(([name, text]) => ({ name: `assets/data/${name}.toml`, text })),
  ...Object.entries(FLOOR_FILES).map(([path, text]) => ({ name: `assets/data/${path}`, text })),
];

export const KEYMAP_FILE = { name: "assets/keymap.toml", text: keymap };
