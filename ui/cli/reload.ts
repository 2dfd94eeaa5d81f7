/** Keeps the arena up with edits to the files of `--content-root`. */
import { sep } from "node:path";
import { Fault, type TextFile } from "../../core/mod.ts";
import type { Stagehand } from "../arena/stagehand.ts";
import { contentFilesIn, provedContent } from "./content.ts";
import type { Flags } from "./flags.ts";

/** The files of a root, or why they cannot be read. */
type Reading = TextFile[] | Fault;

function read(root: string): Reading {
  try {
    return contentFilesIn(root);
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
}

function areAlike(a: Reading, b: Reading): boolean {
  if (a instanceof Fault || b instanceof Fault) return `${a}` === `${b}`;
  return a.length === b.length &&
    a.every(({ name, text }, index) => name === b[index].name && text === b[index].text);
}

/** It compares texts, since editors save by renaming and a file's time may be too coarse to change. */
export class Reloader {
  #last: Reading;

  private constructor(private readonly root: string) {
    this.#last = read(root);
  }

  /** Call it before the content is loaded, so that no edit falls between the two. */
  static of({ contentRoot }: Flags): Reloader | undefined {
    return contentRoot === undefined ? undefined : new Reloader(contentRoot);
  }

  /** Returns whether the files had changed. */
  async poll(stagehand: Stagehand): Promise<boolean> {
    const files = read(this.root);
    if (areAlike(files, this.#last)) return false;
    this.#last = files;
    try {
      if (files instanceof Fault) throw files;
      stagehand.reload(await provedContent(files));
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      stagehand.keepContent(error.message, error.message.replaceAll(this.root + sep, ""));
    }
    return true;
  }
}
