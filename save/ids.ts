/** Run ids, which are the names of the runs' folders. */
import * as v from "valibot";
import { Fault } from "../core/mod.ts";
import type { Folder } from "./folder.ts";

export const RUNS = "runs";

const ID_DIGITS = 20;
const ID_PREFIX = "run-";
const ID = /^run-\d{20}$/;

export const RunId = v.pipe(v.string(), v.regex(ID));

const idOf = (number: bigint): string => ID_PREFIX + String(number).padStart(ID_DIGITS, "0");

export const isRunId = (name: string): boolean => ID.test(name);

/** Oldest first. */
export const idsIn = (runs: Folder): string[] => runs.names().filter(isRunId);

/** The id that a user means by `run-0…01`, `RUN-1` or `1`. */
export function parseRunId(text: string): string {
  const digits = /^(?:run-)?(\d{1,20})$/i.exec(text)?.[1];
  if (digits) return idOf(BigInt(digits));
  throw new Fault(
    "usage",
    "bad-run-id",
    `${JSON.stringify(text)} is not a run id; give one that --runs lists, or just its number`,
  );
}

/** After the empty string comes the first. */
export function idAfter(id: string): string {
  const next = idOf(BigInt(id.slice(ID_PREFIX.length)) + 1n);
  if (isRunId(next)) return next;
  throw new Fault("limit", "too-large", `no run id comes after ${id}; move that run away`);
}

/** The folder of a run that must be there. */
export function folderOf(root: Folder, id: string): Folder {
  const folder = root.folder(RUNS).folder(id);
  if (folder.exists()) return folder;
  throw new Fault("invalid", "no-such-run", `there is no ${id} in ${root.path}; --runs lists what there is`);
}
