/** The screen that each input opens. */
import type { Direction, View } from "../../core/mod.ts";
import type { ScreenName } from "../input/inputs.ts";
import type { Keymap } from "../input/keymap.ts";
import type { LastSeen } from "../knowledge/last_seen.ts";
import { placesOf } from "../knowledge/places.ts";
import type { Preferences } from "../preferences/preferences.ts";
import { accountsPage } from "../screens/accounts.ts";
import { actionsMenu, throwMenu, verbMenu } from "../screens/actions.ts";
import { surroundings } from "../screens/around.ts";
import { characterPage } from "../screens/character.ts";
import { contractsMenu } from "../screens/contracts.ts";
import { godsMenu } from "../screens/gods.ts";
import { tricksMenu } from "../screens/handiwork.ts";
import { helpPage } from "../screens/help.ts";
import { hymnsMenu } from "../screens/hymns.ts";
import { journalMenu } from "../screens/journal.ts";
import { lookMenu } from "../screens/look.ts";
import { type Menu, page } from "../screens/menu.ts";
import { inventoryMenu } from "../screens/pack.ts";
import { reputeMenu } from "../screens/repute.ts";
import { settingsMenu } from "../screens/settings.ts";
import { travelMenu } from "../screens/travel.ts";
import { whereIs } from "../screens/words.ts";
import type { Log } from "./log.ts";

interface Sitting {
  view: View;
  facing: Direction;
  keymap: Keymap;
  preferences: Preferences;
  log: Log;
  lastSeen: LastSeen;
  unreached?: string;
}

export const SCREEN_OF: Record<ScreenName, (sitting: Sitting) => Menu> = {
  actions: ({ view, facing }) => actionsMenu(view, facing),
  inventory: ({ view, facing }) => inventoryMenu(view, facing),
  character: ({ view }) => characterPage(view),
  tricks: ({ view, facing }) => tricksMenu(view, facing),
  hymns: ({ view, facing }) => hymnsMenu(view, facing),
  throw: ({ view, facing }) => throwMenu(view, facing),
  pour: ({ view, facing }) => verbMenu(view, facing, "pour"),
  look: ({ view, facing }) => lookMenu(view, facing),
  around: ({ view, facing }) =>
    page("around", "Around you", surroundings(view, facing).map((text) => ({ text }))),
  travel: ({ view, facing, lastSeen, unreached }) => travelMenu(view, facing, lastSeen.here, unreached),
  contracts: ({ view }) => contractsMenu(view),
  // The map is drawn in place of this page, which only a screen reader gets.
  map: ({ view, facing }) =>
    page(
      "map",
      view.floor.name,
      placesOf(view).map(({ name, sign }) => ({ text: `${name}, ${whereIs(view, facing, sign)}` })),
    ),
  chapel: ({ view }) => accountsPage(view),
  gods: ({ view }) => godsMenu(view),
  journal: ({ view, log }) => journalMenu(view, log.messages),
  repute: ({ view }) => reputeMenu(view),
  settings: ({ preferences }) => settingsMenu(preferences),
  help: ({ keymap }) => helpPage(keymap),
};
