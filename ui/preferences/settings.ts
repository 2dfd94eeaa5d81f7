/** What the player can set. One row here gives a key of settings.toml and an entry of the settings menu. */
import * as v from "valibot";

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

const lowered = v.transform((value: unknown) => typeof value === "string" ? value.toLowerCase() : value);

/** A table whose keys are read in any letter case. */
export const anyCase = <T>(table: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T> =>
  v.pipe(
    v.record(v.string(), v.unknown()),
    v.transform((rows): unknown =>
      Object.fromEntries(Object.entries(rows).map(([key, value]) => [key.toLowerCase(), value]))
    ),
    table,
  );

export const SettingsFile = anyCase(v.strictObject(Object.fromEntries(SETTING_NAMES.map((name) => {
  const { values, usual }: Setting<Value> = SETTINGS[name];
  const value = v.pipe(v.unknown(), lowered, v.union(values.map((value) => v.literal(value))));
  return [name, v.optional(value, usual)];
})))) as v.GenericSchema<unknown, Settings>;
