/** The content files, by their paths in assets/data. `deno task embed` writes this file. */
// deno-fmt-ignore-file
import altars from "./data/altars.toml" with { type: "text" };
import arena from "./data/arena.toml" with { type: "text" };
import art from "./data/art.toml" with { type: "text" };
import art_beasts from "./data/art_beasts.toml" with { type: "text" };
import art_delver from "./data/art_delver.toml" with { type: "text" };
import art_fixtures from "./data/art_fixtures.toml" with { type: "text" };
import art_gear from "./data/art_gear.toml" with { type: "text" };
import art_people from "./data/art_people.toml" with { type: "text" };
import art_town from "./data/art_town.toml" with { type: "text" };
import art_works from "./data/art_works.toml" with { type: "text" };
import balance from "./data/balance.toml" with { type: "text" };
import bargains from "./data/bargains.toml" with { type: "text" };
import boons from "./data/boons.toml" with { type: "text" };
import conduct from "./data/conduct.toml" with { type: "text" };
import contracts_deep from "./data/contracts/deep.toml" with { type: "text" };
import contracts_middle from "./data/contracts/middle.toml" with { type: "text" };
import contracts_town from "./data/contracts/town.toml" with { type: "text" };
import contracts_upper from "./data/contracts/upper.toml" with { type: "text" };
import contracts_works from "./data/contracts/works.toml" with { type: "text" };
import counters from "./data/counters.toml" with { type: "text" };
import creatures from "./data/creatures.toml" with { type: "text" };
import delvers from "./data/delvers.toml" with { type: "text" };
import diving from "./data/diving.toml" with { type: "text" };
import epilogues from "./data/epilogues.toml" with { type: "text" };
import epitaphs from "./data/epitaphs.toml" with { type: "text" };
import factions from "./data/factions.toml" with { type: "text" };
import features from "./data/features.toml" with { type: "text" };
import fixtures from "./data/fixtures.toml" with { type: "text" };
import floor01_art from "./data/floors/01_granary_cellars/art.toml" with { type: "text" };
import floor01_creatures from "./data/floors/01_granary_cellars/creatures.toml" with { type: "text" };
import floor01_floor from "./data/floors/01_granary_cellars/floor.toml" with { type: "text" };
import floor01_items from "./data/floors/01_granary_cellars/items.toml" with { type: "text" };
import floor01_laws from "./data/floors/01_granary_cellars/laws.toml" with { type: "text" };
import floor02_art from "./data/floors/02_grateworks/art.toml" with { type: "text" };
import floor02_creatures from "./data/floors/02_grateworks/creatures.toml" with { type: "text" };
import floor02_floor from "./data/floors/02_grateworks/floor.toml" with { type: "text" };
import floor02_laws from "./data/floors/02_grateworks/laws.toml" with { type: "text" };
import floor03_art from "./data/floors/03_cisterns/art.toml" with { type: "text" };
import floor03_creatures from "./data/floors/03_cisterns/creatures.toml" with { type: "text" };
import floor03_floor from "./data/floors/03_cisterns/floor.toml" with { type: "text" };
import floor03_items from "./data/floors/03_cisterns/items.toml" with { type: "text" };
import floor03_laws from "./data/floors/03_cisterns/laws.toml" with { type: "text" };
import floor04_art from "./data/floors/04_wire_choir/art.toml" with { type: "text" };
import floor04_creatures from "./data/floors/04_wire_choir/creatures.toml" with { type: "text" };
import floor04_floor from "./data/floors/04_wire_choir/floor.toml" with { type: "text" };
import floor04_items from "./data/floors/04_wire_choir/items.toml" with { type: "text" };
import floor04_laws from "./data/floors/04_wire_choir/laws.toml" with { type: "text" };
import floor05_art from "./data/floors/05_tallow_kitchens/art.toml" with { type: "text" };
import floor05_creatures from "./data/floors/05_tallow_kitchens/creatures.toml" with { type: "text" };
import floor05_floor from "./data/floors/05_tallow_kitchens/floor.toml" with { type: "text" };
import floor05_items from "./data/floors/05_tallow_kitchens/items.toml" with { type: "text" };
import floor05_laws from "./data/floors/05_tallow_kitchens/laws.toml" with { type: "text" };
import floor05_rooms from "./data/floors/05_tallow_kitchens/rooms.toml" with { type: "text" };
import floor06_art from "./data/floors/06_bell_foundry/art.toml" with { type: "text" };
import floor06_creatures from "./data/floors/06_bell_foundry/creatures.toml" with { type: "text" };
import floor06_floor from "./data/floors/06_bell_foundry/floor.toml" with { type: "text" };
import floor06_items from "./data/floors/06_bell_foundry/items.toml" with { type: "text" };
import floor06_laws from "./data/floors/06_bell_foundry/laws.toml" with { type: "text" };
import floor06_rooms from "./data/floors/06_bell_foundry/rooms.toml" with { type: "text" };
import floor07_art from "./data/floors/07_ossuary_gardens/art.toml" with { type: "text" };
import floor07_creatures from "./data/floors/07_ossuary_gardens/creatures.toml" with { type: "text" };
import floor07_floor from "./data/floors/07_ossuary_gardens/floor.toml" with { type: "text" };
import floor07_items from "./data/floors/07_ossuary_gardens/items.toml" with { type: "text" };
import floor07_laws from "./data/floors/07_ossuary_gardens/laws.toml" with { type: "text" };
import floor08_art from "./data/floors/08_counterweight_stacks/art.toml" with { type: "text" };
import floor08_creatures from "./data/floors/08_counterweight_stacks/creatures.toml" with { type: "text" };
import floor08_floor from "./data/floors/08_counterweight_stacks/floor.toml" with { type: "text" };
import floor08_items from "./data/floors/08_counterweight_stacks/items.toml" with { type: "text" };
import floor08_laws from "./data/floors/08_counterweight_stacks/laws.toml" with { type: "text" };
import floor09_art from "./data/floors/09_acid_archive/art.toml" with { type: "text" };
import floor09_creatures from "./data/floors/09_acid_archive/creatures.toml" with { type: "text" };
import floor09_floor from "./data/floors/09_acid_archive/floor.toml" with { type: "text" };
import floor09_items from "./data/floors/09_acid_archive/items.toml" with { type: "text" };
import floor09_laws from "./data/floors/09_acid_archive/laws.toml" with { type: "text" };
import floor10_art from "./data/floors/10_propped_mine/art.toml" with { type: "text" };
import floor10_creatures from "./data/floors/10_propped_mine/creatures.toml" with { type: "text" };
import floor10_floor from "./data/floors/10_propped_mine/floor.toml" with { type: "text" };
import floor10_items from "./data/floors/10_propped_mine/items.toml" with { type: "text" };
import floor10_laws from "./data/floors/10_propped_mine/laws.toml" with { type: "text" };
import floor11_art from "./data/floors/11_unlit_nave/art.toml" with { type: "text" };
import floor11_creatures from "./data/floors/11_unlit_nave/creatures.toml" with { type: "text" };
import floor11_floor from "./data/floors/11_unlit_nave/floor.toml" with { type: "text" };
import floor11_items from "./data/floors/11_unlit_nave/items.toml" with { type: "text" };
import floor11_laws from "./data/floors/11_unlit_nave/laws.toml" with { type: "text" };
import floor12_art from "./data/floors/12_vault/art.toml" with { type: "text" };
import floor12_creatures from "./data/floors/12_vault/creatures.toml" with { type: "text" };
import floor12_ending from "./data/floors/12_vault/ending.toml" with { type: "text" };
import floor12_floor from "./data/floors/12_vault/floor.toml" with { type: "text" };
import floor12_items from "./data/floors/12_vault/items.toml" with { type: "text" };
import floor12_laws from "./data/floors/12_vault/laws.toml" with { type: "text" };
import folk from "./data/folk.toml" with { type: "text" };
import ghosts from "./data/ghosts.toml" with { type: "text" };
import gods from "./data/gods.toml" with { type: "text" };
import growth from "./data/growth.toml" with { type: "text" };
import houses from "./data/houses.toml" with { type: "text" };
import hymns_bellows from "./data/hymns/bellows.toml" with { type: "text" };
import hymns_filament from "./data/hymns/filament.toml" with { type: "text" };
import hymns_hymnal from "./data/hymns/hymnal.toml" with { type: "text" };
import hymns_mould from "./data/hymns/mould.toml" with { type: "text" };
import hymns_plumb from "./data/hymns/plumb.toml" with { type: "text" };
import hymns_undertow from "./data/hymns/undertow.toml" with { type: "text" };
import hymns_wick from "./data/hymns/wick.toml" with { type: "text" };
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
import rumours from "./data/rumours.toml" with { type: "text" };
import shops from "./data/shops.toml" with { type: "text" };
import stages from "./data/stages.toml" with { type: "text" };
import things from "./data/things.toml" with { type: "text" };
import tricks from "./data/tricks.toml" with { type: "text" };
import voices from "./data/voices.toml" with { type: "text" };
import watch from "./data/watch.toml" with { type: "text" };

