/** The arena's own menu, which takes the place of the game's. */
import type { Content, Setting } from "../../core/mod.ts";
import type { App, Call, Code } from "../app/app.ts";
import type { Input } from "../input/inputs.ts";
import type { Keymap } from "../input/keymap.ts";
import { BLANK, type Choice, type Entry, heading, type Menu } from "../screens/menu.ts";
import { gameMenu } from "../screens/game_menu.ts";
import { helpPage } from "../screens/help.ts";
import { giveMenu } from "./palette.ts";

/** What the menu's entries do. */
export interface Director {
  readonly app: App;
  readonly content: Content;
  readonly setting: Setting;
  stage(setting: Setting): Code;
  give(id: string): Code;
  heal(): Code;
  leave(): Code;
}

/** The ready scenes, and then the seed's floors. */
export const settingsOf = ({ scene, floor }: Content): Setting[] => [
  ...Object.values(scene).sort((a, b) => a.number - b.number),
  ...Object.values(floor).sort((a, b) => a.depth - b.depth),
];

function nextSetting(content: Content, { id }: Setting): Setting {
  const settings = settingsOf(content);
  return settings[(settings.findIndex((setting) => setting.id === id) + 1) % settings.length];
}

export const aboutSetting = (setting: Setting, seed: string): string =>
  "about" in setting ? setting.about : `${setting.name}, as seed ${seed} makes it.`;

function scenesMenu(director: Director): Menu<Call> {
  const entries = settingsOf(director.content).map((setting) => ({
    id: setting.id,
    label: "depth" in setting && setting.depth > 0 ? `Floor ${setting.depth}, ${setting.name}` : setting.name,
    detail: aboutSetting(setting, director.app.view.identity.seed),
    choice: { call: () => director.stage(setting) },
  }));
  return { id: "scenes", title: "Scenes", body: [], entries };
}

const KEYS: [Input, string][] = [
  ["palette", "Place something"],
  ["again", "Place it again"],
  ["cursor", "Aim with a cursor"],
  ["erase", "Erase"],
  ["reset", "Set this scene again"],
];

/** The game's help under the arena's own keys, and without its promise that every key is saved. */
export function arenaHelp(keymap: Keymap): Menu {
  const help = helpPage(keymap);
  const own = KEYS.map(([input, name]) => `${keymap.labels(input)[0]} ${name.toLowerCase()}`).join("; ");
  const body = help.body.map(({ text }) => ({ text: text.replace(/save and | Every key is saved\./, "") }));
  return { ...help, body: [heading(`${own}. The arena stores nothing.`), BLANK, ...body] };
}

export function arenaMenu(director: Director): Menu<Choice | Call> {
  const { app, content, setting } = director;
  const { keymap, view, menus } = app;
  const entry = (id: string, label: string, call: () => Code): Entry<Call> => ({
    id,
    label,
    choice: { call },
  });
  const opener = (id: string, label: string, menu: () => Menu<Choice | Call>): Entry<Call> =>
    entry(id, `${label}...`, () => {
      menus.open(menu());
      return "ok";
    });
  const keyed = (send: Input, name: string): Entry => ({
    id: send,
    label: name.padEnd(34) + keymap.label(send),
    choice: { send },
  });
  const next = nextSetting(content, setting);
  const game = gameMenu(keymap);
  const entries = [
    entry("next", `Next scene: ${next.name}`, () => director.stage(next)),
    opener("scenes", "All scenes", () => scenesMenu(director)),
    entry("heal", "Heal, and fill the lantern", () => director.heal()),
    opener("give", "Put any item in the pack", () => giveMenu(view, (id) => director.give(id))),
    ...KEYS.map(([input, name]) => keyed(input, name)),
    keyed("pause-step", "Step or live time"),
    opener(
      "game",
      "The game's menu",
      () => ({ ...game, entries: game.entries.filter(({ id }) => id !== "quit") }),
    ),
    entry("leave", "Leave the arena", () => director.leave()),
  ];
  return {
    id: "arena",
    title: setting.name,
    body: [{ text: aboutSetting(setting, view.identity.seed) }],
    entries,
  };
}
