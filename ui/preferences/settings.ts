/** What the player can set. One row here gives a key of settings.toml and an entry of the settings menu. */
import * as v from "valibot";
import { PALETTES, USUAL_GAZE } from "../../render/mod.ts";
import { anyCase, lowered } from "./any_case.ts";

type Value = string | number | boolean;

interface Setting<T extends Value> {
  label: string;
  about: string;
  /** In the order in which the menu goes through them. */
  values: readonly T[];
  usual: T;
}

const oneOf = <const T extends Value>(
  label: string,
  about: string,
  values: readonly T[],
  usual: NoInfer<T> = values[0],
): Setting<T> => ({ label, about, values, usual });

const toggle = (label: string, about: string, usual: boolean): Setting<boolean> =>
  oneOf(label, about, [false, true], usual);

export const SETTINGS = {
  palette: oneOf(
    "Palette",
    "Contrast is for low vision. Protan, deutan and tritan are for eyes that lack red, green or blue.",
    PALETTES,
  ),
  gamma: oneOf("Gamma", "Higher brightens the dark. It shows no more than the delver sees.", [
    0.8,
    1,
    1.2,
    1.5,
    2,
  ], 1),
  fov: oneOf<number>(
    "Field of view",
    "In degrees, from side to side.",
    [70, 80, 92, 105, 120],
    USUAL_GAZE.fieldOfView,
  ),
  motion: toggle("Motion", "Off, flames do not flicker, and steps and turns are not eased.", true),
  sound: oneOf(
    "Sound",
    "Each sound comes with a caption. Tones need a terminal that plays DECPS; the bell works in any.",
    ["off", "captions", "bell", "tones"],
  ),
  keys: oneOf("Key set", "The vi set walks with h j k l y u b n. Your own keys go over either set.", [
    "standard",
    "vi",
  ]),
  mouse: toggle("Mouse", "Off, the terminal has the mouse, for selecting text.", true),
  hints: toggle("Hints", "The bottom row says what to try next.", true),
  retelling: toggle(
    "Ask after a death",
    'Asks "Was this death worth retelling?", and marks the replay. The answer stays on your disk.',
    false,
  ),
};

export type SettingName = keyof typeof SETTINGS;
export type Settings = { [Name in SettingName]: typeof SETTINGS[Name]["usual"] };
export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

export const USUAL_SETTINGS = Object.fromEntries(
  SETTING_NAMES.map((name) => [name, SETTINGS[name].usual]),
) as Settings;

export const SettingsFile = anyCase(v.strictObject(Object.fromEntries(SETTING_NAMES.map((name) => {
  const { values, usual }: Setting<Value> = SETTINGS[name];
  const value = v.pipe(v.unknown(), lowered, v.union(values.map((value) => v.literal(value))));
  return [name, v.optional(value, usual)];
})))) as v.GenericSchema<unknown, Settings>;