export const DATA_FILES: Record<string, string> = {
  "altars.toml": altars,
  "arena.toml": arena,
  "art.toml": art,
  "art_beasts.toml": art_beasts,
  "art_delver.toml": art_delver,
  "art_fixtures.toml": art_fixtures,
  "art_gear.toml": art_gear,
  "art_people.toml": art_people,
  "art_town.toml": art_town,
  "art_works.toml": art_works,
  "balance.toml": balance,
  "bargains.toml": bargains,
  "boons.toml": boons,
  "conduct.toml": conduct,
  "contracts/deep.toml": contracts_deep,
  "contracts/middle.toml": contracts_middle,
  "contracts/town.toml": contracts_town,
  "contracts/upper.toml": contracts_upper,
  "contracts/works.toml": contracts_works,
  "counters.toml": counters,
  "creatures.toml": creatures,
  "delvers.toml": delvers,
  "diving.toml": diving,
  "epilogues.toml": epilogues,
  "epitaphs.toml": epitaphs,
  "factions.toml": factions,
  "features.toml": features,
  "fixtures.toml": fixtures,
  "floors/01_granary_cellars/art.toml": floor01_art,
  "floors/01_granary_cellars/creatures.toml": floor01_creatures,
  "floors/01_granary_cellars/floor.toml": floor01_floor,
  "floors/01_granary_cellars/items.toml": floor01_items,
  "floors/01_granary_cellars/laws.toml": floor01_laws,
  "floors/02_grateworks/art.toml": floor02_art,
  "floors/02_grateworks/creatures.toml": floor02_creatures,
  "floors/02_grateworks/floor.toml": floor02_floor,
  "floors/02_grateworks/laws.toml": floor02_laws,
  "floors/03_cisterns/art.toml": floor03_art,
  "floors/03_cisterns/creatures.toml": floor03_creatures,
  "floors/03_cisterns/floor.toml": floor03_floor,
  "floors/03_cisterns/items.toml": floor03_items,
  "floors/03_cisterns/laws.toml": floor03_laws,
  "floors/04_wire_choir/art.toml": floor04_art,
  "floors/04_wire_choir/creatures.toml": floor04_creatures,
  "floors/04_wire_choir/floor.toml": floor04_floor,
  "floors/04_wire_choir/items.toml": floor04_items,
  "floors/04_wire_choir/laws.toml": floor04_laws,
  "floors/05_tallow_kitchens/art.toml": floor05_art,
  "floors/05_tallow_kitchens/creatures.toml": floor05_creatures,
  "floors/05_tallow_kitchens/floor.toml": floor05_floor,
  "floors/05_tallow_kitchens/items.toml": floor05_items,
  "floors/05_tallow_kitchens/laws.toml": floor05_laws,
  "floors/05_tallow_kitchens/rooms.toml": floor05_rooms,
  "floors/06_bell_foundry/art.toml": floor06_art,
  "floors/06_bell_foundry/creatures.toml": floor06_creatures,
  "floors/06_bell_foundry/floor.toml": floor06_floor,
  "floors/06_bell_foundry/items.toml": floor06_items,
  "floors/06_bell_foundry/laws.toml": floor06_laws,
  "floors/06_bell_foundry/rooms.toml": floor06_rooms,
  "floors/07_ossuary_gardens/art.toml": floor07_art,
  "floors/07_ossuary_gardens/creatures.toml": floor07_creatures,
  "floors/07_ossuary_gardens/floor.toml": floor07_floor,
  "floors/07_ossuary_gardens/items.toml": floor07_items,
  "floors/07_ossuary_gardens/laws.toml": floor07_laws,
  "floors/08_counterweight_stacks/art.toml": floor08_art,
  "floors/08_counterweight_stacks/creatures.toml": floor08_creatures,
  "floors/08_counterweight_stacks/floor.toml": floor08_floor,
  "floors/08_counterweight_stacks/items.toml": floor08_items,
  "floors/08_counterweight_stacks/laws.toml": floor08_laws,
  "floors/09_acid_archive/art.toml": floor09_art,
  "floors/09_acid_archive/creatures.toml": floor09_creatures,
  "floors/09_acid_archive/floor.toml": floor09_floor,
  "floors/09_acid_archive/items.toml": floor09_items,
  "floors/09_acid_archive/laws.toml": floor09_laws,
  "floors/10_propped_mine/art.toml": floor10_art,
  "floors/10_propped_mine/creatures.toml": floor10_creatures,
  "floors/10_propped_mine/floor.toml": floor10_floor,
  "floors/10_propped_mine/items.toml": floor10_items,
  "floors/10_propped_mine/laws.toml": floor10_laws,
  "floors/11_unlit_nave/art.toml": floor11_art,
  "floors/11_unlit_nave/creatures.toml": floor11_creatures,
  "floors/11_unlit_nave/floor.toml": floor11_floor,
  "floors/11_unlit_nave/items.toml": floor11_items,
  "floors/11_unlit_nave/laws.toml": floor11_laws,
  "floors/12_vault/art.toml": floor12_art,
  "floors/12_vault/creatures.toml": floor12_creatures,
  "floors/12_vault/ending.toml": floor12_ending,
  "floors/12_vault/floor.toml": floor12_floor,
  "floors/12_vault/items.toml": floor12_items,
  "floors/12_vault/laws.toml": floor12_laws,
  "folk.toml": folk,
  "ghosts.toml": ghosts,
  "gods.toml": gods,
  "growth.toml": growth,
  "houses.toml": houses,
  "hymns/bellows.toml": hymns_bellows,
  "hymns/filament.toml": hymns_filament,
  "hymns/hymnal.toml": hymns_hymnal,
  "hymns/mould.toml": hymns_mould,
  "hymns/plumb.toml": hymns_plumb,
  "hymns/undertow.toml": hymns_undertow,
  "hymns/wick.toml": hymns_wick,
  "items.toml": items,
  "items_arms.toml": items_arms,
  "items_phials.toml": items_phials,
  "items_tools.toml": items_tools,
  "laws.toml": laws,
  "laws_air.toml": laws_air,
  "laws_fire.toml": laws_fire,
  "laws_fluids.toml": laws_fluids,
  "laws_gear.toml": laws_gear,
  "laws_minds.toml": laws_minds,
  "laws_works.toml": laws_works,
  "lessons.toml": lessons,
  "locks.toml": locks,
  "materials.toml": materials,
  "matter.toml": matter,
  "milthollow.toml": milthollow,
  "recipes.toml": recipes,
  "remains.toml": remains,
  "rooms.toml": rooms,
  "rumours.toml": rumours,
  "shops.toml": shops,
  "stages.toml": stages,
  "things.toml": things,
  "tricks.toml": tricks,
  "voices.toml": voices,
  "watch.toml": watch,
};
