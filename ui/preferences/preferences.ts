import type * as v from "valibot";
import { KEYMAP_FILE } from "../../assets/mod.ts";
import { editToml, Fault, readToml, type TextFile } from "../../core/mod.ts";
import type { PlayerFiles } from "../../save/mod.ts";
import type { Input } from "../input/inputs.ts";
import { type Bindings, Keymap, layered } from "../input/keymap.ts";
import { BuiltInKeymap, KeymapFile } from "./keymap_file.ts";
import { type SettingName, type Settings, SettingsFile } from "./settings.ts";

const FILES = { settings: "settings.toml", keymap: "keymap.toml" };

/**
 * The player's settings and keys. A change holds at once, and is then made in the file as the file stands,
 * so nothing that was edited by hand meanwhile is lost.
 */
export class Preferences {
  settings!: Settings;
  keymap!: Keymap;
  /** Why the last change is not in its file. */
  problem: string | null = null;
  /** Hears when the files have been written and read again. */
  onSettled?: () => void;
  /** Resolves once every change so far is in its file, or has failed. */
  settled: Promise<void> = Promise.resolve();
  #own!: v.InferOutput<typeof KeymapFile>;

  private constructor(
    private readonly builtIn: v.InferOutput<typeof BuiltInKeymap>,
    private readonly files?: PlayerFiles,
  ) {}

  /** Without `files` they are the usual ones, and changes last for the sitting. */
  static async load(files?: PlayerFiles): Promise<Preferences> {
    const preferences = new Preferences(await readToml(KEYMAP_FILE, BuiltInKeymap), files);
    await preferences.#read();
    return preferences;
  }

  get areKept(): boolean {
    return this.files?.isWritable ?? false;
  }

  set<Name extends SettingName>(name: Name, value: Settings[Name]): void {
    this.settings = { ...this.settings, [name]: value };
    this.#keep(FILES.settings, SettingsFile, [[[name], value]]);
  }

  /** Gives an input these keys and takes them from any other. With no `keys` it gets its usual ones. */
  bind(input: Input, keys = this.#usualKeys[input] ?? []): void {
    const changes: Bindings = { [input]: keys };
    for (const [other, held] of Object.entries(this.#own.play) as [Input, string[]][]) {
      const left = held.filter((key) => !keys.includes(key));
      if (other !== input && left.length < held.length) changes[other] = left;
    }
    this.#own = { ...this.#own, play: { ...this.#own.play, ...changes } };
    this.#keep(FILES.keymap, KeymapFile, Object.entries(changes).map(([id, keys]) => [["play", id], keys]));
  }

  get #usualKeys(): Bindings {
    return layered(this.builtIn.play, this.settings.keys === "vi" ? this.builtIn.vi : {});
  }

  #layKeys(): void {
    const { play, menu } = this.#own;
    this.keymap = new Keymap(layered(this.#usualKeys, play), layered(this.builtIn.menu, menu));
  }

  async #read(): Promise<void> {
    const file = (name: string): TextFile => this.files?.read(name) ?? { name, text: "" };
    const settings = await readToml(file(FILES.settings), SettingsFile);
    this.#own = await readToml(file(FILES.keymap), KeymapFile);
    this.settings = settings;
    this.#layKeys();
  }

  #keep(name: string, schema: v.GenericSchema, edits: [path: string[], value: unknown][]): void {
    this.#layKeys();
    const { files } = this;
    if (!files?.isWritable) return;
    const written = this.settled = this.settled.then(async () => {
      try {
        const file = files.read(name);
        await readToml(file, schema);
        const text = await editToml(file, edits);
        await readToml({ ...file, text }, schema);
        files.write(name, text);
        this.problem = null;
        if (this.settled === written) await this.#read();
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        this.problem = error.message;
      }
      this.onSettled?.();
    });
  }
}
