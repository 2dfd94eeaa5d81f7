/** The settings, and the binding of keys. Their menus are read afresh for each frame. */
import { type Input, INPUTS, PICKS } from "../input/inputs.ts";
import { FIXED_KEYS, labelOfKey } from "../input/keymap.ts";
import type { Preferences } from "../preferences/preferences.ts";
import { SETTING_NAMES, type SettingName, SETTINGS } from "../preferences/settings.ts";
import type { Entry, Local, Menu, Paragraph } from "./menu.ts";
import { meaningOf } from "./help.ts";
import { STYLE } from "./theme.ts";
import { capital } from "./words.ts";

const NAME_COLS = 22;

const nameOf = (input: string): string => capital(input.replace("-", " "));
const wordFor = (value: unknown): string => value === true ? "on" : value === false ? "off" : `${value}`;

function troubleOf({ problem, areKept }: Preferences): Paragraph[] {
  if (problem) return [{ text: `It holds for now, but is not saved: ${problem}`, style: STYLE.alarm }];
  return areKept ? [] : [{ text: "Changes made here last until you quit.", style: STYLE.dim }];
}

function settingEntry(preferences: Preferences, name: SettingName): Entry<Local> {
  const { label, about, values } = SETTINGS[name];
  const value = preferences.settings[name];
  const turn = (by: number): void =>
    preferences.set(name, values.at((values.findIndex((one) => one === value) + by) % values.length)!);
  return {
    id: name,
    label: `${label.padEnd(NAME_COLS)}< ${wordFor(value)} >`,
    detail: about,
    choice: { tweak: () => turn(1) },
    turn,
  };
}

export const settingsMenu = (preferences: Preferences): Menu<Local> => ({
  id: "settings",
  title: "Settings",
  get body() {
    return troubleOf(preferences);
  },
  get entries() {
    return [
      ...SETTING_NAMES.map((name) => settingEntry(preferences, name)),
      {
        id: "bindings",
        label: "Change keys...",
        detail: "Any input can be put on any key.",
        choice: { open: () => bindingsMenu(preferences) },
      },
    ];
  },
});

const BOUND_IN_PLAY = INPUTS.filter((input) => !PICKS.some((pick) => pick === input));

const bindingsMenu = (preferences: Preferences): Menu<Local> => ({
  id: "bindings",
  title: "Keys",
  get body() {
    return troubleOf(preferences);
  },
  get entries() {
    const { keymap } = preferences;
    const entryOf = (input: Input): Entry<Local> => ({
      id: input,
      label: nameOf(input).padEnd(NAME_COLS) + (keymap.labels(input).join("  ") || "(no key)"),
      detail: capital(meaningOf(input)),
      choice: { open: () => inputMenu(preferences, input) },
    });
    // The compass points have no keys at first, and would only be in the way at the top.
    return [...BOUND_IN_PLAY.slice(8), ...BOUND_IN_PLAY.slice(0, 8)].map(entryOf);
  },
});

const keysOf = ({ keymap }: Preferences, input: Input): string[] =>
  keymap.keys(input).filter((key) => !FIXED_KEYS[key]);

const inputMenu = (preferences: Preferences, input: Input): Menu<Local> => ({
  id: "binding",
  title: nameOf(input),
  get body() {
    return [
      { text: `Keys: ${preferences.keymap.labels(input).join("  ") || "none"}` },
      ...troubleOf(preferences),
    ];
  },
  get entries(): Entry<Local>[] {
    const keys = keysOf(preferences, input);
    return [
      { id: "add", label: "Add a key...", choice: { open: () => capturePage(preferences, input) } },
      { id: "reset", label: "Back to the usual keys", choice: { tweak: () => preferences.bind(input) } },
      ...keys.map((key, index) => ({
        id: `remove_${index + 1}`,
        label: `Take off ${labelOfKey(key)}`,
        choice: { tweak: () => preferences.bind(input, keys.toSpliced(index, 1)) },
      })),
    ];
  },
});

function capturePage(preferences: Preferences, input: Input): Menu<Local> {
  function add(key: string): "back" {
    preferences.bind(input, [...new Set([key, ...keysOf(preferences, input)])]);
    return "back";
  }
  function conflictMenu(key: string, holder: Input): Menu<Local> {
    const left = preferences.keymap.labels(holder).filter((label) => label !== labelOfKey(key));
    const rest = left.length > 0 ? `would keep ${left.join("  ")}` : "would be left with no key";
    return {
      id: "conflict",
      title: "That key is taken",
      body: [{
        text: `${labelOfKey(key)} is the key for ${nameOf(holder)}, which ${rest}.`,
        style: STYLE.alarm,
      }],
      entries: [
        { id: "no", label: "Leave it there", choice: { tweak: () => "back" } },
        { id: "yes", label: `Move it to ${nameOf(input)}`, choice: { tweak: () => add(key) } },
      ],
    };
  }
  return {
    id: "capture",
    title: nameOf(input),
    body: [{ text: "Press the key." }],
    entries: [],
    typed(key) {
      if (FIXED_KEYS[key]) return;
      const holder = preferences.keymap.inputFor(key, false) ?? input;
      return { tweak: () => holder === input ? add(key) : conflictMenu(key, holder) };
    },
  };
}
